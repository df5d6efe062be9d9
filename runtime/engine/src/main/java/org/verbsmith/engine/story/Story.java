package org.verbsmith.engine.story;

import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StockText;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.parser.SentenceParser;
import org.verbsmith.engine.sound.SoundPlayer;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;

/** Runs in each cycle when the room's logic returns: answers a command that logic left, watches the zones and the doors, and plays the scenes. */
public final class Story {
    /** What the story needs of the interpreter. */
    public interface Services {
        /** Runs the tests at an address of the pack. */
        boolean holds(int tests);

        /** Fills in a text's % codes. */
        String expand(String text);

        /** Marks the sentence as answered. */
        void answered();

        /** Shows a text, with a record of {@link SpeakerFields} that may be absent. */
        void tell(String text, int speaker);

        void placeEgo(int x, int y);

        /** Whether the player is at the arrow keys, rather than a click leading ego. */
        boolean isSteeredByHand();

        void call(int logic);

        void goTo(int room);
    }

    public final ThingLocations locations;

    private final Pack pack;
    private final GameState state;
    private final Dialogs dialogs;
    private final SentenceParser parser;
    private final Services services;
    private final StoryData data;
    private final ReactionRunner runner;
    private final Behaviours behaviours;
    private final Zones zones;
    private final ThingSprites sprites;
    private final SoundPlayer sounds;
    private final Acting acting;
    private final Scenes scenes;
    private final Doors doors;
    private boolean begun;

    public Story(
            Pack pack,
            GameState state,
            Dialogs dialogs,
            SentenceParser parser,
            Stage stage,
            SoundPlayer sounds,
            Services services) {
        this.sounds = sounds;
        this.pack = pack;
        this.state = state;
        this.dialogs = dialogs;
        this.parser = parser;
        this.services = services;
        data = new StoryData(pack, state);
        locations = new ThingLocations(pack, state, services::holds);
        sprites = new ThingSprites(pack, state, stage, data, locations);
        acting = new Acting(pack, state, stage, sounds, data, sprites);
        scenes = new Scenes(pack, state, data, acting);
        runner = new ReactionRunner(pack, state, data, locations, dialogs, scenes, services);
        doors = new Doors(pack, state, data, locations);
        behaviours = new Behaviours(pack, state, data, locations, runner, doors);
        zones = new Zones(pack, state, data, locations);
    }

    /** Gives the game a sentence, perhaps after asking what it means. One that has a default reply was clicked. */
    public void hear(Sentence sentence) {
        if (!locations.resolves() || !sentence.defaultReply().isEmpty()) {
            parser.enter(sentence);
        } else if (sentence.size() == 0 || sentence.hasOverflowed()) {
            services.tell(
                    data.text(sentence.size() == 0 ? StockText.EMPTY_INPUT : StockText.TOO_LONG, "", ""), Pack.ABSENT);
        } else {
            new NounResolver(pack, data, locations, dialogs, parser, sentence).begin();
        }
    }

    /** Called whenever logic 0 is about to start from its top. */
    public void reset() {
        if (begun) {
            begun = false;
            runner.reset();
        }
    }

    /** Drops the running scenes, as when a tool takes the game elsewhere. */
    public void interrupt() {
        scenes.abandon();
        runner.forgetArrival();
    }

    public void fitToPack() {
        acting.forgetRoute();
        runner.forgetArrival();
        sounds.setMusic(data.exists() ? data.music() : SoundPlayer.NO_MUSIC);
        if (data.exists()) {
            sprites.eraseAll();
            sprites.update();
        }
    }

    /** Runs the story's next step, which may open a dialog, call a logic or change room. Returns false when done. */
    public boolean step() {
        if (!data.exists()) {
            return false;
        }
        if (!begun) {
            begin();
        }
        sprites.update();
        return runner.step();
    }

    private void begin() {
        begun = true;
        Flags flags = state.flags;
        sounds.setMusic(data.music());
        if (flags.isSet(Flags.NEW_ROOM)) {
            zones.enterRoom();
            runner.arrive();
        }
        if (flags.isSet(Flags.RESTORED)) {
            acting.forgetRoute();
        }
        if (state.isInScene()) {
            return;
        }
        if (flags.isSet(Flags.HAVE_INPUT)
                && !flags.isSet(Flags.INPUT_MATCHED)
                && behaviours.answer(parser.sentence())) {
            services.answered();
        }
        zones.watch(runner);
        int door = state.playerControl && services.isSteeredByHand() ? doors.ahead() : 0;
        if (door != 0 && !flags.isSet(Flags.NEW_ROOM) && !flags.isSet(Flags.HAVE_INPUT)) {
            acting.stopEgo();
            behaviours.passThrough(door);
        }
    }
}
