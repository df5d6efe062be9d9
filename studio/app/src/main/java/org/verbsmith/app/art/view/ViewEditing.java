package org.verbsmith.app.art.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.art.LiveDraft;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.Cels.Anchor;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.edit.ViewFiles;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

/** An open view: which of its cels is chosen, and the edits to its loops and cels. */
final class ViewEditing {
    /** The cels that a new size is given to. */
    enum Reach {
        CEL,
        LOOP,
        VIEW
    }

    private static final List<String> DIRECTIONS = List.of("right", "left", "towards us", "away");

    final IntegerProperty loop = new SimpleIntegerProperty();
    final IntegerProperty celNumber = new SimpleIntegerProperty();
    final LiveDraft<ViewDraft> draft;
    final ViewFiles files;
    /** Empty in a loop that has no cels. */
    final ObservableValue<Optional<Cel>> cel;

    private final Session session;

    ViewEditing(Session session, ObservableValue<Boolean> inView, String path) {
        this.session = session;
        files = new ViewFiles(path);
        draft = new LiveDraft<>(session, inView, new ViewStore(files), new ViewDraft(List.of(), ""));
        cel = Bindings.createObjectBinding(
                () -> draft.get().cel(loop.get(), celNumber.get()), draft.value(), loop, celNumber);
        draft.value().subscribe(latest -> choose(loop.get(), celNumber.get()));
    }

    private record ViewStore(ViewFiles files) implements LiveDraft.Store<ViewDraft> {
        @Override
        public List<String> paths() {
            return List.of(files.path(), files.sheetPath());
        }

        @Override
        public ViewDraft read(Project project) {
            files.misfit(project).ifPresent(misfit -> {
                throw new InputException(files.sheetPath() + " doesn't fit this view. " + misfit);
            });
            return files.read(project);
        }

        @Override
        public Project change(Project project, UnaryOperator<ViewDraft> edit) {
            return files.change(project, edit);
        }
    }

    /** Chooses the nearest cel that there is. */
    void choose(int wantedLoop, int wantedCel) {
        loop.set(Math.max(0, Math.min(wantedLoop, draft.get().loops().size() - 1)));
        celNumber.set(Math.max(0, Math.min(wantedCel, cels().size() - 1)));
    }

    /** Goes on through the loop's cels, and round again. */
    void step(int cels) {
        choose(loop.get(), Math.floorMod(celNumber.get() + cels, Math.max(1, cels().size())));
    }

    List<Cel> cels() {
        return draft.get().cels(loop.get());
    }

    /** The cel that is shown before the chosen one, for the onion skin. */
    Optional<Cel> previousCel() {
        return cels().size() < 2
                ? Optional.empty()
                : Optional.of(cels().get(Math.floorMod(celNumber.get() - 1, cels().size())));
    }

    OptionalInt mirrored(int number) {
        return number < draft.get().loops().size()
                ? draft.get().loops().get(number).mirrors()
                : OptionalInt.empty();
    }

    /** A loop's number, with the direction for which AGI would choose it. */
    String loopTitle(int number) {
        int count = draft.get().loops().size();
        boolean chosenByDirection =
                count == DIRECTIONS.size() || (count > 1 && count < DIRECTIONS.size() && number < 2);
        return chosenByDirection && number < count ? number + " · " + DIRECTIONS.get(number) : "Loop " + number;
    }

    void changeCel(String name, UnaryOperator<Cel> change) {
        int inLoop = loop.get();
        int number = celNumber.get();
        if (cel.getValue().isPresent()) {
            draft.edit(name, view -> view.withCel(inLoop, number, change));
        }
    }

    void addCel() {
        insertCel("adding a cel", blankCel());
    }

    void duplicateCel() {
        cel.getValue().ifPresent(copy -> insertCel("duplicating a cel", copy));
    }

    void deleteCel() {
        int inLoop = loop.get();
        int number = celNumber.get();
        draft.edit("deleting a cel", view -> view.withoutCel(inLoop, number));
    }

    void moveCel(int from, int to) {
        int inLoop = loop.get();
        if (to >= 0 && to < cels().size() && draft.edit("moving a cel", view -> view.withCelMoved(inLoop, from, to))) {
            choose(inLoop, to);
        }
    }

    void addLoop() {
        appendLoop("adding a loop", List.of(blankCel()));
    }

    void duplicateLoop() {
        appendLoop("duplicating a loop", cels());
    }

    void addMirror() {
        int source = loop.get();
        int added = draft.get().loops().size();
        if (draft.edit(
                "adding a mirrored loop", view -> view.withLoopAdded(List.of()).withMirror(added, source))) {
            choose(added, 0);
        }
    }

    void deleteLoop() {
        int number = loop.get();
        draft.edit("deleting a loop", view -> view.withoutLoop(number));
    }

    void moveLoop(int from, int to) {
        if (to >= 0
                && to < draft.get().loops().size()
                && draft.edit("moving a loop", view -> view.withLoopMoved(from, to))) {
            choose(to, celNumber.get());
        }
    }

    void mirror(int source) {
        int number = loop.get();
        draft.edit("mirroring a loop", view -> view.withMirror(number, source));
    }

    void stopMirroring() {
        int number = loop.get();
        draft.edit("making a loop its own", view -> view.withoutMirror(number));
    }

    void resize(int width, int height, Anchor anchor, Reach reach) {
        UnaryOperator<Cel> resize = old -> Cels.resized(old, width, height, anchor);
        if (reach == Reach.CEL) {
            changeCel("resizing a cel", resize);
            return;
        }
        List<Integer> loops =
                reach == Reach.LOOP ? List.of(loop.get()) : draft.get().drawnLoops();
        draft.edit("resizing cels", view -> {
            ViewDraft result = view;
            for (int number : loops) {
                result = result.withCels(
                        number, view.cels(number).stream().map(resize).toList());
            }
            return result;
        });
    }

    void describe(String text) {
        draft.edit("describing a view", view -> view.withDescription(text));
    }

    /** Runs {@code built} once the preview has the change. */
    void useAsPlayer(Runnable built) {
        session.edit("choosing the player's view", project -> GameSetting.EGO_VIEW.set(project, files.number()));
        session.afterEdits(() -> {
            if (isPlayer(session.project().getValue())) {
                session.afterBuild(built);
            }
        });
    }

    boolean isPlayer(Project project) {
        return GameSetting.EGO_VIEW.in(project).equals(OptionalInt.of(files.number()));
    }

    private Cel blankCel() {
        return cel.getValue()
                .map(like -> Cels.blank(like.width(), like.height()))
                .orElseGet(() -> Cels.blank(NewViewViewModel.WALKER_WIDTH, NewViewViewModel.WALKER_HEIGHT));
    }

    private void insertCel(String name, Cel added) {
        int inLoop = loop.get();
        int place = celNumber.get() + 1;
        if (draft.edit(name, view -> view.withCelInserted(inLoop, place, added))) {
            choose(inLoop, place);
        }
    }

    private void appendLoop(String name, List<Cel> cels) {
        if (draft.edit(name, view -> view.withLoopAdded(cels))) {
            choose(draft.get().loops().size() - 1, 0);
        }
    }
}
