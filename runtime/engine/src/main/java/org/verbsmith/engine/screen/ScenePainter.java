package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;

/** Paints the scene into the frame, a line at a time and four pixels at once. These are the engine's hottest loops. */
final class ScenePainter {
    private static final int WORDS_A_ROW = Planes.WORDS_A_ROW;
    private static final int LOW_HALVES = 0x0F * Pixels.EACH;

    /** Two rows are composed in the frame's spare words, since on the GBA those are quicker than the heap. */
    private static final int ROWS = Display.WORDS_A_LINE * Display.HEIGHT;

    private final Scene scene;
    private final ScreenLayout layout;
    private final PackMemory pack;
    private boolean showsPriority;

    /** The sprites on the lines that are being painted, and the words of a row that they span. */
    private Sprite[] nearby = new Sprite[0];

    private int nearbyCount;
    private int firstCovered;
    private int endCovered;

    ScenePainter(Scene scene, ScreenLayout layout, PackMemory pack) {
        this.pack = pack;
        this.scene = scene;
        this.layout = layout;
    }

    void showPriority(boolean shown) {
        showsPriority = shown;
    }

    /** Paints the clipped area. Only the part of a line with sprites is composed; the rest comes from the planes. */
    void paint(Canvas canvas) {
        if (nearby.length < scene.spriteCount) {
            nearby = new Sprite[scene.sprites.length];
        }
        int top = Math.max(canvas.top, layout.pictureTop());
        int bottom = Math.min(canvas.bottom, layout.pictureBottom());
        int first = ScreenLayout.toPictureX(canvas.left) >> 2;
        int end = ScreenLayout.toPictureX(canvas.right) >> 2;
        int[] planes = scene.planes.words();
        int[] frame = canvas.frame;
        byte[] rowOfLine = layout.pictureRowsOfLines();
        int target = top * Display.WORDS_A_LINE + (canvas.left >> 2);
        int y = layout.toPictureY(top);
        int nextChange = 0;
        int from = end;
        int to = first;
        for (int line = top; line < bottom; line++, target += Display.WORDS_A_LINE) {
            int lowerY = (rowOfLine[line + 1] & 0xFF) - 1;
            int toLower = (lowerY - y) * WORDS_A_ROW;
            if (lowerY >= nextChange) {
                nextChange = findSprites(y, lowerY, first, end);
                from = firstCovered;
                to = endCovered;
            }
            int row = y * WORDS_A_ROW;
            widen(planes, row + first, row + from, toLower, frame, target);
            if (from < to) {
                compose(frame, ROWS, y, from, to);
                if (toLower != 0) {
                    compose(frame, ROWS + toLower, lowerY, from, to);
                }
                widen(frame, ROWS + from, ROWS + to, toLower, frame, target + (((from - first) * 3) >> 1));
                widen(planes, row + to, row + end, toLower, frame, target + (((to - first) * 3) >> 1));
            }
            y = lowerY + 1;
        }
    }

    /** Finds the sprites on some rows and words. Returns the next row on which one begins or has ended. */
    private int findSprites(int y, int lowerY, int first, int end) {
        int nextChange = Planes.HEIGHT;
        int from = showsPriority ? first : end;
        int to = showsPriority ? end : first;
        int count = 0;
        for (int index = 0; index < scene.spriteCount; index++) {
            Sprite sprite = scene.sprites[index];
            if (!sprite.overlaps(4 * first, y, 4 * end, Planes.HEIGHT)) {
                continue;
            }
            if (sprite.top > lowerY) {
                nextChange = Math.min(nextChange, sprite.top);
            } else {
                nearby[count++] = sprite;
                nextChange = Math.min(nextChange, sprite.top + sprite.height);
                from = Math.min(from, Math.max(first, sprite.left >> 3 << 1));
                to = Math.max(to, Math.min(end, (sprite.left + sprite.width + 7) >> 3 << 1));
            }
        }
        nearbyCount = count;
        firstCovered = from;
        endCovered = to;
        return nextChange;
    }

    /** Copies some words of picture row {@code y} to word {@code row} on, and paints the sprites over them. */
    private void compose(int[] words, int row, int y, int first, int end) {
        int[] planes = scene.planes.words();
        for (int word = first; word < end; word += 2) {
            words[row + word] = planes[y * WORDS_A_ROW + word];
            words[row + word + 1] = planes[y * WORDS_A_ROW + word + 1];
        }
        for (int index = 0, count = nearbyCount; index < count; index++) {
            Sprite sprite = nearby[index];
            if (y >= sprite.top && y < sprite.top + sprite.height) {
                paintSprite(sprite, words, row, y, first, end);
            }
        }
        if (showsPriority) {
            for (int word = first; word < end; word++) {
                words[row + word] >>>= 4;
            }
        }
    }

