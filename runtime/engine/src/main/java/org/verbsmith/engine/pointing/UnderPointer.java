package org.verbsmith.engine.pointing;

import org.verbsmith.engine.input.Mouse;
import org.verbsmith.engine.pack.ControlRecords.IconFields;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;

/** Finds what is under the pointer, and shows that in the name tag, on the bar and in the pointer's art. */
final class UnderPointer {

    private static final int NOWHERE = -1;

    int target = Pack.ABSENT;
    int icon = Icons.NONE;

    private final Screen screen;
    private final Mouse mouse;
    private final Targets targets;
    private final Icons icons;
    private final IconBarPanel bar;
    private final NameTag tag;
    private int foundAtX = NOWHERE;
    private int foundAtY;
    private int changesShown = -1;
    private String tagText = "";

    UnderPointer(Screen screen, Mouse mouse, Targets targets, Icons icons, IconBarPanel bar) {
        this.screen = screen;
        this.mouse = mouse;
        this.targets = targets;
        this.icons = icons;
        this.bar = bar;
        tag = new NameTag(screen);
    }

    /** As {@link #update}, for when only the pointer can have moved since. */
    void followPointer() {
        if (mouse.x() != foundAtX || mouse.y() != foundAtY) {
            update();
        }
    }

    void update() {
        foundAtX = mouse.x();
        foundAtY = mouse.y();
        boolean onBar = isOnBar();
        int newIcon = onBar ? icons.at(mouse.x(), mouse.y()) : Icons.NONE;
        int newTarget =
                onBar || !screen.arrange().isInPicture(mouse.y()) ? Pack.ABSENT : targets.at(pictureX(), pictureY());
        if (newIcon != icon || newTarget != target) {
            icon = newIcon;
            target = newTarget;
            changesShown = -1;
        }
    }

    void forget() {
        foundAtX = NOWHERE;
        target = Pack.ABSENT;
        icon = Icons.NONE;
    }

    boolean isOnBar() {
        return bar.isUnder(mouse.y());
    }

    boolean isOnThing() {
        return target != Pack.ABSENT;
    }

    int pictureX() {
        return ScreenLayout.toPictureX(mouse.x());
    }

    int pictureY() {
        return Math.min(screen.arrange().toPictureY(mouse.y()), Planes.HEIGHT - 1);
    }

    void show(PendingAction pending, boolean withTag) {
        if (changesShown != pending.changes) {
            changesShown = pending.changes;
            boolean namesIcon = icon != Icons.NONE && icons.field(icon, IconFields.ART) != Pack.ABSENT;
            boolean spelled = pending.isBusy() || icons.hasSentenceLine();
            String text = namesIcon ? icons.label(icon) : spelled ? pending.describe(target) : targets.label(target);
            bar.write(text);
            bar.mark(pending.icon, icon);
            tagText = icons.hasSentenceLine() && !icons.hides() ? "" : text;
        }
        int barLines = icons.barTop() == 0 && bar.isShown() ? icons.barHeight() : 0;
        tag.show(withTag ? tagText : "", mouse.x(), mouse.y(), barLines);
        int pointer = isOnBar() || pending.isBusy() ? Pack.ABSENT : icons.field(pending.icon, IconFields.POINTER);
        mouse.setImage(
                pointer,
                icons.field(pending.icon, IconFields.HOTSPOT_X),
                icons.field(pending.icon, IconFields.HOTSPOT_Y));
    }

    void hide() {
        foundAtX = NOWHERE;
        tag.hide();
        mouse.setImage(Pack.ABSENT, 0, 0);
    }
}
