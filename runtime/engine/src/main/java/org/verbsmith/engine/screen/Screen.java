package org.verbsmith.engine.screen;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;

/** All that the player sees. Changes only mark what is out of date; {@link #flush()} paints that, once a step. */
public final class Screen {
    public final ScreenLayout layout = new ScreenLayout();
    public final Scene scene;
    public final TextGrid text;

    private final Pack pack;
    private final Display display;
    private final Canvas canvas;
    private final ScenePainter scenePainter;
    private final Damage damage = new Damage();

    /** Where an opaque panel has changed, and nothing under it has. */
    private final Damage panelDamage = new Damage();

    private final List<Panel> panels = new ArrayList<>();
    private int pictureRow;
    private boolean textMode;
    private boolean pictureHeldBack;
    private boolean roomChanged;
    private int picturesShown;

    public Screen(Pack pack, Display display) {
        this.pack = pack;
        this.display = display;
        this.canvas = new Canvas(pack.memory());
        this.scene = new Scene(pack, layout, damage);
        this.text = new TextGrid(layout, damage);
        this.scenePainter = new ScenePainter(scene, layout, pack.memory());
    }

    /** Clears the screen to black, as at power-on. */
    public void reset() {
        showPointer(Pack.ABSENT, 0, 0, 0, false);
        panels.clear();
        scene.liftSprites();
        scene.planes.clear(Ega.BLACK);
        pictureRow = 0;
        layout.reserve(0, 0);
        pictureHeldBack = false;
        showPriority(false);
        showGraphics();
        usePalette(Pack.ABSENT);
        display.jolt(0);
        arrange();
    }

    public boolean isInTextMode() {
        return textMode;
    }

    /** What a cell holds once its text is gone. In text mode there is no picture to show through. */
    public int blankCell() {
        return textMode ? TextGrid.cell(' ', Ega.BLACK, Ega.BLACK) : TextGrid.CLEAR;
    }

    public void showText(int background) {
        textMode = true;
        scene.setLive(false);
        text.fill(0, 0, ScreenLayout.ROWS, ScreenLayout.COLUMNS, TextGrid.cell(' ', 0, background));
        redrawAll();
    }

    public void showGraphics() {
        textMode = false;
        scene.setLive(!pictureHeldBack);
        text.fill(0, 0, ScreenLayout.ROWS, ScreenLayout.COLUMNS, TextGrid.CLEAR);
        text.forgetUsedRows();
        redrawAll();
    }

    public void setPictureRow(int row) {
        pictureRow = Math.min(row, ScreenLayout.ROWS - ScreenLayout.PICTURE_ROWS);
    }

    /** Notes a room change, so that the next picture takes back the lines that this room's captions needed. */
    public void leaveRoom() {
        roomChanged = true;
    }

    /** Keeps the old picture on the screen while a new one is drawn into the planes. */
    public void holdPictureBack() {
        if (scene.isLive()) {
            flush();
        }
        pictureHeldBack = true;
        scene.setLive(false);
    }

    /** How often {@code show.pic} has run. The count only grows, and may wrap. */
    public int picturesShown() {
        return picturesShown;
    }

    public void showPicture() {
        picturesShown++;
        pictureHeldBack = false;
        if (textMode) {
            return;
        }
        scene.setLive(true);
        text.fill(pictureRow, 0, pictureRow + ScreenLayout.PICTURE_ROWS - 1, ScreenLayout.COLUMNS, TextGrid.CLEAR);
        if (roomChanged) {
            roomChanged = false;
            text.forgetUsedRows();
        }
        redrawAll();
    }

    /** Clears the text cells whose centres a rectangle covers. Sierra's text was only pixels, which sprites wiped. */
    public void wipeText(int left, int top, int width, int height) {
        int firstRow = pictureRow + ((Math.max(top, 0) + 3) >> 3);
        int lastRow = pictureRow + Math.min((top + height - 5) >> 3, ScreenLayout.PICTURE_ROWS - 1);
        if (scene.isLive() && firstRow <= lastRow && text.hasText(firstRow, lastRow)) {
            text.fill(firstRow, (left + 1) >> 2, lastRow, (left + width - 3) >> 2, TextGrid.CLEAR);
        }
    }

    public void wipeText(Sprite sprite) {
        if (sprite.shown) {
            wipeText(sprite.left, sprite.top, sprite.width, sprite.height);
        }
    }

    public void showPriority(boolean shown) {
        scenePainter.showPriority(shown);
        redrawAll();
    }

    /** See {@link Display#showPointer}. */
    public void showPointer(int image, int hotspotX, int hotspotY, int place, boolean followsPad) {
        display.showPointer(pack.memory(), image, hotspotX, hotspotY, place, followsPad);
    }

    public void jolt(int pixels) {
        display.jolt(pixels);
    }

    /** Recolours the screen from a palette of the pack, or with EGA's colours if that is absent. */
    public void usePalette(int palette) {
        for (int first = 0; first < Ega.COUNT; first++) {
            int firstRgb = rgb(palette, first);
            for (int second = 0; second < Ega.COUNT; second++) {
                display.setColour(Canvas.blend(first, second), Ega.average(firstRgb, rgb(palette, second)));
            }
        }
    }

    public void redrawAll() {
        damage.add(0, 0, Display.WIDTH, Display.HEIGHT);
    }

    /** Brings the layout up to date, and returns it. */
    public ScreenLayout arrange() {
        if (layout.arrange(pictureRow, text.usedRows(), textMode)) {
            redrawAll();
        }
        return layout;
    }

    public void flush() {
        arrange();
        while (damage.takeInto(canvas)) {
            canvas.frame = display.frame();
            if (!isCoveredByPanel()) {
                paintScene();
                text.paint(canvas);
            }
            paintPanelsAndShow();
        }
        while (panelDamage.takeInto(canvas)) {
            canvas.frame = display.frame();
            paintPanelsAndShow();
        }
    }

    void add(Panel panel) {
        if (!panel.shown) {
            panel.shown = true;
            int index = panels.size();
            while (index > 0 && panels.get(index - 1).layer.compareTo(panel.layer) > 0) {
                index--;
            }
            panels.add(index, panel);
        }
    }

    void remove(Panel panel) {
        if (panel.shown) {
            panel.shown = false;
            panels.remove(panel);
            damage.add(panel.left, panel.top, panel.left + panel.width, panel.top + panel.height);
        }
    }

    void panelChanged(Panel panel, int left, int top, int right, int bottom) {
        (panel.isOpaque() ? panelDamage : damage).add(left, top, right, bottom);
    }

    private boolean isCoveredByPanel() {
        for (int index = 0; index < panels.size(); index++) {
            if (panels.get(index).covers(canvas)) {
                return true;
            }
        }
        return false;
    }

    private void paintScene() {
        if (!textMode) {
            canvas.fill(0, 0, Display.WIDTH, layout.pictureTop(), Ega.BLACK);
            scenePainter.paint(canvas);
            canvas.fill(0, layout.pictureBottom(), Display.WIDTH, Display.HEIGHT, Ega.BLACK);
        }
    }

    private void paintPanelsAndShow() {
        for (int index = 0; index < panels.size(); index++) {
            Panel panel = panels.get(index);
            if (canvas.touches(panel.left, panel.top, panel.width, panel.height)) {
                panel.paint(canvas);
            }
        }
        display.show(canvas.left, canvas.top, canvas.right - canvas.left, canvas.bottom - canvas.top);
    }

    private int rgb(int palette, int colour) {
        return palette == Pack.ABSENT ? Ega.rgb(colour) : pack.field(palette, colour);
    }
}
