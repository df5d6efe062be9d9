package org.verbsmith.web;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.verbsmith.engine.Engine;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Observer;
import org.verbsmith.engine.host.PackMemory;

/** Runs the game whose pack is in the page. */
public final class WebHost {
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Page.element("screen");
    private final PackMemory pack = new PackBytes(Page.pack());
    private final CanvasDisplay display = new CanvasDisplay(canvas);
    private final WebSpeaker speaker = new WebSpeaker(pack);
    private final LocalSaves saves = new LocalSaves(Page.gameId());
    private final InputQueue input = new InputQueue();
    private final StepClock clock = new StepClock();
    private final Engine engine = new Engine(new Host(pack, display, speaker, saves), Observer.NONE);

    private WebHost() {}

    public static void main(String[] arguments) {
        new WebHost().start();
    }

    private void start() {
        Keyboard.connect(input);
        Pointer.connectScreen(canvas, input);
        for (Button button : Button.values()) {
            Pointer.connectButton(Page.element("button-" + button.name()), button, input);
        }
        Window window = Window.current();
        window.addEventListener("blur", event -> input.releaseAll());
        window.addEventListener("keydown", event -> speaker.setAudible(true));
        window.addEventListener("pointerup", event -> speaker.setAudible(true));
        window.addEventListener("visibilitychange", event -> speaker.setAudible(!Page.isHidden()));
        window.addEventListener("resize", event -> fit());
        fit();
        Window.requestAnimationFrame(this::frame);
    }

    private void fit() {
        display.fitInto(Page.element("stage"));
    }

    private void frame(double milliseconds) {
        for (int steps = clock.stepsDue(milliseconds); steps > 0; steps--) {
            engine.step(input.next());
        }
        display.paint();
        speaker.schedule();
        saves.flush();
        Window.requestAnimationFrame(this::frame);
    }
}
