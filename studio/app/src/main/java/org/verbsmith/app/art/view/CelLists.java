package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;

/** The lists of a view's loops, and of the chosen loop's cels. A drag puts an entry in another place. */
final class CelLists {
    private static final int CEL_SIDE = 56;
    private static final int LOOP_SIDE = 28;

    private record LoopEntry(String title, Optional<Cel> first, int cels, OptionalInt mirrors) {}

    private record CelEntry(int number, Cel cel) {}

    private CelLists() {}

    static Node loops(ViewEditing view) {
        ListView<LoopEntry> list = list(
                "Loops", CelLists::loopRow, view.loop, loop -> view.choose(loop, view.celNumber.get()), view::moveLoop);
        view.draft
                .value()
                .subscribe(draft -> show(
                        list,
                        IntStream.range(0, draft.loops().size())
                                .mapToObj(loop -> new LoopEntry(
                                        view.loopTitle(loop),
                                        draft.cel(loop, 0),
                                        draft.cels(loop).size(),
                                        view.mirrored(loop)))
                                .toList(),
                        view.loop.get()));
        return styled(list, "loop-list");
    }

    static Node cels(ViewEditing view) {
        ListView<CelEntry> list = list(
                "Cels",
                entry -> styled(
                        new VBox(thumbnail(entry.cel(), CEL_SIDE), caption(Integer.toString(entry.number()))),
                        "cel-entry"),
                view.celNumber,
                cel -> view.choose(view.loop.get(), cel),
                view::moveCel);
        list.setOrientation(Orientation.HORIZONTAL);
        list.setPlaceholder(caption("This loop has no cels."));
        Runnable refresh = () -> show(
                list,
                IntStream.range(0, view.cels().size())
                        .mapToObj(cel -> new CelEntry(cel, view.cels().get(cel)))
                        .toList(),
                view.celNumber.get());
        view.draft.value().subscribe(draft -> refresh.run());
        view.loop.subscribe(loop -> refresh.run());
        return styled(list, "cel-list");
    }

    private static Node loopRow(LoopEntry loop) {
        String detail =
                loop.mirrors().isPresent() ? "mirrors " + loop.mirrors().getAsInt() : Plural.of(loop.cels(), "cel");
        return cellRow(
                thumbnail(loop.first().orElse(Cels.blank(1, 1)), LOOP_SIDE),
                new VBox(label(loop.title()), caption(detail)));
    }

    private static Node thumbnail(Cel cel, int side) {
        int columns = 2 * Math.max(1, cel.width());
        int rows = Math.max(1, cel.height());
        int[] argb = WidePixels.of(cel, columns, rows);
        ImageView image;
        if (columns <= side && rows <= side) {
            PixelView pixels = new PixelView(columns, rows);
            pixels.fit(side, side);
            pixels.show(argb);
            image = pixels;
        } else {
            image = new ImageView(PixelView.image(argb, columns));
            image.setPreserveRatio(true);
            image.setFitWidth(side);
            image.setFitHeight(side);
        }
        StackPane frame = styled(new StackPane(image), "cel-frame");
        frame.setMinSize(side, side);
        frame.setMaxSize(side, side);
        return frame;
    }

    private static <T> ListView<T> list(
            String name,
            Function<T, Node> row,
            IntegerProperty chosen,
            IntConsumer choose,
            BiConsumer<Integer, Integer> move) {
        ListView<T> list = new ListView<>();
        list.setAccessibleText(name);
        list.setFocusTraversable(false);
        list.setCellFactory(unused -> {
            ListCell<T> cell = new ListCell<>();
            cell.graphicProperty().bind(cell.itemProperty().map(row));
            cell.setOnMousePressed(event -> choose.accept(cell.isEmpty() ? chosen.get() : cell.getIndex()));
            cell.setOnDragDetected(event -> cell.startFullDrag());
            cell.setOnMouseDragReleased(event -> {
                if (event.getGestureSource() instanceof ListCell<?> source
                        && list.equals(source.getListView())
                        && !source.isEmpty()) {
                    move.accept(
                            source.getIndex(),
                            Math.min(cell.getIndex(), list.getItems().size() - 1));
                }
            });
            return cell;
        });
        chosen.subscribe((before, index) -> {
            if (list.getSelectionModel().getSelectedIndex() != index.intValue()) {
                list.getSelectionModel().select(index.intValue());
                list.scrollTo(Math.max(0, index.intValue() - 1));
            }
        });
        return list;
    }

    private static <T> void show(ListView<T> list, List<T> entries, int chosen) {
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
        list.getSelectionModel().select(chosen);
    }
}
