package org.verbsmith.engine.pointing;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.dialog.Device;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.dialog.InputEvents;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.input.Mouse;
import org.verbsmith.engine.input.TypedLine;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;
import org.verbsmith.engine.story.ThingLocations;

/** The pointer of a game that has an icon bar: what is under it, and what a click there does. */
public final class Pointing {

    private final Pack pack;
    private final GameState state;
    private final Dialogs dialogs;
    private final Screen screen;
    private final InputEvents events;
    private final TypedLine line;

    private final Mouse mouse;
    private final Targets targets;
    private final Icons icons;
    private final PendingAction pending;
    private final IconBarPanel bar;
    private final HiddenBar hiddenBar;
    private final ThingNames names;
    private final FirstHint hint;
    private final UnderPointer under;
    private final PointerJumps jumps;
    private final Errands errands;
    private final PictureClicks clicks;
    private boolean active;
    private boolean pointerShown;
    private boolean onAnswer;

    /** A bar that takes room from the picture stays for the rest of the room, so that cut scenes don't jolt it. */
    private boolean barStays;

    private int room;

    /** {@code holds} evaluates the condition at an address of the pack. */
    public Pointing(
            Pack pack,
            GameState state,
            Dialogs dialogs,
            Stage stage,
            InputDevices devices,
            InputEvents events,
            IntPredicate holds,
            ThingLocations locations) {
        this.pack = pack;
        this.state = state;

        this.dialogs = dialogs;
        this.events = events;
        screen = dialogs.screen;
        line = devices.line;
        mouse = devices.mouse;
        targets = new Targets(pack, state, holds, locations);
        icons = new Icons(pack);
        errands = new Errands(state, devices, stage);
        pending = new PendingAction(pack, state, dialogs, targets, icons, errands);
        clicks = new PictureClicks(devices, targets, icons, pending, errands);
        bar = new IconBarPanel(screen, pack, icons);
        hiddenBar = new HiddenBar(screen, icons, mouse);
        names = new ThingNames(pack, screen, targets);
        hint = new FirstHint(screen, icons);
        under = new UnderPointer(screen, mouse, targets, icons, bar);
        jumps = new PointerJumps(pack, targets, icons, mouse, screen);
        pending.icon = Icons.NONE;
        fitToPack();
    }

    public boolean isActive() {
        return active;
    }

    /** Tells the pointer whether the game would take a command on this step. */
    public void allow(boolean allowed) {
        clicks.tick();
        pending.conversation.carryOn(allowed);
        active = allowed && icons.exist() && !mouse.isWanted();
    }

    /** Keeps the chosen icon, if the new build still has it. */
    public void fitToPack() {
        bar.show(false);
        hiddenBar.setOpen(false);
        hiddenBar.showTab(Icons.NONE);
        names.hide();
        hint.hide();
        active &= icons.exist();
        pending.choose(icons.exist() ? icons.modeFrom(pending.icon) : 0);
        under.forget();
    }

    /** Follows the input that is not a click: hovering, holding and the wheel. Called once a step. */
    public void follow() {
        if (dialogs.anyOpen() && events.points()) {
            mouse.moveTo(events.pointerX(), events.pointerY());
        }
        if (!active || !pointerShown || dialogs.anyOpen()) {
            hiddenBar.setOpen(false);
            names.hide();
            hint.hide();
            return;
        }
        under.followPointer();
        hiddenBar.hover(device(), under.isOnThing());
        if (onAnswer) {
            names.hide();
            hint.hide();
            return;
        }
        names.follow(events, !line.isEmpty());
        if (events.wheel() != 0) {
            pending.choose(icons.modeBeside(pending.icon, events.wheel()));
        }
        if (names.areShown() || hiddenBar.isOpen()) {
            hint.hide();
        } else {
            hint.tick(device());
        }
        // The coin opens before a finger lifts, so that it can slide to a verb. The first step finds any answer button.
        if (device() == Device.FINGER
                && events.pointer.stepsHeldStill() == 1
                && opensCoin()
                && !hiddenBar.isOpen()
                && !hiddenBar.isOnTab()) {
            events.pointer.cancelTap();
            openCoin();
        }
    }

    /**
     * Clicks where the pointer is, with button 1 or 2.
     *
     * @return the job of the icon that was clicked, if it is for the caller to do
     */
    public @Nullable IconJob click(int button) {
        under.update();
        if (button == Input.MIDDLE || hiddenBar.takeClick(device(), under.isOnThing())) {
            return null;
        }
        showBar();
        under.update();
        int byIcon = button == 1 ? pending.icon : icons.onSecondButton();
        if (button != 1 && pending.isBusy()) {
            pending.drop();
        } else if (byIcon == Icons.NONE && icons.isCoin()) {
            pending.lists.listItems();
        } else if (byIcon == Icons.NONE) {
            pending.choose(icons.nextMode(pending.icon));
        } else if (under.icon != Icons.NONE) {
            return clickIcon(under.icon);
        } else if (button == 1 && opensCoin()) {
            openCoin();
        } else if (!under.isOnBar()) {
            clickPicture(byIcon);
        }
        return null;
    }

