package org.verbsmith.core.agi;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;

/** AGI's character set. It maps all 256 bytes one to one, so decoded text encodes back unchanged. */
public final class AgiText {
    public static final Charset CHARSET = Charset.forName("IBM437");

    private AgiText() {}

    /** Text pasted on macOS may hold a letter and its accent apart, and the code page has them only as one. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** In the engine's strings, each character is one byte of the code page. */
    public static String fromEngine(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), CHARSET);
    }

    public static String toEngine(String text) {
        return new String(text.getBytes(CHARSET), StandardCharsets.ISO_8859_1);
    }
}
