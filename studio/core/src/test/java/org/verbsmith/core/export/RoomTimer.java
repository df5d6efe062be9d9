package org.verbsmith.core.export;

import java.nio.file.Path;
import java.util.function.IntSupplier;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.Remote;
import org.verbsmith.engine.host.Button;
import org.verbsmith.testkit.Emulator;

/** Times one visit to a room of a ROM. The same game on the JVM, kept in step, tells what each step did. */
final class RoomTimer implements AutoCloseable {
    /** In processor cycles, and 0 for what the room gave no chance to measure; but the pointer's misses are frames. */
    record Times(int room, int change, int cycle, int picker, int cursor, int page, int pointer, int pointerMisses) {}

    private record Glide(int longestStep, int missedFrames) {}

    /** A press is read at one vertical blank, and shows after the next. */
    private static final int FRAMES_TO_START_MOVING = 2;

    private static final int PATIENCE = 600;
    private static final int STEPS_TO_SET_UP = 60;
    private static final int STEPS_TO_REPAINT = 8;
    private static final int POINTER_STEPS = 30;
    private static final int SETTLING_CYCLES = 3;
    private static final int TIMED_CYCLES = 20;

    private final Lockstep lockstep;
    private final Remote remote;
    private final boolean profiles;
    private boolean pressed;

    RoomTimer(Build build, Path rom, boolean profiles) {
        lockstep = Lockstep.of(build, rom);
        remote = lockstep.player.remote();
        this.profiles = profiles;
    }

    /** Up to the vertical blank that shows it. */
    int powerOnToPicture() {
        for (int step = 0; step < PATIENCE && remote.screen().picturesShown() == 0; step++) {
            var unused = step();
        }
        return inWholeFrames(lockstep.emulator.clock());
    }

    static int inWholeFrames(int cycles) {
        return (cycles + Emulator.CYCLES_A_FRAME - 1) / Emulator.CYCLES_A_FRAME * Emulator.CYCLES_A_FRAME;
    }

    Times time(int room, Profile changes, Profile cycles, Profile pickers) {
        int change = enter(room);
        sample(change > 0 ? changes : new Profile());
        var unused = timeCycles(room, SETTLING_CYCLES);
        sample(new Profile());
        int cycle = timeCycles(room, TIMED_CYCLES);
        sample(cycles);
        lockstep.step(0);
        if (!remote.state().inputEnabled || remote.isDialogOpen()) {
            return new Times(room, change, cycle, 0, 0, 0, 0, 0);
        }
        if (remote.showsPointer()) {
            Glide glide = glide();
            sample(pickers);
            return new Times(room, change, cycle, 0, 0, 0, glide.longestStep(), glide.missedFrames());
        }
        int picker = press(Button.A);
        if (remote.pickerWords().isEmpty()) {
            return new Times(room, change, cycle, 0, 0, 0, 0, 0);
        }
        Times times = new Times(room, change, cycle, picker, press(Button.RIGHT), press(Button.R), 0, 0);
        sample(pickers);
        return times;
    }

    /** The time from one cycle to the next. */
    int period(int room) {
        var unused = enter(room) + timeCycles(room, SETTLING_CYCLES + TIMED_CYCLES);
        return meanOfCycles(room, 5 * TIMED_CYCLES, () -> {
            int before = lockstep.emulator.clock();
            var ignored = step();
            return lockstep.emulator.clock() - before;
        });
    }

    /** Every step from {@code new.room} to the end of the one that shows the picture, except while a window waits. */
    private int enter(int room) {
        for (int step = 0;
                step < STEPS_TO_SET_UP
                        && (lockstep.player.room() == 0 || remote.cyclesEnded() == 0 || remote.isDialogOpen());
                step++) {
            var unused = step();
        }
        remote.skipTitle();
        lockstep.emulator.skipTitle();
        lockstep.idle(STEPS_TO_REPAINT);
        sample(new Profile());
        int shown = remote.screen().picturesShown();
        remote.goToRoom(room);
        lockstep.emulator.goToRoom(room);
        int total = 0;
        for (int step = 0; step < PATIENCE && lockstep.player.room() == room; step++) {
            int ended = remote.cyclesEnded();
            boolean waited = remote.isDialogOpen();
            int cycles = step();
            total += waited && remote.isDialogOpen() ? 0 : cycles;
            if (remote.screen().picturesShown() != shown) {
                return total;
            }
            if (remote.cyclesEnded() != ended) {
                break;
            }
        }
        return 0;
    }

    /** The mean of all the steps that make a cycle, idle ones too. A cycle with a window in it doesn't count. */
    private int timeCycles(int room, int count) {
        return meanOfCycles(room, count, this::step);
    }

    private int meanOfCycles(int room, int count, IntSupplier timedStep) {
        long total = 0;
        int cycles = 0;
        int current = 0;
        boolean disturbed = false;
        for (int step = 0; step < PATIENCE * 2 && cycles < count && lockstep.player.room() == room; step++) {
            int ended = remote.cyclesEnded();
            current += timedStep.getAsInt();
            disturbed |= remote.isDialogOpen() || lockstep.player.room() != room;
            if (remote.cyclesEnded() != ended) {
                total += disturbed ? 0 : current;
                cycles += disturbed ? 0 : 1;
                current = 0;
                disturbed = false;
            }
        }
        return cycles == 0 ? 0 : (int) (total / cycles);
    }

    /**
     * Holds the D-pad while the game runs. A frame is missed if the sprite stands in it. The glide ends early if the game
     * takes the pointer, as a window or a row of answers does.
     */
    private Glide glide() {
        int longest = 0;
        int missed = 0;
        int start = lockstep.emulator.videoFrames();
        for (int step = 0; step < POINTER_STEPS; step++) {
            boolean isUnderWay = lockstep.emulator.videoFrames() >= start + FRAMES_TO_START_MOVING;
            int x = remote.pointerX();
            int stood = lockstep.emulator.framesPointerStood();
            longest = Math.max(longest, lockstep.step(Button.LEFT.bit()));
            if (remote.pointerX() >= x || !remote.showsPointer()) {
                break;
            }
            missed += isUnderWay ? lockstep.emulator.framesPointerStood() - stood : 0;
        }
        return new Glide(longest, missed);
    }

    private int press(Button button) {
        int cycles = lockstep.step(button.bit());
        lockstep.step(0);
        return cycles;
    }

    private int step() {
        pressed = !pressed && remote.isDialogOpen();
        return lockstep.step(pressed ? Button.A.bit() : 0);
    }

    private void sample(Profile profile) {
        if (profiles) {
            profile.add(lockstep.emulator.takeProfile());
        }
    }

    @Override
    public void close() {
        lockstep.close();
    }
}
