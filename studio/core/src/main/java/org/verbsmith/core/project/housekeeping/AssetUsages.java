package org.verbsmith.core.project.housekeeping;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.ControlsFormat;
import org.verbsmith.core.conversation.ConversationSource;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.StorySources;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlString;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.ThingsSource;

/** Finds the places that name an asset. Not thread-safe. */
final class AssetUsages {
    private final Project project;
    private @Nullable NumberIndex numbers;

    AssetUsages(Project project) {
        this.project = project;
    }

    NumberIndex numbers() {
        if (numbers == null) {
            numbers = new NumberIndex(project);
        }
        return numbers;
    }

    List<Reference> of(Asset asset) {
        StorySources story = project.compile().story().sources();
        if (asset instanceof Asset.Talk talk) {
            Stream<TablePlaces> tables = Stream.of(
                            Stream.of(story.game().root()),
                            story.rooms().values().stream().map(ThingsSource::root),
                            story.conversations().values().stream().map(ConversationSource::root))
                    .flatMap(files -> files)
                    .flatMap(TablePlaces::withInner);
            return references(tables.flatMap(table -> Stream.concat(
                    table.strings("conversation").stream()
                            .filter(text -> text.value().equals(talk.name())),
                    table.strings(Reaction.DO).stream()
                            .filter(text -> Effect.parse(text.value())
                                    .filter(effect -> effect.kind() == Effect.Kind.TALK
                                            && effect.target().equals(talk.name()))
                                    .isPresent()))));
        } else if (asset instanceof Asset.Bar bar) {
            return references(story.settings().table(ControlsFormat.INTERFACE, 0).strings(ControlsFormat.BAR).stream()
                    .filter(text -> text.value().equals(bar.name())));
        }
        Symbol symbol = asset.symbol().orElseThrow();
        return Reference.byLine(ofNumber(Set.of(symbol.kind()), symbol.number()));
    }

    /** The places that name one of these kinds by a number, written out or as the room's own. */
    Stream<Reference> ofNumber(Set<Symbol.Kind> kinds, int number) {
        return Stream.concat(
                numbers().usages(kinds, number),
                kinds.stream().sorted().flatMap(kind -> numbers().usagesByRoomNumber(Symbol.numbered(kind, number))));
    }

    /**
     * A resource, and for a room those that it loads by its own number, which share that number's fate. They need not
     * exist: a room whose picture is missing must not land on another's.
     */
    List<ResourceId> withTied(ResourceId id) {
        Stream<ResourceId> tied = id.kind() == ResourceKind.LOGIC
                ? numbers().loadedByNumberOf(id.number()).stream()
                        .sorted()
                        .flatMap(kind -> Symbol.numbered(kind, id.number()).resource().stream())
                : Stream.empty();
        return Stream.concat(Stream.of(id), tied).toList();
    }

    private List<Reference> references(Stream<TomlString> strings) {
        return Reference.byLine(strings.map(
                text -> Reference.at(project, text.placeOf(0, text.value().length()), "")));
    }
}
