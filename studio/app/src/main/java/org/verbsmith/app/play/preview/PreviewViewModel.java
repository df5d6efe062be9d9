package org.verbsmith.app.play.preview;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.LiveGame;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.art.EgaImages;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.KeptSaves;
import org.verbsmith.core.play.debug.Overlay;
import org.verbsmith.core.play.debug.Overlays;
import org.verbsmith.core.play.debug.Stepping;
import org.verbsmith.core.play.rewind.Event;
import org.verbsmith.core.play.rewind.Run;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.host.Display;

/** Runs the game. The run is only ever touched by one background job at a time, so a slow step stalls no editor. */
final class PreviewViewModel {
    static final int STEPS_PER_SECOND = 60;
    static final int SECONDS_PER_REWIND = 5;

    /** The speed of play, where 1 is real time. */
    final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    /** Whether keys reach the game as a PC's keys, rather than as the GBA's buttons. */
    final BooleanProperty typing = new SimpleBooleanProperty();

    private final Session session;
    private final LiveGame game;
    private final Audio audio;
    private final Path savesFolder;
    private final PlayerInput input = new PlayerInput();
    private final StepPacer clock = new StepPacer();
    private final ObjectProperty<int[]> frame = new SimpleObjectProperty<>(new int[Display.WIDTH * Display.HEIGHT]);
    private final ObjectProperty<List<Overlays.Outline>> outlines = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Set<Overlay>> overlays = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<PreviewRunner.Span> span = new SimpleObjectProperty<>(new PreviewRunner.Span(0, 0, 0));
    private final BooleanProperty showsPointer = new SimpleBooleanProperty();
    private final BooleanProperty reloadWaits = new SimpleBooleanProperty();
    private @Nullable PreviewRunner runner;
    private OptionalInt seeking = OptionalInt.empty();
    private Optional<Stepping> stepping = Optional.empty();
    private double stepsOwed;
    private int singleSteps;
    private boolean outOfDate;
    private boolean working;
    private boolean hurrying;

    PreviewViewModel(Session session, Audio audio, Path savesFolder) {
        this.savesFolder = savesFolder;
        this.session = session;
        this.audio = audio;
        game = session.game();
        game.paused().subscribe((before, now) -> {
            if (now) {
                audio.stop();
            } else if (stepping.isEmpty()) {
                stepping = Optional.of(Stepping.CONTINUE);
            }
        });
        Stream.of(session.playable(), overlays, game.names(), game.paused())
                .forEach(setting -> setting.subscribe((before, now) -> outOfDate = true));
    }

    /** The screen as ARGB pixels, in a new array for each frame. */
    ObservableValue<int[]> frame() {
        return frame;
    }

    ObservableValue<List<Overlays.Outline>> outlines() {
        return outlines;
    }

    /** Whether the game draws a pointer that follows the mouse. */
    ObservableValue<Boolean> followsMouse() {
        return showsPointer.and(paused().not());
    }

    PlayerInput input() {
        return input;
    }

    BooleanProperty paused() {
        return game.paused();
    }

    ObservableValue<PreviewRunner.Span> span() {
        return span;
    }

    /** Whether errors keep the latest edits out of the game. */
    ObservableValue<Boolean> stale() {
        return session.build().map(build -> !build.equals(session.playable().getValue()));
    }

    /** Whether a good build has to wait for the cycle to end. */
    ObservableValue<Boolean> reloadWaits() {
        return reloadWaits;
    }

    ObservableValue<String> roomTitle() {
        return session.playable()
                .flatMap(build -> session.room().map(room -> RoomTitles.title(build, room.intValue())));
    }

    void show(Overlay overlay, boolean shown) {
        overlays.set(Stream.of(Overlay.values())
                .filter(other -> other == overlay ? shown : overlays.get().contains(other))
                .collect(Collectors.toUnmodifiableSet()));
    }

    void goToRoom(int room) {
        playOn(List.of(new Event.GoToRoom(room)));
    }

    void restart() {
        playOn(List.of(new Event.Restart()));
    }

