package org.ramseycommunities.engine;

/** Input that the user can put right. The message is one line that names the cause, and is shown as it is. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
