package org.verbsmith.core.project.housekeeping;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.ItemsFile;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.things.edit.ItemEdits;

/** A part of a project that can be renamed, duplicated and deleted. */
public sealed interface Asset {
    /** A picture, view, sound or logic. A room is its logic, and takes its things and its own picture along. */
    record Resource(ResourceId id) implements Asset {}

    record Item(int number) implements Asset {}

    record Talk(String name) implements Asset {}

    record Bar(String name) implements Asset {}

    static Asset room(int number) {
        return new Resource(new ResourceId(ResourceKind.LOGIC, number));
    }

    /** The asset that a file defines. */
    static Optional<Asset> at(String path) {
        return ResourcePaths.idOf(path)
                .<Asset>map(Resource::new)
                .or(() -> Conversation.nameOf(path).map(Talk::new))
                .or(() -> IconBar.nameOf(path).map(Bar::new));
    }

    /** All of a project's assets, kind by kind. */
    static List<Asset> all(Project project) {
        CompiledProject compiled = project.compile();
        List<Inventory.Item> items = compiled.game().inventory().items();
        return Stream.<Stream<? extends Asset>>of(
                        compiled.files().keySet().stream().map(Resource::new),
                        IntStream.range(0, items.size())
                                .filter(number -> !items.get(number).name().equals(ItemEdits.UNUSED))
                                .mapToObj(Item::new),
                        project.conversationNames().stream().map(Talk::new),
                        compiled.controls().bars().keySet().stream().map(Bar::new))
                .<Asset>flatMap(assets -> assets)
                .toList();
    }

    /** What logic knows it by; empty for a conversation or a bar, which have only a name. */
    default Optional<Symbol> symbol() {
        if (this instanceof Resource resource) {
            return Optional.of(
                    Symbol.numbered(Symbol.Kind.valueOf(resource.id.kind().name()), resource.id.number()));
        }
        return this instanceof Item item
                ? Optional.of(Symbol.numbered(Symbol.Kind.ITEM, item.number))
                : Optional.empty();
    }

    /** The file that defines it, which an item shares with the others. */
    default String path(Project project) {
        if (this instanceof Resource resource) {
            return project.compile().files().getOrDefault(resource.id, "");
        } else if (this instanceof Talk talk) {
            return Conversation.pathOf(talk.name);
        }
        return this instanceof Bar bar ? IconBar.pathOf(bar.name) : ItemsFile.PATH;
    }

    /** The author's name for it. A resource's is in its file's name, and may be empty. */
    default String name(Project project) {
        if (this instanceof Item item) {
            return project.compile().game().inventory().items().get(item.number).name();
        } else if (this instanceof Talk talk) {
            return talk.name;
        }
        return this instanceof Bar bar
                ? bar.name
                : NumberedFiles.nameIn(path(project)).replace('-', ' ');
    }

    /** Such as "room", "view" or "conversation". */
    default String noun(Project project) {
        if (this instanceof Resource resource
                && resource.id.kind() == ResourceKind.LOGIC
                && project.compile().facts().calls().rooms().contains(resource.id.number())) {
            return "room";
        }
        return symbol().map(symbol -> symbol.kind().noun()).orElse(this instanceof Talk ? "conversation" : "icon bar");
    }

    /** Such as "room 2 (jetty)" or "conversation keeper". */
    default String title(Project project) {
        String name = name(project);
        return noun(project) + " "
                + symbol().map(symbol -> symbol.number() + (name.isEmpty() ? "" : " (" + name + ")"))
                        .orElse(name);
    }
}
