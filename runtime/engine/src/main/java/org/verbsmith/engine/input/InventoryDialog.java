package org.verbsmith.engine.input;

import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.dialog.PicturedList;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** What ego is carrying. With flag 13 set, the player's choice goes into variable 25. */
public final class InventoryDialog extends PicturedList {
    private static final int CANCELLED = 255;

    private final GameState state;
    private final boolean selects;
    private final byte[] items;

    private InventoryDialog(Dialogs dialogs, GameState state) {
        super(dialogs, "You are carrying:");
        this.state = state;
        this.selects = state.flags.isSet(Flags.SELECT_ITEM) && state.version.hasMenus();
        this.items = new byte[state.items.count() + 1];
    }

    public static void open(Dialogs dialogs, Pack pack, GameState state) {
        InventoryDialog dialog = new InventoryDialog(dialogs, state);
        int rows = 0;
        int first = 0;
        for (int item = 0; item < state.items.count(); item++) {
            if (state.items.isCarried(item)) {
                first = dialog.selects && item == state.variables.get(Variables.SELECTED_ITEM) ? rows : first;
                dialog.items[rows++] = (byte) item;
                dialog.addRow(pack.itemName(item), pack.itemPicture(item));
            }
        }
        if (rows == 0) {
            dialog.addRow("nothing");
        }
        // Pictures need a cursor, which a list has only with a verb.
        dialog.open(dialog.selects ? "choose" : dialog.hasPictures() ? "done" : "", first);
    }

    @Override
    protected boolean stopsClock() {
        return false;
    }

    @Override
    protected void chosen(int row) {
        select(items[row]);
    }

    @Override
    protected void cancelled() {
        select(CANCELLED);
    }

    @Override
    protected void dismiss() {
        close();
        chosen(cursor());
    }

    private void select(int item) {
        if (selects) {
            state.variables.set(Variables.SELECTED_ITEM, item);
        }
    }
}
