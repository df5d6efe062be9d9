package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextWord;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Planes;

/** A picture's text with the commands that it holds, which can be drawn up to any step. */
public final class PictureSource {
    private final String path;
    private final String text;
    private final AgiVersion version;
    private final List<Problem> problems = new ArrayList<>();
    private final List<PictureStep> steps;
    private final byte[] bytes;

    /** Reads a text. A faulty command is left out, and listed in {@link #problems()}. */
    public PictureSource(String path, String text, AgiVersion version) {
        this.path = path;
        this.text = text;
        this.version = version;
        PictureParser parser = new PictureParser(problems);
        bytes = parser.parse(TextWord.split(path, text, problems)).toArray();
        steps = List.copyOf(parser.steps());
    }

    public PictureSource withText(String newText) {
        return newText.equals(text) ? this : new PictureSource(path, newText, version);
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public AgiVersion version() {
        return version;
    }

    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    public List<PictureStep> steps() {
        return steps;
    }

    /** The size of the compiled picture. */
    public int byteCount() {
        return bytes.length;
    }

    /** All the shapes in their order, without the settings between them. */
    public List<StyledShape> shapes() {
        return steps.stream()
                .filter(step -> step.command().isShape())
                .map(PictureStep::styled)
                .toList();
    }

    public Planes planes() {
        return planes(steps.size());
    }

    /** What the first {@code count} commands draw. */
    public Planes planes(int count) {
        Planes planes = Drawing.blank();
        draw(0, count, planes);
        return planes;
    }

    /** Draws the commands from one index up to another, which is left out. */
    public void draw(int from, int to, Planes planes) {
        draw(from, to, from == 0 ? DrawingStyle.START : steps.get(from - 1).style(), planes);
    }

    /** Draws commands as if other settings came before them. Their dithering stays, as it is compiled in. */
    public void draw(int from, int to, DrawingStyle style, Planes planes) {
        PictureEncoder encoder = new PictureEncoder(style);
        encoder.copy(bytes, start(from), start(to));
        PictureRenderer.draw(encoder.finish().toArray(), planes, version.isV3());
    }

    private int start(int index) {
        return index == 0 ? 0 : steps.get(index - 1).end();
    }
}
