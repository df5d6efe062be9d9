package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.opcode.Condition;

/** What one logic's code and text say about words. */
final class Reading {
    private static final Set<Action> DEBUG_ACTIONS =
            EnumSet.of(Action.SHOW_PRI_SCREEN, Action.OBJ_STATUS_V, Action.TRACE_ON, Action.SHOW_MEM);
    private static final Set<Action> REPLIES = EnumSet.of(Action.PRINT, Action.PRINT_AT);

    private final int number;
    private final Lexicon lexicon;
    private final Links links;
    private final Set<List<Integer>> implied;
    private final List<Said> saids = new ArrayList<>();
    private final Set<List<Integer>> commands = new LinkedHashSet<>();
    private final List<List<Integer>> seemlyCommands;
    private final Evidence evidence;
    private final Map<Integer, List<Message>> messagesByGroup = new HashMap<>();
    private final Map<Integer, Set<Integer>> groupsByItem = new HashMap<>();
    private final Set<Action> actions = EnumSet.noneOf(Action.class);

    Reading(int number, Logic logic, Set<List<Integer>> implied, AgiVersion version, Lexicon lexicon, Prose prose) {
        this.number = number;
        this.implied = implied;
        this.lexicon = lexicon;
        this.evidence = new Evidence(lexicon);
        commands.addAll(implied);
        List<Instruction> code = Disassembler.disassemble(logic, version);
        this.links = new Links(code);
        Map<Integer, List<Prose.Use>> uses = new HashMap<>();
        logic.messages().forEach((message, text) -> uses.put(message, prose.uses(text)));
        logic.messages()
                .forEach((message, text) ->
                        addMentions(new Message(number, message, text), uses.getOrDefault(message, List.of())));
        for (int index = 0; index < code.size(); index++) {
            if (code.get(index) instanceof Instruction.If branch) {
                branch(branch, code.subList(index, code.size()), uses);
            } else if (code.get(index) instanceof Instruction.Do step) {
                actions.add(step.action());
            }
        }
        commands.forEach(evidence::addTested);
        seemlyCommands = isDebugger()
                ? List.of()
                : commands.stream().filter(lexicon::isSeemly).toList();
    }

    Links links() {
        return links;
    }

    List<Said> saids() {
        return saids;
    }

    /** The commands that things answer here with no test. */
    List<Said> implied() {
        return implied.stream().map(groups -> Said.implied(number, groups)).toList();
    }

    /** Those, and the distinct lists of groups that satisfy its tests. */
    Set<List<Integer>> commands() {
        return commands;
    }

    /** Those of them that are fit for Less: none of a debug console's, no cheats and no swearing. */
    List<List<Integer>> seemlyCommands() {
        return seemlyCommands;
    }

    Evidence evidence() {
        return evidence;
    }

    /** The nouns of two-word commands whose reply asks whether this item, and no other, is carried. */
    Set<Integer> groupsAbout(int item) {
        return groupsByItem.getOrDefault(item, Set.of());
    }

    List<Message> mentionsOf(int group) {
        return messagesByGroup.getOrDefault(group, List.of());
    }

    /** Whether the other has the same commands. */
    boolean isLike(Reading other) {
        return equals(other)
                || (List.copyOf(commands).equals(List.copyOf(other.commands)) && isDebugger() == other.isDebugger());
    }

    boolean drawsPicture() {
        return actions.contains(Action.DRAW_PIC);
    }

    /** The author's debug console, whatever words it uses. */
    boolean isDebugger() {
        return number != 0
                && actions.contains(Action.GET_NUM)
                && DEBUG_ACTIONS.stream().filter(actions::contains).count() >= 2;
    }

    private void addMentions(Message message, List<Prose.Use> uses) {
        List<String> words =
                uses.stream().filter(Prose.Use::asName).map(Prose.Use::word).toList();
        words.forEach(evidence::addMention);
        words.stream()
                .map(lexicon::groupOf)
                .distinct()
                .forEach(group -> messagesByGroup
                        .computeIfAbsent(group, key -> new ArrayList<>())
                        .add(message));
    }

    private void branch(Instruction.If branch, List<Instruction> onward, Map<Integer, List<Prose.Use>> uses) {
        List<List<Integer>> tested = new ArrayList<>();
        for (Instruction.Test test : branch.tests()) {
            if (test.condition() == Condition.SAID) {
                Said said = new Said(number, test.offset(), test.arguments());
                saids.add(said);
                if (lexicon.canSatisfy(said)) {
                    tested.add(said.required());
                }
            }
        }
        if (!tested.isEmpty()) {
            commands.addAll(tested);
            List<Instruction> body = onward.stream()
                    .takeWhile(step -> step.offset() < branch.target())
                    .toList();
            readReplies(tested, body, uses);
            readItem(tested, body);
        }
    }

    private void readReplies(List<List<Integer>> tested, List<Instruction> body, Map<Integer, List<Prose.Use>> uses) {
        Set<Integer> groups = tested.stream().flatMap(List::stream).collect(Collectors.toSet());
        for (Instruction instruction : body) {
            if (instruction instanceof Instruction.Do step && REPLIES.contains(step.action())) {
                Set<Integer> named = new HashSet<>();
                for (Prose.Use use : uses.getOrDefault(step.arguments().get(0), List.of())) {
                    int group = lexicon.groupOf(use.word());
                    if (groups.contains(group)) {
                        evidence.addEcho(use.word());
                        if (use.asName()) {
                            evidence.addReply(use.word(), named.add(group));
                        }
                    }
                }
            }
        }
    }

    private void readItem(List<List<Integer>> tested, List<Instruction> body) {
        List<Integer> items = body.stream()
                .flatMap(step -> step instanceof Instruction.If inner ? inner.tests().stream() : Stream.empty())
                .filter(test -> test.condition() == Condition.HAS)
                .map(test -> test.arguments().get(0))
                .distinct()
                .toList();
        if (items.size() == 1) {
            tested.stream()
                    .filter(command -> command.size() == 2)
                    .forEach(command -> groupsByItem
                            .computeIfAbsent(items.get(0), item -> new TreeSet<>())
                            .add(command.get(1)));
        }
    }
}
