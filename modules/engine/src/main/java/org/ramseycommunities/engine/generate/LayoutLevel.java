package org.ramseycommunities.engine.generate;

import java.util.Arrays;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;

/** A network, or a coarser copy in which each node stands for a cluster and has its mass. */
final class LayoutLevel {
    private final float[] masses;
    /** Link e joins {@code ends[2e]} and {@code ends[2e + 1]}. */
    private final int[] ends;
    private final float[] strengths;
    private final int linkCount;
    /** Each node's cluster in the next coarser level, once there is one. */
    private int[] clusters;

    private LayoutLevel(float[] masses, int[] ends, float[] strengths, int linkCount) {
        this.masses = masses;
        this.ends = ends;
        this.strengths = strengths;
        this.linkCount = linkCount;
    }

    /** A node's mass is its degree plus 1, so that hubs get room (Jacomy et al. 2014). */
    static LayoutLevel of(EdgeList edges) {
        float[] masses = new float[edges.nodeCount()];
        Arrays.fill(masses, 1);
        int[] ends = new int[2 * edges.size()];
        int count = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            if (edges.source(edge) != edges.target(edge)) {
                ends[count++] = edges.source(edge);
                ends[count++] = edges.target(edge);
                masses[edges.source(edge)]++;
                masses[edges.target(edge)]++;
            }
        }
        float[] strengths = new float[count / 2];
        Arrays.fill(strengths, 1);
        return new LayoutLevel(masses, ends, strengths, strengths.length);
    }

    int nodeCount() {
        return masses.length;
    }

    float mass(int node) {
        return masses[node];
    }

    int linkCount() {
        return linkCount;
    }

    int source(int link) {
        return ends[2 * link];
    }

    int target(int link) {
        return ends[2 * link + 1];
    }

    float strength(int link) {
        return strengths[link];
    }

    /** Joins each node to the neighbour that holds it most tightly for its mass. At most about half remain. */
    LayoutLevel coarsen(Rng rng) {
        int[] partners = partners(rng);
        clusters = new int[nodeCount()];
        Arrays.fill(clusters, -1);
        int count = 0;
        int waiting = -1;
        for (int node = 0; node < nodeCount(); node++) {
            int partner = partners[node];
            if (partner < 0) {
                // Nodes without links pair up with each other.
                clusters[node] = waiting < 0 ? count++ : waiting;
                waiting = waiting < 0 ? clusters[node] : -1;
            } else if (clusters[node] < 0) {
                clusters[partner] = clusters[partner] < 0 ? count++ : clusters[partner];
                clusters[node] = clusters[partner];
            }
        }
        return contract(count);
    }

    /** Starts each node near its cluster's place; the coarsest level starts near 0. */
    float[] scatterAround(float[] coarse, Rng rng) {
        float[] coordinates = new float[2 * nodeCount()];
        for (int i = 0; i < coordinates.length; i++) {
            float centre = clusters == null ? 0 : coarse[2 * clusters[i / 2] + i % 2];
            coordinates[i] = centre + (float) ((rng.nextDouble() - 0.5) * 4 * Math.sqrt(masses[i / 2]));
        }
        return coordinates;
    }

    private int[] partners(Rng rng) {
        int[] partners = new int[nodeCount()];
        Arrays.fill(partners, -1);
        float[] best = new float[nodeCount()];
        for (int link = 0; link < linkCount; link++) {
            float strength = strengths[link] * (1 + 0.1f * (float) rng.nextDouble());
            for (int end = 2 * link; end < 2 * link + 2; end++) {
                float hold = strength / masses[ends[end ^ 1]];
                if (hold > best[ends[end]]) {
                    best[ends[end]] = hold;
                    partners[ends[end]] = ends[end ^ 1];
                }
            }
        }
        return partners;
    }

    /** Buckets the links by their lower cluster, then adds up those that share the higher one too. */
    private LayoutLevel contract(int count) {
        float[] newMasses = new float[count];
        for (int node = 0; node < nodeCount(); node++) {
            newMasses[clusters[node]] += masses[node];
        }
        int[] bucketEnds = new int[count + 1];
        for (int link = 0; link < linkCount; link++) {
            bucketEnds[Math.min(clusters[source(link)], clusters[target(link)]) + 1]++;
        }
        for (int cluster = 0; cluster < count; cluster++) {
            bucketEnds[cluster + 1] += bucketEnds[cluster];
        }
        int[] highers = new int[linkCount];
        float[] bucketStrengths = new float[linkCount];
        for (int link = 0; link < linkCount; link++) {
            int position = bucketEnds[Math.min(clusters[source(link)], clusters[target(link)])]++;
            highers[position] = Math.max(clusters[source(link)], clusters[target(link)]);
            bucketStrengths[position] = strengths[link];
        }
        int[] newEnds = new int[2 * linkCount];
        float[] newStrengths = new float[linkCount];
        int[] lastLinkTo = new int[count];
        Arrays.fill(lastLinkTo, -1);
        int links = 0;
        int position = 0;
        for (int lower = 0; lower < count; lower++) {
            for (int first = links; position < bucketEnds[lower]; position++) {
                int higher = highers[position];
                if (higher == lower) {
                    continue;
                }
                if (lastLinkTo[higher] < first) {
                    lastLinkTo[higher] = links;
                    newEnds[2 * links] = lower;
                    newEnds[2 * links++ + 1] = higher;
                }
                newStrengths[lastLinkTo[higher]] += bucketStrengths[position];
            }
        }
        return new LayoutLevel(newMasses, newEnds, newStrengths, links);
    }
}
