package org.verbsmith.core.agi;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.verbsmith.core.agi.Dictionary.Word;
import org.verbsmith.core.agi.Inventory.Item;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.engine.opcode.AgiVersion;

/** A game with a little of everything. */
public final class SmallGame {
    private SmallGame() {}

    public static Bytes hex(String digits) {
        return Bytes.of(HexFormat.ofDelimiter(" ").parseHex(digits));
    }

    public static Game game() {
        Resources resources = new Resources(AgiVersion.DEFAULT_V2);
        resources.putLogic(0, new Logic(hex("65 01 00"), new TreeMap<>(Map.of(1, "Ahoy, señor!"))));
        resources.putLogic(2, new Logic(hex("0c 28 00"), new TreeMap<>(Map.of(1, "", 3, "Unused"))));
        resources.putPicture(1, hex("f0 01 f8 00 00 ff"));
        Loop loop = new Loop(List.of(new Cel(3, 2, hex("01 10 10 00 0f 10")), new Cel(1, 1, hex("04"))));
        resources.putView(0, new View(List.of(loop, loop.mirrored()), "A flag."));
        List<Note> tune = List.of(new Note(30, 254, 2), Note.rest(4));
        resources.putSound(1, new Sound(List.of(tune, List.of(), List.of(), List.of(new Note(3, 5, 0)))));
        resources.putPalette(100, Bytes.of(new byte[192]));
        return resources.toGame(
                new Dictionary(
                        List.of(new Word("7up", 3), new Word("a", 0), new Word("ammunition", 4), new Word("look", 2))),
                new Inventory(List.of(new Item("?", 0), new Item("Oil can", 255)), 16));
    }

    public static SortedMap<String, byte[]> files() {
        return GameWriter.files(game(), Map.of());
    }

    public static Path write(Path folder) {
        GameWriter.write(game(), Map.of(), folder, false);
        return folder;
    }
}
