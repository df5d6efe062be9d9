package org.verbsmith.app.project.housekeeping;

import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.housekeeping.Asset;
import org.verbsmith.core.project.housekeeping.Housekeeping;
import org.verbsmith.core.project.housekeeping.Upshot;

/** The jobs of housekeeping. */
public enum Chore {
    RENAME("renaming", Feather.EDIT_2, "F2"),
    DUPLICATE("duplicating", Feather.COPY, ""),
    RENUMBER("renumbering", Feather.HASH, ""),
    DELETE("deleting", Feather.TRASH_2, "Delete");

    final String doing;
    final String key;
    private final Feather icon;

    Chore(String doing, Feather icon, String key) {
        this.doing = doing;
        this.icon = icon;
        this.key = key;
    }

    /** Such as "Rename". */
    public String verb() {
        return Controls.word(this);
    }

    public Feather icon() {
        return icon;
    }

    boolean suits(Asset asset) {
        return switch (this) {
            case RENAME, DUPLICATE -> true;
            case RENUMBER -> asset.symbol().isPresent() && DELETE.suits(asset);
            case DELETE -> !asset.equals(Asset.room(0));
        };
    }

    /** Does the job with the name or number that the author typed. */
    Upshot run(Housekeeping housekeeping, Asset asset, String typed) {
        return switch (this) {
            case RENAME -> housekeeping.rename(asset, typed);
            case DUPLICATE -> housekeeping.duplicate(asset, typed);
            case RENUMBER -> housekeeping.renumber(asset, number(typed.strip()));
            case DELETE -> housekeeping.delete(asset);
        };
    }

    private static int number(String typed) {
        if (!typed.matches("\\d{1,9}")) {
            throw new InputException("Type the new number.");
        }
        return Integer.parseInt(typed);
    }
}
