package org.verbsmith.core.art.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.text.TextFaults;

/** A view as it is edited. Unlike a {@link View}, it knows which loops mirror others, and keeps those in step. */
public record ViewDraft(List<DraftLoop> loops, String description) {
    /**
     * One loop.
     *
     * @param cels as they are shown, with any mirroring done
     * @param mirrors the earlier loop that this one follows
     * @param origin the loop's place in the file that was read, so that its comments can move with it
     */
    public record DraftLoop(List<Cel> cels, OptionalInt mirrors, OptionalInt origin) {
        public static DraftLoop of(List<Cel> cels) {
            return new DraftLoop(List.copyOf(cels), OptionalInt.empty(), OptionalInt.empty());
        }

        DraftLoop with(List<Cel> newCels) {
            return new DraftLoop(List.copyOf(newCels), mirrors, origin);
        }

        DraftLoop mirroring(OptionalInt source) {
            return new DraftLoop(cels, source, origin);
        }

        List<Cel> mirroredCels() {
            return cels.stream().map(Cel::mirrored).toList();
        }
    }

    /** A draft in which each loop that looks like an earlier one in a mirror follows that one. */
    public static ViewDraft of(View view) {
        return SheetLayout.of(view, true).draft(view);
    }

    public View view() {
        return new View(loops.stream().map(loop -> new Loop(loop.cels())).toList(), description);
    }

    /** A loop's cels; none if there is no such loop. */
    public List<Cel> cels(int loop) {
        return loop < loops.size() ? loops.get(loop).cels() : List.of();
    }

    public Optional<Cel> cel(int loop, int cel) {
        return cels(loop).stream().skip(cel).findFirst();
    }

    /** The loops that have a row on the sheet: those that mirror none, and have cels. */
    public List<Integer> drawnLoops() {
        return IntStream.range(0, loops.size())
                .filter(loop ->
                        loops.get(loop).mirrors().isEmpty() && !cels(loop).isEmpty())
                .boxed()
                .toList();
    }

    /** Names the first character of a description that AGI can't show. */
    public static Optional<String> refusalToDescribe(String text) {
        return TextFaults.unshowable(AgiText.composed(text)).stream()
                .mapToObj(TextFaults::describe)
                .findFirst();
    }

    public ViewDraft withDescription(String text) {
        refusalToDescribe(text).ifPresent(refusal -> {
            throw new InputException(refusal);
        });
        return new ViewDraft(loops, AgiText.composed(text));
    }

    /** Changes a loop's cels. A change to a mirrored loop is made to its source, so that both follow. */
    public ViewDraft withCels(int loop, List<Cel> cels) {
        requireAtMost(cels.size(), "A loop", "cels");
        DraftLoop changed = loop(loop).with(cels);
        return changed.mirrors().isPresent()
                ? withCels(changed.mirrors().getAsInt(), changed.mirroredCels())
                : withLoop(loop, changed);
    }

    public ViewDraft withCel(int loop, int cel, UnaryOperator<Cel> change) {
        return changingCels(loop, cel, cels -> cels.set(cel, change.apply(cels.get(cel))));
    }

    public ViewDraft withCelInserted(int loop, int place, Cel cel) {
        List<Cel> cels = new ArrayList<>(cels(loop));
        cels.add(Math.min(place, cels.size()), cel);
        return withCels(loop, cels);
    }

    public ViewDraft withoutCel(int loop, int cel) {
        if (cels(loop).size() == 1) {
            throw new InputException("A loop needs at least one cel. Delete the loop instead.");
        }
        return changingCels(loop, cel, cels -> cels.remove(cel));
    }

    public ViewDraft withCelMoved(int loop, int from, int to) {
        return changingCels(loop, Math.max(from, to), cels -> cels.add(to, cels.remove(from)));
    }

    /** Adds a loop at the end, so that the other loops keep the numbers by which logic knows them. */
    public ViewDraft withLoopAdded(List<Cel> cels) {
        requireAtMost(loops.size() + 1, "A view", "loops");
        return new ViewDraft(
                Stream.concat(loops.stream(), Stream.of(DraftLoop.of(cels))).toList(), description);
    }

