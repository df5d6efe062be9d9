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

    static String title() {
        return element("title").getTextContent();
    }

    @JSBody(script = "return crypto.getRandomValues(new Uint32Array(4)).join('-');")
    static native String randomId();

    @JSBody(params = "dialog", script = "dialog.showModal();")
    static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    static native void close(HTMLElement dialog);

    @JSBody(
            params = {"name", "json"},
            script = """
            var link = document.createElement('a');
            link.href = URL.createObjectURL(new Blob([json], {type: 'application/json'}));
            link.download = name;
            link.click();""")
    static native void download(String name, String json);

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    /** Shows a line to the player, or hides it if the text is empty. */
    static void notice(String text) {
        element("notice").setTextContent(text);
    }
}
