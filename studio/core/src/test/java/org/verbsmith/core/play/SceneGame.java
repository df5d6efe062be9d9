package org.verbsmith.core.play;

import org.verbsmith.core.project.Project;

/** A game of two rooms with a door, music, a portrait, an item's picture and a scene of every effect. */
public final class SceneGame {
    /** Plays as ego comes into the first room, and ends in the second. */
    static final String OPENING = """
            [[zones]]; name = "arrival"; rectangle = [0, 0, 160, 168]; once = true
            do = ["give key", "show miser", "walk miser to 60,130", "face miser down", "say miser: Who goes there?", \
            "animate ego view 0 loop 3", "wait 0.5", "play 1", "walk ego to 90,120", "hide miser", \
            "room 3 at 30,150", "walk ego to 50,150", "score 5"]
            """;

    static final String MEADOW = """
            music = 2
            thing "miser"; label = "silas"; kind = "character"; object = 2; view = 0; at = [20, 130]; hidden = true; portrait = 0
            thing "key"; kind = "item"; picture = 0
            thing "door"; rectangle = [110, 90, 126, 118]; leads-to = 3; arrival = [40, 130]
            """;

    private SceneGame() {}

    public static Project whole() {
        return with(MEADOW + OPENING);
    }

    static Project with(String meadow) {
        Project project = StoryGame.with(meadow, "");
        return project.withText("sounds/002.notes", "[voice1]\nC4:15 E4:15\n")
                .withText(
                        "pictures/003.pic", "colour cyan\nfill 0,0\ncolour off\npriority wall\nline 100,120 100,167\n")
                .withText("logic/003.lgc", project.text("logic/002-meadow.lgc").orElseThrow())
                .withText("rooms/003.toml", "music = 2\n");
    }
}
