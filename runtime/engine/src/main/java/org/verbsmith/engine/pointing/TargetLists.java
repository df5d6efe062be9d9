package org.verbsmith.engine.pointing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.PointingRecords.RoomTargetsFields;
import org.verbsmith.engine.state.GameState;

/** The lists of what is not in the picture: items, things with no shape, and commands that need no thing. */
final class TargetLists {
    private static final String SCENERY_TITLE = "What here?";

    /** In place of an icon, for a target whose verb is still to be chosen. */
    private static final int ANY_ICON = Icons.NONE;

    private final Pack pack;
    private final GameState state;
    private final Dialogs dialogs;
    private final Targets targets;
    private final Icons icons;
    private final RoomCommands commands;
    private final PendingAction pending;
    private @Nullable Runnable firstSceneryRow;

    TargetLists(
            Pack pack,
            GameState state,
            Dialogs dialogs,
            Targets targets,
            Icons icons,
            RoomCommands commands,
            PendingAction pending) {
        this.pack = pack;
        this.state = state;
        this.dialogs = dialogs;
        this.targets = targets;
        this.icons = icons;
        this.commands = commands;
        this.pending = pending;
    }

    void listItems() {
        OptionsDialog options = new OptionsDialog(dialogs, "You are carrying:");
        for (int item = 0; item < state.items.count(); item++) {
            int target = targets.ofItem(item);
            if (state.items.isCarried(item) && target != pending.held()) {
                options.add(targets.label(target), pack.itemPicture(item), () -> chosen(target, begunIcon(), true));
            }
        }
        options.open("nothing");
    }

    void listThings() {
        OptionsDialog options = new OptionsDialog(dialogs, "Also here:");
        if (!pending.isBusy()) {
            options.add(MenuTexts.DO_SOMETHING, this::listPlainCommands);
            addTopics(options);
        }
        addShapeless(options, begunIcon(), new ArrayList<>());
        options.open("nothing");
    }

    /**
     * Answers a click that has hit no target, by offering the things that have no shape. The first row is what the
     * click would do in a room without any: the icon's own command, or else the walk.
     */
    void actOnScenery(int byIcon, int x, int y, boolean isFloor, Runnable walk) {
        List<Phrase> alone = pending.isBusy() ? new ArrayList<>() : pending.phrasesAlone(byIcon);
        Runnable first = alone.isEmpty() ? walk : () -> pending.perform(alone.get(0));
        OptionsDialog options = new OptionsDialog(dialogs, SCENERY_TITLE);
        if (alone.isEmpty()) {
            options.add(MenuTexts.WALK_THERE, walk);
        }
        pending.addPhrases(options, alone);
        addShapeless(options, byIcon, targets.guessedAt(x, y));
        if (icons.takesTheRest(byIcon) && !pending.isBusy()) {
            options.add(MenuTexts.DO_SOMETHING, this::listPlainCommands);
        }
        if (options.size() == 1 || (alone.isEmpty() && isFloor)) {
            first.run();
        } else {
            firstSceneryRow = first;
            options.open("");
        }
    }

    void passSceneryList() {
        if (firstSceneryRow != null && dialogs.title().equals(SCENERY_TITLE)) {
            dialogs.cancelAll();
            firstSceneryRow.run();
        }
    }

    private void addTopics(OptionsDialog options) {
        if (pending.conversation.hasTopics(Pack.ABSENT)) {
            options.add(MenuTexts.TALK_ABOUT, () -> pending.conversation.begin(Pack.ABSENT, new ArrayList<>()));
        }
    }

    /** The whole game's things are mostly not in this room, so they are a list of their own. */
    private void addShapeless(OptionsDialog options, int byIcon, List<Integer> likeliest) {
        for (int index = 0; index < likeliest.size(); index++) {
            addTarget(options, likeliest.get(index), byIcon);
        }
        addTargets(options, targets.shapeless(), byIcon, likeliest);
        int general = targets.ofRoom(RoomTargetsFields.GENERAL_SHAPELESS);
        if (pack.size(general) > 0) {
            options.add(MenuTexts.SOMETHING_ELSE, () -> {
                OptionsDialog more = new OptionsDialog(dialogs, MenuTexts.SOMETHING_ELSE);
                addTargets(more, general, byIcon, likeliest);
                more.open("nothing");
            });
        }
    }

    private void addTargets(OptionsDialog options, int list, int byIcon, List<Integer> leftOut) {
        for (int index = 0; index < pack.size(list); index++) {
            if (!leftOut.contains(pack.entry(list, index))) {
                addTarget(options, pack.entry(list, index), byIcon);
            }
        }
    }

    private void addTarget(OptionsDialog options, int target, int byIcon) {
        if (targets.isThere(target)) {
            options.add(targets.label(target), () -> chosen(target, byIcon, false));
        }
    }

    private void listPlainCommands() {
        OptionsDialog options = new OptionsDialog(dialogs, "Do what?");
        pending.addPhrases(options, commands.all(RoomCommands.PLAIN, Pack.ABSENT, false));
        pending.addPhrases(options, commands.all(RoomCommands.PLAIN, Pack.ABSENT, true));
        options.open("nothing");
    }

    /** On a bar that goes back to its first icon, any other that is chosen has begun a sentence. */
    private int begunIcon() {
        return icons.returns() && icons.hasVerbs(pending.icon) && pending.icon != icons.nextMode(-1)
                ? pending.icon
                : ANY_ICON;
    }

    private void chosen(int target, int byIcon, boolean isItem) {
        if (pending.isBusy() || byIcon != ANY_ICON) {
            pending.actOn(target, byIcon, isItem);
            return;
        }
        OptionsDialog options = new OptionsDialog(dialogs, targets.label(target));
        if (isItem) {
            options.add(MenuTexts.USE_ON, () -> pending.hold(target));
        }
        pending.addAllRows(options, target, isItem);
        options.open("nothing");
    }
}
