package org.verbsmith.app.art.view;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Background;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.edit.BlankView;
import org.verbsmith.core.art.view.edit.ViewFiles;
import org.verbsmith.core.project.Project;

/** The form for a new view, which is blank or cut from a sheet. */
final class NewViewViewModel {
    static final int WALKER_WIDTH = 9;
    static final int WALKER_HEIGHT = 28;

    private static final int PICTURE_WIDTH = 16;
    private static final int PICTURE_HEIGHT = 32;

    enum Beginning {
        BLANK_WALKER,
        ONE_BLANK_CEL,
        FROM_A_SHEET
    }

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<Beginning> beginning = new SimpleObjectProperty<>(Beginning.BLANK_WALKER);
    final IntegerProperty width = new SimpleIntegerProperty();
    final IntegerProperty height = new SimpleIntegerProperty();
    final SheetCutting sheet;

    NewViewViewModel(Background background) {
        sheet = new SheetCutting(background, Optional::empty);
        beginning.subscribe(chosen -> {
            width.set(chosen == Beginning.BLANK_WALKER ? WALKER_WIDTH : PICTURE_WIDTH);
            height.set(chosen == Beginning.BLANK_WALKER ? WALKER_HEIGHT : PICTURE_HEIGHT);
        });
    }

    ObservableValue<Boolean> ready() {
        return beginning.flatMap(chosen -> chosen == Beginning.FROM_A_SHEET
                ? sheet.cut.ready()
                : width.greaterThan(0).and(height.greaterThan(0)));
    }

    /** The edit that adds the view, as the form is now. */
    UnaryOperator<Project> addition() {
        String called = name.get();
        if (beginning.get() == Beginning.FROM_A_SHEET) {
            View cut = sheet.view();
            return project -> ViewFiles.add(project, called, ViewDraft.of(cut));
        }
        BlankView blank = beginning.get() == Beginning.BLANK_WALKER ? BlankView.WALKER : BlankView.ONE_CEL;
        int across = width.get();
        int down = height.get();
        return project -> ViewFiles.add(project, called, blank.draft(across, down));
    }
}
