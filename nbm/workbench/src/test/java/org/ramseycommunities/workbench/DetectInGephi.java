package org.ramseycommunities.workbench;

import java.awt.Color;
import java.awt.Dialog;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.swing.JTextField;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.Node;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.workspace.Palette;

/** Detection from the Communities menu. */
public final class DetectInGephi extends GephiCase {
    private static final String RESTORE = "Restore Previous Colours";

    public DetectInGephi(String name) {
        super(name);
    }

    public void testEveryDetectorWritesItsColumnAndColours() {
        assertFalse(Screen.item("Communities", "Block model...").isEnabled());
        Graph graph = draw(barbell());
        graph.getNode("0").setColor(Color.PINK);
        for (Detector detector : Detectors.ALL.list()) {
            assertFalse(Screen.item("Communities", RESTORE).isEnabled());
            assertTrue(Screen.textOf(detect(detector)).contains("2 dense groups"));
            for (Node node : graph.getNodes().toArray()) {
                int group = Integer.parseInt((String) node.getId()) / 10;
                assertEquals(group, node.getAttribute("ramsey_" + detector.id().replace('-', '_')));
                assertEquals(Palette.colours(2)[group], node.getColor());
            }
            Screen.choose("Communities", RESTORE);
            Screen.waitUntil("the old colour", () -> graph.getNode("0").getColor().equals(Color.PINK));
            Screen.closeDialogs();
        }
        assertEquals(1, graph.getNodes().toCollection().stream()
                .mapToDouble(node -> (Double) node.getAttribute("ramsey_infomap_flow")).sum(), 1e-9);
    }

    public void testSettingsAreCheckedAndRemembered() {
        draw(barbell());
        Dialog settings = ask(Detectors.SBM);
        Screen.type(settings, "seed", "abc");
        assertFalse(Screen.button(settings, "OK").isEnabled());
        Screen.type(settings, "seed", "4242");
        Screen.press(settings, "OK");
        assertTrue(Screen.textOf(Screen.dialog("Block model report")).contains("4242"));
        assertEquals("4242", Screen.control(ask(Detectors.SBM), JTextField.class, "seed").getText());
    }

    public void testBadInputGetsAMessageAndChangesNothing() {
        Graph graph = draw(barbell());
        graph.getEdge(graph.getNode("9"), graph.getNode("10")).setWeight(-1);
        Dialog settings = ask(Detectors.INFOMAP);
        Screen.press(settings, "OK");
        Screen.waitUntil("the dialog to close", () -> !settings.isShowing());
        assertTrue(Screen.textOf(Screen.dialog("Infomap")).contains("has weight -1"));
        assertFalse(graph.getModel().getNodeTable().hasColumn("ramsey_infomap"));
    }

    public void testAReportSurvivesSavingAndReopening() throws IOException {
        draw(barbell()).getNode("9").setLabel("profile: flat");
        detect(Detectors.SBM);
        Screen.closeDialogs();
        saveAndReopen();
        Screen.choose("Communities", "Reports", "Block model");
        String report = Screen.textOf(Screen.dialog("Block model report"));
        assertTrue(report, report.contains("2 dense groups") && report.contains("profile: flat"));
        List<String> charts = Pattern.compile("src=\"file:([^\"]+)\"").matcher(report).results()
                .map(match -> match.group(1)).collect(Collectors.toList());
        assertEquals(2, charts.size());
        for (String chart : charts) {
            assertFalse("Not the copy from the project: " + chart, chart.contains("ramsey-chart"));
            assertTrue(ImageIO.read(new File(chart)).getWidth() > 300);
        }
    }

    private static Dialog ask(Detector detector) {
        Screen.choose("Communities", detector.name() + "...");
        return Screen.dialog(detector.name() + " settings");
    }

    private static Dialog detect(Detector detector) {
        Screen.press(ask(detector), "OK");
        return Screen.dialog(detector.name() + " report");
    }
}
