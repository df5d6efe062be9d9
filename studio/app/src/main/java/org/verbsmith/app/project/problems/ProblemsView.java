package org.verbsmith.app.project.problems;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.problem.Problem;

/**
 * Lists the problems; opening one goes to its line. Only the author folds and unfolds the list, since that
 * moves the editor above it. While it is folded, its bar shows the worst problem.
 */
public final class ProblemsView extends BorderPane {
    private static final double LEAST_HEIGHT = 112;
    private static final double ROW_HEIGHT = 26;

    private final ListView<Problem> list;
    private final BooleanProperty unfolded = new SimpleBooleanProperty();

    public ProblemsView(Session session, Navigator navigator) {
        ProblemsViewModel model = new ProblemsViewModel(session);
        Label summary = rigid(label(model.summary(), "muted"));
        list = new ListView<>(model.problems);
        list.setFixedCellSize(ROW_HEIGHT);
        Controls.showItems(list, "Problems", ProblemsView::row);

        Controls.onOpen(list, problem -> navigator.show(problem.file(), problem.line(), problem.column()));
        getStyleClass().add("problems");
        Button fold =
                Controls.iconButton(Feather.CHEVRON_UP, "Show or hide the list", () -> unfolded.set(!unfolded.get()));
        fold.setId("fold-problems");
        HBox heading =
                styled(bar(Controls.title("Problems"), summary, worst(model.problems), spring(), fold), "heading");
        heading.setOnMouseClicked(event -> fold.fire());
        setTop(heading);
        list.setPlaceholder(label("Nothing is wrong.", "muted"));
        unfolded.set(session.build().getValue().hasErrors());
        unfolded.subscribe(open -> {
            fold.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
            setCenter(open ? list : null);
            setMinHeight(open ? LEAST_HEIGHT : USE_PREF_SIZE);
            setMaxHeight(open ? USE_COMPUTED_SIZE : USE_PREF_SIZE);
        });
    }

    @Override
    public void requestFocus() {
        unfolded.set(true);
        list.requestFocus();
    }

    /** Unfolds, with the first warning selected. */
    public void showWarnings() {
        list.getItems().stream()
                .filter(problem -> problem.severity() == Problem.Severity.WARNING)
                .findFirst()
                .ifPresent(first -> {
                    list.getSelectionModel().select(first);
                    list.scrollTo(first);
                });
        requestFocus();
    }

    private Node worst(ObservableList<Problem> problems) {
        Label worst = label("", "worst");
        Runnable show = () -> {
            Optional<Problem> first =
                    problems.stream().findFirst().filter(problem -> problem.severity() != Problem.Severity.NOTE);
            worst.setText(first.map(problem -> problem.message() + "  (" + problem.place() + ")")
                    .orElse(""));
            worst.setGraphic(
                    first.map(problem -> Controls.icon(problem.severity())).orElse(null));
        };
        problems.subscribe(show);
        show.run();
        worst.visibleProperty().bind(unfolded.not());
        return worst;
    }

    private static Node row(Problem problem) {
        Label message = label(problem.message());
        Controls.hint(message, problem.message());
        Label place = rigid(caption(problem.place()));
        return styled(new HBox(Controls.icon(problem.severity()), message, spring(), place), "row");
    }
}
