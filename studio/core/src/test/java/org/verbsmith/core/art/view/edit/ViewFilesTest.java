package org.verbsmith.core.art.view.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.Cels.Anchor;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.engine.picture.Ega;

class ViewFilesTest {
    private static final ViewFiles EGO = new ViewFiles("views/000-ego.toml");

    private final Project project = NewProject.titled("Test");
    private final ViewDraft ego = EGO.read(project);

    @Test
    void aPixelChangesOnlyTheSheetAndItsMirrorFollows() {
        Project edited = EGO.change(project, view -> view.withCel(0, 1, ViewFilesTest::dot));

        assertThat(edited.differences(project)).containsExactly("views/000-ego.png");
        List<Loop> loops = compiled(edited).loops();
        assertThat(loops.get(0).cels().get(1).pixel(0, 0)).isEqualTo(Ega.RED);
        assertThat(loops.get(1).cels().get(1).pixel(8, 0)).isEqualTo(Ega.RED);
        assertThat(loops.subList(2, 4)).isEqualTo(compiled(project).loops().subList(2, 4));
    }

    @Test
    void drawingOnAMirrorChangesItsSourceUntilItIsItsOwn() {
        assertThat(ego.withCel(1, 0, ViewFilesTest::dot).cels(0).get(0).pixel(8, 0))
                .isEqualTo(Ega.RED);

        Project own = EGO.change(project, view -> view.withoutMirror(1));
        assertThat(compiled(own)).isEqualTo(compiled(project));
        assertThat(text(own)).contains("  { cels = 4, size = \"9x28\" }, # left\n");
        Project drawn = EGO.change(own, view -> view.withCel(1, 0, ViewFilesTest::dot));
        assertThat(EGO.read(drawn).cels(0)).isEqualTo(ego.cels(0));
    }

    @Test
    void loopsTakeTheirCommentsAlong() {
        Project moved = EGO.change(project, view -> view.withLoopMoved(0, 2));

        assertThat(text(moved).replace(",  #", ", #")).isEqualTo("""
                # AGI picks the loop from the direction in which ego walks. Cel 0 is also the standing pose.
                loops = [
                  { cels = 4, size = "9x28" }, # left
                  { cels = 4, size = "9x28" }, # towards us
                  { mirror = 0 }, # right
                  { cels = 4, size = "9x28" }, # away
                ]
                """);
        assertThat(EGO.read(moved).cels(2)).isEqualTo(ego.cels(0));
    }

    @Test
    void otherLinesStayAsLoopsComeAndGo() {
        Project edited = EGO.change(
                project,
                view -> view.withoutLoop(2)
                        .withLoopAdded(List.of(Cels.blank(2, 3), Cels.blank(4, 5)))
                        .withoutCel(0, 0));

        assertThat(text(edited)).isEqualTo("""
                # AGI picks the loop from the direction in which ego walks. Cel 0 is also the standing pose.
                loops = [
                  { cels = 3, size = "9x28" }, # right
                  { mirror = 0 }, # left
                  { cels = 4, size = "9x28" }, # away
                  { sizes = ["2x3", "4x5"] },
                ]
                """);
    }

