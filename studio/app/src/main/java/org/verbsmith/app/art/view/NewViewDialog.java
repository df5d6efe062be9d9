package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.engine.picture.Planes;

/** Adds a view, blank or from a sprite sheet, and opens it. */
public final class NewViewDialog {
    private NewViewDialog() {}

    public static void show(Session session, Window window, Navigator navigator) {
        NewViewViewModel model = new NewViewViewModel(session.background());
        FormGrid fields = new FormGrid()
                .row("Name", Fields.live("name", "Such as: guard", model.name))
                .row(
                        "Start",
                        Controls.segments(
                                List.of(NewViewViewModel.Beginning.values()), Controls::word, model.beginning));
        Node sheet = collapsing(new SheetForm(model.sheet, true));
        Node blank = collapsing(blank(model));
        sheet.visibleProperty().bind(model.beginning.isEqualTo(NewViewViewModel.Beginning.FROM_A_SHEET));
        blank.visibleProperty().bind(sheet.visibleProperty().not());
        VBox form = styled(new VBox(fields, blank, sheet), "with-preview", "view-form");
        sheet.visibleProperty()
                .subscribe((before, now) ->
                        Platform.runLater(() -> resize(form.getScene().getWindow())));
        if (FormDialog.confirm(window, "Add a view", "Add", model.ready(), form)) {
            ArtControls.addAndOpen(session, navigator, "adding a view", model.addition());
        }
    }

    /** Grows about the middle, so that the buttons stay on a small screen. */
    private static void resize(Window dialog) {
        double middle = dialog.getY() + dialog.getHeight() / 2;
        dialog.sizeToScene();
        dialog.setY(middle - dialog.getHeight() / 2);
    }

    private static Node blank(NewViewViewModel model) {
        ObservableValue<String> purpose =
                model.beginning.map(chosen -> chosen == NewViewViewModel.Beginning.BLANK_WALKER
                        ? "Four loops, which face right, left, towards us and away. Left mirrors right."
                        : "For a portrait, an item's picture or a prop. More cels can be added later.");
        return new FormGrid()
                .row(
                        "Size",
                        Fields.number("Width", model.width, 1, Planes.WIDTH),
                        label("by"),
                        Fields.number("Height", model.height, 1, Planes.HEIGHT),
                        label("pixels, each twice as wide as high", "muted"))
                .row("", label(purpose, "muted"));
    }
}
