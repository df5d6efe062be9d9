package org.verbsmith.app.art.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.Cels.Anchor;
import org.verbsmith.core.art.view.edit.BlankView;
import org.verbsmith.core.art.view.edit.ViewFiles;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.engine.picture.Ega;

class CelDrawingTest {
    private final List<String> errors = new ArrayList<>();
    private final Session session = new Session(
            Build.of(ViewFiles.add(NewProject.titled("Test"), "", BlankView.WALKER.draft(4, 3))),
            Sessions.IMMEDIATE,
            errors::add);
    private final ViewEditing view = new ViewEditing(session, new SimpleBooleanProperty(true), "views/001.toml");
    private final CelDrawing drawing = new CelDrawing(view, new SimpleObjectProperty<>(Optional.empty()));

    @ParameterizedTest
    @CsvSource({
        "PENCIL, f... .ff. ...f",
        "LINE, f... .ff. ...f",
        "RECTANGLE, ffff f..f ffff",
        "BLOCK, ffff ffff ffff",
        "FILL, ffff ffff ffff"
    })
    void aDragIsOneStepThatTheGameShows(CelTool tool, String expected) {
        drag(tool, 0, 0, 3, 2);

        assertThat(built(0, 0)).isEqualTo(expected);
        session.undo();
        assertThat(view.cel.getValue()).contains(Cels.blank(4, 3));
        assertThat(session.undoName()).isEmpty();
    }

    @Test
    void fillStopsAtADiagonalAndThePickerTakesItsColour() {
        drag(CelTool.LINE, 0, 2, 2, 0);
        drawing.colour.set(Ega.RED);
        drag(CelTool.FILL, 0, 0, 0, 0);
        drag(CelTool.ERASER, 2, 0, 9, 0);
        drag(CelTool.PICKER, 1, 1, 1, 1);

        assertThat(built(0, 0)).isEqualTo("44.. 4f.. f...");
        assertThat(built(1, 0)).isEqualTo("..44 ..f4 ...f");
        assertThat(drawing.colour.get()).isEqualTo(Ega.WHITE);
    }

    @Test
    void movedPixelsGiveBackWhatTheyPassOver() {
        drag(CelTool.LINE, 0, 0, 0, 1);
        drawing.colour.set(Ega.RED);
        drag(CelTool.LINE, 1, 0, 1, 2);
        drag(CelTool.SELECT, 0, 0, 0, 1);
        drag(CelTool.SELECT, 0, 0, 1, 0);
        assertThat(built(0, 0)).isEqualTo(".f.. .f.. .4..");
        drawing.shift(2, 1);

        assertThat(built(0, 0)).isEqualTo(".4.. .4.f .4.f");
        session.undo();
        assertThat(drawing.selection.get()).isEmpty();
    }

    @Test
    void pixelsAreCopiedToAnotherLoopFlippedAndShifted() {
        drag(CelTool.LINE, 0, 0, 1, 0);
        drawing.cut();
        view.choose(2, 0);
        drawing.paste();
        drawing.flip(Cels::upsideDown);
        drawing.cancel();
        drawing.shift(-1, 0);

        assertThat(built(0, 0)).isEqualTo(".... .... ....");
        assertThat(built(2, 0)).isEqualTo(".... .... f..f");
    }

    @Test
    void celsAreDuplicatedResizedAndReordered() {
        drag(CelTool.LINE, 0, 2, 3, 2);
        view.duplicateCel();
        view.resize(6, 2, Anchor.MIDDLE, ViewEditing.Reach.CEL);
        view.moveCel(1, 0);

        assertThat(built(1, 0)).isEqualTo("...... .ffff.");
        assertThat(view.celNumber.get()).isZero();
        view.deleteCel();
        view.deleteCel();
        assertThat(errors).containsExactly("A loop needs at least one cel. Delete the loop instead.");
    }

    @Test
    void aFaultyTextStopsEditsUntilItIsMended() {
        session.type("views/001.toml", "loops = 3", false);
        drag(CelTool.PENCIL, 0, 0, 0, 0);

        assertThat(view.draft.fault().getValue()).contains("views/001.toml:1");
        session.undo();
        assertThat(view.draft.fault().getValue()).isEmpty();
        assertThat(session.undoName()).isEmpty();
    }

    @Test
    void theViewBecomesThePlayers() {
        List<Project> built = new ArrayList<>();
        view.useAsPlayer(() -> built.add(session.playable().getValue().project()));

        assertThat(built)
                .singleElement()
                .matches(project ->
                        project.text("logic/globals.txt").orElseThrow().contains("#define ego_view 1\n"));
    }

    private void drag(CelTool tool, int fromX, int fromY, int toX, int toY) {
        drawing.tool.set(tool);
        drawing.press(new Point(fromX, fromY), tool, false);
        drawing.dragTo(new Point(toX, toY));
        drawing.release();
    }

    private String built(int loop, int number) {
        Cel cel = session.playable()
                .getValue()
                .compiled()
                .game()
                .views()
                .get(1)
                .loops()
                .get(loop)
                .cels()
                .get(number);
        return IntStream.range(0, cel.height())
                .mapToObj(y -> IntStream.range(0, cel.width())
                        .mapToObj(x -> "0123456789abcdef.".substring(cel.pixel(x, y), cel.pixel(x, y) + 1))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
