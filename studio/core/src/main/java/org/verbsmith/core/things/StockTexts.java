package org.verbsmith.core.things;

import org.verbsmith.engine.pack.StockText;

/** What the engine says of things, unless the game's file words it otherwise. */
public final class StockTexts {
    private StockTexts() {}

    public static String english(StockText stockText) {
        return switch (stockText) {
            case TAKEN -> "You take the {1}.";
            case DROPPED -> "You put the {1} down.";
            case PUT_IN -> "You put the {1} in the {2}.";
            case PUT_ON -> "You put the {1} on the {2}.";
            case OPENED -> "You open the {1}.";
            case CLOSED -> "You close the {1}.";
            case UNLOCKED -> "You unlock the {1} with the {2}.";
            case UNLOCKED_AND_OPENED -> "You unlock the {1} with the {2}, and open it.";
            case WORKED -> "You work the {1}, and something moves.";
            case TRADED -> "You trade the {1} for the {2}.";
            case NOTHING_SPECIAL -> "You see nothing special about the {1}.";
            case IS_OPEN -> "The {1} is open.";
            case IS_SHUT -> "The {1} is shut.";
            case IS_LOCKED -> "The {1} is locked.";
            case IS_NOT_LOCKED -> "The {1} isn't locked.";
            case HOLDS_IN -> "In the {1} you see the {2}.";
            case HOLDS_ON -> "On the {1} you see the {2}.";
            case CARRIES -> "The {1} has the {2}.";
            case LIES_HERE -> "You see the {1} lying here.";
            case END_OF_LIST -> "{1} and {2}";
            case ALREADY_CARRIED -> "You have the {1} already.";
            case NOT_CARRIED -> "You aren't carrying the {1}.";
            case FIXED -> "You can't take the {1} with you.";
            case STUCK -> "The {1} won't move by hand.";
            case WRONG_KEY -> "The {2} doesn't fit the {1}.";
            case NO_ROOM -> "The {1} won't go there.";
            case OWNED -> "The {2} stops you: \"That's mine.\"";
            case KEPT -> "The {2} won't part with the {1}.";
            case NOT_WANTED -> "The {2} has no use for the {1}.";
            case SILENT -> "The {1} has nothing to say.";
            case NO_EFFECT -> "Nothing comes of that.";
            case EMPTY_INPUT -> "Say what to do, such as \"look\".";
            case TOO_LONG -> "That is too much at once. Try fewer words.";
            case UNKNOWN_VERB -> "You don't know how to \"{1}\".";
            case UNKNOWN_NOUN -> "There is no such thing as \"{1}\" here.";
            case NO_NOUN -> "What do you want to {1}?";
            case NOT_HERE -> "You see no \"{1}\" here.";
            case STRAY_WORD -> "\"{1}\" makes no sense next to \"{2}\".";
            case WHICH -> "Which {1}?";
            case WHICH_READING -> "Which do you mean?";
        };
    }
}
