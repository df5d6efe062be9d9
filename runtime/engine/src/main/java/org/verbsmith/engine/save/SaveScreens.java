package org.verbsmith.engine.save;

import java.util.List;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.dialog.ListDialog;
import org.verbsmith.engine.host.SaveStorage;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.text.Windows;

/** Saving and restoring as the player meets them: a list of slots that needs no typing. */
public final class SaveScreens {
    private static final int NO_SLOT = 0;

    private final Pack pack;
    private final GameState state;
    private final SaveStorage storage;
    private final Dialogs dialogs;
    private final Windows windows;
    private int automaticSlot = NO_SLOT;

    public SaveScreens(Pack pack, GameState state, SaveStorage storage, Dialogs dialogs, Windows windows) {
        this.pack = pack;
        this.state = state;
        this.storage = storage;
        this.dialogs = dialogs;
        this.windows = windows;
    }

    /** A name that isn't empty stands for a slot which is then used without asking. Such slots are negative. */
    public void useSlotNamed(String name) {
        automaticSlot = name.isEmpty() ? NO_SLOT : name.hashCode() | Integer.MIN_VALUE;
    }

    public void save() {
        Shelf shelf = shelf();
        boolean automatic = automaticSlot != NO_SLOT;
        boolean canReplace =
                automatic ? shelf.find(automaticSlot) != null : !shelf.own().isEmpty();
        if (!canReplace && !shelf.hasRoomForAnother()) {
            windows.tell("The save memory is full, so the game was not saved.");
        } else if (automatic) {
            write(shelf, automaticSlot);
        } else {
            offerSlots(shelf);
        }
    }

    public void restore(Runnable afterRestoring) {
        Shelf shelf = shelf();
        List<Save> saves = shelf.own();
        if (automaticSlot != NO_SLOT) {
            Save save = shelf.find(automaticSlot);
            if (save != null) {
                read(save, afterRestoring);
            }
        } else if (saves.isEmpty()) {
            windows.tell("There is no saved game to restore.");
        } else {
            new Slots("Restore a game", saves, row -> read(saves.get(row), afterRestoring)).offer("restore", false);
        }
    }

    private void offerSlots(Shelf shelf) {
        List<Save> saves = shelf.own();
        Choice choice = row -> {
            if (row < 0) {
                write(shelf, shelf.unusedSlot());
            } else {
                Save old = saves.get(row);
                windows.ask("Replace this save?\n" + old.describe(), () -> write(shelf, old.slot));
            }
        };
        new Slots("Save the game", saves, choice).offer("save", shelf.hasRoomForAnother());
    }

    private void write(Shelf shelf, int slot) {
        if (!shelf.write(slot, state)) {
            windows.tell("The game could not be saved here. Your other saves are safe. Try again in another room.");
        } else if (automaticSlot == NO_SLOT) {
            windows.tell("Game saved.");
        }
    }

    private void read(Save save, Runnable afterRestoring) {
        if (save.format > Save.FORMAT) {
            windows.tell("That save was made by a newer version of this game, which is needed to restore it.");
        } else {
            Shelf.read(save, state);
            afterRestoring.run();
        }
    }

    private Shelf shelf() {
        return new Shelf(storage, pack.header(Header.GAME_ID));
    }

    private interface Choice {
        /** The index of a save, or -1 for a new one. */
        void made(int index);
    }

    private final class Slots extends ListDialog {
        private final List<Save> saves;
        private final Choice choice;
        private int firstSaveRow;

        Slots(String title, List<Save> saves, Choice choice) {
            super(SaveScreens.this.dialogs, title);
            this.saves = saves;
            this.choice = choice;
        }

        void offer(String verb, boolean offersNew) {
            if (offersNew) {
                addRow("New save");
                firstSaveRow = 1;
            }
            for (Save save : saves) {
                addRow((save.slot < 0 ? "A" : Integer.toString(save.slot)) + "  " + save.describe());
            }
            open(verb, 0);
        }

        @Override
        protected void chosen(int row) {
            choice.made(row - firstSaveRow);
        }
    }
}
