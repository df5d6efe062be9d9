package org.verbsmith.app.art.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.art.view.edit.NewView;
import org.verbsmith.core.problem.InputException;

/** The choices for cutting a sheet, and the cels that they give. */
final class SheetCutting {
    /** @param sameLayout the rows, if the sheet has the size of the view's own */
    private record Loaded(NewView guess, Optional<List<Loop>> sameLayout) {}

    final StringProperty file = new SimpleStringProperty("");
    final IntegerProperty width = new SimpleIntegerProperty(1);
    final IntegerProperty height = new SimpleIntegerProperty(1);
    final IntegerProperty gap = new SimpleIntegerProperty();
    final BooleanProperty squarePixels = new SimpleBooleanProperty();
    final BooleanProperty keyed = new SimpleBooleanProperty();
    /** Whether the sheet can be cut as the view's own is, and whether it will be. */
    final BooleanProperty fitsLayout = new SimpleBooleanProperty();

    final BooleanProperty keepsLayout = new SimpleBooleanProperty();
    final BackgroundResult<View> cut;

    private final Supplier<Optional<ViewDraft>> present;
    private final BackgroundResult<Loaded> loaded;

    /** @param present gives the view whose cels are to be replaced, if there is one */
    SheetCutting(Background background, Supplier<Optional<ViewDraft>> present) {
        this.present = present;
        cut = new BackgroundResult<>(background);
        loaded = new BackgroundResult<>(background);
        file.subscribe((before, typed) -> load(() -> Artwork.read(Fields.path(typed))));
        loaded.onSettled(() -> {
            loaded.result().getValue().ifPresent(this::takeGuess);
            recut();
        });
        Stream.<ObservableValue<?>>of(width, height, gap, squarePixels, keyed, keepsLayout)
                .forEach(choice -> choice.subscribe((before, now) -> recut()));
    }

    void load(Supplier<Artwork> source) {
        loaded.start(() -> {
            Artwork sheet = source.get();
            Optional<ViewDraft> layout = present.get();
            NewView guess = layout.map(draft -> NewView.guess(sheet, draft)).orElseGet(() -> NewView.guess(sheet));
            return new Loaded(
                    guess, layout.filter(draft -> ViewSheet.fits(draft, sheet)).map(guess::rowsLike));
        });
        recut();
    }

    View view() {
        return cut.result().getValue().orElseThrow();
    }

    private void takeGuess(Loaded found) {
        width.set(found.guess().width());
        height.set(found.guess().height());
        gap.set(found.guess().gap());
        keyed.set(found.guess().keyed());
        fitsLayout.set(found.sameLayout().isPresent());
        keepsLayout.set(fitsLayout.get());
    }

    private void recut() {
        Optional<Loaded> ready =
                loaded.result().getValue().filter(found -> loaded.ready().getValue());
        Optional<View> kept = ready.filter(found -> keepsLayout.get())
                .flatMap(Loaded::sameLayout)
                .map(rows -> new View(rows, ""));
        Optional<NewView> request = ready.map(found -> new NewView(
                found.guess().sheet(), width.get(), height.get(), gap.get(), squarePixels.get(), keyed.get()));
        String refusal = loaded.refusal().getValue();
        cut.start(() -> kept.or(() -> request.map(NewView::view)).orElseThrow(() -> new InputException(refusal)));
    }
}
