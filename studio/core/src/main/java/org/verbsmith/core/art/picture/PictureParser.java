package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextWord;
import org.verbsmith.engine.picture.Planes;

/** Reads drawing commands: one a line, though a line that starts with a point carries on the one before. */
final class PictureParser {
    private static final Pattern POINT = Pattern.compile("(\\d{1,3}),(\\d{1,3})(?:~(\\d{1,3}))?");
    private static final List<String> SHAPES = List.of("round", "square");
    private static final List<String> PEN_SIZES = numbersBelow(8);
    private static final List<String> PRIORITIES = numbersBelow(16);

    private static final int BYTE_LIMIT = 0xFFFF;

    private final List<Problem> problems;
    private final PictureEncoder out = new PictureEncoder();
    private final List<PictureStep> steps = new ArrayList<>();

    PictureParser(List<Problem> problems) {
        this.problems = problems;
    }

    Bytes parse(List<TextWord> tokens) {
        int start = 0;
        while (start < tokens.size()) {
            int end = start + 1;
            while (end < tokens.size() && !startsCommand(tokens.get(end), tokens.get(end - 1))) {
                end++;
            }
            try {
                PictureCommand command = command(tokens.get(start), tokens.subList(start + 1, end));
                out.write(command);
                steps.add(new PictureStep(
                        command,
                        out.style(),
                        tokens.get(start).line(),
                        tokens.get(end - 1).line(),
                        out.size()));
            } catch (Mistake mistake) {
                problems.add(mistake.problem);
            }
            if (out.size() >= BYTE_LIMIT) {
                problems.add(tokens.get(start).error("The picture grows past AGI's limit of 65,535 bytes here."));
                break;
            }
            start = end;
        }
        return out.finish();
    }

    /** The commands that {@link #parse} accepted. */
    List<PictureStep> steps() {
        return steps;
    }

    private static boolean startsCommand(TextWord token, TextWord previous) {
        return token.line() != previous.line()
                && !Character.isDigit(token.text().charAt(0));
    }

    private static PictureCommand command(TextWord name, List<TextWord> arguments) {
        return switch (name.text()) {
            case "colour", "color" ->
                colour(counted(name, arguments, 1, 1, "a colour").get(0));
            case "priority" ->
                priority(counted(name, arguments, 1, 1, "a priority").get(0));
            case "pen" -> pen(counted(name, arguments, 2, 3, "a shape, a size and perhaps \"splatter\""));
            case "dither" -> dither(counted(name, arguments, 1, 1, "a pattern").get(0));
            case "line" -> PictureCommand.shape(Kind.LINE, points(atLeast(name, arguments, 1)));
            case "fill" -> PictureCommand.shape(Kind.FILL, points(atLeast(name, arguments, 1)));
            case "stamp" -> stamp(atLeast(name, arguments, 1));
            case "area" -> PictureCommand.shape(Kind.AREA, points(atLeast(name, arguments, 3)));
            case "box" -> PictureCommand.shape(Kind.BOX, corners(name, arguments));
            case "oval" -> PictureCommand.shape(Kind.OVAL, corners(name, arguments));
            default ->
                throw new Mistake(
                        name.unexpected("colour, priority, line, fill, pen, stamp, box, oval, area or dither"));
        };
    }

    private static PictureCommand colour(TextWord colour) {
        return PictureCommand.setting(Kind.COLOUR, choiceOrOff(colour, EgaColours.NAMES));
    }

    private static PictureCommand priority(TextWord priority) {
        boolean numbered = Character.isDigit(priority.text().charAt(0));
        return PictureCommand.setting(
                Kind.PRIORITY, choiceOrOff(priority, numbered ? PRIORITIES : PictureText.CONTROL_NAMES));
    }

    private static PictureCommand pen(List<TextWord> arguments) {
        PenTip pen = new PenTip(
                choice(arguments.get(0), SHAPES) == SHAPES.indexOf("square"),
                choice(arguments.get(1), PEN_SIZES),
                arguments.size() > 2 && choice(arguments.get(2), List.of("splatter")) == 0);
        return PictureCommand.setting(Kind.PEN, pen.code());
    }

    private static PictureCommand dither(TextWord pattern) {
        return PictureCommand.setting(
                Kind.DITHER,
                choice(pattern, Dither.ALL.stream().map(Dither::word).toList()));
    }

    private static PictureCommand stamp(List<TextWord> arguments) {
        return new PictureCommand(
                Kind.STAMP,
                0,
                points(arguments),
                arguments.stream().map(PictureParser::seed).toList());
    }

    private static int choiceOrOff(TextWord token, List<String> choices) {
        return token.text().equals("off") ? PictureCommand.OFF : choice(token, choices);
    }

    private static List<Point> corners(TextWord name, List<TextWord> arguments) {
        return points(counted(name, arguments, 2, 2, "two opposite corners"));
    }

    private static List<Point> points(List<TextWord> tokens) {
        return tokens.stream().map(PictureParser::point).toList();
    }

    private static Point point(TextWord token) {
        Matcher match = matched(token);
        Point point = new Point(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
        if (point.x() >= Planes.WIDTH || point.y() >= Planes.HEIGHT) {
            throw new Mistake(token.error(point + " is outside the picture, which runs from 0,0 to 159,167."));
        }
        return point;
    }

    private static int seed(TextWord token) {
        String given = matched(token).group(3);
        int seed = given == null ? PictureCommand.UNSEEDED : Integer.parseInt(given);
        if (seed >= PictureEncoder.SEED_LIMIT) {
            throw new Mistake(
                    token.error("A splatter's seed must be from 0 to " + (PictureEncoder.SEED_LIMIT - 1) + "."));
        }
        return seed;
    }

    private static Matcher matched(TextWord token) {
        Matcher match = POINT.matcher(token.text());
        if (!match.matches()) {
            throw new Mistake(token.unexpected("a point such as 80,120"));
        }
        return match;
    }

    private static int choice(TextWord token, List<String> choices) {
        int index = choices.indexOf(token.text());
        if (index < 0) {
            throw new Mistake(token.unexpected("one of " + String.join(", ", choices)));
        }
        return index;
    }

    private static List<TextWord> atLeast(TextWord name, List<TextWord> arguments, int count) {
        return counted(name, arguments, count, Integer.MAX_VALUE, count + " or more points");
    }

    private static List<TextWord> counted(
            TextWord name, List<TextWord> arguments, int fewest, int most, String wanted) {
        if (arguments.size() < fewest || arguments.size() > most) {
            throw new Mistake(name.error("\"" + name.text() + "\" takes " + wanted + "."));
        }
        return arguments;
    }

    private static List<String> numbersBelow(int limit) {
        return IntStream.range(0, limit).mapToObj(Integer::toString).toList();
    }

    private static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Problem problem;

        Mistake(Problem problem) {
            super(problem.message(), null, false, false);
            this.problem = problem;
        }
    }
}
