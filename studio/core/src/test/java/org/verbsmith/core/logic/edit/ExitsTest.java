package org.verbsmith.core.logic.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.core.art.picture.edit.PictureFile;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.Games;
import org.verbsmith.core.project.template.NewRoom;
import org.verbsmith.core.things.edit.ItemEdits;
import org.verbsmith.engine.stage.Edge;

class ExitsTest {
    private static final Project TWO_ROOMS = Games.twoRooms();

    @ParameterizedTest
    @CsvSource({"LEFT,left,right", "RIGHT,right,left", "TOP,up,down", "BOTTOM,down,up"})
    void egoWalksThereAndBack(Edge edge, String there, String back) {
        Project project = new Exits(TWO_ROOMS, 2).link(edge, 3, true);
        int cycles = switch (edge) {
            case LEFT, RIGHT -> 85;
            case TOP -> 55;
            case BOTTOM -> 35;
        };
        Games.assertPasses(
                project,
                "visit 2\nkey %s\nwait %s\nexpect room 3\nkey %s\nwait 30\nexpect room 2"
                        .formatted(there, cycles, back));
    }

    @Test
    void writesReadableLogicAndTakesItOutAgain() {
        Project linked = new Exits(TWO_ROOMS, 2).link(Edge.RIGHT, 3, true);
        assertThat(Games.logic(linked, 3)).isEqualTo("""
                if (new_room) {
                  load.pic(room_no);
                  draw.pic(room_no);
                  discard.pic(room_no);
                  set.horizon(84);

                  position(ego, 76, 144);
                  if (prev_room_no == 2) {
                    position(ego, 0, 144);
                  }
                  draw(ego);
                  show.pic();
                }

                if (ego_edge_code == LEFT_EDGE) {
                  new.room(2);
                }

                return();
                """);
        assertThat(new Exits(linked, 2).unlink(Edge.RIGHT, true).differences(TWO_ROOMS))
                .isEmpty();
    }

    @Test
    void theWayBackNeverReplacesAnExit() {
        Project linked = new Exits(new Exits(TWO_ROOMS, 3).link(Edge.LEFT, 99, false), 2).link(Edge.RIGHT, 3, true);
        assertThat(new Exits(linked, 3).target(Edge.LEFT)).hasValue(99);
    }

    @Test
    void oneWayLeavesTheOtherRoomsExitsAlone() {
        assertThat(new Exits(new Exits(TWO_ROOMS, 2).link(Edge.RIGHT, 3, false), 3).target(Edge.LEFT))
                .isEmpty();
    }

    @Test
    void egoArrivesOnTheSideOfAWallFromWhichItCanWalkOn() {
        Project linked = new Exits(TWO_ROOMS, 2).link(Edge.BOTTOM, 3, false);
        assertThat(new Exits(linked, 3).arrivalFrom(2)).contains(new Point(76, 85));
        PictureFile file = new PictureFile(
                Objects.requireNonNull(linked.compile().files().get(new ResourceId(ResourceKind.PICTURE, 3))));
        PictureDraft draft = PictureDraft.of(file.read(linked));
        Project walled = file.write(
                linked,
                draft.source(),
                draft.pasted("priority wall\nline 0,120 159,120").source(),
                OptionalInt.of(3));
        Exits exits = new Exits(walled, 3);
        assertThat(exits.arrivalFrom(2)).contains(new Point(76, 121));
        assertThat(exits.isReachable(Edge.TOP)).isFalse();
        assertThat(new Exits(exits.withHorizon(122), 3).isReachable(Edge.TOP)).isTrue();
    }

    @Test
    void theGameStartsWhereItIsTold() {
        Project project = GameSetting.FIRST_ROOM.set(new Exits(TWO_ROOMS, 3).startAt(new Point(20, 10)), 3);
        Games.assertPasses(project, "wait 2\nkey enter\nwait 2\nexpect room 3\nexpect ego 20 85");
    }

    @Test
    void understandsOtherSpellingsAndKeepsComments() {
        Project project =
                withCode("// if (v2 == 4) { new.room(9); }\nif(v2==2){ // to the mill\n new.room(first_room); }\n");
        Exits exits = new Exits(project, 3);
        assertThat(exits.target(Edge.RIGHT)).hasValue(2);
        assertThat(exits.target(Edge.LEFT)).isEmpty();
        assertThat(Games.logic(exits.unlink(Edge.RIGHT, false), 3)).contains("// to the mill\nreturn();");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (v2 == 2 && f40) { new.room(2); }",
                "if (v2 == 2) { score += 1; new.room(2); }",
                "if (f40) { if (v2 == 2) { new.room(2); } }",
                "if (f40) { score += 1; } else if (v2 == 2) { new.room(2); }",
                "if (v2 == 2) { new.room(2); } else { score += 1; }"
            })
    void leavesAnAuthorsOwnExitAloneAndSaysWhere(String code) {
        assertThatThrownBy(() -> new Exits(withCode(code + "\n"), 3).link(Edge.RIGHT, 99, false))
                .hasMessage("Room 3 has logic of its own for the right edge, at logic/003-old-mill.lgc:12.");
    }

    @Test
    void namesTheErrorInARoomThatDoesNotCompile() {
        assertThatThrownBy(() -> new Exits(withCode("oops;\n"), 3)).hasMessageContaining("logic/003-old-mill.lgc:12");
    }

    @Test
    void aGameWithAddedRoomsPlaysAsPlainAgiAndCanBeLinkedAfterImport(@TempDir Path folder) {
        Project project = new Exits(TWO_ROOMS, 2).link(Edge.RIGHT, 3, true);
        project = new NewRoom(
                        "noise", "Static.", RoomPicture.of(Games.noise(), RoomPicture.Framing.STRETCH, Dithering.NONE))
                .addTo(project);
        project = new ItemEdits(new Exits(project, 3).link(Edge.RIGHT, 4, true)).add("Brass Key", 3);
        GameWriter.write(project.compile().game(), Map.of(), folder, false);

        Project imported = Project.open(folder);
        assertThat(imported.compile().game().logics())
                .isEqualTo(project.compile().game().logics());
        assertThat(new Exits(imported, 3).target(Edge.RIGHT)).hasValue(4);
        assertThat(GameSetting.FIRST_ROOM.in(imported)).isEmpty();
        Games.assertPasses(new Exits(imported, 4).link(Edge.RIGHT, 99, false), """
                wait 2
                key enter
                wait 2
                key right
                wait 250
                expect room 4
                wait 160
                expect room 99
                """);
    }

    private static Project withCode(String code) {
        return TWO_ROOMS.withText(
                "logic/003-old-mill.lgc", Games.logic(TWO_ROOMS, 3).replace("return();", code + "return();"));
    }
}
