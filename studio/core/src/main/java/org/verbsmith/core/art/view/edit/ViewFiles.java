package org.verbsmith.core.art.view.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.project.TypedText;

/**
 * Reads and changes one of a project's views. Each method throws an {@link InputException} if the files have a fault.
 *
 * @param path the view's TOML file, or its bytes
 */
public record ViewFiles(String path) {
    private static final Bytes NO_SHEET = Bytes.of(new byte[0]);

    /** Adds a view under {@link NewView#nextNumber}. */
    public static Project add(Project project, String name, ViewDraft draft) {
        return create(project, "views/" + TypedText.fileStem(NewView.nextNumber(project), name) + ".toml", draft);
    }

    public String sheetPath() {
        return ResourcePaths.sheetBeside(path);
    }

    /** The view. Bytes that are too damaged to show give one blank cel. */
    public ViewDraft read(Project project) {
        if (!ResourcePaths.isBytes(path)) {
            if (project.bytes(sheetPath()).isEmpty()) {
                throw new InputException("The view's sheet, " + sheetPath() + ", is missing.");
            }
            return sheet(project).draft(path, sheetPath());
        }
        return Optional.ofNullable(project.compile().game().views().get(number()))
                .map(ViewDraft::of)
                .orElseGet(() -> BlankView.ONE_CEL.draft(1, 1));
    }

    /** The view's loops, with every cel blank. It needs no sheet. */
    public ViewDraft outline(Project project) {
        return sheet(project).outline(path);
    }

    /** Says so if the sheet is an image of another size than its cels need. */
    public Optional<String> misfit(Project project) {
        return ResourcePaths.isBytes(path) ? Optional.empty() : sheet(project).misfit(path);
    }

    /** The whole of the sheet, for cutting it again. */
    public Artwork artwork(Project project) {
        return sheet(project).artwork(sheetPath());
    }

    /**
     * Makes an edit. A sheet that doesn't fit is refused, since what lies outside its cels would be lost. Bytes must be
     * {@linkplain #unpack unpacked} first.
     */
    public Project change(Project project, UnaryOperator<ViewDraft> edit) {
        misfit(project).ifPresent(misfit -> {
            throw new InputException(sheetPath() + " must be cut again first. " + misfit);
        });
        ViewDraft before = read(project);
        ViewDraft after = edit.apply(before);

        if (isWritable(before)) {
            GameWriter.requireWritable(after.view());
        }
        return write(project, sheet(project).changed(path, before, after));
    }

    /** Gives the view newly cut rows and a new sheet, whatever state the old sheet is in. */
    public Project replaceRows(Project project, List<Loop> rows) {
        ViewDraft after = outline(project).withRows(rows);
        GameWriter.requireWritable(after.view());
        return write(project, sheet(project).redrawn(path, after));
    }

    /** Keeps the cels in their places, and crops or pads the sheet to fit them. */
    public Project fitSheet(Project project) {
        Artwork image = artwork(project);
        NewView whole = new NewView(image, image.width(), image.height(), 0, false, false);
        return replaceRows(project, whole.rowsLike(outline(project)));
    }

    /** Replaces a view's bytes with a sheet and the text at {@link #sourcePath}. */
    public Project unpack(Project project) {
        return create(project.without(path), sourcePath(), read(project));
    }

    public String sourcePath() {
        return path.substring(0, path.lastIndexOf('.')) + ".toml";
    }

    public int number() {
        return ResourcePaths.idOf(path).orElseThrow().number();
    }

    private ViewSheet sheet(Project project) {
        if (ResourcePaths.isBytes(path)) {
            throw new InputException(path + " holds bytes, which can't be edited.");
        }
        return new ViewSheet(
                project.text(path).orElseThrow(() -> new InputException(path + " is gone.")),
                project.bytes(sheetPath()).orElse(NO_SHEET));
    }

    private Project write(Project project, ViewSheet sheet) {
        return project.withText(path, sheet.text()).withBytes(sheetPath(), sheet.png());
    }

    private static Project create(Project project, String path, ViewDraft draft) {
        return new ViewFiles(path).write(project, ViewSheet.of(draft));
    }

    /** A view that AGI's files already can't hold must stay open to the edits that mend it. */
    private static boolean isWritable(ViewDraft draft) {
        try {
            GameWriter.requireWritable(draft.view());
            return true;
        } catch (InputException tooMuch) {
            return false;
        }
    }
}
