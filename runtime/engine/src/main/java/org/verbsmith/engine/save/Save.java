package org.verbsmith.engine.save;

/** What a save says about itself, ahead of the game state. */
final class Save {
    static final int FORMAT = 1;

    final Area area;
    int format = FORMAT;
    int game;

    /** Saves of one game with the same slot replace each other. */
    int slot;

    /** The higher, the newer. */
    int sequence;

    int room;
    int score;
    int hours;
    int minutes;

    Save(Area area) {
        this.area = area;
    }

    /** These fields keep their places in every format, so that any build can tell whose a save is. */
    void transfer() {
        format = area.u8(format);
        game = area.i32(game);
        slot = area.i32(slot);
        sequence = area.i32(sequence);
        room = area.u8(room);
        score = area.u8(score);
        hours = area.u8(hours);
        minutes = area.u8(minutes);
    }

    boolean replaces(Save other) {
        return game == other.game && slot == other.slot && sequence > other.sequence;
    }

    String describe() {
        return "Room " + room + ", score " + score + ", " + hours + (minutes < 10 ? "h0" : "h") + minutes;
    }
}
