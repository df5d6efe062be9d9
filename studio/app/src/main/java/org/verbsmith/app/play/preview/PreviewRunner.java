package org.verbsmith.app.play.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.verbsmith.app.session.Renames;
import org.verbsmith.core.logic.DefinedNames;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.GameValues;
import org.verbsmith.core.play.KeptSaves;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.debug.Breakpoint;
import org.verbsmith.core.play.debug.Debugger;
import org.verbsmith.core.play.debug.Halt;
import org.verbsmith.core.play.debug.Overlay;
import org.verbsmith.core.play.debug.Overlays;
import org.verbsmith.core.play.debug.Stepping;
import org.verbsmith.core.play.rewind.Event;
import org.verbsmith.core.play.rewind.Run;
import org.verbsmith.core.play.transcript.Exchange;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.host.Input;

/** Runs the preview's game on a background thread, one batch of work at a time. */
final class PreviewRunner {
    /** How often a running game's values are read. */
    private static final int STEPS_PER_READING = 6;

    /** What to do next, and the settings that hold for it. */
    record Batch(
            Build build,
            Set<Breakpoint> breakpoints,
            Project source,
            Set<Overlay> overlays,
            DefinedNames names,
            List<Consumer<Run>> orders,
            Optional<Stepping> stepping,
            List<Input> inputs) {}

    /** The range of the recording that can be rewound, and the position in it. */
    record Span(int earliest, int position, int latest) {}

    /** The state after a batch. The values are absent if they were read a moment ago. */
    @SuppressWarnings("ArrayRecordComponent") // An outcome is handed over once and never compared.
    record Outcome(
            int[] frame,
            List<Overlays.Outline> outlines,
            int room,
            boolean showsPointer,
            boolean asksYesOrNo,
            Span span,
            boolean reloadWaits,
            Optional<Halt> halt,
            Optional<GameValues> values,
            List<Exchange> transcript,
            List<Problem> problems,
            List<String> refusals) {}

    private final Run run;
    private final Debugger debugger;
    private final KeptSaves saves;
    private final List<String> refusals = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private Set<Breakpoint> breakpoints = Set.of();
    private Project source;
    private Build build;
    private int stepsSinceReading = STEPS_PER_READING;

    PreviewRunner(Build first, Audio audio, KeptSaves saves) {
        this.saves = saves;
        attempt(() -> saves.load(first.project().settings()));
        build = first;
        source = first.project();
        run = new Run(first, audio, saves.memory());
        debugger = new Debugger(run);
        run.player().onProblem(problems::add);
    }

    /** Runs a batch. If the game then stands still, its values are read at once. */
    Outcome run(Batch batch, boolean standsStill) {
        problems.clear();
        applySettings(batch);
        runOrders(batch.orders());
        attempt(() -> saves.keepDuring(build.project().settings(), () -> play(batch)));
        List<String> refused = List.copyOf(refusals);
        refusals.clear();
        Player player = run.player();
        Overlays overlays = new Overlays(player, batch.overlays());
        boolean reads =
                standsStill || run.isHalted() || !batch.orders().isEmpty() || stepsSinceReading >= STEPS_PER_READING;
        stepsSinceReading = reads ? 0 : stepsSinceReading + 1;
        return new Outcome(
                overlays.frame(),
                overlays.outlines(batch.names()),
                player.room(),
                player.remote().showsPointer(),
                player.remote().asksYesOrNo(),
                new Span(run.earliest(), run.position(), run.latest()),
                run.isReloadWaiting(),
                debugger.halt(),
                reads ? Optional.of(GameValues.of(player)) : Optional.empty(),
                run.transcript(),
                List.copyOf(problems),
                refused);
    }

    private void applySettings(Batch batch) {
        if (!batch.build().equals(build)) {
            reload(batch.build());
        }
        if (!batch.breakpoints().equals(breakpoints) || !batch.source().equals(source)) {
            breakpoints = batch.breakpoints();
            source = batch.source();
            debugger.setBreakpoints(breakpoints, source);
        }
    }

    /** The game keeps its state, unless that holds numbers which have changed, or its room is gone. */
    private void reload(Build next) {
        Optional<Integer> room = Renames.roomAfter(run.player().room(), build, next);
        boolean startsAgain = room.isEmpty() || Renames.isRenumbered(build, next);
        build = next;
        if (startsAgain) {
            // The new build would find fault with the old state, and a restart reads the items' places from the build.
            run.apply(new Event.Restart());
            run.reload(next);
            run.apply(new Event.Restart());
            room.filter(number -> next.words().rooms().contains(number))
                    .ifPresent(number -> run.apply(new Event.GoToRoom(number)));
        } else {
            run.reload(next);
        }
    }

    private void runOrders(List<Consumer<Run>> orders) {
        for (Consumer<Run> order : orders) {
            attempt(() -> order.accept(run));
            debugger.forgetChanges();
        }
    }

    /** Collects a refusal instead of throwing it, so that the game keeps running. */
    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            refusals.add(String.valueOf(e.getMessage()));
        }
    }

    private void play(Batch batch) {
        if (run.isHalted()) {
            if (batch.stepping().isEmpty()) {
                return;
            }
            debugger.plan(batch.stepping().get());
            debugger.step(Input.NONE);
        }
        for (Input input : batch.inputs()) {
            if (!run.isHalted()) {
                debugger.step(input);
            }
        }
    }
}
