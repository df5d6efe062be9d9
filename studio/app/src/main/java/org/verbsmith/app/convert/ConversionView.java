package org.verbsmith.app.convert;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.notice;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.convert.ConversionViewModel.Direction;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.ui.Alerts;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.convert.Change;
import org.verbsmith.core.convert.Extent;
import org.verbsmith.core.convert.Plan;

/** Progress by room on the left, and beside it the chosen room's changes, each with a tick. */
public final class ConversionView extends BorderPane implements Editor {
    private static final int MOST_LOSSES_SHOWN = 4;

    private final ConversionViewModel model;
    private final ListView<Change> changes = new ListView<>();
    private final ListView<Plan.Kept> kept = new ListView<>();
    private final ObjectProperty<ListView<?>> shown = new SimpleObjectProperty<>(changes);

    public ConversionView(EditorContext context) {
        Navigator navigator = context.navigator();
        model = new ConversionViewModel(context.session());
        getStyleClass().add("conversion");
        Theme.addStylesheet(this, "conversion.css");
        model.watched.bind(context.inView());
        changes.setId("conversion-changes");
        Controls.showItems(changes, "Changes", change -> PlanRows.change(change, model));
        Controls.showItems(kept, "Tests that stay", PlanRows::kept);

        Controls.onOpen(changes, change -> navigator.show(change.place()));
        Controls.onOpen(kept, test -> navigator.show(test.place()));
        Command.offer(
                changes, List.of(Command.of("Tick or untick", Feather.CHECK_SQUARE, "Space", this::toggleSelected)));
        changes.setPlaceholder(placeholder("Nothing is left to rewrite here.\nThe Checklist says what comes next."));
        kept.setPlaceholder(placeholder("No test is left behind here."));
        model.plan().subscribe(plan -> {
            changes.getItems().setAll(model.changes());
            kept.getItems().setAll(plan.map(Plan::kept).orElse(List.of()));
        });
        model.extent.subscribe(extent -> Stream.of(changes, kept).forEach(list -> list.scrollTo(0)));
        BorderPane plan = new BorderPane();
        plan.setTop(listBar());
        plan.centerProperty().bind(shown);
        setTop(topBar());
        setBottom(notice(model.notice(), "notice"));
        setLeft(styled(new ProgressList(model), "progress"));
        setCenter(plan);
    }

    @Override
    public String title() {
        return "Convert";
    }

    public void showGame() {
        model.direction.set(Direction.TO_CLICK);
        model.extent.set(Extent.GAME);
    }

    public void showRoom(int room) {
        model.extent.set(new Extent.Room(room));
    }

    @Override
    public void requestFocus() {
        shown.get().requestFocus();
    }

    private Node topBar() {
        Button apply = rigid(
                styled(Controls.button("", Feather.CHECK, () -> model.apply(this::acceptsLosses)), Styles.ACCENT));
        apply.setId("conversion-apply");
        apply.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> (model.direction.get() == Direction.TO_CLICK ? "Convert " : "Reverse ")
                                + (model.ticked().getValue().isEmpty()
                                        ? "tests"
                                        : Plural.of(model.ticked().getValue().size(), "test")),
                        model.direction,
                        model.ticked()));
        apply.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.working().getValue()
                                || model.ticked().getValue().isEmpty(),
                        model.working(),
                        model.ticked()));
        ProgressIndicator working = collapsing(new ProgressIndicator());
        working.visibleProperty().bind(model.working());
        return bar(
                Controls.segments(
                        List.of(Direction.values()),
                        way -> way == Direction.TO_CLICK ? "said() to click()" : "Back to said()",
                        model.direction),
                spring(),
                working,
                apply);
    }

    private boolean acceptsLosses(List<String> losses) {
        int more = losses.size() - MOST_LOSSES_SHOWN;
        String question = "Converting again will not bring this back:\n\n"
                + losses.stream().limit(MOST_LOSSES_SHOWN).collect(Collectors.joining("\n\n"))
                + (more > 0 ? "\n\nThe list shows " + more + " more." : "");
        ButtonType reverse = new ButtonType("Reverse anyway", ButtonBar.ButtonData.OTHER);
        Alert alert = new Alert(Alert.AlertType.WARNING, question, reverse, ButtonType.CANCEL);
        return Alerts.show(getScene().getWindow(), alert).equals(reverse);
    }

    private Node listBar() {
        CheckBox all = rigid(new CheckBox("All"));
        all.setId("conversion-all");
        all.visibleProperty().bind(shown.isEqualTo(changes).and(Bindings.isNotEmpty(changes.getItems())));
        all.setOnAction(event -> model.tick(model.changes(), all.isSelected()));
        model.ticked().subscribe(ticked -> {
            all.setSelected(ticked.size() == model.changes().size());
            all.setIndeterminate(!ticked.isEmpty() && !all.isSelected());
        });
        ToggleButton changed = Controls.segment(changes, "", shown);
        ToggleButton left = Controls.segment(kept, "", shown);
        changed.textProperty()
                .bind(Bindings.size(changes.getItems()).map(count -> Plural.of(count.intValue(), "change")));
        left.textProperty().bind(Bindings.size(kept.getItems()).map(count -> count + " left as written"));
        return styled(bar(all, spring(), Controls.segments(List.of(changed, left))), "slim", "plain");
    }

    private Node placeholder(String text) {
        return label(model.working().map(working -> working ? "Reading the logic…" : text), "muted");
    }

    private void toggleSelected() {
        Optional.ofNullable(changes.getSelectionModel().getSelectedItem())
                .ifPresent(change -> model.tick(List.of(change), !model.isTicked(change)));
    }
}
