package org.verbsmith.core.art.view;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.EgaImages;
import org.verbsmith.core.art.view.SheetLayout.Place;
import org.verbsmith.core.art.view.SheetLayout.Size;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlFile;

/**
 * A view in the form that is edited.
 *
 * @param text TOML that gives the loops and the sizes of their cels
 */
public record ViewSheet(String text, Bytes png) {
    static final int PIXEL_LIMIT = 1 << 23;

    /** Draws a view's sheet; empty if the cels differ so much in size that the sheet would pass the limit. */
    public static Optional<ViewSheet> of(View view) {
        SheetLayout layout = SheetLayout.of(view, true);
        return draw(view, layout).map(image -> new ViewSheet(layout.format(), Bytes.of(EgaImages.png(image))));
    }

    /** A new sheet for a draft. Throws an {@link InputException} if it would pass a limit. */
    public static ViewSheet of(ViewDraft draft) {
        return new ViewSheet(SheetLayout.of(draft).format(), png(draft));
    }

    /** Draws every loop, mirrored ones too; empty if the image would pass the limit. */
    public static Optional<BufferedImage> image(View view) {
        return draw(view, SheetLayout.of(view, false));
    }

    /** Whether an image has the size of a draft's sheet. */
    public static boolean fits(ViewDraft draft, Artwork image) {
        return SheetLayout.of(draft).sheetSize().equals(new Size(image.width(), image.height()));
    }

    /** Cuts rows out of an image, at the places that a draft's cels have on its sheet. */
    public static List<Loop> rowsLike(ViewDraft draft, IntBinaryOperator colourAt) {
        View view = SheetLayout.of(draft)
                .cut(place -> Cels.of(
                        place.size().width(),
                        place.size().height(),
                        (x, y) -> colourAt.applyAsInt(place.left() + x, place.top() + y)));
        return draft.drawnLoops().stream().map(view.loops()::get).toList();
    }

    /** Reads the view back; empty if there is an error, which is added to the problems. */
    public Optional<View> parse(String textFile, String pngFile, List<Problem> problems) {
        List<Problem> found = new ArrayList<>();
        SheetLayout layout = SheetLayout.parse(new TomlFile(textFile, text, found).root());
        if (found.isEmpty() && layout.pixelCount() > View.PIXEL_LIMIT) {
            found.add(
                    Problem.error(textFile, 0, "The cels hold more than " + View.PIXEL_LIMIT + " pixels, the limit."));
        }
        problems.addAll(found);
        return found.isEmpty() ? new SheetReader(pngFile, problems).read(png, layout) : Optional.empty();
    }

    /** Reads the view for editing. Like the methods below, it throws an {@link InputException} for an error. */
    public ViewDraft draft(String textFile, String pngFile) {
        List<Problem> problems = new ArrayList<>();
        Optional<View> view = parse(textFile, pngFile, problems);
        TomlDocuments.refuseIfAny(problems.stream().filter(Problem::isError).toList());
        return layout(textFile).draft(view.orElseThrow());
    }

    /** The loops that the text gives, with every cel blank. */
    public ViewDraft outline(String textFile) {
        SheetLayout layout = layout(textFile);
        requireWithinLimit(layout);
        return layout.draft(layout.cut(
                place -> Cels.blank(place.size().width(), place.size().height())));
    }

    /** Says so if the image has another size than the cels need. */
    public Optional<String> misfit(String textFile) {
        return SheetReader.misfit(png, layout(textFile).sheetSize());
    }

    /** The whole image, whatever its cels need. */
    public Artwork artwork(String pngFile) {
        List<Problem> problems = new ArrayList<>();
        Optional<BufferedImage> image = new SheetReader(pngFile, problems).whole(png);
        TomlDocuments.refuseIfAny(problems);
        return Artwork.of(image.orElseThrow());
    }

    /** The files after an edit. The image stays as it is unless a cel on it has changed. */
    public ViewSheet changed(String textFile, ViewDraft before, ViewDraft after) {
        return drawnCels(before).equals(drawnCels(after))
                ? new ViewSheet(rewritten(textFile, after), png)
                : redrawn(textFile, after);
    }

    public ViewSheet redrawn(String textFile, ViewDraft draft) {
        return new ViewSheet(rewritten(textFile, draft), png(draft));
    }

    private String rewritten(String textFile, ViewDraft draft) {
        requireWithinLimit(SheetLayout.of(draft));
        return LayoutRewriter.rewrite(textFile, text, layout(textFile), draft);
    }

    private SheetLayout layout(String textFile) {
        List<Problem> problems = new ArrayList<>();
        SheetLayout layout = SheetLayout.parse(new TomlFile(textFile, text, problems).root());
        TomlDocuments.refuseIfAny(problems);
        return layout;
    }

    private static List<List<Cel>> drawnCels(ViewDraft draft) {
        return draft.drawnLoops().stream().map(draft::cels).toList();
    }

    private static void requireWithinLimit(SheetLayout layout) {
        if (layout.pixelCount() > View.PIXEL_LIMIT) {
            throw new InputException("A view holds up to " + View.PIXEL_LIMIT + " pixels.");
        }
    }

    private static Bytes png(ViewDraft draft) {
        return Bytes.of(EgaImages.png(draw(draft.view(), SheetLayout.of(draft))
                .orElseThrow(() ->
                        new InputException("The view's sheet would pass " + PIXEL_LIMIT + " pixels, the limit."))));
    }

    private static Optional<BufferedImage> draw(View view, SheetLayout layout) {
        Size sheet = layout.sheetSize();
        if ((long) sheet.width() * sheet.height() > PIXEL_LIMIT) {
            return Optional.empty();
        }
        byte[] pixels = new byte[sheet.width() * sheet.height()];
        Arrays.fill(pixels, (byte) Cel.TRANSPARENT);
        for (Place place : layout.places()) {
            Cel cel = view.loops().get(place.loop()).cels().get(place.cel());
            byte[] rows = cel.pixels().toArray();
            for (int y = 0; y < cel.height(); y++) {
                System.arraycopy(
                        rows, y * cel.width(), pixels, (place.top() + y) * sheet.width() + place.left(), cel.width());
            }
        }
        return Optional.of(EgaImages.withTransparency(sheet.width(), sheet.height(), pixels));
    }
}
