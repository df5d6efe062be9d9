package org.verbsmith.app.art.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.core.project.template.NewRoom;
import org.verbsmith.engine.picture.Ega;

class PictureGesturesTest {
    private static final String PATH = "pictures/003-mill.pic";

    private final List<String> errors = new ArrayList<>();
    private final Session session = new Session(
            Build.of(NewRoom.blank("mill").addTo(NewProject.titled("Test"))), Sessions.IMMEDIATE, errors::add);
    private final PictureViewModel model = new PictureViewModel(session, PATH, new SimpleBooleanProperty(true));
    private final PictureGestures gestures = new PictureGestures(model);
    private final PictureSight sight = new PictureSight(model, gestures);

    @Test
    void aWallShowsWhileItIsDraggedStopsEgoAndIsOneUndoStep() {
        String before = text();
        model.drawWalls();
        gestures.press(new Point(0, 120), false, 2);
        gestures.drag(new Point(159, 120));
        assertThat(sight.frame.get().planes().priority(80, 120)).isZero();
        gestures.release(new Point(159, 120));
        assertThat(text()).isEqualTo(before + "colour off\npriority wall\nline 0,120 159,120\n");

        model.tool.set(PictureTool.EGO);
        drag(new Point(80, 150), new Point(80, 100));
        assertThat(gestures.ego.get().orElseThrow().place().y()).isEqualTo(121);
        session.undo();
        assertThat(model.draft.get().source().text()).isEqualTo(before);
        assertThat(session.undoName()).isEmpty();
    }

    @Test
    void choosingAColourAfterWallsStopsDrawingWalls() {
        model.drawWalls();
        model.choose(PictureCommand.setting(PictureCommand.Kind.COLOUR, Ega.RED));
        assertThat(model.style.get().hasPriority()).isFalse();
    }

    @Test
    void selectsMovesAndReshapes() {
        model.tool.set(PictureTool.RECTANGLE);
        drag(new Point(10, 10), new Point(40, 40));
        model.tool.set(PictureTool.SELECT);
        model.select(List.of());
        drag(new Point(20, 20), new Point(20, 20));
        drag(new Point(20, 20), new Point(25, 30));
        drag(new Point(45, 50), new Point(60, 60));
        assertThat(text()).endsWith("colour black\nbox 15,20 60,60\n");
    }

    @Test
    void aFillThatWouldDoNothingIsRefusedAndAPatchPaintsInstead() {
        model.tool.set(PictureTool.FILL);
        drag(new Point(5, 5), new Point(5, 5));
        assertThat(errors).containsExactly(PictureFrame.IDLE_FILL);
        model.tool.set(PictureTool.PATCH);
        drag(new Point(5, 5), new Point(5, 5));
        assertThat(text()).endsWith("colour black\nbox 0,0 159,79\n");
    }

    private void drag(Point from, Point to) {
        gestures.press(from, false, 2);
        gestures.drag(to);
        gestures.release(to);
    }

    private String text() {
        return session.project().getValue().text(PATH).orElseThrow();
    }
}