    void playOn(List<Event.Edit> edits) {
        edits.forEach(game::apply);
        paused().set(false);
    }

    /** Moves ego to a pixel of the display. */
    void dragEgo(int x, int y) {
        game.order(run -> run.apply(Overlays.egoTo(run.player(), x, y)));
    }

    /** Pauses, and advances 1/60 s. */
    void stepOnce() {
        paused().set(true);
        stepping = Optional.of(Stepping.CONTINUE);
        singleSteps++;
    }

    /** Lets halted logic go on. */
    void resume(Stepping how) {
        // A button that was pressed during the halt would close the next window unread.
        input.forget();
        stepping = Optional.of(how);
        paused().set(false);
    }

    void rewind() {
        seek(seeking.orElse(span.get().position()) - SECONDS_PER_REWIND * STEPS_PER_SECOND);
    }

    /** Pauses at a position. If several are asked for within one frame, only the last is visited. */
    void seek(int position) {
        paused().set(true);
        seeking = OptionalInt.of(position);
    }

    /** Gives {@code png} the game's current 240 by 160 pixels, without overlays. */
    void takeScreenshot(Consumer<byte[]> png) {
        game.borrow(player -> {
            byte[] image = EgaImages.png(player.screenshot());
            session.inForeground(() -> png.accept(image));
        });
    }

    /** Advances the game. Call this once for each frame of the display. */
    void pulse(long nanos) {
        if (working) {
            return;
        }
        int due = clock.stepsDue(nanos);
        stepsOwed += paused().get() ? singleSteps : due * speed.get();
        singleSteps = 0;
        int steps = (int) stepsOwed;
        stepsOwed -= steps;
        advance(steps);
    }

    /** Hands the latest build to the game without waiting for a frame, so that the next frame shows it. */
    void hurry() {
        hurrying = working;
        if (!working) {
            outOfDate = true;
            advance(0);
        }
    }

    private void advance(int steps) {
        List<Consumer<Run>> orders = new ArrayList<>(game.takeOrders());
        seeking.ifPresent(position -> orders.add(run -> run.seek(position)));
        seeking = OptionalInt.empty();
        if (steps > 0 || outOfDate || !orders.isEmpty()) {
            send(orders, steps, paused().get());
        }
    }

    private void send(List<Consumer<Run>> orders, int steps, boolean standsStill) {
        PreviewRunner.Batch batch = new PreviewRunner.Batch(
                session.playable().getValue(),
                session.debugging().breakpoints().getValue(),
                session.project().getValue(),
                overlays.get(),
                game.names().getValue(),
                orders,
                stepping,
                Stream.generate(input::next).limit(steps).toList());
        stepping = Optional.empty();
        outOfDate = false;
        working = true;
        session.background().run(() -> runner(batch.build()).run(batch, standsStill), this::take, this::crashed);
    }

    private PreviewRunner runner(Build build) {
        if (runner == null) {
            runner = new PreviewRunner(build, audio, new KeptSaves(savesFolder));
        }
        return runner;
    }

    private void take(PreviewRunner.Outcome outcome) {
        working = false;
        frame.set(outcome.frame());
        outlines.set(outcome.outlines());
        showsPointer.set(outcome.showsPointer());
        input.setAsksYesOrNo(outcome.asksYesOrNo());
        span.set(outcome.span());
        reloadWaits.set(outcome.reloadWaits());
        session.room().set(outcome.room());
        session.findings().addFromPlay(outcome.problems());
        outcome.values().ifPresent(game::show);
        game.showTranscript(outcome.transcript());
        session.debugging().show(outcome.halt());
        if (outcome.halt().isPresent() && stepping.isEmpty()) {
            paused().set(true);
        }
        outcome.refusals().forEach(session::report);
        if (hurrying) {
            hurry();
        }
    }

    private void crashed(String sentence) {
        working = false;
        runner = null;
        paused().set(true);
        outOfDate = false;
        session.debugging().show(Optional.empty());
        session.report(sentence);
    }
}
