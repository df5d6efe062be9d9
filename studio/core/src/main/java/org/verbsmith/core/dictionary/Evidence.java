package org.verbsmith.core.dictionary;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** How much some logics' messages use each word. */
final class Evidence {
    private final Map<String, Integer> mentions = new HashMap<>();
    private final Map<String, Integer> replies = new HashMap<>();

    static Evidence of(Collection<Reading> readings) {
        Evidence sum = new Evidence();
        for (Reading reading : readings) {
            reading.evidence().mentions.forEach((word, count) -> sum.mentions.merge(word, count, Integer::sum));
            reading.evidence().replies.forEach((word, count) -> sum.replies.merge(word, count, Integer::sum));
        }
        return sum;
    }

    void addMention(String word) {
        mentions.merge(word, 1, Integer::sum);
    }

    /** A use in the reply to a command with the word's group. A reply tends to name its subject first. */
    void addReply(String word, boolean first) {
        replies.merge(word, first ? 2 : 1, Integer::sum);
    }

    int mentions(String word) {
        return mentions.getOrDefault(word, 0);
    }

    int replies(String word) {
        return replies.getOrDefault(word, 0);
    }
}
