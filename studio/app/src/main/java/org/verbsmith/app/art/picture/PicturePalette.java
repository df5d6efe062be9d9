package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.art.picture.Dither;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.PenTip;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** The colour and the priority to draw with, either of which may be off, and the options of the tool. */
final class PicturePalette extends FlowPane {
    private final PictureViewModel model;

    PicturePalette(PictureViewModel model) {
        this.model = model;
        getStyleClass().add("picture-palette");
        ComboBox<Dither> dither = Fields.chooser(
                "Dithering",
                FXCollections.observableArrayList(Dither.values()),
                model.style.map(DrawingStyle::dither),
                chosen -> model.choose(model.style.get().withDither(chosen).setting(Kind.DITHER)),
                each -> each == Dither.OFF ? "No dither" : Controls.word(each));
        ComboBox<Integer> size = Fields.chooser(
                "The pen's size",
                FXCollections.observableArrayList(
                        IntStream.rangeClosed(0, PenTip.LARGEST).boxed().toList()),
                model.style.map(style -> style.pen().size()),
                chosen -> model.choosePen(pen -> new PenTip(pen.square(), chosen, pen.splatter())),
                each -> "Pen " + each);
        Node square = Fields.tick(
                "Square",
                model.style.map(style -> style.pen().square()),
                on -> model.choosePen(pen -> new PenTip(on, pen.size(), pen.splatter())));
        Node splatter = Fields.tick(
                "Splatter",
                model.style.map(style -> style.pen().splatter()),
                on -> model.choosePen(pen -> new PenTip(pen.square(), pen.size(), on)));
        getChildren()
                .addAll(
                        new VBox(
                                2,
                                swatches(Kind.COLOUR, Ega::rgb, EgaColours.NAMES::get),
                                swatches(Kind.PRIORITY, WidePixels::colourOf, PicturePalette::describe)),
                        new VBox(
                                2,
                                cellRow(dither, Fields.tick("Solid shapes", model.solid, model.solid::set)),
                                cellRow(size, square, splatter)));
    }

    private Node swatches(Kind kind, IntUnaryOperator rgb, IntFunction<String> name) {
        HBox row = styled(new HBox(label(Controls.word(kind), "muted", "plane-name")), "swatches");
        IntStream.range(PictureCommand.OFF, Ega.COUNT).forEach(value -> {
            PictureCommand setting = PictureCommand.setting(kind, value);
            boolean off = value == PictureCommand.OFF;
            String mark = kind == Kind.COLOUR ? "" : value >= Planes.BLANK_PRIORITY ? Integer.toString(value) : "WGT~";
            ToggleButton button = styled(
                    new ToggleButton(off ? "Off" : mark.length() > 2 ? mark.substring(value, value + 1) : mark),
                    off ? "off" : "tint");
            if (!off) {
                button.setStyle("-tint: #%06X;".formatted(rgb.applyAsInt(value)));
            }
            button.setFocusTraversable(false);
            button.setAccessibleText(String.join(" ", setting.words()));
            Controls.hint(button, off ? "Leave this plane as it is" : name.apply(value));
            button.setOnAction(event -> {
                button.setSelected(true);
                model.choose(setting);
            });
            model.style.subscribe(
                    style -> button.setSelected(style.setting(kind).equals(setting)));
            row.getChildren().add(button);
        });
        return row;
    }

    private static String describe(int priority) {
        boolean banded = priority > Planes.BLANK_PRIORITY && priority < Ega.COUNT - 1;
        return PictureSight.priorityName(priority)
                + (banded
                        ? ": for scenery that stands on rows " + TrialEgo.firstRowOf(priority) + " to "
                                + (TrialEgo.firstRowOf(priority + 1) - 1)
                        : "");
    }
}
