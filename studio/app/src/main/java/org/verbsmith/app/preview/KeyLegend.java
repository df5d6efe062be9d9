package org.verbsmith.app.preview;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** Says what each key does in the preview. */
final class KeyLegend extends FlowPane {
    KeyLegend(ObservableValue<Boolean> typing) {
        getStyleClass().add("legend");
        typing.subscribe(isTyping -> getChildren().setAll(isTyping ? typingKeys() : buttonKeys()));
    }

    private static List<Node> buttonKeys() {
        return List.of(
                entry("Arrows", "D-pad"),
                entry("X", "A"),
                entry("Z", "B"),
                entry("A", "L"),
                entry("S", "R"),
                entry("Enter", "Start"),
                entry("Bksp", "Select"));
    }

    private static List<Node> typingKeys() {
        return List.of(
                entry("Arrows", "Walk"),
                entry("a–z", "Type"),
                entry("Enter", "Send"),
                entry("Esc", "Menu"),
                entry("F1–F10", "Game keys"));
    }

    private static Node entry(String key, String meaning) {
        return styled(new HBox(label(key, "key"), label(meaning, "muted", "small-text")), "entry");
    }
}
