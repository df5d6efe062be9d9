package org.verbsmith.core.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** An image that an author brings, as any paint program may have saved it. */
public final class Artwork {
    private static final long PIXEL_LIMIT = 1L << 28;

    /** A larger image is subsampled while it is read, which makes no visible difference at 160x168. */
    private static final int KEPT_PIXELS = 1 << 23;

    private static final int WHITE = 0xFF;

    private final int width;
    private final int height;
    private final int[] argb;
    private final boolean thinned;

    private final Optional<Path> file;

    private Artwork(BufferedImage image, boolean thinned, Optional<Path> file) {
        this.file = file;
        width = image.getWidth();
        height = image.getHeight();
        argb = Argb.of(image);
        this.thinned = thinned;
    }

    public static Artwork of(BufferedImage image) {
        return new Artwork(image, false, Optional.empty());
    }

    /** Reads an image. Throws an {@link InputException} if the file is no image, or past the limit. */
    public static Artwork read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InputException(file + " is not a PNG, JPEG, GIF or BMP image.");
            }
            return decode(file, readers.next(), in);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    private static Artwork decode(Path file, ImageReader reader, ImageInputStream in) {
        try {
            reader.setInput(in, true, true);
            long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
            if (pixels > PIXEL_LIMIT) {
                throw new InputException(file + " has more than 268 million pixels, the limit.");
            }
            int step = (int) Math.ceil(Math.sqrt((double) pixels / KEPT_PIXELS));
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return new Artwork(Orientation.of(file).upright(reader.read(0, thinning)), step > 1, Optional.of(file));
        } catch (IOException e) {
            throw new InputException(file + " is damaged, or not a whole image.", e);
        } finally {
            reader.dispose();
        }
    }

    /** The file that the image was read from. */
    public Optional<Path> file() {
        return file;
    }

    /** RGB for each pixel of the image stretched to a size, over white and unblended. */
    public int[] stretched(int columns, int rows) {
        int[] rgb = new int[columns * rows];
        Arrays.setAll(
                rgb,
                index -> overWhite(argb((int) ((index % columns + 0.5) * width / columns), (int)
                        ((Math.floorDiv(index, columns) + 0.5) * height / rows))));
        return rgb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isThinned() {
        return thinned;
    }

    public int argb(int x, int y) {
        return argb[y * width + x];
    }

    /** RGB for each pixel of a picture, over white. Art that is already in AGI's colours is never blended. */
    public int[] scaledToPicture(boolean crop) {
        double shape = 2.0 * Planes.WIDTH / Planes.HEIGHT;
        boolean inPicturePixels = width == Planes.WIDTH && height == Planes.HEIGHT;
        double across = crop && !inPicturePixels ? Math.min(width, height * shape) : width;
        double down = crop && !inPicturePixels ? Math.min(height, width / shape) : height;
        boolean blend =
                !Arrays.stream(argb).map(Artwork::overWhite).allMatch(rgb -> Ega.rgb(EgaColours.nearest(rgb)) == rgb);
        int[] scaled = new int[Planes.SIZE];
        Arrays.setAll(scaled, index -> {
            int column = index % Planes.WIDTH;
            int row = index / Planes.WIDTH;
            int left = boundary(width, across, column, Planes.WIDTH);
            int top = boundary(height, down, row, Planes.HEIGHT);
            int right = Math.max(left + 1, boundary(width, across, column + 1, Planes.WIDTH));
            int bottom = Math.max(top + 1, boundary(height, down, row + 1, Planes.HEIGHT));
            return blend
                    ? mean(left, top, right, bottom)
                    : overWhite(argb((left + right - 1) / 2, (top + bottom - 1) / 2));
        });
        return scaled;
    }

    /** Where one of the equal parts of a centred span starts. */
    private static int boundary(int whole, double span, int part, int parts) {
        return (int) ((whole - span) / 2 + span * part / parts);
    }

    private int mean(int left, int top, int right, int bottom) {
        int mean = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    sum += overWhite(argb(x, y)) >> shift & 0xFF;
                }
            }
            mean |= (sum / ((right - left) * (bottom - top))) << shift;
        }
        return mean;
    }

    private static int overWhite(int argb) {
        int alpha = argb >>> 24;
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            rgb |= (((argb >> shift & 0xFF) * alpha + WHITE * (WHITE - alpha)) / WHITE) << shift;
        }
        return rgb;
    }
}
