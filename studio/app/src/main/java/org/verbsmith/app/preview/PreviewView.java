package org.verbsmith.app.preview;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.sound.Loudspeaker;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.play.Player;
import org.verbsmith.engine.host.Display;

/** The running game at the largest whole-number zoom that the pane's width allows, with its controls. */
public final class PreviewView extends VBox implements AutoCloseable {
    private static final int MARGIN = 8;

    /** The most that the game takes, so that there is room below it. */
    private static final double SHARE_OF_WINDOW_HEIGHT = 0.62;

    private static final double SHARE_WHEN_ALONE = 0.83;

    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

    private final Loudspeaker loudspeaker = new Loudspeaker();
    private final PreviewViewModel model;
    private final GameScreen screen;
    private final double shareOfHeight;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            screen.pixels()
                    .fit(getWidth() - 2 * MARGIN, shareOfHeight * getScene().getHeight());
            model.pulse(nanos);
        }
    };

    public PreviewView(Session session) {
        this(session, false);
    }

    PreviewView(Session session, boolean alone) {
        shareOfHeight = alone ? SHARE_WHEN_ALONE : SHARE_OF_WINDOW_HEIGHT;
        model = new PreviewViewModel(session, loudspeaker);
        screen = new GameScreen(model.input(), model.typing());
        model.frame().subscribe(screen.pixels()::show);
        screen.hideMouseWhile(model.followsMouse());
        StackPane stage = styled(new StackPane(screen), "stage");
        stage.setMinWidth(0);
        Label stale = collapsing(paragraph("The source has errors, so the last good build plays on.", "stale"));
        stale.visibleProperty().bind(model.stale());
        KeyLegend legend = new KeyLegend(model.typing());
        screen.focusedProperty().subscribe(focused -> legend.pseudoClassStateChanged(PLAYING, focused));
        getStyleClass().add("preview");
        setMinWidth(Display.WIDTH + 2 * MARGIN);
        getChildren().addAll(toolbar(), stage, legend, stale);
        sceneProperty().subscribe(scene -> {
            if (scene == null) {
                timer.stop();
            } else {
                timer.start();
            }
        });
    }

    /** The width at which the game has this zoom. */
    public static int widthFor(int zoom) {
        return Display.WIDTH * zoom + 3 * MARGIN;
    }

    public void play(int room) {
        model.goToRoom(room);
        requestFocus();
    }

    /** Has something done with the player between two steps, on a background thread. */
    public void order(Consumer<Player> order) {
        model.order(order);
    }

    public void restart() {
        model.restart();
    }

    @Override
    public void requestFocus() {
        screen.requestFocus();
    }

    @Override
    public void close() {
        timer.stop();
        loudspeaker.stop();
    }

    private Node toolbar() {
        Label room = label("", "muted");
        room.textProperty().bind(model.roomTitle());
        ToggleButton pause = toggle(Feather.PAUSE, "Pause");
        pause.selectedProperty().bindBidirectional(model.paused());
        ToggleButton mute = toggle(Feather.VOLUME_X, "Mute");
        mute.selectedProperty().subscribe(loudspeaker::setMuted);
        Node keys = Controls.segments(List.of(false, true), typing -> typing ? "Typing" : "Buttons", model.typing());
        model.typing().subscribe((before, now) -> requestFocus());
        return bar(
                Controls.title("Preview"),
                room,
                spring(),
                keys,
                Controls.iconButton(Feather.SKIP_BACK, "Restart the game", this::restart),
                pause,
                mute);
    }

    private static ToggleButton toggle(Ikon icon, String hint) {
        return Controls.iconOnly(new ToggleButton("", new FontIcon(icon)), hint);
    }
}
