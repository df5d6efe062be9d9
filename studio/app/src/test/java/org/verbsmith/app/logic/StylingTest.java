package org.verbsmith.app.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.SegmentOps;
import org.fxmisc.richtext.model.SimpleEditableStyledDocument;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.logic.Highlighter;
import org.verbsmith.core.problem.Problem;

class StylingTest {
    private static final String SOURCE = "print(\"Hi\");\n  set(oops);\nreturn();";

    @Test
    void underlinesAProblemOnTopOfTheSyntax() {
        Styling styling = new Styling(SOURCE, Highlighter.spans(SOURCE), List.of(error(2, 7, 4)));
        assertThat(styling.at(0)).containsExactly("command");
        assertThat(styling.at(SOURCE.indexOf("Hi"))).containsExactly("string");
        assertThat(styling.at(SOURCE.indexOf("oops"))).containsExactly("name", "error");
        assertThat(styling.at(SOURCE.indexOf("oops") + 4)).containsExactly("symbol");
    }

    @Test
    void keepsAnOutdatedProblemInsideItsLine() {
        Styling styling = new Styling(SOURCE, Highlighter.spans(SOURCE), List.of(error(1, 90, 90), error(50, 1, 1)));
        assertThat(styling.at(SOURCE.indexOf(';'))).contains("error");
        assertThat(styling.at(SOURCE.indexOf("set"))).doesNotContain("error");
    }

    @Test
    void patchesOnlyWhatChanged() {
        var document = new SimpleEditableStyledDocument<String, Collection<String>>("", List.of());
        document.replace(0, 0, ReadOnlyStyledDocument.fromString(SOURCE, "", List.of(), SegmentOps.styledTextOps()));
        Styling plain = new Styling(SOURCE, Highlighter.spans(SOURCE), List.of());
        Styling.Patch whole = plain.patchFor(document).orElseThrow();
        document.setStyleSpans(whole.start(), whole.spans());
        assertThat(plain.patchFor(document)).isEmpty();

        Styling.Patch patch = new Styling(SOURCE, Highlighter.spans(SOURCE), List.of(error(2, 7, 4)))
                .patchFor(document)
                .orElseThrow();
        assertThat(patch.start()).isEqualTo(SOURCE.indexOf("oops"));
        assertThat(patch.spans().length()).isEqualTo(4);
    }

    @Test
    void findsTheSmallestChange() {
        assertThat(TextChange.between("a red door", "a green door")).isEqualTo(new TextChange(2, 5, "green"));
        assertThat(TextChange.between("aa", "aaa")).isEqualTo(new TextChange(2, 2, "a"));
    }

    private static Problem error(int line, int column, int length) {
        return new Problem(Problem.Severity.ERROR, "room", line, column, length, "Wrong.");
    }
}
