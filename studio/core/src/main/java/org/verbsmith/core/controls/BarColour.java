package org.verbsmith.core.controls;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.dialog.DialogStyle;
import org.verbsmith.engine.pack.ControlRecords.BarFields;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;

/** A part of an icon bar that has a colour: one of AGI's sixteen, or the blend of two, as the engine's pixel. */
public enum BarColour {
    BACKGROUND(DialogStyle.PAPER, BarFields.BACKGROUND),
    BORDER(DialogStyle.EDGE, BarFields.BORDER),
    TEXT(DialogStyle.FAINT, BarFields.TEXT),
    SELECTION(Canvas.solid(Ega.BLUE), BarFields.SELECTION),
    SELECTED_TEXT(DialogStyle.INK, BarFields.SELECTED_TEXT),
    HOVER(DialogStyle.CURSOR, BarFields.HOVER),
    ACCENT(DialogStyle.ACCENT, BarFields.ACCENT);

    public final int usual;
    public final int packField;

    BarColour(int usual, int packField) {
        this.usual = usual;
        this.packField = packField;
    }

    public String key() {
        return TomlFile.spelling(this);
    }

    /** Spells a pixel as "blue", or as "black+blue". */
    public static String spell(int pixel) {
        return Stream.of(pixel >> 4, pixel & 0x0F)
                .distinct()
                .map(EgaColours.NAMES::get)
                .collect(Collectors.joining("+"));
    }

    static OptionalInt parse(String text) {
        List<Integer> colours = Stream.of(text.toLowerCase(Locale.ROOT).split("\\+", -1))
                .map(name -> EgaColours.NAMES.indexOf(name.strip()))
                .toList();
        return colours.size() > 2 || colours.contains(-1)
                ? OptionalInt.empty()
                : OptionalInt.of(Canvas.blend(colours.get(0), colours.get(colours.size() - 1)));
    }

    public static int rgb(int pixel) {
        return Ega.average(Ega.rgb(pixel >> 4), Ega.rgb(pixel & 0x0F));
    }
}
