package org.verbsmith.app.art.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.agi.View.Loop;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.NewProject;

class NewViewViewModelTest {
    private final Project project = NewProject.titled("Test");
    private final NewViewViewModel form = new NewViewViewModel(Sessions.IMMEDIATE);

    @Test
    void aSheetsCelSizeIsGuessedAndCanBeChanged() {
        form.beginning.set(NewViewViewModel.Beginning.FROM_A_SHEET);
        assertThat(form.ready().getValue()).isFalse();
        form.sheet.file.set(Sessions.SAMPLE.resolve("views/000-ego.png").toString());
        int width = form.sheet.width.get();
        form.sheet.width.set(999);
        assertThat(form.ready().getValue()).isFalse();
        form.sheet.width.set(width);

        assertThat(form.addition()
                        .apply(project)
                        .compile()
                        .game()
                        .views()
                        .get(1)
                        .loops())
                .hasSize(3);
    }

    @Test
    void aBlankWalkerNeedsNoSheet() {
        form.name.set("Guard");

        assertThat(form.ready().getValue()).isTrue();
        assertThat(form.addition().apply(project).text("views/001-guard.toml")).contains("""
                loops = [
                  { cels = 1, size = "9x28" },
                  { mirror = 0 },
                  { cels = 1, size = "9x28" },
                  { cels = 1, size = "9x28" },
                ]
                """);
    }

    @Test
    void aPortraitIsOneCel() {
        form.beginning.set(NewViewViewModel.Beginning.ONE_BLANK_CEL);
        form.width.set(20);

        assertThat(form.addition()
                        .apply(project)
                        .compile()
                        .game()
                        .views()
                        .get(1)
                        .loops())
                .containsExactly(new Loop(List.of(Cels.blank(20, 32))));
    }
}
