package org.verbsmith.app.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;

/** The system's file dialogs. */
public record FileDialogs(Window owner) {
    public static ExtensionFilter images() {
        return new ExtensionFilter("Images", "*.png", "*.PNG", "*.jpg", "*.JPG", "*.jpeg", "*.gif", "*.bmp");
    }

    public Optional<Path> existingFolder(String heading) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(heading);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    public Optional<Path> existingFile(String heading, ExtensionFilter... kinds) {
        return Optional.ofNullable(chooser(heading, kinds).showOpenDialog(owner))
                .map(File::toPath);
    }

    /** Asks for several files; the list is empty if the user cancels. */
    public List<Path> existingFiles(String heading, ExtensionFilter kind) {
        return Stream.ofNullable(chooser(heading, kind).showOpenMultipleDialog(owner))
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    /** Asks where to make a file or folder, suggesting a name made of the game's title and a suffix. */
    public Optional<Path> newPath(String heading, String gameTitle, String suffix) {
        FileChooser chooser = chooser(heading);
        chooser.setInitialFileName(gameTitle.replaceAll("[^\\p{L}\\p{N}]+", "-") + suffix);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String heading, ExtensionFilter... kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(heading);
        chooser.getExtensionFilters().addAll(kinds);
        return chooser;
    }
}
