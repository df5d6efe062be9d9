package org.verbsmith.app.controls.iconbar;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;

/** A menu of colours for each part of the bar: AGI's sixteen, then darker and paler blends. */
final class BarColours extends FlowPane {
    private static final int SWATCH = 14;

    BarColours(BarsViewModel model) {
        getStyleClass().add("colours");
        for (BarColour part : BarColour.values()) {
            Rectangle swatch = swatch(part.usual);
            swatch.fillProperty().bind(model.bar().map(bar -> fill(bar.colour(part))));
            MenuButton menu = new MenuButton(Controls.word(part), swatch);
            IntConsumer choose = pixel -> model.changeBar(bar -> bar.withColour(part, pixel));
            GridPane grid = new GridPane();
            for (int colour = 0; colour < Ega.COUNT; colour++) {
                for (int mixed : List.of(colour, Ega.BLACK, Ega.WHITE)) {
                    int pixel = Canvas.blend(mixed, colour);
                    Rectangle cell = swatch(pixel);
                    Controls.hint(cell, BarColour.spell(pixel));
                    cell.setOnMousePressed(event -> choose.accept(pixel));
                    grid.addColumn(colour, cell);
                }
            }
            MenuItem usual = new MenuItem("The usual colour", swatch(part.usual));
            usual.setOnAction(event -> choose.accept(part.usual));
            menu.getItems().addAll(new CustomMenuItem(grid), usual);
            getChildren().add(menu);
        }
    }

    static Color fill(int pixel) {
        return WidePixels.paint(BarColour.rgb(pixel));
    }

    private static Rectangle swatch(int pixel) {
        Rectangle swatch = new Rectangle(SWATCH, SWATCH, fill(pixel));
        swatch.setStroke(Color.GRAY);
        return swatch;
    }
}
