package org.verbsmith.core.art.picture.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.PictureStep;
import org.verbsmith.core.project.ImportedGames;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.testkit.RealGames;

class PictureEditsRealGamesTest {
    @TestFactory
    Stream<DynamicTest> savingChangesNoByteAndAnEditOnlyItsOwnLines() throws IOException {
        return Files.readAllLines(RealGames.expected("pictures.tsv")).stream()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf('\t')))
                .distinct()
                .map(id -> dynamicTest(id, () -> {
                    Project project = ImportedGames.project(id);
                    project.paths().stream()
                            .filter(path -> path.startsWith("pictures/"))
                            .forEach(path -> check(project, new PictureFile(path)));
                }));
    }

    private static void check(Project project, PictureFile file) {
        PictureSource source = file.read(project);
        PictureDraft all = PictureDraft.of(source)
                .selecting(IntStream.range(0, source.steps().size()).boxed().toList());
        PictureLines lines = new PictureLines(all);
        lines.selected().forEach(piece -> piece.change(command -> command));
        lines.settle();
        assertThat(lines.text()).as(file.path()).isEqualTo(source.text());
        assertThat(file.write(project, source, lines.draft().source(), OptionalInt.empty())
                        .differences(project))
                .isEmpty();
        assertThat(all.flippedAcross().flippedAcross().source().text()).isEqualTo(source.text());
        List<Integer> shapes = all.selection().stream()
                .filter(index -> all.command(index).isShape())
                .toList();
        if (!shapes.isEmpty()) {
            checkEdits(all.selecting(List.of(shapes.get(shapes.size() / 2))), shapes.size() / 2);
        }
    }

    private static void checkEdits(PictureDraft one, int place) {
        PictureSource source = one.source();
        PictureStep step = source.steps().get(one.selection().first());
        List<String> before = source.text().lines().toList();
        List<String> after = one.moved(1, -1).source().text().lines().toList();
        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.rangeClosed(1, before.size())
                        .filter(line -> !before.get(line - 1).equals(after.get(line - 1))))
                .allMatch(line -> line >= step.firstLine() && line <= step.lastLine());

        List<String> others = new ArrayList<>(looks(source));
        List<String> recoloured = new ArrayList<>(
                looks(one.restyled(PictureCommand.setting(Kind.COLOUR, Ega.RED)).source()));
        others.remove(place);
        assertThat(recoloured.remove(place)).startsWith("colour red");
        assertThat(recoloured).isEqualTo(others);
        assertThat(looks(one.deleted().source())).isEqualTo(others);
        assertThat(one.duplicated().deleted().source().text()).isEqualTo(source.text());
        assertThat(looks(one.movedBefore(0).source())).containsExactlyInAnyOrderElementsOf(looks(source));
    }

    /** Each shape, after the settings that it uses. */
    private static List<String> looks(PictureSource source) {
        return source.shapes().stream()
                .map(shape -> Kind.SETTINGS.stream()
                                .filter(shape.command().kind()::uses)
                                .map(kind -> shape.style().setting(kind).text())
                                .collect(Collectors.joining())
                        + shape.command().text())
                .toList();
    }
}
