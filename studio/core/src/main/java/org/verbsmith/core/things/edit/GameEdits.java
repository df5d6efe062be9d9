package org.verbsmith.core.things.edit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.NewErrors;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.StockTexts;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.Verb;
import org.verbsmith.core.things.Zone;
import org.verbsmith.engine.pack.StockText;

/** Changes what belongs to no one thing. Each edit gives the changed project, or throws an {@link InputException}. */
public final class GameEdits {
    private final Project project;
    private final Things things;

    public GameEdits(Project project) {
        this.project = project;
        things = project.compile().things();
    }

    public Project describe(int room, String description) {
        Project learned = new VerbWords(project).learnFor(Behaviour.NONE.withDescription(description));
        return write(learned, OptionalInt.of(room), things.room(room).withDescription(description));
    }

    public Project changeMusic(int room, UnaryOperator<Optional<Integer>> change) {
        return write(
                project,
                OptionalInt.of(room),
                things.room(room).withMusic(change.apply(things.room(room).music())));
    }

    public Project changeZones(int room, UnaryOperator<List<Zone>> change) {
        return write(
                project,
                OptionalInt.of(room),
                things.room(room).withZones(change.apply(things.room(room).zones())));
    }

    public Project setTitle(String title) {
        if (title.isBlank()) {
            throw new InputException("The game needs a title.");
        }
        return NewProject.withTitleScreen(
                set("title", title), project.settings().title());
    }

    /** Sets the condition that holds once the game is won. A blank one removes the goal. */
    public Project setGoal(String condition) {
        Project edited = condition.isBlank()
                ? change(root -> root.remove(Settings.GOAL))
                : set(Settings.GOAL, condition.strip());
        edited.compile()
                .story()
                .linked()
                .tests(0, edited.settings().goal())
                .flatMap(LogicScope.Fragment::fault)
                .ifPresent(fault -> {
                    throw new InputException("The goal " + TomlFile.quote(condition) + " has a fault. " + fault);
                });
        return edited;
    }

    public Project setResolvesThings(boolean resolves) {
        return set(Settings.RESOLVE_THINGS, resolves);
    }

    /** Sets a verb's meaning, and adds its word to the dictionary. A verb with its English meaning is not written. */
    public Project setVerb(Verb verb) {
        Project learned = new VerbWords(project).learn(List.of(verb.word()));
        Map<String, Verb> verbs = new LinkedHashMap<>();
        things.game().verbs().forEach(each -> verbs.put(each.word(), each));
        verbs.compute(verb.word(), (word, old) -> Verb.english().contains(verb) ? null : verb);
        return write(learned, OptionalInt.empty(), things.game().withVerbs(List.copyOf(verbs.values())));
    }

    /** Gives an English verb its usual meaning back, or removes any other verb's meaning. */
    public Project resetVerb(String word) {
        return write(
                project,
                OptionalInt.empty(),
                things.game()
                        .withVerbs(things.game().verbs().stream()
                                .filter(verb -> !verb.word().equals(word))
                                .toList()));
    }

    /** Sets a stock text. An empty text brings back the English one. */
    public Project setText(StockText stockText, String text) {
        Map<StockText, String> texts = new HashMap<>(things.game().texts());
        texts.compute(
                stockText, (key, old) -> text.isEmpty() || text.equals(StockTexts.english(stockText)) ? null : text);
        return write(project, OptionalInt.empty(), things.game().withTexts(texts));
    }

    private Project write(Project base, OptionalInt room, ThingsFile file) {
        return NewErrors.refuse(project, base.withThings(room, file));
    }

    private Project set(String key, Object value) {
        return change(root -> root.set(key, value));
    }

    private Project change(Consumer<TomlParseResult> change) {
        TomlParseResult root = TomlDocuments.forEditing(
                Settings.PATH, project.text(Settings.PATH).orElse(""));
        change.accept(root);
        return NewErrors.refuse(project, project.withText(Settings.PATH, root.toToml()));
    }
}
