package org.verbsmith.engine.handheld;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.answers.StandingAnswers;
import org.verbsmith.engine.answers.StandingQuestions;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.dialog.InputEvents;
import org.verbsmith.engine.dialog.Offer;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.ConsoleControls;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.parser.SentenceParser;
import org.verbsmith.engine.pointing.IconJob;
import org.verbsmith.engine.pointing.Pointing;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.story.ThingLocations;

/** Turns the ten buttons, a real keyboard and a real pointer into what the game expects, while no dialog is open. */
public final class Handheld {
    private final Pack pack;
    private final GameState state;
    private final Dialogs dialogs;
    private final SentenceParser parser;
    private final InputDevices devices;
    private final ButtonMap buttons;
    private final ChoiceScreens choices;
    private final StandingAnswers answers;
    private final WordOffer wordOffer;
    private final RecentSentences recentSentences;
    private final Pointing pointing;
    private boolean prefersWalking;
    private @Nullable Runnable wayOut;

    public Handheld(
            Pack pack,
            GameState state,
            Dialogs dialogs,
            SentenceParser parser,
            InputDevices devices,
            Pointing pointing,
            ThingLocations locations,
            StandingQuestions questions) {
        this.pointing = pointing;
        this.pack = pack;
        this.state = state;
        this.dialogs = dialogs;
        this.parser = parser;
        this.devices = devices;
        this.buttons = new ButtonMap(pack, state);
        this.choices = new ChoiceScreens(dialogs.screen, pack, state);
        this.answers = new StandingAnswers(pack, dialogs.screen, questions, parser, devices);
        this.wordOffer = new WordOffer(pack, state, locations);
        this.recentSentences = new RecentSentences(devices.inbox);
    }

    /** Offers one step's input to the answers on the screen, and returns whether they took it. */
    public boolean answer(InputEvents events) {
        return !buttons.hasOtherUse(events) && answers.respond(events, prefersWalking);
    }

    /** Handles one step's input. In the middle of a cycle, logic can be waiting for a key but never for a command. */
    public void respond(InputEvents events, boolean logicWaits) {
        boolean takesCommand = state.takesCommands() && !logicWaits && !dialogs.screen.isInTextMode();
        if (events.key() != Key.NONE) {
            devices.inbox.postKey(events.key());
        }
        int binding = buttons.fire(events);
        boolean choosing = choices.follow(true);
        pointing.allow(takesCommand && !choosing);
        if (choosing) {
            devices.steering.hold(Direction.NONE);
            int key = buttons.isChord(binding) ? Key.NONE : choices.respond(events);
            if (key != Key.NONE) {
                buttons.forget();
                devices.inbox.postKey(key);
                return;
            }
        } else {
            steer(events);
            if (events.click() == 1 && !takesCommand && !devices.mouse.isWanted()) {
                devices.inbox.postKey(Key.ENTER);
            }
        }
        if (binding != Pack.ABSENT) {
            perform(buttons.use(binding), buttons.value(binding), takesCommand);
        }
    }

    /** Updates the choice border, the answers, the icon bar and the pointer. Called at the end of every step. */
    public void show() {
        boolean choosing = choices.follow(!dialogs.anyOpen());
        if (dialogs.anyOpen()) {
            answers.makeWayForDialog();
        } else if (choosing || devices.mouse.isWanted()) {
            answers.hide();
        } else {
            answers.show(state.takesCommands() && !dialogs.screen.isInTextMode());
        }
        pointing.show(!dialogs.anyOpen() && !prefersWalking, answers.isPointedAt());
        devices.mouse.show(isPointing() && !dialogs.anyOpen());
        if (dialogs.anyOpen()) {
            buttons.forget();
        }
    }

    /** Adds an entry to the list of keys and the options, for going to the cartridge's menu. */
    public void offerWayOut(Runnable leave) {
        wayOut = leave;
    }

    /** Opens the cartridge's options over whatever is open. */
    public void openOptions(ConsoleControls console) {
        if (!(dialogs.top() instanceof CartridgeOptions)) {
            new CartridgeOptions(dialogs, console, wayOut).open();
        }
    }

    /** Closes the picker or the keyboard, if one is open. */
    public void closeCommandEntry() {
        if (dialogs.top() instanceof Picker || dialogs.top() instanceof CommandKeyboard) {
            dialogs.cancelAll();
        }
    }

    public List<Offer> answerButtons() {
        return answers.offers();
    }

    public void hideChoices() {
        choices.follow(false);
        answers.hide();
    }

