package org.verbsmith.app.play.explore;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;

import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.project.map.MapView;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.play.explore.Way;

/** Searches for a way through the game, and shows the rooms reached and the report. */
public final class ExploreView extends BorderPane implements Editor {
    private static final Duration BETWEEN_READINGS = Duration.millis(250);
    private static final double MAP_SHARE = 0.55;

    private final EditorContext context;
    private final ExploreViewModel model;
    private final SplitPane panes;
    private final Button start;
    private final TextField goal;
    private @Nullable MapView map;

    public ExploreView(EditorContext context) {
        this.context = context;
        model = new ExploreViewModel(context.session(), context.navigator()::focusGame);
        getStyleClass().add("explore");

        start = rigid(Command.of("Start", Feather.PLAY, model::start)
                .when(model.searching().map(searching -> !searching))
                .button());
        Button stop = rigid(Command.of("Stop", Feather.SQUARE, model::stop)
                .when(model.searching())
                .button());
        Button keep = rigid(Command.of("Keep the proof", Feather.SAVE, model::keepProof)
                .when(model.result().map(Optional::isPresent))
                .button());
        goal = Fields.text(
                "The goal",
                "None: seek the highest score. Or a condition, such as v0 == 9",
                model.goal(),
                model::setGoal);
        goal.setId("explore-goal");
        setTop(new VBox(
                bar(
                        Controls.segments(List.of(Way.values()), Controls::word, model.way),
                        rigid(Fields.number("Seconds to search", model.seconds, 1, ExploreViewModel.MOST_SECONDS)),
                        rigid(label("seconds", "muted")),
                        spring(),
                        start,
                        stop),
                bar(rigid(label("Goal")), goal)));
        panes = new SplitPane(new ExploreReportView(model, context.navigator()));
        panes.setOrientation(Orientation.VERTICAL);
        setCenter(panes);
        setBottom(bar(label(model.status(), "muted"), spring(), keep));

        Timeline readings = new Timeline(new KeyFrame(BETWEEN_READINGS, event -> model.refresh()));
        readings.setCycleCount(Animation.INDEFINITE);
        model.searching().subscribe(searching -> {
            if (searching) {
                readings.play();
            } else {
                readings.stop();
            }
        });
        context.inView().subscribe(this::showMap);
    }

    @Override
    public String title() {
        return "Explore";
    }

    @Override
    public void requestFocus() {
        start.requestFocus();
    }

    @Override
    public void close() {
        model.stop();
        showMap(false);
    }

    public void focusGoal() {
        goal.requestFocus();
    }

    public void choose(Way way) {
        model.way.set(way);
    }

    /** A map follows every edit, so there is one only while the tab is in view. */
    private void showMap(boolean isShown) {
        if (map != null) {
            map.close();
            panes.getItems().remove(map);
            map = null;
        }
        if (isShown) {
            map = MapView.ofReached(context, model.rooms(), model::playFrom);
            panes.getItems().add(0, map);
            panes.setDividerPositions(MAP_SHARE);
        }
    }
}
