package org.verbsmith.core.art.picture;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.art.picture.RoomPicture.Framing;
import org.verbsmith.core.problem.InputException;

/** The comments in which a picture remembers the image of its background, and the image that it is traced over. */
public final class ImageNotes {
    public static final String BACKGROUND_END = "# End of the background.\n";

    private static final Pattern BACKGROUND =
            Pattern.compile("(?m)^# Background from (.+) \\((stretch|crop), dithering (none|pattern|diffused)\\)$");
    private static final Pattern TRACING = Pattern.compile("(?m)^# Tracing image: (.+)$\\n?");

    /** An image file as a comment names it, and how it was fitted. */
    public record Origin(String file, Framing framing, Dithering dithering) {
        public String comment() {
            return "# Background from " + file
                    + (" (" + framing + ", dithering " + dithering + ")\n").toLowerCase(Locale.ROOT);
        }
    }

    private ImageNotes() {}

    public static Optional<Origin> background(String text) {
        return BACKGROUND
                .matcher(text)
                .results()
                .findFirst()
                .map(match -> new Origin(
                        match.group(1),
                        Framing.valueOf(match.group(2).toUpperCase(Locale.ROOT)),
                        Dithering.valueOf(match.group(3).toUpperCase(Locale.ROOT))));
    }

    public static Optional<String> tracing(String text) {
        return TRACING.matcher(text)
                .results()
                .findFirst()
                .map(match -> match.group(1).strip());
    }

    public static String withTracing(String text, Optional<String> file) {
        return file.map(name -> "# Tracing image: " + name + "\n").orElse("")
                + TRACING.matcher(text).replaceAll("");
    }

    /** Names a file from the project's folder if it can, so that the two may move together. */
    public static String nameOf(Path file, Optional<Path> projectFolder) {
        Path whole = file.toAbsolutePath().normalize();
        return oneLine(projectFolder
                .map(folder -> folder.toAbsolutePath().normalize())
                .filter(folder -> Objects.equals(folder.getRoot(), whole.getRoot()))
                .map(folder -> folder.relativize(whole))
                .orElse(whole));
    }

    /** The file that a comment names. */
    public static Path fileOf(String name, Optional<Path> projectFolder) {
        try {
            return projectFolder
                    .map(folder -> folder.resolve(name))
                    .orElseGet(() -> Path.of(name))
                    .normalize();
        } catch (InvalidPathException e) {
            throw new InputException("\"" + name + "\" can't be the name of a file.", e);
        }
    }

    /** A line break in a file's name would end the comment. */
    static String oneLine(Path file) {
        return file.toString().replace(File.separatorChar, '/').replaceAll("\\R", "?");
    }
}
