package org.verbsmith.core.logic.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.dictionary.edit.Regrouping;
import org.verbsmith.core.logic.Literals;
import org.verbsmith.core.logic.Manual;
import org.verbsmith.core.logic.Mention;
import org.verbsmith.core.logic.Spelling;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;

/** A way to mend a problem, as one edit of the project that was analysed. */
public record Fix(String title, UnaryOperator<Project> change) {
    /** The first variable or flag that neither AGI nor its mouse extension reserves. */
    private static final int FIRST_FREE = 30;

    private static final int COUNT = 256;

    /** Finds the fixes for a problem, which must be from a build of the analysed text. */
    public static List<Fix> of(Analysis analysis, Problem problem) {
        String text = analysis.text(problem.file());
        if (problem.column() == 0 || !Analysis.isLogic(problem.file())) {
            return List.of();
        }
        int start = text.lines()
                        .limit(problem.line() - 1)
                        .mapToInt(line -> line.length() + 1)
                        .sum()
                + problem.column()
                - 1;
        if (start + problem.length() > text.length()) {
            return List.of();
        }
        List<Fix> fixes = new ArrayList<>();
        Optional<String> suggestion = Spelling.suggestedIn(problem.message());
        suggestion.ifPresent(word -> {
            String written = text.charAt(start) == '"' ? Literals.quote(word) : word;
            TextEdit edit = new TextEdit(start, start + problem.length(), written);
            fixes.add(new Fix("Change to " + written, project -> project.withText(problem.file(), edit.applyTo(text))));
        });
        analysis.mentionAt(problem.file(), start).ifPresent(mention -> {
            if (mention.symbol().kind() == Kind.UNKNOWN_WORD) {
                String word = mention.symbol().name();
                fixes.add(new Fix("Add \"" + word + "\" to the dictionary", project -> {
                    Regrouping dictionary = new Regrouping(project);
                    return dictionary.add(dictionary.freeGroup(), word);
                }));
            } else if (mention.symbol().kind() == Kind.UNDEFINED && Manual.isFreeName(mention.spelling())) {
                fixes.addAll(defines(analysis, mention));
            }
        });
        return fixes;
    }

    private static List<Fix> defines(Analysis analysis, Mention mention) {
        List<Kind> kinds =
                mention.expected().map(type -> List.of(Kind.of(type))).orElse(List.of(Kind.FLAG, Kind.VARIABLE));
        Set<Symbol> used = analysis.indexes().stream()
                .flatMap(index -> index.mentions().stream())
                .map(Mention::symbol)
                .collect(Collectors.toSet());
        String file = mention.place().file();
        List<Fix> fixes = new ArrayList<>();
        for (Kind kind : kinds) {
            String home = kind == Kind.OBJECT ? file : analysis.project().actualPath(Analysis.GLOBALS);
            candidates(kind, file)
                    .filter(symbol -> !used.contains(symbol))
                    .findFirst()
                    .ifPresent(free -> fixes.add(new Fix(
                            "Define %s as %s, an unused %s".formatted(mention.spelling(), free.literal(), kind.noun()),
                            project -> NewDefine.add(project, home, mention.spelling(), free.literal()))));
        }
        return fixes;
    }

    private static Stream<Symbol> candidates(Kind kind, String file) {
        return switch (kind) {
            case FLAG, VARIABLE -> IntStream.range(FIRST_FREE, COUNT).mapToObj(number -> Symbol.numbered(kind, number));
            case STRING, CONTROLLER -> IntStream.range(1, COUNT).mapToObj(number -> Symbol.numbered(kind, number));
            case OBJECT -> IntStream.range(1, COUNT).mapToObj(number -> new Symbol(kind, number, "", file));
            default -> Stream.empty();
        };
    }
}
