package org.verbsmith.web;

import java.util.Base64;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of the exported page, whose template names them by id. */
final class Page {
    private Page() {}

    static HTMLElement element(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    static byte[] pack() {
        return Base64.getDecoder().decode(element("pack").getTextContent());
    }

    static String gameId() {
        return element("pack").getAttribute("data-game");
    }

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    /** Shows a line to the player, or hides it if the text is empty. */
    static void notice(String text) {
        element("notice").setTextContent(text);
    }
}
