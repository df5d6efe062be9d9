package org.verbsmith.app.viewer;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.logic.Symbol;

/** Shows what a file amounts to, as of the latest build in which it has no error. */
public abstract class Viewer extends BorderPane implements AutoCloseable {
    private Subscription subscription = Subscription.EMPTY;

    Viewer() {
        getStyleClass().add("viewer");
    }

    /** Empty for a file that has no viewer. */
    public static Optional<Viewer> of(Session session, String path, Navigator navigator, Consumer<Symbol> findUsages) {
        Optional<Viewer> viewer = path.equals("items.toml")
                ? Optional.of(new ItemsViewer(session, findUsages))
                : session.build().getValue().compiled().files().entrySet().stream()
                        .filter(file -> file.getValue().equals(path))
                        .findFirst()
                        .flatMap(file -> of(file.getKey(), session, navigator, findUsages));
        viewer.ifPresent(made -> made.subscription =
                session.build().subscribe(build -> made.show(build.compiled().game())));
        return viewer;
    }

    @Override
    public void close() {
        subscription.unsubscribe();
    }

    abstract void show(Game game);

    private static Optional<Viewer> of(
            ResourceId id, Session session, Navigator navigator, Consumer<Symbol> findUsages) {
        Symbol symbol = Symbol.numbered(Symbol.Kind.valueOf(id.kind().name()), id.number());
        Node usages = Command.of("Usages", Feather.LIST, "", () -> findUsages.accept(symbol))
                .button();
        return switch (id.kind()) {
            case PICTURE -> Optional.of(new PictureViewer(id, session, navigator, usages));
            case VIEW -> Optional.of(new ViewViewer(id, usages));
            case SOUND -> Optional.of(new SoundViewer(id, usages));
            case LOGIC -> Optional.empty();
        };
    }
}
