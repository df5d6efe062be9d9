package org.verbsmith.app.art.sound;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.ResourceViewer;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.export.pack.SoundEncoder;

/** Shows a sound's notes as a piano roll, with the noise along the bottom, and plays the sound. */
public final class SoundViewer extends ResourceViewer {
    private static final double TICKS_PER_SECOND = 60;
    private static final double HEIGHT = 150;
    private static final double MARGIN = 12;
    private static final double NOTE_HEIGHT = 3;

    private final int number;
    private final SoundOutput speaker = new SoundOutput();
    private final Canvas canvas = new Canvas(0, HEIGHT);
    private final Line cursor = styled(new Line(0, 0, 0, HEIGHT), "cursor");
    private final TranslateTransition sweep = new TranslateTransition(Duration.ZERO, cursor);
    private final Label length = label("", "muted");
    private Sound sound = Sound.SILENCE;
    private Sound played = Sound.SILENCE;

    public SoundViewer(ResourceId id, Node usages) {
        number = id.number();
        ObservableValue<Boolean> playing = sweep.statusProperty().isEqualTo(Animation.Status.RUNNING);
        setTop(bar(
                Controls.title(id.toString()),
                Command.of("Play the sound", Feather.PLAY, this::play).iconButton(),
                Command.of("Stop the sound", Feather.SQUARE, this::stop)
                        .when(playing)
                        .iconButton(),
                length,
                spring(),
                usages));
        Pane roll = styled(new Pane(canvas, cursor), "roll");
        roll.setMinSize(0, HEIGHT);
        setCenter(roll);
        cursor.visibleProperty().bind(playing);
        sweep.setInterpolator(Interpolator.LINEAR);
        roll.widthProperty().subscribe(width -> {
            canvas.setWidth(width.doubleValue());
            draw();
        });
    }

    @Override
    public void close() {
        super.close();
        stop();
    }

    @Override
    protected void show(Game game) {
        sound = game.sounds().getOrDefault(number, sound);
        played = SoundEncoder.asPlayed(sound, game.version());
        length.setText(SoundEditor.seconds(ticks()));
        draw();
    }

    private void play() {
        stop();
        speaker.play(played, 0);
        sweep.setDuration(Duration.seconds(ticks() / TICKS_PER_SECOND));
        sweep.setFromX(MARGIN);
        sweep.setToX(canvas.getWidth() - MARGIN);
        sweep.playFromStart();
    }

    private void stop() {
        speaker.stop();
        sweep.stop();
    }

    private int ticks() {
        return sound.voices().stream()
                .mapToInt(voice -> voice.stream().mapToInt(Sound.Note::ticks).sum())
                .max()
                .orElse(0);
    }

    private void draw() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), HEIGHT);
        DoubleSummaryStatistics depths = sound.voices().subList(0, Sound.NOISE_VOICE).stream()
                .flatMap(List::stream)
                .filter(note -> note.pitch() > 0 && note.attenuation() < Sound.Note.SILENT)
                .mapToDouble(note -> Math.log(note.pitch()))
                .summaryStatistics();
        double perDepth = (HEIGHT - 3 * MARGIN) / Math.max(1, depths.getMax() - depths.getMin());
        double perTick = (canvas.getWidth() - 2 * MARGIN) / Math.max(1, ticks());
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            boolean isNoise = voice == Sound.NOISE_VOICE;
            pen.setFill(RollColours.voice(voice));
            double x = MARGIN;
            for (Sound.Note note : sound.voices().get(voice)) {
                if (note.attenuation() < Sound.Note.SILENT && (isNoise || note.pitch() > 0)) {
                    double y =
                            isNoise ? HEIGHT - MARGIN : MARGIN + (Math.log(note.pitch()) - depths.getMin()) * perDepth;
                    pen.fillRect(x, Math.rint(y), Math.max(1, note.ticks() * perTick - 1), NOTE_HEIGHT);
                }
                x += note.ticks() * perTick;
            }
        }
    }
}
