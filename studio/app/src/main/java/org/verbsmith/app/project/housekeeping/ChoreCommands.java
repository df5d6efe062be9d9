package org.verbsmith.app.project.housekeeping;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.housekeeping.Asset;

/** The commands that rename, duplicate, renumber and delete. */
public record ChoreCommands(Session session, Window owner, Navigator navigator) {
    /** The commands for a list's context menu. {@code done} is given the asset afterwards, or its copy. */
    public List<Command> onSelected(ObservableValue<Optional<Asset>> selected, Consumer<Asset> done) {
        return Stream.of(Chore.values())
                .map(chore -> Command.of(
                                chore.verb() + "…",
                                chore.icon(),
                                chore.key,
                                () -> selected.getValue().ifPresent(asset -> ask(chore, asset, done)))
                        .when(selected.map(asset -> asset.filter(chore::suits).isPresent())))
                .toList();
    }

    /** A command for each job on each asset, such as "Rename room 2 (jetty)…". */
    public List<Command> onEach(Consumer<Asset> done) {
        Project project = session.build().getValue().project();
        List<Asset> assets = Asset.all(project);
        return Stream.of(Chore.values())
                .flatMap(chore -> assets.stream()
                        .filter(chore::suits)
                        .map(asset -> Command.of(
                                chore.verb() + " " + asset.title(project) + "…",
                                chore.icon(),
                                () -> ask(chore, asset, done))))
                .toList();
    }

    public void ask(Chore chore, Asset asset, Consumer<Asset> done) {
        // A dialog can't wait for its answer inside the session's own callbacks.
        session.afterInput(accepted -> session.afterBuild(() -> Platform.runLater(() -> {
            if (Asset.all(session.project().getValue()).contains(asset)) {
                ChoreViewModel model = new ChoreViewModel(session, chore, asset);
                if (ChoreDialog.confirm(owner, chore, model, navigator)) {
                    model.apply(done);
                }
            }
        })));
    }
}
