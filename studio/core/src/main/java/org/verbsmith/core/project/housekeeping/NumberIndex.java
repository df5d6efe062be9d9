package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.logic.NumberFlow;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.logic.edit.Analysis;
import org.verbsmith.core.logic.facts.CallGraph;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.project.StorySources;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlString;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Reaction;

/** Every number in a project that stands for a room, a resource or an item, and the places that work one out. */
final class NumberIndex {
    private static final Pattern WORD = Pattern.compile("\\S+");

    /** The words by which a define's name shows what it is for. */
    private static final Map<Kind, Pattern> NAME_HINTS = Map.of(
            Kind.LOGIC, hint("room|rm|logic|lgc"),
            Kind.PICTURE, hint("picture|pic"),
            Kind.VIEW, hint("view|vw"),
            Kind.SOUND, hint("sound|snd|music"));

    private final Project project;
    private final CompiledProject compiled;
    private final NumberFlow flow;
    private final List<NumberFlow.Written> written = new ArrayList<>();

    NumberIndex(Project project) {
        this.project = project;
        compiled = project.compile();
        flow = new NumberFlow(compiled.game(), path -> project.text(project.actualPath(path)));
        compiled.files().forEach((id, path) -> {
            if (id.kind() == ResourceKind.LOGIC && !ResourcePaths.isBytes(path)) {
                flow.readLogic(id.number(), path);
            }
        });
        StorySources story = compiled.story().sources();
        story.settings().strings(Settings.GOAL).forEach(goal -> flow.readCondition(0, scope(0), goal));
        readReactions(0, story.game().root());
        story.rooms().forEach((room, source) -> readReactions(room, source.root()));
        story.conversations().values().forEach(source -> readReactions(0, source.root()));
        flow.link();
        written.addAll(flow.written());
        written.addAll(DataNumbers.in(project));
    }

    /** The places where this number is written or named, whatever it stands for there. */
    List<NumberFlow.Written> written(int number) {
        return written.stream().filter(each -> each.value() == number).toList();
    }

    /** The places that are sure to name one of these kinds by this number. */
    Stream<Reference> usages(Set<Kind> kinds, int number) {
        return written(number).stream()
                .filter(each -> !Collections.disjoint(each.sense().get().sure(), kinds))
                .map(each -> reference(each.place(), ""));
    }

    /** The defines of a number that no code uses as one, but whose names say that they are for one of these kinds. */
    Stream<Place> idleDefines(Set<Kind> kinds, int number) {
        Set<Place> used =
                written(number).stream().flatMap(each -> each.define().stream()).collect(Collectors.toSet());
        return flow.defined().stream()
                .filter(define -> define.value() == number && !used.contains(define.place()))
                .filter(define -> define.isItem()
                        ? kinds.contains(Kind.ITEM)
                        : kinds.stream()
                                .map(NAME_HINTS::get)
                                .anyMatch(hint -> hint != null
                                        && hint.matcher(define.name()).find()))
                .map(NumberFlow.Defined::place);
    }

    /** The kinds of resource that a room's code loads by the room's own number, as {@code load.pic(room_no)} does. */
    Set<Kind> loadedByNumberOf(int room) {
        return loadsByNumberOf(room)
                .flatMap(given -> given.sense().get().sure().stream())
                .filter(kind -> kind == Kind.PICTURE || kind == Kind.VIEW)
                .collect(Collectors.toSet());
    }

    /** The places where a resource is loaded by the number of the room that has the same one. */
    Stream<Reference> usagesByRoomNumber(Symbol resource) {
        return loadsByNumberOf(resource.number())
                .filter(given -> resource.kind() != Kind.LOGIC
                        && given.sense().get().sure().contains(resource.kind()))
                .map(given -> reference(given.place(), ""));
    }

    /** The places that may name one of these kinds by this number, but that can't be rewritten. */
    Stream<Reference> doubts(Set<Kind> kinds, int number) {
        Stream<Reference> unclear = written(number).stream()
                .filter(each ->
                        each.sense().get().mayBe(kinds) && !each.sense().get().isOnly(kinds))
                .map(each -> reference(
                        each.place(),
                        Collections.disjoint(each.sense().get().sure(), kinds)
                                ? "Other logic uses this variable for "
                                        + nouns(each.sense().get().possible(), kinds) + ", so this may be one."
                                : "This number stands for "
                                        + nouns(each.sense().get().sure(), kinds) + " and for something else too."));
        Stream<Reference> computed = flow.computed().stream()
                .filter(each -> each.lowest() <= number && number <= each.highest())
                .filter(each -> !Collections.disjoint(each.sense().get().sure(), kinds))
                .map(each -> reference(
                        each.place(),
                        "The number of " + nouns(each.sense().get().sure(), kinds)
                                + " is worked out here, as the game runs."));
        Stream<Reference> unread = compiled.kept().keySet().stream()
                .filter(id -> id.kind() == ResourceKind.LOGIC)
                .map(id -> new Reference(
                        new Place(compiled.logicFile(id.number()).orElseThrow(), 0, 0, 0, 0),
                        "",
                        "This logic is kept as bytes, which are not searched."));
        Stream<Reference> unset = flow.unset().stream()
                .filter(each -> number == 0 && each.kind() != Kind.LOGIC && kinds.contains(each.kind()))
                .map(each -> reference(each.place(), "This variable may still have the 0 that it starts with."));
        return Stream.of(unclear, computed, unset, unread).flatMap(references -> references);
    }

