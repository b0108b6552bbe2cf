package org.ramseycommunities.workspace;

import java.awt.Color;
import java.util.Arrays;
import org.gephi.graph.api.AttributeUtils;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Interval;
import org.gephi.graph.api.Node;
import org.gephi.graph.api.types.TimeMap;
import org.gephi.graph.api.types.TimeSet;

/** Gives a new workspace the nodes of a snapshot: their ids, labels, colours, sizes and columns. */
public final class KeptNodes {
    private KeptNodes() {
    }

    /** The nodes of the new workspace's network must be numbered as the snapshot's are. */
    public static NewWorkspace copy(Snapshot from, NewWorkspace to) {
        Color[] colours = new Color[from.nodeCount()];
        float[] sizes = new float[from.nodeCount()];
        for (int number = 0; number < colours.length; number++) {
            colours[number] = from.node(number).getColor();
            sizes[number] = from.node(number).size();
        }
        for (Column column : from.graphModel().getNodeTable().toList()) {
            if (!column.getId().equals("id")) {
                copyColumn(from, column, to);
            }
        }
        return to.ids(from::id).eachNode((node, number) -> {
            node.setColor(colours[number]);
            node.setSize(sizes[number]);
        });
    }

    /** Gephi changes sets and maps over time in place, so the copy gets new ones. */
    private static void copyColumn(Snapshot from, Column column, NewWorkspace to) {
        Object[] values = new Object[from.nodeCount()];
        Arrays.setAll(values, number -> from.node(number).getAttribute(column));
        Class<?> type = column.getTypeClass();
        if (TimeSet.class.isAssignableFrom(type)) {
            to.eachNode((node, number) -> addTimes(node, (TimeSet<?>) values[number]));
        } else if (TimeMap.class.isAssignableFrom(type)) {
            Class<?> valueType = AttributeUtils.getStaticType(type.asSubclass(TimeMap.class));
            Class<?> mapType = AttributeUtils.getIntervalMapType(valueType);
            addColumn(to, column, mapType, new Object[values.length]);
            to.eachNode((node, number) -> addValues(node, column.getId(), (TimeMap<?, ?>) values[number]));
        } else {
            addColumn(to, column, type, values);
        }
    }

    private static <T> void addColumn(NewWorkspace to, Column column, Class<T> type, Object[] values) {
        to.nodeColumn(column.getId(), column.getTitle(), type, number -> type.cast(values[number]));
    }

    private static void addTimes(Node node, TimeSet<?> times) {
        if (times != null) {
            Arrays.stream(times.toArray()).forEach(time -> node.addInterval(asInterval(time)));
        }
    }

    private static <K, V> void addValues(Node node, String column, TimeMap<K, V> values) {
        if (values != null) {
            for (K time : values.toKeysArray()) {
                node.setAttribute(column, values.get(time, (V) null), asInterval(time));
            }
        }
    }

    /** A new workspace keeps time as intervals, so a timestamp becomes the interval of that one moment. */
    private static Interval asInterval(Object time) {
        return time instanceof Interval ? (Interval) time : new Interval((Double) time, (Double) time);
    }
}
