package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.edit.BarEdits;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.things.edit.InventoryEdits;

/** Deletes one asset, and finds what that leaves dangling. */
final class Deletion {
    private final Project project;
    private final AssetUsages usages;
    private final Asset asset;
    private final List<String> notes = new ArrayList<>();

    Deletion(Project project, AssetUsages usages, Asset asset) {
        this.project = project;
        this.usages = usages;
        this.asset = asset;
    }

    Upshot upshot() {
        Project after = without();
        AssetUsages left = new AssetUsages(after);
        Stream<Reference> dangling = left.of(asset).stream()
                .map(usage -> new Reference(usage.place(), usage.line(), "This will name nothing."));
        Stream<Reference> doubts = asset.symbol().stream()
                .flatMap(symbol -> left.numbers().doubts(Set.of(symbol.kind()), symbol.number()));
        List<Reference> errors = newErrors(project, after);
        if (!errors.isEmpty()) {
            notes.add("The project will have errors until you mend them, and the preview plays on as it was.");
        }
        return new Upshot(
                after,
                asset,
                notes,
                List.of(),
                Reference.byLine(Stream.of(errors.stream(), dangling, doubts).flatMap(each -> each)));
    }

    /** The errors that one project has and the one before it didn't. */
    static List<Reference> newErrors(Project before, Project after) {
        Set<String> known = before.compile().problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .collect(Collectors.toSet());
        return after.compile().problems().stream()
                .filter(problem -> problem.isError() && !known.contains(problem.message()))
                .map(error -> new Reference(
                        new Place(error.file(), error.line(), error.column(), 0, 0),
                        error.line() == 0
                                ? ""
                                : after.text(error.file())
                                        .orElse("")
                                        .lines()
                                        .skip(error.line() - 1L)
                                        .findFirst()
                                        .orElse("")
                                        .strip(),
                        error.message()))
                .toList();
    }

    private Project without() {
        if (asset instanceof Asset.Resource resource) {
            return withoutResource(resource.id());
        } else if (asset instanceof Asset.Item item) {
            return withoutItem(item.number());
        } else if (asset instanceof Asset.Bar bar) {
            if (!usages.of(asset).isEmpty()) {
                notes.add("The game uses this bar, and will be played without one.");
            }
            return new BarEdits(project).remove(bar.name());
        }
        return project.without(asset.path(project));
    }

    private Project withoutResource(ResourceId id) {
        List<String> own = new ArrayList<>(NumberedFiles.of(project, id));
        for (ResourceId tied : usages.withTied(id).stream().skip(1).toList()) {
            Symbol symbol = new Asset.Resource(tied).symbol().orElseThrow();
            if (usages.numbers()
                    .usages(Set.of(symbol.kind()), symbol.number())
                    .allMatch(usage -> own.contains(usage.place().file()))) {
                own.addAll(NumberedFiles.of(project, tied));
            } else if (project.compile().files().containsKey(tied)) {
                notes.add(tied + " stays, since it is used elsewhere too.");
            }
        }
        notes.add(0, "This deletes " + String.join(", ", own) + ".");
        Project result = own.stream().reduce(project, Project::without, (one, other) -> other);
        if (id.kind() == ResourceKind.LOGIC) {
            result = withoutWordChoices(
                    ThingCare.afterRoom(project.compile().things(), result, id.number()), id.number());
            List<String> gone = new ArrayList<>(project.compile().things().names());
            gone.removeAll(result.compile().things().names());
            if (!gone.isEmpty()) {
                notes.add("These things are in no other room, and go with it: " + String.join(", ", gone) + ".");
            }
        }
        return result;
    }

    private Project withoutWordChoices(Project base, int room) {
        TomlParseResult words = TomlDocuments.forEditing(
                WordsFile.PATH, base.text(WordsFile.PATH).orElse(""));
        List<String> table = List.of("room", Integer.toString(room));
        if (!words.contains(table)) {
            return base;
        }
        words.remove(table);
        notes.add("Its word choices leave " + WordsFile.PATH + ".");
        return base.withText(WordsFile.PATH, words.toToml());
    }

    /** An item's thing goes with it, unless something names the thing. */
    private Project withoutItem(int number) {
        Project kept = InventoryEdits.withoutItem(ThingCare.withoutItem(project, number), number);
        Optional<String> thing = ThingCare.thingOf(project.compile().things(), number);
        if (thing.isEmpty()) {
            return kept;
        }
        Project removed = ThingCare.without(kept, thing.get());
        boolean isNamed = !newErrors(kept, removed).isEmpty();
        notes.add("The thing " + TomlFile.quote(thing.get())
                + (isNamed ? " stays as scenery, since other places name it." : " goes with it, from every room."));
        return isNamed ? kept : removed;
    }
}
