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

    private Units(int count, int sideBits, int linkCapacity, DegreeHistograms histograms, int[] volumes) {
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
        Units units = new Units(count, sideBits, graph.out().size() << sideBits, histograms, degrees);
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

    /** Joins the units that have the same label into one, which is numbered as the label. */
    Units joined(Labels labels) {
        Members members = new Members(labels);
        int[] labelOf = labels.values;
        int capacity = (int) Math.min(linkStarts[count], (long) labels.count * labels.count << sideBits);
        Units joined = new Units(labels.count, sideBits, capacity, histograms.joined(members),
                new int[labels.count << sideBits]);
        // Where each neighbour was last listed; a place before the current unit's start is stale.
        int[] places = new int[labels.count << sideBits];
        Arrays.fill(places, -1);
        int position = 0;
        for (int label = 0; label < labels.count; label++) {
            int start = position;
            int insideEnds = 0;
            for (int m = members.starts[label]; m < members.starts[label + 1]; m++) {
                int unit = members.units[m];
                joined.sizes[label] += sizes[unit];
                insideEnds += 2 * inside[unit];
                for (int side = 0; side <= sideBits; side++) {
                    joined.volumes[label << sideBits | side] += volumes[unit << sideBits | side];
                }
                for (int i = linkStarts[unit]; i < linkStarts[unit + 1]; i++) {
                    int other = labelOf[links[i] >> sideBits];
                    int link = other << sideBits | links[i] & sideBits;
                    if (other == label) {
                        insideEnds += linkWeights[i];
                    } else if (places[link] >= start) {
                        joined.linkWeights[places[link]] += linkWeights[i];
                    } else {
                        places[link] = position;
                        joined.links[position] = link;
                        joined.linkWeights[position++] = linkWeights[i];
                    }
                }
            }
            joined.inside[label] = insideEnds / 2;
            joined.linkStarts[label + 1] = position;
        }
        return joined;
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
