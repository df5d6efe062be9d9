package org.verbsmith.app.art.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.core.project.template.NewRoom;
import org.verbsmith.engine.stage.Edge;

class RoomLayoutViewModelTest {
    private final List<String> errors = new ArrayList<>();
    private final Session session = new Session(
            Build.of(NewRoom.blank("mill").addTo(NewProject.titled("Test"))), Sessions.IMMEDIATE, errors::add);
    private final RoomLayoutViewModel mill = new RoomLayoutViewModel(session, 3, new SimpleBooleanProperty(true));

    @Test
    void leadingAnEdgeElsewhereTakesAwayTheOldWayBack() {
        mill.lead(Edge.LEFT, 2);
        assertThat(new Exits(project(), 2).target(Edge.RIGHT)).hasValue(3);
        mill.lead(Edge.LEFT, NewProject.ENDING_ROOM);
        assertThat(new Exits(project(), 2).target(Edge.RIGHT)).isEmpty();
        assertThat(mill.layout().getValue().way(Edge.LEFT).target()).isEqualTo(NewProject.ENDING_ROOM);
        assertThat(new Exits(project(), NewProject.ENDING_ROOM).target(Edge.RIGHT))
                .isEmpty();
    }

    @Test
    void placesEgoAndRefusesAHorizonThatIsNoNumber() {
        mill.startAt(new Point(30, 150));
        assertThat(mill.layout().getValue().standing()).containsExactly(new Point(30, 150));
        mill.setHorizon("high");
        assertThat(errors).singleElement().asString().contains("not a number");
    }

    private Project project() {
        return session.project().getValue();
    }
}
