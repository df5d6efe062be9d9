package org.verbsmith.app.workbench.palette;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;

/** A list over the window, in which a few letters reach any command, room or file. */
public final class CommandPalette extends VBox {
    private static final String ID = "palette";
    private static final double WIDTH = 560;
    private static final double HEIGHT = 380;
    private static final double TOP = 52;
    private static final int ROWS_ABOVE = 5;

    private final Pane root;
    private final @Nullable Node focusBefore;
    private final ListView<Command> list;

    private CommandPalette(Pane root, PaletteViewModel model) {
        this.root = root;
        focusBefore = root.getScene().getFocusOwner();
        TextField field = Controls.searchField("A command, a room or a file", model.query);
        list = new ListView<>(model.found);
        list.setCellFactory(view -> Controls.cell(CommandPalette::row));
        list.setPlaceholder(label("Nothing has that name", "muted"));
        list.setOnMouseClicked(event -> runSelected());
        model.query.subscribe(text -> select(0));
        setId(ID);
        getChildren().addAll(field, list);
        setManaged(false);
        resizeRelocate((root.getWidth() - WIDTH) / 2, TOP, WIDTH, HEIGHT);
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        root.getChildren().add(this);
        field.requestFocus();
        field.end();
        focusWithinProperty().subscribe((before, within) -> {
            if (!within) {
                Platform.runLater(() -> root.getChildren().remove(this));
            }
        });
    }

    /** Lists the given commands, and those that the panes in view offer. {@code chores} wait until their verb is typed. */
    public static void open(
            Pane root,
            String query,
            List<Command> commands,
            List<Command> chores,
            Session session,
            Navigator navigator) {
        if (root.getChildren().stream().noneMatch(CommandPalette.class::isInstance)) {
            List<Command> all = Stream.concat(commands.stream(), offered(root)).toList();
            PaletteViewModel model = new PaletteViewModel(all, chores, session, navigator);
            model.query.set(query);
            new CommandPalette(root, model);
        }
    }

    private static Stream<Command> offered(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        List<Command> own = Command.announcedBy(node);
        if (own.isEmpty()
                && node instanceof ButtonBase button
                && button.getParent().getStyleClass().contains("pane-bar")) {
            String name = Objects.requireNonNullElse(button.getAccessibleText(), button.getText());
            return name.isEmpty() || node instanceof MenuButton
                    ? Stream.empty()
                    : Stream.of(Command.of(name, Feather.CHEVRON_RIGHT, button::fire));
        }
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(own.stream(), children.flatMap(CommandPalette::offered));
    }

    private void keyPressed(KeyEvent event) {
        int selected = list.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case UP -> select(selected - 1);
            case DOWN -> select(selected + 1);
            case ENTER -> runSelected();
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        if (!list.getItems().isEmpty()) {
            int row = Math.floorMod(index, list.getItems().size());
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, row - ROWS_ABOVE));
        }
    }

    private void runSelected() {
        Command command = list.getSelectionModel().getSelectedItem();
        if (command != null) {
            close();
            command.action().run();
        }
    }

    private void close() {
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
        root.getChildren().remove(this);
    }

    private static Node row(Command command) {
        return styled(
                new HBox(
                        new FontIcon(command.icon()),
                        label(command.name()),
                        spring(),
                        rigid(caption(command.keyText()))),
                "row");
    }
}