    @Test
    void aDescriptionStaysTextAndLeavesTheSheet() {
        String description = "A \"hat\".\n] # \\";
        Project described = EGO.change(project, view -> view.withDescription(description));

        assertThat(compiled(described).description()).isEqualTo(description);
        assertThat(described.differences(project)).containsExactly(EGO.path());
        assertThat(text(EGO.change(described, view -> view.withDescription(""))))
                .isEqualTo(text(project));
        assertThatThrownBy(() -> ego.withDescription("€")).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loops = [\n  { cels = 1, size = \"2x2\" }, # one\n]\n",
                "loops = [{ sizes = [\"2x2\"] }]",
                "# above\n[[loops]]\ncels = 1\nsize = \"2x2\"\n"
            })
    void anyRunOfEditsReadsBackAsItWasMade(String text) {
        Project edited = project.withText(EGO.path(), text)
                .withBytes(
                        EGO.sheetPath(),
                        ViewSheet.of(BlankView.ONE_CEL.draft(2, 2)).png());
        Random random = new Random(7);
        for (int step = 0; step < 150; step++) {
            UnaryOperator<ViewDraft> edit = randomEdit(EGO.read(edited), random);
            ViewDraft expected = edit.apply(EGO.read(edited));
            edited = EGO.change(edited, edit);

            assertThat(EGO.read(edited).view()).as(text(edited)).isEqualTo(expected.view());
        }
    }

    @Test
    void aCelInAllSixteenColoursIsRefused() {
        assertThatThrownBy(() ->
                        EGO.change(project, view -> view.withCel(0, 0, cel -> Cels.of(9, 28, (x, y) -> y % 16))))
                .hasMessageContaining("all 16 colours");
    }

    @Test
    void aLargerSheetIsReportedAndKeptUntilItIsCutAgain() {
        ViewDraft longer = ego.withCelInserted(0, 4, ego.cels(2).get(0));
        Project reloaded =
                project.withBytes(EGO.sheetPath(), ViewSheet.of(longer).png());

        assertThat(reloaded.compile().problems())
                .extracting(Problem::message)
                .anyMatch(message -> message.startsWith("The image is 49x86, but its cels need 39x86."));
        assertThatThrownBy(() -> EGO.change(reloaded, view -> view.withCel(0, 0, ViewFilesTest::dot)))
                .hasMessageContaining("must be cut again");
        View cut = NewView.guess(EGO.artwork(reloaded), EGO.outline(reloaded)).view();
        Project recut = EGO.replaceRows(reloaded, cut.loops());
        assertThat(compiled(recut)).isEqualTo(longer.view());
        assertThat(text(recut)).contains("{ mirror = 0 }, # left");
        assertThat(compiled(EGO.fitSheet(reloaded))).isEqualTo(ego.view());
        assertThat(EGO.misfit(EGO.fitSheet(reloaded))).isEmpty();
    }

    @Test
    void aSmallerSheetCanBeCutAgain() {
        ViewDraft shorter = ego.withoutLoop(3);
        Project reloaded =
                project.withBytes(EGO.sheetPath(), ViewSheet.of(shorter).png());

        assertThat(EGO.misfit(reloaded)).contains("The image is 39x57, but its cels need 39x86.");
        View cut = NewView.guess(EGO.artwork(reloaded), EGO.outline(reloaded)).view();
        assertThat(compiled(EGO.replaceRows(reloaded, cut.loops()))).isEqualTo(shorter.view());
        assertThat(EGO.read(EGO.fitSheet(reloaded)).cels(3)).containsOnly(Cels.blank(9, 28));
    }

    @Test
    void anExportedSheetComesBackWithItsUnevenCels() {
        Project uneven =
                EGO.change(project, view -> view.withCel(2, 1, cel -> Cels.resized(cel, 12, 30, Anchor.MIDDLE)));

        List<Loop> rows = NewView.guess(EGO.artwork(uneven)).rowsLike(EGO.outline(uneven));

        assertThat(EGO.replaceRows(uneven, rows).differences(uneven)).isEmpty();
    }

    @Test
    void bytesAreShownAndCanBeUnpacked() {
        ViewFiles stored = new ViewFiles("views/007.bin");
        byte[] twoRedPixels = {1, 1, 1, 0, 0, 7, 0, 1, 3, 0, 2, 1, 0, 0x42, 0};
        Project kept = project.withBytes(stored.path(), Bytes.of(twoRedPixels));

        assertThat(stored.read(kept).cels(0)).containsExactly(Cels.of(2, 1, (x, y) -> Ega.RED));
        Project unpacked = stored.unpack(kept);
        assertThat(unpacked.differences(kept)).containsExactly("views/007.bin", "views/007.png", "views/007.toml");
        assertThat(unpacked.compile().game().views().get(7))
                .isEqualTo(stored.read(kept).view());
    }

    private static UnaryOperator<ViewDraft> randomEdit(ViewDraft view, Random random) {
        int loops = view.loops().size();
        int loop = random.nextInt(loops);
        int other = random.nextInt(loops);
        Cel cel = Cels.of(1 + random.nextInt(3), 2, (x, y) -> random.nextInt(Cel.TRANSPARENT + 1));
        return switch (random.nextInt(8)) {
            case 0 -> draft -> draft.withLoopAdded(List.of(cel));
            case 1 -> draft -> loops > 3 ? draft.withoutLoop(loop) : draft;
            case 2 -> draft -> draft.withLoopMoved(loop, other);
            case 3 -> draft -> other < loop ? draft.withMirror(loop, other) : draft.withoutMirror(loop);
            case 4 -> draft -> draft.withCelInserted(loop, other, cel);
            case 5 -> draft -> draft.cels(loop).size() > 1 ? draft.withoutCel(loop, 0) : draft;
            case 6 -> draft -> draft.withDescription("x".repeat(other));
            default -> draft -> draft.withCel(loop, 0, old -> cel);
        };
    }

    private static Cel dot(Cel cel) {
        return CelPainting.line(cel, new Point(0, 0), new Point(0, 0), Ega.RED);
    }

    private static String text(Project project) {
        return project.text(EGO.path()).orElseThrow();
    }

    private static View compiled(Project project) {
        return project.compile().game().views().get(0);
    }
}
