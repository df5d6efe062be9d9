package org.verbsmith.app.project.checklist;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.notice;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.project.check.MakingProgress;

/** The steps of getting a game ready for buttons and a pointer, each with its count. Clicking one goes to its editor. */
public final class ChecklistView extends ScrollPane implements Editor {
    /** The steps that only somebody else's game needs. */
    private static final Set<ChecklistStep> CONVERTING =
            Set.of(ChecklistStep.WORDS, ChecklistStep.CLICKS, ChecklistStep.SHAPES);

    private final boolean isConversion;

    private final ChecklistViewModel model;
    private final Consumer<ChecklistStep> go;
    private final Navigator navigator;
    private final VBox steps = styled(new VBox(), "steps");

    /** {@code go} opens the editor of a step. */
    public ChecklistView(EditorContext context, Consumer<ChecklistStep> go) {

        this.go = go;
        isConversion = !MakingProgress.appliesTo(context.session().project().getValue());
        navigator = context.navigator();
        model = new ChecklistViewModel(context.session(), context.inView());
        Label trouble = notice(model.trouble(), "form-faults");
        ProgressIndicator counting = new ProgressIndicator();
        counting.setAccessibleText("Counting");
        counting.visibleProperty().bind(model.counting());
        steps.getChildren().add(trouble);
        section(
                heading("For ten buttons", counting),
                ChecklistStep.WORDS,
                ChecklistStep.COMMANDS,
                ChecklistStep.BUTTONS,
                ChecklistStep.WON_BY_PICKER);
        section(
                isConversion ? heading("For a pointer, if you like", roomMenu()) : heading("For a pointer"),
                ChecklistStep.CLICKS,
                ChecklistStep.SHAPES,
                ChecklistStep.BAR,
                ChecklistStep.WON_BY_POINTER);
        section(heading("To finish"), ChecklistStep.PLAYTESTS, ChecklistStep.EXPORT);
        getStyleClass().add("checklist");
        setContent(steps);
        setFitToWidth(true);
    }

    @Override
    public String title() {
        return "Checklist";
    }

    @Override
    public void requestFocus() {
        steps.lookup(".step").requestFocus();
    }

    private void section(Node heading, ChecklistStep... members) {
        steps.getChildren().add(heading);
        Stream.of(members)
                .filter(step -> isConversion || !CONVERTING.contains(step))
                .map(this::row)
                .forEach(steps.getChildren()::add);
    }

    private static Node heading(String text, Node... tools) {
        HBox heading = styled(new HBox(label(text, "muted", "pane-title"), spring()), "heading");
        heading.getChildren().addAll(tools);
        return heading;
    }

    private Node roomMenu() {
        MenuButton menu = styled(new MenuButton("Rooms to draw"), "adder");
        model.rooms().subscribe(rooms -> {
            menu.setVisible(!rooms.isEmpty());
            menu.getItems().clear();
            for (ChecklistViewModel.Room room : rooms) {
                MenuItem item = new MenuItem(room.title() + ": " + Plural.of(room.undrawn(), "thing"));
                item.setMnemonicParsing(false);
                item.setOnAction(event -> navigator.editThings(room.number()));
                menu.getItems().add(item);
            }
        });
        return menu;
    }

    private Node row(ChecklistStep step) {
        return new StepButton(step, step.title, step.advice, model.status(step), () -> {
            if (step == ChecklistStep.SHAPES) {
                navigator.editThings(model.nextRoom());
            } else {
                go.accept(step);
            }
        });
    }
}
