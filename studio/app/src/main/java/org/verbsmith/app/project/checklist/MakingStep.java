package org.verbsmith.app.project.checklist;

/** A step in making a game of one's own. */
public enum MakingStep {
    PICTURE("Draw the room", "Paint over the meadow in the picture editor."),
    ROOM("Add a room", "A blank one, or one made from an image."),
    EXITS("Give it walls and exits", "Walls stop ego, and each edge can lead to a room."),
    THINGS("Describe a thing", "Draw round it, name it, and describe it under Behaviour."),
    ITEM("Add an item", "The player can take it, drop it, give it and use it."),
    TALK("Add a conversation", "Then let a character start it, under Behaviour."),
    SOUND("Add a sound or music", "A room or a reply can play it."),
    GOAL("Set the goal", "What holds once the game is won, such as: room_no == ending_room"),
    PROOF("Prove that it can be won", "Search for a way through. The proof is replayed after each edit."),
    PLAYTESTS("Playtest", ChecklistStep.PLAYTESTS.advice),
    EXPORT("Export", "A Game Boy Advance ROM, or a web page.");

    final String title;
    final String advice;

    MakingStep(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }
}
