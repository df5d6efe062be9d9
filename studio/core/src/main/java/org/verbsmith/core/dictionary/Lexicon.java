package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.engine.opcode.Bytecode;

/** A dictionary, indexed for finding its words in a game's text. */
final class Lexicon {

    private static final Pattern CODES = Pattern.compile("%[a-z]\\d+(\\|\\d+)?|'s\\b|['`]");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}-]+");
    private static final int LONGEST_PHRASE = 4;

    /** How far a determiner may stand before its noun, as in "a rusty saw". */
    private static final int REACH = 2;

    private final SortedMap<Integer, List<String>> groups = new TreeMap<>();
    private final Map<String, Integer> groupOf = new HashMap<>();
    private final Map<String, String> byPlainSpelling = new HashMap<>();
    private final Map<String, Flaw> flaws = new HashMap<>();

    Lexicon(Dictionary dictionary) {
        for (Dictionary.Word word : dictionary.words()) {
            if (!word.text().isBlank()) {
                groups.computeIfAbsent(word.group(), group -> new ArrayList<>()).add(word.text());
                groupOf.putIfAbsent(word.text(), word.group());
                byPlainSpelling.merge(String.join(" ", split(word.text())), word.text(), Lexicon::shorter);
            }
        }
        groups.values().forEach(words -> words.forEach(word -> flaws.putIfAbsent(word, Flaw.of(word, words))));
    }

    Set<Integer> groups() {
        return groups.keySet();
    }

    List<String> words(int group) {
        return groups.getOrDefault(group, List.of());
    }

    /** An unknown word counts as an ignored one. */
    int groupOf(String word) {
        return groupOf.getOrDefault(word, Bytecode.IGNORED_WORD);
    }

    Flaw flaw(String word) {
        return flaws.getOrDefault(word, Flaw.NONE);
    }

    /** Whether a player can give this group by a word of its own. */
    boolean isPickable(int group) {
        return group != Bytecode.IGNORED_WORD
                && group != Bytecode.ANY_WORD
                && group != Bytecode.REST_OF_LINE
                && groups.containsKey(group);
    }

    boolean canSatisfy(Said said) {
        List<Integer> required = said.required();
        return !said.groups().isEmpty()
                && required.size() <= Said.MAX_WORDS
                && required.stream().allMatch(group -> group == Bytecode.ANY_WORD || isPickable(group));
    }

    boolean isRude(int group) {
        return words(group).stream().filter(English.RUDE::has).count() * 2
                > words(group).size();
    }

    /** The dictionary's words in an item's name, in order. */
    List<String> wordsOfName(String name) {
        return find(name, false);
    }

    /** The words that a message uses as names. A plural counts for its singular too, and a phrase for its last word. */
    List<String> mentions(String message) {
        List<String> mentions = new ArrayList<>();
        for (String word : find(message, true)) {
            mentions.add(word);
            addRelative(word, word.substring(word.lastIndexOf(' ') + 1), mentions);
            English.singulars(word).forEach(singular -> addRelative(word, singular, mentions));
        }
        return mentions;
    }

    private void addRelative(String word, String relative, List<String> mentions) {
        if (!relative.equals(word) && groupOf(relative) == groupOf(word)) {
            mentions.add(relative);
        }
    }

    /** Takes the longest entry at each place, as the parser does. */
    private List<String> find(String text, boolean namesOnly) {
        List<String> tokens = tokens(text);
        List<String> found = new ArrayList<>();
        int start = 0;
        while (start < tokens.size()) {
            int end = Math.min(tokens.size(), start + LONGEST_PHRASE);
            String word = entry(tokens.subList(start, end));
            while (word == null && end > start + 1) {
                word = entry(tokens.subList(start, --end));
            }
            if (word != null && (!namesOnly || isUsedAsName(word, tokens, start))) {
                found.add(word);
            }
            start = end;
        }
        return found;
    }

    private @Nullable String entry(List<String> tokens) {
        String phrase = String.join(" ", tokens);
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

    /** "crow-bar" is one token if the dictionary has "crowbar", and otherwise two. */
    private List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        for (String token : split(text)) {
            String joined = token.replace("-", "");
            if (joined.equals(token) || byPlainSpelling.containsKey(joined)) {
                tokens.add(joined);
            } else {
                tokens.addAll(split(token.replace('-', ' ')));
            }
        }
        return tokens;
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
