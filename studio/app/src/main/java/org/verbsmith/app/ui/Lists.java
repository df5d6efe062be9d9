package org.verbsmith.app.ui;

import java.util.List;
import javafx.collections.ObservableList;

/** Updates the lists that views show. */
public final class Lists {
    private Lists() {}

    /** Leaves an equal list alone, so that its view keeps its selection. */
    public static <T> void replace(ObservableList<T> list, List<T> content) {
        if (!list.equals(content)) {
            list.setAll(content);
        }
    }
}
