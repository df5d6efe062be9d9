package org.verbsmith.core.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.engine.opcode.Condition;

/**
 * How the rooms connect, laid out on a grid. A room that ego reaches by an edge lies beyond that edge, where it can.
 *
 * @param cells counted from the top left
 */
public record RoomMap(Map<Integer, Cell> cells, List<Exit> exits) {
    public record Cell(int column, int row) {
        private Cell beyond(Edge edge) {
            return new Cell(column + edge.across, row + edge.down);
        }

        private int distance(Cell other) {
            return Math.abs(column - other.column) + Math.abs(row - other.row);
        }
    }

    /** In the order of AGI's edge codes. */
    public enum Edge {
        NONE(0, 0),
        TOP(0, -1),
        RIGHT(1, 0),
        BOTTOM(0, 1),
        LEFT(-1, 0);

        private final int across;
        private final int down;

        Edge(int across, int down) {
            this.across = across;
            this.down = down;
        }
    }

    public record Exit(int from, int to, Edge edge) {}

    private static final int EDGE_VARIABLE = 2;
    private static final int COLUMNS = 8;

    /** Takes the exits from each room's logic, the logics that it calls and its effects, where they show the number. */
    public static RoomMap of(CompiledProject project, Collection<Integer> rooms) {
        List<Exit> exits = new ArrayList<>();
        for (int room : rooms) {
            gather(project.game(), room, room, new HashSet<>(Set.of(0)), exits);
            exits.addAll(EffectExits.of(project, room));
        }
        List<Exit> real = exits.stream()
                .filter(exit -> exit.to != exit.from && rooms.contains(exit.to))
                .distinct()
                .sorted(Comparator.comparing(exit -> exit.edge == Edge.NONE))
                .toList();
        return new RoomMap(layOut(rooms, real), real);
    }

    private static void gather(Game game, int room, int number, Set<Integer> visited, List<Exit> exits) {
        Logic logic = game.logics().get(number);
        if (logic == null || !visited.add(number)) {
            return;
        }
        Map<Integer, Integer> variables = new HashMap<>();
        Edge edge = Edge.NONE;
        int edgeEnd = 0;
        for (Instruction instruction : Disassembler.disassemble(logic, game.version())) {
            if (instruction instanceof Instruction.If branch && edgeOf(branch) != Edge.NONE) {
                edge = edgeOf(branch);
                edgeEnd = branch.target();
            } else if (instruction instanceof Instruction.Do step) {
                List<Integer> arguments = step.arguments();
                Edge by = step.offset() < edgeEnd ? edge : Edge.NONE;
                switch (step.action()) {
                    case ASSIGNN -> variables.put(arguments.get(0), arguments.get(1));
                    case NEW_ROOM -> exits.add(new Exit(room, arguments.get(0), by));
                    case NEW_ROOM_V -> exits.add(new Exit(room, variables.getOrDefault(arguments.get(0), room), by));
                    case CALL -> gather(game, room, arguments.get(0), visited, exits);
                    default -> {}
                }
            }
        }
    }

    private static Edge edgeOf(Instruction.If branch) {
        return branch.tests().stream()
                .filter(test -> test.condition() == Condition.EQUALN && !test.negated())
                .filter(test -> test.arguments().get(0) == EDGE_VARIABLE)
                .flatMap(test ->
                        Stream.of(Edge.values()).skip(test.arguments().get(1)).limit(1))
                .findFirst()
                .orElse(Edge.NONE);
    }

    /** Lays out each set of connected rooms alone, then shelves the sets, the largest first. */
    private static Map<Integer, Cell> layOut(Collection<Integer> rooms, List<Exit> exits) {
        List<Map<Integer, Cell>> islands = new ArrayList<>();
        for (int room : rooms) {
            if (islands.stream().noneMatch(island -> island.containsKey(room))) {
                islands.add(island(room, exits));
            }
        }
        islands.sort(Comparator.comparingInt(island -> -island.size()));
        Map<Integer, Cell> cells = new TreeMap<>();
        Cell corner = new Cell(0, 0);
        int bottom = 0;
        for (Map<Integer, Cell> island : islands) {
            var columns = island.values().stream().mapToInt(Cell::column).summaryStatistics();
            var rows = island.values().stream().mapToInt(Cell::row).summaryStatistics();
            int width = columns.getMax() - columns.getMin() + 1;
            Cell at = corner.column > 0 && corner.column + width > COLUMNS ? new Cell(0, bottom) : corner;
            island.forEach((room, cell) -> cells.put(
                    room, new Cell(at.column + cell.column - columns.getMin(), at.row + cell.row - rows.getMin())));
            bottom = Math.max(bottom, at.row + rows.getMax() - rows.getMin() + 1);
            corner = new Cell(at.column + width, at.row);
        }
        return cells;
    }

    /** Exits by an edge come first in the list, so they get their cells before doors and stairs do. */
    private static Map<Integer, Cell> island(int first, List<Exit> exits) {
        Map<Integer, Cell> cells = new HashMap<>(Map.of(first, new Cell(0, 0)));
        while (true) {
            Optional<Exit> next = exits.stream()
                    .filter(exit -> cells.containsKey(exit.from) != cells.containsKey(exit.to))
                    .findFirst();
            if (next.isEmpty()) {
                return cells;
            }
            Exit exit = next.get();
            Cell from = cells.get(exit.from);
            if (from != null) {
                cells.put(exit.to, freeNear(from.beyond(exit.edge), cells.values()));
            } else {
                Cell to = Objects.requireNonNull(cells.get(exit.to));
                cells.put(
                        exit.from,
                        freeNear(new Cell(to.column - exit.edge.across, to.row - exit.edge.down), cells.values()));
            }
        }
    }

    private static Cell freeNear(Cell wanted, Collection<Cell> taken) {
        Set<Cell> occupied = Set.copyOf(taken);
        return Stream.concat(
                        Stream.of(wanted),
                        taken.stream()
                                .flatMap(cell -> Stream.of(Edge.RIGHT, Edge.BOTTOM, Edge.LEFT, Edge.TOP)
                                        .map(cell::beyond)))
                .filter(cell -> !occupied.contains(cell))
                .min(Comparator.comparingInt(wanted::distance))
                .orElseThrow();
    }
}
