package org.verbsmith.core.project.template;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.logic.edit.RoomSource;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.TypedText;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.engine.pack.VerbKind;

/**
 * A room to add: a picture, and a logic that shows it with ego in it.
 *
 * @param description the answer to "look"; blank for none
 */
public record NewRoom(String name, String description, RoomPicture roomPicture) {
    /** The highest room number, since 255 is where carried items are. */
    private static final int HIGHEST_ROOM = 254;

    private static final int DESCRIPTION_LIMIT = 400;

    public static NewRoom blank(String name) {
        return new NewRoom(name, "", RoomPicture.blank());
    }

    /** The number that the next room will get: the lowest with no logic, picture or things. */
    public static int nextNumber(Project project) {
        CompiledProject compiled = project.compile();
        return IntStream.rangeClosed(1, HIGHEST_ROOM)
                .filter(number -> compiled.logicFile(number).isEmpty()
                        && !compiled.files().containsKey(new ResourceId(ResourceKind.PICTURE, number))
                        && !compiled.things().rooms().containsKey(number))
                .findFirst()
                .orElseThrow(() -> new InputException("Every room number up to " + HIGHEST_ROOM + " is taken."));
    }

    /** Adds the room to a project, under {@link #nextNumber}. */
    public Project addTo(Project project) {
        if (description.length() > DESCRIPTION_LIMIT) {
            throw new InputException("A description can have up to " + DESCRIPTION_LIMIT + " characters.");
        }
        int number = nextNumber(project);
        String stem = TypedText.fileStem(number, name);
        Project added = project.withText("pictures/" + stem + ".pic", roomPicture.textIn(project.folder()))
                .withText("logic/" + stem + ".lgc", logic());
        return RoomSource.checked(described(added, number), number);
    }

    private String logic() {
        return """
                if (new_room) {
                  load.pic(room_no);
                  draw.pic(room_no);
                  discard.pic(room_no);
                  set.horizon(%s);

                  position(ego, 76, 144);
                  draw(ego);
                  show.pic();
                }

                return();
                """.formatted(roomPicture.horizon());
    }

    private Project described(Project project, int number) {
        if (description.isBlank()) {
            return project;
        }
        if (project.compile().verbs().groupsThatDo(VerbKind.LOOK).isEmpty()) {
            throw new InputException("A description answers \"look\", and the dictionary lacks that word.");
        }
        String shown = TypedText.showable(description.strip());
        return project.withThings(OptionalInt.of(number), ThingsFile.EMPTY.withDescription(shown));
    }
}
