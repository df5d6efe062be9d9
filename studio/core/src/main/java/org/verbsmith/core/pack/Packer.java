package org.verbsmith.core.pack;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.controls.Binding;
import org.verbsmith.core.controls.ChoiceScreen;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.Meaning;
import org.verbsmith.core.iconbar.IconBar;
import org.verbsmith.core.iconbar.IconBarFile;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.engine.handheld.Use;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Planes;

/** Writes packs, and keeps the pictures that it has drawn for the next. The same game always gives the same bytes. */
public final class Packer {
    private static final int NONE = -1;

    /** Where the second eight colours lie in a file of AGIPAL. */
    private static final int BRIGHT_COLOURS = 48;

    private record Drawing(Bytes commands, boolean v3) {}

    private Map<Drawing, Planes> drawn = Map.of();
    private int lastLength;

    /** Adds the faults that it finds in things and the icon bar to the problems. */
    public synchronized Bytes pack(Project project, ControlScheme controls, List<Problem> problems) {
        Game game = project.compile().game();
        drawPictures(game);
        Image image = new Image(lastLength);
        writeFacts(image, project, controls);
        ThingIndex things = new ThingIndex(project.compile());
        WordTables words = new WordTables(image, project.wordLists(), controls.guided());
        writeLogics(image, project.compile(), new ClickTerms(things));
        writeResources(image, game);
        writeWords(image, game, words);
        ThingTables tables = new ThingTables(image, project, things, words, problems);
        controls.bar().ifPresent(name -> {
            IconBar bar = IconBarFile.read(project, name, problems);
            BarTables barTables = new BarTables(image, project, bar, words, tables.itemGroups(), problems);
            image.set(Header.ICON_BAR, barTables.bar());
            image.set(Header.ROOM_THINGS, tables.rooms(barTables::forms));
            image.set(Header.ITEM_THINGS, tables.items());
        });
        writeControls(image, controls);
        image.set(Header.REGULAR_FONT, image.bytes(Font.REGULAR));
        image.set(Header.COMPACT_FONT, image.bytes(Font.COMPACT));
        Bytes pack = image.finish();
        lastLength = pack.length();
        return pack;
    }

    private void drawPictures(Game game) {
        Map<Drawing, Planes> before = drawn;
        drawn = game.pictures().values().parallelStream()
                .map(commands -> new Drawing(commands, game.version().isV3()))
                .distinct()
                .collect(Collectors.toMap(
                        drawing -> drawing,
                        drawing -> Objects.requireNonNullElseGet(before.get(drawing), () -> draw(drawing))));
    }

    private static Planes draw(Drawing drawing) {
        Planes planes = new Planes();
        planes.clear(Planes.BLANK_VISUAL);
        PictureRenderer.draw(drawing.commands().toArray(), planes, drawing.v3());
        return planes;
    }

    private static void writeFacts(Image image, Project project, ControlScheme controls) {
        Settings settings = project.settings();
        CompiledProject compiled = project.compile();
        Census census = new Census(compiled.game());
        boolean has256Colours = compiled.kept().entrySet().stream()
                .anyMatch(kept -> kept.getKey().kind() == ResourceKind.PICTURE
                        && kept.getValue().length() == Planes.SIZE);
        image.set(Header.MAGIC, Header.MAGIC_VALUE);
        image.set(Header.FORMAT, Header.FORMAT_VALUE);
        image.set(Header.GAME_ID, checksum(settings.id().getBytes(StandardCharsets.UTF_8)));
        image.set(Header.TITLE, image.text(settings.title()));
        image.set(Header.AGI_VERSION, compiled.game().version().number());
        image.set(Header.OBJECT_COUNT, census.objectCount());
        image.set(Header.STRING_COUNT, census.stringCount());
        image.set(
                Header.FEATURES,
                (census.usesMouse() ? Header.USES_MOUSE : 0)
                        | (has256Colours ? Header.USES_256_COLOURS : 0)
                        | (controls.guided() ? Header.GUIDED : 0)
                        | (controls.walkLatches() ? Header.WALK_LATCHES : 0));
    }

    private void writeResources(Image image, Game game) {

        image.set(Header.PICTURES, image.table(game.pictures(), commands -> picture(image, commands, game.version())));
        image.set(Header.VIEWS, image.table(game.views(), view -> view(image, view)));
        image.set(
                Header.SOUNDS, image.table(game.sounds(), sound -> image.record(Tunes.encode(sound, game.version()))));
        image.set(Header.PALETTES, image.table(game.palettes(), file -> palette(image, file)));
    }

