package org.verbsmith.app.conversation;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.PagedPane;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.ConversationCheck;
import org.verbsmith.core.project.build.Build;

/** Shows a conversation as an outline, a graph or a trial run, above the form for the selected line. */
public final class ConversationEditor extends SplitPane implements Editor {
    private static final double OUTLINE_SHARE_OF_HEIGHT = 0.44;
    private static final double OTHERS_SHARE_OF_HEIGHT = 0.64;

    private final String name;
    private final ConversationViewModel model;
    private final OutlineList outline;

    public ConversationEditor(EditorContext context, String path) {
        Session session = context.session();
        name = Conversation.nameOf(path).orElseThrow();
        ConversationCommands commands = new ConversationCommands(session, context.window(), context.navigator());
        ObservableValue<Build> build = session.build().when(context.inView());
        model = new ConversationViewModel(session, name, build);
        NamesViewModel names = new NamesViewModel(
                session,
                OptionalInt.empty(),
                () -> session.build()
                        .getValue()
                        .compiled()
                        .things()
                        .roomOfConversation(name)
                        .orElseGet(session.room()::get),
                context.inView());
        outline = new OutlineList(model);
        RehearsalView rehearsal = new RehearsalView(model, names);
        PagedPane.Page trial = new PagedPane.Page(
                "Try it",
                rehearsal,
                Command.of("Start afresh", Feather.ROTATE_CCW, rehearsal::restart)
                        .button());
        PagedPane pages = new PagedPane(List.of(
                new PagedPane.Page("Outline", outline, tools(name, commands)),
                new PagedPane.Page("Graph", new ConversationGraph(model), tools(name, commands)),
                trial));

        pages.setBottom(flaws(model));
        Command remove = Command.of("Remove the line", Feather.TRASH_2, "Delete", model::removeSelected)
                .when(model.line.map(one -> !one.isEmpty()));
        Command.bindKeys(outline, List.of(remove));
        Label title =
                label(model.line.map(one -> one.isEmpty() ? "Start" : one.get(0).name()), "pane-title");
        BorderPane form = new BorderPane(Form.scrolling(new LineForms(model, names)));
        form.setTop(styled(
                bar(
                        title,
                        spring(),
                        Command.of("Add a choice", Feather.CHEVRON_RIGHT, () -> model.add(true))
                                .button(),
                        Command.of("Add an answer", Feather.MESSAGE_CIRCLE, () -> model.add(false))
                                .button(),
                        remove.iconButton()),
                "slim"));
        form.setBottom(Form.faults(build, Conversation.pathOf(name)::equals));
        getStyleClass().add("conversation-editor");
        setOrientation(Orientation.VERTICAL);
        getItems().addAll(pages, form);
        pages.shown().subscribe(page -> {
            setDividerPositions(page.content().equals(outline) ? OUTLINE_SHARE_OF_HEIGHT : OTHERS_SHARE_OF_HEIGHT);
            if (page.equals(trial)) {
                rehearsal.restart();
            }
        });
    }

    @Override
    public String title() {
        return name;
    }

    @Override
    public Optional<String> file() {
        return Optional.of(Conversation.pathOf(name));
    }

    @Override
    public void continueFrom(Editor previous) {
        if (previous instanceof ConversationEditor old) {
            model.selected.set(old.model.selected.get());
        }
    }

    public static boolean accepts(String path) {
        return Conversation.nameOf(path).isPresent();
    }

    @Override
    public void requestFocus() {
        outline.requestFocus();
    }

    private static Node tools(String name, ConversationCommands commands) {
        return Form.line(
                Command.of("Rename the conversation…", Feather.EDIT_2, () -> commands.rename(name))
                        .iconButton(),
                Command.of("Delete the conversation", Feather.TRASH_2, () -> commands.delete(name))
                        .iconButton());
    }

    /** Lists the first three flaws. Clicking a flaw selects its line. */
    private static Node flaws(ConversationViewModel model) {
        return styled(
                new FormRows<>(model.flaws.map(all -> all.stream().limit(3).toList()), flaw -> flaw, (index, value) -> {
                    ConversationCheck.Flaw flaw = value.getValue();
                    Label label = new Label(flaw.message(), Controls.icon(flaw.severity()));
                    label.setOnMouseClicked(event -> model.selected.set(flaw.line()));
                    return label;
                }),
                "flaws");
    }
}
