package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.edit.BarEdits;
import org.verbsmith.core.conversation.edit.ConversationEdits;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.TypedText;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.edit.BehaviourEdits;
import org.verbsmith.core.things.edit.ItemEdits;

/**
 * Renames, duplicates, renumbers and deletes a project's assets. Each job gives an {@link Upshot}, or throws an
 * {@link InputException} that says why it can't be done. Thread-safe.
 */
public final class Housekeeping {
    private static final int HIGHEST = ResourceId.HIGHEST_NUMBER;

    private final Project project;
    private final AssetUsages usages;

    public Housekeeping(Project project) {
        this.project = project;
        usages = new AssetUsages(project);
    }

    public synchronized List<Reference> usages(Asset asset) {
        requirePresent(asset);
        return usages.of(asset);
    }

    /** The places that still name an asset that has been deleted; none if the project has it again. */
    public synchronized List<Reference> dangling(Asset asset) {
        return Asset.all(project).contains(asset) ? List.of() : usages.of(asset);
    }

    /** The places that may use an asset, through a number that can't be followed. */
    public synchronized List<Reference> doubts(Asset asset) {
        return Reference.byLine(asset.symbol().stream()
                .flatMap(symbol -> usages.numbers().doubts(Set.of(symbol.kind()), symbol.number())));
    }

    public synchronized Upshot rename(Asset asset, String typed) {
        List<Reference> used = usages(asset);
        if (asset instanceof Asset.Resource resource) {
            requireFileName(typed);
            List<String> files = filesOf(usages.withTied(resource.id()));
            Project renamed = NumberedFiles.move(project, files, path -> NumberedFiles.named(path, typed));
            return checked(
                    renamed,
                    asset,
                    List.of(becoming(files, path -> NumberedFiles.named(path, typed))),
                    used,
                    List.of());
        }
        requireReadable();
        if (asset instanceof Asset.Item item) {
            return checked(new ItemEdits(project).rename(item.number(), typed), asset, List.of(), used, List.of());
        }
        Asset renamed = named(asset, typed);
        String name = renamed.name(project);
        Project result = renamed.equals(asset)
                ? project
                : asset instanceof Asset.Talk talk
                        ? new ConversationEdits(project).rename(talk.name(), name)
                        : new BarEdits(project).rename(asset.name(project), name);
        return checked(result, renamed, List.of(), used, List.of());
    }

    /** Makes a copy under a name, and with the {@link #freeNumber} if it needs one. */
    public synchronized Upshot duplicate(Asset asset, String typed) {
        requirePresent(asset);
        if (asset instanceof Asset.Resource resource) {
            return duplicateResource(resource.id(), typed);
        } else if (asset instanceof Asset.Item item) {
            return duplicateItem(item.number(), typed);
        }
        Asset copy = named(asset, typed);
        // Renaming checks the name, and its result shows the path.
        String path = copy.path(rename(asset, typed).project());
        Project copied = NumberedFiles.put(
                project, path, project.bytes(asset.path(project)).orElseThrow());
        return checked(
                copied, copy, List.of("The copy is " + path + ". Nothing uses it yet."), usages.of(asset), List.of());
    }

