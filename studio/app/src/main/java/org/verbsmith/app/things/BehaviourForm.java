package org.verbsmith.app.things;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.things.reactions.ReactionRows;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.edit.ThingEdits;

/** The form for a thing's behaviour. */
final class BehaviourForm {
    private final BehaviourViewModel model;
    private final NamesViewModel names;
    private final String name;
    private final FormValue<Behaviour> behaviour;
    private final Form form = new Form();

    BehaviourForm(
            BehaviourViewModel model,
            NamesViewModel names,
            ObservableValue<BehaviourViewModel.Subject> subject,
            Consumer<String> openConversation) {
        this.model = model;
        this.names = names;
        name = subject.getValue().name();
        behaviour = new FormValue<>(
                subject.map(BehaviourViewModel.Subject::behaviour), change -> model.change(name, change));
        form.row(
                "Kind",
                choice(
                        "Kind",
                        behaviour.part(Behaviour::kind, Behaviour::withKind),
                        "Left to the game",
                        "Scenery",
                        "Item",
                        "Character"),
                Form.heading("Called"),
                Fields.text(
                        "Called",
                        "+large +red ball, globe",
                        subject.map(BehaviourViewModel.Subject::naming),
                        text -> model.setNaming(name, text)));
        form.row(
                "Description",
                Fields.area(
                        "Description",
                        "What looking at it says",
                        behaviour.part(Behaviour::description, Behaviour::withDescription)));
        StagingRows staging = new StagingRows(names, behaviour);
        staging.addDoor(
                form,
                new FormValue<>(
                        subject.map(now ->
                                now.place().flatMap(place -> place.thing().doorway())),
                        change -> subject.getValue().place().ifPresent(place -> model.changeDoorway(place, change))),
                subject.map(now -> now.place().isEmpty()));
        addLinks();
        form.row("Talks", conversation(openConversation));
        staging.addPictures(form);
        form.row(
                "Numbers",
                Form.stack(
                        new FormRows<>(
                                behaviour
                                        .value()
                                        .map(now -> List.copyOf(now.numbers().entrySet())),
                                Map.Entry::getKey,
                                (index, number) -> numberRow(number)),
                        styled(Controls.button("Add a number", Feather.PLUS, () -> model.addNumber(name)), "adder")));
        FormValue<List<Behaviour.Reply>> replies = behaviour.part(Behaviour::replies, Behaviour::withReplies);
        form.getChildren()
                .add(FormRows.editing(replies, reply -> "", (index, reply) -> replyCard(replies, index, reply)));
        form.row(
                "Replies",
                styled(Controls.button("Add a reply", Feather.PLUS, () -> model.addReply(name, "use")), "adder"));
    }

    Node node() {
        return form;
    }

    private void addLinks() {
        form.row(
                "Opens",
                choice(
                        "Opens",
                        behaviour.part(Behaviour::state, Behaviour::withState),
                        "No",
                        "Starts open",
                        "Starts shut",
                        "Starts locked"),
                Form.heading("Key"),
                link(
                        "Key",
                        Behaviour.Link.KEY,
                        "First make some thing an item",
                        now -> now.state() != Behaviour.State.FIXED));
        form.row(
                "Holds",
                choice(
                        "Holds",
                        behaviour.part(Behaviour::holds, Behaviour::withHolds),
                        "Nothing",
                        "Things in it",
                        "Things on it"),
                Form.heading("Works"),
                link("Works", Behaviour.Link.WORKS, "There is no other thing", now -> true));
        form.row(
                "In or on",
                link("In or on", Behaviour.Link.INSIDE, "First let some thing hold others", now -> true),
                Form.heading("Owned by"),
                link("Owned by", Behaviour.Link.OWNED_BY, "First make some thing a character", now -> true));
        form.row(
                        "Objection",
                        Fields.text(
                                "Objection",
                                "What the owner says",
                                behaviour.part(Behaviour::objection, Behaviour::withObjection)))
                .visibleProperty()
                .bind(behaviour.value().map(now -> !(now.link(Behaviour.Link.OWNED_BY) + now.objection()).isEmpty()));
        form.row(
                "Carried by",
                link("Carried by", Behaviour.Link.CARRIED_BY, "First make some thing a character", now -> true),
                Form.heading("Traded for"),
                link(
                        "Traded for",
                        Behaviour.Link.TRADE_FOR,
                        "First make some thing an item",
                        now -> !now.link(Behaviour.Link.CARRIED_BY).isEmpty()));
    }

