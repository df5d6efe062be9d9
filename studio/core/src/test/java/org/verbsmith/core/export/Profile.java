package org.verbsmith.core.export;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Processor cycles by function. The names come from the host as {@code mvn -Phosts} last linked it. */
final class Profile {
    private static final int FUNCTIONS_SHOWN = 28;

    private final Map<Integer, Long> cycles = new HashMap<>();

    synchronized void add(Map<Integer, Integer> samples) {
        samples.forEach((address, count) -> cycles.merge(address, (long) count, Long::sum));
    }

    /** Prints it, and starts again. */
    synchronized void print(String title) {
        NavigableMap<Integer, String> functions = functions();
        Map<String, Long> byFunction = new HashMap<>();
        cycles.forEach((address, count) -> byFunction.merge(
                Optional.ofNullable(functions.floorEntry(address))
                        .map(Map.Entry::getValue)
                        .orElse("?"),
                count,
                Long::sum));
        double total = cycles.values().stream().mapToLong(Long::longValue).sum();
        System.out.println("Profile of " + title + "; * is in fast RAM");
        byFunction.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(Integer.getInteger("functions", FUNCTIONS_SHOWN))
                .forEach(function ->
                        System.out.printf("  %4.1f%% %s%n", 100 * function.getValue() / total, function.getKey()));
        cycles.clear();
    }

    private static NavigableMap<Integer, String> functions() {
        NavigableMap<Integer, String> functions = new TreeMap<>();
        try (BufferedReader symbols = new ProcessBuilder("arm-none-eabi-nm", "runtime/gba/target/host/host.elf")
                .start()
                .inputReader(StandardCharsets.UTF_8)) {
            symbols.lines()
                    .filter(line -> line.matches("\\p{XDigit}{8} [tTdD] .*"))
                    .forEach(line -> functions.put(
                            Integer.parseInt(line.substring(0, 8), 16) & ~1,
                            line.substring(11).replaceFirst("^meth_[a-z]+_", "")
                                    + (line.startsWith("03") ? " *" : "")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return functions;
    }
}