    public synchronized Upshot renumber(Asset asset, int to) {
        requirePresent(asset);
        Symbol symbol =
                asset.symbol().orElseThrow(() -> new InputException("Only rooms, resources and items have numbers."));
        requireNotFirstLogic(asset);
        if (asset.equals(Asset.room(ItemEdits.CARRIED))) {
            throw new InputException("Room 255 is also where carried items are, so its usages can't be told apart.");
        }
        requireReadable();
        int from = symbol.number();
        List<ResourceId> moved = symbol.resource().map(usages::withTied).orElse(List.of());
        if (usages.numbers().usagesByRoomNumber(symbol).findAny().isPresent()) {
            throw new InputException("Room " + from + " loads this " + asset.noun(project)
                    + " by its own number. Renumber the room, and the " + asset.noun(project) + " goes with it.");
        }
        obstacle(asset, moved, to).ifPresent(sentence -> {
            throw new InputException(sentence);
        });
        Set<Symbol.Kind> kinds = kindsOf(asset, moved);
        Renumbering renumbering = new Renumbering(project, usages.numbers(), kinds, from, to);
        List<String> files = filesOf(moved);
        Project result = NumberedFiles.move(renumbering.apply(), files, path -> NumberedFiles.numbered(path, to));
        Stream<Reference> early = usages.ofNumber(kinds, to)
                .map(usage -> new Reference(
                        usage.place(),
                        usage.line(),
                        "This already has the number " + to + ", which named nothing until now."));
        return checked(
                result,
                symbol.resource()
                        .<Asset>map(id -> new Asset.Resource(new ResourceId(id.kind(), to)))
                        .orElse(new Asset.Item(to)),
                List.of(
                        files.isEmpty()
                                ? "The inventory lists items in the order of their numbers."
                                : becoming(files, path -> NumberedFiles.numbered(path, to)),
                        "Saved games, snapshots and notes keep the old number."),
                renumbering.followed(),
                Reference.byLine(Stream.of(
                                usages.numbers().doubts(kinds, from),
                                usages.numbers().dependents(kinds, from, to),
                                early)
                        .flatMap(each -> each)));
    }

    public synchronized Upshot delete(Asset asset) {
        requirePresent(asset);
        requireNotFirstLogic(asset);
        Upshot upshot = new Deletion(project, usages, asset).upshot();
        return withSuccessors(upshot);
    }

    /** The next number after the asset's own that nothing has or names. */
    public synchronized int freeNumber(Asset asset) {
        Symbol symbol = asset.symbol().orElseThrow();
        List<ResourceId> moved = symbol.resource().map(usages::withTied).orElse(List.of());
        return IntStream.rangeClosed(1, HIGHEST)
                .map(step -> (symbol.number() + step) % (HIGHEST + 1))
                .filter(number -> number > 0 && obstacle(asset, moved, number).isEmpty())
                .filter(number ->
                        usages.ofNumber(kindsOf(asset, moved), number).findAny().isEmpty())
                .findFirst()
                .orElseThrow(() -> new InputException("No number is free for another " + asset.noun(project) + "."));
    }

    private Upshot duplicateResource(ResourceId id, String typed) {
        requireFileName(typed);
        Asset asset = new Asset.Resource(id);
        int number = freeNumber(asset);
        List<String> files = filesOf(usages.withTied(id));
        UnaryOperator<String> newPath = path -> NumberedFiles.named(NumberedFiles.numbered(path, number), typed);
        Project copied = NumberedFiles.copy(project, files, newPath);
        List<String> notes = new ArrayList<>(List.of("The copy is " + asset.noun(project) + " " + number + ": "
                + String.join(", ", files.stream().map(newPath).toList()) + "."));
        if (id.kind() == ResourceKind.LOGIC
                && !project.compile().things().room(id.number()).things().isEmpty()) {
            copied = ThingCare.afterCopy(copied, number);
            notes.add("Both rooms have the same things, which behave alike in each.");
        }
        List<Reference> used = usages.of(asset);
        List<Reference> own = used.stream()
                .filter(usage -> id.kind() == ResourceKind.LOGIC
                        && files.contains(usage.place().file()))
                .map(usage -> new Reference(usage.place(), usage.line(), "In the copy, this still names the original."))
                .toList();
        return checked(copied, new Asset.Resource(new ResourceId(id.kind(), number)), notes, used, own);
    }

    private Upshot duplicateItem(int number, String typed) {
        Things things = project.compile().things();
        int room = project.compile().game().inventory().items().get(number).room();
        Project added = new ItemEdits(project).add(typed, room);
        int copy = added.compile().game().inventory().items().size() - 1;
        Optional<Behaviour> behaviour = ThingCare.thingOf(things, number).map(things::behaviourOf);
        Optional<String> thing = ThingCare.thingOf(added.compile().things(), copy)
                .filter(name -> !things.names().contains(name));
        Project result = behaviour.isPresent() && thing.isPresent()
                ? new BehaviourEdits(added, room).change(thing.get(), plain -> behaviour.get())
                : added;
        return checked(
                result,
                new Asset.Item(copy),
                List.of("The copy is item " + copy + ". It starts where this one does."),
                usages.of(new Asset.Item(number)),
                List.of());
    }

