package org.ramseycommunities.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ramseycommunities.engine.InputException;

class UserFilesTest {
    @Test
    void aFileIsReplacedWholeOrNotAtAll(@TempDir Path folder) throws IOException {
        File file = Files.writeString(folder.resolve("model.json"), "earlier").toFile();
        assertThrows(InputException.class, () -> UserFiles.write(file, out -> {
            out.write('x');
            throw new IOException("No space left");
        }));
        assertEquals("earlier", Files.readString(file.toPath()));
        UserFiles.write(file, out -> out.write('y'));
        assertEquals("y", Files.readString(file.toPath()));
        assertArrayEquals(new String[] {"model.json"}, folder.toFile().list());
    }
}
