package org.verbsmith.core.project.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.conversation.edit.ConversationEdits;
import org.verbsmith.core.export.PlainAgi;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.MakingProgress;
import org.verbsmith.core.things.edit.GameEdits;
import org.verbsmith.core.things.edit.ItemEdits;
import org.verbsmith.engine.stage.Edge;

class NewProjectTest {
    @Test
    void playsFromItsTitleToItsEndingAndAgain() {
        Games.assertPasses(new Exits(Games.twoRooms(), 2).link(Edge.LEFT, NewProject.ENDING_ROOM, false), """
                wait 3
                expect room 1
                key enter
                wait 2
                expect room 2
                type look
                expect text meadow
                key left
                wait 120
                expect room 99
                key enter
                wait 2
                expect room 2
                expect ego 76 144
                """);
    }

    @Test
    void aClickOrAButtonLeavesTheTitle() {
        Project project = NewProject.titled("A");
        Games.assertPasses(project, "idle 20\nmouse 99 99 left\nidle 4\nmouse 99 99\nidle 20\nexpect room 2");
        Games.assertPasses(project, "idle 20\npress a\nidle 20\nexpect room 2");
    }

    @Test
    void aChangedTitleReachesTheTitleScreen() {
        Project renamed = new GameEdits(NewProject.titled("Moon Base")).setTitle("The Far Side");

        assertThat(renamed.compile().game().logics().get(1).messages().values())
                .contains("The Far Side")
                .doesNotContain("Moon Base");
    }

    @Test
    void eachHasAnIdOfItsOwn() {
        assertThat(NewProject.titled("A").settings().id())
                .isNotEqualTo(NewProject.titled("A").settings().id());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "100%v3 \"sure\" \\ @ID@ $1",
                "Łódź’s 城",
                "Pneumonoultramicroscopicsilicovolcanoconiosis, and the long way home"
            })
    void aTitleStaysText(String title) {
        Project project = NewProject.titled(title);
        assertThat(project.settings().title()).isEqualTo(title);
        assertThat(Build.of(project).problems()).isEmpty();
    }

    @Test
    void aDescriptionIsShownAsTyped() {
        Project project = new NewRoom("../Café \"x\"", "It is 100% \"dark\" \\o/", RoomPicture.blank())
                .addTo(NewProject.titled("A"));
        assertThat(project.paths()).contains("logic/003-cafe-x.lgc", "pictures/003-cafe-x.pic");
        Games.assertPasses(project, "visit 3\ntype look\nexpect text It is 100% \"dark\" \\o/");
    }

    @Test
    void aDescriptionIsWhereTheRoomsFormReadsIt() {
        Project project = new NewRoom("mill", "Flour everywhere.", RoomPicture.blank()).addTo(NewProject.titled("A"));

        assertThat(project.compile().things().room(3).description()).isEqualTo("Flour everywhere.");
        assertThat(project.compile().things().room(2).description()).contains("meadow");
    }

    @Test
    void plainAgiKeepsTheDescriptions(@TempDir Path folder) {
        Project project =
                new NewRoom("mill", "It is 100% \"dark\" \\o/", RoomPicture.blank()).addTo(NewProject.titled("A"));
        project = project.withText(
                "logic/003-mill.lgc",
                Games.logic(project, 3)
                        .replace("return();", "if (f50) { return(); }\nif (said(\"open\")) { set(f50); }\nreturn();"));
        PlainAgi.export(Build.of(project), folder, false);

        Games.assertPasses(Project.open(folder), """
                visit 2
                type examine
                expect text sunny meadow
                visit 3
                type open
                type look
                expect text It is 100% "dark" \\o/
                """);
    }

    @Test
    void theStepsOfMakingTickThemselves() {
        Project fresh = NewProject.titled("A");
        assertThat(MakingProgress.appliesTo(fresh)).isTrue();
        assertThat(MakingProgress.of(fresh)).isEqualTo(new MakingProgress(List.of(2), 0, 0, 0, 0, 0, 0, false));

        String meadow = "pictures/002-meadow.pic";
        Project walled = fresh.withText(
                meadow, fresh.text(meadow).orElseThrow() + "colour off\npriority wall\nline 0,120 9,120\n");
        assertThat(MakingProgress.of(walled).drawn()).isZero();

        Project made = new Exits(Games.twoRooms(), 2)
                .link(Edge.LEFT, 3, true)
                .withText(meadow, "colour red\nbox 0,0 159,167\n")
                .withText(
                        "rooms/003.toml",
                        "[[things]]\nname = \"open\"\nrectangle = [0, 0, 9, 9]\ndescription = \"Wide.\"\n")
                .withText("sounds/002.notes", "[voice1]\nA4:9\n");
        made = new GameEdits(new ConversationEdits(new ItemEdits(made).add("Key", 2)).create("miller"))
                .setGoal("score == 1");
        assertThat(MakingProgress.of(made)).isEqualTo(new MakingProgress(List.of(2, 3), 1, 2, 1, 1, 1, 1, true));
    }

    @Test
    void refusesABlankTitle() {
        assertThatThrownBy(() -> NewProject.titled(" ")).hasMessageContaining("from 1 to 72");
    }

    @Test
    void takesATitleFromAFolder() {
        assertThat(NewProject.titleFor(Path.of("games/moon-base_2/."))).isEqualTo("Moon Base 2");
    }
}
