package org.verbsmith.app.project.checklist;

import static org.verbsmith.app.ui.Controls.styled;

import java.util.function.Consumer;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.PagedPane;

/** The steps of making a game, in a pane that stays beside the editors that they lead to. */
public final class MakingView extends ScrollPane {
    private final VBox steps = styled(new VBox(), "steps");

    /** {@code go} opens the editor of a step. */
    public MakingView(Session session, Consumer<MakingStep> go) {
        MakingViewModel model = new MakingViewModel(session, sceneProperty().isNotNull());
        for (MakingStep step : MakingStep.values()) {
            steps.getChildren()
                    .add(new StepButton(step, step.title, step.advice, model.status(step), () -> go.accept(step)));
        }
        getStyleClass().addAll("checklist", "making");
        setContent(steps);
        setFitToWidth(true);
        setMinHeight(0);
    }

    public PagedPane.Page page() {
        return new PagedPane.Page("Steps", this, new HBox());
    }

    @Override
    public void requestFocus() {
        steps.getChildren().get(0).requestFocus();
    }
}
