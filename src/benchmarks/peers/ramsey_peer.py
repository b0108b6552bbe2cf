"""Fits or scores many small graphs with one peer, for RamseyPeer.java. The argument is our name for the method.

A request is a line of whole numbers: the seed, the numbers of nodes and edges, both ends of every edge, and then
either nothing, to ask for a fit, or every node's group, to ask for their score. A fit is answered with its seconds
and its number of groups, a score with itself and that of one group.
"""

import sys
import time
import warnings

import numpy


class BlockModel:
    def __init__(self, seed, nodes, edges):
        gt.seed_rng(seed)
        self.graph = gt.Graph(directed=False)
        self.graph.add_vertex(nodes)
        self.graph.add_edge_list(edges)
        self.state = gt.PPBlockState if method == "assortative" else gt.BlockState

    def fit(self):
        return len(set(gt.minimize_blockmodel_dl(self.graph, state=self.state).get_blocks().a))

    def score(self, groups):
        return self.state(self.graph, b=self.graph.new_vertex_property("int", vals=groups)).entropy()


class MapEquation:
    def __init__(self, seed, nodes, edges):
        self.infomap = Infomap(f"--two-level --silent --regularized --seed {seed}")
        self.infomap.add_nodes(range(nodes))
        self.infomap.add_links(edges.tolist())

    def fit(self):
        self.infomap.run()
        return self.infomap.num_top_modules

    def score(self, groups):
        self.infomap.run(initial_partition=dict(enumerate(groups.tolist())), no_infomap=True)
        return self.infomap.codelength


method = sys.argv[1]
if method == "infomap":
    from infomap import Infomap

    Peer = MapEquation
else:
    # It warns that it cannot draw.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import graph_tool.all as gt
    gt.openmp_set_num_threads(1)
    Peer = BlockModel

for line in sys.stdin:
    numbers = numpy.array(line.split(), "int64")
    seed, nodes, count = numbers[:3].tolist()
    edges, groups = numbers[3:3 + 2 * count].reshape(-1, 2), numbers[3 + 2 * count:]
    if len(groups):
        print(Peer(seed, nodes, edges).score(groups), Peer(seed, nodes, edges).score(0 * groups), flush=True)
    else:
        peer = Peer(seed, nodes, edges)
        start = time.perf_counter()
        found = peer.fit()
        print(time.perf_counter() - start, found, flush=True)
