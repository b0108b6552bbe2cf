"""igraph's Girvan-Newman clustering, cut where modularity is highest."""

import time

import igraph

import peer


def search(_seed):
    start = time.perf_counter()
    clustering = graph.community_edge_betweenness(directed=False).as_clustering()
    return time.perf_counter() - start, clustering.modularity, clustering.membership


nodes, _, edges = peer.read_graph()
graph = igraph.Graph(nodes, [(source, target) for source, target, _ in edges.tolist() if source != target])
peer.serve(search)
