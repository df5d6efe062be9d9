package org.verbsmith.engine.sound;

import org.verbsmith.engine.host.Fault;
import org.verbsmith.engine.host.Speaker;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/**
 * Plays one sound at a time, and sets its flag when it ends, whether or not anything was heard. Between sounds, the
 * room's music repeats.
 */
public final class SoundPlayer {
    public static final int NO_FLAG = -1;
    public static final int NO_MUSIC = -1;

    private final Pack pack;
    private final GameState state;
    private final CallStack calls;
    private final Speaker speaker;
    private int ticksLeft;
    private int doneFlag;
    private int music = NO_MUSIC;
    private int musicTicksLeft;

    public SoundPlayer(Pack pack, GameState state, CallStack calls, Speaker speaker) {
        this.pack = pack;
        this.state = state;
        this.calls = calls;
        this.speaker = speaker;
    }

    public boolean isPlaying() {
        return ticksLeft > 0;
    }

    public void play(int number, int flag) {
        stop();
        stopMusic();
        doneFlag = flag;
        setDone(false);
        ticksLeft = 1;
        int sound = pack.sound(number);
        if (sound == Pack.ABSENT) {
            calls.report(Fault.MISSING_SOUND, number);
        } else if (state.flags.isSet(Flags.SOUND_ON)) {
            ticksLeft = start(sound);
        }
    }

    /** Chooses the music. If it is the same as before, it plays on. */
    public void setMusic(int number) {
        if (number != music) {
            music = number;
            stopMusic();
        }
    }

    public void stop() {
        if (isPlaying()) {
            ticksLeft = 0;
            setDone(true);
            speaker.stop();
        }
    }

    /**
     * Counts the sound down. The speaker isn't stopped at the end, as its own clock may have started a little later.
     */
    public void tick() {
        if (!state.flags.isSet(Flags.SOUND_ON)) {
            stop();
            stopMusic();
        } else if (isPlaying()) {
            if (--ticksLeft == 0) {
                setDone(true);
            }
        } else if (music != NO_MUSIC && --musicTicksLeft <= 0) {
            musicTicksLeft = start(pack.sound(music));
        }
    }

    /** Starts a sound, and returns its length in ticks. */
    private int start(int sound) {
        speaker.play(sound, Math.min(state.variables.get(Variables.ATTENUATION), Speaker.SILENT));
        return Math.max(1, pack.soundTicks(sound));
    }

    private void stopMusic() {
        if (musicTicksLeft > 0) {
            musicTicksLeft = 0;
            speaker.stop();
        }
    }

    private void setDone(boolean done) {
        if (doneFlag != NO_FLAG) {
            state.flags.set(doneFlag, done);
        }
    }
}
