package org.verbsmith.core.export.pack;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.engine.dialog.PicturedList;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.screen.Canvas;

/** Writes views' first cels as images in the screen's pixels, for portraits and the inventory. */
final class CelImages {
    private static final int PORTRAIT_WIDTH = 64;
    private static final int PORTRAIT_HEIGHT = 72;

    /** The screen's pixels across for each of a cel's, when its rows are shown one for one. */
    private static final double ASPECT = 1.5;

    private static final int LARGEST_ZOOM = 2;

    private final PackBuffer buffer;
    private final Game game;
    private final Map<Integer, Integer> portraits = new HashMap<>();

    CelImages(PackBuffer buffer, Game game) {
        this.buffer = buffer;
        this.game = game;
    }

    int portrait(Optional<Integer> view) {
        return view.flatMap(this::firstCel)
                .map(cel -> portraits.computeIfAbsent(view.orElseThrow(), key -> {
                    double zoom = zoom(cel, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
                    return write(cel, zoom, (int) Math.ceil(cel.width() * ASPECT * zoom), (int)
                            Math.ceil(cel.height() * zoom));
                }))
                .orElse(Pack.ABSENT);
    }

    int itemPicture(Optional<Integer> view) {
        int size = PicturedList.PICTURE_SIZE;
        return view.flatMap(this::firstCel)
                .map(cel -> write(cel, zoom(cel, size, size), size, size))
                .orElse(Pack.ABSENT);
    }

    private Optional<View.Cel> firstCel(int view) {
        return Optional.ofNullable(game.views().get(view))
                .flatMap(View::firstCel)
                .filter(cel -> cel.width() * cel.height() > 0);
    }

    /** A whole zoom if the cel fits, so that its pixels stay even; otherwise as much less as it takes. */
    private static double zoom(View.Cel cel, int width, int height) {
        double fitting = Math.min(width / (cel.width() * ASPECT), (double) height / cel.height());
        return fitting < 1 ? fitting : Math.min(Math.floor(fitting), LARGEST_ZOOM);
    }

    /** Centres the cel in an image. A pixel that falls between two of the cel's is their blend, as in the picture. */
    private int write(View.Cel cel, double zoom, int width, int height) {
        int left = (int) (width - cel.width() * ASPECT * zoom) / 2;
        int top = (int) (height - cel.height() * zoom) / 2;
        byte[] pixels = new byte[width * height];
        for (int index = 0; index < pixels.length; index++) {
            int x = index % width - left;
            double row = (index / width - top + 0.5) / zoom;
            pixels[index] = (byte) blend(
                    colourAt(cel, (x + 0.25) / (ASPECT * zoom), row), colourAt(cel, (x + 0.75) / (ASPECT * zoom), row));
        }
        return buffer.image(width, height, pixels);
    }

    private static int colourAt(View.Cel cel, double x, double y) {
        return x < 0 || y < 0 || x >= cel.width() || y >= cel.height()
                ? View.Cel.TRANSPARENT
                : cel.pixel((int) x, (int) y);
    }

    /** The lower colour comes first, since the other order of black and blue means transparent. */
    private static int blend(int first, int second) {
        int lower = Math.min(first, second);
        int higher = Math.max(first, second);
        if (lower == View.Cel.TRANSPARENT) {
            return Canvas.TRANSPARENT;
        }
        return Canvas.blend(lower, higher == View.Cel.TRANSPARENT ? lower : higher);
    }
}
