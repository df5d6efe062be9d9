package org.verbsmith.core.export.pack;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Doorway;
import org.verbsmith.core.things.Figure;
import org.verbsmith.core.things.Operation;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Staging;
import org.verbsmith.core.things.StockTexts;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.Verb;
import org.verbsmith.core.things.Verbs;
import org.verbsmith.core.things.Zone;
import org.verbsmith.engine.opcode.Bytecode;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StockText;
import org.verbsmith.engine.pack.StoryRecords.DoorFields;
import org.verbsmith.engine.pack.StoryRecords.EntryFields;
import org.verbsmith.engine.pack.StoryRecords.NameFields;
import org.verbsmith.engine.pack.StoryRecords.PositionFields;
import org.verbsmith.engine.pack.StoryRecords.ReplyFields;
import org.verbsmith.engine.pack.StoryRecords.StoryFields;
import org.verbsmith.engine.pack.StoryRecords.StoryRoomFields;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.pack.StoryRecords.VerbFields;
import org.verbsmith.engine.pack.StoryRecords.ZoneFields;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.sound.SoundPlayer;
import org.verbsmith.engine.story.StoryData;

/** Writes what {@link StoryData} reads: things that behave, each room's entries and zones, verbs and texts. */
@SuppressWarnings("EnumOrdinal") // The orders of verb kinds, thing kinds and ways of holding are part of the format.
final class StoryTables {
    private static final int ROOMS = 256;
    private static final int NONE = -1;

    /** The most qualifiers in a name that is tried, apart from the name that has them all. */
    private static final int MOST_QUALIFIERS = 3;

    private final PackBuffer buffer;
    private final CompiledProject compiled;
    private final Things things;
    private final ThingIndex index;
    private final SumTables sums;
    private final Verbs verbs;
    private final ReactionTables reactions;

    private final EffectTables effects;

    private final Set<String> walkers = new HashSet<>();
    private final Set<String> turners = new HashSet<>();
    private final Set<String> revealed = new HashSet<>();
    private final Map<String, Integer> keys = new HashMap<>();
    private final Map<String, Thing> firstEntries = new HashMap<>();

    StoryTables(
            PackBuffer buffer,
            CompiledProject compiled,
            ThingIndex index,
            SumTables sums,
            ReactionTables reactions,
            EffectTables effects) {
        this.effects = effects;

        this.buffer = buffer;
        this.compiled = compiled;
        this.things = compiled.things();
        this.index = index;
        this.sums = sums;
        this.reactions = reactions;
        verbs = compiled.verbs();
    }

    int write() {
        Set<Integer> taken = new HashSet<>(Set.of(0));
        for (String name : things.names()) {
            // A save says where an item is by its holder's key, which must not change with edits to other things.
            int key = PackBuffer.checksum(name.getBytes(StandardCharsets.UTF_8)) & 0xFFFF;
            while (!taken.add(key)) {
                key = (key + 1) & 0xFFFF;
            }
            keys.put(name, key);
        }
        things.entries()
                .forEach(entry -> firstEntries.merge(
                        entry.name(), entry, (first, later) -> first.label().isEmpty() ? later : first));
        compiled.story().linked().operations().forEach(this::noteActor);
        int elsewhere = room(ThingsFile.EMPTY, 0);
        return buffer.record(StoryFields.COUNT)
                .set(StoryFields.THINGS, buffer.list(List.copyOf(things.names()), this::thing))
                .set(
                        StoryFields.ROOMS,
                        buffer.list(IntStream.range(0, ROOMS)
                                .map(room ->
                                        things.rooms().containsKey(room) ? room(things.room(room), room) : elsewhere)
                                .toArray()))
                .set(
                        StoryFields.VERBS,
                        buffer.list(
                                List.copyOf(verbs.byGroup().entrySet()), verb -> verb(verb.getKey(), verb.getValue())))
                .set(
                        StoryFields.POSITIONS,
                        buffer.list(
                                List.copyOf(verbs.positions().entrySet()),
                                position -> buffer.record(PositionFields.COUNT)
                                        .set(PositionFields.GROUP, position.getKey())
                                        .set(PositionFields.MEANING, position.getValue())
                                        .write()))
                .set(StoryFields.CONVERSATIONS, reactions.conversations())
                // By now, every reaction has been written.
                .set(StoryFields.SCENES, effects.scenes())
                .set(StoryFields.SCENE_TIME, sums.hidden("scene time", 0))
                .set(StoryFields.SCENE_POSE, sums.hidden("scene pose", 0))
                .set(
                        StoryFields.STOCK_TEXTS,
                        buffer.list(
                                List.of(StockText.values()),
                                stockText -> buffer.text(
                                        things.game().texts().getOrDefault(stockText, StockTexts.english(stockText)))))
                .set(
                        StoryFields.THING_GROUPS,
                        buffer.list(things.names().stream()
                                .flatMap(name -> Stream.concat(
                                        index.groups(name).stream(),
                                        groups(things.behaviourOf(name).qualifiers()).stream()))
                                .distinct()
                                .mapToInt(Integer::intValue)
                                .toArray()))
                .write();
    }

