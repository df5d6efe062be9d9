package org.verbsmith.core.controls;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.text.TomlFile.Section;
import org.verbsmith.engine.pointing.IconJob;
import org.verbsmith.engine.pointing.VerbCoin;

/** Reads a file of {@code iconbars/}. */
public final class IconBarFile {

    private IconBarFile() {}

    /** Reads a bar. A faulty value is reported, and replaced by its default. */
    public static IconBar read(String name, Section root) {
        root.allowOnly(Stream.concat(
                        Stream.of("place", "hides", "sentence", "returns", "coin", "rows", "icons"),
                        Stream.of(BarColour.values()).map(BarColour::key))
                .toArray(String[]::new));
        String place = root.optionalString("place");
        if (!List.of("", "top", "bottom").contains(place)) {
            root.error("place", "\"place\" must be \"top\" or \"bottom\".");
        }
        List<Section> icons = root.sections("icons");
        if (icons.isEmpty() || icons.size() > IconBar.MOST_ICONS) {
            root.error("icons", "A bar has from 1 to " + IconBar.MOST_ICONS + " icons.");
        }
        List<Icon> read =
                icons.stream().limit(IconBar.MOST_ICONS).map(IconBarFile::icon).toList();
        return new IconBar(
                name,
                place.equals("bottom"),
                root.isTrue("hides"),
                root.isTrue("sentence"),
                root.isTrue("returns"),
                root.isTrue("coin") && fitsCoin(read, root),
                root.has("rows") ? root.integer("rows", 1, IconBar.MOST_ROWS).orElse(1) : 1,
                colours(root),
                read);
    }

    private static Map<BarColour, Integer> colours(Section root) {
        Map<BarColour, Integer> colours = new EnumMap<>(BarColour.class);
        Stream.of(BarColour.values())
                .filter(part -> root.has(part.key()))
                .forEach(part -> BarColour.parse(root.optionalString(part.key()))
                        .ifPresentOrElse(
                                pixel -> colours.put(part, pixel),
                                () -> root.error(
                                        part.key(),
                                        "Expected one of " + String.join(", ", EgaColours.NAMES)
                                                + ", or two joined by +.")));
        return colours;
    }

    private static boolean fitsCoin(List<Icon> icons, Section root) {
        if (icons.stream().noneMatch(icon -> icon.job() == IconJob.WALK)) {
            root.error("coin", "A verb coin needs an icon that walks, for clicks on the floor.");
            return false;
        }
        if (icons.stream().filter(icon -> icon.job().isMode()).count() > VerbCoin.MOST_ICONS) {
            root.error("coin", "A verb coin holds up to " + VerbCoin.MOST_ICONS + " icons that walk or have verbs.");
            return false;
        }
        return true;
    }

    private static Icon icon(Section entry) {
        entry.allowOnly("does", "label", "verbs", "art", "pointer", "hotspot", "reply", "second-button");
        return new Icon(
                entry.choice("does", IconJob.VERBS),
                entry.gameText("label").orElse(""),
                entry.optionalStrings("verbs"),
                entry.optionalString("art"),
                entry.optionalString("pointer"),
                entry.has("hotspot") ? hotspot(entry) : Optional.empty(),
                entry.optionalGameText("reply"),
                entry.isTrue("second-button"));
    }

    private static Optional<Point> hotspot(Section entry) {
        List<Long> numbers = entry.numbers("hotspot");
        if (numbers.size() != 2 || numbers.stream().anyMatch(number -> number < 0 || number >= IconArt.LARGEST)) {
            entry.error("hotspot", "Expected [x, y], a pixel of the pointer.");
            return Optional.empty();
        }
        return Optional.of(new Point(numbers.get(0).intValue(), numbers.get(1).intValue()));
    }
}
