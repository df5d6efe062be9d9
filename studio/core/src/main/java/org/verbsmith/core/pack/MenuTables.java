package org.verbsmith.core.pack;

import java.util.List;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.MenuFormat;

/** The menu of a cartridge with several games, whose packs follow it in order. */
public final class MenuTables {
    /** The cover has a colour of the display for each pixel. */
    public record Entry(String title, Bytes cover, int packLength) {}

    private MenuTables() {}

    public static byte[] write(List<Entry> entries, int[] colours) {
        Image image = new Image(Header.SIZE, 0);
        image.set(Header.MAGIC, MenuFormat.MAGIC_VALUE);
        image.set(Header.FORMAT, Header.FORMAT_VALUE);
        image.set(Header.REGULAR_FONT, image.bytes(Font.REGULAR));
        image.set(Header.COMPACT_FONT, image.bytes(Font.COMPACT));
        image.set(MenuFormat.COLOURS, image.record(colours));
        int[] games = entries.stream()
                .mapToInt(entry -> image.record(
                        0,
                        image.text(entry.title()),
                        image.record(
                                MenuFormat.COVER_WIDTH,
                                MenuFormat.COVER_HEIGHT,
                                image.bytes(entry.cover().toArray()))))
                .toArray();
        image.set(MenuFormat.GAMES, image.list(games));
        int offset = image.end() + Image.SLACK;
        for (int index = 0; index < games.length; index++) {
            image.setField(games[index], MenuFormat.PACK_OFFSET, offset);
            offset += entries.get(index).packLength();
        }
        return image.finish(Bytes.of(new byte[0])).toArray();
    }
}
