package org.verbsmith.core.agi;

import java.nio.charset.Charset;

/** AGI's character set. It maps all 256 bytes one to one, so decoded text encodes back unchanged. */
public final class AgiText {
    public static final Charset CHARSET = Charset.forName("IBM437");

    private AgiText() {}
}
