"""Infomap with one trial. Arguments after the graph are further options for it."""

import sys
import time

from infomap import Infomap

import peer


def search(seed):
    flow = "directed" if directed else "undirected"
    infomap = Infomap(f"--silent --flow-model {flow} --seed {seed} " + " ".join(sys.argv[2:]))
    infomap.add_nodes(range(nodes))
    infomap.add_links(links)
    start = time.perf_counter()
    infomap.run()
    seconds = time.perf_counter() - start
    paths = infomap.get_multilevel_modules()
    depths = reversed(range(len(paths[0])))
    return seconds, infomap.codelength, [paths[node][depth] for depth in depths for node in range(nodes)]


nodes, directed, edges = peer.read_graph()
links = edges.tolist()
peer.serve(search)
