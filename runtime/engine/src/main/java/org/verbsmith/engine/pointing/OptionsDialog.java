package org.verbsmith.engine.pointing;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.dialog.PicturedList;
import org.verbsmith.engine.pack.Pack;

/** A small menu. */
final class OptionsDialog extends PicturedList {
    private final List<Runnable> actions = new ArrayList<>();

    OptionsDialog(Dialogs dialogs, String title) {
        super(dialogs, title);
    }

    void add(String label, Runnable action) {
        add(label, Pack.ABSENT, action);
    }

    void add(String label, int picture, Runnable action) {
        addRow(label, picture);
        actions.add(action);
    }

    /** Opens the menu, showing {@code ifEmpty} if there is nothing to choose. */
    void open(String ifEmpty) {
        openAt(0, ifEmpty);
    }

    int size() {
        return actions.size();
    }

    void openAt(int row, String ifEmpty) {
        boolean empty = actions.isEmpty();
        if (empty) {
            add(ifEmpty, () -> {});
        }
        open(empty ? "" : "choose", row);
    }

    /** Closes the menu, since its entries belong to the old build. */
    @Override
    protected void fitToPack() {
        close();
    }

    @Override
    protected void chosen(int row) {
        actions.get(row).run();
    }
}
