package org.verbsmith.app.art;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.iconOnly;
import static org.verbsmith.app.ui.Controls.notice;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;

/** The controls that the editors of pictures, views and sounds share. */
public final class ArtControls {
    private ArtControls() {}

    /** An icon button that stays down while its command has turned a setting on. */
    public static ToggleButton toggle(Command command, ObservableValue<Boolean> on) {
        return toggle(
                iconOnly(new ToggleButton("", new FontIcon(command.icon())), command.hint()), on, command.action());
    }

    /** Keeps a button down while a setting is on, whatever a click on it has done. */
    public static ToggleButton toggle(ToggleButton button, ObservableValue<Boolean> on, Runnable action) {
        on.subscribe(button::setSelected);
        button.setOnAction(event -> {
            action.run();
            button.setSelected(on.getValue());
        });
        return button;
    }

    public static Command flipping(String name, Ikon icon, String key, BooleanProperty setting) {
        return Command.of(name, icon, key, () -> setting.set(!setting.get()));
    }

    /** Joins buttons of which one is always down. */
    public static SegmentedButton oneOf(List<ToggleButton> buttons) {
        SegmentedButton group = rigid(new SegmentedButton(buttons.toArray(ToggleButton[]::new)));
        group.setFocusTraversable(false);
        return group;
    }

    /** A menu of commands, with a line between the groups. */
    public static MenuButton menu(String name, List<List<Command>> groups) {
        MenuButton menu = rigid(styled(new MenuButton(name), Styles.FLAT));
        menu.setFocusTraversable(false);
        for (List<Command> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(command -> menu.getItems().add(command.menuItem()));
        }
        return menu;
    }

    /** Makes commands' keys work in an editor, except while the author types, and lists them in the palette. */
    public static void offer(Node editor, List<Command> commands) {
        Command.announce(editor, commands);
        editor.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!Controls.hasKeyboard(editor)) {
                editor.requestFocus();
            }
        });
        // The tab pane would take the keyboard on a click that reached it, and change tabs at an arrow key.
        editor.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!(event.getTarget() instanceof TextInputControl || event.getTarget() instanceof Spinner)) {
                Command.dispatch(event, commands);
            }
        });
    }

    /** A line across an editor, with the buttons that answer it. It takes no space while its text is empty. */
    public static Node banner(ObservableValue<String> text, Command... answers) {
        Label label = notice(text);
        HBox.setHgrow(label, Priority.ALWAYS);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox banner = collapsing(styled(new HBox(label), "art-banner"));
        for (Command answer : answers) {
            Button button = collapsing(answer.button());
            button.visibleProperty().bind(answer.enabled());
            banner.getChildren().add(button);
        }
        banner.visibleProperty().bind(label.visibleProperty());
        return banner;
    }

    /** Opens a small form that touches a control with one side. Its button, or Enter, closes it and runs {@code done}. */
    public static void popOver(Node owner, PopOver.ArrowLocation side, Node form, String action, Runnable done) {
        Button confirm = styled(new Button(action), Styles.ACCENT);
        VBox content = styled(new VBox(form, confirm), "art-form");
        PopOver popOver = new PopOver(content);
        confirm.setOnAction(event -> {
            popOver.hide();
            done.run();
        });
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                confirm.fire();
            }
        });
        popOver.getStyleClass().add("art-popover");
        popOver.getRoot().getStylesheets().addAll(owner.getScene().getStylesheets());
        popOver.setArrowLocation(side);
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.show(owner, 0);
        Platform.runLater(() -> {
            if (content.lookup(".spinner") instanceof Spinner<?> first) {
                first.requestFocus();
                first.getEditor().selectAll();
            }
        });
    }

    /** Makes an edit that gives a resource a new file, and opens that file. */
    public static void addAndOpen(Session session, Navigator navigator, String name, UnaryOperator<Project> add) {
        AtomicReference<Set<String>> added = new AtomicReference<>(Set.of());
        session.edit(name, project -> {
            Project result = add.apply(project);
            added.set(result.differences(project));
            return result;
        });
        session.afterEdits(() -> Objects.requireNonNull(added.get()).stream()
                .filter(TextFiles::isText)
                .forEach(path -> session.afterBuild(() -> navigator.edit(path))));
    }

    /** For a resource that is stored as bytes, a line that offers to {@code unpack} them into {@code replacement}. */
    public static Node bytesBanner(
            EditorContext context, String path, String replacement, String editName, UnaryOperator<Project> unpack) {
        if (!ResourcePaths.isBytes(path)) {
            return new Group();
        }
        return banner(
                new SimpleStringProperty(
                        whyBytes(context.session(), path) + " To edit it, replace the bytes with " + replacement + "."),
                Command.of(
                        "Replace the bytes",
                        Feather.EDIT_2,
                        () -> addAndOpen(context.session(), context.navigator(), editName, unpack)));
    }

    /** Why a resource is stored as bytes, as the build tells it. */
    private static String whyBytes(Session session, String path) {
        return session.build().getValue().compiled().problems().stream()
                .filter(problem -> problem.file().equals(path))
                .map(Problem::message)
                .findFirst()
                .orElse(path + " is kept as bytes.");
    }

    /** "View 3", or "View 3 · old guard" if its file is {@code 003-old-guard.toml}. */
    public static String titleOf(String path) {
        String name = path.replaceAll("^\\w+/\\d+[-_ ]?|\\.\\w+$", "").replace('-', ' ');
        String id = ResourcePaths.idOf(path).orElseThrow().toString();
        return name.isEmpty() ? id : id + " · " + name;
    }
}
