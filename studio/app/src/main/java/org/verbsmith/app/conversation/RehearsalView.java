package org.verbsmith.app.conversation;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.Line;
import org.verbsmith.core.conversation.Rehearsal;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.things.Effect;

/** Lets the author try a conversation, with a checkbox for each test in its conditions. */
final class RehearsalView extends BorderPane {
    private final ConversationViewModel model;
    private final NamesViewModel names;
    private final VBox talk = styled(new VBox(), "talk");
    private final VBox switches = styled(new VBox(), "switches");
    private final Set<String> startOn = new HashSet<>();
    private Rehearsal rehearsal = new Rehearsal(Conversation.EMPTY, Map.of(), Set.of());

    RehearsalView(ConversationViewModel model, NamesViewModel names) {
        this.model = model;
        this.names = names;
        getStyleClass().add("rehearsal");
        ScrollPane log = Form.scrolling(talk);
        talk.heightProperty().subscribe(height -> log.setVvalue(1));
        setCenter(log);
        setRight(styled(Form.scrolling(switches), "side"));
        model.conversation().value().subscribe((before, now) -> restart());
    }

    /** Starts over as in a new game, but keeps the conditions that the author has ticked. */
    void restart() {
        rehearsal = new Rehearsal(model.conversation().get(), names.names().items(), startOn);
        show();
    }

    private void show() {
        talk.getChildren().clear();
        for (Line line : rehearsal.said()) {
            note(model.conversation().get().asks(line) ? line.label() : "", "choice");
            String said = line.reaction().say();
            note(said.isEmpty() || line.speaker().isEmpty() ? said : line.speaker() + ": " + said, "said");
            note(line.reaction().effects().stream().map(Effect::toString).collect(Collectors.joining("; ")), "source");
        }
        rehearsal
                .choices()
                .forEach(line -> offer(line.label(), Feather.CHEVRON_RIGHT, () -> {
                    rehearsal.choose(line);
                    model.selected.set(line.name());
                }));
        if (rehearsal.choices().isEmpty()) {
            note("The talking ends.", "absent");
        }
        offer("Talk again", Feather.REPEAT, () -> rehearsal.talk())
                .getStyleClass()
                .add("adder");
        switches.getChildren().setAll(label(rehearsal.switches().isEmpty() ? "No conditions" : "Conditions", "muted"));
        rehearsal.switches().forEach((name, on) -> switches.getChildren().add(toggle(name, on)));
    }

    private Node toggle(String name, boolean on) {
        CheckBox box = new CheckBox(new When(name)
                .clauses()
                .map(tests -> tests.get(0))
                .filter(test -> !test.isComparison())
                .map(NamesViewModel::title)
                .orElse(name));
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setSelected(on);
        box.setOnAction(event -> {
            if (on) {
                startOn.remove(name);
            } else {
                startOn.add(name);
            }
            rehearsal.set(name, !on);
            show();
        });
        return box;
    }

    private Button offer(String text, Ikon icon, Runnable action) {
        Button button = Controls.button(text, icon, () -> {
            action.run();
            show();
        });
        button.setMnemonicParsing(false);
        talk.getChildren().add(button);
        return button;
    }

    private void note(String text, String style) {
        if (!text.isEmpty()) {
            talk.getChildren().add(paragraph(text, style));
        }
    }
}
