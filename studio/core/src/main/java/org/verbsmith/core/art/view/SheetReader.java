package org.verbsmith.core.art.view;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.Argb;
import org.verbsmith.core.art.view.SheetLayout.Place;
import org.verbsmith.core.art.view.SheetLayout.Size;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.engine.picture.Ega;

/** Cuts the cels out of a PNG, as any paint program may have saved it. */
final class SheetReader {
    private static final int HALF_OPAQUE = 0x80;

    private final String file;
    private final List<Problem> problems;
    private final Map<Integer, Integer> colours = new HashMap<>();
    private boolean warnedOfColour;

    SheetReader(String file, List<Problem> problems) {
        this.file = file;
        this.problems = problems;
    }

    Optional<View> read(Bytes png, SheetLayout layout) {
        return decode(png, layout.sheetSize()).map(image -> layout.cut(place -> cel(image, place)));
    }

    Optional<BufferedImage> whole(Bytes png) {
        return decode(png, sizeOf(png).orElse(new Size(1, 1)));
    }

    /** Says so if an image has another size than the one that is needed. */
    static Optional<String> misfit(Bytes png, Size needed) {
        return sizeOf(png).filter(size -> !size.equals(needed)).map(size -> misfit(size, needed));
    }

    private static Optional<Size> sizeOf(Bytes png) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png.toArray()))) {
            reader.setInput(in, true, true);
            return Optional.of(new Size(reader.getWidth(0), reader.getHeight(0)));
        } catch (IOException noImage) {
            return Optional.empty();
        } finally {
            reader.dispose();
        }
    }

    private static String misfit(Size image, Size needed) {
        return "The image is " + image + ", but its cels need " + needed + ".";
    }

    private Optional<BufferedImage> decode(Bytes png, Size needed) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png.toArray()))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > ViewSheet.PIXEL_LIMIT) {
                return refuse("The image has more than " + ViewSheet.PIXEL_LIMIT + " pixels, the limit for a sheet.");
            }
            Size size = new Size(width, height);
            if (width < needed.width() || height < needed.height()) {
                return refuse(misfit(size, needed));
            } else if (!size.equals(needed)) {
                problems.add(Problem.warning(
                        file, 0, misfit(size, needed) + " Only its top left is used: open the view to cut it again."));
            }
            ImageReadParam used = reader.getDefaultReadParam();
            used.setSourceRegion(new Rectangle(Math.max(1, needed.width()), Math.max(1, needed.height())));
            return Optional.of(reader.read(0, used));
        } catch (IOException e) {
            return refuse("This is not a whole PNG image.");
        } finally {
            reader.dispose();
        }
    }

    private Optional<BufferedImage> refuse(String message) {
        problems.add(Problem.error(file, 0, message));
        return Optional.empty();
    }

    private Cel cel(BufferedImage image, Place place) {
        int width = place.size().width();
        int height = place.size().height();
        int[] argb =
                width * height == 0 ? new int[0] : Argb.of(image.getSubimage(place.left(), place.top(), width, height));
        byte[] pixels = new byte[argb.length];
        for (int index = 0; index < pixels.length; index++) {
            boolean repeats = index > 0 && argb[index] == argb[index - 1];
            pixels[index] = repeats
                    ? pixels[index - 1]
                    : (byte) colour(argb[index], place.left() + index % width, place.top() + index / width);
        }
        return new Cel(width, height, Bytes.of(pixels));
    }

    private int colour(int argb, int x, int y) {
        if (argb >>> 24 < HALF_OPAQUE) {
            return Cel.TRANSPARENT;
        }
        int rgb = argb & 0xFFFFFF;
        int colour = colours.computeIfAbsent(rgb, EgaColours::nearest);
        if (Ega.rgb(colour) != rgb && !warnedOfColour) {
            warnedOfColour = true;
            problems.add(Problem.warning(
                    file,
                    0,
                    "#%06X at %d,%d is not one of AGI's 16 colours; such pixels take the nearest."
                            .formatted(rgb, x, y)));
        }
        return colour;
    }
}
