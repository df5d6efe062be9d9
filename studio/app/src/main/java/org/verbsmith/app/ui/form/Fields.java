package org.verbsmith.app.ui.form;

import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.styled;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.core.problem.InputException;

/**
 * Makes the controls of a form. A text field that edits the project hands its text over on Enter or when the focus
 * leaves.
 */
public final class Fields {
    private static final double NUMBER_WIDTH = 92;

    private Fields() {}

    public static TextField text(String name, String prompt, FormValue<String> text) {
        return text(name, prompt, text.value(), text::set);
    }

    public static TextField text(String name, String prompt, ObservableValue<String> value, Consumer<String> entered) {
        return Form.wide(typed(new TextField(), name, prompt, value, entered));
    }

    /** A short field for a number, or the name of one. */
    public static TextField amount(String name, FormValue<String> text) {
        return styled(typed(new TextField(), name, "", text.value(), text::set), "amount");
    }

    /** A field of several lines, in which Shift+Enter starts a new line. */
    public static TextArea area(String name, String prompt, FormValue<String> text) {
        TextArea area = Form.wide(typed(new TextArea(), name, prompt, text.value(), text::set));
        area.setWrapText(true);
        area.setPrefRowCount(2);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
                event.consume();
                area.replaceSelection("\n");
            } else if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                // A text area moves the focus on Ctrl+Tab, and would take a plain one as text.
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    /** A menu of choices that fills its share of a row. */
    public static <T> MenuButton picker(
            String name, FormValue<T> chosen, Supplier<List<T>> choices, Function<T, String> title) {
        return Form.wide(ChoiceMenus.picker(name, chosen, choices, title));
    }

    public static CheckBox tick(String text, FormValue<Boolean> value) {
        return tick(text, value.value(), value::set);
    }

    public static CheckBox tick(String text, ObservableValue<Boolean> value, Consumer<Boolean> ticked) {
        CheckBox box = new CheckBox(text);
        value.subscribe(box::setSelected);
        box.setOnAction(event -> ticked.accept(box.isSelected()));
        return box;
    }

    /** A text field that goes back to the project's value when its text is refused. */
    public static TextField reverting(String name, ObservableValue<String> value, Consumer<String> entered) {
        TextField field = new TextField();
        field.setAccessibleText(name);
        TypedField typed = new TypedField(field, entered);
        value.subscribe(typed::show);
        // Refused text changes no value, and would stay behind.
        typed.onFinished(() -> typed.show(value.getValue()));
        return field;
    }

    public static <T> ComboBox<T> chooser(
            String name, ObservableList<T> items, Property<T> chosen, Function<T, String> title) {
        return chooser(name, items, chosen, chosen::setValue, title);
    }

    /** A combo box whose choice survives a change to the items, which would normally clear it. */
    public static <T> ComboBox<T> chooser(
            String name,
            ObservableList<T> items,
            ObservableValue<T> chosen,
            Consumer<T> choose,
            Function<T, String> title) {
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
        box.valueProperty()
                .subscribe((before, now) -> Optional.ofNullable(now)
                        .filter(item -> !item.equals(chosen.getValue()))
                        .ifPresent(choose));
        items.subscribe(() -> Platform.runLater(() -> box.setValue(chosen.getValue())));
        return box;
    }

    /** A dialog's text field, whose property changes with each key. */
    public static TextField live(String id, String prompt, StringProperty value) {
        TextField field = Controls.field(prompt, value);
        field.setId(id);
        return field;
    }

    /** A spinner that takes a number as it is typed, so that a preview keeps up. */
    public static Spinner<Integer> number(String name, IntegerProperty value, int lowest, int highest) {
        Spinner<Integer> spinner = new Spinner<>(lowest, highest, value.get());
        spinner.setAccessibleText(name);
        spinner.setEditable(true);
        spinner.setPrefWidth(NUMBER_WIDTH);
        spinner.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,4}") ? change : null));
        spinner.getEditor().textProperty().subscribe((before, text) -> {
            if (!text.isEmpty()) {
                value.set(Integer.parseInt(text));
            }
        });
        value.subscribe(now -> spinner.getValueFactory().setValue(now.intValue()));
        return spinner;
    }

    public static Button browseForImage(StringProperty file) {
        return browse(file, "Choose an image", FileDialogs.images());
    }

    /** A button that puts a chosen file's path in a field. */
    public static Button browse(StringProperty file, String title, ExtensionFilter kinds) {
        Button button = rigid(new Button("Browse…"));
        button.setOnAction(event -> new FileDialogs(button.getScene().getWindow())
                .existingFile(title, kinds)
                .ifPresent(path -> file.set(path.toString())));
        return button;
    }

    /** Parses a typed path, or throws an {@link InputException}. */
    public static Path path(String typed) {
        try {
            return Path.of(typed.strip());
        } catch (InvalidPathException e) {
            throw new InputException("\"" + typed + "\" can't be the name of a file.", e);
        }
    }

    /** Connects a control to a value. Refused text stays in the control, so that the author can correct it. */
    private static <C extends TextInputControl> C typed(
            C control, String name, String prompt, ObservableValue<String> value, Consumer<String> entered) {
        control.setAccessibleText(name);
        control.setPromptText(prompt);
        value.subscribe(new TypedField(control, entered)::show);
        return control;
    }
}
