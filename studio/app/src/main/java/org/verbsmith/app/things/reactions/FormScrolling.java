package org.verbsmith.app.things.reactions;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Brings a part of a form that has just appeared into view. */
public final class FormScrolling {
    private FormScrolling() {}

    /** Scrolls the pane round a node down, if need be, once the node has been laid out. */
    public static void reveal(Node node) {
        Platform.runLater(() -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .findFirst()
                .ifPresent(pane -> reveal(node, (ScrollPane) pane)));
    }

    private static void reveal(Node node, ScrollPane pane) {
        pane.applyCss();
        pane.layout();
        double shown = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - shown;
        double bottom = pane.getContent()
                .sceneToLocal(node.localToScene(node.getLayoutBounds()))
                .getMaxY();
        if (hidden > 0) {
            pane.setVvalue(Math.max(pane.getVvalue(), Math.min(1, (bottom - shown) / hidden)));
        }
    }
}
