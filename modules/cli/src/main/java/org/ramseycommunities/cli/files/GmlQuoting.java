package org.ramseycommunities.cli.files;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends what Gephi's GML exporter writes, one pair a call: ids without quotes, and quotes inside labels. */
final class GmlQuoting extends FilterWriter {
    private static final Pattern ID_OR_LABEL = Pattern.compile("(?s)(id|source|target|label) (?:\"(.*)\"|(.*))\n");
    private static final Pattern PLAIN_ID = Pattern.compile("0|-?[1-9]\\d{0,8}");

    GmlQuoting(Writer file) {
        super(file);
    }

    @Override
    public void write(String line) throws IOException {
        Matcher pair = ID_OR_LABEL.matcher(line);
        if (!pair.matches() || pair.group(3) != null && PLAIN_ID.matcher(pair.group(3)).matches()) {
            out.write(line);
        } else {
            String value = pair.group(2) == null ? pair.group(3) : pair.group(2);
            out.write(pair.group(1) + " \"" + value.replace("\"", "&quot;") + "\"\n");
        }
    }
}
