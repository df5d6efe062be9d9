package org.verbsmith.core.things.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.Games;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.core.things.Behaviour;

class ItemEditsTest {
    private static final Project WITH_KEY =
            new ItemEdits(NewProject.titled("Test")).add("Brass Key", ItemEdits.CARRIED);

    @Test
    void anItemIsAThingThatAnswersToItsName() {
        assertThat(WITH_KEY.text("items.toml").orElseThrow())
                .contains("# An item starts")
                .endsWith("1 = { name = \"Brass Key\", room = 255 }\n");
        assertThat(WITH_KEY.compile().things().itemOf("brass key")).hasValue(1);
        assertThat(WITH_KEY.compile().things().wordsOf("brass key")).containsExactly("brass key", "key");
        Games.assertPasses(WITH_KEY, "visit 2\nexpect has 1");
    }

    @Test
    void anAddedItemCanBeTakenAndDropped() {
        Project project = new ItemEdits(NewProject.titled("Test")).add("Coin", 2);

        assertThat(project.compile().things().behaviourOf("coin").kind()).isEqualTo(Behaviour.Kind.ITEM);
        Games.assertPasses(project, "visit 2\nwait 2\ntype take coin\nexpect has 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Iron Key", "Captain's \"Hat\" $1", "3 Crêpes", "Tug", "!!!"})
    void takesAwkwardNames(String name) {
        Project added = new ItemEdits(WITH_KEY).add(name, 2);
        assertThat(added.compile().game().inventory().items()).endsWith(new Inventory.Item(name, 2));
        assertThat(added.compile().problems()).isEmpty();
        assertThat(new ItemEdits(WITH_KEY).rename(1, name).compile().problems()).isEmpty();
    }

    @Test
    void renamingFollowsTheItemButNotAMessageOfTheSameText() {
        String logic = Games.logic(WITH_KEY, 2)
                .replace("return();", "if (has(\"brass key\")) { print(\"Brass Key\"); }\nreturn();");
        Project project = WITH_KEY.withText("logic/002-meadow.lgc", logic)
                .withText(
                        "rooms/002.toml",
                        "[[things]]\nname = \"key\"\nrectangle = [0, 0, 9, 9]\nwhen = 'has(\"Brass Key\")'\n");
        Project renamed = new ItemEdits(project).rename(1, "Gold Coin");
        assertThat(Games.logic(renamed, 2)).contains("if (has(\"Gold Coin\")) { print(\"Brass Key\"); }");
        assertThat(renamed.text("rooms/002.toml").orElseThrow()).contains("has(\"Gold Coin\")");
        assertThat(renamed.compile().things().wordsOf("brass key")).contains("coin");
    }

    @Test
    void refusesANameThatIsTakenOrCannotBeShown() {
        assertThatThrownBy(() -> new ItemEdits(WITH_KEY).add("brass key", 0)).hasMessageContaining("already");
        assertThatThrownBy(() -> new ItemEdits(WITH_KEY).add("鍵", 0)).hasMessageContaining("437");
    }
}
