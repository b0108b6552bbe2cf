package org.ramseycommunities.workspace.meta;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Node;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.meta.Analysis;
import org.ramseycommunities.engine.meta.BlocksContinuation;
import org.ramseycommunities.engine.meta.Communities;
import org.ramseycommunities.engine.meta.MetaNetwork;
import org.ramseycommunities.engine.meta.Response;
import org.ramseycommunities.engine.meta.Susceptibility;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Palette;
import org.ramseycommunities.workspace.PartitionColumns;
import org.ramseycommunities.workspace.Snapshot;

/** A graph and its partition at one moment, with what stays the same at every temperature. Any thread may use it. */
public final class MetaSource {
    /** Communities show in their nodes' colours if this share of the nodes has its community's usual one. */
    private static final double AGREEMENT = 0.9;

    private final Snapshot nodes;
    private final String title;
    private final MetaNetwork network;
    private volatile BlocksContinuation continuation;
    private volatile Places places;
    private volatile MetaResult atZero;

    /** {@code edges} join the snapshot's nodes, and {@code values} holds each node's community or null. */
    public MetaSource(Snapshot nodes, EdgeList edges, String title, List<?> values, Run run) {
        this.nodes = nodes;
        this.title = title;
        network = new MetaNetwork(edges, new Communities(values), run);
    }

    /** Reads the visible graph of a workspace. */
    public static MetaSource read(Workspace workspace, Column column, Run run) {
        Snapshot snapshot = Snapshot.of(workspace);
        return new MetaSource(snapshot, snapshot.edges(), column.getTitle(), PartitionColumns.values(snapshot, column),
                run);
    }

    /** The name of the partition. */
    public String title() {
        return title;
    }

    public MetaNetwork network() {
        return network;
    }

    public Communities communities() {
        return network.communities();
    }

    /** The nodes of a community that have not been deleted since. */
    public Node[] nodesOf(int community) {
        return IntStream.range(0, nodes.nodeCount()).filter(node -> communities().communityOf(node) == community)
                .mapToObj(nodes::node).filter(node -> node.getStoreId() >= 0).toArray(Node[]::new);
    }

    /** Such as "6 communities of 160 nodes, with 700 edges." */
    public String summary() {
        int count = communities().count();
        return Numbers.whole(count) + (count == 1 ? " community of " : " communities of ")
                + Numbers.count(nodes.nodeCount() - communities().leftOutCount(), "node") + ", with "
                + Numbers.count(network.edgeCount(), "edge") + ".";
    }

    /** Sentences on what was hidden or left out, and on how edges were counted. */
    public List<String> notes() {
        return Stream.concat(nodes.notes().stream(), network.notes().stream()).collect(Collectors.toList());
    }

    /** As {@link MetaNetwork#analyse}, but the blocks response goes on below its critical temperature if it can. */
    public Analysis analyse(Settings settings, Run run) {
        double coupling = settings.get(MetaNetwork.COUPLING);
        if (settings.get(MetaNetwork.RESPONSE) != Response.BLOCKS || coupling <= 1
                || communities().count() > MetaModel.MAX_COMMUNITIES || network.radius(Response.BLOCKS, run) == 1) {
            return network.analyse(settings, run);
        }
        if (continuation == null) {
            continuation = new BlocksContinuation(network, run);
        }
        return continuation.analyse(coupling, run);
    }

    /** The exact result at T = 0, where nodes move together if any path joins them. */
    public MetaResult atZero(Run run) {
        if (atZero == null) {
            atZero = MetaResult.of(this, Settings.DEFAULTS.with(MetaNetwork.RESPONSE, Response.SAMPLED)
                    .with(MetaNetwork.COUPLING, network.radius(Response.SAMPLED, run)), 1, run);
        }
        return atZero.recoloured();
    }

    /** The communities' colours as the graph has them now, or the palette's if it is not coloured by them. */
    Color[] colours() {
        int[] usual = new int[communities().count()];
        int[] lead = new int[usual.length];
        // A majority vote in one pass (Boyer and Moore).
        members().forEach(node -> {
            int community = communities().communityOf(node);
            usual[community] = lead[community] == 0 ? rgb(node) : usual[community];
            lead[community] += usual[community] == rgb(node) ? 1 : -1;
        });
        long agreeing = members().filter(node -> usual[communities().communityOf(node)] == rgb(node)).count();
        return agreeing >= AGREEMENT * members().count() && Arrays.stream(usual).distinct().count() > 1
                ? Arrays.stream(usual).mapToObj(Color::new).toArray(Color[]::new)
                : Palette.colours(usual.length);
    }

    /** The first links settle the places, so that the drawing holds still while the temperature changes. */
    Places places(List<Susceptibility.Link> links, Run run) {
        if (places == null) {
            places = new Places(communities(), links, run);
        }
        return places;
    }

    private IntStream members() {
        return IntStream.range(0, nodes.nodeCount())
                .filter(node -> communities().communityOf(node) != Communities.LEFT_OUT);
    }

    private int rgb(int node) {
        return nodes.node(node).getRGBA() & 0xFFFFFF;
    }
}
