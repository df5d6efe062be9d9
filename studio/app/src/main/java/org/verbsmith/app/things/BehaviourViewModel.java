package org.verbsmith.app.things;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.conversation.edit.ConversationEdits;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Doorway;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.edit.BehaviourEdits;
import org.verbsmith.core.things.edit.Placement;
import org.verbsmith.core.things.edit.RoomSheet;

/** The behaviour of the thing that was last chosen, in the picture or by name. */
final class BehaviourViewModel {
    /** A thing as its form shows it. */
    record Subject(String name, String naming, Behaviour behaviour, Optional<Placement> place) {
        boolean hasGainedReplySince(Subject before) {
            return name.equals(before.name)
                    && behaviour.replies().size() > before.behaviour.replies().size();
        }
    }

    /** The chosen thing, as a list of one or none. */
    final ObservableValue<List<Subject>> subject;

    private final Session session;
    private final RoomViewModel room;
    private final StringProperty chosen = new SimpleStringProperty("");

    BehaviourViewModel(Session session, RoomViewModel room) {
        this.session = session;
        this.room = room;
        room.selected.subscribe(selected -> selected.map(Placement::name).ifPresent(chosen::set));
        subject = Bindings.createObjectBinding(
                () -> things()
                        .filter(things -> things.names().contains(chosen.get()))
                        .map(things -> new Subject(
                                chosen.get(),
                                BehaviourEdits.namingOf(things, chosen.get()),
                                things.behaviourOf(chosen.get()),
                                placeOf(chosen.get())))
                        .stream()
                        .toList(),
                chosen,
                room.selected,
                room.shown(),
                room.sheet());
    }

    void choose(String name) {
        chosen.set(name);
        if (room.selected.get().filter(entry -> entry.name().equals(name)).isEmpty()) {
            room.selected.set(room.shown().getValue().stream()
                    .filter(entry -> entry.name().equals(name))
                    .findFirst());
        }
    }

    /** The names of all things, this room's first. */
    List<String> names() {
        return Stream.concat(
                        room.shown().getValue().stream().map(Placement::name).sorted(),
                        things().stream().flatMap(things -> things.names().stream()))
                .distinct()
                .toList();
    }

    List<String> candidates(String name, Behaviour.Link link) {
        return things().map(things -> BehaviourEdits.candidates(things, name, link))
                .orElse(List.of());
    }

    void change(String name, UnaryOperator<Behaviour> change) {
        edit(name, edits -> edits.change(name, change));
    }

    void changeDoorway(Placement place, UnaryOperator<Optional<Doorway>> change) {
        edit(place.name(), edits -> edits.changeDoorway(place, change));
    }

    /** The place of a thing in this room's picture: the selected one, or else the first. */
    private Optional<Placement> placeOf(String name) {
        return room.shown().getValue().stream()
                .filter(entry -> entry.name().equals(name) && entry.thing().isInPicture())
                .min(Comparator.comparing(entry -> room.selected
                        .get()
                        .filter(one ->
                                one.index() == entry.index() && one.room().equals(entry.room()))
                        .isEmpty()));
    }

    /** A thing starts in one place, so being inside something and being carried exclude each other. */
    static Behaviour linked(Behaviour behaviour, Behaviour.Link link, String other) {
        Behaviour cleared = switch (link) {
            case INSIDE -> other.isEmpty() ? behaviour : linked(behaviour, Behaviour.Link.CARRIED_BY, "");
            case CARRIED_BY ->
                behaviour.withLink(other.isEmpty() ? Behaviour.Link.TRADE_FOR : Behaviour.Link.INSIDE, "");
            default -> behaviour;
        };
        return cleared.withLink(link, other);
    }

    void setNaming(String name, String text) {
        edit(name, edits -> edits.setNaming(name, text));
    }

    void addNumber(String name) {
        changeNumbers(name, numbers -> numbers.put(Lists.freeName("count", numbers.keySet()), 0));
    }

    void removeNumber(String name, String number) {
        changeNumbers(name, numbers -> numbers.remove(number));
    }

    void setNumber(String name, String number, String typed) {
        if (typed.matches("\\d{1,3}") && Integer.parseInt(typed) <= 255) {
            changeNumbers(name, numbers -> numbers.replace(number, Integer.parseInt(typed)));
        } else {
            session.report("A number starts at 0 to 255.");
        }
    }

    void renameNumber(String name, String number, String newName) {
        if (!newName.equals(number)) {
            edit(name, edits -> edits.renameNumber(name, number, newName));
        }
    }

    void addReply(String name, String verb) {
        change(
                name,
                behaviour -> behaviour.withReplies(
                        Lists.plus(behaviour.replies(), new Behaviour.Reply(verb, "", Reaction.NONE))));
    }

    /** Makes a conversation for a thing, and then gives its name. */
    void newConversation(String name, Consumer<String> made) {
        String conversation = Lists.freeName(
                name.replaceAll("[^a-z0-9]+", "-"),
                session.build().getValue().compiled().conversations().keySet());
        session.edit("adding a conversation", project -> {
            Project spoken = new ConversationEdits(new ConversationEdits(project).create(conversation))
                    .change(conversation, talk -> talk.withLine(talk.start().get(0), line -> line.withSpeaker(name)));
            return new BehaviourEdits(spoken, room.room())
                    .change(name, behaviour -> behaviour.withConversation(conversation));
        });
        session.afterEdits(() -> made.accept(conversation));
    }

    /** Whether a new reply to a thing is made in its form, rather than in the logic. */
    boolean prefersForm(String name) {
        return things().filter(things -> things.names().contains(name))
                .filter(things -> !things.behaviourOf(name).equals(Behaviour.NONE)
                        || session.build().getValue().project().settings().resolvesThings())
                .isPresent();
    }

    private void changeNumbers(String name, Consumer<SortedMap<String, Integer>> change) {
        change(name, behaviour -> {
            SortedMap<String, Integer> numbers = new TreeMap<>(behaviour.numbers());
            change.accept(numbers);
            return behaviour.withNumbers(numbers);
        });
    }

    private Optional<Things> things() {
        return room.sheet().getValue().map(RoomSheet::things);
    }

    private void edit(String name, Function<BehaviourEdits, Project> change) {
        session.edit("the behaviour of " + name, project -> change.apply(new BehaviourEdits(project, room.room())));
    }
}
