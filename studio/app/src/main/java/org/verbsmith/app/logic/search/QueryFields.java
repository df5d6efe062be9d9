package org.verbsmith.app.logic.search;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.styled;

import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.ui.Controls;

/** The two rows of a find and replace form, to which the caller adds buttons. */
public final class QueryFields extends VBox {
    private final TextField find;
    private final TextField replace;
    private final HBox findRow;
    private final HBox replaceRow;

    public QueryFields(QueryViewModel query, String prompt) {
        find = Controls.searchField(prompt, query.text());
        replace = Controls.field("Replace with", query.replacement());
        findRow = bar(
                find,
                option("Aa", "Match case", query.matchCase),
                option("W", "Whole words", query.wholeWord),
                option(".*", "Regular expression", query.regex));
        replaceRow = collapsing(bar(replace));
        getStyleClass().add("query");
        getChildren().addAll(findRow, replaceRow);
    }

    /** Enter in the first field runs {@code next}. */
    public void forFinding(Runnable next, Node... tools) {
        find.setOnAction(event -> next.run());
        findRow.getChildren().addAll(tools);
    }

    public void forReplacing(Runnable enter, Node... tools) {
        replace.setOnAction(event -> enter.run());
        replaceRow.getChildren().addAll(tools);
    }

    /** Takes the focus, with the text selected so that typing replaces it. */
    public void start(boolean replacing) {
        replaceRow.setVisible(replacing);
        find.requestFocus();
        find.selectAll();
    }

    private static ToggleButton option(String text, String hint, BooleanProperty on) {
        ToggleButton button = rigid(new ToggleButton(text));
        button.selectedProperty().bindBidirectional(on);
        button.setTooltip(new Tooltip(hint));
        button.setAccessibleText(hint);
        button.setFocusTraversable(false);
        return styled(button, "tool", "option");
    }
}
