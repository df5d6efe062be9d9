package org.verbsmith.core.problem;

/** Input that stops the work. The message is one sentence for the user, which names the cause and the file. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
