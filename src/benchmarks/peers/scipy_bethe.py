"""The Bethe response by SciPy's conjugate gradients. Arguments after the graph: a file of labels, and t.

The score is Q-infinity-plus. Only the solves and their projections are timed.
"""

import sys
import time

import numpy
from scipy import sparse
from scipy.sparse.linalg import cg

import peer


def search(_seed):
    start = time.perf_counter()
    columns = [members @ cg(hessian, (labels == label).astype(float), rtol=1e-9)[0] for label in range(len(sizes))]
    seconds = time.perf_counter() - start
    paths = (1 - t * t) * numpy.array(columns) - numpy.diag(sizes)
    shares = paths / paths.sum()
    return seconds, shares.trace() - (shares.sum(axis=1) ** 2).sum(), []


nodes, _, edges = peer.read_graph()
edges = edges[edges["source"] != edges["target"]]
labels = numpy.loadtxt(sys.argv[2], dtype=int)
t = float(sys.argv[3])
sizes = numpy.bincount(labels)
members = sparse.csr_matrix((numpy.ones(nodes), (labels, numpy.arange(nodes))))
ends = (edges["source"].astype(numpy.int32), edges["target"].astype(numpy.int32))
links = sparse.csr_matrix((numpy.ones(len(edges)), ends), shape=(nodes, nodes))
links = links + links.T
hessian = (sparse.diags(1 + t * t * (links @ numpy.ones(nodes) - 1)) - t * links).tocsr()
peer.serve(search)
