package org.verbsmith.app.art.picture;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import org.verbsmith.core.art.picture.FillSpread;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Planes;

/** Paints the visible part of a picture and its marks, dot by dot, since JavaFX's own scaling blurs. */
final class CanvasPainter {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFFF2020;
    private static final int GAP_RING = 12;
    private static final int HANDLE = 3;

    private final int[] dots;
    private final int width;
    private final int height;
    private final double left;
    private final double top;
    private final double zoom;

    /** The picture's corner is at {@code left} and {@code top}, and its pixels are {@code zoom} dots high. */
    CanvasPainter(int[] dots, int width, double left, double top, double zoom) {
        this.dots = dots;
        this.width = width;
        this.height = dots.length / width;
        this.left = left;
        this.top = top;
        this.zoom = zoom;
        Arrays.fill(dots, 0);
    }

    void picture(int[] rgb, Optional<int[]> tracing, double strength) {
        int[] image = tracing.orElse(rgb);
        for (int y = Math.max(0, y(0)); y < Math.min(height, y(Planes.HEIGHT)); y++) {
            double down = Math.min((y + 0.5 - top) / zoom, Planes.HEIGHT - 0.01);
            for (int x = Math.max(0, x(0)); x < Math.min(width, x(Planes.WIDTH)); x++) {
                double across = Math.min((x + 0.5 - left) / zoom / 2, Planes.WIDTH - 0.01);
                int colour = BLACK | rgb[((int) down) * Planes.WIDTH + (int) across];
                if (tracing.isPresent()) {
                    int row = (int) (down * PictureSight.TRACING_HEIGHT / Planes.HEIGHT);
                    int column = (int) (across * PictureSight.TRACING_WIDTH / Planes.WIDTH);
                    // The image shows fully only where nothing is drawn yet.
                    colour = mix(
                            colour,
                            image[row * PictureSight.TRACING_WIDTH + column],
                            colour == WHITE ? strength : strength / 2);
                }
                dots[y * width + x] = colour;
            }
        }
    }

    void outline(BitSet pixels) {
        pixels.stream().mapToObj(Point::at).forEach(at -> {
            Predicate<Point> outside = next -> !next.isInPicture() || !pixels.get(next.index());
            Box box = dotsOf(new Box(at.x(), at.y(), at.x(), at.y()));
            for (int way = -1; way <= 1; way += 2) {
                int x = way < 0 ? box.left() - 1 : box.right() + 1;
                int y = way < 0 ? box.top() - 1 : box.bottom() + 1;
                if (outside.test(at.plus(way, 0))) {
                    dashes(new Box(x, box.top(), x, box.bottom()));
                }
                if (outside.test(at.plus(0, way))) {
                    dashes(new Box(box.left(), y, box.right(), y));
                }
            }
        });
    }

    void marquee(Box pixels) {
        Box box = dotsOf(pixels);
        dashes(new Box(box.left(), box.top(), box.right(), box.top()));
        dashes(new Box(box.left(), box.bottom(), box.right(), box.bottom()));
        dashes(new Box(box.left(), box.top(), box.left(), box.bottom()));
        dashes(new Box(box.right(), box.top(), box.right(), box.bottom()));
    }

    void row(int row) {
        dashes(new Box(x(0), y(row), x(Planes.WIDTH) - 1, y(row)));
    }

    /** Hatches what a fill reaches beyond its gaps, and rings the gaps. */
    void leaks(FillSpread spread) {
        spread.leaked().stream()
                .mapToObj(Point::at)
                .forEach(at -> paint(dotsOf(Box.around(List.of(at))), (x, y) -> (x + y) % 8 == 0 ? RED : 0));
        spread.gaps()
                .forEach(gap -> around(gap, GAP_RING, (x, y) -> {
                    double inside = GAP_RING - Math.hypot(x, y);
                    return inside < 0 || inside > 4 ? 0 : inside < 1 || inside > 3 ? WHITE : RED;
                }));
    }

    void handle(Point point, boolean chosen) {
        around(point, HANDLE, (x, y) -> Math.max(Math.abs(x), Math.abs(y)) == HANDLE ? BLACK : chosen ? RED : WHITE);
    }

    private void around(Point point, int radius, IntBinaryOperator argb) {
        int across = x(point.x() + 0.5);
        int down = y(point.y() + 0.5);
        paint(
                new Box(across - radius, down - radius, across + radius, down + radius),
                (x, y) -> argb.applyAsInt(x - across, y - down));
    }

    private void dashes(Box box) {
        paint(box, (x, y) -> (x + y) % 8 < 4 ? WHITE : BLACK);
    }

    private void paint(Box box, IntBinaryOperator argb) {
        Box shown = box.overlap(new Box(0, 0, width - 1, height - 1));
        for (int y = shown.top(); y <= shown.bottom(); y++) {
            for (int x = shown.left(); x <= shown.right(); x++) {
                int colour = argb.applyAsInt(x, y);
                dots[y * width + x] = colour == 0 ? dots[y * width + x] : colour;
            }
        }
    }

    private Box dotsOf(Box box) {
        return new Box(x(box.left()), y(box.top()), x(box.right() + 1) - 1, y(box.bottom() + 1) - 1);
    }

    private int x(double column) {
        return (int) Math.round(left + 2 * zoom * column);
    }

    private int y(double row) {
        return (int) Math.round(top + zoom * row);
    }

    private static int mix(int under, int over, double share) {
        int mixed = BLACK;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            mixed |= (int) ((under >> shift & 0xFF) * (1 - share) + (over >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }
}
