package org.verbsmith.app.ui;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** Remembers where the author has dragged a pane's dividers. */
public final class Dividers {
    private Dividers() {}

    public static void keepIn(Preferences preferences, Scene scene) {
        scene.getProperties().put(Preferences.class, preferences);
    }

    /** Panes of one name share their positions. */
    public static void remember(SplitPane pane, String name) {
        String key = "dividers." + name;
        pane.sceneProperty()
                .subscribe(scene -> preferencesOf(pane)
                        .map(preferences -> preferences.numbers(key))
                        .filter(positions ->
                                positions.length == pane.getDividers().size())
                        .ifPresent(pane::setDividerPositions));
        pane.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target && isDividerOf(pane, target)) {
                preferencesOf(pane).ifPresent(preferences -> preferences.set(key, pane.getDividerPositions()));
            }
        });
    }

    private static boolean isDividerOf(SplitPane pane, Node target) {
        return Stream.iterate(target, Objects::nonNull, Node::getParent)
                .anyMatch(node ->
                        pane.equals(node.getParent()) && node.getStyleClass().contains("split-pane-divider"));
    }

    private static Optional<Preferences> preferencesOf(SplitPane pane) {
        return Optional.ofNullable(pane.getScene())
                .map(scene -> (Preferences) scene.getProperties().get(Preferences.class));
    }
}
