package org.ramseycommunities.metanetwork;

import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.gephi.project.api.Workspace;
import org.gephi.project.spi.WorkspacePersistenceProvider;
import org.gephi.project.spi.WorkspaceXMLPersistenceProvider;
import org.openide.util.lookup.ServiceProvider;

/** Saves the window's settings as an entry of their own in the project, which a Gephi without the plugin passes by. */
@ServiceProvider(service = WorkspacePersistenceProvider.class)
public final class SettingsPersistence implements WorkspaceXMLPersistenceProvider {
    @Override
    public String getIdentifier() {
        return "ramseymetanetwork";
    }

    @Override
    public void writeXML(XMLStreamWriter writer, Workspace workspace) {
        WindowSettings settings = workspace.getLookup().lookup(WindowSettings.class);
        try {
            writer.writeCharacters(settings == null ? "" : settings.toJson());
        } catch (XMLStreamException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public void readXML(XMLStreamReader reader, Workspace workspace) {
        try {
            while (!reader.isStartElement()) {
                reader.next();
            }
            WindowSettings.of(workspace).restore(reader.getElementText());
        } catch (XMLStreamException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
