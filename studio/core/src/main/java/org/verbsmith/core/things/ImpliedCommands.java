package org.verbsmith.core.things;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.verbsmith.engine.pack.VerbKind;

/** The commands that things answer with no code, so that the picker and the icon bar offer them as they do a test's. */
public final class ImpliedCommands {
    private final Things things;
    private final Verbs verbs;
    private final List<String> items;

    public ImpliedCommands(Things things, Verbs verbs) {
        this.things = things;
        this.verbs = verbs;
        items = things.behaviours().keySet().stream()
                .filter(name -> things.behaviourOf(name).kind() == Behaviour.Kind.ITEM)
                .toList();
    }

    /** The commands by logic, as lists of groups. Those for items, which can be anywhere, are under logic 0. */
    public Map<Integer, Set<List<Integer>>> byLogic() {
        Map<Integer, Set<List<Integer>>> commands = new HashMap<>();
        things.rooms().forEach((room, file) -> {
            Set<List<Integer>> own = commands.computeIfAbsent(room, key -> new LinkedHashSet<>());
            if (!file.description().isEmpty()) {
                add(own, VerbKind.LOOK);
            }
            file.things().forEach(thing -> addFor(thing, own));
        });
        Set<List<Integer>> general = commands.computeIfAbsent(0, key -> new LinkedHashSet<>());
        things.game().things().forEach(thing -> addFor(thing, general));
        items.forEach(item -> add(general, VerbKind.DROP, item));
        commands.values().removeIf(Set::isEmpty);
        return commands;
    }

    private void addFor(Thing entry, Set<List<Integer>> commands) {
        addFor(entry.name(), commands, new HashSet<>());
        if (entry.doorway().isPresent()) {
            add(commands, VerbKind.USE, entry.name());
            add(commands, VerbKind.OPEN, entry.name());
        }
    }

    private void addFor(String name, Set<List<Integer>> commands, Set<String> seen) {
        Behaviour behaviour = things.behaviourOf(name);
        if (behaviour.equals(Behaviour.NONE) || !seen.add(name)) {
            return;
        }
        add(commands, VerbKind.LOOK, name);
        for (VerbKind verbKind : behaviour.verbKindsNeeded()) {
            switch (verbKind) {
                case PUT ->
                    items.forEach(item ->
                            add(commands, verbKind, item, behaviour.holds() == Behaviour.Holds.ON ? "on" : "in", name));
                case USE -> verbs.groupsThatDo(verbKind).forEach(verb -> add(commands, verb, name));
                case GIVE -> {}
                default -> add(commands, verbKind, name);
            }
        }
        if (behaviour.kind() == Behaviour.Kind.CHARACTER) {
            items.forEach(item -> add(commands, VerbKind.GIVE, item, "to", name));
        }
        if (!behaviour.link(Behaviour.Link.KEY).isEmpty()) {
            add(commands, VerbKind.USE, behaviour.link(Behaviour.Link.KEY), "on", name);
        }
        for (Behaviour.Reply reply : behaviour.replies()) {
            verbs.group(reply.verb()).ifPresent(verb -> addReply(commands, verb, name, reply.with()));
        }
        things.behaviours().forEach((other, its) -> {
            if (its.holder().equals(name)) {
                addFor(other, commands, seen);
            }
        });
    }

    /** Adds a reply's command. With two things the item comes first, whichever of them has the reply. */
    private void addReply(Set<List<Integer>> commands, int verb, String name, String with) {
        VerbKind verbKind =
                Optional.ofNullable(verbs.byGroup().get(verb)).map(Verb::does).orElse(VerbKind.NOTHING);
        boolean withFirst = things.itemOf(name).isEmpty();
        if (with.isEmpty()) {
            add(commands, verb, name);
        } else if (verbKind == VerbKind.USE || verbKind == VerbKind.PUT || verbKind == VerbKind.GIVE) {
            String position = verbKind == VerbKind.USE ? "on" : verbKind == VerbKind.PUT ? "in" : "to";
            add(commands, verb, withFirst ? with : name, position, withFirst ? name : with);
        } else {
            add(commands, verb, name, "with", with);
        }
    }

    private void add(Set<List<Integer>> commands, VerbKind verbKind, String... words) {
        verbs.groupsThatDo(verbKind).stream().limit(1).forEach(verb -> add(commands, verb, words));
    }

    /**
     * Adds a command of one thing, or of a thing, a position word and a thing. An unknown position word is left out.
     */
    private void add(Set<List<Integer>> commands, int verb, String... words) {
        List<Integer> command = new ArrayList<>(List.of(verb));
        for (int index = 0; index < words.length; index++) {
            Optional<Integer> group = index == 1
                    ? verbs.group(words[index])
                    : things.wordsOf(words[index]).stream().findFirst().flatMap(verbs::group);
            if (group.isEmpty() && index != 1) {
                return;
            }
            group.ifPresent(command::add);
        }
        commands.add(List.copyOf(command));
    }
}
