package org.ramseycommunities.engine.meta.response;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.meta.algebra.Dense;
import org.ramseycommunities.engine.meta.algebra.Lanczos;
import org.ramseycommunities.engine.meta.algebra.SparseMatrix;
import org.ramseycommunities.engine.meta.algebra.SymmetricMatrix;
import org.ramseycommunities.engine.run.Run;

/**
 * The edge counts B between communities, inner edges twice and loops not at all, and the response (1 - tc)^-1 of a
 * random graph with those counts. Thread-safe.
 */
public final class BlockGraph {
    /** Up to here an inverse takes milliseconds. Past it, summing sparse walks is quicker and can be cancelled. */
    private static final int MAX_COMMUNITIES_TO_INVERT = 300;

    private final int[] sizes;
    private final double[] inverseRoots;
    private final SparseMatrix edgeEnds;
    private final double[] inside;
    private final double[] degrees;
    private final double radius;
    private WalkSeries series;

    public BlockGraph(Graph graph, Partition partition, Run run) {
        int count = partition.groupCount();
        sizes = new int[count];
        Arrays.setAll(sizes, partition::size);
        inverseRoots = Arrays.stream(sizes).mapToDouble(size -> 1 / Math.sqrt(size)).toArray();
        inside = new double[count];
        degrees = new double[count];
        edgeEnds = countEdgeEnds(graph.out(), partition);
        double[] start = Arrays.stream(sizes).mapToDouble(Math::sqrt).toArray();
        radius = graph.out().size() == 0 ? 0
                : new Lanczos(edgeEnds, inverseRoots, start, Lanczos.PRECISION, run).eigenvalue();
    }

    private SparseMatrix countEdgeEnds(Adjacency adjacency, Partition partition) {
        // Sorting the edge ends by community reads the graph in its own order, which the cache likes.
        int[] firstEnds = new int[sizes.length + 1];
        for (int node = 0; node < partition.nodeCount(); node++) {
            firstEnds[partition.groupOf(node) + 1] += adjacency.neighbourCount(node);
        }
        for (int community = 0; community < sizes.length; community++) {
            degrees[community] = firstEnds[community + 1];
            firstEnds[community + 1] += firstEnds[community];
        }
        int[] next = firstEnds.clone();
        int[] columns = new int[adjacency.size()];
        for (int node = 0; node < partition.nodeCount(); node++) {
            int place = next[partition.groupOf(node)];
            for (int i = adjacency.start(node); i < adjacency.end(node); i++) {
                columns[place++] = partition.groupOf(adjacency.neighbour(i));
            }
            next[partition.groupOf(node)] = place;
        }
        int[] starts = new int[sizes.length + 1];
        double[] values = new double[(int) Math.min(columns.length, (long) sizes.length * sizes.length)];
        int[] counts = new int[sizes.length];
        int entries = 0;
        for (int community = 0; community < sizes.length; community++) {
            for (int i = firstEnds[community]; i < firstEnds[community + 1]; i++) {
                if (counts[columns[i]]++ == 0) {
                    columns[entries++] = columns[i];
                }
            }
            inside[community] = counts[community];
            for (int i = starts[community]; i < entries; i++) {
                values[i] = counts[columns[i]];
                counts[columns[i]] = 0;
            }
            starts[community + 1] = entries;
        }
        return new SparseMatrix(starts, Arrays.copyOf(columns, entries), values);
    }

    /** The largest eigenvalue of c. */
    public double radius() {
        return radius;
    }

    public int[] sizes() {
        return sizes.clone();
    }

    public int insideEdges(int community) {
        return (int) inside[community] / 2;
    }

    public int outsideEdges(int community) {
        return (int) (degrees[community] - inside[community]);
    }

    /** One row of B. */
    public int[] edgeEnds(int community) {
        int[] row = new int[sizes.length];
        for (int i = edgeEnds.start(community); i < edgeEnds.end(community); i++) {
            row[edgeEnds.column(i)] = (int) edgeEnds.value(i);
        }
        return row;
    }

    public double modularity() {
        return PairModularity.of(Arrays.stream(inside).sum(), degrees);
    }

    /** Whether {@link #paths} is quick without the walk counts of {@link #series}. */
    public boolean isSmall() {
        return sizes.length <= MAX_COMMUNITIES_TO_INVERT;
    }

    /** The series in x = t max(rho, 1). */
    public synchronized WalkSeries series() {
        if (series == null) {
            series = new WalkSeries(Walks.betweenBlocks(edgeEnds, sizes, Math.max(1, radius)),
                    WalkSeries.defaultMemoryBudget());
        }
        return series;
    }

    /** W without the walks of length 0, for a bond strength t with t rho under 1. */
    public SymmetricMatrix paths(double bond, Run run) {
        if (!isSmall()) {
            return series().sum(bond * Math.max(1, radius), run);
        }
        DMatrixRMaj step = new DMatrixRMaj(sizes.length, sizes.length);
        for (int row = 0; row < sizes.length; row++) {
            for (int i = edgeEnds.start(row); i < edgeEnds.end(row); i++) {
                step.set(row, edgeEnds.column(i), bond * symmetricConnectivity(row, i));
            }
        }
        DMatrixRMaj inverse = Dense.resolvent(step).orElseThrow();
        SymmetricMatrix paths = new SymmetricMatrix(sizes.length);
        for (int row = 0; row < sizes.length; row++) {
            double[] entries = paths.lowerRow(row);
            for (int column = 0; column < row; column++) {
                entries[column] = Math.abs(inverse.get(row, column)) / (inverseRoots[row] * inverseRoots[column]);
            }
            // Taking 1 off the diagonal would lose the digits of a weak coupling.
            for (int column = 0; column < sizes.length; column++) {
                entries[row] += sizes[row] * step.get(row, column) * inverse.get(row, column);
            }
        }
        return paths;
    }

    /**
     * A ceiling on the modularity of {@link #paths}, in linear time. Closed walks past length 2 shrink at least as
     * fast as (t rho)^r, and all walks together are at least those of a regular graph.
     */
    public double pathModularityCeiling(double bond) {
        double closedPairs = 0;
        for (int row = 0; row < sizes.length; row++) {
            for (int i = edgeEnds.start(row); i < edgeEnds.end(row); i++) {
                closedPairs += sizes[row] * symmetricConnectivity(row, i) * symmetricConnectivity(row, i);
            }
        }
        double ends = Arrays.stream(degrees).sum();
        double allWalks = ends / (1 - bond * ends / Arrays.stream(sizes).sum());
        return (Arrays.stream(inside).sum() + bond * closedPairs / (1 - bond * radius)) / allWalks;
    }

    private double symmetricConnectivity(int row, int position) {
        return edgeEnds.value(position) * inverseRoots[row] * inverseRoots[edgeEnds.column(position)];
    }
}