    public ViewDraft withoutLoop(int loop) {
        if (loops.size() == 1) {
            throw new InputException("A view needs at least one loop.");
        }
        List<Integer> order = numbers(loop);
        order.remove(loop);
        return inOrder(order);
    }

    public ViewDraft withLoopMoved(int from, int to) {
        List<Integer> order = numbers(Math.max(from, to));
        order.add(to, order.remove(from));
        return inOrder(order);
    }

    /** Replaces a loop with the mirror image of an earlier one, which it follows from then on. */
    public ViewDraft withMirror(int loop, int source) {
        if (source >= loop) {
            throw new InputException("A loop can mirror only an earlier one.");
        }
        return withLoop(loop, loop(loop).mirroring(OptionalInt.of(source)));
    }

    /** Lets a mirrored loop keep its cels as its own. */
    public ViewDraft withoutMirror(int loop) {
        return withLoop(loop, loop(loop).mirroring(OptionalInt.empty()));
    }

    /**
     * Takes the rows of a newly cut sheet, one for each loop that mirrors none. Loops are added or dropped at the end. If
     * there are as many rows as loops, the sheet is taken to show the mirrored ones too.
     */
    public ViewDraft withRows(List<Loop> rows) {
        ViewDraft result = this;
        for (int loop = 0; loop < loops.size() && rows.size() == loops.size(); loop++) {
            result = result.withoutMirror(loop);
        }
        while (result.drawnLoops().size() > rows.size()) {
            result = result.withoutLoop(result.loops.size() - 1);
        }
        List<Integer> drawn = result.drawnLoops();
        for (int row = 0; row < rows.size(); row++) {
            List<Cel> cels = rows.get(row).cels();
            result = row < drawn.size() ? result.withCels(drawn.get(row), cels) : result.withLoopAdded(cels);
        }
        return result;
    }

    private ViewDraft changingCels(int loop, int highestCel, Consumer<List<Cel>> change) {
        List<Cel> cels = new ArrayList<>(cels(loop));
        if (highestCel >= cels.size()) {
            throw new InputException("Loop " + loop + " has no cel " + highestCel + ".");
        }
        change.accept(cels);
        return withCels(loop, cels);
    }

    private ViewDraft withLoop(int number, DraftLoop replacement) {
        List<DraftLoop> changed = new ArrayList<>(loops);
        changed.set(number, replacement);
        for (int later = number; later < changed.size(); later++) {
            DraftLoop loop = changed.get(later);
            if (loop.mirrors().isPresent()) {
                changed.set(
                        later, loop.with(changed.get(loop.mirrors().getAsInt()).mirroredCels()));
            }
        }
        return new ViewDraft(List.copyOf(changed), description);
    }

    /** A file's loop can mirror only an earlier one, so a pair that changes places changes roles too. */
    private ViewDraft inOrder(List<Integer> order) {
        List<DraftLoop> moved = new ArrayList<>();
        for (int number : order) {
            OptionalInt source = IntStream.range(0, moved.size())
                    .filter(earlier -> areLinked(number, order.get(earlier)))
                    .findFirst();
            moved.add(loops.get(number).mirroring(source));
        }
        return new ViewDraft(List.copyOf(moved), description);
    }

    private boolean areLinked(int one, int other) {
        return loops.get(Math.max(one, other)).mirrors().equals(OptionalInt.of(Math.min(one, other)));
    }

    private List<Integer> numbers(int highestNeeded) {
        requireLoop(highestNeeded);
        return IntStream.range(0, loops.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    private DraftLoop loop(int number) {
        requireLoop(number);
        return loops.get(number);
    }

    private void requireLoop(int number) {
        if (number >= loops.size()) {
            throw new InputException("The view has no loop " + number + ".");
        }
    }

    private static void requireAtMost(int count, String whole, String parts) {
        if (count > SheetLayout.MOST) {
            throw new InputException(whole + " can have at most " + SheetLayout.MOST + " " + parts + ".");
        }
    }
}
