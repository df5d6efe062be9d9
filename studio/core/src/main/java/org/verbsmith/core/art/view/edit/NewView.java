package org.verbsmith.core.art.view.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.picture.Planes;

/**
 * A view to cut from a sheet: a loop to a row, with cels of one size side by side. Empty cels at a row's end, and
 * empty rows, are left out.
 *
 * @param width of a cel, in the sheet's pixels
 * @param gap the pixels between neighbouring cels, and between rows
 * @param squarePixels whether to drop every second column, since AGI's pixels are twice as wide as high
 * @param keyed whether the colour of the top left pixel is transparent
 */
public record NewView(Artwork sheet, int width, int height, int gap, boolean squarePixels, boolean keyed) {
    private static final int HALF_OPAQUE = 0x80;
    private static final int MOST_PARTS = 255;

    /** Guesses the cels: cut along the sheet's empty rows and columns if they are evenly spaced, or else one cel. */
    public static NewView guess(Artwork sheet) {
        boolean opaque = IntStream.range(0, sheet.width() * sheet.height())
                .allMatch(index -> sheet.argb(index % sheet.width(), index / sheet.width()) >>> 24 >= HALF_OPAQUE);
        NewView whole = new NewView(sheet, sheet.width(), sheet.height(), 0, false, opaque);
        int columns =
                bands(sheet.width(), x -> IntStream.range(0, sheet.height()).anyMatch(y -> !whole.isClear(x, y)));
        int rows = bands(sheet.height(), y -> IntStream.range(0, sheet.width()).anyMatch(x -> !whole.isClear(x, y)));
        return IntStream.of(0, 1)
                .filter(gap -> (sheet.width() + gap) % columns == 0 && (sheet.height() + gap) % rows == 0)
                .mapToObj(gap -> new NewView(
                        sheet,
                        (sheet.width() + gap) / columns - gap,
                        (sheet.height() + gap) / rows - gap,
                        gap,
                        false,
                        opaque))
                .findFirst()
                .orElse(whole);
    }

    /** As {@link #guess(Artwork)}, but keeping the size of a view's cels if the sheet has only gained or lost some. */
    public static NewView guess(Artwork sheet, ViewDraft earlier) {
        NewView guessed = guess(sheet);
        return earlier.cel(0, 0)
                .filter(cel ->
                        (sheet.width() + 1) % (cel.width() + 1) == 0 && (sheet.height() + 1) % (cel.height() + 1) == 0)
                .map(cel -> new NewView(sheet, cel.width(), cel.height(), 1, false, guessed.keyed()))
                .orElse(guessed);
    }

    /** The lowest number that no view has. */
    public static int nextNumber(Project project) {
        return IntStream.rangeClosed(0, ResourceId.HIGHEST_NUMBER)
                .filter(number -> !project.compile().files().containsKey(new ResourceId(ResourceKind.VIEW, number)))
                .findFirst()
                .orElseThrow(() -> new InputException("Every view number is taken."));
    }

    /** Cuts out the view. Throws an {@link InputException} if the cels don't fit the sheet or AGI's limits. */
    public View view() {
        int columns = count(sheet.width(), width);
        int rows = count(sheet.height(), height);
        if (sheet.isThinned() || (long) columns * rows * celWidth() * height > View.PIXEL_LIMIT) {
            throw new InputException("The sheet is too large: a view holds up to " + View.PIXEL_LIMIT + " pixels.");
        }
        if (celWidth() > Planes.WIDTH || height > Planes.HEIGHT) {
            throw new InputException(
                    "A cel of " + celWidth() + "x" + height + " is larger than the picture, which is 160x168.");
        }
        List<View.Loop> loops = IntStream.range(0, rows)
                .mapToObj(row -> loop(row, columns))
                .filter(loop -> !loop.cels().isEmpty())
                .toList();
        if (loops.isEmpty()) {
            throw new InputException("Every cel is transparent.");
        }
        if (loops.size() > MOST_PARTS
                || loops.stream().anyMatch(loop -> loop.cels().size() > MOST_PARTS)) {
            throw new InputException(
                    "A view has up to " + MOST_PARTS + " loops of " + MOST_PARTS + " cels: choose a larger cel.");
        }
        View view = new View(loops, "");
        GameWriter.requireWritable(view);
        return view;
    }

    /** Cuts the rows where a view's own sheet has them. What lies beyond this sheet is transparent. */
    public List<View.Loop> rowsLike(ViewDraft layout) {
        return ViewSheet.rowsLike(
                layout, (x, y) -> x < sheet.width() && y < sheet.height() ? colourAt(x, y) : View.Cel.TRANSPARENT);
    }

    /** Adds the view to a project, under {@link #nextNumber}. */
    public Project addTo(Project project, String name) {
        return ViewFiles.add(project, name, ViewDraft.of(view()));
    }

    private int count(int whole, int part) {
        if (part < 1 || part > whole || gap < 0) {
            throw new InputException(
                    "A cel must be from 1x1 to the sheet's " + sheet.width() + "x" + sheet.height() + ".");
        }
        return (whole + gap) / (part + gap);
    }

    private int celWidth() {
        return squarePixels ? (width + 1) / 2 : width;
    }

    private View.Loop loop(int row, int columns) {
        List<View.Cel> cels = IntStream.range(0, columns)
                .mapToObj(column -> cel(column * (width + gap), row * (height + gap)))
                .collect(Collectors.toCollection(ArrayList::new));
        while (!cels.isEmpty() && isEmpty(cels.get(cels.size() - 1))) {
            cels.remove(cels.size() - 1);
        }
        return new View.Loop(List.copyOf(cels));
    }

    private View.Cel cel(int left, int top) {
        return Cels.of(celWidth(), height, (x, y) -> colourAt(left + x * (squarePixels ? 2 : 1), top + y));
    }

    private int colourAt(int x, int y) {
        return isClear(x, y) ? View.Cel.TRANSPARENT : EgaColours.nearest(sheet.argb(x, y));
    }

    private boolean isClear(int x, int y) {
        return sheet.argb(x, y) >>> 24 < HALF_OPAQUE || (keyed && sheet.argb(x, y) == sheet.argb(0, 0));
    }

    private static boolean isEmpty(View.Cel cel) {
        return IntStream.range(0, cel.pixels().length())
                .allMatch(index -> cel.pixels().get(index) == View.Cel.TRANSPARENT);
    }

    private static int bands(int length, IntPredicate painted) {
        return Math.max(1, (int) IntStream.range(0, length)
                .filter(at -> painted.test(at) && (at == 0 || !painted.test(at - 1)))
                .count());
    }
}
