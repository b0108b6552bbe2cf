"""Infomap with two levels and one trial. Arguments after the graph are further options for it."""

import sys
import time

from infomap import Infomap

import peer


def search(seed):
    flow = "directed" if directed else "undirected"
    infomap = Infomap(f"--two-level --silent --flow-model {flow} --seed {seed} " + " ".join(sys.argv[2:]))
    infomap.add_nodes(range(nodes))
    infomap.add_links(links)
    start = time.perf_counter()
    infomap.run()
    seconds = time.perf_counter() - start
    modules = infomap.get_modules()
    return seconds, infomap.codelength, [modules[node] for node in range(nodes)]


nodes, directed, edges = peer.read_graph()
links = edges.tolist()
peer.serve(search)
