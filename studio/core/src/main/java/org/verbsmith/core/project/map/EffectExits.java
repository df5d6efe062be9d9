package org.verbsmith.core.project.map;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.map.RoomMap.Exit;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.LinkedStory;
import org.verbsmith.core.things.Operation;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.stage.Edge;

/** The ways out of a room that need no logic: its doors, its zones, its things' replies, and the conversations that they start. */
final class EffectExits {
    private final CompiledProject project;
    private final int room;
    private final Set<String> followed = new HashSet<>();

    private EffectExits(CompiledProject project, int room) {
        this.project = project;
        this.room = room;
    }

    static List<Exit> of(CompiledProject project, int room) {
        return new EffectExits(project, room).all().toList();
    }

    private Stream<Exit> all() {
        ThingsFile file = project.things().room(room);
        return Stream.of(
                        file.things().stream()
                                .flatMap(thing -> thing.doorway().stream())
                                .map(door -> new Exit(room, door.room(), Optional.empty())),
                        file.zones().stream().flatMap(zone -> exits(zone.reaction(), room, edgeOf(zone.area()))),
                        file.things().stream().flatMap(thing -> exitsOfThing(thing.name())))
                .flatMap(Function.identity());
    }

    private Stream<Exit> exitsOfThing(String name) {
        LinkedStory story = project.story().linked();
        Behaviour behaviour = story.behaviourOf(name);
        return Stream.concat(
                behaviour.replies().stream()
                        .flatMap(reply -> exits(reply.reaction(), story.logicOf(name), Optional.empty())),
                exitsOfConversation(behaviour.conversation()));
    }

    private Stream<Exit> exits(Reaction reaction, int logic, Optional<Edge> edge) {
        return reaction.effects().stream()
                .flatMap(effect -> project.story().linked().operations(logic, effect).stream())
                .flatMap(operation -> exits(operation, edge));
    }

    private Stream<Exit> exits(Operation operation, Optional<Edge> edge) {
        if (operation instanceof Operation.GoTo way) {
            return Stream.of(new Exit(room, way.room(), edge));
        }
        if (operation instanceof Operation.Call call) {
            return project.facts().calls().own(call.logic()).stream()
                    .flatMap(logic -> project.facts().logic(logic).whole().exits().stream())
                    .map(exit -> new Exit(room, exit.room().in(room), edge));
        }
        return operation instanceof Operation.Talk talk ? exitsOfConversation(talk.conversation()) : Stream.empty();
    }

    private Stream<Exit> exitsOfConversation(String name) {
        return Stream.ofNullable(followed.add(name) ? project.conversations().get(name) : null)
                .flatMap(conversation -> conversation.lines().stream())
                .flatMap(line -> exits(line.reaction(), 0, Optional.empty()));
    }

    /** The edge that a zone lies on. A zone in a corner belongs to the edge that it runs along. */
    private static Optional<Edge> edgeOf(Shape.Area area) {
        if (area.bottom() - area.top() > area.right() - area.left()) {
            return Optional.ofNullable(area.left() == 0 ? Edge.LEFT : area.right() == Planes.WIDTH ? Edge.RIGHT : null);
        }
        return Optional.ofNullable(area.top() == 0 ? Edge.TOP : area.bottom() == Planes.HEIGHT ? Edge.BOTTOM : null);
    }
}
