package org.verbsmith.core.project.check;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Original;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.map.RoomMap;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.edit.ItemEdits;
import org.verbsmith.engine.picture.Planes;

/**
 * How far a game that is made from the template has come. What the template brought doesn't count.
 *
 * @param rooms those that ego walks in, with the first room first
 * @param drawn the rooms with a picture of the author's
 * @param described the things in the rooms that have a description
 */
public record MakingProgress(
        List<Integer> rooms,
        int drawn,
        int exits,
        int described,
        int items,
        int conversations,
        int sounds,
        boolean hasGoal) {

    /** Whether a project is a game of the author's own, and not somebody's game that is being converted. */
    public static boolean appliesTo(Project project) {
        return project.settings().resolvesThings() && !project.paths().contains(Original.PATH);
    }

    public static MakingProgress of(Project project) {
        CompiledProject compiled = project.compile();
        GameFacts facts = compiled.facts();
        Things things = compiled.things();
        Game template = NewProject.template().compile().game();
        List<Integer> rooms = roomsOf(project);
        Set<Bytes> stock = Stream.concat(
                        template.pictures().values().stream(),
                        Stream.of(RoomPicture.blank().compiled()))
                .map(picture -> colours(Drawing.planes(picture, template.version())))
                .collect(Collectors.toSet());
        return new MakingProgress(
                rooms,
                count(rooms.stream()
                        .filter(room ->
                                facts.drawingOf(room).isPresent() && !stock.contains(colours(facts.planesOf(room))))),
                count(RoomMap.of(compiled, facts.calls().rooms()).exits().stream()
                        .filter(exit -> rooms.contains(exit.from()))),
                count(things.entries()
                        .filter(Thing::isInPicture)
                        .map(Thing::name)
                        .distinct()
                        .filter(name -> !things.behaviourOf(name).description().isEmpty())),
                count(compiled.game().inventory().items().stream()
                        .filter(item -> !item.name().equals(ItemEdits.UNUSED))),
                compiled.conversations().size(),
                count(compiled.game().sounds().values().stream()
                        .filter(sound -> !template.sounds().containsValue(sound))),
                compiled.settings().hasGoal());
    }

    /** The rooms that ego walks in, with the first room first. A title screen or an ending doesn't place ego. */
    public static List<Integer> roomsOf(Project project) {
        GameFacts facts = project.compile().facts();
        int first = GameSetting.FIRST_ROOM.in(project).orElse(0);
        return facts.calls().rooms().stream()
                .filter(room -> room == first
                        || facts.codeOf(room).stream()
                                .anyMatch(code -> !code.egoPlaces().isEmpty()))
                .sorted(Comparator.comparing(room -> room != first))
                .toList();
    }

    private static Bytes colours(Planes planes) {
        byte[] colours = new byte[Planes.SIZE];
        for (int at = 0; at < colours.length; at++) {
            colours[at] = (byte) planes.visual(at % Planes.WIDTH, at / Planes.WIDTH);
        }
        return Bytes.of(colours);
    }

    private static int count(Stream<?> stream) {
        return (int) stream.count();
    }
}
