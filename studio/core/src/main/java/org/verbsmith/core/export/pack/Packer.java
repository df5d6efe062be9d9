package org.verbsmith.core.export.pack;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.Binding;
import org.verbsmith.core.controls.ChoiceScreen;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.Meaning;
import org.verbsmith.core.controls.menus.PointerMenus;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.things.DoorApproach;
import org.verbsmith.core.things.commands.CatchAlls;
import org.verbsmith.core.things.commands.GameTests;
import org.verbsmith.engine.handheld.ButtonUse;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.ArgumentType;
import org.verbsmith.engine.pack.ControlRecords.BindingFields;
import org.verbsmith.engine.pack.ControlRecords.BoxFields;
import org.verbsmith.engine.pack.ControlRecords.ChoiceScreenFields;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.ResourceRecords.ItemFields;
import org.verbsmith.engine.pack.ResourceRecords.LogicFields;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.story.StoryData;

/** Writes packs, and keeps what it has worked out for the next. The same game always gives the same bytes. */
public final class Packer {
    private static final int NONE = -1;

    private Optional<ArtTables> lastArt = Optional.empty();

    private Optional<WordSection> lastWords = Optional.empty();
    private final MessageTables messages = new MessageTables();
    private int lastLength;

    public synchronized PackImage pack(CompiledProject compiled, WordLists lists) {
        ControlScheme controls = compiled.controls().scheme();
        Game game = compiled.game();
        ArtTables art = ArtTables.of(game, lastArt);

        lastArt = Optional.of(art);

        PackBuffer buffer = new PackBuffer(Header.SIZE + art.bytes().length(), lastLength);
        art.enterIn(buffer);
        WordSection wordSection = WordSection.of(buffer.end(), game.dictionary(), lists, controls.guided(), lastWords);
        lastWords = Optional.of(wordSection);
        WordTables words = wordSection.appendTo(buffer, lists);
        buffer.count(PackPart.WORDS);
        writeFacts(buffer, compiled, controls);
        buffer.count(PackPart.OTHER);
        ThingIndex things = new ThingIndex(compiled);

        SumTables sums = new SumTables(buffer, compiled.things());
        CelImages images = new CelImages(buffer, game);
        EffectTables effects = new EffectTables(buffer, compiled, things, sums, images);
        ReactionTables reactions = new ReactionTables(buffer, compiled, sums, effects);
        DoorApproach doors = new DoorApproach(game, compiled.verbs());
        writeLogics(buffer, compiled, new ClickTerms(things), sums);

        buffer.count(PackPart.LOGIC);
        writeItems(buffer, compiled, words, images);
        buffer.count(PackPart.WORDS);
        compiled.controls().bar().ifPresent(bar -> {
            GameTests tests = new GameTests(compiled, lists);
            ThingTables tables =
                    new ThingTables(buffer, new PointerMenus(tests, bar.bar()), things, words, reactions, doors);
            buffer.set(Header.ICON_BAR, new BarTables(buffer).bar(bar));
            buffer.set(
                    Header.CATCH_ALLS,
                    buffer.list(
                            tests.sites().stream()
                                    .filter(new CatchAlls(tests)::includes)
                                    .toList(),
                            site -> site.logic() << Character.SIZE
                                    | site.source().offset()));
            buffer.set(Header.ROOM_THINGS, tables.rooms());
            buffer.set(Header.ITEM_THINGS, tables.items());
            buffer.set(Header.QUESTIONS, new AnswerTables(buffer, compiled).write());
        });
        if (compiled.settings().resolvesThings() || !compiled.partsBeyondAgi().isEmpty()) {
            buffer.set(Header.STORY, new StoryTables(buffer, compiled, things, sums, reactions, effects).write());
        }
        buffer.set(Header.GOAL, reactions.condition(compiled.settings().goal(), 0));
        buffer.set(Header.SUMS, sums.list());
        buffer.count(PackPart.THINGS);
        writeControls(buffer, controls);
        buffer.set(Header.ARROW, Arrow.write(buffer));
        buffer.set(Header.REGULAR_FONT, buffer.bytes(Font.REGULAR));
        buffer.set(Header.COMPACT_FONT, buffer.bytes(Font.COMPACT));
        PackImage pack = buffer.finish(art.bytes());
        lastLength = pack.length() - art.bytes().length();
        return pack;
    }

    private static void writeFacts(PackBuffer buffer, CompiledProject compiled, ControlScheme controls) {
        Settings settings = compiled.settings();

        boolean has256Colours = compiled.kept().entrySet().stream()
                .anyMatch(kept -> kept.getKey().kind() == ResourceKind.PICTURE
                        && kept.getValue().length() == Planes.SIZE);
        // AGI Mouse took over the first of a pair of commands that ordinary games only use together.
        boolean usesMouse =
                compiled.facts().uses(Action.PUSH_SCRIPT) && !compiled.facts().uses(Action.POP_SCRIPT);
        buffer.set(Header.MAGIC, Header.MAGIC_VALUE);
        buffer.set(Header.FORMAT, Header.FORMAT_VALUE);
        buffer.set(Header.GAME_ID, PackBuffer.checksum(settings.id().getBytes(StandardCharsets.UTF_8)));
        buffer.set(Header.TITLE, buffer.text(settings.title()));
        buffer.set(Header.AGI_VERSION, compiled.game().version().number());
        buffer.set(
                Header.OBJECT_COUNT,
                Math.max(
                        compiled.facts().highest(ArgumentType.OBJECT) + 1,
                        compiled.things().highestFigure() + 1));
        buffer.set(Header.STRING_COUNT, compiled.facts().highest(ArgumentType.STRING) + 1);
        buffer.set(
                Header.FEATURES,
                (usesMouse ? Header.USES_MOUSE : 0)
                        | (has256Colours ? Header.USES_256_COLOURS : 0)
                        | (settings.resolvesThings() ? Header.RESOLVES_THINGS : 0)
                        | (controls.guided() ? Header.GUIDED : 0)
                        | (controls.walkLatches() ? Header.WALK_LATCHES : 0));
    }

