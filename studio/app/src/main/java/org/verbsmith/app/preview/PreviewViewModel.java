package org.verbsmith.app.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.Rooms;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.engine.host.Display;

/** Runs the game. The player is only ever touched by one background job at a time, so a slow step stalls no editor. */
final class PreviewViewModel {
    /** What some steps led to. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed over once and never compared.
    private record Outcome(int[] frame, int room, boolean showsPointer, List<Problem> problems) {}

    private final Session session;
    private final Audio audio;
    private final PlayerInput input = new PlayerInput();
    private final StepClock clock = new StepClock();
    private final List<Consumer<Player>> orders = new ArrayList<>();
    private final ObjectProperty<int[]> frame = new SimpleObjectProperty<>(new int[Display.WIDTH * Display.HEIGHT]);
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final BooleanProperty typing = new SimpleBooleanProperty();
    private final BooleanProperty showsPointer = new SimpleBooleanProperty();
    private Build loaded;
    private @Nullable Player player;
    private boolean stepping;

    PreviewViewModel(Session session, Audio audio) {
        this.session = session;
        this.audio = audio;
        loaded = session.playable().getValue();
        paused.subscribe((before, now) -> audio.stop());
    }

    /** ARGB, a new array each time. */
    ObservableValue<int[]> frame() {
        return frame;
    }

    /** Whether the game draws a pointer that follows the mouse. */
    ObservableValue<Boolean> followsMouse() {
        return showsPointer.and(paused.not());
    }

    PlayerInput input() {
        return input;
    }

    BooleanProperty paused() {
        return paused;
    }

    /** Whether the keyboard is a PC's keyboard to the game, rather than the GBA's buttons. */
    BooleanProperty typing() {
        return typing;
    }

    /** Whether errors keep the latest edits out of the game. */
    ObservableValue<Boolean> stale() {
        return session.build().map(build -> !build.equals(session.playable().getValue()));
    }

    ObservableValue<String> roomTitle() {
        return session.room().map(room -> Rooms.title(session.playable().getValue(), room.intValue()));
    }

    void goToRoom(int room) {
        order(game -> game.goToRoom(room));
    }

    void restart() {
        order(Player::restart);
    }

    /** Call it for each of the display's frames. */
    void pulse(long nanos) {
        if (stepping) {
            return;
        }
        int due = clock.stepsDue(nanos);
        if (due == 0 || paused.get()) {
            return;
        }
        Build build = session.playable().getValue();
        List<Consumer<Player>> work = new ArrayList<>();
        if (!build.equals(loaded)) {
            loaded = build;
            work.add(game -> game.reload(build));
        }
        work.addAll(orders);
        orders.clear();
        Stream.generate(input::next).limit(due).forEach(held -> work.add(game -> game.step(held)));
        stepping = true;
        session.background().run(() -> carryOut(build, work), this::show, this::crashed);
    }

    void order(Consumer<Player> order) {
        orders.add(order);
        paused.set(false);
    }

    private Outcome carryOut(Build build, List<Consumer<Player>> work) {
        Player game = player == null ? new Player(build, audio) : player;
        player = game;
        List<Problem> problems = new ArrayList<>();
        game.onProblem(problems::add);
        work.forEach(order -> order.accept(game));
        return new Outcome(game.frame(), game.room(), game.remote().showsPointer(), problems);
    }

    private void show(Outcome outcome) {
        stepping = false;
        frame.set(outcome.frame());
        showsPointer.set(outcome.showsPointer());
        session.room().set(outcome.room());
        session.findings().addFromPlay(outcome.problems());
    }

    private void crashed(String sentence) {
        stepping = false;
        player = null;
        paused.set(true);
        session.report(sentence);
    }
}
