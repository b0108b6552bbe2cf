"""graph-tool's degree-preserving rewiring, with the given attempts per edge. Its score is the attempts refused."""

import sys
import time
import warnings

import numpy

import peer

# It warns that it cannot draw.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import graph_tool.all as gt


def rewire(seed):
    gt.seed_rng(seed)
    graph = gt.Graph(directed=directed)
    graph.add_vertex(nodes)
    graph.add_edge_list(numpy.column_stack([edges["source"], edges["target"]]).astype("int64"))
    start = time.perf_counter()
    refused = gt.random_rewire(graph, n_iter=int(sys.argv[2]))
    return time.perf_counter() - start, refused, []


nodes, directed, edges = peer.read_graph()
# The first call also loads libraries.
gt.random_rewire(gt.circular_graph(30))
peer.serve(rewire)