    /** The places that would act differently if the interpreter gave them one number in place of another. */
    Stream<Reference> dependents(Set<Kind> kinds, int from, int to) {
        Stream<Reference> ranges = flow.bounds().stream()
                .filter(bound ->
                        bound.holds().test(from) != bound.holds().test(to) || (bound.limit() == from && from > 0))
                .filter(bound -> !Collections.disjoint(bound.sense().get().sure(), kinds))
                .map(bound -> reference(
                        bound.place(),
                        "This tests a range of numbers, which may now hold other ones than were meant."));
        Stream<Reference> derived = flow.given().stream()
                .filter(given ->
                        kinds.contains(given.kind()) && (!given.isCurrentRoom() || runsIn(given.logic(), from)))
                .filter(given -> !kinds.containsAll(given.sense().get().sure()))
                .filter(given ->
                        !given.isCurrentRoom() || given.sense().get().sure().contains(Kind.NUMBER))
                .map(given -> reference(
                        given.place(),
                        "The number of " + nouns(Set.of(given.kind()), kinds)
                                + " is used here in a sum, or as another kind of number."));
        return Stream.concat(ranges, derived);
    }

    Reference reference(Place place, String caution) {
        return Reference.at(project, actual(place), caution);
    }

    /** The place with its file's own letter case, since source from DOS and Windows names its includes in any. */
    Place actual(Place place) {
        return new Place(project.actualPath(place.file()), place.line(), place.column(), place.start(), place.length());
    }

    private Stream<NumberFlow.Given> loadsByNumberOf(int room) {
        return flow.given().stream().filter(given -> given.isCurrentRoom() && runsIn(given.logic(), room));
    }

    private boolean runsIn(int logic, int room) {
        CallGraph calls = compiled.facts().calls();
        return calls.rooms().contains(room) && calls.running(room).contains(logic);
    }

    private void readReactions(int logic, TablePlaces file) {
        file.withInner().forEach(table -> {
            table.strings(Reaction.WHEN).forEach(condition -> flow.readCondition(logic, scope(logic), condition));
            table.strings(Reaction.DO)
                    .forEach(text -> Effect.parse(text.value()).ifPresent(effect -> readEffect(logic, effect, text)));
        });
    }

    private void readEffect(int logic, Effect effect, TomlString text) {
        if (Set.of(Effect.Kind.ASSIGN, Effect.Kind.ADD, Effect.Kind.SUBTRACT).contains(effect.kind())) {
            flow.readAssignment(logic, scope(logic), text);
            return;
        }
        // The effect may name its resource by a define, so another number shows its kind, and which word it is.
        Effect probe = effect.withResource(effect.value().equals("0") ? 1 : 0);
        probe.resource().ifPresent(resource -> {
            int index = Arrays.mismatch(
                    effect.toString().split(" ", -1), probe.toString().split(" ", -1));
            MatchResult word = WORD.matcher(text.value()).results().toList().get(index);
            Place place = text.placeOf(word.start(), word.group().length());
            flow.readOperand(
                    logic,
                    scope(logic),
                    word.group(),
                    place,
                    Kind.valueOf(resource.kind().name()));
        });
    }

    /** The source whose names a logic's conditions and effects may use. */
    private String scope(int logic) {
        return compiled.logicFile(logic).filter(Analysis::isLogic).orElse(ResourcePaths.LOGIC_FOLDER + "globals.txt");
    }

    private static String nouns(Set<Kind> found, Set<Kind> wanted) {
        return found.stream()
                .filter(wanted::contains)
                .sorted()
                .map(kind -> switch (kind) {
                    case LOGIC -> "a room or logic";
                    case ITEM -> "an item";
                    default -> "a " + kind.noun();
                })
                .collect(Collectors.joining(" or "));
    }

    private static Pattern hint(String words) {
        return Pattern.compile("(?<![A-Za-z])(?i:" + words + ")(?![a-z])");
    }
}
