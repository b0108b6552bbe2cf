package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;

/**
 * A graph whose vertices, the units, are sets of nodes, with all that a block model needs to know of each set. Single
 * nodes, clumps that move together and whole groups are all units, so one piece of code moves and merges them.
 *
 * <p>A directed graph has two sides, 0 for edges out and 1 for edges in; an undirected one has side 0 only. Links and
 * volumes are addressed as {@code unit << sideBits | side}. Nothing is changed after construction.
 */
final class Units {
    final int count;
    final int sideBits;
    final int edgeCount;
    final int[] linkStarts;
    /** The unit at the other end, and the side. Links inside a unit are not listed. */
    final int[] links;
    final int[] linkWeights;
    /** Edges inside each unit (m_rr). */
    final int[] inside;
    /** Nodes in each unit (n_r). */
    final int[] sizes;
    /** Degree sums (e_r), by unit and side. */
    final int[] volumes;
    final DegreeHistograms histograms;

    private Units(int count, int sideBits, int edgeCount, int linkCapacity, DegreeHistograms histograms,
            int[] volumes) {
        this.edgeCount = edgeCount;
        this.count = count;
        this.sideBits = sideBits;
        this.histograms = histograms;
        this.volumes = volumes;
        linkStarts = new int[count + 1];
        links = new int[linkCapacity];
        linkWeights = new int[linkCapacity];
        inside = new int[count];
        sizes = new int[count];
    }

    /** One unit for each node. Weights must be whole numbers. */
    static Units ofNodes(Graph graph, Variant variant) {
        int count = graph.nodeCount();
        int sideBits = graph.isDirected() ? 1 : 0;
        int[] degrees = new int[count << sideBits];
        for (int i = 0; i < degrees.length; i++) {
            degrees[i] = (int) ((i & sideBits) == 0 ? graph.outStrength(i >> sideBits) : graph.inStrength(i >> 1));
        }
        DegreeHistograms histograms = variant == Variant.PLAIN ? DegreeHistograms.none(count)
                : DegreeHistograms.ofNodes(degrees, sideBits);
        Units units = new Units(count, sideBits, (int) graph.totalWeight(), graph.out().size() << sideBits,
                histograms, degrees);
        Arrays.fill(units.sizes, 1);
        int position = 0;
        for (int node = 0; node < count; node++) {
            for (int side = 0; side <= sideBits; side++) {
                Adjacency adjacency = side == 0 ? graph.out() : graph.in();
                for (int i = adjacency.start(node); i < adjacency.end(node); i++) {
                    units.links[position] = adjacency.neighbour(i) << sideBits | side;
                    units.linkWeights[position++] = (int) adjacency.weight(i);
                }
            }
            units.linkStarts[node + 1] = position;
            units.inside[node] = (int) graph.loopWeight(node);
        }
        return units;
    }

    /** These units as the nodes of the next level of a hierarchy. */
    Units asNodes() {
        Units nodes = new Units(count, sideBits, edgeCount, linkStarts[count], DegreeHistograms.none(count), volumes);
        System.arraycopy(linkStarts, 0, nodes.linkStarts, 0, count + 1);
        System.arraycopy(links, 0, nodes.links, 0, linkStarts[count]);
        System.arraycopy(linkWeights, 0, nodes.linkWeights, 0, linkStarts[count]);
        System.arraycopy(inside, 0, nodes.inside, 0, count);
        Arrays.fill(nodes.sizes, 1);
        return nodes;
    }

    /** Joins the units that have the same label into one, which is numbered as the label. */
    Units joined(Labels labels) {
        Members members = new Members(labels);
        int capacity = (int) Math.min(linkStarts[count], (long) labels.count * labels.count << sideBits);
        Units joined = new Units(labels.count, sideBits, edgeCount, capacity, histograms.joined(members),
                new int[labels.count << sideBits]);
        int[] edgesTo = new int[labels.count << sideBits];
        int[] linked = new int[edgesTo.length + 1];
        for (int label = 0; label < labels.count; label++) {
            int linkedCount = 0;
            for (int m = members.starts[label]; m < members.starts[label + 1]; m++) {
                int unit = members.units[m];
                joined.sizes[label] += sizes[unit];
                joined.inside[label] += inside[unit];
                joined.volumes[label << sideBits] += volumes[unit << sideBits];
                joined.volumes[label << sideBits | sideBits] += sideBits * volumes[unit << sideBits | sideBits];
                linkedCount = tally(unit, labels.values, edgesTo, linked, linkedCount);
            }
            joined.appendLinks(label, edgesTo, linked, linkedCount);
        }
        return joined;
    }

    /**
     * Adds a unit's links to {@code edgesTo}, by the label and side of their far ends. Each entry that stops being zero
     * is listed in {@code linked}, which needs one spare place; the list's new length is returned.
     */
    int tally(int unit, int[] labelOf, int[] edgesTo, int[] linked, int linkedCount) {
        int length = linkedCount;
        for (int i = linkStarts[unit]; i < linkStarts[unit + 1]; i++) {
            int column = labelOf[links[i] >> sideBits] << sideBits | links[i] & sideBits;
            int earlier = edgesTo[column];
            // Written always and kept only if new, because a branch here cannot be predicted.
            linked[length] = column;
            length += earlier - 1 >>> 31;
            edgesTo[column] = earlier + linkWeights[i];
        }
        return length;
    }

    private void appendLinks(int unit, int[] edgesTo, int[] linked, int linkedCount) {
        int position = linkStarts[unit];
        int insideEnds = 0;
        for (int i = 0; i < linkedCount; i++) {
            if (linked[i] >> sideBits == unit) {
                insideEnds += edgesTo[linked[i]];
            } else {
                links[position] = linked[i];
                linkWeights[position++] = edgesTo[linked[i]];
            }
            edgesTo[linked[i]] = 0;
        }
        inside[unit] += insideEnds / 2;
        linkStarts[unit + 1] = position;
    }

    int totalVolume() {
        return 2 * edgeCount;
    }

    int linkCount(int unit) {
        return linkStarts[unit + 1] - linkStarts[unit];
    }

    int neighbour(int position) {
        return links[position] >> sideBits;
    }

    /** The unit's edge ends, on both sides. */
    int volume(int unit) {
        return sideBits == 0 ? volumes[unit] : volumes[2 * unit] + volumes[2 * unit + 1];
    }
}
