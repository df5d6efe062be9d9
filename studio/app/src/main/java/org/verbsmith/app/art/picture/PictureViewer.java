package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.ResourceViewer;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.art.picture.PictureImages;
import org.verbsmith.engine.picture.Planes;

/** Shows a picture's colours or its priorities, and the coordinates under the mouse. */
public final class PictureViewer extends ResourceViewer {
    private static final String COLOURS = "Colours";

    private static final int MOST_HEIGHT = 2 * Planes.HEIGHT;

    private record Drawn(BufferedImage colours, BufferedImage priorities) {}

    private final int number;
    private final PixelView pixels = new PixelView(WidePixels.COLUMNS, Planes.HEIGHT);
    private final StringProperty plane = new SimpleStringProperty(COLOURS);
    private final LatestOnly<Drawn> painter;
    private @Nullable Bytes picture;
    private @Nullable Drawn drawn;

    public PictureViewer(ResourceId id, Session session, Navigator navigator, Node usages) {
        number = id.number();
        painter = session.latestOnly(this::present);
        Label place = label("", "muted");
        pixels.setOnMouseMoved(event -> place.setText(
                "x " + (int) (event.getX() / pixels.zoom() / 2) + ", y " + (int) (event.getY() / pixels.zoom())));
        pixels.setOnMouseExited(event -> place.setText(""));
        setTop(bar(
                Controls.title(id.toString()),
                Controls.segments(List.of(COLOURS, "Priorities"), name -> name, plane),
                place,
                spring(),
                Command.of(
                                "Edit",
                                Feather.EDIT_2,
                                () -> Optional.ofNullable(session.build()
                                                .getValue()
                                                .compiled()
                                                .files()
                                                .get(id))
                                        .ifPresent(navigator::edit))
                        .button(),
                usages));
        StackPane stage = styled(new StackPane(pixels), "stage");
        stage.setMinWidth(0);
        setCenter(stage);
        widthProperty().subscribe(width -> pixels.fit(width.doubleValue(), MOST_HEIGHT));
        plane.subscribe((before, name) -> Optional.ofNullable(drawn).ifPresent(this::present));
    }

    @Override
    protected void show(Game game) {
        Bytes latest = game.pictures().get(number);
        if (latest != null && !latest.equals(picture)) {
            picture = latest;
            painter.submit(() -> {
                PictureImages images = new PictureImages(latest, game.version());
                return new Drawn(images.visual(), images.priority());
            });
        }
    }

    private void present(Drawn latest) {
        drawn = latest;
        BufferedImage image = plane.get().equals(COLOURS) ? latest.colours() : latest.priorities();
        pixels.show(WidePixels.widened(image::getRGB));
    }
}
