package org.verbsmith.app.art.view;

import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;

/** What the author can do to a view's pixels, cels and loops, with the keys. */
final class ViewCommands {

    final List<Command> clipboard;
    final List<Command> transforms;
    final List<Command> cels;
    final List<Command> celOrder;
    final List<Command> loops;
    final List<Command> loopOrder;
    private final List<Command> steps;

    ViewCommands(ViewEditing view, CelDrawing drawing) {

        clipboard = List.of(
                Command.of("Cut", Feather.SCISSORS, "Shortcut+X", drawing::cut),
                Command.of("Copy", Feather.COPY, "Shortcut+C", drawing::copy),
                Command.of("Paste", Feather.CLIPBOARD, "Shortcut+V", drawing::paste),
                Command.of("Clear", Feather.X, "Delete", drawing::clear),
                Command.of("Select all", Feather.MAXIMIZE, "Shortcut+A", drawing::selectAll),
                Command.of("Select nothing", Feather.MINIMIZE, "Esc", drawing::cancel));
        transforms = List.of(
                Command.of("Flip left to right", Feather.COLUMNS, "H", () -> drawing.flip(Cel::mirrored)),
                Command.of("Flip upside down", Feather.SERVER, "V", () -> drawing.flip(Cels::upsideDown)),
                Command.of("Shift left", Feather.ARROW_LEFT, "Shift+Left", () -> drawing.shift(-1, 0)),
                Command.of("Shift right", Feather.ARROW_RIGHT, "Shift+Right", () -> drawing.shift(1, 0)),
                Command.of("Shift up", Feather.ARROW_UP, "Shift+Up", () -> drawing.shift(0, -1)),
                Command.of("Shift down", Feather.ARROW_DOWN, "Shift+Down", () -> drawing.shift(0, 1)));
        cels = List.of(
                Command.of("Add a blank cel", Feather.PLUS, "N", view::addCel),
                Command.of("Duplicate the cel", Feather.COPY, "D", view::duplicateCel),
                Command.of("Delete the cel", Feather.TRASH_2, "Shift+D", view::deleteCel));
        celOrder = List.of(
                Command.of(
                        "Move the cel earlier",
                        Feather.CHEVRON_LEFT,
                        () -> view.moveCel(view.celNumber.get(), view.celNumber.get() - 1)),
                Command.of(
                        "Move the cel later",
                        Feather.CHEVRON_RIGHT,
                        () -> view.moveCel(view.celNumber.get(), view.celNumber.get() + 1)));
        loops = List.of(
                Command.of("Add a blank loop", Feather.PLUS, view::addLoop),
                Command.of("Duplicate the loop", Feather.COPY, view::duplicateLoop),
                Command.of("Delete the loop", Feather.TRASH_2, view::deleteLoop));
        loopOrder = List.of(
                Command.of("Add a mirror of the loop", Feather.COLUMNS, view::addMirror),
                Command.of(
                        "Move the loop up",
                        Feather.CHEVRON_UP,
                        () -> view.moveLoop(view.loop.get(), view.loop.get() - 1)),
                Command.of(
                        "Move the loop down",
                        Feather.CHEVRON_DOWN,
                        () -> view.moveLoop(view.loop.get(), view.loop.get() + 1)));
        steps = List.of(
                Command.of("Previous cel", Feather.ARROW_LEFT, "Left", () -> arrow(view, drawing, -1, 0)),
                Command.of("Next cel", Feather.ARROW_RIGHT, "Right", () -> arrow(view, drawing, 1, 0)),
                Command.of("Previous loop", Feather.ARROW_UP, "Up", () -> arrow(view, drawing, 0, -1)),
                Command.of("Next loop", Feather.ARROW_DOWN, "Down", () -> arrow(view, drawing, 0, 1)));
    }

    List<Command> all() {
        return Stream.of(steps, clipboard, transforms, cels, celOrder, loops, loopOrder)
                .flatMap(List::stream)
                .toList();
    }

    /** An arrow moves the selection if there is one. */
    private static void arrow(ViewEditing view, CelDrawing drawing, int across, int down) {
        if (drawing.selection.get().isPresent()) {
            drawing.shift(across, down);
        } else {
            view.step(across);
            view.choose(view.loop.get() + down, view.celNumber.get());
        }
    }
}
