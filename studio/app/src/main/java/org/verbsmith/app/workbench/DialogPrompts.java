package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.Alert.AlertType;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.verbsmith.app.export.ExportDialog;
import org.verbsmith.app.export.ExportViewModel;
import org.verbsmith.app.saves.SavesDialog;
import org.verbsmith.app.saves.SavesViewModel;
import org.verbsmith.app.starter.NewProjectDialog;
import org.verbsmith.app.ui.Alerts;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.app.ui.Plural;

/** Asks through modal dialogs. */
final class DialogPrompts implements Prompts {
    private final Window owner;
    private final FileDialogs files;

    DialogPrompts(Window owner) {
        this.owner = owner;
        files = new FileDialogs(owner);
    }

    @Override
    public Optional<Path> folderToOpen() {
        return files.existingFolder("Open a project or a game's folder");
    }

    @Override
    public Optional<Path> zipToOpen() {
        return files.existingFile("Open a zipped game", new ExtensionFilter("Zip files", "*.zip", "*.ZIP"));
    }

    @Override
    public Optional<Path> savesToOpen() {
        return SavesDialog.askForFile(owner);
    }

    @Override
    public Optional<SavesViewModel.Row> saveToRestore(Path file, SavesViewModel.Listing saves) {
        return new SavesDialog(owner, file, saves).ask();
    }

    @Override
    public Optional<NewProjectDialog.Request> newProject() {
        return new NewProjectDialog(owner).ask();
    }

    @Override
    public Optional<Path> newProjectFolder(String title) {
        return files.newPath("Name a new folder for the project", title, "-project");
    }

    @Override
    public void export(ExportViewModel export) {
        new ExportDialog(owner, export).show();
    }

    @Override
    public UnsavedWork unsavedWork(String title) {
        ButtonType save = new ButtonType("Save", ButtonData.YES);
        ButtonType discard = new ButtonType("Discard", ButtonData.NO);
        ButtonType answer = Alerts.show(
                owner,
                new Alert(
                        AlertType.CONFIRMATION,
                        "Save your changes to " + title + "?",
                        save,
                        discard,
                        ButtonType.CANCEL));
        if (answer.equals(save)) {
            return UnsavedWork.SAVE;
        }
        return answer.equals(discard) ? UnsavedWork.DISCARD : UnsavedWork.CANCEL;
    }

    @Override
    public boolean prefersDisk(List<String> paths) {
        ButtonType reload = new ButtonType("Reload", ButtonData.YES);
        ButtonType keep = new ButtonType("Keep mine", ButtonData.CANCEL_CLOSE);
        String others = paths.size() == 1 ? "" : " and " + Plural.of(paths.size() - 1, "other file");
        String question = "Another program has changed " + paths.get(0) + others
                + ", which you have edited here. Reloading can be undone.";
        return Alerts.show(owner, new Alert(AlertType.CONFIRMATION, question, reload, keep))
                .equals(reload);
    }

    @Override
    public void error(String sentence) {
        Alerts.show(owner, new Alert(AlertType.ERROR, sentence));
    }
}
