package org.verbsmith.core.export.pack;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.ResourceRecords.PictureFields;
import org.verbsmith.engine.pack.ResourceRecords.ViewFields;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Planes;

/** A pack's pictures, views, sounds and palettes. They are most of its bytes, and most edits leave them alone. */
final class ArtTables {
    /** Where the second eight colours lie in a file of AGIPAL. */
    private static final int BRIGHT_COLOURS = 48;

    private record Source(Bytes commands, AgiVersion version) {}

    private final List<Object> sources;
    private final Map<Source, Planes> drawn;
    private final Map<Integer, Integer> tables = new HashMap<>();
    private final Map<PackPart, Integer> parts;
    private final Bytes bytes;

    private ArtTables(Game game, Map<Source, Planes> drawnBefore) {
        sources = sourcesOf(game);

        drawn = game.pictures().values().parallelStream()
                .map(commands -> new Source(commands, game.version()))
                .distinct()
                .collect(Collectors.toMap(
                        drawing -> drawing,
                        drawing -> Objects.requireNonNullElseGet(
                                drawnBefore.get(drawing),
                                () -> Drawing.planes(drawing.commands(), drawing.version()))));
        PackBuffer buffer = new PackBuffer(Header.SIZE, game.pictures().size() * Planes.SIZE);
        tables.put(
                Header.PICTURES,
                buffer.table(game.pictures(), commands -> picture(buffer, new Source(commands, game.version()))));
        buffer.count(PackPart.PICTURES);
        tables.put(Header.VIEWS, buffer.table(game.views(), view -> view(buffer, view)));
        buffer.count(PackPart.VIEWS);
        tables.put(
                Header.SOUNDS,
                buffer.table(game.sounds(), sound -> buffer.ints(SoundEncoder.encode(sound, game.version()))));
        buffer.count(PackPart.SOUNDS);
        tables.put(Header.PALETTES, buffer.table(game.palettes(), file -> palette(buffer, file)));
        buffer.count(PackPart.PICTURES);
        parts = buffer.parts();
        bytes = buffer.content();
    }

    static ArtTables of(Game game, Optional<ArtTables> earlier) {
        return earlier.filter(old -> old.sources.equals(sourcesOf(game)))
                .orElseGet(
                        () -> new ArtTables(game, earlier.map(old -> old.drawn).orElse(Map.of())));
    }

    /** The art's bytes, which go straight after the header. */
    Bytes bytes() {
        return bytes;
    }

    void enterIn(PackBuffer buffer) {
        tables.forEach(buffer::set);
        parts.forEach(buffer::count);
    }

    private static List<Object> sourcesOf(Game game) {
        return List.of(game.version(), game.pictures(), game.views(), game.sounds(), game.palettes());
    }

    private int picture(PackBuffer buffer, Source drawing) {
        Bytes commands = drawing.commands();
        byte[] ended = Arrays.copyOf(commands.toArray(), PackBuffer.padded(commands.length() + 1));
        Arrays.fill(ended, commands.length(), ended.length, (byte) PictureRenderer.END);
        // The count comes just before the planes, as PackMemory.intsInPlace needs.
        buffer.ints(Planes.SIZE / Integer.BYTES);
        return buffer.record(PictureFields.COUNT)
                .set(
                        PictureFields.PLANES,
                        buffer.bytes(Objects.requireNonNull(drawn.get(drawing)).toBytes()))
                .set(PictureFields.COMMANDS, buffer.bytes(ended))
                .set(PictureFields.COMMANDS_LENGTH, ended.length)
                .write();
    }

    /** Writes a view. The engine needs every loop to have a cel, so an empty one gets a transparent pixel. */
    private static int view(PackBuffer buffer, View view) {
        View.Loop blank = new View.Loop(List.of(new View.Cel(1, 1, Bytes.of(new byte[] {View.Cel.TRANSPARENT}))));
        List<View.Loop> loops = view.loops().isEmpty() ? List.of(blank) : view.loops();
        int list = buffer.list(
                loops, loop -> buffer.list((loop.cels().isEmpty() ? blank : loop).cels(), cel -> cel(buffer, cel)));
        return buffer.record(ViewFields.COUNT)
                .set(ViewFields.LOOPS, list)
                .set(ViewFields.DESCRIPTION, buffer.text(view.description()))
                .write();
    }

    /** Writes a cel. One that is bigger than the picture could never be placed, and is cut at its top and right. */
    private static int cel(PackBuffer buffer, View.Cel cel) {
        int width = Math.min(cel.width(), Planes.WIDTH);
        int height = Math.min(cel.height(), Planes.HEIGHT);
        byte[] whole = cel.pixels().toArray();
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(whole, (cel.height() - height + y) * cel.width(), pixels, y * width, width);
        }
        return buffer.image(width, height, pixels);
    }

    private static int palette(PackBuffer buffer, Bytes file) {
        if (file.length() < BRIGHT_COLOURS + 3 * Ega.COUNT / 2) {
            return Pack.ABSENT;
        }
        int[] colours = new int[Ega.COUNT];
        for (int index = 0; index < 3 * Ega.COUNT; index++) {
            int colour = index / 3;
            int level = file.get(colour / 8 * BRIGHT_COLOURS + index % 24) & 0x3F;
            colours[colour] = colours[colour] << 8 | level * 255 / 63;
        }
        return buffer.ints(colours);
    }
}