    /** Why an asset, with the resources that go with it, can't have a number. */
    private Optional<String> obstacle(Asset asset, List<ResourceId> moved, int to) {
        boolean isLogic = kindsOf(asset, moved).contains(Symbol.Kind.LOGIC);
        int lowest = isLogic ? 1 : 0;
        // An item in room 255 is carried, and the inventory gives 255 for no item.
        int highest = isLogic || asset instanceof Asset.Item ? HIGHEST - 1 : HIGHEST;
        if (to < lowest || to > highest) {
            return Optional.of("The number must be from " + lowest + " to " + highest + ".");
        }
        Set<Asset> all = Set.copyOf(Asset.all(project));
        Stream<Asset> wanted = asset instanceof Asset.Item
                ? Stream.of(new Asset.Item(to))
                : moved.stream().map(id -> new Asset.Resource(new ResourceId(id.kind(), to)));
        String things = project.thingsPath(OptionalInt.of(to));
        return wanted.filter(all::contains)
                .findFirst()
                .map(other -> "The number " + to + " is taken, by " + other.title(project) + ".")
                .or(() -> Optional.of("The number " + to + " is taken, by " + things + ".")
                        .filter(sentence -> isLogic && project.paths().contains(things)));
    }

    private Upshot checked(
            Project result, Asset asset, List<String> notes, List<Reference> used, List<Reference> cautions) {
        Deletion.newErrors(project, result).stream().findFirst().ifPresent(error -> {
            throw new InputException("That would break " + error.where() + ": " + error.caution());
        });
        return withSuccessors(new Upshot(result, asset, notes, used, cautions));
    }

    /** Adds a note for each spare copy, such as {@code 002_old.lgc}, that the game would start to use. */
    private Upshot withSuccessors(Upshot upshot) {
        Set<String> used = Set.copyOf(project.usedPaths());
        Stream<String> successors = upshot.project().usedPaths().stream()
                .filter(path -> project.paths().contains(path) && !used.contains(path))
                .map(path -> "The game will use " + path + ", which is a spare copy now.");
        return new Upshot(
                upshot.project(),
                upshot.asset(),
                Stream.concat(upshot.notes().stream(), successors).toList(),
                upshot.usages(),
                upshot.cautions());
    }

    private List<String> filesOf(List<ResourceId> ids) {
        return ids.stream()
                .flatMap(id -> NumberedFiles.of(project, id).stream())
                .toList();
    }

    private void requirePresent(Asset asset) {
        if (!Asset.all(project).contains(asset)) {
            throw new InputException("There is no " + asset.noun(project) + " "
                    + asset.symbol()
                            .map(symbol -> Integer.toString(symbol.number()))
                            .orElseGet(() -> asset.name(project))
                    + ".");
        }
    }

    /** A file with errors may name an asset where that can't be seen. */
    private void requireReadable() {
        TomlDocuments.refuseIfAny(project.compile().readingProblems().stream()
                .filter(Problem::isError)
                .toList());
    }

    private static void requireNotFirstLogic(Asset asset) {
        if (asset.equals(Asset.room(0))) {
            throw new InputException("Every game starts with logic 0, so it has to stay.");
        }
    }

    private static void requireFileName(String typed) {
        if (!typed.isBlank() && TypedText.plainWords(typed).isEmpty()) {
            throw new InputException(
                    "The name becomes part of a file's name, so it needs some Latin letters or digits.");
        }
    }

    private static Asset named(Asset asset, String typed) {
        return asset instanceof Asset.Talk
                ? new Asset.Talk(ConversationEdits.nameFrom(typed))
                : new Asset.Bar(typed.strip());
    }

    private static Set<Symbol.Kind> kindsOf(Asset asset, List<ResourceId> moved) {
        return Stream.concat(Stream.of(asset), moved.stream().map(Asset.Resource::new))
                .flatMap(each -> each.symbol().stream())
                .map(Symbol::kind)
                .collect(Collectors.toSet());
    }

    private static String becoming(List<String> files, UnaryOperator<String> newPath) {
        return (files.size() == 1 ? "Its file will be " : "Its files will be ")
                + String.join(", ", files.stream().map(newPath).toList()) + ".";
    }
}
