package org.verbsmith.core.project.housekeeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.Games;
import org.verbsmith.core.things.edit.GameEdits;
import org.verbsmith.core.things.edit.ItemEdits;

class RenumberingTest {
    private static final String MEADOW = "logic/002-meadow.lgc";
    private static final String MILL = "logic/003-old-mill.lgc";
    private static final Project TWO_ROOMS = Games.twoRooms();

    /** Each case is logic for room 2, with # where room 3 is meant. Every 3 in it is some other number. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (f50) { new.room(#); } score += 3;",
                "if (room_no == # || prev_room_no != #) { print(\"3\"); } // 3",
                "if (equaln(v1, #)) { set.horizon(3); }",
                "v50 = #; if (f50) { new.room.v(v50); } v50 = 3; cycle.time(ego, v50);",
                "if (f50) { v50 = #; } else { v50 = 2; } v51 = v50; put(i0, v51);",
                "if (f50) { new.room.v(v50); } if (v50 == #) { set(f50); } if (f51) { v50 = #; }",
                "v50 = prev_room_no; if (v50 == #) { set(f50); }",
                "v50 = #; if (v50 == room_no) { set(f50); }",
                "get.room.v(v51, v50); if (v50 == #) { set(f50); }",
                "v50 = 2; again: if (f50) { new.room.v(v50); } v50 = #; if (f51) { goto(again); } v50 = 0;",
                "\n#define mill #\n#define away mill\nif (f50) { new.room(away); }",
                "\n#define mill_room #\n#define steps 3\n",
                "v50 = #; load.pic(v50);"
            })
    void followsARoomThroughLogic(String code) {
        Upshot upshot = renumber(withMeadow(code.replaceAll("#(?!d)", "3")), Asset.room(3), 40);

        assertThat(upshot.project().text(MEADOW))
                .isEqualTo(withMeadow(code.replaceAll("#(?!d)", "40")).text(MEADOW));
        assertThat(upshot.cautions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v50 = 2; v50 += 1; new.room.v(v50); | worked out here",
                "random(2, 4, v50); new.room.v(v50); | worked out here",
                "if (room_no < 10) { set(f50); } | range",
                "v50 = 3; cycle.time(ego, v50); new.room.v(v50); | something else too",
                "set.v(prev_room_no); | as another kind of number",
                "if (f50) { new.room(40); } | already has the number 40"
            })
    void saysWhatItCannotFollowAndLeavesIt(String code, String caution) {
        Project project = withMeadow(code);
        Upshot upshot = renumber(project, Asset.room(3), 40);

        assertThat(upshot.project().text(MEADOW)).isEqualTo(project.text(MEADOW));
        assertThat(upshot.cautions()).singleElement().satisfies(found -> {
            assertThat(found.caution()).contains(caution);
            assertThat(found.line()).isEqualTo(code);
        });
    }

    @Test
    void followsAValueFromOneLogicToAnother() {
        Project project = withMeadow("v50 = 3; call(60);")
                .withText("logic/060.lgc", "if (f50) { new.room.v(v50); }\nreturn();\n");

        assertThat(renumber(project, Asset.room(3), 40).project().text(MEADOW).orElseThrow())
                .contains("v50 = 40;");
    }

    @Test
    void aDefineThatIsAlsoSomethingElseKeepsItsValue() {
        Project project = withMeadow("\n#define three 3\nif (f50) { new.room(three); } score += three;");

        assertThat(renumber(project, Asset.room(3), 40).project().text(MEADOW).orElseThrow())
                .contains("#define three 3", "new.room(40); } score += three;");
    }

    @Test
    void aRoomTakesItsPictureItsThingsAndAllThatNamesIt() {
        String words = TWO_ROOMS.text("words.toml").orElseThrow()
                + "\n[room.#.words] # Mine\nopen = { more = true }\n\n[room.#.order]\nverbs = [\"open\"]\n";
        Map<String, String> files = Map.of(
                "words.toml", words,
                "items.toml", "[items]\n0 = { name = \"?\", room = 0 }\n3 = { name = \"Key\", room = # } # 3 keys\n",
                "rooms/002.toml", """
                        [[things]]
                        name = "open"
                        rectangle = [3, 100, 30, 130]
                        when = 'prev_room_no == # && v50 == 3'
                        leads-to = #
                        [[zones]]
                        name = "z"
                        rectangle = [3, 3, 9, 9]
                        do = ["score 3", 'room  # at 3, 140']
                        """,
                "conversations/a.toml",
                        "start = [\"a\"]\n[[lines]]\nname = \"a\"\nsay = \"3\"\ndo = [\"call #\", \"room #\"]\nends = true\n",
                "playtests/a.play", "visit #\r\nwait 3\r\n  expect  room #\r\nroom #\r\n");
        Project project =
                filled(files, 3).withText("rooms/003.toml", "description = \"Flour.\"\n[buttons]\nR = \"repeat\"\n");
        assertThat(project.compile().problems()).noneMatch(Problem::isError);

        Project after = renumber(project, Asset.room(3), 40).project();

        assertThat(after.differences(filled(files, 40)))
                .containsExactlyInAnyOrder(
                        MILL,
                        "pictures/003-old-mill.pic",
                        "logic/040-old-mill.lgc",
                        "pictures/040-old-mill.pic",
                        "rooms/040.toml");
        assertThat(renumber(after, Asset.room(40), 3).project().differences(project))
                .isEmpty();
    }

    @Test
    void theTemplatesRoomsMoveThroughTheirDefines() {
        Project project = renumber(
                        renumber(renumber(TWO_ROOMS, Asset.room(2), 20).project(), Asset.room(99), 7)
                                .project(),
                        Asset.room(1),
                        2)
                .project();

        assertThat(project.text("logic/globals.txt").orElseThrow())
                .contains("first_room 20", "ending_room 7", "title_room 2", "night_picture 1", "fanfare_sound 1");
        Games.assertPasses(
                project, "wait 3\nexpect room 2\nkey enter\nwait 2\nexpect room 20\ntype look\nexpect text meadow");
        assertThat(new GameEdits(project)
                        .setTitle("Other")
                        .text("logic/002-title.lgc")
                        .orElseThrow())
                .contains("Other");
    }

    @Test
    void viewsAndSoundsAreFollowedIntoThingsLinesAndEffects() {
        Map<String, String> files = Map.of(
                "rooms/002.toml", """
                        music = 1
                        [[things]]
                        name = "open"
                        object = 1
                        view = #
                        at = [0, 140]
                        portrait = #
                        [[things.replies]]
                        verb = "look"
                        do = ["animate open view # loop 0", "play 1"]
                        """,
                "conversations/a.toml",
                        "start = [\"a\"]\nlines = [{ name = \"a\", say = \"0\", portrait = #, ends = true }]\n");

        Project after =
                renumber(filled(files, 0), resource(ResourceKind.VIEW, 0), 9).project();

        files.keySet()
                .forEach(path ->
                        assertThat(after.text(path)).isEqualTo(filled(files, 9).text(path)));
        assertThat(after.paths()).contains("views/009-ego.toml", "views/009-ego.png");
        assertThat(renumber(after, resource(ResourceKind.SOUND, 1), 5)
                        .project()
                        .text("rooms/002.toml")
                        .orElseThrow())
                .contains("music = 5", "\"play 5\"", "object = 1");
    }

    @Test
    void anItemKeepsItsQuotedNameUnlessANamesakeWouldTakeIt() {
        Project project = withMeadow(
                        "if (has(\"Key\") && has(i1)) { v50 = 1; get.v(v50); } if (v25 == 1) { drop(i2); }")
                .withText(
                        "items.toml",
                        "[items]\n0 = { name = \"?\", room = 0 }\n1 = { name = \"Key\", room = 2 } # Brass\n2 = { name = \"Hat\", room = 0 }\n")
                .withText("playtests/a.play", "expect has 1\n");

        Project after = renumber(project, new Asset.Item(1), 5).project();

        assertThat(after.text(MEADOW).orElseThrow())
                .contains("if (has(\"Key\") && has(i5)) { v50 = 5; get.v(v50); } if (v25 == 5) { drop(i2); }");
        assertThat(after.text("items.toml").orElseThrow()).contains("5 = { name = \"Key\", room = 2 } # Brass");
        assertThat(after.text("playtests/a.play")).hasValue("expect has 5\n");

        Project twins = project.withText(
                "items.toml", project.text("items.toml").orElseThrow().replace("Hat", "Key"));
        assertThat(renumber(twins, new Asset.Item(1), 5).project().text(MEADOW).orElseThrow())
                .contains("has(i5) && has(i5)");
    }

    @Test
    void theChosenItemsVariableHoldsNoItemWhereALogicUsesItAsItsOwn() {
        Project project = new ItemEdits(withMeadow("if (f50) { v25 = 1; } if (v25 == 1) { set(f50); }")).add("Key", 2);

        assertThat(renumber(project, new Asset.Item(1), 5).project().text(MEADOW))
                .isEqualTo(project.text(MEADOW));
    }

    @Test
    void numberZeroMayBeInAVariableThatNothingHasSet() {
        Upshot upshot = renumber(withMeadow("set.view.v(ego, ego_view_no);"), resource(ResourceKind.VIEW, 0), 9);

        assertThat(upshot.cautions()).extracting(Reference::line).containsExactly("set.view.v(ego, ego_view_no);");
    }

    @Test
    void carriedItemsAreNotInRoom255() {
        Project project =
                new ItemEdits(TWO_ROOMS.withText("logic/255.lgc", "return();\n")).add("Key", ItemEdits.CARRIED);

        assertThat(new Housekeeping(project).usages(Asset.room(255))).isEmpty();
        assertThatThrownBy(() -> renumber(project, Asset.room(255), 9)).hasMessageContaining("carried");
    }

    @Test
    void refusesWhatWouldBreakTheGame() {
        assertThatThrownBy(() -> renumber(TWO_ROOMS, Asset.room(3), 2))
                .hasMessage("The number 2 is taken, by room 2 (meadow).");
        assertThatThrownBy(() -> renumber(TWO_ROOMS, Asset.room(3), 255)).hasMessageContaining("from 1 to 254");
        assertThatThrownBy(() -> renumber(TWO_ROOMS, Asset.room(0), 9)).hasMessageContaining("logic 0");
        assertThatThrownBy(() -> renumber(TWO_ROOMS, Asset.room(8), 9)).hasMessage("There is no logic 8.");
        assertThatThrownBy(() -> renumber(TWO_ROOMS, resource(ResourceKind.PICTURE, 3), 9))
                .hasMessageContaining("Renumber the room");
        assertThatThrownBy(() -> renumber(withMeadow("new.room(3"), Asset.room(3), 9))
                .hasMessageContaining("First mend " + MEADOW);
    }

    @Test
    void aRoomWithoutItsPictureDoesNotLandOnAnother() {
        Project project = withMillsPictureAs(4);

        assertThat(new Housekeeping(project).freeNumber(Asset.room(3))).isEqualTo(5);
        assertThatThrownBy(() -> renumber(project, Asset.room(3), 4)).hasMessageContaining("taken, by picture 4");
    }

    @Test
    void theNumberOfARoomsMissingPictureIsNotFree() {
        Project project = withMillsPictureAs(255);
        Asset picture = resource(ResourceKind.PICTURE, 255);

        assertThat(new Housekeeping(project).freeNumber(picture)).isEqualTo(4);
        assertThat(renumber(project, picture, 3).cautions())
                .isNotEmpty()
                .allMatch(found -> found.caution().contains("already has the number 3"));
    }

    private static Project withMillsPictureAs(int number) {
        return NumberedFiles.move(
                TWO_ROOMS, List.of("pictures/003-old-mill.pic"), path -> NumberedFiles.numbered(path, number));
    }

    private static Asset resource(ResourceKind kind, int number) {
        return new Asset.Resource(new ResourceId(kind, number));
    }

    private static Upshot renumber(Project project, Asset asset, int to) {
        return new Housekeeping(project).renumber(asset, to);
    }

    private static Project withMeadow(String code) {
        return TWO_ROOMS.withText(MEADOW, Games.logic(TWO_ROOMS, 2).replace("return();", code + "\nreturn();"));
    }

    /** Writes files with a number in place of each # that starts no comment. */
    private static Project filled(Map<String, String> files, int number) {
        Project project = TWO_ROOMS;
        for (Map.Entry<String, String> file : files.entrySet()) {
            String text = file.getValue().replaceAll("#(?! [A-Z3])", Integer.toString(number));
            project = project.withBytes(file.getKey(), Bytes.of(text.getBytes(StandardCharsets.UTF_8)));
        }
        return project;
    }
}
