package org.verbsmith.app.controls.iconbar;

import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.core.controls.BarLayout;
import org.verbsmith.core.controls.IconArt;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.engine.host.Display;

/** The bar being designed, always in view, even if the game hides it. A click selects an icon. */
final class BarStrip extends Pane {
    private static final int ZOOM = 2;

    private final BarsViewModel model;

    BarStrip(BarsViewModel model) {
        this.model = model;
        getStyleClass().add("bar-strip");
        model.rows.subscribe(this::show);
        model.bar().subscribe(bar -> show());
        model.icon().subscribe(icon -> show());
    }

    private void show() {
        IconBar bar = model.bar().getValue();
        getChildren().clear();
        if (bar == null || bar.icons().size() != model.rows.size()) {
            return;
        }
        BarLayout layout = BarLayout.of(
                bar,
                model.rows.stream()
                        .flatMap(row -> row.art().stream())
                        .mapToInt(IconArt::height)
                        .max()
                        .orElse(0));
        Rectangle paper = new Rectangle(
                ZOOM * Display.WIDTH, ZOOM * layout.height(), BarColours.fill(bar.colour(BarColour.BACKGROUND)));
        paper.setStroke(BarColours.fill(bar.colour(BarColour.BORDER)));
        getChildren().add(paper);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        model.rows.stream().filter(row -> bar.shows(row.icon())).forEach(row -> {
            BarLayout.Cell cell = layout.cells().get(row.index());
            boolean chosen = row.index() == model.selected();
            Label label = new Label(
                    row.art().isPresent() ? "" : row.icon().label(),
                    row.art().map(art -> BarsView.picture(art, ZOOM)).orElse(null));
            label.setStyle("-fx-text-fill: #%06X; -fx-background-color: #%06X;"
                    .formatted(
                            BarColour.rgb(bar.colour(chosen ? BarColour.SELECTED_TEXT : BarColour.TEXT)),
                            BarColour.rgb(bar.colour(chosen ? BarColour.SELECTION : BarColour.BACKGROUND))));
            label.setPrefSize(ZOOM * cell.width(), ZOOM * cell.height());
            label.relocate(ZOOM * cell.left(), ZOOM * (cell.top() - layout.top()));
            label.setOnMousePressed(event -> model.select(row.index()));
            getChildren().add(label);
        });
    }
}