    /** The chosen icon, or {@link Icons#NONE} while an item is held. */
    public int chosenIcon() {
        return pending.isBusy() ? Icons.NONE : pending.icon;
    }

    public int thingAt(int x, int y) {
        int target = targets.at(x, y);
        return target == Pack.ABSENT ? Sentence.NO_THING : targets.id(target);
    }

    /** Closes a bar that hides, so that the next click reaches the picture. */
    public void closeBar() {
        hiddenBar.setOpen(false);
    }

    /** Walks to the pointer. A click can mean this even while the game takes no commands. */
    public void clickFloor() {
        if (icons.exist() && !mouse.isWanted() && !screen.isInTextMode()) {
            errands.walker().walkTo(under.pictureX(), under.pictureY());
        }
    }

    /** Walks the middle of ego's feet to a pixel of the picture, in a game with or without an icon bar. */
    public void walkTo(int x, int y) {
        errands.walker().walkTo(x, y);
    }

    /** Moves the pointer to the next target or icon for 1, or to the previous for -1. */
    public void jump(int way) {
        // A shoulder button that was held to see the names is not a jump when it is let go.
        if (names.areShown()) {
            return;
        }
        under.update();
        hiddenBar.setOpen(jumps.jump(way, under.target, under.icon));
        showBar();
    }

    /** Gives the game a sentence once ego has walked to a spot, or at once if the spot's x is negative. */
    public void perform(Sentence sentence, int spotX, int spotY) {
        errands.perform(sentence, spotX, spotY);
    }

    /** The default reply to a verb with this many things, or an empty string if the room has no such form. */
    public String defaultReply(int verbGroup, int gaps, String label) {
        return icons.exist() ? pending.defaultReply(verbGroup, gaps, label) : "";
    }

    /** Answers the list that a click on shapeless scenery has opened with its first row, as a script does. */
    public void passSceneryList() {
        pending.lists.passSceneryList();
    }

    /**
     * Brings the bar, the tag and the pointer's art up to date. Called at the end of every step.
     *
     * @param pointsAtAnswer whether the pointer is on an answer's button, which covers the picture but not the tab
     */
    public void show(boolean withPointer, boolean pointsAtAnswer) {
        pointerShown = withPointer;
        onAnswer = pointsAtAnswer;
        if (room != state.variables.get(Variables.ROOM)) {
            room = state.variables.get(Variables.ROOM);
            barStays = state.inputEnabled && barStays;
            pending.drop();
            names.hide();
        }
        if (!icons.exist()) {
            under.hide();
            return;
        }
        pending.conversation.watch();
        barStays |= state.inputEnabled && !mouse.isWanted();
        boolean pointing = active && pointerShown;
        if (!pointing || onAnswer) {
            closeBar();
        }
        showBar();
        hiddenBar.showTab(pointing && icons.hides() && !bar.isShown() ? iconOnTab() : Icons.NONE);
        if (pointing && !onAnswer) {
            under.update();
            under.show(pending, !names.areShown());
        } else {
            under.hide();
        }
    }

    private void showBar() {
        bar.show(icons.hides() ? hiddenBar.isOpen() : barStays && !screen.isInTextMode());
    }

    /** With a coin there is no chosen icon to show, and the bar is mostly wanted for the inventory. */
    private int iconOnTab() {
        int items = icons.isCoin() ? icons.withJob(IconJob.ITEMS) : Icons.NONE;
        return items == Icons.NONE ? pending.icon : items;
    }

    private @Nullable IconJob clickIcon(int icon) {
        IconJob job = icons.job(icon);
        if (device() == Device.FINGER) {
            closeBar();
        }
        if (job.isMode()) {
            pending.choose(icon);
        } else if (job == IconJob.ITEMS) {
            pending.lists.listItems();
        } else if (job == IconJob.THINGS) {
            pending.lists.listThings();
        } else {
            return job;
        }
        return null;
    }

    private void clickPicture(int byIcon) {
        hint.hurry();
        withMenusAtPointer(() -> clicks.click(under.target, byIcon, under.pictureX(), under.pictureY()));
    }

    private boolean opensCoin() {
        return icons.isCoin() && under.isOnThing() && !pending.isBusy();
    }

    private void openCoin() {
        int target = under.target;
        int x = under.pictureX();
        int y = under.pictureY();
        hint.hurry();
        IntConsumer act = icon -> withMenusAtPointer(() -> clicks.click(target, icon, x, y));
        new VerbCoin(dialogs, pack, icons, targets.label(target), act)
                .open(mouse.x(), mouse.y(), device() == Device.BUTTONS);
    }

    private void withMenusAtPointer(Runnable action) {
        dialogs.openingAt(device() == Device.BUTTONS ? Input.NO_POINTER : events.pointerX(), events.pointerY(), action);
    }

    private Device device() {
        return events.pointer.device();
    }
}
