package org.verbsmith.app.play.debug;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;

import java.io.ByteArrayInputStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PagedPane;
import org.verbsmith.core.play.debug.NamedState;
import org.verbsmith.engine.host.Display;

/** Takes and lists snapshots. Opening one plays on from it. */
public final class SnapshotsView extends ListView<NamedState> {
    private static final int THUMBNAIL_WIDTH = 60;

    private final SnapshotsViewModel model;
    private final Runnable focusGame;

    public SnapshotsView(Session session, Runnable focusGame) {
        this.focusGame = focusGame;
        model = new SnapshotsViewModel(session);
        setItems(model.snapshots);
        getStyleClass().add("snapshots");
        setMinHeight(0);
        setPlaceholder(paragraph(
                "A snapshot keeps this moment of the game under a name. It still opens after you have edited the game, or closed the studio.",
                "muted",
                "hint"));
        Controls.showItems(this, "Snapshots", this::row);
        Controls.onOpen(this, this::open);
    }

    public PagedPane.Page page() {
        TextField name = Controls.field("Name", model.name);
        name.setId("snapshot-name");
        name.setOnAction(event -> model.take());
        Button take = rigid(Controls.button("Take", Feather.BOOKMARK, model::take));
        HBox tools = cellRow(name, take);
        HBox.setHgrow(tools, Priority.ALWAYS);
        return new PagedPane.Page("Snapshots", this, tools);
    }

    private void open(NamedState snapshot) {
        model.open(snapshot);
        focusGame.run();
    }

    private Node row(NamedState snapshot) {
        ImageView thumbnail = new ImageView(new Image(
                new ByteArrayInputStream(snapshot.screenshot().toArray()),
                Display.WIDTH,
                Display.HEIGHT,
                false,
                false));
        thumbnail.setFitWidth(THUMBNAIL_WIDTH);
        thumbnail.setPreserveRatio(true);
        VBox text = new VBox(label(snapshot.name()), caption(snapshot.description()));
        text.setAlignment(Pos.CENTER_LEFT);
        return cellRow(
                thumbnail,
                text,
                spring(),
                Controls.iconButton(Feather.PLAY, "Play from here", () -> open(snapshot)),
                Controls.iconButton(Feather.X, "Remove", () -> model.remove(snapshot)));
    }
}
