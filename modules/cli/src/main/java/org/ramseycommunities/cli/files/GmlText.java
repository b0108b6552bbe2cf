package org.ramseycommunities.cli.files;

import java.io.BufferedReader;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ramseycommunities.engine.InputException;

/** Mends GML on its way into Gephi's importer and out of its exporter. */
final class GmlText {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*+\"|#.*|[\\[\\]\"]|[^\\s\\[\\]\"]++");
    private static final Pattern ID_KEY = Pattern.compile("id|source|target");
    private static final Pattern ID_OR_LABEL = Pattern.compile("(?s)(id|source|target|label) (.*)\n");
    private static final Pattern WEIGHT = Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|NaN|Infinity)");
    private static final Pattern PLAIN_ID = Pattern.compile("0|-?[1-9]\\d{0,8}");

    private GmlText() {
    }

    /**
     * The importer needs space around brackets, knows no comments, takes a file that is cut short for a whole one, and
     * takes 1 for a weight that it cannot read. Keys and ids are quoted: it would try each key as a number, which is
     * most of its time, and read 007 as 7.
     */
    static String forImporter(Path path, BufferedReader text) throws IOException {
        StringWriter original = new StringWriter();
        text.transferTo(original);
        StringBuilder mended = new StringBuilder();
        String key = null;
        int depth = 0;
        boolean inEdge = false;
        for (Matcher tokens = TOKEN.matcher(original.toString()); tokens.find();) {
            String token = tokens.group();
            if (token.charAt(0) == '#') {
                continue;
            }
            if (inEdge && depth == 2 && ("weight".equals(key) || "value".equals(key))) {
                token = token.replace("\"", "").replace("NAN", "NaN").replace("INF", "Infinity");
                if (!WEIGHT.matcher(token).matches()) {
                    throw fault(path, original, tokens, "the weight " + tokens.group() + " is not a plain number.");
                }
            }
            inEdge = depth == 1 ? "edge".equals(key) : inEdge;
            depth += token.equals("[") ? 1 : token.equals("]") ? -1 : 0;
            boolean fits = key == null ? token.equals("]") || Character.isLetter(token.charAt(0))
                    || token.charAt(0) == '_' : !token.equals("]") && !token.equals("\"");
            if (!fits || depth < 0) {
                throw fault(path, original, tokens, "GML cannot have " + token
                        + (key == null ? " where a key belongs." : " as the value of " + key + "."));
            }
            boolean bare = "\"[]".indexOf(token.charAt(0)) < 0;
            boolean quote = bare && (key == null || ID_KEY.matcher(key).matches());
            mended.append(quote ? '"' + token + '"' : token).append('\n');
            key = key == null && bare ? token : null;
        }
        if (depth > 0 || key != null) {
            throw new InputException(path + " is cut short, or is no GML: it ends before its last list does.");
        }
        return mended.toString();
    }

    /** The exporter writes each pair in one call, ids without quotes, and labels with their own quotes. */
    static Writer forExporter(Writer file) {
        return new FilterWriter(file) {
            @Override
            public void write(String line) throws IOException {
                Matcher pair = ID_OR_LABEL.matcher(line);
                if (!pair.matches() || PLAIN_ID.matcher(pair.group(2)).matches()) {
                    out.write(line);
                    return;
                }
                String value = pair.group(2).replaceFirst("(?s)^\"(.*)\"$", "$1");
                out.write(pair.group(1) + " \"" + value.replace("\"", "&quot;") + "\"\n");
            }
        };
    }

    private static InputException fault(Path path, StringWriter text, Matcher token, String problem) {
        String before = text.getBuffer().substring(0, token.start() + 1);
        return TextFile.fault(path, (int) before.lines().count(), problem);
    }
}
