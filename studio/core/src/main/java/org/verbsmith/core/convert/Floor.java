package org.verbsmith.core.convert;

import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.core.picture.PictureImages;
import org.verbsmith.core.things.Point;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.picture.Planes;

/** Where ego can stand in a room, as far as its picture and its logic's starting places tell. */
final class Floor {
    /** The usual width of a walking figure. */
    static final int EGO_WIDTH = 7;

    private static final int USUAL_HORIZON = 36;
    private static final int BARRIER = 0;

    private final BitSet reached = new BitSet(Planes.SIZE);

    Floor(Game game, int room, List<Instruction.Do> steps) {
        int horizon = steps.stream()
                .filter(step -> step.action() == Action.SET_HORIZON)
                .mapToInt(step -> step.arguments().get(0))
                .min()
                .orElse(USUAL_HORIZON);
        BitSet free = new BitSet(Planes.SIZE);
        free.set(Math.min(horizon + 1, Planes.HEIGHT) * Planes.WIDTH, Planes.SIZE);
        Optional.ofNullable(game.pictures().get(pictureOf(room, steps)))
                .ifPresent(picture -> clearBarriers(free, new PictureImages(picture, game.version()).priority()));
        steps.stream()
                .filter(step -> step.action() == Action.POSITION || step.action() == Action.REPOSITION_TO)
                .map(Instruction.Do::arguments)
                .filter(arguments -> arguments.get(0) == 0 && arguments.get(1) < Planes.WIDTH)
                .forEach(arguments -> flood(free, arguments.get(2) * Planes.WIDTH + arguments.get(1)));
        if (reached.isEmpty()) {
            reached.or(free);
        }
    }

    /** The place in a box that is nearest to the middle of its floor. Right and bottom are inside it. */
    Optional<Point> spotIn(int left, int top, int right, int bottom) {
        List<Point> places = new ArrayList<>();
        for (int y = top; y <= Math.min(bottom, Planes.HEIGHT - 1); y++) {
            for (int x = left; x <= Math.min(right, Planes.WIDTH - EGO_WIDTH); x++) {
                if (reached.get(y * Planes.WIDTH + x)) {
                    places.add(new Point(x, y));
                }
            }
        }
        double middleX = places.stream().mapToInt(Point::x).average().orElse(0);
        double middleY = places.stream().mapToInt(Point::y).average().orElse(0);
        return places.stream()
                .min(Comparator.comparingDouble(place -> Math.hypot(place.x() - middleX, place.y() - middleY)));
    }

    /** The room's own number, unless the logic gives another just before it draws. */
    private static int pictureOf(int room, List<Instruction.Do> steps) {
        Map<Integer, Integer> values = new HashMap<>();
        for (Instruction.Do step : steps) {
            if (step.action() == Action.ASSIGNN) {
                values.put(step.arguments().get(0), step.arguments().get(1));
            } else if (step.action() == Action.DRAW_PIC) {
                return values.getOrDefault(step.arguments().get(0), room);
            }
        }
        return room;
    }

    private static void clearBarriers(BitSet free, BufferedImage priority) {
        int barrier = priority.getColorModel().getRGB(BARRIER);
        for (int y = 0; y < Planes.HEIGHT; y++) {
            for (int x = 0; x < Planes.WIDTH; x++) {
                if (priority.getRGB(x, y) == barrier) {
                    free.clear(y * Planes.WIDTH + Math.max(0, x - EGO_WIDTH + 1), y * Planes.WIDTH + x + 1);
                }
            }
        }
    }

    private void flood(BitSet free, int start) {
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int at = open.remove();
            if (at >= 0 && free.get(at) && !reached.get(at)) {
                reached.set(at);
                int x = at % Planes.WIDTH;
                Collections.addAll(
                        open,
                        at - Planes.WIDTH,
                        at + Planes.WIDTH,
                        x == 0 ? at : at - 1,
                        x == Planes.WIDTH - 1 ? at : at + 1);
            }
        }
    }
}
