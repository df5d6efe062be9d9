package org.verbsmith.app.controls;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** What the two editors share. */
final class Forms {
    private Forms() {}

    static void style(Region editor) {
        editor.getStyleClass().add("controls-editor");
        editor.getStylesheets()
                .add(Objects.requireNonNull(Forms.class.getResource("controls.css"))
                        .toExternalForm());
    }

    /** The choice outlasts a change to the items, which would otherwise clear it. */
    static <T> ComboBox<T> chooser(
            String name, ObservableList<T> items, Property<T> chosen, Function<T, String> title) {
        ComboBox<T> box = new ComboBox<>(items);
        box.setAccessibleText(name);
        box.setVisibleRowCount(14);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The box is not editable");
            }
        });
        chosen.subscribe(box::setValue);
        box.valueProperty().subscribe((before, now) -> Optional.ofNullable(now).ifPresent(chosen::setValue));
        items.subscribe(() -> Platform.runLater(() -> box.setValue(chosen.getValue())));
        return box;
    }

    /** A field that shows a value, and hands its text over on Enter or on losing the focus. */
    static TextField field(String name, ObservableValue<String> value, Consumer<String> entered) {
        TextField field = new TextField();
        field.setAccessibleText(name);
        value.subscribe(field::setText);
        Runnable commit = () -> {
            String text = field.getText();
            if (!text.equals(value.getValue())) {
                field.setText(value.getValue());
                entered.accept(text.strip());
            }
        };
        field.setOnAction(event -> commit.run());
        field.focusedProperty().subscribe(commit);
        return field;
    }
}
