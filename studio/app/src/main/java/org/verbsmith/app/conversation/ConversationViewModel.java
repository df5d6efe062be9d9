package org.verbsmith.app.conversation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.ConversationCheck;
import org.verbsmith.core.conversation.Line;
import org.verbsmith.core.conversation.edit.ConversationEdits;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.Reaction;

/** Holds a conversation and its selected line, and makes the edits to them. */
final class ConversationViewModel {
    /** The value of {@code selected} while no line is selected. */
    static final String START = "";

    final StringProperty selected = new SimpleStringProperty(START);

    /** The selected line, or none for the start. */
    final ObservableValue<List<Line>> line;

    final ObservableValue<List<ConversationCheck.Flaw>> flaws;

    private final Session session;
    private final String name;
    private final FormValue<Conversation> conversation;
    private Optional<String> newChoice = Optional.empty();

    ConversationViewModel(Session session, String name, ObservableValue<Build> build) {
        this.session = session;
        this.name = name;
        ObjectProperty<Conversation> latest = new SimpleObjectProperty<>(Conversation.EMPTY);
        build.subscribe(
                built -> Optional.ofNullable(built.compiled().conversations().get(name))
                        .filter(now -> !now.equals(latest.get()))
                        .ifPresent(latest::set));
        conversation = new FormValue<>(latest, change -> edit("changing " + name, change));
        line = Bindings.createObjectBinding(
                () -> latest.get().line(selected.get()).stream().toList(), latest, selected);
        flaws = latest.map(ConversationCheck::flaws);
    }

    FormValue<Conversation> conversation() {
        return conversation;
    }

    /** The gravest fault of a line, or of the start. */
    Optional<ConversationCheck.Flaw> flawOf(String line) {
        return flaws.getValue().stream()
                .filter(flaw -> flaw.line().equals(line))
                .min(Comparator.comparing(ConversationCheck.Flaw::severity));
    }

    /** A line's label, or else its spoken text, or else its name. */
    static String title(Line line) {
        return Stream.of(line.label(), line.reaction().say())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(line.name())
                .replace('\n', ' ');
    }

    String titleOf(String line) {
        return conversation
                .get()
                .line(line)
                .map(found -> title(found).equals(line) ? line : line + ": " + title(found))
                .orElse(line + " (missing)");
    }

    void change(String line, UnaryOperator<Line> change) {
        conversation.change(now -> now.withLine(line, change));
    }

    /**
     * Adds a line after the selected one. In a keyword conversation, a choice added where the keywords are offered
     * becomes a keyword.
     */
    void add(boolean isChoice) {
        String parent = line.getValue().isEmpty() ? START : selected.get();
        String added = Lists.freeName(
                isChoice ? "choice" : "answer",
                conversation.get().lines().stream().map(Line::name).toList());
        newChoice = Optional.of(added).filter(any -> isChoice);
        edit("adding a line", now -> {
            boolean keywords = now.style() == Conversation.Style.KEYWORDS;
            String speaker = now.line(parent)
                    .or(() -> now.lines().stream().findFirst())
                    .map(Line::speaker)
                    .orElse("");
            Conversation longer = now.withLines(Lists.plus(
                    now.lines(),
                    new Line(added, isChoice ? "New choice" : "", Reaction.NONE, false, List.of(), !keywords)
                            .withSpeaker(speaker)));
            if (keywords
                    && isChoice
                    && now.line(parent)
                            .filter(before ->
                                    before.isChoice() || !before.next().isEmpty())
                            .isEmpty()) {
                return longer.withLine(parent, before -> before.withEnds(false));
            }
            if (!parent.equals(START)) {
                return longer.withLine(
                        parent,
                        before -> before.withNext(Lists.plus(before.next(), added))
                                .withEnds(false));
            }
            return longer.withStart(Lists.plus(now.start(), added));
        });
        selected.set(added);
    }

    /** Whether a line is a choice that has just been added, and so waits for its label. True only once. */
    boolean takeNewChoice(String line) {
        boolean isNew = newChoice.equals(Optional.of(line));
        newChoice = newChoice.filter(any -> !isNew);
        return isNew;
    }

    void removeSelected() {
        String removed = selected.get();
        selected.set(START);
        edit("removing a line", now -> now.withoutLine(removed));
    }

    void renameLine(String line, String newName) {
        if (!newName.equals(line)) {
            if (selected.get().equals(line)
                    && !newName.isBlank()
                    && conversation.get().line(newName).isEmpty()) {
                selected.set(newName);
            }
            edit("renaming a line", now -> now.withLineRenamed(line, newName));
        }
    }

    private void edit(String what, UnaryOperator<Conversation> change) {
        session.edit(what, project -> new ConversationEdits(project).change(name, change));
    }
}
