package org.verbsmith.app.things.reactions;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.logic.Clause;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.things.Reaction;

/** The rows for a reaction: its condition, what is said, and its effects. */
public record ReactionRows(NamesViewModel names) {
    private static final List<String> OPERATORS = List.of("==", "!=", ">", ">=", "<", "<=");

    public void addTo(Form form, FormValue<Reaction> reaction) {
        form.row("When", condition(reaction.part(Reaction::when, Reaction::withWhen)));
        form.row("Say", Fields.area("Say", "Nothing", reaction.part(Reaction::say, Reaction::withSay)));
        form.row("Then", new EffectRows(names, reaction.part(Reaction::effects, Reaction::withEffects)).node());
    }

    /** The rows for a condition. A condition that the menus can't express is edited only as text. */
    private Node condition(FormValue<When> when) {
        FormValue<List<Clause>> tests = when.part(
                whole -> whole.clauses().orElse(List.of()),
                (whole, all) -> whole.clauses().isPresent() ? When.allOf(all) : whole);
        MenuButton add =
                ChoiceMenus.adder("Add a test", () -> testItems(test -> tests.change(all -> Lists.plus(all, test))));
        add.disableProperty().bind(when.value().map(whole -> whole.clauses().isEmpty()));
        return Form.stack(
                FormRows.editing(tests, Clause::isComparison, (index, test) -> testRow(tests, index, test)),
                Form.line(
                        add,
                        styled(
                                Fields.text(
                                        "Condition", "Always", when.part(When::text, (old, text) -> new When(text))),
                                "source")));
    }

    private Node testRow(FormValue<List<Clause>> tests, int index, FormValue<Clause> test) {
        String joint = index == 0 ? "if" : "and";
        MenuButton subject = Form.wide(ChoiceMenus.picker(
                "Test",
                test.value().map(NamesViewModel::title),
                () -> testItems(chosen -> test.change(old -> old.isComparison() && chosen.isComparison()
                        ? Clause.comparison(chosen.subject(), old.operator(), old.value())
                        : chosen.withNegated(old.negated())))));
        HBox row = test.get().isComparison()
                ? Form.line(
                        label(joint, "joint"),
                        subject,
                        rigid(ChoiceMenus.picker(
                                "Comparison",
                                test.part(
                                        Clause::operator,
                                        (old, operator) -> Clause.comparison(old.subject(), operator, old.value())),
                                () -> OPERATORS,
                                ReactionRows::operatorTitle)),
                        Fields.amount(
                                "Compared with",
                                test.part(
                                        Clause::value,
                                        (old, value) -> Clause.comparison(old.subject(), old.operator(), value))))
                : Form.line(
                        styled(
                                ChoiceMenus.picker(
                                        "If or if not",
                                        test.part(Clause::negated, Clause::withNegated),
                                        () -> List.of(false, true),
                                        not -> not ? joint + " not" : joint),
                                "joint"),
                        subject);
        row.getChildren().add(FormRows.remover(tests, index, "Remove the test"));
        return row;
    }

    private List<MenuItem> testItems(Consumer<Clause> choose) {
        return names.tests().entrySet().stream()
                .map(group -> ChoiceMenus.submenu(
                        group.getKey(), ChoiceMenus.items(group.getValue(), NamesViewModel::title, choose)))
                .toList();
    }

    private static String operatorTitle(String operator) {
        return switch (operator) {
            case "==" -> "is";
            case "!=" -> "is not";
            case ">" -> "is over";
            case ">=" -> "is at least";
            case "<" -> "is under";
            default -> "is at most";
        };
    }
}
