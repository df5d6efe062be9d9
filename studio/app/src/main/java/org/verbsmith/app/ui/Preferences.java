package org.verbsmith.app.ui;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.disk.SafeFiles;

/** What the workbench remembers between runs. A failure to read or write the file is only logged. */
public final class Preferences {
    private static final System.Logger LOG = System.getLogger(Preferences.class.getName());

    private final Path file;
    private final Properties values = new Properties();

    public Preferences(Path file) {
        this.file = file;
        try {
            if (Files.exists(file)) {
                values.load(new StringReader(Files.readString(file)));
            }
        } catch (IOException | IllegalArgumentException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot read " + file + ": " + e);
        }
    }

    /** A file or folder next to the preferences, for what is too large to be among them. */
    public Path beside(String name) {
        return file.resolveSibling(name);
    }

    /** A key's text; empty if the key is missing. */
    public String text(String key) {
        return values.getProperty(key, "");
    }

    /** A key's numbers; empty if the key is missing or holds something else. */
    public double[] numbers(String key) {
        String text = text(key);
        return text.matches("\\d{1,9}(\\.\\d+)?( \\d{1,9}(\\.\\d+)?){0,9}")
                ? Stream.of(text.split(" ")).mapToDouble(Double::parseDouble).toArray()
                : new double[0];
    }

    /** An empty text forgets the key. */
    public void set(String key, String text) {
        if (text.isEmpty()) {
            values.remove(key);
        } else {
            values.setProperty(key, text);
        }
    }

    public void set(String key, double... numbers) {
        set(
                key,
                Arrays.stream(numbers)
                        .mapToObj(number -> String.format(Locale.ROOT, "%.4f", number))
                        .collect(Collectors.joining(" ")));
    }

    /** Writes the file. Safe to call from any thread. */
    public synchronized void save() {
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            SafeFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | InputException e) {
            LOG.log(System.Logger.Level.WARNING, e.getMessage());
        }
    }
}
