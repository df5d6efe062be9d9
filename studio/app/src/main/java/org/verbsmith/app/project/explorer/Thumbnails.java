package org.verbsmith.app.project.explorer;

import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.opcode.AgiVersion;

/** Remembers each picture's thumbnail. Not thread-safe: use it from one background job at a time. */
public final class Thumbnails {
    private final Map<Bytes, Thumbnail> byPicture = new WeakHashMap<>();

    /** Empty for a room that draws no picture. An unchanged picture gives the same object again. */
    public Optional<Thumbnail> ofRoom(Build build, int room) {
        GameFacts facts = build.compiled().facts();
        return facts.drawingOf(room).map(picture -> of(picture, facts.game().version()));
    }

    Thumbnail of(Bytes picture, AgiVersion version) {
        return byPicture.computeIfAbsent(picture, key -> new Thumbnail(picture, version));
    }
}
