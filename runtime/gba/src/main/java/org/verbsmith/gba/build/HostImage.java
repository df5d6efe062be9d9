package org.verbsmith.gba.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Compiles and links the image, then writes it into the sources or compares it with the one there. */
public final class HostImage {
    private static final List<String> COMPILER = List.of(
            "arm-none-eabi-gcc",
            "-mcpu=arm7tdmi",
            "-mthumb",
            "-O2",
            "-ffixed-r9",
            "-fwrapv",
            "-fno-strict-aliasing",
            "-ffunction-sections",
            "-fdata-sections",
            "--specs=nano.specs");

    private final Path own;
    private final Path work;

    private HostImage(Path module) {
        own = module.resolve("src/main/c");
        work = module.resolve("target/host");
    }

    /** Takes the checkout's root, and {@code write} or {@code compare}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path root = Path.of(arguments[0]);
        Path module = root.resolve("runtime/gba");
        Path committed = module.resolve("src/main/resources/org/verbsmith/gba/host.bin");
        byte[] image = new HostImage(module).build(module.resolve("target/teavm"));
        if (arguments[1].equals("write")) {
            Files.write(committed, image);
            Files.writeString(committed.resolveSibling("host.sha256"), SourceHash.of(root) + "\n");
            Files.write(module.resolve("target/classes/org/verbsmith/gba/host.bin"), image);
        } else if (!Arrays.equals(image, Files.readAllBytes(committed))) {
            throw new IllegalStateException(
                    committed + " is not what its sources give. Run: mvn -Phosts process-classes");
        }
    }

    private byte[] build(Path generated) throws IOException, InterruptedException {
        Files.createDirectories(work);
        Adaptations.apply(generated, work, Files.readAllLines(own.resolve("fast.txt")));
        compile("-w", "-I" + own, "-c", "all.c");
        // Left to itself, the compiler would turn the loops of memcpy into calls of memcpy.
        compile("-Wall", "-Werror", "-fno-builtin", "-fno-tree-loop-distribute-patterns", "-c", own("copying.c"));
        compile(
                "-Wall",
                "-Werror",
                "-c",
                own("hardware.c"),
                own("lcd.c"),
                own("pointer.c"),
                own("palette.c"),
                own("sound.c"),
                own("start.s"));
        compile(
                "-nostartfiles",
                "-T",
                own("cartridge.ld"),
                "-Wl,--gc-sections",
                "-Wl,--no-warn-rwx-segments",
                "-o",
                "host.elf",
                "start.o",
                "hardware.o",
                "lcd.o",
                "pointer.o",
                "palette.o",
                "sound.o",
                "copying.o",
                "all.o");
        run(List.of("arm-none-eabi-objcopy", "-O", "binary", "host.elf", "host.bin"));
        return Files.readAllBytes(work.resolve("host.bin"));
    }

    private String own(String file) {
        return own.resolve(file).toString();
    }

    private void compile(String... arguments) throws IOException, InterruptedException {
        run(Stream.concat(COMPILER.stream(), Stream.of(arguments)).toList());
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed:\n" + output);
        }
    }
}
