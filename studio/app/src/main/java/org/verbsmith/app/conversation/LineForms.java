package org.verbsmith.app.conversation;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.rigid;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.things.reactions.ReactionRows;
import org.verbsmith.app.things.reactions.ViewPicker;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.Line;

/** The form for the selected line, or for how the conversation starts. */
final class LineForms extends VBox {
    private final ConversationViewModel model;
    private final NamesViewModel names;

    LineForms(ConversationViewModel model, NamesViewModel names) {
        this.model = model;
        this.names = names;
        Node line = new FormRows<>(model.line, Line::name, (index, value) -> lineForm(value));
        Node start = collapsing(startForm());
        start.visibleProperty().bind(line.visibleProperty().not());
        getChildren().addAll(start, line);
    }

    private Node startForm() {
        FormValue<Conversation> conversation = model.conversation();
        Form form = new Form();
        form.row(
                "Style",
                Fields.picker(
                        "Style",
                        conversation.part(Conversation::style, Conversation::withStyle),
                        () -> List.of(Conversation.Style.values()),
                        style -> switch (style) {
                            case MESSAGE -> "Message: the player is never asked";
                            case KEYWORDS -> "Keywords: each answer leads back to their list";
                            case TREE -> "Tree: every line says where it leads";
                        }));
        form.row(
                "Title",
                Fields.text(
                        "Title",
                        "Stands over the player's choices",
                        conversation.part(Conversation::title, Conversation::withTitle)));
        form.row("Starts with", links(conversation.part(Conversation::start, Conversation::withStart)));
        return form;
    }

    private Node lineForm(ObservableValue<Line> value) {
        String name = value.getValue().name();
        FormValue<Line> line = new FormValue<>(value, change -> model.change(name, change));
        Form form = new Form();
        TextField label = Fields.text("Label", "None: it is said unasked", line.part(Line::label, Line::withLabel));
        if (model.takeNewChoice(name)) {
            // The form is not in the window yet.
            Platform.runLater(() -> {
                label.requestFocus();
                label.selectAll();
            });
        }
        form.row("Choice", label, Fields.tick("Only once", line.part(Line::once, Line::withOnce)));
        FormValue<String> speaker = line.part(Line::speaker, (old, typed) -> old.withSpeaker(typed.strip()));
        form.row(
                "Speaker",
                Fields.text("Speaker", "A thing, or any name", speaker),
                rigid(ChoiceMenus.picker(
                        "Choose the speaker",
                        new SimpleStringProperty(""),
                        () -> ChoiceMenus.items(names.names().things(), thing -> thing, speaker::set))),
                ViewPicker.optional(
                        "Portrait", "The speaker's portrait", names, line.part(Line::portrait, Line::withPortrait)));
        new ReactionRows(names).addTo(form, line.part(Line::reaction, Line::withReaction));
        form.row(
                "Leads to",
                links(
                        line.part(Line::next, (old, next) -> old.withNext(next).withEnds(old.ends() && next.isEmpty())),
                        Fields.tick("Ends the talking", line.part(Line::ends, Line::withEnds))));
        form.row("Name", Fields.text("Line's name", "", value.map(Line::name), typed -> model.renameLine(name, typed)));
        return form;
    }

    private Node links(FormValue<List<String>> links, Node... beside) {
        Supplier<List<String>> others = () -> model.conversation().get().lines().stream()
                .map(Line::name)
                .filter(name -> !links.get().contains(name))
                .toList();
        HBox last = Form.line(ChoiceMenus.adder(
                "Link to a line",
                () -> others.get().isEmpty()
                        ? List.of(ChoiceMenus.remark("There is no other line"))
                        : ChoiceMenus.items(
                                others.get(), model::titleOf, name -> links.change(all -> Lists.plus(all, name)))));
        last.getChildren().addAll(beside);
        return Form.stack(
                FormRows.editing(links, link -> "", (index, link) -> {
                    ObservableValue<String> title = Bindings.createStringBinding(
                            () -> model.titleOf(link.get()),
                            link.value(),
                            model.conversation().value());
                    return Form.line(
                            Form.wide(ChoiceMenus.picker(
                                    "Link", title, () -> ChoiceMenus.items(others.get(), model::titleOf, link::set))),
                            FormRows.raiser(links, index),
                            FormRows.remover(links, index, "Remove the link"));
                }),
                last);
    }
}
