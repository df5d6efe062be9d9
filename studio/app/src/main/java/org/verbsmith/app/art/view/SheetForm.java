package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;

/** The fields for cutting a sheet, above the cels that they give. */
final class SheetForm extends VBox {
    private static final int LARGEST_CEL = 999;
    private static final int SHEET_WIDTH = 640;
    private static final int SHEET_HEIGHT = 216;
    private static final int MOST_ZOOM = 4;

    SheetForm(SheetCutting model, boolean asksForFile) {
        getStyleClass().add("sheet-form");
        if (asksForFile) {
            getChildren()
                    .add(new FormGrid()
                            .row(
                                    "Sheet",
                                    Fields.live("image", "A PNG with a row of cels for each loop", model.file),
                                    Fields.browseForImage(model.file)));
        }
        CheckBox same = collapsing(Fields.tick(
                "It is as large as the view's own sheet: cut it the same way",
                model.keepsLayout,
                model.keepsLayout::set));
        same.visibleProperty().bind(model.fitsLayout);
        FormGrid choices = new FormGrid()
                .row(
                        "Cel size",
                        Fields.number("Cel width", model.width, 1, LARGEST_CEL),
                        label("by"),
                        Fields.number("Cel height", model.height, 1, LARGEST_CEL),
                        label("with a gap of"),
                        Fields.number("Gap", model.gap, 0, LARGEST_CEL))
                .row(
                        "",
                        Fields.tick(
                                "Halve the width: the art has square pixels, and AGI's are wide",
                                model.squarePixels,
                                model.squarePixels::set))
                .row("", Fields.tick("The colour of the top left pixel is transparent", model.keyed, model.keyed::set));
        choices.disableProperty().bind(model.keepsLayout);
        getChildren().addAll(same, choices, sample(model), FormDialog.verdict(model.cut, SheetForm::summary));
    }

    private static String summary(View view) {
        int cels = view.loops().stream().mapToInt(loop -> loop.cels().size()).sum();
        return Plural.of(view.loops().size(), "row") + ", " + Plural.of(cels, "cel")
                + ". For a walker, the loops face right, left, towards us and away.";
    }

    private static Node sample(SheetCutting model) {
        ScrollPane cels = styled(new ScrollPane(), "sample");
        cels.setMinHeight(0);
        cels.setPrefHeight(SHEET_HEIGHT + 2);
        cels.setFitToWidth(true);
        cels.setFitToHeight(true);
        model.cut
                .result()
                .subscribe(cut -> cels.setContent(cut.map(SheetForm::sheet).orElse(null)));
        return cels;
    }

    private static Node sheet(View view) {
        List<Cel> all =
                view.loops().stream().flatMap(loop -> loop.cels().stream()).toList();
        int across = all.stream().mapToInt(Cel::width).reduce(0, Math::max) + 1;
        int down = all.stream().mapToInt(Cel::height).reduce(0, Math::max) + 2;
        int columns = 2
                * across
                * view.loops().stream().mapToInt(loop -> loop.cels().size()).reduce(1, Math::max);
        int rows = down * Math.max(1, view.loops().size());
        PixelView pixels = new PixelView(columns, rows);
        pixels.fit(Math.min(SHEET_WIDTH, MOST_ZOOM * columns), Math.min(SHEET_HEIGHT, MOST_ZOOM * rows));
        int[] argb = new int[columns * rows];
        for (int loop = 0; loop < view.loops().size(); loop++) {
            List<Cel> cels = view.loops().get(loop).cels();
            for (int cel = 0; cel < cels.size(); cel++) {
                WidePixels.draw(cels.get(cel), argb, columns, cel * across, loop * down, WidePixels.BEHIND_CELS);
            }
        }
        pixels.show(argb);
        return new StackPane(pixels);
    }
}
