package org.verbsmith.core.art.picture.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.PictureStep;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.problem.InputException;

/**
 * A picture's text, cut into its commands and the lines between them, while one edit rearranges it. Each shape knows
 * the style that it must end up with, and {@link #settle} then puts the settings right.
 */
final class PictureLines {
    private static final Pattern LINE = Pattern.compile("[^\\r\\n]*(?:\\r\\n|[\\r\\n])");

    /** A command's lines, or one line that holds no command. */
    static final class Piece {
        String text;

        @Nullable
        PictureCommand command;

        DrawingStyle style = DrawingStyle.START;
        boolean selected;
        boolean restyled;

        /** Whether this setting had no effect even before the edit, and so is not the edit's to remove. */
        private boolean wasIdle;

        Piece(String text) {
            this.text = text;
        }

        Piece(PictureCommand command) {
            this(command.text());
            this.command = command;
        }

        Piece(StyledShape shape) {
            this(shape.command());
            style = shape.style();
        }

        boolean isShape() {
            return command != null && command.isShape();
        }

        void change(UnaryOperator<PictureCommand> change) {
            PictureCommand old = Objects.requireNonNull(command);
            command = change.apply(old);
            text = CommandWording.of(text, old.words(), command.words());
        }

        /** Takes the command out. Comments on lines of their own stay. */
        void erase() {
            command = null;
            text = text.lines()
                    .filter(line -> line.strip().startsWith("#"))
                    .map(line -> line + "\n")
                    .collect(Collectors.joining());
        }
    }

    private final PictureSource source;
    private final List<Piece> steps = new ArrayList<>();
    private final Piece drawnEnd = new Piece("");
    private final boolean lacksLastBreak;
    private List<Piece> pieces = new ArrayList<>();

    /** Throws an {@link InputException} if the text has a fault, since that command's lines are unknown. */
    PictureLines(PictureDraft draft) {
        source = draft.source();
        source.problems().stream().findFirst().ifPresent(problem -> {
            throw new InputException("First mend " + problem.place() + ": " + problem.message());
        });
        lacksLastBreak = !source.text().isEmpty() && !source.text().endsWith("\n");
        List<String> lines = LINE.matcher(source.text() + (lacksLastBreak ? "\n" : ""))
                .results()
                .map(MatchResult::group)
                .toList();
        int next = 0;
        for (PictureStep step : source.steps()) {
            lines.subList(next, step.firstLine() - 1).forEach(line -> pieces.add(new Piece(line)));
            next = step.lastLine();
            Piece piece = new Piece(String.join("", lines.subList(step.firstLine() - 1, next)));
            piece.command = step.command();
            piece.style = step.style();
            piece.selected = draft.selection().contains(steps.size());
            pieces.add(piece);
            steps.add(piece);
        }
        lines.subList(next, lines.size()).forEach(line -> pieces.add(new Piece(line)));
        Stream.concat(unusedSettings().stream(), repeatedSettings().stream()).forEach(piece -> piece.wasIdle = true);
        pieces.add(placeOf(draft.drawn()), drawnEnd);
    }

    List<Piece> pieces() {
        return pieces;
    }

    List<Piece> selected() {
        return steps.stream().filter(piece -> piece.selected).toList();
    }

    /** Where among the pieces something goes to have this index among the commands. */
    int placeOf(int index) {
        if (index == steps.size()) {
            return pieces.contains(drawnEnd) && pieces.indexOf(drawnEnd) == pieces.size() - 1
                    ? pieces.size() - 1
                    : pieces.size();
        }
        int place = index == 0 ? pieces.indexOf(steps.get(0)) : pieces.indexOf(steps.get(index - 1)) + 1;
        return pieces.get(place).text.equals(ImageNotes.BACKGROUND_END) ? place + 1 : place;
    }

    /** Adds shapes, which become the selection. */
    void insert(int place, List<StyledShape> shapes) {
        steps.forEach(piece -> piece.selected = false);
        List<Piece> added = shapes.stream().map(Piece::new).toList();
        added.forEach(piece -> piece.selected = true);
        pieces.addAll(place, added);
    }

    /** Adds the settings that shapes now lack, and removes those that the edit has left without effect. */
    void settle() {
        List<Piece> settled = new ArrayList<>();
        Map<Kind, Piece> unused = new EnumMap<>(Kind.class);
        DrawingStyle style = DrawingStyle.START;
        for (Piece piece : pieces) {
            PictureCommand command = piece.command;
            if (command != null && !command.isShape()) {
                style = style.after(command);
                unused.put(command.kind(), piece);
            }
            for (Kind kind : settingsUsedBy(piece)) {
                PictureCommand wanted = piece.style.setting(kind);
                Piece free = unused.remove(kind);
                if (!wanted.equals(style.setting(kind))) {
                    style = style.after(wanted);
                    if (free != null && piece.restyled) {
                        free.change(old -> wanted);
                    } else {
                        settled.add(new Piece(wanted));
                    }
                }
            }
            settled.add(piece);
        }
        pieces = settled;
        drop(unusedSettings());
        drop(repeatedSettings());
    }

    String text() {
        String text = pieces.stream().map(piece -> piece.text).collect(Collectors.joining());
        return lacksLastBreak && text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }

    /** The edit's result. Throws an {@link InputException} if that is past a limit. */
    PictureDraft draft() {
        PictureSource edited = source.withText(text());
        edited.problems().stream().findFirst().ifPresent(problem -> {
            throw new InputException("That does not fit. " + problem.place() + ": " + problem.message());
        });
        SortedSet<Integer> selection = new TreeSet<>();
        int count = 0;
        int drawn = 0;
        for (Piece piece : pieces) {
            if (piece.equals(drawnEnd)) {
                drawn = count;
            } else if (piece.command != null) {
                if (piece.selected) {
                    selection.add(count);
                }
                count++;
            }
        }
        return new PictureDraft(edited, selection, drawn);
    }

    private static void drop(Collection<Piece> settings) {
        settings.stream()
                .filter(piece -> !piece.wasIdle && !piece.text.contains("#"))
                .forEach(Piece::erase);
    }

    /** The settings that no shape uses before the next of their kind. */
    private List<Piece> unusedSettings() {
        List<Piece> found = new ArrayList<>();
        Map<Kind, Piece> waiting = new EnumMap<>(Kind.class);
        for (Piece piece : pieces) {
            settingsUsedBy(piece).forEach(waiting::remove);
            if (piece.command != null && !piece.isShape()) {
                Optional.ofNullable(waiting.put(piece.command.kind(), piece)).ifPresent(found::add);
            }
        }
        found.addAll(waiting.values());
        return found;
    }

    /** The settings that choose what is already chosen. */
    private List<Piece> repeatedSettings() {
        List<Piece> found = new ArrayList<>();
        DrawingStyle style = DrawingStyle.START;
        for (Piece piece : pieces) {
            PictureCommand command = piece.command;
            if (command != null && !command.isShape()) {
                if (style.after(command).equals(style)) {
                    found.add(piece);
                }
                style = style.after(command);
            }
        }
        return found;
    }

    private static List<Kind> settingsUsedBy(Piece piece) {
        PictureCommand command = piece.command;
        return command == null
                ? List.of()
                : Kind.SETTINGS.stream().filter(command.kind()::uses).toList();
    }
}
