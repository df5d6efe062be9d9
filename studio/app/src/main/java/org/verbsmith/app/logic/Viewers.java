package org.verbsmith.app.logic;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.picture.PictureViewer;
import org.verbsmith.app.art.sound.SoundViewer;
import org.verbsmith.app.art.view.ViewViewer;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.items.ItemsViewer;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.ResourceViewer;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.logic.Symbol;

/** Chooses the viewer that the text editor shows above a file. */
final class Viewers {
    private Viewers() {}

    /** Empty for a file that has no viewer. */
    static Optional<ResourceViewer> of(Session session, String path, Navigator navigator, Consumer<Symbol> findUsages) {
        Optional<ResourceViewer> viewer = path.equals("items.toml")
                ? Optional.of(new ItemsViewer(session, findUsages))
                : session.build().getValue().compiled().files().entrySet().stream()
                        .filter(file -> file.getValue().equals(path))
                        .findFirst()
                        .flatMap(file -> ofResource(file.getKey(), path, session, navigator, findUsages));
        viewer.ifPresent(made -> made.follow(session));
        return viewer;
    }

    private static Optional<ResourceViewer> ofResource(
            ResourceId id, String path, Session session, Navigator navigator, Consumer<Symbol> findUsages) {
        Symbol symbol = Symbol.numbered(Symbol.Kind.valueOf(id.kind().name()), id.number());
        Node usages = Controls.styled(
                new HBox(
                        Command.of("Edit", Feather.EDIT_2, () -> navigator.edit(path))
                                .button(),
                        Command.of("Usages", Feather.LIST, () -> findUsages.accept(symbol))
                                .button()),
                "row");
        return switch (id.kind()) {
            case PICTURE -> Optional.of(new PictureViewer(id, session, navigator, usages));
            case VIEW -> Optional.of(new ViewViewer(id, usages));
            case SOUND -> Optional.of(new SoundViewer(id, usages));
            case LOGIC -> Optional.empty();
        };
    }
}
