package org.verbsmith.core.logic.edit;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

/** A number that the template's logic reads from a define in {@code logic/globals.txt}. */
public enum GameSetting {
    FIRST_ROOM,
    HIGHEST_SCORE,
    EGO_VIEW;

    private static final String GLOBALS = "logic/globals.txt";
    private static final int HIGHEST = 255;

    /** Reads the setting; empty for a game that has no such define, such as an imported one. */
    public OptionalInt in(Project project) {
        Matcher define = define(project);
        if (!define.find()) {
            return OptionalInt.empty();
        }
        Matcher named = define(project, Pattern.quote(define.group(1)));
        String value = named.find() ? named.group(1) : define.group(1);
        return value.matches("\\d{1,3}") ? OptionalInt.of(Integer.parseInt(value)) : OptionalInt.empty();
    }

    /** The view that ego walks with. A game that doesn't say is taken to use view 0, as nearly all do. */
    public static int egoView(Project project) {
        return EGO_VIEW.in(project).orElse(0);
    }

    public Project set(Project project, int value) {
        Matcher define = define(project);
        if (!define.find()) {
            throw new InputException(
                    "This game's own logic decides that: " + GLOBALS + " defines no " + defined() + ".");
        }
        if (value < 0 || value > HIGHEST) {
            throw new InputException("That must be a number from 0 to " + HIGHEST + ".");
        }
        String text = project.text(GLOBALS).orElseThrow();
        return project.withText(
                GLOBALS, new TextEdit(define.start(1), define.end(1), Integer.toString(value)).applyTo(text));
    }

    private String defined() {
        return name().toLowerCase(Locale.ROOT);
    }

    private Matcher define(Project project) {
        return define(project, defined());
    }

    private static Matcher define(Project project, String name) {
        return Pattern.compile("(?m)^[ \\t]*#define[ \\t]+" + name + "[ \\t]+([\\w.]+)")
                .matcher(project.text(GLOBALS).orElse(""));
    }
}
