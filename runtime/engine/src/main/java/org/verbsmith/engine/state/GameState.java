package org.verbsmith.engine.state;

import java.util.Arrays;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;

/** Everything that a save holds. */
public final class GameState {
    public static final int NO_PALETTE = 255;

    private static final int THREE_VOICES = 3;
    private static final int EGA_MONITOR = 3;
    private static final int PLENTY_OF_MEMORY = 255;

    public final Variables variables = new Variables();
    public final Flags flags = new Flags();
    public final Strings strings = new Strings();
    public final KeyBindings keys = new KeyBindings();
    public final Terrain terrain = new Terrain();
    public final PictureLog pictureLog = new PictureLog();
    public final Items items;
    public final Numbers numbers;
    public final ScanStarts scanStarts;

    public AgiVersion version;
    public boolean playerControl = true;
    public boolean inputEnabled;
    public boolean statusLineShown;
    public boolean menuAllowed = true;
    public boolean holdKey;
    public int pictureRow;
    public int inputRow = 23;
    public int statusRow = 21;
    public int foreground = Ega.WHITE;
    public int background = Ega.BLACK;
    public int cursor;
    public int palette = NO_PALETTE;

    private final Pack pack;
    private ScreenObject[] objects = new ScreenObject[0];

    public GameState(Pack pack) {
        this.pack = pack;
        this.items = new Items(pack);
        this.numbers = new Numbers(pack);
        this.scanStarts = new ScanStarts(pack);
        this.version = pack.version();
        fitToPack();
        flags.set(Flags.SOUND_ON);
        restart();
    }

    public ScreenObject ego() {
        return objects[0];
    }

    /**
     * Returns a screen object, clamping the number. The pack counts every object that the code names, so only a jump
     * into the middle of an instruction can name more.
     */
    public ScreenObject object(int number) {
        return objects[Math.min(number, objects.length - 1)];
    }

    /** Whether a scene is running. It takes the controls without touching what logic has set. */
    public boolean isInScene() {
        return numbers.isSet(pack.header(Header.SCENE_DEPTH));
    }

    /** Whether the player steers ego. */
    public boolean isSteered() {
        return playerControl && !isInScene();
    }

    public boolean takesCommands() {
        return inputEnabled && !isInScene();
    }

    public int objectCount() {
        return objects.length;
    }

    /** Resets the state for a new game. Strings, key bindings, screen rows and the sound switch are kept. */
    public void restart() {
        boolean soundOn = flags.isSet(Flags.SOUND_ON);
        variables.clear();
        flags.clear();
        items.reset();
        numbers.clear();
        scanStarts.unloadAllButFirst();
        for (int number = 0; number < objects.length; number++) {
            objects[number] = new ScreenObject(number);
        }
        describeComputer();
        variables.set(Variables.INPUT_LENGTH, 41);
        flags.set(Flags.NEW_ROOM);
        flags.set(Flags.SOUND_ON, soundOn);
        playerControl = true;
        terrain.unblock();
    }

    /** Makes room for what a changed pack needs, and keeps the rest. */
    public void fitToPack() {
        version = pack.version();
        growObjects(pack.header(Header.OBJECT_COUNT));
        strings.growTo(pack.header(Header.STRING_COUNT));
        items.fitToPack();
        scanStarts.fitToPack();
    }

    public void transfer(StateStream stream) {
        variables.transfer(stream);
        flags.transfer(stream);
        strings.transfer(stream);
        keys.transfer(stream);
        terrain.transfer(stream);
        pictureLog.transfer(stream);
        items.transfer(stream);
        numbers.transfer(stream);
        scanStarts.transfer(stream);
        transferObjects(stream);
        playerControl = stream.bit(playerControl);
        inputEnabled = stream.bit(inputEnabled);
        statusLineShown = stream.bit(statusLineShown);
        menuAllowed = stream.bit(menuAllowed);
        holdKey = stream.bit(holdKey);
        pictureRow = stream.u8(pictureRow);
        inputRow = stream.u8(inputRow);
        statusRow = stream.u8(statusRow);
        foreground = stream.u8(foreground);
        background = stream.u8(background);
        cursor = stream.u8(cursor);
        palette = stream.u8(palette);
    }

    private void transferObjects(StateStream stream) {
        int count = stream.u16(objects.length);
        growObjects(count);
        for (int number = 0; number < objects.length; number++) {
            if (number < count && stream.bit(objects[number].isInUse())) {
                objects[number].transfer(stream);
            } else if (objects[number].isInUse()) {
                objects[number] = new ScreenObject(number);
                objects[number].leaveRoom();
            }
        }
    }

    private void growObjects(int count) {
        int before = objects.length;
        if (count > before) {
            objects = Arrays.copyOf(objects, count);
            for (int number = before; number < count; number++) {
                objects[number] = new ScreenObject(number);
                objects[number].leaveRoom();
            }
        }
    }

    private void describeComputer() {
        variables.set(Variables.FREE_MEMORY, PLENTY_OF_MEMORY);
        variables.set(Variables.COMPUTER, 0);
        variables.set(Variables.VOICES, THREE_VOICES);
        variables.set(Variables.MONITOR, EGA_MONITOR);
        flags.set(Flags.HAS_NOISE_VOICE);
    }
}
