package org.ramseycommunities.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ramseycommunities.engine.InputException;

/**
 * Checks and mends GML for Gephi's importer. That needs space around brackets and one type for each key, and knows no
 * comments. It takes a file that is cut short for a whole one, 1 for a weight that it cannot read, and 7 for 007.
 */
final class GmlText {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*+\"|#.*|[\\[\\]\"]|[^\\s\\[\\]\"]++");
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,18}");
    private static final Pattern REAL = Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|NaN|Infinity)");
    private static final Set<String> ID_KEYS = Set.of("id", "source", "target");
    private static final Set<String> WEIGHT_KEYS = Set.of("weight", "value");

    private final Path path;
    private final String text;
    /** The widest type that each key has, in nodes, in edges, and in the rest. */
    private final Map<String, Map<String, Type>> types = new HashMap<>();

    /** Each holds the values of those before it. */
    private enum Type { WHOLE, REAL, TEXT }

    /** Receives the pairs of the file; the value "[" opens a list, and "]" with no key closes it. */
    private interface PairVisitor {
        void visit(String element, String key, String value);
    }

    GmlText(Path path, BufferedReader reader) throws IOException {
        this.path = path;
        StringWriter whole = new StringWriter();
        reader.transferTo(whole);
        text = whole.toString();
    }

    /** Keys are quoted too: the importer would try each as a number, which takes most of its time. */
    String mended() {
        forEachPair((element, key, value) -> {
            if (key != null && !value.equals("[")) {
                types.computeIfAbsent(element, name -> new HashMap<>())
                        .merge(key, typeOf(key, value), (one, other) -> one.compareTo(other) > 0 ? one : other);
            }
        });
        StringBuilder mended = new StringBuilder(text.length());
        forEachPair((element, key, value) -> {
            if (key != null) {
                mended.append('"').append(key).append("\" ");
            }
            Type type = key == null || value.equals("[") ? null : types.get(element).get(key);
            if (type == Type.TEXT && value.charAt(0) != '"') {
                mended.append('"').append(value).append('"');
            } else {
                mended.append(value).append(type == Type.REAL && WHOLE.matcher(value).matches() ? ".0" : "");
            }
            mended.append('\n');
        });
        return mended.toString();
    }

    private void forEachPair(PairVisitor visitor) {
        String element = "";
        String key = null;
        int depth = 0;
        for (Matcher tokens = TOKEN.matcher(text); tokens.find();) {
            String token = tokens.group();
            char first = token.charAt(0);
            if (first == '#') {
                continue;
            }
            if (key == null && (Character.isLetter(first) || first == '_')) {
                key = token;
            } else if (key == null && first == ']' && depth > 0) {
                depth--;
                visitor.visit(element, null, token);
            } else if (key != null && first != ']' && !token.equals("\"")) {
                element = depth <= 1 ? key : element;
                boolean weight = depth == 2 && element.equals("edge") && WEIGHT_KEYS.contains(key);
                visitor.visit(element, key, weight ? weight(tokens) : token);
                depth += first == '[' ? 1 : 0;
                key = null;
            } else {
                throw fault(tokens, "GML cannot have " + token
                        + (key == null ? " where a key belongs." : " as the value of " + key + "."));
            }
        }
        if (depth > 0 || key != null) {
            throw new InputException(path + " is cut short, or is no GML: it ends before its last list does.");
        }
    }

    private String weight(Matcher token) {
        String number = token.group().replace("\"", "").replace("NAN", "NaN").replace("INF", "Infinity");
        if (!REAL.matcher(number).matches()) {
            throw fault(token, "the weight " + token.group() + " is not a plain number.");
        }
        return number;
    }

    private static Type typeOf(String key, String value) {
        if (ID_KEYS.contains(key)) {
            return Type.TEXT;
        }
        return WHOLE.matcher(value).matches() ? Type.WHOLE : REAL.matcher(value).matches() ? Type.REAL : Type.TEXT;
    }

    private InputException fault(Matcher token, String problem) {
        return TextFile.fault(path, (int) text.substring(0, token.start() + 1).lines().count(), problem);
    }
}