    public void fitToPack() {
        pointing.fitToPack();
        answers.hide();
        buttons.forget();
    }

    private void steer(InputEvents events) {
        int free = buttons.unclaimed(events);
        int across = (Button.RIGHT.isIn(free) ? 1 : 0) - (Button.LEFT.isIn(free) ? 1 : 0);
        int down = (Button.DOWN.isIn(free) ? 1 : 0) - (Button.UP.isIn(free) ? 1 : 0);
        if (events.points()) {
            devices.mouse.moveTo(events.pointerX(), events.pointerY());
        }
        if (events.click() != 0) {
            click(events.click());
        }
        int direction = Direction.of(across, down);
        if (isPointing()) {
            devices.mouse.nudge(free);
            direction = Direction.NONE;
        } else if (pack.hasFeature(Header.WALK_LATCHES) && !state.holdKey) {
            if (direction != Direction.NONE && (events.pressed() & free & Button.D_PAD) != 0) {
                devices.inbox.postKey(Key.ofDirection(direction));
            }
            direction = Direction.NONE;
        }
        devices.steering.hold(direction);
    }

    private void perform(ButtonUse use, int value, boolean takesCommand) {
        switch (use) {
            case ACT -> {
                if (takesCommand && !isPointing()) {
                    openPicker(true);
                } else {
                    clickOrEnter(1);
                }
            }
            case ENTER -> clickOrEnter(2);
            case PICKER -> openPicker(takesCommand);
            case KEYBOARD -> openKeyboard(takesCommand, 0);
            case KEY_LIST -> openKeyList(takesCommand);
            case REPEAT -> {
                if (takesCommand) {
                    recentSentences.repeat();
                }
            }
            case KEY -> devices.inbox.postKey(value);
            case CONTROLLER -> devices.inbox.postController(value);
            case COMMAND -> {
                if (takesCommand) {
                    recentSentences.send(parser.parse(pack.text(value)));
                }
            }
            case NEXT_THING, PREVIOUS_THING -> {
                if (pointing.isActive() && !prefersWalking) {
                    pointing.jump(use == ButtonUse.NEXT_THING ? 1 : -1);
                }
            }
            case NOTHING -> {}
        }
    }

    private void click(int button) {
        if (!pointing.isActive()) {
            pointing.clickFloor();
            devices.mouse.click(button);
            return;
        }
        IconJob job = pointing.click(button);
        if (job == IconJob.PICKER) {
            openPicker(true);
        } else if (job == IconJob.KEYS) {
            openKeyList(true);
        } else if (job == IconJob.MENU) {
            devices.inbox.postKey(Key.ESCAPE);
        }
    }

    private void clickOrEnter(int mouseButton) {
        if (isPointing()) {
            click(mouseButton);
        } else {
            devices.inbox.postKey(Key.ENTER);
        }
    }

    /** Opens the picker, whatever the buttons mean and whether or not the game takes commands. */
    public void openPicker() {
        openPicker(true);
    }

    private void openPicker(boolean takesCommand) {
        if (takesCommand) {
            new Picker(dialogs, pack, wordOffer, recentSentences, devices.line.prompt()).open();
        }
    }

    private void openKeyboard(boolean takesCommand, int page) {
        int capacity = takesCommand ? devices.line.capacity() : 0;
        new CommandKeyboard(
                        dialogs,
                        pack,
                        parser,
                        devices.inbox,
                        wordOffer,
                        recentSentences,
                        devices.line.prompt(),
                        capacity)
                .open(page, false);
    }

    private void openKeyList(boolean takesCommand) {
        KeyList list = new KeyList(dialogs);
        if (devices.mouse.isWanted() || pointing.isActive()) {
            list.add(
                    prefersWalking ? "Point with the D-pad" : "Walk with the D-pad",
                    () -> prefersWalking = !prefersWalking);
            list.add("Enter", () -> devices.inbox.postKey(Key.ENTER));
        }
        if (isPointing() && takesCommand) {
            list.add("Pick words", () -> openPicker(true));
            list.add("Type a command", () -> openKeyboard(true, 0));
        }
        list.addBindings(state.keys, devices.menus, devices.inbox);
        list.add("Another key...", () -> openKeyboard(false, KeyPage.FIRST_SPECIAL));
        if (wayOut != null) {
            list.add("Another game...", wayOut);
        }
        list.open();
    }

    private boolean isPointing() {
        return (devices.mouse.isWanted() || pointing.isActive()) && !prefersWalking;
    }
}
