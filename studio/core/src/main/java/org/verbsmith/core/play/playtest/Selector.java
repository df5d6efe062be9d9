package org.verbsmith.core.play.playtest;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.controls.BarLayout;
import org.verbsmith.core.controls.ResolvedBar;
import org.verbsmith.core.play.Player;
import org.verbsmith.engine.Remote;
import org.verbsmith.engine.dialog.InputEvents;
import org.verbsmith.engine.dialog.Offer;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.pointing.Icons;

/** Clicks an icon, a row or a button by its label, as a mouse would. No time passes. */
public final class Selector {
    /** What has come of a click. */
    public enum Result {
        MISSING,
        /** An icon or an item is chosen, or a list is open. */
        UNFINISHED,
        /** The game has been given something, or ego is on its way. */
        COMPLETE
    }

    private final Remote remote;
    private final Optional<ResolvedBar> bar;

    public Selector(Player player) {
        remote = player.remote();
        bar = player.build().compiled().controls().bar();
    }

    /** Leaves the mouse alone for long enough that no click counts as a double one, and no list opens again. */
    public void rest() {
        for (int step = 0; step <= InputEvents.DOUBLE_CLICK_STEPS; step++) {
            remote.give(Input.NONE);
        }
    }

    /** The label is in the engine's characters. An open list hides the answer buttons and the bar. */
    public Result select(String label) {
        rest();
        Optional<Offer> offer = find(label);
        if (offer.isEmpty()) {
            return selectIcon(label);
        }
        int notches = offers().size();
        while (offer.orElseThrow().scroll() != 0 && notches-- > 0) {
            remote.give(Input.ofKey(offer.get().scroll() > 0 ? Key.WHEEL_DOWN : Key.WHEEL_UP));
            offer = find(label);
        }
        click(offer.get().x(), offer.get().y());
        return remote.isDialogOpen() || (bar.isPresent() && remote.chosenIcon() == Icons.NONE)
                ? Result.UNFINISHED
                : Result.COMPLETE;
    }

    List<String> labels() {
        return Stream.concat(offers().stream().map(Offer::label), iconLabels().stream())
                .toList();
    }

    private Result selectIcon(String label) {
        int icon = iconLabels().indexOf(label);
        if (icon < 0) {
            return Result.MISSING;
        }
        ResolvedBar shown = bar.orElseThrow();
        BarLayout.Cell cell = shown.layout().cells().get(icon);
        // A bar that hides comes out for a mouse at its edge of the screen.
        hover(Display.WIDTH / 2, shown.bar().atBottom() ? Display.HEIGHT - 1 : 0);
        click(cell.left() + cell.width() / 2, cell.top() + cell.height() / 2);
        return Result.UNFINISHED;
    }

    private List<String> iconLabels() {
        return bar.filter(any -> !remote.isDialogOpen() && remote.state().takesCommands()).stream()
                .flatMap(shown -> shown.bar().icons().stream())
                .map(icon -> AgiText.toEngine(icon.label()))
                .toList();
    }

    private List<Offer> offers() {
        return remote.isDialogOpen() ? remote.offers() : remote.answerButtons();
    }

    private Optional<Offer> find(String label) {
        return offers().stream()
                .filter(offer -> offer.label().strip().equals(label))
                .findFirst();
    }

    private void click(int x, int y) {
        hover(x, y);
        remote.give(new Input(0, Key.NONE, x, y, 1));
        remote.give(Input.NONE);
    }

    private void hover(int x, int y) {
        remote.give(new Input(0, Key.NONE, x, y, 0));
    }
}
