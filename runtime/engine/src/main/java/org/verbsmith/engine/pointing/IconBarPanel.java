package org.verbsmith.engine.pointing;

import org.verbsmith.engine.dialog.DialogStyle;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.ControlRecords.BarFields;
import org.verbsmith.engine.pack.ControlRecords.IconFields;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.screen.Canvas;
import org.verbsmith.engine.screen.Panel;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;

/** The icon bar on the screen, with its sentence line on the side of the picture. */
public final class IconBarPanel extends Panel {
    public static final int LINE_HEIGHT = 10;

    private final Pack pack;
    private final Icons icons;
    private int chosen = Icons.NONE;
    private int hovered = Icons.NONE;
    private String line = "";

    IconBarPanel(Screen screen, Pack pack, Icons icons) {
        super(screen, Layer.BAR);
        this.pack = pack;
        this.icons = icons;
    }

    /** Whether the bar is shown on this line. */
    boolean isUnder(int y) {
        return isShown() && contains(0, y);
    }

    /** Shows or hides the bar. A bar that doesn't hide itself takes its lines from the picture. */
    void show(boolean visible) {
        if (visible && !isShown()) {
            showAt(0, icons.barTop(), Display.WIDTH, icons.barHeight());
        } else if (!visible) {
            hide();
        }
        int lines = visible && !icons.hides() ? height : 0;
        screen.layout.reserve(top == 0 ? lines : 0, top == 0 ? 0 : lines);
    }

    void mark(int newChosen, int newHovered) {
        if (newChosen != chosen || newHovered != hovered) {
            repaintIcon(chosen);
            repaintIcon(hovered);
            chosen = newChosen;
            hovered = newHovered;
            repaintIcon(chosen);
            repaintIcon(hovered);
        }
    }

    void write(String newLine) {
        if (!newLine.equals(line)) {
            line = newLine;
            repaintIfShown(0, lineTop(), width, LINE_HEIGHT);
        }
    }

    @Override
    protected void paint(Canvas canvas) {
        canvas.fill(0, top, width, height, icons.colour(BarFields.BACKGROUND));
        if (icons.hasSentenceLine()) {
            String text = DialogStyle.fit(line, ScreenLayout.COLUMNS);
            canvas.fill(0, lineTop(), width, LINE_HEIGHT, DialogStyle.BAR);
            canvas.text(
                    text,
                    (width - text.length() * Canvas.GLYPH_WIDTH) / 2,
                    lineTop() + 1,
                    icons.colour(BarFields.ACCENT));
        } else {
            canvas.fill(0, top == 0 ? height - 1 : top, width, 1, icons.colour(BarFields.BORDER));
        }
        for (int icon = 0; icon < icons.count(); icon++) {
            paintIcon(canvas, icon);
        }
    }

    private void paintIcon(Canvas canvas, int icon) {
        int x = icons.field(icon, IconFields.LEFT);
        int y = icons.field(icon, IconFields.TOP);
        int iconWidth = icons.field(icon, IconFields.WIDTH);
        int iconHeight = icons.field(icon, IconFields.HEIGHT);
        if (!icons.isOnBar(icon) || !canvas.touches(x, y, iconWidth, iconHeight)) {
            return;
        }
        int art = icons.field(icon, IconFields.ART);
        if (icon == chosen) {
            canvas.fill(x, y, iconWidth, iconHeight, icons.colour(BarFields.SELECTION));
        }
        if (art == Pack.ABSENT) {
            String label = DialogStyle.fit(icons.label(icon), iconWidth / Canvas.GLYPH_WIDTH);
            int indent = (iconWidth - label.length() * Canvas.GLYPH_WIDTH + 1) / 2;
            int ink = icons.colour(
                    icon == hovered ? BarFields.HOVER : icon == chosen ? BarFields.SELECTED_TEXT : BarFields.TEXT);
            canvas.text(label, x + indent, y + (iconHeight - Canvas.LINE_HEIGHT + 1) / 2, ink);
            return;
        }
        canvas.image(art, x + (iconWidth - pack.celWidth(art)) / 2, y + (iconHeight - pack.celHeight(art)) / 2);
        if (icon == hovered || icon == chosen) {
            canvas.outline(
                    x, y, iconWidth, iconHeight, icons.colour(icon == hovered ? BarFields.HOVER : BarFields.ACCENT));
        }
    }

    private void repaintIcon(int icon) {
        if (icon != Icons.NONE && icon < icons.count()) {
            repaintIfShown(
                    icons.field(icon, IconFields.LEFT),
                    icons.field(icon, IconFields.TOP),
                    icons.field(icon, IconFields.WIDTH),
                    icons.field(icon, IconFields.HEIGHT));
        }
    }

    private void repaintIfShown(int x, int y, int partWidth, int partHeight) {
        if (isShown()) {
            repaint(x, y, partWidth, partHeight);
        }
    }

    private int lineTop() {
        return top == 0 ? height - LINE_HEIGHT : top;
    }
}
