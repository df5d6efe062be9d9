package org.verbsmith.app.export;

import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.ui.FileDialogs;

/** Asks what to export, and then where. */
public final class ExportDialog {
    private static final ButtonType EXPORT = new ButtonType("Export…", ButtonData.OK_DONE);
    private static final String NO_LOGO = "Copy the boot logo from another ROM…";

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final RadioButton rom = new RadioButton("Game Boy Advance ROM");
    private final RadioButton page = new RadioButton("Web page");
    private final CheckBox withLogo = new CheckBox(NO_LOGO);
    private final FileDialogs files;
    private final String title;
    private @Nullable Path logoRom;

    public ExportDialog(Window owner, String title) {
        this.title = title;
        files = new FileDialogs(owner);
        dialog.initOwner(owner);
        dialog.setTitle("Export " + title);
        dialog.getDialogPane().setContent(form());
        dialog.getDialogPane().getButtonTypes().addAll(EXPORT, ButtonType.CANCEL);
    }

    public Optional<ExportRequest> ask() {
        return dialog.showAndWait().filter(EXPORT::equals).flatMap(answer -> askWhere());
    }

    private Optional<ExportRequest> askWhere() {
        if (rom.isSelected()) {
            return files.newPath("Export a ROM", title, ".gba")
                    .map(file -> new ExportRequest.Cartridge(file, Optional.ofNullable(logoRom)));
        }
        if (page.isSelected()) {
            return files.newPath("Export a web page", title, ".html").map(ExportRequest.Page::new);
        }
        return files.newPath("Name a new folder for the AGI files", title, "-agi")
                .map(ExportRequest.AgiFiles::new);
    }

    private Node form() {
        RadioButton agi = new RadioButton("Plain AGI files");
        new ToggleGroup().getToggles().addAll(rom, page, agi);
        rom.setSelected(true);
        withLogo.disableProperty().bind(rom.selectedProperty().not());
        withLogo.setMnemonicParsing(false);
        withLogo.setOnAction(event -> chooseLogo());
        VBox romDetail = new VBox(
                paragraph("One .gba file that plays as the preview does.", "muted"),
                withLogo,
                paragraph(
                        "A real console starts a cartridge only if it holds Nintendo's logo, which Verbsmith does not"
                                + " ship. Emulators play the ROM without it.",
                        "muted"));
        VBox pageDetail = new VBox(paragraph("One .html file that plays in a browser.", "muted"));
        VBox agiDetail =
                new VBox(paragraph("A folder for ScummVM and other AGI interpreters, played by typing.", "muted"));
        return styled(
                new VBox(
                        rom,
                        styled(romDetail, "detail"),
                        page,
                        styled(pageDetail, "detail"),
                        agi,
                        styled(agiDetail, "detail")),
                "form");
    }

    private void chooseLogo() {
        logoRom = withLogo.isSelected()
                ? new FileDialogs(withLogo.getScene().getWindow())
                        .existingFile("Choose a ROM that you own", new ExtensionFilter("GBA ROMs", "*.gba", "*.GBA"))
                        .orElse(null)
                : null;
        withLogo.setSelected(logoRom != null);
        withLogo.setText(logoRom == null ? NO_LOGO : "Copy the boot logo from " + logoRom.getFileName());
    }
}