    /**
     * Writes the logics. The checksum is of the plain code, so that converting a logic doesn't move a save's place in
     * it.
     */
    private void writeLogics(PackBuffer buffer, CompiledProject compiled, ClickTerms terms, SumTables sums) {
        SortedMap<Integer, Integer> records = new TreeMap<>();
        Map<Integer, Integer> messageLists =
                messages.write(buffer, compiled.game().logics());
        compiled.game().logics().forEach((number, logic) -> {
            byte[] code = logic.code().toArray();
            int checksum = PackBuffer.checksum(code);
            terms.raise(code, compiled.sourceMap(number));
            sums.raise(code, compiled.sourceMap(number).sums());
            records.put(
                    number,
                    buffer.record(LogicFields.COUNT)
                            .set(LogicFields.CODE, buffer.bytes(code))
                            .set(LogicFields.CODE_LENGTH, code.length)
                            .set(LogicFields.CHECKSUM, checksum)
                            .set(LogicFields.MESSAGES, Objects.requireNonNull(messageLists.get(number)))
                            .set(
                                    LogicFields.SHORTCUTS,
                                    buffer.bytes(compiled.facts()
                                            .logic(number)
                                            .idleSkips()
                                            .toArray()))
                            .write());
        });
        buffer.set(Header.LOGICS, buffer.table(records, Integer::intValue));
        buffer.set(Header.CLICK_TERMS, terms.write(buffer));
    }

    private static void writeItems(PackBuffer buffer, CompiledProject compiled, WordTables words, CelImages images) {
        Game game = compiled.game();
        Map<Integer, Integer> pictures = compiled.things().itemPictures();
        Set<Integer> held = compiled.things().heldItems();
        List<Inventory.Item> items = game.inventory().items();

        buffer.set(
                Header.ITEMS,
                buffer.list(IntStream.range(0, Math.min(items.size(), 256))
                        .map(item -> buffer.record(ItemFields.COUNT)
                                .set(
                                        ItemFields.NAME,
                                        buffer.text(items.get(item).name()))
                                .set(
                                        ItemFields.STARTING_ROOM,
                                        held.contains(item)
                                                ? StoryData.HELD
                                                : items.get(item).room())
                                .set(ItemFields.WORDS, words.item(item))
                                .set(ItemFields.PICTURE, images.itemPicture(Optional.ofNullable(pictures.get(item))))
                                .write())
                        .toArray()));
    }

    private static void writeControls(PackBuffer buffer, ControlScheme controls) {
        List<ChoiceScreen> screens = controls.choiceScreens().stream()
                .filter(screen -> !screen.boxes().isEmpty())
                .sorted(Comparator.comparing(screen -> screen.flag().isEmpty()))
                .toList();
        buffer.set(Header.BUTTONS, buffer.list(controls.inOrderOfPrecedence(), binding -> binding(buffer, binding)));
        buffer.set(Header.CHOICE_SCREENS, buffer.list(screens, screen -> choiceScreen(buffer, screen)));
    }

    @SuppressWarnings("EnumOrdinal") // The order of the uses is part of the format.
    private static int binding(PackBuffer buffer, Binding binding) {
        Meaning meaning = binding.meaning();
        int value = meaning.use() == ButtonUse.COMMAND ? buffer.text(meaning.text()) : meaning.number();
        return buffer.record(BindingFields.COUNT)
                .set(BindingFields.ROOM, binding.room().orElse(NONE))
                .set(BindingFields.BUTTONS, binding.chord().bits())
                .set(BindingFields.USE, meaning.use().ordinal())
                .set(BindingFields.VALUE, value)
                .write();
    }

    private static int choiceScreen(PackBuffer buffer, ChoiceScreen screen) {
        int boxes = buffer.list(
                screen.boxes(),
                box -> buffer.record(BoxFields.COUNT)
                        .set(BoxFields.LEFT, box.left())
                        .set(BoxFields.TOP, box.top())
                        .set(BoxFields.RIGHT, box.right())
                        .set(BoxFields.BOTTOM, box.bottom())
                        .set(BoxFields.KEY, box.key())
                        .write());
        return buffer.record(ChoiceScreenFields.COUNT)
                .set(ChoiceScreenFields.ROOM, screen.room())
                .set(ChoiceScreenFields.FLAG, screen.flag().orElse(NONE))
                .set(ChoiceScreenFields.BOXES, boxes)
                .write();
    }
}
