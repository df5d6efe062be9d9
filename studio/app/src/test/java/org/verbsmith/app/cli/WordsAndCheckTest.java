package org.verbsmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordsAndCheckTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path project;

    @BeforeEach
    void writeAProject() throws IOException {
        write("verbsmith.toml", "format = 1\ntitle = \"Test\"\nid = \"test\"\n");
        write("items.toml", "[items]\n1 = { name = \"Rock\", room = 1 }\n");
        write("words.toml", """
                [groups]
                2 = ["look"]
                3 = ["rock"]
                4 = ["save"]
                5 = ["tree"]

                [words]
                rock = { label = "\\"Rock\\" <é>" }
                tree = { hidden = true }
                """);
        write("logic/000.lgc", "if (said(\"save\")) { new.room(1); }\nreturn();\n");
        write("logic/001.lgc", "if (said(\"look\", \"rock\")) {}\nif (said(\"look\", \"tree\")) {}\nreturn();\n");
    }

    @Test
    void wordsGivesARoomsListsAsJson() {
        assertThat(run("words", project, "--room", 1, "--json")).isZero();

        assertThat(out.toString()).isASCII();

        assertThat(json()).isEqualTo(JsonParser.parseString("""
                {"room": 1,
                 "less": {"verbs": ["look"], "nouns": ["\\"Rock\\" <é>"]},
                 "more": {"verbs": ["look", "save"], "nouns": ["\\"Rock\\" <é>"]}}
                """));
    }

    @Test
    void wordsListsEveryRoomAndItem() {
        assertThat(run("words", project)).isZero();

        assertThat(out.toString().lines())
                .startsWith("Room 1", "  Less verbs: look")
                .endsWith("Nouns of carried items", "  Rock: \"Rock\" <é>");
    }

    @Test
    void wordsRefusesARoomThatIsNotThere() {
        assertThat(run("words", project, "--room", 300)).isEqualTo(2);

        assertThat(err.toString()).contains("has no room 300");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void checkGivesProblemsAndCountsAsJson() {
        assertThat(run("check", project, "--json")).isZero();

        assertThat(json().get("problems")).isEqualTo(JsonParser.parseString("""
                [{"severity": "warning", "file": "logic/001.lgc", "line": 2,
                  "message": "said(\\"look\\", \\"tree\\") can't be picked in room 1: \\"tree\\" is hidden."}]
                """));
        assertThat(json().get("logics")).isEqualTo(JsonParser.parseString("{\"total\": 2, \"roundTrip\": 2}"));
        JsonObject picker = json().getAsJsonObject("picker");
        assertThat(Stream.of("satisfiable", "enterable", "verbFirst")
                        .map(name -> picker.get(name).getAsInt()))
                .containsExactly(3, 2, 3);
    }

    @Test
    void checkFailsOnAnErrorAndNamesItsPlace() throws IOException {
        write("logic/001.lgc", "\nif (said(\"lok\")) {}\nreturn();\n");

        assertThat(run("check", project)).isEqualTo(1);

        assertThat(out.toString())
                .startsWith("logic/001.lgc:2: error: The dictionary has no word \"lok\".")
                .contains("Logics: 1 of 2", "1 error, 0 warnings, 0 notes");
    }

    private void write(String path, String text) throws IOException {
        Path file = project.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private JsonObject json() {
        return JsonParser.parseString(out.toString()).getAsJsonObject();
    }

    private int run(Object... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    }
}
