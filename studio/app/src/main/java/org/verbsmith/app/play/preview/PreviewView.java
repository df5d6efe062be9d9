package org.verbsmith.app.play.preview;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.sound.SoundOutput;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.play.debug.Stepping;
import org.verbsmith.core.project.disk.UserFolder;
import org.verbsmith.engine.host.Display;

/** The running game at the largest whole-number zoom that fits, with its controls, here or in a window of its own. */
public final class PreviewView extends VBox implements AutoCloseable {
    private static final int MARGIN = 8;

    /** The most of the window's height that the game takes, leaving room for the panes below. */
    private static final double SHARE_OF_WINDOW_HEIGHT = 0.62;

    /** The height of the bar, the strip and the margins together. */
    private static final int CONTROLS_HEIGHT = 120;

    private static final int ZOOM_ALONE = 3;
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

    private final SoundOutput soundOutput = new SoundOutput();
    private final Session session;
    private final PreviewViewModel model;
    private final GameScreen screen;
    private final boolean alone;
    private final VBox content = styled(new VBox(), "preview");
    private final BorderPane strip = styled(new BorderPane(), "strip");
    private final Node playing;
    private final Node timeline;
    private final List<Command> commands;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            double height = content.getScene().getHeight();
            double forGame = alone || popOut != null ? height - CONTROLS_HEIGHT : SHARE_OF_WINDOW_HEIGHT * height;
            screen.pixels().fit(content.getWidth() - 2 * MARGIN, forGame);
            model.pulse(nanos);
        }
    };
    private @Nullable Node halted;
    private @Nullable Stage popOut;

    public PreviewView(Session session) {
        this(session, false);
    }

    /** A preview that is {@code alone} fills its window's height. */
    public PreviewView(Session session, boolean alone) {
        this.session = session;
        this.alone = alone;
        // Playtest mode may be open beside the workbench, and neither must write over the other's saves.
        model = new PreviewViewModel(
                session, soundOutput, UserFolder.resolve(alone ? "playtest-saves" : "preview-saves"));
        // The game powers on while the window is laid out. Later, the others who wait for a build go first.
        model.hurry();
        session.playable().subscribe((before, now) -> Platform.runLater(model::hurry));
        screen = new GameScreen(model.input(), model.typing);
        model.frame().subscribe(screen.pixels()::show);
        screen.getChildren().add(new OutlineLayer(screen.pixels(), model.outlines()));
        screen.hideMouseWhile(model.followsMouse());
        screen.dragEgoBy(model::dragEgo, model.paused());
        screen.focusedProperty().subscribe(focused -> strip.pseudoClassStateChanged(PLAYING, focused));

        Command pause = Command.of("Pause, or play on", Feather.PAUSE, "Shift+F5", this::togglePause);
        Command rewind = Command.of(
                "Rewind " + PreviewViewModel.SECONDS_PER_REWIND + " seconds",
                Feather.REWIND,
                "Shift+F7",
                model::rewind);
        Command step = Command.of("Advance one frame", Feather.SKIP_FORWARD, "Shift+F8", model::stepOnce);
        Command playFrom = Command.of("Play from…", Feather.MAP_PIN, "Shortcut+F5", this::askWhereToPlay);
        commands = List.of(playFrom, pause, rewind, step);
        List<Command> more = new ArrayList<>(
                List.of(playFrom, Command.of("Save a screenshot…", Feather.CAMERA, this::saveScreenshot)));
        if (!alone) {
            more.add(Command.of("Pop out, or back in", Feather.EXTERNAL_LINK, this::togglePopOut));
        }
        playing = keys();
        timeline = new RewindSlider(model, step);
        arrange(new PreviewBar(model, soundOutput, rewind, pause, more));
    }

    /** The width at which the game has this zoom. */
    public static int widthFor(int zoom) {
        return Display.WIDTH * zoom + 3 * MARGIN;
    }

    /** The height at which the game has this zoom in a window of its own. */
    private static int heightFor(int zoom) {
        return Display.HEIGHT * zoom + CONTROLS_HEIGHT;
    }

    /** The preview's commands that have keys. */
    public List<Command> commands() {
        return commands;
    }

    /** Sets the controls that appear under the game while logic is halted. */
    public void showWhileHalted(Node controls) {
        halted = controls;
    }

    /** Lets halted logic go on. */
    public void resume(Stepping how) {
        model.resume(how);
        if (how == Stepping.CONTINUE) {
            requestFocus();
        }
    }

    public void play(int room) {
        model.goToRoom(room);
        requestFocus();
    }

    @Override
    public void requestFocus() {
        screen.requestFocus();
    }

    @Override
    public void close() {
        timer.stop();
        soundOutput.stop();
        if (popOut != null) {
            popOut.close();
        }
    }

    private void arrange(Node bar) {
        StackPane stage = styled(new StackPane(screen), "stage");
        stage.setMinWidth(0);
        setVgrow(stage, Priority.ALWAYS);
        setVgrow(content, Priority.ALWAYS);
        content.getChildren()
                .addAll(
                        bar,
                        stage,
                        strip,
                        warning("The source has errors, so the last good build plays on.", "stale", model.stale()),
                        warning("Your edit goes in when this cycle of logic ends.", "waiting", model.reloadWaits()));
        model.paused().subscribe(paused -> fillStrip());
        session.debugging().halt().subscribe(halt -> fillStrip());
        setMinWidth(Display.WIDTH + 2 * MARGIN);
        getChildren().add(content);
        sceneProperty().subscribe(scene -> {
            if (scene == null) {
                timer.stop();
            } else {
                timer.start();
            }
        });
    }

    private void fillStrip() {
        boolean isHalted =
                halted != null && session.debugging().halt().getValue().isPresent();
        Node controls = isHalted ? halted : model.paused().get() ? timeline : playing;
        if (Controls.hasKeyboard(strip) && !strip.getCenter().equals(controls)) {
            // The focus would otherwise leave with the old controls, for whatever comes next in the window.
            requestFocus();
        }
        strip.setCenter(controls);
    }

    private Node keys() {
        Node pad = new ButtonPad(model.input(), this::requestFocus);
        Node legend = new KeyLegend();
        VBox modes = new VBox(
                Controls.segment(false, "Buttons", model.typing), Controls.segment(true, "Typing", model.typing));
        BorderPane keys = styled(new BorderPane(), "keys");
        keys.setRight(styled(modes, "segments"));
        model.typing.subscribe(typing -> keys.setCenter(typing ? legend : pad));
        model.typing.subscribe((before, now) -> requestFocus());
        return keys;
    }

    private void togglePause() {
        model.paused().set(!model.paused().get());
        if (!model.paused().get()) {
            requestFocus();
        }
    }

    private void askWhereToPlay() {
        new PlayFromDialog(content.getScene().getWindow(), new PlayFromViewModel(session), edits -> {
                    model.playOn(edits);
                    requestFocus();
                })
                .show();
    }

    private void saveScreenshot() {
        String title = session.project().getValue().settings().title();
        model.takeScreenshot(png -> new FileDialogs(content.getScene().getWindow())
                .newPath("Save a screenshot", title, ".png")
                .ifPresent(file -> session.writeFile(file, () -> png, () -> {})));
    }

    private void togglePopOut() {
        if (popOut != null) {
            popOut.close();
            return;
        }
        getChildren()
                .setAll(bar(
                        Controls.title("Preview"),
                        label("is in its own window", "muted"),
                        spring(),
                        Controls.button("Bring it back", Feather.MINIMIZE_2, this::togglePopOut)));
        StackPane root = new StackPane(content);
        Scene scene = new Scene(root, widthFor(ZOOM_ALONE), heightFor(ZOOM_ALONE));
        Theme.apply(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> Command.dispatch(event, commands));
        Stage window = new Stage();
        window.setTitle(session.project().getValue().settings().title() + " – Preview");
        window.setScene(scene);
        window.setOnHidden(event -> {
            popOut = null;
            getChildren().setAll(content);
        });
        popOut = window;
        window.show();
        requestFocus();
    }

    private static Node warning(String sentence, String style, ObservableValue<Boolean> shown) {
        Label warning = collapsing(paragraph(sentence, style));
        warning.visibleProperty().bind(shown);
        return warning;
    }
}
