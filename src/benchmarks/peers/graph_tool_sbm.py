"""graph-tool's degree-corrected block model, with its default settings."""

import time
import warnings

import numpy

import peer

# It warns that it cannot draw.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import graph_tool.all as gt


def search(seed):
    gt.seed_rng(seed)
    numpy.random.seed(seed)
    start = time.perf_counter()
    state = gt.minimize_blockmodel_dl(graph)
    seconds = time.perf_counter() - start
    return seconds, state.entropy(), state.get_blocks().a.tolist()


gt.openmp_set_num_threads(1)
nodes, directed, edges = peer.read_graph()
graph = gt.Graph(directed=directed)
graph.add_vertex(nodes)
graph.add_edge_list(numpy.column_stack([edges["source"], edges["target"]]).astype("int64"))
# The first search also loads libraries and fills tables.
gt.minimize_blockmodel_dl(gt.Graph(gt.circular_graph(30), directed=directed))
peer.serve(search)
