"""The peers' side of the protocol that Contender.java describes."""

import sys

import numpy


def read_graph():
    """Returns the number of nodes, whether the graph is directed, and its edges."""
    with open(sys.argv[1], "rb") as file:
        nodes, count, directed = numpy.fromfile(file, ">i4", 3).tolist()
        edges = numpy.fromfile(file, [("source", ">i4"), ("target", ">i4"), ("weight", ">f8")], count)
    return nodes, bool(directed), edges


def serve(search):
    """Answers each seed with what search(seed) returns: seconds, score and every node's group."""
    print("ready", flush=True)
    for line in sys.stdin:
        seconds, score, groups = search(int(line))
        print(seconds, score, " ".join(map(str, groups)), flush=True)
