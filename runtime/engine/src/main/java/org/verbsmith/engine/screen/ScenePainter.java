package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Paints the scene into the frame, a line at a time. These are the engine's hottest loops. */
final class ScenePainter {
    private final Scene scene;
    private final ScreenLayout layout;
    private final PackMemory pack;
    private final byte[] upperRow = new byte[Planes.WIDTH];
    private final byte[] lowerRow = new byte[Planes.WIDTH];
    private Sprite[] nearby = new Sprite[0];
    private int nearbyCount;
    private boolean showsPriority;

    ScenePainter(Scene scene, ScreenLayout layout, PackMemory pack) {
        this.scene = scene;
        this.layout = layout;
        this.pack = pack;
    }

    void showPriority(boolean shown) {
        showsPriority = shown;
    }

    void paint(Canvas canvas) {
        int top = Math.max(canvas.top, layout.pictureTop());
        int bottom = Math.min(canvas.bottom, layout.pictureBottom());
        int left = ScreenLayout.toPictureX(canvas.left);
        int right = ScreenLayout.toPictureX(canvas.right);
        int y = layout.toPictureY(top);
        findSprites(left, y, right, layout.toPictureY(bottom));
        for (int line = top; line < bottom; line++) {
            int target = line * Display.WIDTH + canvas.left;
            int nextY = layout.toPictureY(line + 1);
            compose(upperRow, y, left, right);
            if (nextY == y + 1) {
                widen(upperRow, left, right, canvas.frame, target);
            } else {
                compose(lowerRow, y + 1, left, right);
                widenTwo(upperRow, lowerRow, left, right, canvas.frame, target);
            }
            y = nextY;
        }
    }

    private void findSprites(int left, int top, int right, int bottom) {
        if (nearby.length < scene.spriteCount) {
            nearby = new Sprite[scene.sprites.length];
        }
        nearbyCount = 0;
        for (int index = 0; index < scene.spriteCount; index++) {
            if (scene.sprites[index].overlaps(left, top, right, bottom)) {
                nearby[nearbyCount++] = scene.sprites[index];
            }
        }
    }

    private void compose(byte[] row, int y, int left, int right) {
        System.arraycopy(scene.planes.pixels(), y * Planes.WIDTH + left, row, left, right - left);
        for (int index = 0; index < nearbyCount; index++) {
            Sprite sprite = nearby[index];
            if (y >= sprite.top && y < sprite.top + sprite.height) {
                paintSprite(sprite, row, y, Math.max(left, sprite.left), Math.min(right, sprite.left + sprite.width));
            }
        }
        if (showsPriority) {
            for (int x = left; x < right; x++) {
                row[x] = (byte) (row[x] >> 4);
            }
        }
    }

    private void paintSprite(Sprite sprite, byte[] row, int y, int left, int right) {
        int source = sprite.pixels + (y - sprite.top) * sprite.width - sprite.left;
        int priority = sprite.priority;
        for (int x = left; x < right; x++) {
            int colour = pack.byteAt(source + x);
            if (colour < Ega.COUNT) {
                int depth = row[x] >> 4 & 0x0F;
                if (priority >= (depth > Planes.LAST_CONTROL_LINE ? depth : scene.planes.depth(x, y))) {
                    row[x] = (byte) (priority << 4 | colour);
                }
            }
        }
    }

    /** Pixels a and b become a, their blend, b. */
    private static void widen(byte[] row, int left, int right, byte[] frame, int start) {
        int target = start;
        for (int x = left; x < right; x += 2) {
            int first = row[x] & 0x0F;
            int second = row[x + 1] & 0x0F;
            frame[target++] = (byte) (first << 4 | first);
            frame[target++] = (byte) (first << 4 | second);
            frame[target++] = (byte) (second << 4 | second);
        }
    }

    /** As {@link #widen}, with each pixel taking one of its two colours from each row. */
    private static void widenTwo(byte[] upper, byte[] lower, int left, int right, byte[] frame, int start) {
        int target = start;
        for (int x = left; x < right; x += 2) {
            int upperFirst = upper[x] << 4;
            int lowerSecond = lower[x + 1] & 0x0F;
            frame[target++] = (byte) (upperFirst | (lower[x] & 0x0F));
            frame[target++] = (byte) (upperFirst | lowerSecond);
            frame[target++] = (byte) (upper[x + 1] << 4 | lowerSecond);
        }
    }
}
