package org.verbsmith.core.controls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.verbsmith.engine.pointing.IconJob;

/**
 * One of a project's named bars.
 *
 * @param hides whether it shows only while the pointer is at its edge; if not, the picture makes room for it
 * @param sentenceLine whether it has a line that spells out the action, in place of a label at the pointer
 * @param returns whether the first icon is chosen again after each action
 * @param coin whether the icons with verbs open round a clicked thing, and are left off the bar
 */
public record IconBar(
        String name,
        boolean atBottom,
        boolean hides,
        boolean sentenceLine,
        boolean returns,
        boolean coin,
        int rows,
        Map<BarColour, Integer> colours,
        List<Icon> icons) {
    public static final String FOLDER = "iconbars/";
    public static final int MOST_ICONS = 24;
    public static final int MOST_ROWS = 3;

    private static final Pattern PATH = Pattern.compile(FOLDER + "([^/]+)\\.toml");

    public IconBar {
        colours = Map.copyOf(colours);
        icons = List.copyOf(icons);
    }

    public int colour(BarColour part) {
        return colours.getOrDefault(part, part.usual);
    }

    public IconBar withColour(BarColour part, int pixel) {
        Map<BarColour, Integer> changed = new HashMap<>(colours);
        changed.put(part, pixel);
        changed.remove(part, part.usual);
        return new IconBar(name, atBottom, hides, sentenceLine, returns, coin, rows, changed, icons);
    }

    public IconBar withAtBottom(boolean newAtBottom) {
        return new IconBar(name, newAtBottom, hides, sentenceLine, returns, coin, rows, colours, icons);
    }

    public IconBar withHides(boolean newHides) {
        return new IconBar(name, atBottom, newHides, sentenceLine, returns, coin, rows, colours, icons);
    }

    public IconBar withSentenceLine(boolean newSentenceLine) {
        return new IconBar(name, atBottom, hides, newSentenceLine, returns, coin, rows, colours, icons);
    }

    public IconBar withReturns(boolean newReturns) {
        return new IconBar(name, atBottom, hides, sentenceLine, newReturns, coin, rows, colours, icons);
    }

    public IconBar withCoin(boolean newCoin) {
        return new IconBar(name, atBottom, hides, sentenceLine, returns, newCoin, rows, colours, icons);
    }

    public IconBar withRows(int newRows) {
        return new IconBar(name, atBottom, hides, sentenceLine, returns, coin, newRows, colours, icons);
    }

    public IconBar withIcons(List<Icon> newIcons) {
        return new IconBar(name, atBottom, hides, sentenceLine, returns, coin, rows, colours, newIcons);
    }

    /** Whether an icon has a cell on the bar, rather than on the coin alone. */
    public boolean shows(Icon icon) {
        return !coin || !icon.job().isMode() || icon.job() == IconJob.WALK;
    }

    public static String pathOf(String name) {
        return FOLDER + name + ".toml";
    }

    /** The name of the bar that a path holds, if it is a bar's file. */
    public static Optional<String> nameOf(String path) {
        return Optional.of(PATH.matcher(path)).filter(Matcher::matches).map(match -> match.group(1));
    }

    /** The icon that takes the verbs that no icon lists: the one marked so, or else the last that has verbs. */
    public OptionalInt catchAll() {
        return IntStream.concat(indices(IconJob.VERBS), indices(IconJob.OTHER_VERBS))
                .reduce((earlier, later) -> later);
    }

    private IntStream indices(IconJob job) {
        return IntStream.range(0, icons.size()).filter(index -> icons.get(index).job() == job);
    }
}
