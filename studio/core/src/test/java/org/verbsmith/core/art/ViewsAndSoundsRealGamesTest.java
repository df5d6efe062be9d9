package org.verbsmith.core.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.TimedNote;
import org.verbsmith.core.art.sound.edit.SoundFiles;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.ViewDraft;
import org.verbsmith.core.art.view.edit.ViewFiles;
import org.verbsmith.core.project.ImportedGames;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.testkit.RealGames;

/** Opens every view and sound of the real games in the editors' models. */
class ViewsAndSoundsRealGamesTest {
    @TestFactory
    Stream<DynamicTest> savingChangesNoByteAndAnEditOnlyWhatItTouches() {
        return RealGames.ids().stream().map(id -> dynamicTest(id, () -> check(ImportedGames.project(id))));
    }

    private static void check(Project project) {
        Game game = project.compile().game();
        project.compile().files().forEach((id, path) -> {
            if (id.kind() == ResourceKind.VIEW) {
                checkView(
                        project,
                        new ViewFiles(path),
                        Optional.ofNullable(game.views().get(id.number())));
            } else if (id.kind() == ResourceKind.SOUND) {
                checkSound(project, new SoundFiles(path), game.sounds().get(id.number()));
            }
        });
    }

    private static void checkView(Project imported, ViewFiles stored, Optional<View> compiled) {
        Project project = ResourcePaths.isBytes(stored.path()) ? stored.unpack(imported) : imported;
        ViewFiles files = new ViewFiles(stored.sourcePath());
        ViewDraft draft = files.read(project);
        compiled.ifPresent(view -> assertThat(draft.view()).as(files.path()).isEqualTo(view));
        assertThat(files.change(project, view -> view).differences(project)).isEmpty();
        assertThat(files.fitSheet(project).differences(project))
                .as("drawing the sheet anew")
                .isEmpty();

        draft.drawnLoops().stream().findFirst().ifPresent(loop -> {
            Project flipped = files.change(project, view -> view.withCel(loop, 0, Cels::upsideDown));
            assertThat(flipped.text(files.path())).isEqualTo(project.text(files.path()));
            assertThat(files.read(flipped).withCel(loop, 0, Cels::upsideDown)).isEqualTo(draft);
        });
    }

    private static void checkSound(Project imported, SoundFiles stored, Sound compiled) {
        Project project = ResourcePaths.isBytes(stored.path()) ? stored.unpack(imported) : imported;
        SoundFiles files = new SoundFiles(stored.sourcePath());
        SoundDraft draft = files.read(project);
        List<TimedNote> notes = draft.notes();
        assertThat(draft.sound()).as(files.path()).isEqualTo(compiled);
        assertThat(files.change(project, sound -> sound.replacing(List.of(), notes))
                        .differences(project))
                .isEmpty();
        if (notes.isEmpty()) {
            return;
        }
        int middle = notes.size() / 2;
        TimedNote old = notes.get(middle);
        TimedNote changed = old.withVolume(old.volume() == 7 ? 8 : 7);
        Project edited = files.change(project, sound -> sound.replacing(List.of(old), List.of(changed)));

        List<Note> before =
                draft.sound().voices().stream().flatMap(List::stream).toList();
        List<Note> after = files.read(edited).sound().voices().stream()
                .flatMap(List::stream)
                .toList();
        assertThat(after).as(files.path()).hasSameSizeAs(before);
        assertThat(IntStream.range(0, before.size())
                        .filter(index -> !before.get(index).equals(after.get(index)))
                        .mapToObj(after::get))
                .containsExactly(changed.note());
        Set<String> lines = edited.text(files.path()).orElseThrow().lines().collect(Collectors.toSet());
        // The next note that sounds may need its own volume back.
        assertThat(project.text(files.path()).orElseThrow().lines().filter(line -> !lines.contains(line)))
                .as(files.path())
                .hasSizeLessThanOrEqualTo(3);
    }
}
