package org.verbsmith.core.art.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.view.ViewDraft.DraftLoop;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.project.text.TomlFile.Section;
import org.verbsmith.core.project.text.WrappedText;

/**
 * Where a view's cels lie on its sheet: a row for each loop that is drawn, the cels standing side by side on the row's
 * floor, with a pixel between neighbours.
 */
record SheetLayout(List<Row> rows, String description) {
    static final int MOST = 255;

    private static final int GAP = 1;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,3})x(\\d{1,3})");

    record Size(int width, int height) {
        @Override
        public String toString() {
            return width + "x" + height;
        }
    }

    /** A loop: its cels' sizes, or else the number of the earlier loop that it mirrors. */
    record Row(List<Size> cels, OptionalInt mirrors) {
        static Row of(List<Cel> cels, OptionalInt mirrors) {
            return new Row(
                    mirrors.isPresent()
                            ? List.of()
                            : cels.stream()
                                    .map(cel -> new Size(cel.width(), cel.height()))
                                    .toList(),
                    mirrors);
        }

        int height() {
            return cels.stream().mapToInt(Size::height).max().orElse(0);
        }
    }

    record Place(int loop, int cel, int left, int top, Size size) {
        int right() {
            return left + size.width();
        }

        int bottom() {
            return top + size.height();
        }
    }

    /** Lays out a view. With {@code skipMirrored}, a loop that mirrors an earlier one takes no room. */
    static SheetLayout of(View view, boolean skipMirrored) {
        List<Row> rows = new ArrayList<>();
        for (Loop loop : view.loops()) {
            Loop mirrored = loop.mirrored();
            int original = skipMirrored && !mirrored.equals(loop)
                    ? view.loops().subList(0, rows.size()).indexOf(mirrored)
                    : -1;
            rows.add(Row.of(loop.cels(), original < 0 ? OptionalInt.empty() : OptionalInt.of(original)));
        }
        return new SheetLayout(rows, view.description());
    }

    static SheetLayout of(ViewDraft draft) {
        return new SheetLayout(
                draft.loops().stream()
                        .map(loop -> Row.of(loop.cels(), loop.mirrors()))
                        .toList(),
                draft.description());
    }

    /** Joins the layout to a view that has it. */
    ViewDraft draft(View view) {
        return new ViewDraft(
                IntStream.range(0, rows.size())
                        .mapToObj(loop -> new DraftLoop(
                                view.loops().get(loop).cels(), rows.get(loop).mirrors(), OptionalInt.of(loop)))
                        .toList(),
                description);
    }

    /** Makes the view, given the cel at each place. */
    View cut(Function<Place, Cel> celAt) {
        Iterator<Place> places = places().iterator();
        List<Loop> loops = new ArrayList<>();
        for (Row row : rows) {
            List<Cel> cels = new ArrayList<>();
            while (cels.size() < row.cels().size()) {
                cels.add(celAt.apply(places.next()));
            }
            loops.add(
                    row.mirrors().isPresent()
                            ? loops.get(row.mirrors().getAsInt()).mirrored()
                            : new Loop(List.copyOf(cels)));
        }
        return new View(List.copyOf(loops), description);
    }

    List<Place> places() {
        List<Place> places = new ArrayList<>();
        int top = 0;
        for (int loop = 0; loop < rows.size(); loop++) {
            Row row = rows.get(loop);
            int floor = top + row.height();
            int left = 0;
            for (int cel = 0; cel < row.cels().size(); cel++) {
                Size size = row.cels().get(cel);
                places.add(new Place(loop, cel, left, floor - size.height(), size));
                left += size.width() + GAP;
                top = floor + GAP;
            }
        }
        return places;
    }

    /** The sheet's size, which is at least one pixel, since an image can't be empty. */
    Size sheetSize() {
        List<Place> places = places();
        return new Size(
                places.stream().mapToInt(Place::right).reduce(1, Math::max),
                places.stream().mapToInt(Place::bottom).reduce(1, Math::max));
    }

    /** The pixels of all loops, mirrored ones too. */
    long pixelCount() {
        List<Long> counts = new ArrayList<>();
        for (Row row : rows) {
            long drawn = row.cels().stream()
                    .mapToLong(size -> (long) size.width() * size.height())
                    .sum();
            counts.add(row.mirrors().isPresent() ? counts.get(row.mirrors().getAsInt()) : drawn);
        }
        return counts.stream().mapToLong(Long::longValue).sum();
    }

    String format() {
        WrappedText text = new WrappedText();
        if (!description.isEmpty()) {
            text.line("description = " + TomlFile.quote(description));
        }
        text.line("loops = [");
        for (Row row : rows) {
            if (row.mirrors().isPresent()) {
                text.line("  { mirror = " + row.mirrors().getAsInt() + " },");
            } else if (Set.copyOf(row.cels()).size() == 1) {
                text.line("  { cels = " + row.cels().size() + ", size = \""
                        + row.cels().get(0) + "\" },");
            } else {
                text.line("  { sizes = [");
                row.cels().forEach(size -> text.word("\"" + size + "\","));
                text.word("] },");
            }
        }
        return text.line("]").toString();
    }

    static SheetLayout parse(Section root) {
        root.allowOnly("description", "loops");
        List<Row> rows = new ArrayList<>();
        root.sections("loops").forEach(loop -> rows.add(row(loop, rows.size())));
        if (rows.size() > MOST || rows.stream().anyMatch(row -> row.cels().size() > MOST)) {
            root.error("loops", "A view can have at most " + MOST + " loops, each of at most " + MOST + " cels.");
        }
        return new SheetLayout(
                rows, root.has("description") ? root.gameText("description").orElse("") : "");
    }

    private static Row row(Section loop, int number) {
        if (loop.has("mirror")) {
            loop.allowOnly("mirror");
            Optional<Integer> original = loop.integer("mirror", 0, MOST);
            if (original.isPresent() && original.get() >= number) {
                loop.error("mirror", "A loop can mirror only an earlier one, and this is loop " + number + ".");
            }
            return new Row(List.of(), OptionalInt.of(original.orElse(0)));
        }
        if (loop.has("sizes")) {
            loop.allowOnly("sizes");
            return new Row(
                    loop.strings("sizes").stream()
                            .map(text -> size(loop, "sizes", text))
                            .toList(),
                    OptionalInt.empty());
        }
        loop.allowOnly("cels", "size");
        Size size = loop.string("size").map(text -> size(loop, "size", text)).orElse(new Size(0, 0));
        return new Row(Collections.nCopies(loop.integer("cels", 0, MOST).orElse(0), size), OptionalInt.empty());
    }

    private static Size size(Section loop, String key, String text) {
        Matcher match = SIZE.matcher(text);
        if (match.matches() && Integer.parseInt(match.group(1)) <= MOST && Integer.parseInt(match.group(2)) <= MOST) {
            return new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
        }
        loop.error(key, "Expected a size such as \"7x32\", up to 255x255, in place of " + TomlFile.quote(text) + ".");
        return new Size(0, 0);
    }
}
