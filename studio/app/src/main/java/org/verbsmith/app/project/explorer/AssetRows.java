package org.verbsmith.app.project.explorer;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.core.agi.View;

/** How the explorer shows a picture, view, sound, item, conversation or bar. */
final class AssetRows {
    private static final int CEL_WIDTH = 48;
    private static final int CEL_HEIGHT = 36;

    private AssetRows() {}

    static Node row(ExplorerPage page, AssetListViewModel.Entry entry, Label title) {
        if (page == ExplorerPage.PICTURES) {
            return styled(new VBox(picture(entry.thumbnail()), title), "card");
        }
        VBox words = styled(new VBox(title), "words");
        words.setMinWidth(0);
        if (!entry.detail().isEmpty()) {
            words.getChildren().add(caption(entry.detail()));
        }
        if (page != ExplorerPage.VIEWS) {
            return words;
        }
        StackPane frame = styled(new StackPane(), "first-cel");
        entry.cel().map(AssetRows::cel).ifPresent(frame.getChildren()::add);
        return cellRow(frame, words);
    }

    static StackPane picture(Optional<Thumbnail> thumbnail) {
        PixelView pixels = new PixelView(Thumbnail.WIDTH, Thumbnail.HEIGHT);
        thumbnail.ifPresent(present -> pixels.show(present.argb()));
        return styled(new StackPane(caption("No picture"), pixels), "thumbnail");
    }

    private static Node cel(View.Cel cel) {
        int columns = 2 * cel.width();
        int[] argb = WidePixels.of(cel, columns, cel.height());
        ImageView image = new ImageView(PixelView.image(argb, columns));
        image.setPreserveRatio(true);
        image.setFitWidth(Math.min(CEL_WIDTH, columns));
        image.setFitHeight(Math.min(CEL_HEIGHT, cel.height()));
        return image;
    }
}
