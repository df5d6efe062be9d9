package org.verbsmith.app.art.picture;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.edit.PictureDraft;

/** The picture editor's commands, for its keys, its menus and the command palette. */
final class PictureMenus {
    private PictureMenus() {}

    static List<Command> onSelection(PictureViewModel model, PictureGestures gestures) {
        ObservableValue<Boolean> any =
                model.draft.map(draft -> !draft.selection().isEmpty());
        Runnable copy = () -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, model.draft.get().copied()));
        BiFunction<String, UnaryOperator<PictureDraft>, Runnable> edit = (name, change) -> () -> {
            model.tool.set(PictureTool.SELECT);
            model.edit(name, change);
        };
        return List.of(
                Command.of("Cut", Feather.SCISSORS, "Shortcut+X", () -> {
                            copy.run();
                            model.edit("cutting", PictureDraft::deleted);
                        })
                        .when(any),
                Command.of("Copy", Feather.COPY, "Shortcut+C", copy).when(any),
                Command.of("Paste", Feather.CLIPBOARD, "Shortcut+V", () -> {
                    String text = Objects.requireNonNullElse(
                            Clipboard.getSystemClipboard().getString(), "");
                    edit.apply("pasting", draft -> draft.pasted(text)).run();
                }),
                Command.of("Duplicate", Feather.PLUS_SQUARE, "D", edit.apply("duplicating", PictureDraft::duplicated))
                        .when(any),
                Command.of("Delete", Feather.TRASH_2, "Delete", gestures::delete)
                        .when(any),
                Command.of("Select all", Feather.GRID, "Shortcut+A", () -> {
                    model.tool.set(PictureTool.SELECT);
                    model.select(IntStream.range(0, model.draft.get().drawn())
                            .boxed()
                            .toList());
                }),
                Command.of("Flip left to right", Feather.CODE, "H", edit.apply("flipping", PictureDraft::flippedAcross))
                        .when(any),
                Command.of("Flip upside down", Feather.REPEAT, "V", edit.apply("flipping", PictureDraft::flippedDown))
                        .when(any),
                Command.of("Draw earlier", Feather.ARROW_UP, "Alt+Up", edit.apply("reordering", PictureDraft::earlier))
                        .when(any),
                Command.of("Draw later", Feather.ARROW_DOWN, "Alt+Down", edit.apply("reordering", PictureDraft::later))
                        .when(any),
                Command.of("Draw first", Feather.CHEVRONS_UP, edit.apply("reordering", draft -> draft.movedBefore(0)))
                        .when(any),
                Command.of(
                                "Draw at the slider",
                                Feather.CHEVRONS_DOWN,
                                edit.apply("reordering", draft -> draft.movedBefore(draft.drawn())))
                        .when(any));
    }

    static List<Command> onPicture(PictureViewModel model, EditorContext context) {

        return List.of(
                Command.of(
                        "Import the background…", Feather.IMAGE, () -> BackgroundDialog.show(model, context.window())),
                Command.of(
                        "Trace an image…",
                        Feather.EYE,
                        () -> new FileDialogs(context.window())
                                .existingFile("Choose an image to trace", FileDialogs.images())
                                .ifPresent(image -> model.setTracing(Optional.of(image)))),
                Command.of("Stop tracing", Feather.EYE_OFF, () -> model.setTracing(Optional.empty()))
                        .when(model.draft
                                .map(PictureDraft::source)
                                .map(source -> ImageNotes.tracing(source.text()).isPresent())),
                Command.of("Show the picture's text", Feather.FILE_TEXT, () -> {
                            PictureDraft draft = model.draft.get();
                            int line = draft.selection().isEmpty()
                                    ? 0
                                    : draft.source()
                                            .steps()
                                            .get(draft.selection().first())
                                            .firstLine();
                            context.navigator().show(model.file.path(), line, 1);
                        })
                        .when(new SimpleBooleanProperty(!model.file.isBytes())));
    }
}
