package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.art.picture.edit.BackgroundImport;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.engine.picture.Planes;

/** Asks for the image of a picture's background, offering the one that it came from, and imports it. */
final class BackgroundDialog {
    private BackgroundDialog() {}

    static void show(PictureViewModel model, Window window) {
        PictureSource source = model.draft.get().source();
        Optional<Path> folder = model.project().folder();
        ImageNotes.Origin origin = ImageNotes.background(source.text())
                .orElse(new ImageNotes.Origin("", RoomPicture.Framing.STRETCH, Dithering.NONE));
        StringProperty file = new SimpleStringProperty(origin.file());
        ObjectProperty<RoomPicture.Framing> framing = new SimpleObjectProperty<>(origin.framing());
        ObjectProperty<Dithering> dithering = new SimpleObjectProperty<>(origin.dithering());
        BackgroundResult<PictureDraft> sample = new BackgroundResult<>(model.session.background());
        Runnable fit = () -> {
            ImageNotes.Origin typed = new ImageNotes.Origin(file.get().strip(), framing.get(), dithering.get());
            sample.start(() -> BackgroundImport.from(typed, folder, source));
        };
        Stream.<ObservableValue<?>>of(file, framing, dithering)
                .forEach(input -> input.subscribe((before, now) -> fit.run()));
        fit.run();
        PixelView pixels = new PixelView(WidePixels.COLUMNS, Planes.HEIGHT);
        pixels.fit(2 * WidePixels.COLUMNS, 2 * Planes.HEIGHT);
        sample.result()
                .subscribe(made -> pixels.show(WidePixels.colours(
                        made.map(PictureDraft::source).orElse(source).planes())));
        VBox form = new VBox(
                new FormGrid()
                        .row(
                                "Image",
                                Fields.live("image", "A PNG, JPEG, GIF or BMP", file),
                                Fields.browseForImage(file))
                        .row(
                                "Fit",
                                Controls.segments(List.of(RoomPicture.Framing.values()), Controls::word, framing),
                                spring(),
                                label("Dithering", "muted"),
                                Controls.segments(List.of(Dithering.values()), Controls::word, dithering)),
                styled(new StackPane(pixels), "sample"),
                paragraph(
                        BackgroundImport.isMarked(source.text())
                                ? "Walls, depths, exits, things and what you drew over the background all stay."
                                : "The image replaces all the picture's colours. Walls, depths, exits and things stay."),
                FormDialog.verdict(sample, made -> PictureEditor.size(made.source()) + "."));
        if (FormDialog.confirm(
                window, "Import the background", "Import", sample.ready(), styled(form, "with-preview"))) {
            PictureDraft made = sample.result().getValue().orElseThrow();
            model.session.edit(
                    "importing a background",
                    project -> model.file.write(project, source, made.source(), OptionalInt.empty()));
        }
    }
}
