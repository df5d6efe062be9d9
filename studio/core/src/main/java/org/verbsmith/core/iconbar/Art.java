package org.verbsmith.core.iconbar;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;

/**
 * An icon or a pointer, fitted to the screen's palette: AGI's colours and their blends.
 *
 * @param pixels row by row, as {@link Canvas#image} takes them
 */
public record Art(int width, int height, Bytes pixels) {
    public static final int LARGEST = 32;

    private static final int HALF_OPAQUE = 0x80;

    /** Finds a PNG file of {@code iconbars/}, or built-in art by its bare name. A fault is reported against the bar. */
    public static Optional<Art> find(Project project, String name, String barPath, List<Problem> problems) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(decode(name.endsWith(".png") ? own(project, name) : builtIn(name)));
        } catch (InputException e) {
            problems.add(Problem.error(barPath, 0, "The art " + TomlFile.quote(name) + " " + e.getMessage()));
            return Optional.empty();
        }
    }

    private static byte[] own(Project project, String name) {
        return project.bytes("iconbars/" + name)
                .orElseThrow(() -> new InputException("is not in iconbars/."))
                .toArray();
    }

    private static byte[] builtIn(String name) {
        try (InputStream stream =
                name.matches("[a-z0-9-]+") ? Art.class.getResourceAsStream("art/" + name + ".png") : null) {
            if (stream == null) {
                throw new InputException("is neither built in nor a file that ends in .png.");
            }
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Art decode(byte[] png) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(stream, true, true);
            if (reader.getWidth(0) > LARGEST || reader.getHeight(0) > LARGEST) {
                throw new InputException("is larger than " + LARGEST + " by " + LARGEST + " pixels.");
            }
            return fit(reader.read(0));
        } catch (IOException e) {
            throw new InputException("is not a whole PNG image.", e);
        } finally {
            reader.dispose();
        }
    }

    private static Art fit(BufferedImage image) {
        byte[] pixels = new byte[image.getWidth() * image.getHeight()];
        for (int index = 0; index < pixels.length; index++) {
            int argb = image.getRGB(index % image.getWidth(), index / image.getWidth());
            pixels[index] = (byte) (argb >>> 24 < HALF_OPAQUE ? Canvas.TRANSPARENT : nearest(argb));
        }
        return new Art(image.getWidth(), image.getHeight(), Bytes.of(pixels));
    }

    /** Of two equally near, a pure colour wins, since a game's own palette keeps it recognisable. */
    private static int nearest(int rgb) {
        int best = 0;
        int bestDistance = Integer.MAX_VALUE;
        for (int apart = 0; apart < Ega.COUNT; apart++) {
            for (int first = 0; first + apart < Ega.COUNT; first++) {
                int distance = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    int blend = ((Ega.rgb(first) >> shift & 0xFF) + (Ega.rgb(first + apart) >> shift & 0xFF)) / 2;
                    distance += (blend - (rgb >> shift & 0xFF)) * (blend - (rgb >> shift & 0xFF));
                }
                if (distance < bestDistance) {
                    best = Canvas.blend(first, first + apart);
                    bestDistance = distance;
                }
            }
        }
        return best;
    }
}
