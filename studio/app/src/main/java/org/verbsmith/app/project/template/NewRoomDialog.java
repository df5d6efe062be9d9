package org.verbsmith.app.project.template;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.engine.picture.Planes;

/** Asks for a new room's name and picture, and adds the room. */
public final class NewRoomDialog {
    private static final int SAMPLE_WIDTH = 4 * Planes.WIDTH;
    private static final int SAMPLE_HEIGHT = 2 * Planes.HEIGHT;

    private NewRoomDialog() {}

    public static void show(Session session, Window window, Navigator navigator) {
        NewRoomViewModel model = new NewRoomViewModel(session);
        PixelView pixels = new PixelView(WidePixels.COLUMNS, Planes.HEIGHT);
        pixels.fit(SAMPLE_WIDTH, SAMPLE_HEIGHT);
        model.sample.result().subscribe(sample -> {
            pixels.setVisible(sample.isPresent());
            sample.ifPresent(made -> pixels.show(WidePixels.colours(made.planes())));
        });
        HBox framing = Controls.segments(List.of(RoomPicture.Framing.values()), Controls::word, model.framing);
        HBox dithering = Controls.segments(List.of(Dithering.values()), Controls::word, model.dithering);
        Stream.of(framing, dithering).forEach(choice -> choice.disableProperty().bind(model.file.isEmpty()));
        FormGrid fields = new FormGrid()
                .row("Name", Fields.live("name", "Such as: old mill", model.name))
                .row("Description", Fields.live("description", "The answer to \"look\"", model.description))
                .row(
                        "Image",
                        Fields.live("image", "A PNG, JPEG, GIF or BMP, or none for a blank room", model.file),
                        Fields.browseForImage(model.file))
                .row("Fit", framing, spring(), label("Dithering", "muted"), dithering);
        Label verdict = FormDialog.verdict(
                model.sample,
                sample -> String.format(
                        Locale.ROOT,
                        "The picture takes %,d of the %,d bytes that AGI allows.",
                        sample.bytes(),
                        RoomPicture.BYTE_LIMIT));
        VBox form = styled(new VBox(fields, styled(new StackPane(pixels), "sample"), verdict), "with-preview");
        if (FormDialog.confirm(window, "Add a room", "Add", model.sample.ready(), form)) {
            model.add(room -> session.afterBuild(() -> navigator.editLayout(room)));
        }
    }
}
