package org.verbsmith.engine.logic;

import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.story.Story;
import org.verbsmith.engine.text.Byline;

/** Gives the story access to the interpreter. */
final class StoryServices implements Story.Services {
    private final World world;
    private final Conditions conditions;
    private final Transitions transitions;

    StoryServices(World world, Conditions conditions, Transitions transitions) {
        this.world = world;
        this.conditions = conditions;
        this.transitions = transitions;
    }

    @Override
    public boolean holds(int tests) {
        return conditions.evaluate(tests, Integer.MAX_VALUE);
    }

    @Override
    public String expand(String text) {
        return world.messages.expand(text);
    }

    @Override
    public void answered() {
        world.state.flags.set(Flags.INPUT_MATCHED);
        world.parser.noteAnswered();
        world.observer.behaved();
    }

    @Override
    public void tell(String text, int speaker) {
        if (speaker == Pack.ABSENT) {
            world.windows.tell(text);
        } else {
            world.windows.speak(text, Byline.of(world.pack, speaker));
        }
    }

    @Override
    public void placeEgo(int x, int y) {
        world.stage.place(world.state.ego(), x, y);
    }

    @Override
    public boolean isSteeredByHand() {
        return !world.devices.steering.hasPilot();
    }

    @Override
    public void call(int logic) {
        world.calls.call(logic);
    }

    @Override
    public void goTo(int room) {
        transitions.newRoom(room);
    }
}
