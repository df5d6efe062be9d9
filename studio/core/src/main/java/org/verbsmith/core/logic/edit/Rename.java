package org.verbsmith.core.logic.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Manual;
import org.verbsmith.core.logic.Mention;
import org.verbsmith.core.logic.Mention.Role;
import org.verbsmith.core.logic.SourceIndex;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

/**
 * Changes a name, or gives one to a bare number such as {@code f37}. The game compiles to the same bytes afterwards.
 */
public final class Rename {
    private Rename() {}

    /**
     * Returns the mention that a rename at this place would change.
     *
     * @throws InputException if it can't be named
     */
    public static Mention target(Analysis analysis, String path, int offset) {
        Mention mention = analysis.mentionAt(path, offset)
                .orElseThrow(() -> new InputException("Put the caret on a name, or on something like f37."));
        if (mention.definition().isPresent()) {
            return mention;
        }
        return switch (mention.symbol().kind()) {
            case WORD_GROUP, UNKNOWN_WORD -> throw new InputException("Words are renamed in the dictionary.");
            case UNDEFINED -> throw new InputException("\"" + mention.spelling() + "\" is not defined.");
            case NUMBER -> throw new InputException("Nothing shows what this number stands for.");
            case COMMAND, TEXT, THING, FILE -> throw new InputException("This can't be renamed here.");
            default -> {
                if (mention.isQuoted()) {
                    throw new InputException("An item's name is in items.toml.");
                }
                yield mention;
            }
        };
    }

    /** Renames what is at an offset. Throws an {@link InputException} if the name is not free. */
    public static Project apply(Project project, String path, int offset, String name) {
        Analysis analysis = Analysis.of(project);
        Mention target = target(analysis, path, offset);
        if (name.equals(target.spelling())) {
            return project;
        }
        if (!Manual.isFreeName(name)) {
            throw new InputException("\"" + name
                    + "\" can't be a name. Use letters, digits, dots and underscores, and no word of the language.");
        }
        boolean needsDefine = target.definition().isEmpty() && target.symbol().kind() != Kind.LABEL;
        String scope = target.symbol().scope();

        for (SourceIndex index : analysis.indexes()) {
            List<Mention> found = index.mentions().stream()
                    .filter(other -> isSame(target, other, analysis))
                    .toList();
            if (!found.isEmpty() || (needsDefine && scope.isEmpty())) {
                requireUnused(name, index, found);
            }
        }
        Project renamed =
                analysis.respell(mention -> Optional.of(name).filter(text -> isSame(target, mention, analysis)));
        if (needsDefine) {
            String home = scope.isEmpty() ? analysis.project().actualPath(Analysis.GLOBALS) : scope;
            renamed = NewDefine.add(renamed, home, name, target.symbol().literal());
        }
        requireSameCode(project, renamed);
        return renamed;
    }

    private static boolean isSame(Mention target, Mention other, Analysis analysis) {
        if (target.definition().isPresent()) {
            return other.definition()
                    .map(analysis::actual)
                    .equals(target.definition().map(analysis::actual));
        }
        String scope = target.symbol().scope();
        return other.symbol().equals(target.symbol())
                && other.definition().isEmpty()
                && other.role() != Role.VALUE
                && !other.isQuoted()
                && (scope.isEmpty() || other.place().file().equals(scope));
    }

    private static void requireUnused(String name, SourceIndex index, List<Mention> renamed) {
        for (Mention other : index.mentions()) {
            if (other.role() == Role.DECLARATION
                    && other.spelling().equalsIgnoreCase(name)
                    && !renamed.contains(other)) {
                throw new InputException("\"%s\" is already defined, at %s:%d."
                        .formatted(name, other.place().file(), other.place().line()));
            }
        }
    }

    private static void requireSameCode(Project before, Project after) {
        Map<Integer, Logic> logics = after.compile().game().logics();
        before.compile().game().logics().forEach((number, logic) -> {
            if (!logic.equals(logics.get(number))) {
                throw new InputException("That would change what logic " + number + " does, so nothing was renamed.");
            }
        });
    }
}
