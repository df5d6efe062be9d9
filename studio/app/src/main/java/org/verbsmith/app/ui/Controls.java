package org.verbsmith.app.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.core.problem.Problem;

/** Makes the small controls, so that they look alike everywhere. */
public final class Controls {
    private static final int TOOLTIP_WIDTH = 480;

    private Controls() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    public static Label label(ObservableValue<String> text, String... styleClasses) {
        Label label = label("", styleClasses);
        label.textProperty().bind(text);
        return label;
    }

    public static Label caption(String text) {
        return label(text, "muted", "small-text");
    }

    /** A paragraph that takes no space while its text is empty. */
    public static Label notice(ObservableValue<String> text, String... styleClasses) {
        Label label = collapsing(paragraph("", styleClasses));
        label.textProperty().bind(text);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        return label;
    }

    /** Nodes side by side, spaced as in a list's cell. */
    public static HBox cellRow(Node... children) {
        return styled(new HBox(children), "cell-row");
    }

    public static Button button(String text, Ikon icon, Runnable action) {
        Button button = new Button(text, new FontIcon(icon));
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(Ikon icon, String hint, Runnable action) {
        return iconOnly(button("", icon, action), hint);
    }

    /** Styles a toolbar control that has no text. Clicking the control doesn't move the keyboard's focus. */
    public static <L extends Labeled> L iconOnly(L control, String hint) {
        control.setTooltip(new Tooltip(hint));
        control.setAccessibleText(hint);
        control.setFocusTraversable(false);
        return styled(control, Styles.BUTTON_ICON, Styles.FLAT, "tool");
    }

    public static FontIcon icon(Problem.Severity severity) {
        return switch (severity) {
            case ERROR -> styled(new FontIcon(Feather.X_CIRCLE), "error");
            case WARNING -> styled(new FontIcon(Feather.ALERT_TRIANGLE), "warning");
            case NOTE -> styled(new FontIcon(Feather.INFO), "note");
        };
    }

    /** The strip along the top of a pane. */
    public static HBox bar(Node... children) {
        return styled(new HBox(children), "pane-bar");
    }

    /** Keeps a node whole when its row runs short of space. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static Label title(String text) {
        return rigid(label(text, "pane-title"));
    }

    /** A spacer that pushes the rest of a bar to the far end. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** A label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(TOOLTIP_WIDTH);
        return tooltip;
    }

    /** Adds a tooltip that is made only when the mouse arrives, since tooltips are too costly for scrolling rows. */
    public static void hint(Node node, String text) {
        node.setAccessibleHelp(text);
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip.install(node, tooltip(text));
        });
    }

    /** A field for narrowing a list, with a button that clears it. */
    public static TextField searchField(String prompt, StringProperty text) {
        CustomTextField field = (CustomTextField) TextFields.createClearableTextField();
        field.setLeft(new FontIcon(Feather.SEARCH));
        return bound(field, prompt, text);
    }

    /** A field whose property changes with each key. */
    public static TextField field(String prompt, StringProperty text) {
        return bound(new TextField(), prompt, text);
    }

    private static TextField bound(TextField field, String prompt, StringProperty text) {
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.textProperty().bindBidirectional(text);
        // The binding is weak, and the field may hold the only reference to its view model.
        field.getProperties().put(StringProperty.class, text);
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    /** A row of buttons of which exactly one is down: the one for the property's value. */
    public static <T> HBox segments(List<T> values, Function<T, String> text, Property<T> chosen) {
        return segments(values.stream()
                .map(value -> segment(value, text.apply(value), chosen))
                .toList());
    }

    /** Joins buttons that {@link #segment} made. The arrow keys move among them. */
    public static HBox segments(List<ToggleButton> buttons) {
        SegmentedButton joined = rigid(new SegmentedButton(buttons.toArray(ToggleButton[]::new)));
        joined.setFocusTraversable(false);
        return styled(new HBox(joined), "segments");
    }

    /** A button that is down while the property has its value. */
    public static <T> ToggleButton segment(T value, String text, Property<T> chosen) {
        ToggleButton button = rigid(new ToggleButton(text));
        chosen.subscribe(now -> button.setSelected(value.equals(now)));
        button.setOnAction(event -> button.setSelected(true));
        button.selectedProperty().subscribe((before, down) -> {
            if (down && !value.equals(chosen.getValue())) {
                chosen.setValue(value);
            }
        });
        return button;
    }

    /** Calls {@code open} for the item that is double-clicked, or selected when Enter is pressed. */
    public static <T> void onOpen(ListView<T> list, Consumer<T> open) {
        Runnable openSelected = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(open);
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                openSelected.run();
            }
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openSelected.run();
            }
        });
    }

    /** Names a list for screen readers, and shows each of its items as the node that {@code row} makes. */
    public static <T> void showItems(ListView<T> list, String name, Function<T, Node> row) {
        list.setAccessibleText(name);
        list.setCellFactory(view -> cell(row));
    }

    /** A list cell that shows a node made for its item, and is never wider than its list. */
    public static <T> ListCell<T> cell(Function<T, Node> content) {
        ListCell<T> cell = new ListCell<>();
        cell.setPrefWidth(0);
        cell.graphicProperty().bind(cell.itemProperty().map(content));
        return cell;
    }

    /** Makes a hidden node give up its space. */
    public static <N extends Node> N collapsing(N node) {
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /**
     * Whether keys go to the node or to one inside it. JavaFX's own focusWithin can stay set after the focus has left.
     */
    public static boolean hasKeyboard(Node node) {
        Node owner = node.getScene() == null ? null : node.getScene().getFocusOwner();
        return owner != null
                && owner.isFocused()
                && Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node::equals);
    }

    /** The name of an enum constant as a label: WALL_UP gives "Wall up". */
    public static String word(Enum<?> choice) {
        return choice.name().charAt(0)
                + choice.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
