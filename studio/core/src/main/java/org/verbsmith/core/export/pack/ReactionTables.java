package org.verbsmith.core.export.pack;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.Line;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.engine.opcode.Bytecode;
import org.verbsmith.engine.opcode.Condition;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.ConversationFields;
import org.verbsmith.engine.pack.StoryRecords.EffectFields;
import org.verbsmith.engine.pack.StoryRecords.LineFields;
import org.verbsmith.engine.pack.StoryRecords.ReactionFields;

/** Writes reactions, and the conversations that are made of them. */
final class ReactionTables {
    private final PackBuffer buffer;
    private final CompiledProject compiled;
    private final SumTables sums;
    private final EffectTables effects;

    ReactionTables(PackBuffer buffer, CompiledProject compiled, SumTables sums, EffectTables effects) {
        this.buffer = buffer;
        this.compiled = compiled;
        this.sums = sums;
        this.effects = effects;
    }

    /**
     * Writes a reaction whose names are those of a logic.
     *
     * @param key identifies the reaction in saves, and doesn't change with edits
     */
    int reaction(Reaction reaction, int logic, String key) {
        return reaction(reaction, logic, key, Pack.ABSENT, List.of());
    }

    private int reaction(Reaction reaction, int logic, String key, int speaker, List<Integer> lastEffects) {
        List<Integer> steps = new ArrayList<>();
        for (Effect effect : reaction.effects()) {
            compiled.story()
                    .linked()
                    .operations(logic, effect)
                    .forEach(operation -> steps.add(effects.write(operation, key + " " + effect)));
        }
        steps.addAll(lastEffects);
        List<Integer> price = reaction.price().stream()
                .flatMap(thing -> compiled.things().itemOf(thing).stream().boxed())
                .toList();
        return buffer.record(ReactionFields.COUNT)
                .set(ReactionFields.CONDITION, tests(price, reaction.when(), logic))
                .set(ReactionFields.TEXT, effects.text(reaction.say()))
                .set(ReactionFields.SPEAKER, speaker)
                .set(
                        ReactionFields.EFFECTS,
                        buffer.list(reaction.isScene() ? List.of(effects.scene(steps, key)) : steps, Integer::intValue))
                .write();
    }

    /** Writes a condition, and returns its address; absent if it has no tests. */
    int condition(When when, int logic) {
        return tests(List.of(), when, logic);
    }

    int conversations() {
        return buffer.list(
                List.copyOf(compiled.conversations().entrySet()), each -> write(each.getKey(), each.getValue()));
    }

    /** Writes a conversation. Lines lead to one another, so all are written before their links are filled in. */
    private int write(String name, Conversation conversation) {
        Map<String, Integer> lines = new HashMap<>();
        Map<String, Integer> resumptions = new HashMap<>();
        for (Line line : conversation.lines()) {
            String key = "line " + name + "/" + line.name();
            // A scene outlasts the cycle, so it is the scene that leads on to the next lines.
            List<Integer> last = line.reaction().isScene() ? List.of(effects.resumption(name)) : List.of();
            last.forEach(effect -> resumptions.put(line.name(), effect));
            int speaker = effects.speaker(line.speaker(), line.portrait());
            lines.put(
                    line.name(),
                    buffer.record(LineFields.COUNT)
                            .set(LineFields.LABEL, conversation.asks(line) ? effects.text(line.label()) : Pack.ABSENT)
                            .set(LineFields.REACTION, reaction(line.reaction(), 0, key, speaker, last))
                            .set(LineFields.SPENT, line.once() ? sums.hidden(key, 0) : Pack.ABSENT)
                            .set(LineFields.NEXT, Pack.ABSENT)
                            .write());
        }
        for (Line line : conversation.lines()) {
            int next = list(conversation.after(line), lines);
            Integer resumption = resumptions.get(line.name());
            if (resumption == null) {
                buffer.setField(Objects.requireNonNull(lines.get(line.name())), LineFields.NEXT, next);
            } else {
                buffer.setField(resumption, EffectFields.DETAIL, next);
            }
        }
        return buffer.record(ConversationFields.COUNT)
                .set(ConversationFields.TITLE, buffer.text(conversation.title()))
                .set(ConversationFields.START, list(conversation.start(), lines))
                .write();
    }

    private int list(List<String> names, Map<String, Integer> lines) {
        return buffer.list(
                names.stream().map(lines::get).filter(Objects::nonNull).toList(), Integer::intValue);
    }

    /** Writes the tests that some items are carried and a condition holds. */
    private int tests(List<Integer> items, When when, int logic) {
        ByteArrayOutputStream tests = new ByteArrayOutputStream();
        items.forEach(item -> tests.writeBytes(new byte[] {(byte) Condition.HAS.opcode(), item.byteValue()}));
        compiled.story().linked().tests(logic, when).ifPresent(fragment -> {
            byte[] code = fragment.code().toArray();
            sums.raise(code, fragment.sums());
            tests.writeBytes(code);
        });
        if (tests.size() == 0) {
            return Pack.ABSENT;
        }
        tests.write(Bytecode.IF);
        return buffer.bytes(tests.toByteArray());
    }
}
