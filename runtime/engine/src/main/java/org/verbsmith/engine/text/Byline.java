package org.verbsmith.engine.text;

import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.SpeakerFields;

/** Who says a message: a name over the text, and a portrait beside it. */
public final class Byline {
    public static final Byline NONE = new Byline("", Pack.ABSENT, 0, 0);

    final String name;
    final int portrait;
    final int portraitWidth;
    final int portraitHeight;

    private Byline(String name, int portrait, int portraitWidth, int portraitHeight) {
        this.name = name;
        this.portrait = portrait;
        this.portraitWidth = portraitWidth;
        this.portraitHeight = portraitHeight;
    }

    /** Reads a record of {@link SpeakerFields}, which may be absent. */
    public static Byline of(Pack pack, int speaker) {
        if (speaker == Pack.ABSENT) {
            return NONE;
        }
        String name = pack.text(pack.field(speaker, SpeakerFields.NAME));
        int portrait = pack.field(speaker, SpeakerFields.PORTRAIT);
        return portrait == Pack.ABSENT
                ? new Byline(name, portrait, 0, 0)
                : new Byline(name, portrait, pack.celWidth(portrait), pack.celHeight(portrait));
    }
}
