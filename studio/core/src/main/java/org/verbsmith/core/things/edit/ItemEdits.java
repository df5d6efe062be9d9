package org.verbsmith.core.things.edit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.logic.Literals;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.logic.edit.Analysis;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.TypedText;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;

/** Adds and changes inventory items. Each edit gives the changed project, or throws an {@link InputException}. */
public final class ItemEdits {
    public static final int NOWHERE = 0;
    public static final int CARRIED = 255;

    public static final String UNUSED = "?";
    private static final int HIGHEST = 255;
    private static final int NAME_LIMIT = 38;

    private final Project project;
    private final List<Inventory.Item> items;

    public ItemEdits(Project project) {
        this.project = project;
        items = project.compile().game().inventory().items();
    }

    /**
     * Adds an item, and a thing of the kind item that answers to its name, and to that name's last word if that is a new one.
     *
     * @param room where it starts: a room, {@link #NOWHERE} or {@link #CARRIED}
     */
    public Project add(String typed, int room) {
        int number = Math.max(1, items.size());
        if (number > HIGHEST) {
            throw new InputException("AGI has room for " + HIGHEST + " items, and all are taken.");
        }
        String name = checkedName(typed, "");
        Project added = write(number, name, room);
        String thing = wordsOf(name);
        Things things = project.compile().things();
        if (thing.isEmpty() || things.itemOf(thing).isPresent()) {
            return added;
        }
        Project drawn = new ThingEdits(added).draw(room, thing, new Shape.Item(number));
        Project taught = things.names().contains(thing) ? drawn : teach(drawn, thing, name);
        // Where nothing else behaves, the game's logic hands out its items, and a stock reply would get in its way.
        return project.settings().resolvesThings() || !things.behaviours().isEmpty()
                ? new BehaviourEdits(taught, room).change(thing, behaviour -> behaviour.withKind(Behaviour.Kind.ITEM))
                : taught;
    }

    public Project move(int number, int room) {
        return write(number, items.get(number).name(), room);
    }

    /** Renames an item, also in logic and conditions. Its thing shows the new name, and answers to both. */
    public Project rename(int number, String typed) {
        Inventory.Item old = items.get(number);
        String name = checkedName(typed, old.name());
        if (name.equals(old.name())) {
            return project;
        }
        Project renamed = InventoryEdits.withItem(respell(number, name), number, new Inventory.Item(name, old.room()));
        Optional<Problem> broken =
                renamed.compile().problems().stream().filter(Problem::isError).findFirst();
        if (broken.isPresent() && !project.compile().hasErrors()) {
            throw new InputException("Nothing was renamed, since it would break "
                    + broken.get().place() + ": " + broken.get().message());
        }
        return wordsOf(name).isEmpty() ? renamed : relabel(renamed, number, name);
    }

    private Project respell(int number, String name) {
        return Analysis.of(project)
                .respell(mention ->
                        mention.isQuoted() && mention.symbol().equals(Symbol.numbered(Symbol.Kind.ITEM, number))
                                ? Optional.of(spelling(mention.place(), number, name))
                                : Optional.empty());
    }

    /**
     * Spells an item's name in source. A condition keeps its kind of quotes, and a name that could end the TOML string
     * is written as a number.
     */
    private String spelling(Place place, int number, String name) {
        if (Analysis.isLogic(place.file())) {
            return Literals.quote(name);
        }
        String quote = project.text(place.file()).orElseThrow().charAt(place.start()) == '"' ? "\"" : "\\\"";
        return name.matches("[^'\"\\\\]+") ? quote + name + quote : "i" + number;
    }

    private static Project relabel(Project project, int number, String name) {
        ThingsFile game = project.compile().things().game();
        Optional<Thing> entry = game.things().stream()
                .filter(thing -> thing.shape().equals(new Shape.Item(number)))
                .findFirst();
        if (entry.isEmpty()) {
            return project;
        }
        Placement placement = new Placement(OptionalInt.empty(), game.things().indexOf(entry.get()), entry.get());
        return teach(
                new ThingEdits(project).change(placement, thing -> thing.withLabel(name.toLowerCase(Locale.ROOT))),
                placement.name(),
                name);
    }

    /** Gives a thing the words of an item's name, except those that already mean something else. */
    private static Project teach(Project project, String thing, String name) {
        Set<String> known = project.compile().game().dictionary().words().stream()
                .map(Dictionary.Word::text)
                .collect(Collectors.toSet());
        String whole = wordsOf(name);
        Stream<String> fresh = Stream.of(whole, whole.substring(whole.lastIndexOf(' ') + 1))
                .filter(word -> !known.contains(word) && Character.isLetter(word.charAt(0)));
        List<String> words = Stream.concat(project.compile().things().wordsOf(thing).stream(), fresh)
                .distinct()
                .toList();
        return new ThingEdits(project).setWords(thing, words);
    }

    /** Reduces a name to the words that the parser would get if it were typed. */
    private static String wordsOf(String name) {
        return TypedText.plainWords(name).replaceFirst("^[\\d ]+", "");
    }

    /** The name as it would be stored, for an item that is now called {@code former}. */
    public String checkedName(String typed, String former) {
        String name = typed.strip();
        if (name.isEmpty() || name.equals(UNUSED) || name.length() > NAME_LIMIT) {
            throw new InputException("An item needs a name, of up to " + NAME_LIMIT + " characters.");
        }
        if (!AgiText.CHARSET.newEncoder().canEncode(name) || name.chars().anyMatch(Character::isISOControl)) {
            throw new InputException("AGI can't show \"" + name + "\": its characters are those of code page 437.");
        }
        if (!name.equalsIgnoreCase(former)
                && items.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw new InputException("There is already an item \"" + name + "\".");
        }
        return name;
    }

    private Project write(int number, String name, int room) {
        return InventoryEdits.withItem(project, number, new Inventory.Item(name, room));
    }
}
