package org.verbsmith.engine.logic;

import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Observer;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.parser.SentenceParser;
import org.verbsmith.engine.save.SaveScreens;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.sound.SoundPlayer;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.RandomNumbers;
import org.verbsmith.engine.text.Captions;
import org.verbsmith.engine.text.MessageExpander;
import org.verbsmith.engine.text.Windows;

/** Everything that logic acts on, from one power-on to the next. */
public final class World {
    public final Pack pack;
    public final Screen screen;
    public final GameState state;
    public final Dialogs dialogs;
    public final SentenceParser parser;
    public final InputDevices devices;
    public final CallStack calls;
    public final Stage stage;

    final Observer observer;
    final RandomNumbers random = new RandomNumbers();

    final SoundPlayer soundPlayer;
    final MessageExpander messages;
    final Windows windows;
    final Captions captions;
    final SaveScreens saves;

    public World(Host host, Pack pack, Screen screen, Observer observer) {
        this.pack = pack;
        this.screen = screen;
        this.observer = observer;
        state = new GameState(pack);
        dialogs = new Dialogs(screen);
        parser = new SentenceParser(pack, state, observer);
        calls = new CallStack(pack, state, observer);
        stage = new Stage(pack, state, screen, calls, random);
        soundPlayer = new SoundPlayer(pack, state, calls, host.speaker());
        messages = new MessageExpander(pack, state, calls, parser);
        windows = new Windows(state, dialogs, observer);
        captions = new Captions(state, screen, windows);
        devices = new InputDevices(screen, pack, state, parser, messages);
        saves = new SaveScreens(pack, state, host.storage(), dialogs, windows);
    }

    public void askToLeave(Runnable leave) {
        windows.ask("Leave this game? What you haven't saved will be lost.", leave);
    }
}
