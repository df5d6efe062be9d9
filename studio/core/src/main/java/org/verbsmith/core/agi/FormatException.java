package org.verbsmith.core.agi;

/** Data that doesn't fit its format. The message is a clause about "it", for the caller to put after a name. */
final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    FormatException(String reason) {
        super(reason);
    }
}
