package org.verbsmith.app.play.playtest;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.play.playtest.Script;
import org.verbsmith.core.problem.Problem;

/** The project's scripts, each with its failed expectations. */
final class ScriptsView extends BorderPane {
    private static final int MOST_FAILURES = 5;

    private final Navigator navigator;
    private final ListView<PlaytestsViewModel.Row> list = new ListView<>();

    ScriptsView(PlaytestsViewModel model, Navigator navigator, Command importScripts) {
        this.navigator = navigator;
        list.setId("scripts");
        list.setPlaceholder(paragraph(
                "Play in the preview, and save the run below. It becomes a test of your game.", "muted", "hint"));
        Controls.showItems(list, "Scripts", this::row);
        model.rows().subscribe(rows -> Lists.replace(list.getItems(), rows));
        Controls.onOpen(list, row -> navigator.show(row.path()));
        StringProperty name = new SimpleStringProperty("");
        TextField field = Controls.field("Name of a new script", name);
        field.setId("script-name");
        Command record = Command.of("Save the preview's run", Feather.DISC, () -> model.record(name.get()));
        field.setOnAction(event -> record.action().run());
        setCenter(list);
        setBottom(bar(field, record.button(), importScripts.button()));
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private Node row(PlaytestsViewModel.Row row) {
        List<Problem> failures = row.result().map(Script.Result::failures).orElse(List.of());
        FontIcon icon = row.result().isEmpty()
                ? new FontIcon(Feather.CIRCLE)
                : failures.isEmpty()
                        ? styled(new FontIcon(Feather.CHECK_CIRCLE), "passed")
                        : Controls.icon(Problem.Severity.ERROR);
        String counts = row.result()
                .map(result -> result.passed() + " passed, " + failures.size() + " failed")
                .orElse("not run yet");
        VBox lines = new VBox(cellRow(icon, label(row.path()), spring(), rigid(caption(counts))));
        failures.stream().limit(MOST_FAILURES).map(this::link).forEach(lines.getChildren()::add);
        return lines;
    }

    private Node link(Problem failure) {
        Hyperlink link =
                new Hyperlink((failure.line() == 0 ? "" : "Line " + failure.line() + ": ") + failure.message());
        link.setTooltip(Controls.tooltip(failure.message()));
        link.setOnAction(event -> navigator.show(failure.file(), failure.line(), 1));
        return styled(link, "failure");
    }
}
