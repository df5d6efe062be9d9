package org.verbsmith.core.dictionary;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Each room's Less and More, worked out when first asked for, from as much as has outlasted the latest edit. */
final class RoomLists {
    private final Survey survey;
    private final WordChoices choices;
    private final Map<Integer, RoomWords> words = new HashMap<>();
    private final Map<Integer, RoomTiers> tiers = new HashMap<>();

    /** Those of which only the room's own part still holds. */
    private final Map<Integer, RoomTiers> earlierTiers = new HashMap<>();

    RoomLists(Survey survey, WordChoices choices) {
        this.survey = survey;
        this.choices = choices;
    }

    RoomWords of(int number) {
        return words.computeIfAbsent(
                number, room -> tiers.computeIfAbsent(room, this::list).inOrder(survey, choices));
    }

    void inherit(RoomLists earlier, Revision revision) {
        earlier.tiers.forEach((room, its) -> {
            if (revision.keepsOwnWords(room)) {
                (revision.keepsRunningWords(room) ? tiers : earlierTiers).put(room, its);
            }
        });
        if (revision.keepsCounts()) {
            words.putAll(earlier.words);
            words.keySet().retainAll(tiers.keySet());
        }
    }

    private RoomTiers list(int room) {
        Faces faces = new Faces(survey, choices, Scope.room(room));
        return new RoomLister(survey, room, faces).list(Optional.ofNullable(earlierTiers.remove(room)));
    }
}
