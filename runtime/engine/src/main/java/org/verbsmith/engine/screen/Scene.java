package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/**
 * The planes and the sprites in front of them. Sierra painted sprites into the planes and lifted them out again on
 * every cycle; here they meet only in the frame, so a sprite that has not changed costs nothing.
 */
public final class Scene {
    public final Planes planes = new Planes();

    /** The sprites, in painting order. */
    Sprite[] sprites = new Sprite[16];

    int spriteCount;

    private final Pack pack;
    private final PackMemory memory;
    private final ScreenLayout layout;
    private final Damage damage;
    private boolean live;

    Scene(Pack pack, ScreenLayout layout, Damage damage) {
        this.pack = pack;
        this.memory = pack.memory();

        this.layout = layout;
        this.damage = damage;
    }

    /** False from draw.pic to show.pic and in text mode, when changes must not reach the screen. */
    public boolean isLive() {
        return live;
    }

    void setLive(boolean live) {
        this.live = live;
    }

    /** Adds the sprite or changes it. Sprites are painted in ascending order. */
    public void put(Sprite sprite, int cel, int x, int baseline, int priority, int order) {
        int pixels = pack.celPixels(cel);
        int width = pack.celWidth(cel);
        int height = pack.celHeight(cel);
        int top = baseline - height + 1;
        if (sprite.shown
                && sprite.pixels == pixels
                && sprite.width == width
                && sprite.left == x
                && sprite.top == top
                && sprite.priority == priority
                && sprite.order == order) {
            return;
        }
        remove(sprite);
        sprite.pixels = pixels;
        sprite.left = x;
        sprite.top = top;
        sprite.width = width;
        sprite.height = height;
        sprite.priority = priority;
        sprite.order = order;
        insert(sprite);
        changed(x, top, width, height);
    }

    public void remove(Sprite sprite) {
        if (!sprite.shown) {
            return;
        }
        sprite.shown = false;
        int index = 0;
        while (sprites[index] != sprite) {
            index++;
        }
        for (spriteCount--; index < spriteCount; index++) {
            sprites[index] = sprites[index + 1];
        }
        changed(sprite.left, sprite.top, sprite.width, sprite.height);
    }

    /** Removes all sprites. Their images stay on the screen until something else redraws it. */
    public void liftSprites() {
        while (spriteCount > 0) {
            sprites[--spriteCount].shown = false;
        }
    }

    /** Notes a change to a rectangle of the picture. */
    public void changed(int left, int top, int width, int height) {
        if (live) {
            damage.add(
                    ScreenLayout.toScreenX(left),
                    layout.toScreenY(top),
                    ScreenLayout.toScreenX(left + width) + 1,
                    layout.toScreenY(top + height - 1) + 1);
        }
    }

    /** Whether the box of any sprite reaches into a run of pixels. The end is exclusive. */
    public boolean hasSpriteOver(int left, int right, int y) {
        for (int index = 0; index < spriteCount; index++) {
            if (sprites[index].overlaps(left, y, right, y + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a sprite of at least this priority, painted before the given order, has a pixel here. */
    public boolean isCovered(int x, int y, int lowestPriority, int beforeOrder) {
        for (int index = 0; index < spriteCount && sprites[index].order < beforeOrder; index++) {
            Sprite sprite = sprites[index];
            if (sprite.priority >= lowestPriority && sprite.overlaps(x, y, x + 1, y + 1) && isOpaque(sprite, x, y)) {
                return true;
            }
        }
        return false;
    }

    /** What shows at a pixel of the picture, with the sprites in place. */
    public int colour(int x, int y) {
        int colour = planes.visual(x, y);
        int depth = planes.depth(x, y);
        for (int index = 0; index < spriteCount; index++) {
            Sprite sprite = sprites[index];
            if (sprite.priority >= depth && sprite.overlaps(x, y, x + 1, y + 1) && isOpaque(sprite, x, y)) {
                colour = colourOf(sprite, x, y);
                depth = sprite.priority;
            }
        }
        return colour;
    }

    /** Whether the sprite is completely hidden. */
    public boolean hides(Sprite sprite) {
        int right = Math.min(sprite.left + sprite.width, Planes.WIDTH);
        int bottom = Math.min(sprite.top + sprite.height, Planes.HEIGHT);
        int left = Math.max(sprite.left, 0);
        int top = Math.max(sprite.top, 0);
        // A cel's edges are mostly transparent, so its middle settles the usual case at once.
        boolean shown = left < right && top < bottom && showsAt(sprite, (left + right) >> 1, (top + bottom) >> 1);
        for (int y = top; y < bottom && !shown; y++) {
            for (int x = left; x < right && !shown; x++) {
                shown = showsAt(sprite, x, y);
            }
        }
        return !shown;
    }

    private boolean showsAt(Sprite sprite, int x, int y) {
        return isOpaque(sprite, x, y)
                && planes.depth(x, y) <= sprite.priority
                && !isCovered(x, y, sprite.priority + 1, sprite.order);
    }

    private boolean isOpaque(Sprite sprite, int x, int y) {
        return colourOf(sprite, x, y) < Ega.COUNT;
    }

    private int colourOf(Sprite sprite, int x, int y) {
        return memory.byteAt(sprite.pixels + (y - sprite.top) * sprite.width + x - sprite.left);
    }

    private void insert(Sprite sprite) {
        if (spriteCount == sprites.length) {
            // Arrays.copyOf would bring its reflection into the GBA's fast RAM.
            Sprite[] more = new Sprite[2 * spriteCount];
            for (int index = 0; index < spriteCount; index++) {
                more[index] = sprites[index];
            }
            sprites = more;
        }
        int index = spriteCount++;
        for (; index > 0 && sprites[index - 1].order > sprite.order; index--) {
            sprites[index] = sprites[index - 1];
        }
        sprites[index] = sprite;
        sprite.shown = true;
    }
}
