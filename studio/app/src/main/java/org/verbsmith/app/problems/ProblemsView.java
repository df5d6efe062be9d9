package org.verbsmith.app.problems;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.problem.Problem;

/** Lists the problems. Opening one goes to its line. While there are none it shrinks to its bar. */
public final class ProblemsView extends BorderPane {
    private static final double LEAST_HEIGHT = 112;
    private static final double ROW_HEIGHT = 26;

    private final ListView<Problem> list;

    public ProblemsView(Session session, Navigator navigator) {
        ProblemsViewModel model = new ProblemsViewModel(session);
        Label summary = label("", "muted");
        summary.textProperty().bind(model.summary());
        list = new ListView<>(model.problems());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setAccessibleText("Problems");
        list.setCellFactory(view -> Controls.cell(ProblemsView::row));

        Controls.onOpen(list, problem -> navigator.show(problem.file(), problem.line(), problem.column()));
        getStyleClass().add("problems");
        setTop(bar(Controls.title("Problems"), summary));
        model.summary().map(text -> model.problems().isEmpty()).subscribe(empty -> {
            setCenter(empty ? null : list);
            setMinHeight(empty ? USE_PREF_SIZE : LEAST_HEIGHT);
            setMaxHeight(empty ? USE_PREF_SIZE : USE_COMPUTED_SIZE);
        });
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private static Node row(Problem problem) {
        Label message = label(problem.message());
        Controls.hint(message, problem.message());
        Label place = Controls.rigid(label(problem.place(), "muted", "small-text"));
        return styled(new HBox(Controls.icon(problem.severity()), message, spring(), place), "row");
    }
}