    private void paintSprite(Sprite sprite, int[] words, int row, int y, int first, int end) {
        int left = sprite.left;
        int right = left + sprite.width;
        int from = Math.max(first, left >> 2);
        int to = Math.min(end, (right + 3) >> 2);
        int source = sprite.pixels + (y - sprite.top) * sprite.width + 4 * from - left;
        int shift = 8 * (source & 3);
        int priorities = sprite.priority * Pixels.EACH;
        source &= ~3;
        int next = pack.intAt(source);
        for (int word = from; word < to; word++) {
            int colours = next >>> shift;
            source += 4;
            next = pack.intAt(source);
            colours |= next << 8 << (24 - shift);
            // In each of these masks, bit 0 of a pixel's byte is set where the condition holds.
            int opaque = ~colours >> 4 & Pixels.EACH;
            if (4 * word < left) {
                opaque &= -1 << (8 * (left & 3));
            }
            if (4 * word + 4 > right) {
                opaque &= ~(-1 << (8 * (right & 3)));
            }
            if (opaque != 0) {
                int under = words[row + word];
                int depths = under >> 4 & LOW_HALVES;
                int onControlLine = controlLinesIn(depths) & opaque;
                if (onControlLine != 0) {
                    depths = lookUnderControlLines(depths, onControlLine, y * WORDS_A_ROW + word);
                }
                int shown = ((priorities | Pixels.EACH << 4) - depths) >> 4 & opaque;
                int mask = (shown << 8) - shown;
                words[row + word] = (under & ~mask) | ((priorities << 4 | colours) & mask);
            }
        }
    }

    /** Gives each pixel on a control line the first real priority below it, as {@link Planes#depth} does. */
    private int lookUnderControlLines(int depths, int onControlLine, int start) {
        int[] planes = scene.planes.words();
        int found = depths & ~(onControlLine * 0x0F);
        int wanted = onControlLine;
        for (int word = start + WORDS_A_ROW; wanted != 0 && word < Planes.SIZE / 4; word += WORDS_A_ROW) {
            int below = planes[word] >> 4 & LOW_HALVES;
            int real = wanted & ~controlLinesIn(below);
            found |= below & real * 0x0F;
            wanted ^= real;
        }
        return found;
    }

    /** Sets bit 0 of each byte whose priority is a control line's. The other bits mean nothing. */
    private static int controlLinesIn(int depths) {
        return ~(depths + (15 - Planes.LAST_CONTROL_LINE) * Pixels.EACH) >> 4;
    }

    /** Widens pixels a and b to three: a, their blend, b. */
    private static void widen(int[] words, int first, int end, int toLower, int[] frame, int start) {
        if (toLower != 0) {
            widenTwoRows(words, first, end, toLower, frame, start);
            return;
        }
        for (int word = first, target = start; word != end; word += 2, target += 3) {
            int left = words[word] & LOW_HALVES;
            int right = words[word + 1] & LOW_HALVES;
            // Each pixel starts solid. Xor with the difference from its neighbour makes it their blend.
            int abcd = left << 4 | left;
            int efgh = right << 4 | right;
            int leftSteps = left ^ left >> 8;
            int rightSteps = right ^ right >> 8;
            frame[target] = (abcd << 8 | (abcd & 0xFF)) ^ (leftSteps & 0x0F) << 8;
            frame[target + 1] = (abcd >>> 16 | efgh << 16) ^ (leftSteps & 0x0F0000) >> 16 ^ rightSteps << 28;
            frame[target + 2] = (efgh >>> 8 | (efgh & 0xFF000000)) ^ (rightSteps & 0x0F0000) << 4;
        }
    }

    /** The same, where each output pixel takes one of its colours from the row that is {@code toLower} words on. */
    private static void widenTwoRows(int[] words, int first, int end, int toLower, int[] frame, int start) {
        for (int word = first, target = start; word < end; word += 2, target += 3) {
            int left = words[word];
            int right = words[word + 1];
            int lowerLeft = words[word + toLower];
            int lowerRight = words[word + 1 + toLower];
            frame[target] = blend(left << 8 | (left & 0xFF), lowerLeft >>> 8 << 16 | (lowerLeft & 0xFFFF));
            frame[target + 1] =
                    blend(left >>> 16 | (right & 0xFF) * 0x01010000, (lowerLeft >>> 24) * 0x0101 | lowerRight << 16);
            frame[target + 2] =
                    blend(right << 8 >>> 16 | (right & 0xFFFF0000), lowerRight >>> 8 | (lowerRight & 0xFF000000));
        }
    }

    private static int blend(int firsts, int seconds) {
        return (firsts & LOW_HALVES) << 4 | (seconds & LOW_HALVES);
    }
}
