package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.styled;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.engine.picture.Ega;

/** A picture's commands. The selection is the draft's, since a list's own is slow with thousands of rows. */
final class PictureCommandList extends ListView<Integer> {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass UNDRAWN = PseudoClass.getPseudoClass("undrawn");
    private static final int MOST_WORDS = 8;
    private static final int ROWS_ABOVE = 3;

    private final PictureViewModel model;
    private int anchor;
    private int lead;

    PictureCommandList(PictureViewModel model) {
        this.model = model;
        setAccessibleText("Drawing commands");
        getStyleClass().add("picture-commands");
        setCellFactory(list -> new Row());
        model.draft.map(PictureDraft::size).subscribe(size -> {
            getItems().remove(Math.min(size, getItems().size()), getItems().size());
            getItems().addAll(IntStream.range(getItems().size(), size).boxed().toList());
        });
        model.draft.subscribe((before, now) -> {
            if (!now.selection().isEmpty()
                    && !now.selection().equals(before.selection())
                    && !now.selection().contains(lead)) {
                lead = now.selection().first();
                anchor = lead;
                scrollTo(Math.max(0, lead - ROWS_ABOVE));
            } else if (now.drawn() != before.drawn() && now.size() == before.size() && !isFocused()) {
                scrollTo(Math.max(0, now.drawn() - ROWS_ABOVE));
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int way = event.getCode() == KeyCode.UP ? -1 : event.getCode() == KeyCode.DOWN ? 1 : 0;
            if (way != 0 && !event.isAltDown() && !getItems().isEmpty()) {
                event.consume();
                choose(Math.max(0, Math.min(lead + way, getItems().size() - 1)), event.isShiftDown());
                scrollTo(Math.max(0, lead - ROWS_ABOVE));
            }
        });
    }

    private void choose(int index, boolean extending) {
        anchor = extending ? Math.min(anchor, getItems().size() - 1) : index;
        lead = index;
        model.tool.set(PictureTool.SELECT);
        model.select(IntStream.rangeClosed(Math.min(anchor, lead), Math.max(anchor, lead))
                .boxed()
                .toList());
    }

    private final class Row extends ListCell<Integer> {
        private final Rectangle swatch = styled(new Rectangle(10, 10), "swatch");

        Row() {
            setPrefWidth(0);
            model.draft.when(sceneProperty().isNotNull()).subscribe(draft -> show());
            itemProperty().subscribe(index -> show());
            addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
            addEventFilter(MouseEvent.MOUSE_RELEASED, MouseEvent::consume);
        }

        private void pressed(MouseEvent event) {
            event.consume();
            PictureCommandList.this.requestFocus();
            Integer index = getItem();
            if (index == null
                    || (!event.isPrimaryButtonDown()
                            && model.draft.get().selection().contains(index))) {
                return;
            }
            if (event.getClickCount() == 2) {
                model.drawTo(index + 1);
            } else if (event.isShortcutDown()) {
                lead = index;
                model.toggle(index);
            } else {
                choose(index, event.isShiftDown());
            }
        }

        private void show() {
            PictureDraft draft = model.draft.get();
            int index = getItem() == null ? draft.size() : getItem();
            pseudoClassStateChanged(CHOSEN, draft.selection().contains(index));
            pseudoClassStateChanged(UNDRAWN, index >= draft.drawn());
            setGraphic(index < draft.size() ? swatch : null);
            setText(null);
            if (index < draft.size()) {
                DrawingStyle style = draft.source().steps().get(index).style();
                swatch.setVisible(draft.command(index).isShape() && ShownPlanes.BOTH.shows(style));
                swatch.setFill(WidePixels.paint(
                        style.hasColour()
                                ? Ega.rgb(style.colour())
                                : WidePixels.colourOf(Math.max(0, style.priority()))));
                setText(draft.command(index).words().stream().limit(MOST_WORDS).collect(Collectors.joining(" ")));
            }
        }
    }
}
