package org.verbsmith.app.things.reactions;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Figure;
import org.verbsmith.core.things.edit.Figures;
import org.verbsmith.core.things.edit.StandingPlace;
import org.verbsmith.engine.picture.Planes;

/** A room's picture, over which someone is dragged to a place. Arrow keys nudge them. */
public final class PlacePicker extends StackPane {
    private static final int MARK = 0xFFFFFF55;
    private static final Map<KeyCode, Point> NUDGES = Map.of(
            KeyCode.LEFT,
            new Point(-1, 0),
            KeyCode.RIGHT,
            new Point(1, 0),
            KeyCode.UP,
            new Point(0, -1),
            KeyCode.DOWN,
            new Point(0, 1));

    private final PixelView pixels = new PixelView(WidePixels.COLUMNS, Planes.HEIGHT);
    private final NamesViewModel names;
    private final FormValue<Optional<Point>> place;
    private final LatestOnly<StandingPlace> reader;
    private Optional<StandingPlace> stage = Optional.empty();
    private Optional<Point> dragged = Optional.empty();

    public PlacePicker(NamesViewModel names, FormValue<Optional<Point>> place) {
        this.names = names;
        this.place = place;
        reader = names.session().latestOnly(read -> {
            stage = Optional.of(read);
            paint();
        });
        getChildren().add(pixels);
        getStyleClass().add("place-picker");
        setMaxWidth(USE_PREF_SIZE);
        setAccessibleText("Place");
        setFocusTraversable(true);
        setCursor(Cursor.CROSSHAIR);
        pixels.setPickOnBounds(true);
        pixels.setOnMousePressed(this::drag);
        pixels.setOnMouseDragged(this::drag);
        pixels.setOnMouseReleased(event -> dragged.ifPresent(point -> place.set(Optional.of(point))));
        setOnKeyPressed(this::nudge);
        place.value().subscribe(() -> {
            dragged = Optional.empty();
            paint();
        });
    }

    /** Shows a room, with a thing or ego to drag. */
    public void show(int room, String actor) {
        Project project = names.build().project();
        reader.submit(() -> StandingPlace.of(project, room, actor));
    }

    private void drag(MouseEvent event) {
        requestFocus();
        Point pixel = new Point((int) (event.getX() / pixels.zoom() / 2), (int) (event.getY() / pixels.zoom()));
        dragged = stage.flatMap(room -> room.under(pixel));
        paint();
    }

    private void nudge(KeyEvent event) {
        Point step = NUDGES.get(event.getCode());
        if (step != null && stage.isPresent()) {
            event.consume();
            Floor floor = stage.get().floor();
            place.change(old -> old.flatMap(at -> floor.nearest(new Point(at.x() + step.x(), at.y() + step.y()))));
        }
    }

    private void paint() {
        stage.ifPresent(room -> {
            int[] argb = WidePixels.colours(room.planes());
            for (Figure figure : room.figures()) {
                Figures.firstCel(names.build().compiled().game(), figure.view())
                        .ifPresent(cel -> draw(cel, figure.at(), argb));
            }
            dragged.or(place::get).ifPresent(at -> {
                room.actor().ifPresent(cel -> draw(cel, at, argb));
                underline(at, room.actor().map(View.Cel::width).orElse(Floor.Ego.USUAL_WIDTH), argb);
            });
            pixels.show(argb);
        });
    }

    private static void draw(View.Cel cel, Point at, int[] argb) {
        WidePixels.draw(cel, argb, WidePixels.COLUMNS, at.x(), at.y() + 1 - cel.height(), 0);
    }

    private static void underline(Point at, int width, int[] argb) {
        int row = Math.min(at.y() + 1, Planes.HEIGHT - 1) * WidePixels.COLUMNS;
        Arrays.fill(
                argb,
                row + Math.min(2 * at.x(), WidePixels.COLUMNS),
                row + Math.min(2 * (at.x() + width), WidePixels.COLUMNS),
                MARK);
    }
}
