package org.verbsmith.engine;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.answers.StandingQuestions;
import org.verbsmith.engine.dialog.InputEvents;
import org.verbsmith.engine.handheld.Handheld;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Observer;
import org.verbsmith.engine.logic.Cycle;
import org.verbsmith.engine.logic.World;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pointing.Pointing;
import org.verbsmith.engine.screen.Screen;

/** Plays one pack. The same inputs give the same frames on every host. */
public final class Engine {
    private final Host host;
    private final Observer observer;
    private final @Nullable Runnable toMenu;
    private final Pack pack;
    private final Screen screen;
    private final InputEvents events = new InputEvents();
    private World world;
    private Cycle cycle;
    private Pointing pointing;
    private Handheld handheld;

    public Engine(Host host, Observer observer) {
        this(host, observer, null);
    }

    /** On a cartridge of several games, {@code toMenu} is run when the game quits or the player leaves it. */
    public Engine(Host host, Observer observer, @Nullable Runnable toMenu) {
        this.toMenu = toMenu;
        this.host = host;
        this.observer = observer;
        pack = new Pack(host.pack());
        screen = new Screen(pack, host.display());
        powerOn();
    }

    /** Advances 1/60 s, and draws what changed. */
    public void step(Input input) {
        events.update(input);
        cycle.tick();
        if (world.dialogs.anyOpen()) {
            world.dialogs.respond(events);
        } else if (!handheld.answer(events)) {
            handheld.respond(events, cycle.isRunning());
        }
        pointing.follow();
        if (!world.dialogs.anyOpen()) {
            cycle.advance();
        }
        endStep();
    }

    /** Restarts the engine as if it were switched off and on. Saves are kept. */
    public void restart() {
        host.speaker().stop();
        powerOn();
    }

    /** Whether the host may now replace the pack with another build of the game. */
    public boolean canChangePack() {
        return !cycle.isRunning() || world.calls.isHaltedAtTop();
    }

    /** Continues the game from where it was, with the pack's new contents. */
    public void packChanged() {
        cycle.fitToPack();
        handheld.fitToPack();
        world.dialogs.fitToPack();
    }

    /** Returns a remote control for scripts and tools, which work in cycles rather than in steps. */
    public Remote remote() {
        return new Remote(this);
    }

    World world() {
        return world;
    }

    Cycle cycle() {
        return cycle;
    }

    void openPicker() {
        handheld.openPicker();
    }

    Pointing pointing() {
        return pointing;
    }

    /** Takes input with no time passing. */
    void respond(Input input) {
        events.update(input);
        handheld.respond(events, cycle.isRunning());
        handheld.show();
    }

    /** Takes input as a step does, whether it is for a dialog, an answer or the game, with no time passing. */
    void give(Input input) {
        events.update(input);
        if (world.dialogs.anyOpen()) {
            world.dialogs.respond(events);
        } else if (!handheld.answer(events)) {
            handheld.respond(events, cycle.isRunning());
        }
        pointing.follow();
        handheld.show();
    }

    Handheld handheld() {
        return handheld;
    }

    void endStep() {
        if (cycle.hasQuit()) {
            quit();
        }
        draw();
    }

    void draw() {
        handheld.show();
        screen.flush();
    }

    void drawWithoutChoices() {
        handheld.hideChoices();
        screen.flush();
    }

    private void quit() {
        if (toMenu == null) {
            restart();
        } else {
            toMenu.run();
        }
    }

    private void powerOn() {
        screen.reset();
        world = new World(host, pack, screen, observer);
        cycle = new Cycle(world);
        pointing = new Pointing(
                pack, world.state, world.dialogs, world.stage, world.devices, events, cycle::holds, cycle.locations());
        StandingQuestions questions = new StandingQuestions(pack, world.state, world.calls, cycle::holds);
        handheld = new Handheld(
                pack, world.state, world.dialogs, world.parser, world.devices, pointing, cycle.locations(), questions);
        if (toMenu != null) {
            handheld.offerWayOut(() -> world.askToLeave(this::quit));
        }
    }
}
