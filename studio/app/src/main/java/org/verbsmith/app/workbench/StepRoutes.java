package org.verbsmith.app.workbench;

import java.util.List;
import org.verbsmith.app.project.checklist.MakingStep;
import org.verbsmith.app.project.explorer.ExplorerPage;
import org.verbsmith.app.project.explorer.ExplorerView;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.play.explore.Way;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.check.MakingProgress;

/** Where each step of the checklists leads. */
record StepRoutes(
        Session session,
        Navigator navigator,
        Editors editors,
        ExplorerView explorer,
        Additions additions,
        Runnable export) {
    void go(MakingStep step) {
        switch (step) {
            case PICTURE -> {
                CompiledProject compiled = session.build().getValue().compiled();
                compiled.facts()
                        .pictureOf(room())
                        .map(number -> compiled.files().get(new ResourceId(ResourceKind.PICTURE, number)))
                        .ifPresentOrElse(navigator::edit, () -> explorer.show(ExplorerPage.PICTURES));
            }
            case ROOM -> additions.room().action().run();
            case EXITS -> navigator.editLayout(room());
            case THINGS -> navigator.editThings(room());
            case ITEM -> add(ExplorerPage.ITEMS, additions.item());
            case TALK -> add(ExplorerPage.TALK, additions.conversation());
            case SOUND -> add(ExplorerPage.SOUNDS, additions.sound());
            case GOAL -> editors.showGoal(wayOfPlaying());
            case PROOF -> editors.explore(wayOfPlaying());
            case PLAYTESTS -> editors.showScripts();
            case EXPORT -> export.run();
        }
    }

    private Way wayOfPlaying() {
        return session.build().getValue().controls().bar().isPresent() ? Way.POINTER : Way.PICKER;
    }

    private void add(ExplorerPage page, Command command) {
        explorer.show(page);
        command.action().run();
    }

    /** The preview's room if ego walks there, and otherwise the game's first. */
    private int room() {
        List<Integer> rooms = MakingProgress.roomsOf(session.build().getValue().project());
        return rooms.isEmpty() || rooms.contains(session.room().get())
                ? session.room().get()
                : rooms.get(0);
    }
}