    /** The checksum is that of the plain code, so that converting a logic doesn't make a save lose its place in it. */
    private static void writeLogics(Image image, CompiledProject compiled, ClickTerms terms) {
        SortedMap<Integer, Integer> records = new TreeMap<>();
        compiled.game().logics().forEach((number, logic) -> {
            byte[] code = logic.code().toArray();
            int checksum = checksum(code);
            terms.raise(code, compiled.sourceMap(number));
            records.put(
                    number,
                    image.record(image.bytes(code), code.length, checksum, image.table(logic.messages(), image::text)));
        });
        image.set(Header.LOGICS, image.table(records, Integer::intValue));
        image.set(Header.CLICK_TERMS, terms.write(image));
    }

    private int picture(Image image, Bytes commands, AgiVersion version) {
        Planes planes = Objects.requireNonNull(drawn.get(new Drawing(commands, version.isV3())));
        byte[] ended = Arrays.copyOf(commands.toArray(), Image.padded(commands.length() + 1));
        Arrays.fill(ended, commands.length(), ended.length, (byte) PictureRenderer.END);
        return image.record(image.bytes(planes.pixels()), image.bytes(ended), ended.length);
    }

    /** The engine needs every loop to have a cel, so an empty one gets a transparent pixel. */
    private static int view(Image image, View view) {
        View.Loop blank = new View.Loop(List.of(new View.Cel(1, 1, Bytes.of(new byte[] {View.Cel.TRANSPARENT}))));
        List<View.Loop> loops = view.loops().isEmpty() ? List.of(blank) : view.loops();
        int list = image.list(
                loops, loop -> image.list((loop.cels().isEmpty() ? blank : loop).cels(), cel -> cel(image, cel)));
        return image.record(list, image.text(view.description()));
    }

    /** What is bigger than the picture could never be placed in it, and is cut at its top and right. */
    private static int cel(Image image, View.Cel cel) {
        int width = Math.min(cel.width(), Planes.WIDTH);
        int height = Math.min(cel.height(), Planes.HEIGHT);
        byte[] whole = cel.pixels().toArray();
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(whole, (cel.height() - height + y) * cel.width(), pixels, y * width, width);
        }
        return image.record(width, height, image.bytes(pixels));
    }

    private static int palette(Image image, Bytes file) {
        if (file.length() < BRIGHT_COLOURS + 3 * Ega.COUNT / 2) {
            return Pack.ABSENT;
        }
        int[] colours = new int[Ega.COUNT];
        for (int index = 0; index < 3 * Ega.COUNT; index++) {
            int colour = index / 3;
            int level = file.get(colour / 8 * BRIGHT_COLOURS + index % 24) & 0x3F;
            colours[colour] = colours[colour] << 8 | level * 255 / 63;
        }
        return image.record(colours);
    }

    private static void writeWords(Image image, Game game, WordTables words) {
        List<Inventory.Item> items = game.inventory().items();
        image.set(Header.DICTIONARY, words.dictionary(game.dictionary()));
        image.set(Header.ROOM_WORDS, words.rooms());
        image.set(Header.ALL_WORDS, words.all());
        image.set(
                Header.ITEMS,
                image.list(IntStream.range(0, Math.min(items.size(), 256))
                        .map(item -> image.record(
                                image.text(items.get(item).name()),
                                items.get(item).room(),
                                words.item(item)))
                        .toArray()));
    }

    private static void writeControls(Image image, ControlScheme controls) {
        List<ChoiceScreen> screens = controls.choiceScreens().stream()
                .filter(screen -> !screen.boxes().isEmpty())
                .sorted(Comparator.comparing(screen -> screen.flag().isEmpty()))
                .toList();
        image.set(Header.BUTTONS, image.list(controls.inOrderOfPrecedence(), binding -> binding(image, binding)));
        image.set(Header.CHOICE_SCREENS, image.list(screens, screen -> choiceScreen(image, screen)));
    }

    @SuppressWarnings("EnumOrdinal") // The order of the uses is part of the format.
    private static int binding(Image image, Binding binding) {
        Meaning meaning = binding.meaning();
        int value = meaning.use() == Use.COMMAND ? image.text(meaning.text()) : meaning.number();
        return image.record(
                binding.room().orElse(NONE),
                binding.chord().bits(),
                meaning.use().ordinal(),
                value);
    }

    private static int choiceScreen(Image image, ChoiceScreen screen) {
        int boxes = image.list(
                screen.boxes(), box -> image.record(box.left(), box.top(), box.right(), box.bottom(), box.key()));
        return image.record(screen.room(), screen.flag().orElse(NONE), boxes);
    }

    private static int checksum(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return (int) checksum.getValue();
    }
}
