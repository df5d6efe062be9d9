package org.verbsmith.core.art.picture;

import java.util.List;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextWord;

/** Turns a picture's bytes into text and back. The bytes may change on the way; what they draw doesn't. */
public final class PictureText {
    public static final int WALL = 0;
    public static final int GATE = 1;

    /** The priorities that mean something other than depth. */
    static final List<String> CONTROL_NAMES = List.of("wall", "gate", "trigger", "water");

    private PictureText() {}

    static String priorityWord(int priority) {
        return priority < CONTROL_NAMES.size() ? CONTROL_NAMES.get(priority) : Integer.toString(priority);
    }

    public static String format(Bytes picture) {
        return new PictureFormatter(picture).format();
    }

    /** Compiles a picture's text. A faulty command is reported and left out. */
    public static Bytes parse(String file, String text, List<Problem> problems) {
        return new PictureParser(problems).parse(TextWord.split(file, text, problems));
    }
}
