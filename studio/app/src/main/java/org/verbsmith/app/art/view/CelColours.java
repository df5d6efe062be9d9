package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.shape.Rectangle;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.engine.picture.Ega;

/** The sixteen colours and transparency, to draw with. */
final class CelColours extends GridPane {
    private static final List<String> NAMES = List.of(
            "Black",
            "Blue",
            "Green",
            "Cyan",
            "Red",
            "Magenta",
            "Brown",
            "Light grey",
            "Dark grey",
            "Light blue",
            "Light green",
            "Light cyan",
            "Light red",
            "Light magenta",
            "Yellow",
            "White",
            "Transparent");
    private static final int ROWS = 8;
    private static final int SIDE = 18;

    CelColours(CelDrawing drawing) {
        getStyleClass().add("cel-colours");
        for (int colour = 0; colour < Ega.COUNT; colour++) {
            add(swatch(drawing, colour, SIDE), colour / ROWS, colour % ROWS);
        }
        add(swatch(drawing, Cel.TRANSPARENT, 2 * SIDE + 4), 0, ROWS, 2, 1);
    }

    static String nameOf(int colour) {
        return NAMES.get(colour);
    }

    private static Node swatch(CelDrawing drawing, int colour, int width) {
        ToggleButton button = styled(new ToggleButton(), "cel-colour");
        button.setGraphic(new Rectangle(width, SIDE, CelCanvas.colourOf(colour)));
        button.setAccessibleText(nameOf(colour));
        button.setTooltip(new Tooltip(nameOf(colour)));
        button.setFocusTraversable(false);
        drawing.colour.subscribe(chosen -> button.setSelected(chosen.intValue() == colour));
        button.setOnAction(event -> {
            button.setSelected(true);
            drawing.colour.set(colour);
            if (Set.of(CelTool.ERASER, CelTool.PICKER).contains(drawing.tool.get())) {
                drawing.tool.set(CelTool.PENCIL);
            }
        });
        return button;
    }
}
