package org.verbsmith.core.project;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.agi.StoredGame;
import org.verbsmith.core.agi.WagFile;
import org.verbsmith.core.logic.facts.AboutMessages;

/**
 * Finds the name that a game gives itself. Many keep the About message of a template, or of the game that they were
 * made from, so a name counts only with a credit beside it, or when the file's name abbreviates it.
 */
final class GameTitle {
    /** What follows a name in a credit: its author, version or copyright. */
    private static final Pattern CREDIT = Pattern.compile("(?i)(?:^|\\s)(?:(?:(?:was|is|has been) )?"
            + "(?:(?:created|designed|made|written|programmed)\\b|by\\b)"
            + "|(?:(?:playable|full) (?:demo )?)?(?:v|ver|version)[. ]*\\d|\\d+\\.\\d|copyright\\b|\\(c\\))");

    private static final Pattern GREETING =
            Pattern.compile("(?i)^(?:welcome to|you are playing|thanks? (?:you )?for playing) ");
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?i)(?:a |an |the |this |my |new |agi |template |sample )*(?:agi|game|template|demo|version)?");
    private static final Pattern NAME = Pattern.compile("[\\p{Lu}\\d][\\p{L}\\d ',:&!?-]{2,49}");
    private static final Set<String> SMALL_WORDS =
            Set.of("a", "an", "and", "at", "for", "from", "in", "is", "of", "on", "the", "to");
    private static final int SHORTEST_ABBREVIATION = 3;

    /** The usual title room, and the logic that sets up the game. */
    private static final List<Integer> OPENING_LOGICS = List.of(1, 0);

    /** A possible name, and whether a credit follows it. */
    private record Heading(String name, boolean credited) {}

    private GameTitle() {}

    /** The game's name, or else that of its folder or zip. */
    static String of(StoredGame stored) {
        return find(stored.game(), stored.sources().properties(), stored.name()).orElse(stored.name());
    }

    private static Optional<String> find(Game game, WagFile properties, String fileName) {
        Stream<String> aboutTexts = Stream.concat(
                AboutMessages.of(game).stream(),
                properties.readingsOf("About").stream().limit(1));
        List<Heading> about = headings(aboutTexts);
        boolean aboutAgrees = about.stream().map(Heading::name).distinct().count() == 1;
        return headings(properties.readingsOf("Description").stream().limit(1)).stream()
                .findFirst()
                .or(() -> about.stream()
                        .filter(heading -> abbreviates(fileName, heading.name()))
                        .findFirst())
                .or(() -> inMessages(game, fileName))
                .or(() -> about.stream()
                        .filter(heading -> aboutAgrees && heading.credited())
                        .findFirst())
                .map(Heading::name);
    }

    /** A name that the file's name stands for, in any message. */
    private static Optional<Heading> inMessages(Game game, String fileName) {
        List<Heading> anywhere = headings(game.logics().values().stream().flatMap(GameTitle::messages));
        List<Heading> opening = headings(OPENING_LOGICS.stream()
                .flatMap(number -> Stream.ofNullable(game.logics().get(number)))
                .flatMap(GameTitle::messages));
        Stream<Heading> abbreviated = Stream.concat(anywhere.stream().filter(Heading::credited), opening.stream())
                .filter(heading -> abbreviates(fileName, heading.name()));
        Stream<Heading> initialled = anywhere.stream().filter(heading -> isInitials(fileName, heading.name()));
        return Stream.concat(abbreviated, initialled).findFirst();
    }

    private static Stream<String> messages(Logic logic) {
        return logic.messages().values().stream();
    }

    private static List<Heading> headings(Stream<String> texts) {
        return texts.flatMap(text -> heading(text).stream()).toList();
    }

    /** The start of a text, up to a credit, a blank line or the end of a sentence, if it looks like a name. */
    private static Optional<Heading> heading(String text) {
        String plain = text.replace("\\n", "\n")
                .replaceAll("[\"\\\\]|-{3,}", " ")
                .strip()
                .replaceAll(" +", " ");
        String rest = GREETING.matcher(plain).replaceFirst("");
        Matcher credit = CREDIT.matcher(rest);
        boolean credited = credit.find();
        String start = (credited ? rest.substring(0, credit.start()) : rest)
                .split("\n ?\n|(?<=\\w{4})[.!](?:\\s|\\.|$)", 2)[0];
        String name = start.replaceAll("\\s+", " ").replaceAll("^[ ',:-]+|[ ',:-]+$", "");
        return isName(name) ? Optional.of(new Heading(name, credited)) : Optional.empty();
    }

    /** Whether text has the form of a name, with at least half of its larger words in capitals. */
    private static boolean isName(String text) {
        if (!NAME.matcher(text).matches() || PLACEHOLDER.matcher(text).matches()) {
            return false;
        }
        List<String> words = Stream.of(text.split(" "))
                .filter(word -> !SMALL_WORDS.contains(word))
                .toList();
        return 2
                        * words.stream()
                                .filter(word -> Character.isLowerCase(word.charAt(0)))
                                .count()
                <= words.size();
    }

    /** Whether a file's name is some of a name's letters in order, from the start of one of its words. */
    private static boolean abbreviates(String fileName, String name) {
        String letters = folded(fileName).replace(" ", "");
        if (letters.length() < SHORTEST_ABBREVIATION
                || PLACEHOLDER.matcher(letters).matches()) {
            return false;
        }
        String words = " " + folded(name);
        int at = words.indexOf(" " + letters.charAt(0));
        for (int index = 0; index < letters.length() && at >= 0; index++) {
            at = words.indexOf(letters.charAt(index), at + 1);
        }
        return at >= 0;
    }

    private static boolean isInitials(String fileName, String name) {
        String initials = folded(name).replaceAll("\\B\\w| ", "");
        return initials.length() > SHORTEST_ABBREVIATION && initials.equals(folded(fileName));
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9 ]", "");
    }
}
