package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.NewProject;

/** A whole game from New Project, through the forms alone. */
class PrototypingTest extends WindowFixture {
    @Test
    void aGameWithALockedDoorAndAConversationIsMadeWithNoLogicAndWon() {
        startAProject();
        addTheHall();
        Project bare = project();

        furnishTheMeadow();
        writeTheConversation();
        openRoom(3);
        drawZone();
        fill("Say", "Home at last.");
        choose("Add an effect", "Go to a room", "99 · the end");
        assertThat(project().differences(bare)).noneMatch(path -> path.startsWith("logic/"));
        assertThat(onFxThread(() -> session().findings().all().getValue())).isEmpty();

        play();
    }

    @Test
    void aSceneADoorAndMusicAreMadeInTheFormsAndPlayed() {
        startAProject();
        addTheHall();
        openRoom(2);
        draw(66, 70, 94, 108);
        name("door");
        clickOn("Behaviour");
        choose("Leads to", "3 · hall");
        Node arrival = control("Place");

        settle();
        clickOn(onFxThread(() -> arrival.localToScreen(2 + 2 * 44, 2 + 150)));
        settle();
        assertThat(project().text("rooms/002.toml").orElseThrow()).contains("leads-to = 3", "arrival = [40, 150]");

        clickOn("Room and zones");
        choose("Music", "1 · fanfare");
        clickOn("Add a scene on arrival");
        settle();
        choose("Add an effect", "A line by", "door");
        name("Creak.");
        choose("Add an effect", "Go to a spot in", "3 · hall");
        assertThat(project().text("rooms/002.toml").orElseThrow())
                .contains("music = 1", "\"say door: Creak.\", \"room 3 at 77,141\"");

        interact(() -> lookup(".form-pane").queryAllAs(ScrollPane.class).forEach(pane -> pane.setVvalue(0)));
        clickOn(control("Try it, in a new game that starts in this room"));
        awaitInPreview("Creak.");
        shortcut(KeyCode.DIGIT3);
        type(KeyCode.X);
        await("the scene changes room", () -> session().room().get() == 3);
    }

    private void startAProject() {
        prompts.path = Optional.of(folder.resolve("gatehouse"));
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        await(
                "the new project opens",
                () -> model.current.title().getValue().equals("Gatehouse")
                        && lookup("#room-99").tryQuery().isPresent());
    }

    private void addTheHall() {
        clickOn("#add").clickOn("Add a room…");
        await("the form opens", () -> lookup("#image").tryQuery().isPresent());
        clickOn("#name").write("hall", 0);
        settle();
        type(KeyCode.ENTER);
        await("the room is listed", () -> lookup("#room-3").tryQuery().isPresent());
    }

    private void furnishTheMeadow() {
        openRoom(2);
        draw(66, 70, 94, 108);
        name("door");
        draw(10, 140, 24, 152);
        name("key");
        clickOn(control("Figure   (U)")).clickOn(inPicture(120, 130));
        name("keeper");

        clickOn("Behaviour");
        choose("Kind", "Character");
        choose("Thing", "key");
        choose("Kind", "Item");
        choose("Carried by", "keeper");
        choose("Thing", "door");
        choose("Opens", "Starts locked");
        choose("Key", "key");

        drawZone();
        choose("Add a test", "A thing is open or on", "door is open");
        choose("Add an effect", "Go to a room", "3 · hall");
    }

    private void writeTheConversation() {
        clickOn("Behaviour");
        choose("Thing", "keeper");
        clickOn("New conversation");
        await("its editor opens", () -> lookup("\"Hello.\"").tryQuery().isPresent());
        settle();
        type(KeyCode.DOWN).clickOn("Add a choice");
        settle();
        await(
                "the label takes the keys",
                () -> lookup(".text-field").queryAllAs(TextField.class).stream()
                        .anyMatch(field ->
                                field.isFocused() && field.getSelectedText().equals("New choice")));
        fill("Label", "May I go in?");
        fill("Say", "Here is the key.");
        choose("Add an effect", "Give the player", "key");

        clickOn("Try it").clickOn(lookup(".talk .button").lookup("May I go in?").queryButton());
        assertThat(lookup(".talk .label").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("keeper: Here is the key.", "give key", "The talking ends.");
    }

    private void play() {
        shortcut(KeyCode.DIGIT3);
        await("the game starts", () -> session().room().get() == 2);
        clickOn("Typing").write("open door", 0).type(KeyCode.ENTER);
        read("door is locked");
        write("talk to keeper", 0).type(KeyCode.ENTER);
        awaitInPreview("Hello.");
        type(KeyCode.ENTER);
        read("May I go in?");
        read("Here is the key.");
        write("open door", 0).type(KeyCode.ENTER);
        read("You unlock the door");
        // Ego walks on until it is stopped, through both zones.
        type(KeyCode.UP);
        await("ego walks into the hall", () -> session().room().get() == 3);
        read("Home at last.");
        await("the game ends", () -> session().room().get() == NewProject.ENDING_ROOM);
    }

    private void read(String text) {
        awaitInPreview(text);
        type(KeyCode.ENTER);
        await("\"" + text + "\" goes", () -> !shows("#game-pixels", text));
    }

    private void openRoom(int room) {
        clickOn("#room-" + room + " .thumbnail");
        settle();
    }

    /** Straight ahead of where ego starts. */
    private void drawZone() {
        clickOn("Room and zones");
        draw(60, 112, 100, 130);
        settle();
    }

    private void draw(int left, int top, int right, int bottom) {
        drag(inPicture(left, top)).dropTo(inPicture(right, bottom));
    }

    private void name(String name) {
        write(name, 0).type(KeyCode.ENTER);
        settle();
    }

    private void fill(String field, String text) {
        clickOn(control(field));
        shortcut(KeyCode.A);
        name(text);
    }

    private void choose(String menu, String... items) {
        clickOn(control(menu));
        for (String item : items) {
            await(
                    menu + " offers " + item,
                    () -> lookup(".menu-item").lookup(item).tryQuery().isPresent());
            clickOn(lookup(".menu-item").lookup(item).<Node>query(), Motion.HORIZONTAL_FIRST);
        }
        settle();
    }

    private Node control(String name) {
        Callable<Optional<Node>> found = () -> lookup(
                        (Node node) -> name.equals(node.getAccessibleText()) && isInView(node) && !node.isDisabled())
                .tryQuery();
        await(name + " is there", () -> found.call().isPresent());
        return onFxThread(found).orElseThrow();
    }

    private Point2D inPicture(int x, int y) {
        Canvas canvas = lookup("#room-picture").match(PrototypingTest::isInView).query();
        return onFxThread(() -> canvas.localToScreen(x * canvas.getWidth() / 160, y * canvas.getHeight() / 168));
    }

    private static boolean isInView(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    /** Until the forms have caught up with the edits. */
    private void settle() {
        awaitBuild();
        await(
                "the work is done",
                () -> ((ThreadPoolExecutor) session().background().workers()).getActiveCount() == 0);
        WaitForAsyncUtils.waitForFxEvents();
    }

    private Project project() {
        return onFxThread(() -> session().project().getValue());
    }
}
