package org.verbsmith.app.art.picture;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.layout.BorderPane;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.project.ResourcePaths;

/** A picture's own tab. */
public final class PictureEditor extends BorderPane implements Editor {
    private final EditorContext context;
    private final String path;
    private final ResourceId id;
    private final PictureViewer viewer;

    public PictureEditor(EditorContext context, String path) {
        this.context = context;
        this.path = path;
        id = ResourcePaths.idOf(path).orElseThrow();
        viewer = new PictureViewer(id, context.session(), context.navigator(), new Group());
        viewer.follow(context.session());
        setCenter(viewer);
    }

    public static boolean accepts(String path) {
        return ResourcePaths.idOf(path)
                .filter(id -> id.kind() == ResourceKind.PICTURE)
                .isPresent();
    }

    /** Turns to the walls and exits of a room that draws this picture. */
    public void showWallsOf(int room) {
        setCenter(new RoomLayoutEditor(context, room));
    }

    @Override
    public String title() {
        return id.toString();
    }

    @Override
    public Optional<String> file() {
        return Optional.of(path);
    }

    @Override
    public void close() {
        viewer.close();
    }
}
