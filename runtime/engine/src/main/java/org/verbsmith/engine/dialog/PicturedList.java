package org.verbsmith.engine.dialog;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;
import org.verbsmith.engine.screen.Panel;
import org.verbsmith.engine.screen.Screen;

/** A list whose rows may have pictures. If any has, a pane on the left shows that of the lit row. */
public abstract class PicturedList extends ListDialog {
    /** The width and height of a picture. */
    public static final int PICTURE_SIZE = 48;

    private static final int PANE_SIZE = PICTURE_SIZE + 6;

    private final List<Integer> pictures = new ArrayList<>();
    private @Nullable PicturePane pane;

    protected PicturedList(Dialogs dialogs, String title) {
        super(dialogs, title);
    }

    /** Adds a row with an image of the pack, which may be absent. */
    protected final void addRow(String row, int picture) {
        addRow(row);
        pictures.add(picture);
        if (picture != Pack.ABSENT && pane == null) {
            pane = new PicturePane(screen);
        }
    }

    protected final boolean hasPictures() {
        return pane != null;
    }

    @Override
    final int marginLeft() {
        return pane == null ? 0 : PANE_SIZE - 1;
    }

    @Override
    final void cursorMoved() {
        if (pane != null) {
            pane.show(pictures.get(cursor()), left - marginLeft(), Math.min(top, Display.HEIGHT - PANE_SIZE));
        }
    }

    @Override
    protected final void close() {
        super.close();
        if (pane != null) {
            pane.hide();
        }
    }

    private static final class PicturePane extends Panel {
        private int picture;

        PicturePane(Screen screen) {
            super(screen, Layer.HANDHELD);
        }

        void show(int newPicture, int x, int y) {
            if (newPicture != picture || !isShown()) {
                picture = newPicture;
                showAt(x, y, PANE_SIZE, PANE_SIZE);
            }
        }

        @Override
        protected void paint(Canvas canvas) {
            canvas.fill(left, top, width, height, Canvas.solid(Ega.LIGHT_GREY));
            canvas.outline(left, top, width, height, DialogStyle.EDGE);
            if (picture != Pack.ABSENT) {
                int margin = (PANE_SIZE - PICTURE_SIZE) / 2;
                canvas.image(picture, left + margin, top + margin);
            }
        }
    }
}
