package org.verbsmith.app.art.sound;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.layout.BorderPane;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.project.ResourcePaths;

/** A sound's own tab. */
public final class SoundEditor extends BorderPane implements Editor {

    private final String path;
    private final ResourceId id;
    private final SoundViewer viewer;

    public SoundEditor(EditorContext context, String path) {

        this.path = path;
        id = ResourcePaths.idOf(path).orElseThrow();
        viewer = new SoundViewer(id, new Group());
        viewer.follow(context.session());
        setCenter(viewer);
    }

    public static boolean accepts(String path) {
        return ResourcePaths.idOf(path)
                .filter(id -> id.kind() == ResourceKind.SOUND)
                .isPresent();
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
