package org.ramseycommunities.wizard;

import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.gephi.project.api.Project;
import org.gephi.project.api.Workspace;
import org.gephi.project.spi.WorkspacePersistenceProvider;
import org.gephi.project.spi.WorkspaceXMLPersistenceProvider;
import org.openide.util.lookup.ServiceProvider;

/**
 * Saves {@link ProjectResults} with the project. Gephi stores data only by workspace, so they go with the first, in an
 * entry of the project's archive that a Gephi without the plugin never reads.
 */
@ServiceProvider(service = WorkspacePersistenceProvider.class)
public final class ResultsPersistence implements WorkspaceXMLPersistenceProvider {
    private static final String RESULT = "result";

    @Override
    public String getIdentifier() {
        return "ramseyresults";
    }

    @Override
    public void writeXML(XMLStreamWriter writer, Workspace workspace) {
        Project project = workspace.getProject();
        if (project.getWorkspaces().iterator().next() != workspace) {
            return;
        }
        try {
            for (SavedResult result : ProjectResults.of(project).list()) {
                writer.writeStartElement(RESULT);
                writer.writeAttribute("id", result.id());
                writer.writeAttribute("title", result.title());
                writer.writeCharacters(result.text());
                writer.writeEndElement();
            }
        } catch (XMLStreamException failure) {
            throw new IllegalStateException("The Ramsey results could not be saved.", failure);
        }
    }

    @Override
    public void readXML(XMLStreamReader reader, Workspace workspace) {
        try {
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT && reader.getLocalName().equals(RESULT)) {
                    ProjectResults.of(workspace.getProject()).restore(new SavedResult(
                            reader.getAttributeValue(null, "id"), reader.getAttributeValue(null, "title"),
                            reader.getElementText()));
                }
            }
        } catch (XMLStreamException failure) {
            throw new IllegalStateException("The Ramsey results could not be read.", failure);
        }
    }
}
