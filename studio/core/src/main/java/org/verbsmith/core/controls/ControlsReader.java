package org.verbsmith.core.controls;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.verbsmith.core.controls.ChoiceScreen.Box;
import org.verbsmith.core.iconbar.IconBar;
import org.verbsmith.core.iconbar.IconBarFile;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.text.TomlFile.Section;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.engine.host.Key;

/** Reads the controls from {@code verbsmith.toml} and the files in {@code rooms/}. */
final class ControlsReader {
    static final String INTERFACE = "interface";
    static final String GUIDED = "guided";
    static final String WALK = "walk";
    static final String BAR = "bar";
    static final String BUTTONS = "buttons";
    static final String CHOICES = "choices";
    static final String FLAG = "flag";
    static final String BOXES = "boxes";
    static final String AREA = "area";
    static final String KEY = "key";

    private final Project project;
    private final List<Problem> problems;
    private final List<Binding> bindings = new ArrayList<>();
    private final List<ChoiceScreen> screens = new ArrayList<>();

    ControlsReader(Project project, List<Problem> problems) {
        this.project = project;
        this.problems = problems;
    }

    ControlScheme read() {
        Section settings = open(Settings.PATH);
        Section style = settings.section(INTERFACE);
        style.allowOnly(GUIDED, WALK, BAR);
        Optional<String> named = style.has(BAR) ? style.string(BAR) : Optional.empty();
        Optional<String> bar = named.filter(IconBarFile.names(project)::contains);
        if (!bar.equals(named)) {
            style.error(BAR, "There is no file " + IconBar.pathOf(named.orElse("")) + ".");
        }
        boolean guided = style.has(GUIDED) && style.bool(GUIDED).orElse(false);
        String walk = style.has(WALK) ? style.string(WALK).orElse("hold") : "hold";
        if (!walk.equals("hold") && !walk.equals("toggle")) {
            style.error(WALK, "\"walk\" must be \"hold\" or \"toggle\".");
        }
        readButtons(settings.section(BUTTONS), OptionalInt.empty());
        project.paths().forEach(path -> Things.roomOf(path).ifPresent(room -> readRoom(path, room)));
        return new ControlScheme(guided, walk.equals("toggle"), bar, List.copyOf(bindings), List.copyOf(screens));
    }

    /** Reports only the faults of this room's choice screens, and of its file's syntax. */
    List<ChoiceScreen> choicesOf(int room) {
        open(ControlFiles.path(project, OptionalInt.of(room)))
                .sections(CHOICES)
                .forEach(section -> readChoices(section, room));
        return List.copyOf(screens);
    }

    private void readRoom(String path, int room) {
        if (!project.compile().things().rooms().containsKey(room)
                || !ControlFiles.path(project, OptionalInt.of(room)).equals(path)) {
            // Compiling has said why the file doesn't count.
            return;
        }
        Section root = open(path);
        root.allowOnly(Stream.concat(Stream.of(BUTTONS, CHOICES), ThingsFile.ROOM_KEYS.stream())
                .toArray(String[]::new));
        readButtons(root.section(BUTTONS), OptionalInt.of(room));
        root.sections(CHOICES).forEach(section -> readChoices(section, room));
    }

    private void readButtons(Section buttons, OptionalInt room) {
        Set<Chord> seen = new HashSet<>();
        for (String name : buttons.keys()) {
            Optional<Chord> chord = Chord.parse(name);
            Optional<String> written = buttons.gameText(name);
            Optional<Meaning> meaning = written.flatMap(Meaning::parse);
            if (chord.isEmpty()) {
                buttons.error(
                        name, "Expected A, B, L, R, Start, Select, Up, Down, Left or Right, or several joined by +.");
            } else if (!seen.add(chord.get())) {
                buttons.error(name, chord.get() + " already has a meaning here.");
            } else if (meaning.isPresent()) {
                bindings.add(new Binding(room, chord.get(), meaning.get()));
            } else if (written.isPresent()) {
                buttons.error(name, "Expected " + Meaning.FORMS + ".");
            }
        }
    }

    private void readChoices(Section section, int room) {
        section.allowOnly(FLAG, BOXES);
        OptionalInt flag = section.has(FLAG)
                ? section.integer(FLAG, 0, 255).stream()
                        .mapToInt(Integer::intValue)
                        .findFirst()
                : OptionalInt.empty();
        List<Box> boxes = section.sections(BOXES).stream()
                .flatMap(box -> readBox(box).stream())
                .toList();
        screens.add(new ChoiceScreen(room, flag, boxes));
    }

    private static Optional<Box> readBox(Section box) {
        box.allowOnly(AREA, KEY);
        Optional<String> name = box.string(KEY);
        OptionalInt key = name.map(Keys::parse).orElse(OptionalInt.empty());
        if (name.isPresent() && key.isEmpty()) {
            box.error(KEY, "Expected a character, or a key such as \"Enter\", \"F9\" or \"Alt+Z\".");
        }
        List<Long> area = box.numbers(AREA);
        Optional<Box> read = Optional.of(area)
                .filter(edges -> edges.size() == 4 && edges.stream().allMatch(edge -> edge == edge.intValue()))
                .map(edges -> edges.stream().mapToInt(Long::intValue).toArray())
                .map(edges -> new Box(edges[0], edges[1], edges[2], edges[3], key.orElse(Key.NONE)))
                .filter(Box::isOnScreen);
        if (read.isEmpty()) {
            box.error(AREA, "Expected [left, top, right, bottom], within 160 by 200.");
        }
        return key.isPresent() ? read : Optional.empty();
    }

    private Section open(String path) {
        return new TomlFile(path, project.text(path).orElse(""), problems).root();
    }
}
