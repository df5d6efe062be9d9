package org.verbsmith.core.project.template;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.logic.edit.Analysis;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.project.TypedText;
import org.verbsmith.core.project.disk.Bundled;
import org.verbsmith.core.project.text.TomlFile;

/** A game that is ready to play: a title, one room, ego, menus, saving, an icon bar and an ending. */
public final class NewProject {
    public static final int FIRST_ROOM = 2;
    public static final int ENDING_ROOM = 99;

    private static final String TITLE_LOGIC = "logic/001-title.lgc";
    private static final List<String> FILES = List.of(
            Settings.PATH,
            "words.toml",
            "items.toml",
            "iconbars/icons.toml",
            "logic/globals.txt",
            "logic/000-main.lgc",
            TITLE_LOGIC,
            "logic/002-meadow.lgc",
            "logic/098-setup.lgc",
            "logic/099-the-end.lgc",
            "pictures/001-night.pic",
            "pictures/002-meadow.pic",
            "rooms/002.toml",
            "sounds/001-fanfare.notes",
            "views/000-ego.png",
            "views/000-ego.toml");
    private static final int TITLE_LIMIT = 72;
    private static final int COLUMNS = 40;
    private static final int TITLE_ROW = 4;
    private static final Pattern TITLE_LINE = Pattern.compile("(\\S.{0,35})(?: |$)|(\\S{36})");

    private static final Project TEMPLATE =
            Project.of(FILES.stream().collect(Collectors.toMap(path -> path, NewProject::read)));

    private NewProject() {}

    /** The files that every new project starts from. They have gaps for the title and the id, so not all compile. */
    public static Project template() {
        return TEMPLATE;
    }

    /**
     * Makes a project in memory, with an id of its own.
     *
     * @throws InputException if the title is blank or too long
     */
    public static Project titled(String typed) {
        String title = typed.strip().replaceAll("\\s+", " ");
        if (title.isEmpty() || title.length() > TITLE_LIMIT) {
            throw new InputException("A title must have from 1 to " + TITLE_LIMIT + " characters.");
        }
        String settings = TEMPLATE.text(Settings.PATH)
                .orElseThrow()
                .replace("@ID@", TomlFile.quote(HexFormat.of().toHexDigits(new SecureRandom().nextLong())))
                .replace("@TITLE@", TomlFile.quote(title));
        return TEMPLATE.withText(Settings.PATH, settings)
                .withText(TITLE_LOGIC, TEMPLATE.text(TITLE_LOGIC).orElseThrow().replace("@TITLE@", centred(title)));
    }

    /** Puts a project's title on the title screen that it began with, if that still shows the former one. */
    public static Project withTitleScreen(Project project, String formerTitle) {
        String shown = centred(formerTitle.strip().replaceAll("\\s+", " "));
        String wanted = centred(project.settings().title().strip().replaceAll("\\s+", " "));
        // The author may have renamed or renumbered the title screen.
        return project.usedPaths().stream()
                .filter(path -> Analysis.isLogic(path)
                        && !shown.isEmpty()
                        && project.text(path).orElseThrow().contains(shown))
                .findFirst()
                .map(path ->
                        project.withText(path, project.text(path).orElseThrow().replace(shown, wanted)))
                .orElse(project);
    }

    /** Makes a title from a folder's name, such as "Moon Base" for {@code moon-base}. */
    public static String titleFor(Path folder) {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String title = Stream.of(name.split("[-_\\s]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining(" "));
        return title.isEmpty() ? "Untitled" : title.substring(0, Math.min(title.length(), TITLE_LIMIT));
    }

    private static String centred(String title) {
        List<String> commands = new ArrayList<>();
        Matcher lines = TITLE_LINE.matcher(TypedText.showable(title));
        while (lines.find()) {
            String line = lines.group().strip();
            commands.add("  display(" + (TITLE_ROW + commands.size()) + ", " + (COLUMNS - line.length()) / 2 + ", "
                    + TypedText.message(line) + ");");
        }
        return String.join("\n", commands);
    }

    private static Bytes read(String path) {
        return Bytes.of(Bundled.bytes(NewProject.class, "template/" + path));
    }
}
