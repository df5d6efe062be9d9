package org.verbsmith.core.things;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.project.text.TomlString;

/** What the game says and does, with no code. Each part may be empty. */
public record Reaction(When when, String say, List<Effect> effects) {
    public static final String WHEN = "when";
    public static final String DO = "do";
    public static final Reaction NONE = new Reaction(When.ALWAYS, "", List.of());

    public Reaction {
        effects = List.copyOf(effects);
    }

    public Reaction withWhen(When newWhen) {
        return new Reaction(newWhen, say, effects);
    }

    public Reaction withSay(String newSay) {
        return new Reaction(when, newSay, effects);
    }

    public Reaction withEffects(List<Effect> newEffects) {
        return new Reaction(when, say, newEffects);
    }

    /** Whether the effects run strictly in order, over time, while the player watches. */
    public boolean isScene() {
        return effects.stream().anyMatch(effect -> effect.kind().makesScene());
    }

    /** The things that the reaction's trades give up. It applies only while the player carries them all. */
    public List<String> price() {
        List<String> price = new ArrayList<>();
        List<String> gained = new ArrayList<>();
        for (Effect effect : effects) {
            if (effect.kind() == Effect.Kind.TRADE && !gained.contains(effect.target())) {
                price.add(effect.target());
            }
            if (effect.kind() == Effect.Kind.TRADE || effect.kind() == Effect.Kind.GIVE) {
                gained.add(effect.kind() == Effect.Kind.TRADE ? effect.value() : effect.target());
            }
        }
        return price;
    }

    /** Reads a reaction from the keys {@code when}, {@code say} and {@code do} of a table. */
    public static Reaction read(TomlFile.Section table) {
        List<Effect> effects = new ArrayList<>();
        for (String text : table.optionalStrings(DO)) {
            Effect.parse(text)
                    .ifPresentOrElse(
                            effects::add,
                            () -> table.error(
                                    DO,
                                    TomlFile.quote(text) + " is no effect. Expected one such as \"set f40\","
                                            + " \"v50 += 1\", \"score 5\", \"give key\", \"room 3\" or \"walk ego to 40,120\"."));
        }
        return new Reaction(new When(table.optionalString(WHEN)), table.optionalGameText("say"), effects);
    }

    /** A table's condition, and those of its effects that use a logic's names. */
    public static Stream<TomlString> codeIn(TablePlaces table) {
        return Stream.concat(
                table.strings(WHEN).stream(),
                table.strings(DO).stream()
                        .flatMap(written -> Effect.parse(written.value())
                                .filter(Effect::usesLogicNames)
                                .map(effect -> effect.kind().startsWithKeyword() ? written.withoutFirstWord() : written)
                                .stream()));
    }

    public void putInto(Map<String, Optional<?>> values) {
        values.put(WHEN, TomlEntries.unlessEmpty(when.text()));
        values.put("say", TomlEntries.unlessEmpty(say));
        values.put(
                DO,
                TomlEntries.unlessEmpty(effects.stream().map(Effect::toString).toList()));
    }
}
