package org.ramseycommunities.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.ramseycommunities.engine.InputException;

/** Reads a user's UTF-8 file, and turns each way in which that fails into a message. */
public final class TextFile {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Makes something of a file's text. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(BufferedReader text) throws IOException;
    }

    private TextFile() {
    }

    public static <T> T read(Path path, Parser<T> parser) {
        try (BufferedReader text = Files.newBufferedReader(path)) {
            text.mark(1);
            if (text.read() != BYTE_ORDER_MARK) {
                text.reset();
            }
            return parser.parse(text);
        } catch (IOException failure) {
            throw new InputException("Cannot read " + path + ": " + reason(failure) + ".", failure);
        }
    }

    static InputException fault(Path path, int line, String problem) {
        return new InputException(path + ", line " + line + ": " + problem);
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return failure instanceof CharacterCodingException ? "it is not UTF-8 text. Save it as UTF-8"
                : failure.getMessage();
    }
}
