package org.verbsmith.web;

import java.util.Arrays;
import java.util.Base64;
import org.teavm.jso.browser.Storage;
import org.teavm.jso.browser.Window;
import org.verbsmith.engine.host.SaveStorage;

/** Keeps one game's saves in the browser's local storage. */
final class LocalSaves implements SaveStorage {
    private final String key;
    private byte[] bytes = new byte[SIZE];
    private boolean changed;

    LocalSaves(String gameId) {
        key = "verbsmith:" + gameId;
        load();
        // Otherwise this tab's next save would write over one made in another tab.
        Window.current().addEventListener("storage", event -> load());
    }

    @Override
    public int read(int address) {
        return bytes[address] & 0xFF;
    }

    @Override
    public void write(int address, int value) {
        bytes[address] = (byte) value;
        changed = true;
    }

    void flush() {
        if (!changed) {
            return;
        }
        changed = false;
        try {
            Storage.getLocalStorage().setItem(key, Base64.getEncoder().encodeToString(bytes));
            Page.notice("");
        } catch (RuntimeException refusal) {
            Page.notice("This browser refuses to store saved games, so they will last only until the page is closed.");
        }
    }

    private void load() {
        try {
            String stored = Storage.getLocalStorage().getItem(key);
            if (stored != null) {
                bytes = Arrays.copyOf(Base64.getDecoder().decode(stored), SIZE);
            }
        } catch (RuntimeException refusal) {
            Page.notice("This browser's saved games can't be read.");
        }
    }
}
