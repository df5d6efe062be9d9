package org.verbsmith.core.things.edit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.dictionary.edit.Regrouping;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.NewErrors;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Doorway;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Things;
import org.verbsmith.engine.pack.VerbKind;

/** Changes what things do with no code. Each edit gives the changed project, or throws an {@link InputException}. */
public final class BehaviourEdits {
    private static final Pattern QUALIFIER = Pattern.compile("\\+\\s*([^\\s,+]+)");

    private final Project project;
    private final Things things;
    private final int room;

    /** {@code room} is where a new item lies, and where a new behaviour is written if its thing is there. */
    public BehaviourEdits(Project project, int room) {
        this.project = project;
        this.room = room;
        things = project.compile().things();
    }

    /** A thing's qualifiers and words, such as {@code +large +red ball, globe}. */
    public static String namingOf(Things things, String name) {
        return things.behaviourOf(name).qualifiers().stream()
                        .map(word -> "+" + word + " ")
                        .collect(Collectors.joining())
                + String.join(", ", things.wordsOf(name));
    }

    /** The other things that fit a link. */
    public static List<String> candidates(Things things, String name, Behaviour.Link link) {
        Predicate<String> fits = other -> switch (link) {
            case KEY, TRADE_FOR -> things.itemOf(other).isPresent();
            case INSIDE ->
                things.behaviourOf(other).holds() != Behaviour.Holds.NOTHING && !isWithin(things, other, name);
            case CARRIED_BY, OWNED_BY -> things.behaviourOf(other).kind() == Behaviour.Kind.CHARACTER;
            case WORKS -> true;
        };
        return things.names().stream()
                .filter(other -> !other.equals(name))
                .filter(fits)
                .toList();
    }

    /**
     * Changes a behaviour. Words that it now needs join the dictionary, a new item joins the inventory, and both things
     * of a trade become items.
     */
    public Project change(String name, UnaryOperator<Behaviour> change) {
        String price = change.apply(things.behaviourOf(name)).link(Behaviour.Link.TRADE_FOR);
        if (price.isEmpty() || price.equals(things.behaviourOf(name).link(Behaviour.Link.TRADE_FOR))) {
            return NewErrors.refuse(project, changed(name, change).finish());
        }
        UnaryOperator<Behaviour> toItem = behaviour -> behaviour.withKind(Behaviour.Kind.ITEM);
        BehaviourEdits priced = new BehaviourEdits(changed(price, toItem).finish(), room);
        return NewErrors.refuse(
                project,
                priced.changed(name, behaviour -> toItem.apply(change.apply(behaviour)))
                        .finish());
    }

    /** Changes where one place of a thing leads. The verb that goes through a door joins the dictionary. */
    public Project changeDoorway(Placement entry, UnaryOperator<Optional<Doorway>> change) {
        Project learned = new VerbWords(project).learnVerbs(Set.of(VerbKind.USE));
        return NewErrors.refuse(
                project,
                new ThingEdits(learned).change(entry, thing -> thing.withDoorway(change.apply(thing.doorway()))));
    }

    /** Sets a thing's qualifiers and words, from the form that {@link #namingOf} gives. */
    public Project setNaming(String name, String typed) {
        String text = ThingEdits.nameFrom(typed);
        List<String> qualifiers = QUALIFIER
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        List<String> words = Stream.of(QUALIFIER.matcher(text).replaceAll("").split(",", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
        Project worded = new ThingEdits(project).setWords(name, words);
        BehaviourEdits edits = new BehaviourEdits(worded, room);
        return withoutPhrase(edits.change(name, behaviour -> behaviour.withQualifiers(qualifiers)), name, qualifiers);
    }

    /** Renames a thing's number, also in conditions, effects and logic. */
    public Project renameNumber(String name, String number, String newName) {
        if (!Things.isNumberName(newName) || things.behaviourOf(name).numbers().containsKey(newName)) {
            throw new InputException(
                    "A number needs a name of its own, of small letters, digits and _, other than open, locked and on.");
        }
        ThingsDraft draft = changed(name, behaviour -> {
            SortedMap<String, Integer> numbers = new TreeMap<>(behaviour.numbers());
            Optional.ofNullable(numbers.remove(number)).ifPresent(value -> numbers.put(newName, value));
            return behaviour.withNumbers(numbers);
        });
        return draft.finish(Map.of(), Renaming.ofNumber(name, number, newName)::applyTo);
    }

    private ThingsDraft changed(String name, UnaryOperator<Behaviour> change) {
        if (!things.names().contains(name)) {
            throw new InputException("The thing \"" + name + "\" is no longer there.");
        }
        Behaviour behaviour = change.apply(things.behaviourOf(name));
        Project result = new VerbWords(project).learnFor(behaviour);
        if (behaviour.kind() == Behaviour.Kind.ITEM && things.itemOf(name).isEmpty()) {
            result = withItem(result, name);
        }
        ThingsDraft draft = new ThingsDraft(result);
        draft.state(name, behaviour, OptionalInt.of(room));
        return draft;
    }

    /** Gives a thing an inventory item. An item of the same name is reused, unless another thing stands for it. */
    private Project withItem(Project base, String name) {
        List<Inventory.Item> items = base.compile().game().inventory().items();
        OptionalInt known = IntStream.range(0, items.size())
                .filter(number -> items.get(number).name().equalsIgnoreCase(name))
                .filter(number ->
                        things.entries().noneMatch(entry -> entry.shape().equals(new Shape.Item(number))))
                .findFirst();
        int number = known.orElse(Math.max(1, items.size()));
        if (number > ResourceId.HIGHEST_NUMBER) {
            throw new InputException("The inventory has no number left for another item.");
        }
        List<Integer> rooms = Placement.all(things).stream()
                .filter(entry -> entry.name().equals(name))
                .flatMap(entry -> entry.room().stream().boxed())
                .toList();
        int home = rooms.isEmpty() || rooms.contains(room) ? room : rooms.get(0);
        String title = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
        Project stocked =
                known.isPresent() ? base : InventoryEdits.withItem(base, number, new Inventory.Item(title, home));
        return new ThingEdits(stocked).draw(room, name, new Shape.Item(number));
    }

    /** Removes an unused word such as "red ball", which the parser would take whole and so miss its qualifier. */
    private static Project withoutPhrase(Project project, String name, List<String> qualifiers) {
        Things things = project.compile().things();
        return new Spellings(project)
                .of(name)
                .filter(word -> qualifiers.stream().anyMatch(qualifier -> name.startsWith(qualifier + " ")))
                .filter(word -> things.names().stream()
                        .noneMatch(thing -> things.wordsOf(thing).contains(word.text())))
                .filter(word -> project.wordLists().saids().stream()
                        .noneMatch(said -> said.groups().contains(word.group())))
                .map(word -> new Regrouping(project).remove(word.group(), List.of(word.text())))
                .orElse(project);
    }

    private static boolean isWithin(Things things, String inner, String outer) {
        return Stream.iterate(
                        inner,
                        thing -> !thing.isEmpty(),
                        thing -> things.behaviourOf(thing).holder())
                .limit(things.names().size())
                .anyMatch(outer::equals);
    }
}
