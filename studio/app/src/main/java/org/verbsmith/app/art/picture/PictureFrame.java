package org.verbsmith.app.art.picture;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.art.picture.FillSpread;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.ShapePixels;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Planes;

/**
 * What the canvas shows at one moment.
 *
 * @param outlined the pixels of the selection, or those that a fill would reach
 * @param spread of the fill that is selected, or about to be made
 */
record PictureFrame(Planes planes, BitSet outlined, List<Point> handles, Optional<FillSpread> spread) {
    static final String IDLE_FILL =
            "A fill floods only white, or open floor with colour off. Use \"Paint a patch\" here.";

    static final PictureFrame BLANK = new PictureFrame(Drawing.blank(), new BitSet(), List.of(), Optional.empty());

    /** @param tried a fill to try out at the pointer */
    static PictureFrame of(
            PictureDraft draft, PictureGestures.Pending pending, boolean selecting, Optional<StyledShape> tried) {
        PictureSource source = draft.source();
        Planes planes = pending.reshaping().map(draft::planesIf).orElseGet(() -> source.planes(draft.drawn()));
        Optional<FillSpread> spread = tried.map(fill -> FillSpread.of(planes, fill, source.version()));
        pending.shapes().apply(planes).forEach(shape -> shape.drawOn(planes, source.version()));
        if (!selecting) {
            return new PictureFrame(planes, spread.map(FillSpread::filled).orElseGet(BitSet::new), List.of(), spread);
        }
        List<Point> handles = draft.soleShape()
                .map(shape -> pending.reshaping()
                        .orElse(UnaryOperator.identity())
                        .apply(shape.command())
                        .points())
                .orElse(List.of());
        return pending.reshaping().isPresent()
                ? new PictureFrame(planes, new BitSet(), handles, Optional.empty())
                : new PictureFrame(
                        planes,
                        ShapePixels.of(source, draft.selection()),
                        handles,
                        draft.soleShape()
                                .filter(shape -> shape.command().kind() == Kind.FILL)
                                .map(fill -> FillSpread.of(
                                        source.planes(draft.selection().first()), fill, source.version())));
    }

    /** What the author should know about the fill, if anything. */
    Optional<String> warning() {
        return spread.flatMap(fill -> fill.filled().isEmpty()
                ? Optional.of(IDLE_FILL)
                : fill.gaps().stream().findFirst().map(gap -> "The fill gets out through the gap at " + gap + "."));
    }
}
