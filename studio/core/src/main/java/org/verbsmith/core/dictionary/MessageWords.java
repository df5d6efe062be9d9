package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a dictionary's words in a game's messages and item names. */
final class MessageWords {
    private static final Pattern CODES = Pattern.compile("%[a-z]\\d+(\\|\\d+)?|'s\\b|['`]");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}-]+");

    /** How far a determiner may stand before its noun, as in "a rusty saw". */
    private static final int REACH = 2;

    /**
     * A dictionary word in a text.
     *
     * @param asName false for a verb that is used as a verb
     */
    record Use(String word, boolean asName) {}

    private final Lexicon lexicon;
    private final Map<String, String> byPlainSpelling = new HashMap<>();

    /** The beginnings of multi-word entries, so that the search for a longer entry knows when to stop. */
    private final Set<String> beginnings = new HashSet<>();

    /** An edit leaves nearly all of a logic's messages as they were. */
    private final Map<String, List<Use>> foundByText = new ConcurrentHashMap<>();

    MessageWords(Lexicon lexicon) {
        this.lexicon = lexicon;
        for (int group : lexicon.groups()) {
            for (String word : lexicon.words(group)) {
                List<String> tokens = split(word);
                byPlainSpelling.merge(String.join(" ", tokens), word, MessageWords::shorter);
                for (int end = 1; end < tokens.size(); end++) {
                    beginnings.add(String.join(" ", tokens.subList(0, end)));
                }
            }
        }
    }

    /** The dictionary's words in an item's name, in order. */
    List<String> wordsOfName(String name) {
        return find(name).stream().map(Use::word).toList();
    }

    /** Finds a message's words. A plural counts for its singular too, and a phrase for its last word. */
    List<Use> uses(String message) {
        List<Use> uses = new ArrayList<>();
        for (Use use : find(message)) {
            String word = use.word();
            uses.add(use);
            addRelative(use, word.substring(word.lastIndexOf(' ') + 1), uses);
            English.singulars(word).forEach(singular -> addRelative(use, singular, uses));
        }
        return uses;
    }

    private void addRelative(Use use, String relative, List<Use> uses) {
        if (!relative.equals(use.word()) && lexicon.groupOf(relative) == lexicon.groupOf(use.word())) {
            uses.add(new Use(relative, use.asName()));
        }
    }

    private List<Use> find(String text) {
        return foundByText.computeIfAbsent(text, this::search);
    }

    /** Finds the dictionary's words in a text, taking the longest entry at each place, as the parser does. */
    private List<Use> search(String text) {
        List<String> tokens = tokens(text);
        List<Use> found = new ArrayList<>();
        int start = 0;
        while (start < tokens.size()) {
            String phrase = tokens.get(start);
            String word = entry(phrase);
            int next = start + 1;
            for (int end = next; end < tokens.size() && beginnings.contains(phrase); end++) {
                phrase += " " + tokens.get(end);
                String longer = entry(phrase);
                if (longer != null) {
                    word = longer;
                    next = end + 1;
                }
            }
            if (word != null) {
                found.add(new Use(word, isUsedAsName(word, tokens, start)));
            }
            start = next;
        }
        return found;
    }

    private @Nullable String entry(String phrase) {
        String word = byPlainSpelling.get(phrase);
        for (String singular : English.singulars(phrase)) {
            word = word == null ? byPlainSpelling.get(singular) : word;
        }
        return word;
    }

    private static boolean isUsedAsName(String word, List<String> tokens, int position) {
        return !English.isOnlyVerb(word)
                || tokens.subList(Math.max(0, position - REACH), position).stream()
                        .anyMatch(English.DETERMINERS::has);
    }

    private List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        for (String token : split(text)) {
            if (token.indexOf('-') < 0) {
                tokens.add(token);
            } else {
                tokens.addAll(unhyphenated(token));
            }
        }
        return tokens;
    }

    /**
     * Resolves hyphens: "crow-bar" is "crowbar", but "toy-mouse" is "toy mouse" even if the dictionary has "toymouse".
     */
    private List<String> unhyphenated(String token) {
        String joined = token.replace("-", "");
        String spaced = token.replace('-', ' ');
        if (byPlainSpelling.containsKey(joined) && (English.knows(joined) || !byPlainSpelling.containsKey(spaced))) {
            return List.of(joined);
        }
        return byPlainSpelling.containsKey(token) ? List.of(token) : split(spaced);
    }

    private static List<String> split(String text) {
        return GAPS.splitAsStream(CODES.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(""))
                .filter(token -> !token.isEmpty())
                .toList();
    }

    private static String shorter(String one, String other) {
        return other.length() < one.length() ? other : one;
    }
}
