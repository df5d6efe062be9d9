package org.verbsmith.engine.save;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.host.SaveStorage;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/**
 * The saves in the storage, as they are at one moment. A save is written to a free area before the one that it replaces
 * is given up, so one area always stays free.
 */
final class Shelf {
    private final int game;

    /** Of every game, newest first. */
    private final List<Save> saves = new ArrayList<>();

    private final List<Area> free = new ArrayList<>();

    Shelf(SaveStorage storage, int game) {
        this.game = game;
        for (int index = 0; index < Area.COUNT; index++) {
            Area area = new Area(storage, index);
            if (area.beginReading()) {
                Save save = new Save(area);
                save.transfer();
                insert(save);
            } else {
                free.add(area);
            }
        }
        freeReplaced();
    }

    /** This game's saves, newest first. */
    List<Save> own() {
        List<Save> own = new ArrayList<>();
        for (Save save : saves) {
            if (save.game == game) {
                own.add(save);
            }
        }
        return own;
    }

    @Nullable
    Save find(int slot) {
        for (Save save : own()) {
            if (save.slot == slot) {
                return save;
            }
        }
        return null;
    }

    boolean hasRoomForAnother() {
        return free.size() > 1;
    }

    int unusedSlot() {
        int slot = 1;
        while (find(slot) != null) {
            slot++;
        }
        return slot;
    }

    /** False, with every save as it was, if the state is too big or the storage doesn't hold what it is given. */
    boolean write(int slot, GameState state) {
        if (free.isEmpty() || !state.pictureLog.isComplete()) {
            return false;
        }
        Save save = new Save(free.get(0));
        save.game = game;
        save.slot = slot;
        save.sequence = saves.isEmpty() ? 1 : saves.get(0).sequence + 1;
        save.room = state.variables.get(Variables.ROOM);
        save.score = state.variables.get(Variables.SCORE);
        save.hours = state.variables.get(Variables.HOURS);
        save.minutes = state.variables.get(Variables.MINUTES);
        save.area.beginWriting();
        save.transfer();
        state.transfer(save.area);
        if (!save.area.commit()) {
            return false;
        }
        free.remove(0);
        insert(save);
        freeReplaced();
        return true;
    }

    static void read(Save save, GameState state) {
        save.area.rewind();
        save.transfer();
        state.transfer(save.area);
    }

    private void insert(Save save) {
        int index = 0;
        while (index < saves.size() && saves.get(index).sequence > save.sequence) {
            index++;
        }
        saves.add(index, save);
    }

    /** Also finishes a save that lost its power between writing the new and giving up the old. */
    private void freeReplaced() {
        for (int older = saves.size() - 1; older > 0; older--) {
            for (int newer = 0; newer < older; newer++) {
                if (saves.get(newer).replaces(saves.get(older))) {
                    Area area = saves.remove(older).area;
                    area.free();
                    free.add(area);
                    break;
                }
            }
        }
    }
}
