package org.verbsmith.core.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;

/** Works out which picture stands for a room, without running it. */
public final class RoomPictures {
    private static final int ROOM_VARIABLE = 0;

    private RoomPictures() {}

    /** The first that its logic draws, where the code shows the number; otherwise the one of the room's number. */
    public static Optional<Bytes> of(Game game, int room) {
        return numberOf(game, room).map(number -> game.pictures().get(number));
    }

    public static Optional<Integer> numberOf(Game game, int room) {
        return Stream.concat(drawn(game, room).stream(), Stream.of(room))
                .filter(number -> game.pictures().containsKey(number))
                .findFirst();
    }

    private static List<Integer> drawn(Game game, int room) {
        Logic logic = game.logics().get(room);
        if (logic == null) {
            return List.of();
        }
        Map<Integer, Integer> variables = new HashMap<>(Map.of(ROOM_VARIABLE, room));
        List<Integer> pictures = new ArrayList<>();
        for (Instruction instruction : Disassembler.disassemble(logic, game.version())) {
            if (instruction instanceof Instruction.Do step) {
                List<Integer> arguments = step.arguments();
                switch (step.action()) {
                    case ASSIGNN -> variables.put(arguments.get(0), arguments.get(1));
                    case ASSIGNV ->
                        variables.compute(arguments.get(0), (target, old) -> variables.get(arguments.get(1)));
                    case DRAW_PIC ->
                        Optional.ofNullable(variables.get(arguments.get(0))).ifPresent(pictures::add);
                    default -> {}
                }
            }
        }
        return pictures;
    }
}
