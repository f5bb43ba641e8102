"""How accurate each norm's chain is, before any of them is replaced."""

from pathlib import Path

from .._edit import Editor
from .._graph import Graph, graphs_of
from .._inputs import Samples, runs_of
from .._micro.settle import Settler, Shapes
from .._precision import Measured
from .._prune import decompositions
from .._read import read
from .._replacement import Replacement
from .._report import Report
from .._search import Search
from .._trial import Trial


def measure_all(
    path: Path, samples: Samples | None, shapes: Shapes | None
) -> dict[Replacement, Measured]:
    """The errors of every norm that could be replaced. A search edits, so it gets its own model."""
    if samples is None:
        return {}
    model, trial = read(path).model, Trial(path, Report())
    Settler(editor := Editor(model), shapes)
    graphs = graphs_of(model, without=decompositions(model))
    norms = [each for graph in graphs for each in Search(graph, editor, False).norms]
    for signature, inputs in runs_of(model, samples):
        trial.run_old(Graph(model, signature.subgraph), signature, inputs, norms)
    return trial.measured
