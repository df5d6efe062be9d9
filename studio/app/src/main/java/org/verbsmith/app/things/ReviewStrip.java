package org.verbsmith.app.things;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.reactions.ViewPicker;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.TypedField;

/** The strip above a room's picture: the noun on offer, what the game says about it, and the answers. */
final class ReviewStrip extends VBox {
    private final List<Command> keys = new ArrayList<>();

    /** Runs {@code done} when the keyboard should go back to the picture. */
    ReviewStrip(
            Session session,
            NextThingViewModel nextThing,
            ReviewViewModel review,
            DrawingViewModel drawing,
            ReviewCommands commands,
            Runnable done) {
        getStyleClass().add("offer");
        Label quote = label(nextThing.text(), "quote");
        quote.setWrapText(true);
        quote.tooltipProperty().bind(nextThing.text().map(Controls::tooltip));
        HBox.setHgrow(quote, Priority.ALWAYS);
        Label tally = rigid(label(review.tally(), "muted", "small-text"));
        tally.setTextAlignment(TextAlignment.RIGHT);
        MenuButton view = collapsing(ViewPicker.of(session.build(), drawing.view));
        view.visibleProperty().bind(drawing.tool.map(DrawingTool.FIGURE::equals));
        ObservableValue<Boolean> mayBeItem = nextThing.item().map(OptionalInt::isPresent);
        Button item = collapsing(answer(
                Command.of("Item", Feather.BRIEFCASE, "I", nextThing::bindToItem)
                        .when(mayBeItem),
                done));
        item.visibleProperty().bind(mayBeItem);
        ObservableValue<Boolean> hasNoun = nextThing.name().map(name -> !name.isEmpty());
        Command acceptance =
                Command.of("Accept", Feather.CHECK, "Enter", review::accept).when(review.canAccept());
        // The first command for a key gets it, and Enter also ends a polygon.
        keys.add(Command.of("Close the polygon or accept", Feather.CHECK, "Enter", () -> {
            if (!drawing.draft().getValue().isEmpty()) {
                drawing.closePolygon();
            } else if (isVisible()) {
                review.accept();
            }
        }));
        Button accept = answer(acceptance, done);
        accept.textProperty().bind(hasNoun.map(has -> has ? "Accept" : "Next room"));
        Command back = Command.of("Back to the last noun", Feather.SKIP_BACK, "Shift+S", review::back);
        keys.add(back.when(visibleProperty()));
        Command.announce(quote, List.of(back));
        MenuButton more = rigid(new MenuButton("All rooms"));
        more.setFocusTraversable(false);
        commands.all().forEach(command -> more.getItems().add(command.menuItem()));
        getChildren()
                .addAll(
                        styled(new HBox(nounField(nextThing, done), view, quote, item, tally), "noun"),
                        styled(
                                new HBox(
                                        accept,
                                        answer(
                                                Command.of("Next guess", Feather.SHUFFLE, "N", review::nextGuess)
                                                        .when(hasNoun),
                                                done),
                                        answer(
                                                Command.of("Not drawn", Feather.EYE_OFF, "X", review::notDrawn)
                                                        .when(hasNoun),
                                                done),
                                        answer(
                                                Command.of("Not a thing", Feather.SLASH, "T", review::notAThing)
                                                        .when(hasNoun),
                                                done),
                                        answer(
                                                Command.of("Skip", Feather.SKIP_FORWARD, "S", review::skip)
                                                        .when(hasNoun),
                                                done),
                                        spring(),
                                        more),
                                "answers"));
    }

    /** The commands whose keys work in the picture and in the grid. */
    List<Command> keys() {
        return keys;
    }

    private static TextField nounField(NextThingViewModel nextThing, Runnable done) {
        TextField noun = new TextField();
        noun.setId("next-noun");
        noun.setPromptText("New thing");
        noun.setAccessibleText("The thing to draw next");
        TypedField typed = new TypedField(noun, nextThing::ask, nextThing::drawUnnamedAs);
        nextThing.name().subscribe(typed::show);
        typed.onFinished(() -> typed.show(nextThing.name().getValue()));
        noun.setOnAction(event -> done.run());
        nextThing.unnamed().subscribe(shape -> shape.ifPresent(drawn -> noun.requestFocus()));
        return noun;
    }

    /** A button that shows its key in place of an icon. */
    private Button answer(Command command, Runnable done) {
        // While a form hides the strip, a key would answer for a noun that the author can't see.
        keys.add(command.when(visibleProperty().flatMap(shown -> shown ? command.enabled() : visibleProperty())));
        Button button = command.button();
        button.setGraphic(label(command.keyText(), "key"));
        button.addEventHandler(ActionEvent.ACTION, event -> done.run());
        return button;
    }
}
