package org.verbsmith.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A ROM running in libmgba, in step with the test. Starting one may skip the test. */
public final class Emulator implements AutoCloseable {
    /**
     * How close the ROM has come to its limits since power-on.
     *
     * @param longestCollection in processor cycles
     * @param leastFreeHeap the fewest bytes that a collection has left free; -1 if there has been none
     */
    public record Margins(int longestCollection, int leastFreeHeap, int unusedStack) {}

    /** A slow cartridge, as some flash cartridges are, is misread at any timing quicker than that of power-on. */
    private enum Speed {
        QUICK,
        SLOW
    }

    public static final int CYCLES_A_FRAME = 280_896;
    public static final double CYCLES_A_MILLISECOND = 16_777.216;
    public static final int SAMPLE_RATE = 32_768;

    private static final int PIXELS = 240 * 160;
    private static final int SAVE_SIZE = 32 * 1024;
    private static final Path HEADERS = Path.of("/usr/include/mgba");

    private static @Nullable Path program;

    private final Process process;
    private final Path saveFile;
    private final int cyclesToStart;

    private Emulator(Path rom, byte[] saveMemory, Speed speed) throws IOException, InterruptedException {
        Path harness = program();
        saveFile = Files.write(Files.createTempFile("verbsmith", ".sav"), saveMemory);
        process = new ProcessBuilder(harness.toString(), rom.toString(), saveFile.toString(), speed.name()).start();
        cyclesToStart = receive(4).getInt();
    }

    /** Switches on with blank save memory, and runs up to the engine's first step. */
    public static Emulator start(Path rom) {
        return start(rom, blankSaveMemory());
    }

    public static Emulator start(Path rom, byte[] saveMemory) {
        return start(rom, saveMemory, Speed.QUICK);
    }

    public static Emulator startOnSlowCartridge(Path rom) {
        return start(rom, blankSaveMemory(), Speed.SLOW);
    }

    private static byte[] blankSaveMemory() {
        byte[] blank = new byte[SAVE_SIZE];
        Arrays.fill(blank, (byte) 0xFF);
        return blank;
    }

    private static Emulator start(Path rom, byte[] saveMemory, Speed speed) {
        try {
            return new Emulator(rom, saveMemory, speed);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("The emulator didn't start", e);
        }
    }

    /** A frame of the JVM in the colours that the hardware has, five bits each, to compare with {@link #frame()}. */
    public static int[] onHardware(int[] argb) {
        int[] reduced = new int[argb.length];
        for (int index = 0; index < argb.length; index++) {
            reduced[index] = argb[index] & 0xFFF8F8F8;
        }
        return reduced;
    }

    public int cyclesToStart() {
        return cyclesToStart;
    }

    /** Runs one step of the engine with these buttons down, and returns the processor cycles that it took. */
    public int step(int buttons) {
        return ask('s', buttons, 4).getInt();
    }

    /** The next step starts with {@code Remote.goToRoom}. */
    public void goToRoom(int room) {
        ask('v', room, 4);
    }

    /** The next step starts with {@code Remote.skipTitle}. */
    public void skipTitle() {
        goToRoom(256);
    }

    /** Whether the ROM has stopped the console, and run no step since. Meanwhile {@link #step} runs a video frame. */
    public boolean isAsleep() {
        return ask('z', 0, 4).getInt() != 0;
    }

    /** How often the ROM has asked whether mGBA's debug port is open. */
    public int debugPortReads() {
        return ask('d', 0, 4).getInt();
    }

    /** Processor cycles since power-on, which wrap after two minutes. */
    public int clock() {
        return ask('c', 0, 4).getInt();
    }

    public Margins margins() {
        ByteBuffer answer = ask('h', 0, 12);
        return new Margins(answer.getInt(), answer.getInt(), answer.getInt());
    }

    /** The cycles that steps have spent at each address since the last call, by sampling, which the first call starts. */
    public Map<Integer, Integer> takeProfile() {
        Map<Integer, Integer> profile = new HashMap<>();
        for (int address = ask('p', 0, 4).getInt();
                address != 0;
                address = receive(4).getInt()) {
            profile.put(address, receive(4).getInt());
        }
        return profile;
    }

    /** The screen as the last step left it, in ARGB. */
    public int[] frame() {
        ByteBuffer colours = ask('f', 0, 2 * PIXELS);
        int[] argb = new int[PIXELS];
        for (int index = 0; index < PIXELS; index++) {
            int colour = colours.getShort();
            argb[index] = 0xFF000000 | (colour & 31) << 19 | (colour >> 5 & 31) << 11 | (colour >> 10 & 31) << 3;
        }
        return argb;
    }

    /** The last whole frame that mGBA's own renderer drew, which lags {@link #frame()} while the screen is changing. */
    public int[] rendered() {
        ByteBuffer colours = ask('r', 0, 4 * PIXELS);
        int[] argb = new int[PIXELS];
        Arrays.setAll(argb, index -> 0xFF000000 | Integer.reverseBytes(colours.getInt(4 * index)) >>> 8);
        return onHardware(argb);
    }

    /** Video frames since power-on, which tell the time. */
    public int videoFrames() {
        return ask('t', 0, 4).getInt();
    }

    /** The video frames since power-on in which the pointer's sprite was shown where it had been in the frame before. */
    public int framesPointerStood() {
        return ask('k', 0, 4).getInt();
    }

    /** The sound made since the last call. */
    public short[] takeSamples() {
        short[] samples = new short[ask('a', 0, 4).getInt()];
        receive(2 * samples.length).asShortBuffer().get(samples);
        return samples;
    }

    public byte[] saveMemory() {
        return ask('m', 0, SAVE_SIZE).array();
    }

    @Override
    public void close() {
        process.destroy();
        try {
            Files.delete(saveFile);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ByteBuffer ask(char request, int number, int length) {
        try {
            OutputStream requests = process.getOutputStream();
            requests.write(ByteBuffer.allocate(5)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put((byte) request)
                    .putInt(number)
                    .array());
            requests.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return receive(length);
    }

    private ByteBuffer receive(int length) {
        try {
            byte[] answer = new byte[length];
            if (process.getInputStream().readNBytes(answer, 0, length) < length) {
                throw new IllegalStateException(
                        new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
            }
            return ByteBuffer.wrap(answer).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized Path program() throws IOException, InterruptedException {
        Needs.check("emulator", Files.isDirectory(HEADERS), "libmgba's headers are not in " + HEADERS);
        if (program == null) {
            Path built = Files.createTempFile("verbsmith", "-emulator");
            built.toFile().deleteOnExit();
            Process compiler = new ProcessBuilder("cc", "-O2", "-x", "c", "-", "-o", built.toString(), "-lmgba")
                    .redirectErrorStream(true)
                    .start();
            try (InputStream source = Objects.requireNonNull(Emulator.class.getResourceAsStream("emulator.c"));
                    OutputStream input = compiler.getOutputStream()) {
                source.transferTo(input);
            }
            String output = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (compiler.waitFor() != 0) {
                throw new IllegalStateException(output);
            }
            program = built;
        }
        return program;
    }
}
