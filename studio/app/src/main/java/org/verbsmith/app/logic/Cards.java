package org.verbsmith.app.logic;

import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** Floats small panes over the text. They are part of the window, so they never take the focus from it unasked. */
final class Cards extends StackPane {
    private static final double GAP = 2;

    private final CodeArea area;

    Cards(CodeArea area) {
        super(new VirtualizedScrollPane<>(area));
        this.area = area;
    }

    void add(Region card) {
        card.getStyleClass().add("code-card");
        card.setManaged(false);
        card.setVisible(false);
        getChildren().add(card);
    }

    /** Under the character at an offset, or over it where there is no room below. */
    void show(Region card, int offset, double mostWidth) {
        card.setVisible(true);
        card.applyCss();
        double width = Math.min(Math.min(mostWidth, getWidth()), Math.ceil(card.prefWidth(-1)));
        double height = card.prefHeight(width);
        int end = Math.min(offset + 1, area.getLength());
        Bounds anchor = (offset < end && !area.getText(offset, end).equals("\n")
                        ? area.getCharacterBoundsOnScreen(offset, end)
                        : Optional.<Bounds>empty())
                .or(area::getCaretBounds)
                .map(this::screenToLocal)
                .orElse(new BoundingBox(0, 0, 0, 0));
        boolean below = anchor.getMaxY() + GAP + height <= getHeight() || anchor.getMinY() < height;
        card.resizeRelocate(
                Math.rint(Math.max(0, Math.min(anchor.getMinX(), getWidth() - width))),
                Math.rint(below ? anchor.getMaxY() + GAP : anchor.getMinY() - GAP - height),
                width,
                height);
    }
}
