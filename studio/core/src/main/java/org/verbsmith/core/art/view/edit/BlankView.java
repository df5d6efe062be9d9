package org.verbsmith.core.art.view.edit;

import java.util.List;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.ViewDraft;

/** The views that an author can start to draw from nothing. */
public enum BlankView {
    /** Loops that face right, left, towards us and away, of which the second mirrors the first. */
    WALKER,
    ONE_CEL;

    public ViewDraft draft(int width, int height) {
        Cels.requireSize(width, height);
        List<Cel> cels = List.of(Cels.blank(width, height));
        ViewDraft single = new ViewDraft(List.of(), "").withLoopAdded(cels);
        return this == ONE_CEL
                ? single
                : single.withLoopAdded(cels)
                        .withLoopAdded(cels)
                        .withLoopAdded(cels)
                        .withMirror(1, 0);
    }
}
