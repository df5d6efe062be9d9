package org.verbsmith.app.workbench.welcome;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.project.template.Sample;
import org.verbsmith.engine.host.Display;

/** What the window shows while nothing is open. */
public final class WelcomeView extends ScrollPane {
    private static final int ICON_SIZE = 64;

    /** The first of the commands is the main one. */
    public WelcomeView(
            List<Command> commands, Consumer<Sample> openSample, RecentProjects recents, Consumer<Path> open) {
        HBox samples = styled(new HBox(), "samples");
        Stream.of(Sample.values()).forEach(sample -> samples.getChildren().add(card(sample, openSample)));
        VBox main =
                styled(new VBox(masthead(), dropZone(commands), label("Or try a sample", "section"), samples), "main");
        VBox side = styled(new VBox(label("Recent", "section"), recent(recents, open)), "recent");
        getStyleClass().add("welcome");
        HBox page = styled(new HBox(main, side), "page");
        page.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setContent(new StackPane(page));
        setFitToWidth(true);
        setFitToHeight(true);
    }

    static ImageView emblem() {
        ImageView icon = new ImageView(Theme.icon());
        icon.setFitWidth(ICON_SIZE);
        icon.setFitHeight(ICON_SIZE);
        return icon;
    }

    private static Node masthead() {
        return styled(
                new HBox(
                        emblem(),
                        new VBox(
                                label("Verbsmith", "headline"),
                                label(
                                        "Convert an AGI adventure for ten buttons or a pointer, or make your own.",
                                        "tagline"))),
                "masthead");
    }

    private static Node dropZone(List<Command> commands) {
        HBox buttons = styled(new HBox(), "choices");
        commands.stream().map(Command::button).forEach(button -> {
            button.setFocusTraversable(true);
            buttons.getChildren().add(button);
        });
        styled(buttons.getChildren().get(0), Styles.ACCENT);
        return styled(
                new VBox(
                        label("Drop a game's folder or zip here, or a project", "invitation"),
                        buttons,
                        caption("A game's own files are never changed.")),
                "drop-zone");
    }

    private static Node card(Sample sample, Consumer<Sample> open) {
        VBox words = styled(
                new VBox(label(sample.title(), "pane-title"), paragraph(sample.summary(), "muted", "small-text")),
                "words");
        Button card = styled(new Button("", new VBox(picture(sample), words)), "sample-card");
        card.setId("sample-" + sample.folder());
        card.setAccessibleText("The sample " + sample.title() + ". " + sample.summary());
        card.setTooltip(new Tooltip("Open a copy of " + sample.title()));
        card.setOnAction(event -> open.accept(sample));
        return card;
    }

    private static Node picture(Sample sample) {
        Image image = new Image(Objects.requireNonNull(WelcomeView.class.getResource(sample.folder() + ".png"))
                .toExternalForm());
        int[] argb = new int[Display.WIDTH * Display.HEIGHT];
        image.getPixelReader()
                .getPixels(
                        0, 0, Display.WIDTH, Display.HEIGHT, PixelFormat.getIntArgbInstance(), argb, 0, Display.WIDTH);
        PixelView pixels = new PixelView(Display.WIDTH, Display.HEIGHT);
        pixels.show(argb);
        return pixels;
    }

    private static Node recent(RecentProjects recents, Consumer<Path> open) {
        VBox list = new VBox();
        list.setId("recents");
        recents.entries().subscribe(entries -> {
            list.getChildren()
                    .setAll(entries.stream()
                            .map(entry -> row(entry, recents, open))
                            .toList());
            if (entries.isEmpty()) {
                list.getChildren().add(paragraph("The games and projects that you open will be listed here.", "muted"));
            }
        });
        return list;
    }

    private static Node row(RecentProjects.Entry entry, RecentProjects recents, Consumer<Path> open) {
        Label path = caption(entry.path().toString());
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = styled(new Button("", new VBox(label(entry.title(), "pane-title"), path)), "entry");
        button.setAccessibleText(entry.title() + ", in " + entry.path());
        button.setTooltip(new Tooltip(entry.path().toString()));
        button.setOnAction(event -> open.accept(entry.path()));
        HBox.setHgrow(button, Priority.ALWAYS);
        return cellRow(button, Controls.iconButton(Feather.X, "Take off this list", () -> recents.forget(entry)));
    }
}
