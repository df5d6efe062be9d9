package org.verbsmith.app.things.reactions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.logic.Clause;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.edit.ReactionNames;

/** What a form's conditions and effects can name, and how the author sees each. */
public final class NamesViewModel {
    private static final Pattern STATE = Pattern.compile("^(\\w+)\\.(open|locked|on)$");

    /** Where a new effect's place is, until the author drags it. */
    static final String FIRST_PLACE = "77,141";

    private final Session session;
    private final IntSupplier stage;
    private ReactionNames names = ReactionNames.NONE;

    /**
     * Pass a room for that room's file, and none for any other file. The model follows the project only while {@code
     * inView} is true.
     */
    public NamesViewModel(Session session, OptionalInt room, ObservableValue<Boolean> inView) {
        this(session, room, () -> room.orElseGet(session.room()::get), inView);
    }

    /** {@code stage} gives the room in which the effects are likely to start. */
    public NamesViewModel(Session session, OptionalInt room, IntSupplier stage, ObservableValue<Boolean> inView) {
        this.session = session;
        this.stage = stage;
        LatestOnly<ReactionNames> reader = session.latestOnly(read -> names = read);
        session.project().when(inView).subscribe(project -> reader.submit(() -> ReactionNames.of(project, room)));
    }

    public ReactionNames names() {
        return names;
    }

    Session session() {
        return session;
    }

    Build build() {
        return session.build().getValue();
    }

    public static List<Optional<Integer>> withNoneFirst(List<Integer> numbers) {
        return Stream.concat(
                        Stream.of(Optional.<Integer>empty()), numbers.stream().map(Optional::of))
                .toList();
    }

    /** A resource's number, with the name that its file gives it. A logic is taken for a room. */
    public String title(ResourceKind kind, int number) {
        return title(build(), kind, number);
    }

    static String title(Build build, ResourceKind kind, int number) {
        if (kind == ResourceKind.LOGIC) {
            return RoomTitles.title(build, number);
        }
        ResourceId id = new ResourceId(kind, number);
        String name = build.compiled()
                .files()
                .getOrDefault(id, "")
                .replaceAll("^.*/\\d+[-_ ]?|\\..*$", "")
                .replace('-', ' ');
        return name.isEmpty() ? id.toString() : number + " · " + name;
    }

    /** The room that the game is in once these effects have run. */
    int roomAfter(List<Effect> effects) {
        return effects.stream()
                .filter(effect -> effect.kind() == Effect.Kind.ROOM || effect.kind() == Effect.Kind.ROOM_AT)
                .flatMap(effect -> effect.resource().stream())
                .mapToInt(ResourceId::number)
                .reduce((earlier, later) -> later)
                .orElseGet(stage);
    }

    /** The numbers of the loops that an animation can use. */
    List<String> loopsOf(Effect effect) {
        int count = effect.resource()
                .map(view -> build().compiled().game().views().get(view.number()))
                .map(view -> view.loops().size())
                .orElse(0);
        return IntStream.range(0, count).mapToObj(String::valueOf).toList();
    }

    /** Such as "has Brass Key" or "door is open". */
    public static String title(Clause test) {
        return test.item()
                .map(item -> "has " + item)
                .orElseGet(() -> test.isComparison()
                        ? test.subject()
                        : STATE.matcher(test.subject())
                                .replaceFirst(match -> match.group(1).replace('_', ' ') + " is $2"));
    }

    /** The tests that can be chosen, under their headings. */
    Map<String, List<Clause>> tests() {
        Map<String, List<Clause>> tests = new LinkedHashMap<>();
        tests.put("Has an item", names.inventory().stream().map(Clause::has).toList());
        tests.put(
                "A thing is open or on",
                names.switches().stream().map(Clause::test).toList());
        tests.put("A flag is set", names.flags().stream().map(Clause::test).toList());
        tests.put(
                "A thing's number",
                names.counters().stream()
                        .map(name -> Clause.comparison(name, ">", "0"))
                        .toList());
        tests.put(
                "A variable",
                Stream.concat(names.variables().stream(), Stream.of("score", "room_no", "prev_room_no"))
                        .map(name -> Clause.comparison(name, ">", "0"))
                        .toList());
        return tests;
    }

    /** The effects of a kind that can be added: one for each target, or else one for each value. */
    List<Effect> effects(Effect.Kind kind) {
        String detail = switch (kind) {
            case WALK, ROOM_AT -> FIRST_PLACE;
            case ANIMATE -> "0";
            default -> "";
        };
        if (!kind.hasTarget()) {
            return (kind == Effect.Kind.SCORE || kind == Effect.Kind.WAIT ? List.of("1") : names.values(kind))
                    .stream().map(value -> new Effect(kind, "", value, detail)).toList();
        }
        return names.targets(kind).stream()
                .map(target -> new Effect(kind, target, firstValue(kind, target), detail))
                .toList();
    }

    private String firstValue(Effect.Kind kind, String target) {
        if (!kind.hasValue() || kind == Effect.Kind.SAY) {
            return "";
        }
        return names.values(kind).stream()
                .filter(value -> !value.equals(target))
                .findFirst()
                .orElse(kind == Effect.Kind.TRADE ? target : "1");
    }

    String valueTitle(Effect.Kind kind, String value) {
        return new Effect(kind, "", value)
                .resource()
                .filter(id -> kind != Effect.Kind.CALL)
                .map(id -> title(id.kind(), id.number()))
                .orElse(value);
    }
}
