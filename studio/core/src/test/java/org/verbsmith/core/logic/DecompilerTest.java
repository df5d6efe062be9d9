package org.verbsmith.core.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbsmith.core.logic.SmallGame.DECOMPILER;
import static org.verbsmith.core.logic.SmallGame.compile;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Logic;

class DecompilerTest {
    @Test
    void sourceComesBackAsAnAuthorWouldWriteIt() {
        String source = """
                if (new_room && v40 != 2) {
                  draw(ego);
                } else {
                  score += 1;
                }

                if ((said("look", "anyword") || has("Brass Key") || has(i2))) {
                  print("The door is shut, and by the look of the rust on its hinges it has been "
                        "shut for years.");
                }

                return();

                #message 2 "Unused."
                """;
        assertThat(DECOMPILER.decompile(1, compile(source))).isEqualTo(source);
    }

    @Test
    void messagesThatAreReachedByNumberKeepTheirNumbersDeclared() {
        assertThat(DECOMPILER.decompile(1, compile("print(\"a\"); print(\"%m1\"); return();")))
                .contains("#message 1")
                .doesNotContain("#message 2");
        assertThat(DECOMPILER.decompile(1, compile("print(\"a\"); print.v(v9); return();")))
                .contains("#message 1");
        assertThat(DECOMPILER.decompile(0, compile("print(\"a\"); return();"))).contains("#message 1");
    }

    @Test
    void theCallersWordIsUsedOnlyForItsOwnGroup() {
        Logic logic = compile("if (said(2, 11, 77)) {} return();");
        assertThat(DECOMPILER.decompile(1, logic, (group, position) -> List.of("examine")))
                .contains("said(\"examine\", \"i.d. card\", 77)");
    }

    @Test
    void anyBytesComeBackTheSame() {
        int[] likely = {0, 0, 0, 1, 2, 3, 7, 14, 101, 101, 0xFC, 0xFD, 0xFE, 0xFF, 0xFF, 0xFF};
        Random random = new Random(1);
        for (int round = 0; round < 10_000; round++) {
            byte[] code = new byte[random.nextInt(60)];
            for (int index = 0; index < code.length; index++) {
                code[index] =
                        (byte) (random.nextInt(8) == 0 ? random.nextInt(256) : likely[random.nextInt(likely.length)]);
            }
            SortedMap<Integer, String> messages = new TreeMap<>();
            random.ints(5, 1, 5).forEach(number -> messages.put(number, "m" + random.nextInt(4)));
            Logic logic = new Logic(Bytes.of(code), messages);
            assertThat(compile(DECOMPILER.decompile(1, logic))).isEqualTo(logic);
        }
    }

    @Test
    void everyCharacterComesBackTheSame() {
        byte[] text = new byte[255];
        IntStream.range(0, text.length).forEach(index -> text[index] = (byte) (index + 1));
        Logic logic = new Logic(
                Bytes.of(new byte[] {101, 1, 0}), new TreeMap<>(Map.of(1, new String(text, AgiText.CHARSET))));
        assertThat(compile(DECOMPILER.decompile(1, logic))).isEqualTo(logic);
    }

    @Test
    void blocksBeyondTheNestingLimitBecomeJumps() {
        Logic logic = compile("if (f1) else goto(end);".repeat(300) + "end: return();");
        assertThat(compile(DECOMPILER.decompile(1, logic))).isEqualTo(logic);
    }
}
