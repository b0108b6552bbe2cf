"""igraph's Barabasi generator with m = 2, for as many nodes as the graph has. Its score is the edges made."""

import time

import igraph

import peer


def grow(_seed):
    start = time.perf_counter()
    graph = igraph.Graph.Barabasi(nodes, 2)
    return time.perf_counter() - start, graph.ecount(), []


# By default igraph calls back into Python for every random number, which would flatter us.
igraph.set_random_number_generator(None)
nodes, _, _ = peer.read_graph()
peer.serve(grow)