    /** Only the things that a scene moves or hides get numbers for that, since each costs time in every cycle. */
    private void noteActor(Operation operation) {
        if (operation instanceof Operation.Walk walk) {
            walkers.add(walk.actor());
            turners.add(walk.actor());
        } else if (operation instanceof Operation.Face face) {
            turners.add(face.actor());
        } else if (operation instanceof Operation.Reveal reveal) {
            revealed.add(reveal.actor());
        }
    }

    private int thing(String name) {
        Thing entry = Objects.requireNonNull(firstEntries.get(name));
        Behaviour behaviour = compiled.story().linked().behaviourOf(name);
        boolean moves =
                behaviour.kind() == Behaviour.Kind.ITEM || !behaviour.holder().isEmpty();
        String owner = behaviour.link(Behaviour.Link.OWNED_BY);
        Staging staging = behaviour.staging();
        return buffer.record(ThingFields.COUNT)
                .set(ThingFields.KEY, keys.getOrDefault(name, 0))
                .set(ThingFields.NAMES, names(name, things.labelOf(entry), behaviour.qualifiers()))
                .set(ThingFields.LABEL, buffer.text(things.labelOf(entry)))
                .set(ThingFields.ALIASES, buffer.list(index.groups(name), Integer::intValue))
                .set(ThingFields.QUALIFIERS, buffer.list(groups(behaviour.qualifiers()), Integer::intValue))
                .set(ThingFields.KIND, behaviour.kind().ordinal())
                .set(ThingFields.ITEM, things.itemOf(name).orElse(StoryData.NO_ITEM))
                .set(ThingFields.DESCRIPTION, effects.text(behaviour.description()))
                .set(ThingFields.HOLDS, behaviour.holds().ordinal())
                .set(ThingFields.OPEN, sums.named(Things.numberName(name, Things.OPEN)))
                .set(ThingFields.LOCKED, sums.named(Things.numberName(name, Things.LOCKED)))
                .set(ThingFields.ON, sums.named(Things.numberName(name, Things.ON)))
                .set(
                        ThingFields.HOLDER,
                        moves ? sums.hidden("holder " + name, keys.getOrDefault(behaviour.holder(), 0)) : Pack.ABSENT)
                .set(ThingFields.RELEASED, owner.isEmpty() ? Pack.ABSENT : sums.hidden("released " + name, 0))
                .set(ThingFields.UNLOCKER, index.id(behaviour.link(Behaviour.Link.KEY)))
                .set(ThingFields.TRADE_FOR, index.id(behaviour.link(Behaviour.Link.TRADE_FOR)))
                .set(ThingFields.OWNER, index.id(owner))
                .set(ThingFields.WORKS, index.id(behaviour.link(Behaviour.Link.WORKS)))
                .set(ThingFields.OBJECTION, effects.text(behaviour.objection()))
                .set(ThingFields.CONVERSATION, effects.placeOf(behaviour.conversation()))
                .set(
                        ThingFields.HIDDEN,
                        staging.hidden() || revealed.contains(name)
                                ? sums.hidden("hidden " + name, staging.hidden() ? 1 : 0)
                                : Pack.ABSENT)
                .set(ThingFields.REPLIES, buffer.list(behaviour.replies(), reply -> reply(name, reply)))
                .write();
    }

    private int reply(String name, Behaviour.Reply reply) {
        String key = "reply " + name + "/" + reply.verb() + "/" + reply.with() + "/"
                + reply.reaction().when().text();
        return buffer.record(ReplyFields.COUNT)
                .set(ReplyFields.VERB_GROUP, index.groupOfWord(reply.verb()))
                .set(ReplyFields.WITH, index.id(reply.with()))
                .set(
                        ReplyFields.REACTION,
                        reactions.reaction(
                                reply.reaction(), compiled.story().linked().logicOf(name), key))
                .write();
    }

    /**
     * Writes a thing's names, the shortest first and the label last. With no qualifiers, the label is the only name.
     */
    private int names(String name, String label, List<String> qualifiers) {
        String alias = index.word(name);
        List<List<String>> choices = new ArrayList<>(qualifiers.isEmpty() ? List.of() : List.of(List.of()));
        for (String qualifier : qualifiers) {
            choices.addAll(choices.stream()
                    .filter(choice -> choice.size() < MOST_QUALIFIERS)
                    .map(choice ->
                            Stream.concat(choice.stream(), Stream.of(qualifier)).toList())
                    .toList());
        }
        choices.sort(Comparator.comparingInt((List<String> choice) -> choice.size())
                .thenComparingInt(choice -> choice.toString().length()));
        IntStream qualified = choices.stream().mapToInt(choice -> {
            String text = (String.join(" ", choice) + " " + alias).strip();
            return name(alias, text, text, choice);
        });
        return buffer.list(IntStream.concat(qualified, IntStream.of(name(alias, alias, label, List.of())))
                .toArray());
    }

