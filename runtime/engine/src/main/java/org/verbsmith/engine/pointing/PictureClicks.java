package org.verbsmith.engine.pointing;

import org.verbsmith.engine.dialog.InputEvents;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.pack.Pack;

/** Turns a click in the picture into a walk, a menu or a command. */
final class PictureClicks {

    private final InputDevices devices;
    private final Targets targets;
    private final Icons icons;
    private final PendingAction pending;
    private final Errands errands;
    private int lastClicked;
    private int doubleClickStepsLeft;

    PictureClicks(InputDevices devices, Targets targets, Icons icons, PendingAction pending, Errands errands) {

        this.devices = devices;
        this.targets = targets;
        this.icons = icons;
        this.pending = pending;
        this.errands = errands;
    }

    /** Called once a step while no dialog is open. */
    void tick() {
        doubleClickStepsLeft = Math.max(0, doubleClickStepsLeft - 1);
    }

    /** Acts by an icon on a pixel of the picture, and on the target there, which may be absent. */
    void click(int target, int byIcon, int x, int y) {
        // The first click of a pair has used the item or the verb, so the second would cancel its action.
        if (doubleClickStepsLeft > 0 && target == lastClicked && devices.steering.hasPilot()) {
            return;
        }
        pending.conversation.end();
        lastClicked = target;
        doubleClickStepsLeft =
                target != Pack.ABSENT && (pending.isBusy() || icons.returns()) ? InputEvents.DOUBLE_CLICK_STEPS : 0;
        if (target != Pack.ABSENT && (pending.isBusy() || icons.hasVerbs(byIcon))) {
            pending.actOn(target, byIcon, false);
        } else if (target != Pack.ABSENT && targets.hasSpot(target)) {
            errands.walker().walkToSpot(targets.spotX(target), targets.spotY(target), targets.wayThrough(target));
        } else if (!pending.isBusy() && !icons.hasVerbs(byIcon)) {
            errands.walker().walkTo(x, y);
        } else {
            pending.lists.actOnScenery(
                    byIcon,
                    x,
                    y,
                    errands.walker().isFloorAhead(x, y),
                    () -> errands.walker().walkTo(x, y));
        }
    }
}
