package org.verbsmith.app.art.sound;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** The piano roll's colours. It is dark in both themes, as a game's picture is the same in both. */
final class RollColours {
    static final Color WHITE_ROW = Color.web("#1b1f2a");
    static final Color BLACK_ROW = Color.web("#14171f");
    static final Color MARGIN = Color.web("#0e1016");
    static final Color STEP = Color.web("#232836");
    static final Color BEAT = Color.web("#2e3444");
    static final Color BAR = Color.web("#4a5268");
    static final Color TEXT = Color.web("#a5aec2");
    static final Color WHITE_KEY = Color.web("#dfe3ec");
    static final Color PAST_THE_END = Color.rgb(0, 0, 0, 0.25);
    static final Color HEAD = Color.web("#ff8fa3");
    static final Color BAND = Color.rgb(255, 255, 255, 0.12);

    private static final List<Color> VOICES = Stream.of("#5fd7d7", "#f5c271", "#c9a6ff", "#a9dc92")
            .map(Color::web)
            .toList();

    private RollColours() {}

    static Color voice(int voice) {
        return VOICES.get(voice);
    }
}