    private Node link(String title, Behaviour.Link link, String ifNone, Predicate<Behaviour> applies) {
        FormValue<String> other =
                behaviour.part(now -> now.link(link), (now, chosen) -> BehaviourViewModel.linked(now, link, chosen));
        Node picker = Form.wide(ChoiceMenus.picker(title, other.value().map(BehaviourForm::orNone), () -> {
            List<String> candidates = model.candidates(name, link);
            List<MenuItem> items =
                    ChoiceMenus.items(Lists.withEmptyFirst(candidates), BehaviourForm::orNone, other::set);
            return candidates.isEmpty() ? Lists.plus(items, ChoiceMenus.remark(ifNone)) : items;
        }));
        picker.disableProperty()
                .bind(behaviour
                        .value()
                        .map(now -> !applies.test(now) && now.link(link).isEmpty()));
        return picker;
    }

    private Node[] conversation(Consumer<String> open) {
        FormValue<String> conversation = behaviour.part(Behaviour::conversation, Behaviour::withConversation);
        Button edit = Controls.button("Edit", Feather.MESSAGE_CIRCLE, () -> open.accept(conversation.get()));
        edit.disableProperty().bind(conversation.value().map(String::isEmpty));
        return new Node[] {
            Fields.picker(
                    "Conversation",
                    conversation,
                    () -> Lists.withEmptyFirst(names.names().conversations()),
                    BehaviourForm::orNone),
            edit,
            Controls.button("New conversation", Feather.PLUS, () -> model.newConversation(name, open))
        };
    }

    private Node numberRow(ObservableValue<Map.Entry<String, Integer>> entry) {
        String number = entry.getValue().getKey();
        return Form.line(
                Fields.text(
                        "Number's name",
                        "",
                        entry.map(Map.Entry::getKey),
                        typed -> model.renameNumber(name, number, typed)),
                label("starts at"),
                Fields.amount(
                        "Starts at",
                        new FormValue<>(
                                entry.map(now -> now.getValue().toString()),
                                change -> model.setNumber(name, number, change.apply("")))),
                Controls.iconButton(Feather.X, "Remove the number", () -> model.removeNumber(name, number)));
    }

    private Node replyCard(FormValue<List<Behaviour.Reply>> replies, int index, FormValue<Behaviour.Reply> reply) {
        Form card = styled(new Form(), "card");
        card.row(
                "Reply to",
                Fields.text(
                        "Verb",
                        "A verb",
                        reply.part(
                                Behaviour.Reply::verb,
                                (old, verb) ->
                                        new Behaviour.Reply(ThingEdits.nameFrom(verb), old.with(), old.reaction()))),
                Fields.picker(
                        "With",
                        reply.part(
                                Behaviour.Reply::with,
                                (old, with) -> new Behaviour.Reply(old.verb(), with, old.reaction())),
                        () -> Lists.withEmptyFirst(model.names().stream()
                                .filter(other -> !other.equals(name))
                                .toList()),
                        with -> with.isEmpty() ? "with anything or nothing" : "with " + with),
                FormRows.raiser(replies, index),
                FormRows.remover(replies, index, "Remove the reply"));
        new ReactionRows(names)
                .addTo(
                        card,
                        reply.part(
                                Behaviour.Reply::reaction,
                                (old, reaction) -> new Behaviour.Reply(old.verb(), old.with(), reaction)));
        return card;
    }

    /** The titles are in the order of the constants. */
    private static <E extends Enum<E>> Node choice(String name, FormValue<E> chosen, String... titles) {
        List<E> constants = List.of(chosen.get().getDeclaringClass().getEnumConstants());
        return Fields.picker(name, chosen, () -> constants, constant -> titles[constants.indexOf(constant)]);
    }

    private static String orNone(String name) {
        return name.isEmpty() ? "—" : name;
    }
}