    private int name(String alias, String text, String label, List<String> qualifiers) {
        return buffer.record(NameFields.COUNT)
                .set(NameFields.GROUP, index.groupOfWord(alias))
                .set(NameFields.TEXT, buffer.text(text))
                .set(NameFields.LABEL, buffer.text(label))
                .set(NameFields.QUALIFIERS, buffer.list(groups(qualifiers), Integer::intValue))
                .write();
    }

    private int room(ThingsFile file, int room) {
        List<Thing> present = (file.things().isEmpty() ? things.game().things() : things.present(room))
                .stream()
                        .filter(entry -> !(entry.shape() instanceof Shape.Item))
                        .toList();
        return buffer.record(StoryRoomFields.COUNT)
                .set(
                        StoryRoomFields.ENTRIES,
                        buffer.list(present, entry -> entry(entry, file.things().contains(entry) ? room : 0)))
                .set(StoryRoomFields.ZONES, buffer.list(file.zones(), zone -> zone(zone, room)))
                .set(
                        StoryRoomFields.DOORS,
                        buffer.list(
                                present.stream()
                                        .filter(entry -> entry.doorway().isPresent())
                                        .toList(),
                                entry -> door(entry, file.things().contains(entry) ? room : 0)))
                .set(StoryRoomFields.DESCRIPTION, effects.text(file.description()))
                .set(
                        StoryRoomFields.MUSIC,
                        file.music()
                                .filter(sound -> compiled.game().sounds().containsKey(sound))
                                .orElse(SoundPlayer.NO_MUSIC))
                .write();
    }

    private int door(Thing entry, int logic) {
        Doorway doorway = entry.doorway().orElseThrow();
        return buffer.record(DoorFields.COUNT)
                .set(DoorFields.CONDITION, reactions.condition(entry.when(), logic))
                .set(DoorFields.WAY_OUT, effects.write(new Operation.GoTo(doorway.room(), doorway.arrival()), ""))
                .set(DoorFields.THING, index.id(entry.name()))
                .set(DoorFields.OBJECT, entry.shape() instanceof Shape.OnObject on ? on.object() : NONE)
                .setMask(
                        DoorFields.MASK,
                        entry.shape() instanceof Shape.Area area ? Optional.of(area) : Optional.empty())
                .write();
    }

    private int entry(Thing entry, int logic) {
        Optional<Figure> figure =
                entry.figure().filter(it -> compiled.game().views().containsKey(it.view()));

        Point at = figure.map(Figure::at).orElse(new Point(0, 0));
        int y = Math.min(at.y(), Planes.HEIGHT - 1);
        String key =
                logic + "/" + entry.name() + "/" + (entry.shape() instanceof Shape.OnObject on ? on.object() : NONE);
        return buffer.record(EntryFields.COUNT)
                .set(EntryFields.THING, index.id(entry.name()))
                .set(EntryFields.CONDITION, reactions.condition(entry.when(), logic))
                .set(EntryFields.OBJECT, entry.shape() instanceof Shape.OnObject on ? on.object() : NONE)
                .set(EntryFields.VIEW, figure.map(Figure::view).orElse(NONE))
                .set(EntryFields.X, at.x())
                .set(EntryFields.Y, y)
                .set(
                        EntryFields.PLACE,
                        figure.isPresent() && walkers.contains(entry.name())
                                ? sums.hidden("place " + key, at.x() << Byte.SIZE | y)
                                : Pack.ABSENT)
                .set(
                        EntryFields.LOOP,
                        figure.isPresent() && turners.contains(entry.name())
                                ? sums.hidden("loop " + key, 0)
                                : Pack.ABSENT)
                .write();
    }

    private int zone(Zone zone, int room) {

        long namesakes = things.room(room).zones().stream()
                .takeWhile(other -> !other.equals(zone))
                .filter(other -> other.name().equals(zone.name()))
                .count();
        String key = "zone " + room + "/" + zone.name() + "/" + namesakes;
        Shape.Area area = zone.area();
        return buffer.record(ZoneFields.COUNT)
                .setMask(ZoneFields.MASK, Optional.of(area))
                .set(ZoneFields.ON_LEAVING, zone.onLeaving() ? 1 : 0)
                .set(ZoneFields.INSIDE, sums.hidden("in " + key, 0))
                .set(ZoneFields.SPENT, zone.once() ? sums.hidden(key, 0) : Pack.ABSENT)
                .set(ZoneFields.REACTION, reactions.reaction(zone.reaction(), room, key))
                .write();
    }

    private int verb(int group, Verb verb) {
        return buffer.record(VerbFields.COUNT)
                .set(VerbFields.GROUP, group)
                .set(VerbFields.KIND, verb.does().ordinal())
                .set(
                        VerbFields.LOOKS_IN,
                        buffer.list(
                                verb.looksIn(),
                                place -> place == Verb.Place.INVENTORY ? StoryData.INVENTORY : StoryData.ROOM))
                .write();
    }

    private List<Integer> groups(List<String> words) {
        return words.stream()
                .map(index::groupOfWord)
                .filter(group -> group != Bytecode.IGNORED_WORD)
                .toList();
    }
}
