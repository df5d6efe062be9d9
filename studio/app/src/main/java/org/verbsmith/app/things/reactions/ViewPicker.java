package org.verbsmith.app.things.reactions;

import static org.verbsmith.app.ui.Controls.rigid;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.edit.Figures;

/** Chooses a view by its first cel. */
public final class ViewPicker {
    private static final double ICON_HEIGHT = 22;

    private ViewPicker() {}

    public static MenuButton of(ObservableValue<Build> build, IntegerProperty view) {
        return rigid(ChoiceMenus.picker(
                "View", view.map(number -> "View " + number), () -> items(build.getValue(), view::set)));
    }

    /** A menu for a form, in which the view may be left out. */
    public static MenuButton optional(
            String name, String ifNone, NamesViewModel names, FormValue<Optional<Integer>> view) {
        return Form.wide(ChoiceMenus.picker(
                name,
                view.value()
                        .map(chosen -> chosen.map(number -> names.title(ResourceKind.VIEW, number))
                                .orElse(ifNone)),
                () -> Stream.concat(
                                Stream.of(ChoiceMenus.item(ifNone, () -> view.set(Optional.empty()))),
                                items(names.build(), number -> view.set(Optional.of(number))).stream())
                        .toList()));
    }

    static List<MenuItem> items(Build build, IntConsumer choose) {
        Game game = build.compiled().game();
        return game.views().keySet().stream()
                .map(number -> {
                    MenuItem item = ChoiceMenus.item(
                            NamesViewModel.title(build, ResourceKind.VIEW, number), () -> choose.accept(number));
                    Figures.firstCel(game, number)
                            .filter(cel -> cel.width() * cel.height() > 0)
                            .map(ViewPicker::icon)
                            .ifPresent(item::setGraphic);
                    return item;
                })
                .toList();
    }

    private static Node icon(View.Cel cel) {
        int columns = 2 * cel.width();
        ImageView icon = new ImageView(PixelView.image(WidePixels.of(cel, columns, cel.height()), columns));
        icon.setPreserveRatio(true);
        icon.setFitHeight(ICON_HEIGHT);
        icon.setFitWidth(2 * ICON_HEIGHT);
        StackPane frame = new StackPane(icon);
        frame.setMinWidth(2 * ICON_HEIGHT);
        return frame;
    }
}
