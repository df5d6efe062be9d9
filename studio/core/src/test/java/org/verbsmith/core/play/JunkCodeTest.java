package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.opcode.Action;

/** On the GBA some methods have no bounds checks, so an exception here would be corrupt memory there. */
class JunkCodeTest {
    private static final int[] TELLING_ARGUMENTS = {0, 0, 0, 1, 1, 1, 2, 3, 4, 24, 25, 39, 40, 159, 160, 167, 168, 255};

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomCommandsAndBytesOnlyCauseFaults(int seed) {
        Random random = new Random(seed);
        String messages = "\n#message 1 \"%m2 %s1 %w1 %o1 %v9|99\"\n#message 2 \"" + "word ".repeat(200) + "\"";
        Project project = TinyGame.of(junk(random) + messages, junk(random) + messages);
        Player player = new Player(TinyGame.build(project), Audio.SILENT);

        assertThatCode(() -> {
                    for (int round = 0; round < 30; round++) {
                        player.remote().runCycle();
                        player.step(Input.ofButtons(random.nextInt(1 << 10)));
                        player.step(new Input(0, random.nextInt(128), random.nextInt(240), random.nextInt(160), 1));
                    }
                })
                .doesNotThrowAnyException();
    }

    /** Mostly whole commands, since bytes at random would soon return. */
    private static String junk(Random random) {
        StringBuilder source = new StringBuilder();
        for (int count = 0; count < 150; count++) {
            Action action = Action.of(1 + random.nextInt(Action.COUNT - 1));
            if (action.name().matches("NEW_ROOM.*|CALL.*|QUIT|RESTART_GAME")) {
                continue;
            }
            source.append("raw.bytes(").append(action.opcode());
            for (int index = 0; index < action.signature().length(); index++) {
                source.append(", ").append(TELLING_ARGUMENTS[random.nextInt(TELLING_ARGUMENTS.length)]);
            }
            source.append(");\n");
        }
        random.ints(40, 0, 256).forEach(value -> source.append("raw.bytes(" + (value % 8 == 0 ? 255 : value) + ");\n"));
        return source.toString();
    }
}
