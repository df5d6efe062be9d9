package org.verbsmith.engine.stage;

import org.verbsmith.engine.host.Fault;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.PictureLog;
import org.verbsmith.engine.state.ScreenObject;

/** Draws permanently into the planes: a picture, overlaid pictures and added cels. */
public final class PicturePainter {
    private static final int HIGHEST_MARGIN = 3;

    private final Pack pack;
    private final GameState state;
    private final Screen screen;
    private final Planes planes;
    private final ObjectViews views;
    private final StandingRules standingRules;
    private final CallStack calls;
    private final ScreenObject stamp = new ScreenObject(255);

    PicturePainter(
            Pack pack,
            GameState state,
            Screen screen,
            ObjectViews views,
            StandingRules standingRules,
            CallStack calls) {
        this.pack = pack;
        this.state = state;
        this.screen = screen;
        this.planes = screen.scene.planes;
        this.views = views;
        this.standingRules = standingRules;
        this.calls = calls;
        // Only the picture's edges move a cel that is added to it.
        stamp.ignoresHorizon = true;
        stamp.ignoresObjects = true;
        stamp.fixedPriority = true;
        stamp.priority = StandingRules.TOP_PRIORITY;
    }

    public void draw(int picture) {
        screen.holdPictureBack();
        state.pictureLog.picture(picture);
        paintPicture(picture);
    }

    public void overlay(int picture) {
        screen.holdPictureBack();
        state.pictureLog.overlay(picture);
        paintOverlay(picture);
    }

    public void addCel(int view, int loop, int cel, int x, int y, int priority, int margin) {
        int priorityAndMargin = (margin & 0x0F) << 4 | (priority & 0x0F);
        state.pictureLog.cel(view, loop, cel, x, y, priorityAndMargin, !state.flags.isSet(Flags.LOG_SUSPENDED));
        paintCel(view, loop, cel, x, y, priorityAndMargin);
    }

    void replayLog() {
        PictureLog log = state.pictureLog;
        planes.clear(Ega.BLACK);
        for (int index = 0; index < log.count(); index++) {
            int resource = log.get(index, 1);
            switch (log.get(index, 0)) {
                case PictureLog.PICTURE -> paintPicture(resource);
                case PictureLog.OVERLAY -> paintOverlay(resource);
                default ->
                    paintCel(
                            resource,
                            log.get(index, 2),
                            log.get(index, 3),
                            log.get(index, 4),
                            log.get(index, 5),
                            log.get(index, 6));
            }
        }
    }

    private void paintPicture(int number) {
        if (exists(number)) {
            planes.load(pack.memory(), pack.planes(pack.picture(number)));
        } else {
            planes.clear(Planes.BLANK_VISUAL);
        }
    }

    private void paintOverlay(int number) {
        if (exists(number)) {
            PictureRenderer.draw(pack.drawingCommands(pack.picture(number)), planes, state.version.isV3());
        }
    }

    private boolean exists(int picture) {
        boolean exists = pack.picture(picture) != Pack.ABSENT;
        if (!exists) {
            calls.report(Fault.MISSING_PICTURE, picture);
        }
        return exists;
    }

    private void paintCel(int view, int loop, int cel, int wantedX, int wantedY, int priorityAndMargin) {
        if (!views.setView(stamp, view)) {
            return;
        }
        views.setLoop(stamp, loop);
        views.checkLoop(stamp);
        views.setCel(stamp, cel);
        stamp.place(wantedX, wantedY);
        standingRules.settle(stamp);
        int left = stamp.x;
        int baseline = stamp.y;
        int top = baseline - stamp.height + 1;
        int priority = priorityAndMargin & 0x0F;
        paintPixels(left, top, priority == 0 ? state.terrain.band(baseline) : priority);
        int margin = priorityAndMargin >> 4;
        if (margin <= HIGHEST_MARGIN) {
            outlineFootprint(left, baseline, margin);
        }
        screen.scene.changed(left, top, stamp.width, stamp.height);
        screen.wipeText(left, top, stamp.width, stamp.height);
    }

    /** Paints the cel, each column from the bottom up, since a control line takes the depth of what is below it. */
    private void paintPixels(int left, int top, int priority) {
        PackMemory memory = pack.memory();
        int[] words = planes.writableWords();
        int width = stamp.width;
        int height = stamp.height;
        int pixels = pack.celPixels(stamp.celAddress);
        for (int column = 0; column < width; column++) {
            int depth = planes.depth(left + column, top + height);
            for (int row = height - 1; row >= 0; row--) {
                int index = (top + row) * Planes.WIDTH + left + column;
                int under = Pixels.get(words, index) >> 4;
                boolean onControlLine = under <= Planes.LAST_CONTROL_LINE;
                depth = onControlLine ? depth : under;
                int colour = memory.byteAt(pixels + row * width + column);
                if (colour < Ega.COUNT && priority >= depth) {
                    Pixels.set(words, index, (onControlLine ? under : priority) << 4 | colour);
                }
            }
        }
    }

    /** The footprint reaches from the baseline to the top of its priority band, or of the cel if that is lower. */
    private void outlineFootprint(int left, int baseline, int control) {
        int top = baseline;
        while (top > baseline - stamp.height + 1 && state.terrain.band(top - 1) == state.terrain.band(baseline)) {
            top--;
        }
        int right = left + stamp.width - 1;
        for (int y = top; y <= baseline; y++) {
            int stride = y == top || y == baseline ? 1 : Math.max(1, right - left);
            for (int x = left; x <= right; x += stride) {
                planes.set(x, y, planes.visual(x, y), control);
            }
        }
    }
}
