package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.notice;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.view.Cels.Anchor;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.picture.Planes;

/** The small forms and dialogs of a view's editor. */
record ViewForms(EditorContext context, ViewEditing view) {

    void resize(Node owner) {
        view.cel.getValue().ifPresent(cel -> {
            IntegerProperty width = new SimpleIntegerProperty(cel.width());
            IntegerProperty height = new SimpleIntegerProperty(cel.height());
            Property<Anchor> anchor = new SimpleObjectProperty<>(Anchor.MIDDLE);
            Property<ViewEditing.Reach> reach = new SimpleObjectProperty<>(ViewEditing.Reach.CEL);
            FormGrid form = new FormGrid()
                    .row(
                            "Size",
                            Fields.number("Width", width, 1, Planes.WIDTH),
                            label("by"),
                            Fields.number("Height", height, 1, Planes.HEIGHT))
                    .row("Keep the", Controls.segments(List.of(Anchor.values()), Controls::word, anchor))
                    .row("Of this", Controls.segments(List.of(ViewEditing.Reach.values()), Controls::word, reach));
            ArtControls.popOver(
                    owner,
                    PopOver.ArrowLocation.BOTTOM_CENTER,
                    form,
                    "Resize",
                    () -> view.resize(width.get(), height.get(), anchor.getValue(), reach.getValue()));
        });
    }

    void describe() {
        TextArea text = styled(new TextArea(view.draft.get().description()), "text-field");
        String before = text.getText();
        text.setAccessibleText("Description");
        text.setWrapText(true);
        text.setPrefRowCount(4);
        ObservableValue<String> refusal = text.textProperty()
                .map(typed -> ViewDraft.refusalToDescribe(typed).orElse(""));
        VBox form = new VBox(
                paragraph("What show.obj says beside the first cel.", "muted"), text, notice(refusal, "refusal"));
        if (FormDialog.confirm(context.window(), "Describe the view", "Describe", refusal.map(String::isEmpty), form)
                && !text.getText().equals(before)) {
            view.describe(text.getText().strip());
        }
    }

    void importSheet() {
        SheetCutting cutting = new SheetCutting(
                context.session().background(),
                outline(context.session().project().getValue()));
        replace("Import a sheet", "Import", cutting, true);
    }

    void cutAgain() {
        Project project = context.session().project().getValue();
        SheetCutting cutting = new SheetCutting(context.session().background(), outline(project));
        cutting.load(() -> view.files.artwork(project));
        replace("Cut the sheet again", "Cut", cutting, false);
    }

    void exportSheet() {
        ViewDraft draft = view.draft.get();
        new FileDialogs(context.window())
                .newPath("Export the sheet", path().replaceAll("^.*/|\\.\\w+$", ""), ".png")
                .ifPresent(file -> context.session()
                        .writeFile(file, () -> ViewSheet.of(draft).png().toArray(), () -> {}));
    }

    private String path() {
        return view.files.path();
    }

    private Supplier<Optional<ViewDraft>> outline(Project project) {
        return () -> Optional.of(view.files.outline(project));
    }

    private void replace(String title, String action, SheetCutting cutting, boolean asksForFile) {
        if (FormDialog.confirm(
                context.window(),
                title,
                action,
                cutting.cut.ready(),
                styled(new VBox(new SheetForm(cutting, asksForFile)), "with-preview", "view-form"))) {
            List<Loop> rows = cutting.view().loops();
            context.session().edit("replacing a view's cels", project -> view.files.replaceRows(project, rows));
        }
    }
}
