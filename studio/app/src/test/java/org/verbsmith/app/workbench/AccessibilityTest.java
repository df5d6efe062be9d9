package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.ui.Command;

class AccessibilityTest extends WindowFixture {
    private final Set<String> faults = new TreeSet<>();
    private final Set<Node> seen = new HashSet<>();

    @Test
    void everyControlWithoutATextHasANameAndEveryIconButtonATooltip() {
        playFromTheJetty();
        ProjectView view = lookup(node -> node instanceof ProjectView).query();
        List<Runnable> visits = new ArrayList<>();
        Stream.concat(view.menus().go().stream().limit(2).flatMap(List::stream), view.menus().panes().stream())
                .map(Command::action)
                .forEach(visits::add);
        visits.add(view.menus().edit().get(0).get(0).action());
        for (String folder : List.of("pictures/", "views/", "sounds/", "items")) {
            String path = onFxThread(() -> session().project().getValue()).paths().stream()
                    .filter(each -> each.startsWith(folder) && TextFiles.isText(each))
                    .findFirst()
                    .orElseThrow();
            visits.add(() -> view.show(path, 0, 0));
        }
        for (Runnable visit : visits) {
            onFxThread(() -> {
                visit.run();
                inspectEveryPage();
                return visit;
            });
        }

        shortcut(KeyCode.T);
        interact(() -> lookup(".room-editor .segments .toggle-button")
                .lookup("Things")
                .<ToggleButton>query()
                .fire());
        await("the room's replies are listed", () -> lookup(".pair").tryQuery().isPresent());
        interact(this::inspectEveryPage);

        assertThat(faults).isEmpty();
        assertThat(seen).hasSizeGreaterThan(200);
    }

    private void inspectEveryPage() {
        Parent root = stage.getScene().getRoot();
        root.applyCss();
        root.layout();
        inspect(root);
        for (Node node : root.lookupAll(".paged-pane > .pane-bar > .segments .toggle-button")) {
            if (seen.add(node)) {
                ((ToggleButton) node).fire();
                root.applyCss();
                root.layout();
                inspect(root);
            }
        }
    }

    private void inspect(Node node) {
        if (node instanceof ButtonBase button) {
            if (isBlank(button.getText())) {
                seen.add(node);
                require(node, "a name", !isBlank(node.getAccessibleText()));
                require(
                        node,
                        "a tooltip",
                        button instanceof CheckBox
                                || button.getTooltip() != null
                                || !isBlank(button.getAccessibleHelp()));
            }
            return;
        }
        boolean isField = node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof Spinner
                || node instanceof Slider;
        if (isField || node instanceof ListView || node instanceof TableView || node instanceof CodeArea) {
            seen.add(node);
            require(
                    node,
                    "a name",
                    !isBlank(node.getAccessibleText())
                            || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null);
        }
        if (!isField && node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(this::inspect);
        }
    }

    private void require(Node node, String what, boolean has) {
        if (!has) {
            String owner = Stream.iterate(node, Objects::nonNull, Node::getParent)
                    .map(Object::getClass)
                    .filter(type -> type.getName().startsWith("org.verbsmith"))
                    .map(Class::getSimpleName)
                    .findFirst()
                    .orElse("the window");
            faults.add(node.getStyleClass() + " in " + owner + " lacks " + what);
        }
    }

    private static boolean isBlank(String text) {
        return text == null || text.isBlank();
    }
}
