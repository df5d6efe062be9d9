package org.verbsmith.core.controls.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.core.controls.Icon;
import org.verbsmith.core.controls.IconArt;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.IconBarFile;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.pointing.IconJob;

/** Changes a project's bars. Each edit gives a new project, or throws an {@link InputException} that says why not. */
public record BarEdits(Project project) {
    private static final String BAR_SETTING = "interface.bar";

    /** Adds a bar from a template, and has the game use it. */
    public Project add(BarTemplate template) {
        IconBar bar = template.make(project);
        return new BarEdits(put(bar)).use(Optional.of(bar.name()));
    }

    /** Adds the bar or changes it, keeping its file's comments. */
    public Project put(IconBar bar) {
        String path = IconBar.pathOf(bar.name());
        List<Problem> problems = new ArrayList<>();
        IconBar present = project.text(path).isPresent()
                ? read(project, bar.name(), problems)
                : new IconBar(bar.name(), false, false, false, false, false, 1, Map.of(), List.of());
        TomlDocuments.refuseIfAny(problems);
        TomlParseResult root = TomlDocuments.forEditing(path, project.text(path).orElse(""));
        TomlEntries.write(root, values(present), values(bar));
        TomlEntries.update(
                root.getOrCreateArray("icons"),
                present.icons().stream().map(BarEdits::values).toList(),
                bar.icons().stream().map(BarEdits::values).toList());
        Project edited = project.withText(path, root.toToml());
        read(edited, bar.name(), problems);
        if (!problems.isEmpty()) {
            throw new InputException(problems.get(0).message());
        }
        return edited;
    }

    /** Selects the game's bar. With no name, the game is played by the picker alone. */
    public Project use(Optional<String> name) {
        TomlParseResult root = settings();
        if (name.isPresent()) {
            root.set(BAR_SETTING, name.get());
        } else if (root.contains(BAR_SETTING)) {
            root.remove(BAR_SETTING);
        }
        return project.withText(Settings.PATH, root.toToml());
    }

    public Project remove(String name) {
        return (isInUse(name) ? use(Optional.empty()) : project).without(IconBar.pathOf(name));
    }

    public Project rename(String name, String newName) {
        if (!newName.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} _-]{0,39}")) {
            throw new InputException("A bar's name is up to 40 letters, digits, spaces and hyphens.");
        }
        if (List.copyOf(project.compile().controls().bars().keySet()).stream().anyMatch(newName::equalsIgnoreCase)) {
            throw new InputException("There is already a bar named " + TomlFile.quote(newName) + ".");
        }
        Project moved = project.without(IconBar.pathOf(name))
                .withBytes(
                        IconBar.pathOf(newName),
                        project.bytes(IconBar.pathOf(name)).orElseThrow());
        return isInUse(name) ? new BarEdits(moved).use(Optional.of(newName)) : moved;
    }

    /** Copies a PNG file into {@code iconbars/}, under the name that {@link #artName} gives. */
    public Project addArt(Path file) {
        String path = "iconbars/" + artName(file);
        Bytes png = IconArt.read(file);
        if (project.bytes(path).filter(present -> !present.equals(png)).isPresent()) {
            throw new InputException("The project already has another " + path + ": rename the file first.");
        }
        return project.withBytes(path, png);
    }

    public static String artName(Path file) {
        return file.getFileName().toString().replaceFirst("(?i)\\.png$", "").replaceAll("[^\\p{L}\\p{N}_-]", "-")
                + ".png";
    }

    private static IconBar read(Project project, String name, List<Problem> problems) {
        String path = IconBar.pathOf(name);
        return IconBarFile.read(name, new TomlFile(path, project.text(path).orElse(""), problems).root());
    }

    private boolean isInUse(String name) {
        return name.equals(settings().get(BAR_SETTING));
    }

    private TomlParseResult settings() {
        String text = project.text(Settings.PATH).orElse("");
        List<Problem> problems = new ArrayList<>();
        TomlFile.Section unused =
                new TomlFile(Settings.PATH, text, problems).root().section("interface");
        TomlDocuments.refuseIfAny(problems);
        return TomlDocuments.forEditing(Settings.PATH, text);
    }

    private static Map<String, Optional<?>> values(IconBar bar) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("place", Optional.of("bottom").filter(place -> bar.atBottom()));
        values.put("hides", ifOn(bar.hides()));
        values.put("sentence", ifOn(bar.sentenceLine()));
        values.put("returns", ifOn(bar.returns()));
        values.put("coin", ifOn(bar.coin()));
        values.put("rows", Optional.of(bar.rows()).filter(rows -> rows > 1));
        for (BarColour part : BarColour.values()) {
            values.put(part.key(), Optional.ofNullable(bar.colours().get(part)).map(BarColour::spell));
        }
        return values;
    }

    private static Map<String, Optional<?>> values(Icon icon) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("label", Optional.of(icon.label()));
        values.put(
                "does",
                Optional.of(icon.job()).filter(job -> job != IconJob.VERBS).map(TomlFile::spelling));
        values.put("verbs", Optional.of(icon.verbs()).filter(verbs -> !verbs.isEmpty()));
        values.put("art", ifAny(icon.art()));
        values.put("pointer", ifAny(icon.pointer()));
        values.put("hotspot", icon.hotspot().map(point -> List.of(point.x(), point.y())));
        values.put("reply", ifAny(icon.reply()));
        values.put("second-button", ifOn(icon.onSecondButton()));
        return values;
    }

    private static Optional<Boolean> ifOn(boolean on) {
        return on ? Optional.of(true) : Optional.empty();
    }

    private static Optional<String> ifAny(String text) {
        return Optional.of(text).filter(any -> !any.isEmpty());
    }
}
