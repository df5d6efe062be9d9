package org.verbsmith.core.project.housekeeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.Games;
import org.verbsmith.core.project.template.Sample;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.edit.ItemEdits;
import org.verbsmith.engine.stage.Edge;

class HousekeepingTest {
    private static final Project SAMPLE = Sample.named("last-light").open();
    private static final Housekeeping HOUSEKEEPING = new Housekeeping(SAMPLE);

    @Test
    void everyAssetOfTheSampleCanBeRenamedAndDuplicatedAndItsCopyDeletedWithoutTrace() {
        for (Asset asset : Asset.all(SAMPLE)) {
            Upshot renamed = HOUSEKEEPING.rename(asset, "other");
            assertThat(renamed.asset().name(renamed.project())).isEqualTo("other");
            assertThat(renamed.project().compile().hasErrors()).isFalse();

            Upshot copied = HOUSEKEEPING.duplicate(asset, "other");
            assertThat(Asset.all(copied.project()))
                    .containsAll(Asset.all(SAMPLE))
                    .contains(copied.asset());
            assertThat(copied.asset()).isNotEqualTo(asset);

            Upshot deleted = new Housekeeping(copied.project()).delete(copied.asset());
            assertThat(deleted.project().differences(SAMPLE))
                    .as(asset.title(SAMPLE))
                    .isSubsetOf("words.toml");
        }
    }

    @Test
    void theSampleIsStillWonWithEveryNumberChanged() {
        Project project = SAMPLE;
        for (Asset asset : Asset.all(SAMPLE)) {
            Housekeeping housekeeping = new Housekeeping(project);
            boolean wentWithItsRoom = !Asset.all(project).contains(asset);
            if (asset.symbol().isPresent() && !asset.equals(Asset.room(0)) && !wentWithItsRoom) {
                project = housekeeping
                        .renumber(asset, asset.symbol().orElseThrow().number() + 100)
                        .project();
            }
        }

        assertThat(project.paths())
                .contains("logic/102-jetty.lgc", "pictures/102-jetty.pic", "rooms/102.toml", "views/100-ego.png");
        assertThat(Playtests.run(Build.of(project)).results())
                .hasSize(5)
                .allSatisfy((path, result) -> assertThat(result.failures()).isEmpty());
    }

    @Test
    void deletingARoomListsWhatStillLeadsThere() {
        Project project =
                new Exits(Games.twoRooms(), 2).link(Edge.LEFT, 3, true).withText("logic/003_old.lgc", "return();\n");

        Upshot upshot = new Housekeeping(project).delete(Asset.room(3));

        assertThat(upshot.project().paths()).doesNotContain("logic/003-old-mill.lgc", "pictures/003-old-mill.pic");
        assertThat(upshot.cautions()).extracting(Reference::line).contains("new.room(3);");
        assertThat(upshot.notes()).anyMatch(note -> note.contains("will use logic/003_old.lgc"));
    }

    @Test
    void aThingInOtherRoomsKeepsTheBehaviourThatADeletedRoomStated() {
        Project project = Games.twoRooms()
                .withText("rooms/002.toml", "[[things]]\nname = \"gate\"\n")
                .withText(
                        "rooms/003.toml", "[[things]]\nname = \"gate\"\nwords = [\"open\"]\ndescription = \"Iron.\"\n");

        Things left = new Housekeeping(project)
                .delete(Asset.room(3))
                .project()
                .compile()
                .things();

        assertThat(left.behaviourOf("gate").description()).isEqualTo("Iron.");
        assertThat(left.wordsOf("gate")).containsExactly("open");
    }

    @Test
    void aPictureThatAnotherRoomDrawsStays() {
        Project project = Games.twoRooms().withText("logic/060.lgc", "v50 = 3;\ndraw.pic(v50);\nreturn();\n");

        Upshot upshot = new Housekeeping(project).delete(Asset.room(3));

        assertThat(upshot.project().paths()).contains("pictures/003-old-mill.pic");
        assertThat(upshot.notes()).contains("Picture 3 stays, since it is used elsewhere too.");
    }

    @Test
    void deletingAnItemKeepsTheOthersNumbersAndNamesWhatBreaks() {
        Project project = new ItemEdits(new ItemEdits(Games.twoRooms()).add("Key", 2))
                .add("Hat", 2)
                .withText("logic/060.lgc", "get(\"Key\");\nreturn();\n");

        Upshot upshot = new Housekeeping(project).delete(new Asset.Item(1));

        assertThat(upshot.project().compile().things().names()).containsExactly("hat");
        assertThat(upshot.project().compile().things().itemOf("hat")).hasValue(2);
        assertThat(upshot.cautions()).extracting(Reference::where).containsExactly("logic/060.lgc:1");
    }

    @Test
    void conversationsAndBarsHaveUsagesToo() {
        assertThat(HOUSEKEEPING.usages(new Asset.Talk("aunt")))
                .isNotEmpty()
                .allMatch(usage -> usage.line().contains("aunt"));
        assertThat(HOUSEKEEPING.delete(new Asset.Talk("aunt")).cautions()).isNotEmpty();
        assertThat(HOUSEKEEPING.usages(new Asset.Bar("icons")))
                .extracting(Reference::line)
                .containsExactly("bar = \"icons\"");
        assertThat(HOUSEKEEPING
                        .delete(new Asset.Bar("icons"))
                        .project()
                        .compile()
                        .controls()
                        .bar())
                .isEmpty();
    }

    @Test
    void refusesANameThatIsTakenOrWouldVanish() {
        assertThatThrownBy(() -> HOUSEKEEPING.duplicate(new Asset.Talk("aunt"), "tolly"))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> HOUSEKEEPING.duplicate(new Asset.Talk("aunt"), "aunt"))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> HOUSEKEEPING.duplicate(new Asset.Bar("icons"), "../x"))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> HOUSEKEEPING.rename(Asset.room(2), "城")).hasMessageContaining("Latin");
    }
}
