package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Plays the chosen loop over a room's picture, behind whatever would hide it there. A click puts it elsewhere. */
final class AnimationPreview extends VBox {
    /** A cel's time in a new project: three cycles of a twentieth of a second. */
    private static final Duration CEL_TIME = Duration.millis(150);

    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 1.5, 3.0);

    final BooleanProperty playing = new SimpleBooleanProperty(true);

    private final Session session;
    private final ViewEditing view;
    private final CelDrawing drawing;
    private final PixelView pixels = new PixelView(WidePixels.COLUMNS, Planes.HEIGHT);
    private final Pane window = styled(new Pane(pixels), "animation");
    private final IntegerProperty room = new SimpleIntegerProperty();
    private final Timeline clock = new Timeline(new KeyFrame(CEL_TIME, event -> advance()));
    private final LatestOnly<Optional<Planes>> backdrops;
    private final Subscription following;
    private Optional<Planes> backdrop = Optional.empty();
    /** The middle of the cel's bottom edge. */
    private Point feet = new Point(Planes.WIDTH / 2, 150);

    private int frame;

    AnimationPreview(EditorContext context, ViewEditing view, CelDrawing drawing) {
        session = context.session();
        this.view = view;
        this.drawing = drawing;
        backdrops = session.latestOnly(planes -> {
            backdrop = planes;
            paint();
        });
        clock.setCycleCount(Animation.INDEFINITE);
        room.set(firstRoom());
        Runnable follow = () -> follow(context.inView().getValue());
        following = Subscription.combine(
                context.inView().subscribe(shown -> follow.run()),
                playing.subscribe(on -> follow.run()),
                room.subscribe(number -> follow.run()),
                session.settledBuild().subscribe(build -> follow.run()));
        view.cel.subscribe(cel -> paint());
        drawing.sketch.subscribe(cel -> paint());
        layOutWindow();
    }

    /** Adds the controls, of which the editor gives the first its key. */
    void addControls(Command play) {
        MenuButton rooms = ChoiceMenus.picker(
                "The room behind the animation", room.map(number -> title(number.intValue())), this::choices);
        rooms.setMaxWidth(Double.MAX_VALUE);
        rooms.setMinWidth(0);
        rooms.setFocusTraversable(false);
        HBox.setHgrow(rooms, Priority.ALWAYS);
        getChildren().setAll(window, styled(bar(ArtControls.toggle(play, playing), rooms), "slim"));
    }

    void close() {
        following.unsubscribe();
        clock.stop();
    }

    private void layOutWindow() {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(window.widthProperty());
        clip.heightProperty().bind(window.heightProperty());
        window.setClip(clip);
        window.setMinSize(0, 0);
        window.setPrefSize(0, Planes.HEIGHT);
        VBox.setVgrow(window, Priority.ALWAYS);
        window.layoutBoundsProperty().subscribe(bounds -> centre());
        view.cel.subscribe(cel -> centre());
        pixels.setOnMousePressed(this::place);
        pixels.setOnMouseDragged(this::place);
        pixels.setOnMouseReleased(event -> centre());
    }

    private List<MenuItem> choices() {
        List<MenuItem> items = new ArrayList<>(ChoiceMenus.items(rooms(), this::title, room::set));
        items.add(new SeparatorMenuItem());
        items.add(ChoiceMenus.submenu(
                "Speed", ChoiceMenus.items(SPEEDS, speed -> "cycle.time " + Math.round(3 / speed), clock::setRate)));
        return items;
    }

    private List<Integer> rooms() {
        GameFacts facts = session.build().getValue().compiled().facts();
        return facts.logics().keySet().stream()
                .filter(number -> number > 0 && facts.pictureOf(number).isPresent())
                .toList();
    }

    private int firstRoom() {
        List<Integer> rooms = rooms();
        return Stream.concat(
                        IntStream.concat(
                                        GameSetting.FIRST_ROOM
                                                .in(session.project().getValue())
                                                .stream(),
                                        IntStream.of(session.room().get()))
                                .boxed(),
                        rooms.stream())
                .filter(rooms::contains)
                .findFirst()
                .orElse(0);
    }

    private String title(int number) {
        return number == 0 ? "No room" : RoomTitles.title(session.build().getValue(), number);
    }

    private void follow(boolean shown) {
        if (shown && playing.get()) {
            clock.play();
        } else {
            clock.pause();
        }
        if (shown) {
            GameFacts facts = session.build().getValue().compiled().facts();
            int number = room.get();
            backdrops.submit(() -> facts.drawingOf(number)
                    .map(picture -> Drawing.planes(picture, facts.game().version())));
        }
    }

    private void advance() {
        frame++;
        paint();
    }

    private void place(MouseEvent event) {
        feet = new Point((int) Math.max(0, Math.min(Planes.WIDTH - 1, event.getX() / 2)), (int)
                Math.max(0, Math.min(Planes.HEIGHT - 1, event.getY())));
        paint();
    }

    /** Scrolls a room that is larger than the pane, so that the cel is in the middle. */
    private void centre() {
        int height = view.cel.getValue().map(Cel::height).orElse(0);
        pixels.relocate(
                offset(window.getWidth(), WidePixels.COLUMNS, 2 * feet.x()),
                offset(window.getHeight(), Planes.HEIGHT, feet.y() - height / 2));
    }

    private static double offset(double room, int whole, int middle) {
        return Math.rint(room >= whole ? (room - whole) / 2 : Math.max(room - whole, Math.min(0, room / 2 - middle)));
    }

    private void paint() {
        List<Cel> cels = view.cels();
        int number = playing.get() && !cels.isEmpty() ? frame % cels.size() : view.celNumber.get();
        Optional<Cel> shown = number == view.celNumber.get() ? drawing.shown() : Optional.of(cels.get(number));
        Cel cel = shown.orElse(Cels.blank(0, 0));
        int width = cels.isEmpty() ? 0 : cels.get(0).width();
        int left = Math.max(0, Math.min(Planes.WIDTH - cel.width(), feet.x() - width / 2));
        int bottom = Math.min(Planes.HEIGHT - 1, Math.max(feet.y(), cel.height() - 1));
        int priority = TrialEgo.depthOfRow(bottom);
        Planes planes = backdrop.orElse(null);
        pixels.show(WidePixels.widened((x, y) -> {
            int colour = Cels.colourAt(cel, x - left, y - bottom + cel.height() - 1);
            if (colour != Cel.TRANSPARENT && (planes == null || planes.priority(x, y) <= priority)) {
                return Ega.rgb(colour);
            }
            return planes == null ? WidePixels.BEHIND_CELS : Ega.rgb(planes.visual(x, y));
        }));
    }
}
