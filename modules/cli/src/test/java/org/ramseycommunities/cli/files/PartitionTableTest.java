package org.ramseycommunities.cli.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.workspace.export.OutputFile;

class PartitionTableTest {
    private static final List<String> IDS = List.of("007", "7", "Zoë B");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Id,Community\n007,x\n7,y\nZoë B,y\n", "Zoe\u0308 B\ty\n7\ty\n007\tx\n",
        "\uFEFFSurvey\r\n\r\ncommunity;ID\r\nx;007\r\n;\r\ny;7\r\ny;Zoë B\r\n",
        "Id,Label,timeset,modularity_class\n007,a,,x\n7,b,,y\nZoë B,c,,y\n", "node,group\n007,x\n7,y\nZoë B,y"})
    void readsATableAsPeopleSaveIt(String text) throws IOException {
        NamedGroups groups = read(text, null);
        assertEquals(Partition.of(new int[] {1, 0, 0}), groups.partition());
        assertEquals(List.of("y", "x"), groups.names());
    }

    @Test
    void takesTheChosenColumn() throws IOException {
        String text = "Id,a,b\n007,1,1\n7,1,2\nZoë B,1,3\n";
        assertEquals(3, read(text, "B").partition().groupCount());
        assertRefused("--column", text);
    }

    @Test
    void saysHowManyNodesAreWrongAndWhich() {
        assertRefused("names 1 node unknown to the network (\"07\") and gives no group for 2 nodes of the network "
                + "(\"007\", \"7\")", "Id,Community\n07,x\n7,\nZoë B,y\n");
        assertRefused("no group for 1 node", "Id,Community\n007,1\n7,NA\nZoë B,2\n");
        assertRefused("which column holds the nodes", ",person,community\n007,7,x\n7,007,y\n");
        assertRefused("\"7\" is in both", "007,x\n7,y\nZoë B,y\n7,x\n");
    }

    @Test
    void formulaeAreWrittenAsTextAndReadBack() throws IOException {
        List<String> ids = List.of("=1+1", "'=1+1", "@a,b", "-5", "#tag");
        Partition partition = Partition.of(new int[] {0, 1, 0, 1, 0});
        Path path = folder.resolve("out.csv");
        PartitionTable.write(new OutputFile(path), ids, Hierarchy.flat(partition));
        assertEquals("Id,Community\n'=1+1,0\n''=1+1,1\n\"'@a,b\",0\n-5,1\n\"#tag\",0\n", Files.readString(path));
        assertEquals(partition, PartitionTable.read(path, null).groupsOf(ids, "the network").partition());
    }

    private void assertRefused(String cause, String text) {
        String message = assertThrows(InputException.class, () -> read(text, null)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    private NamedGroups read(String text, String column) throws IOException {
        return PartitionTable.read(Files.writeString(folder.resolve("groups.csv"), text), column)
                .groupsOf(IDS, "the network");
    }
}
