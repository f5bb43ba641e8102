"""Runs the old and the new model, and tells the report what that shows."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _ordinary, _precision
from ._graph import Graph
from ._inputs import Runs, Signature
from ._micro import run as micro
from ._process import RuntimeFailure, run_apart
from ._replacement import Replacement
from ._report import Distance, Replaced, Report

_LARGEST = float(np.finfo(np.float32).max)


class Trial:
    """It takes what it needs of the old model first, since pruning renumbers the tensors."""

    def __init__(self, old: Path, report: Report) -> None:
        self._old, self._report = old.absolute(), report
        self.measured: dict[Replacement, _precision.Measured] = {}
        self._expected: list[tuple[Signature, Runs, list[list[NDArray[Any]]]]] = []

    def run_old(
        self, graph: Graph, signature: Signature, runs: Runs, new: list[Replacement]
    ) -> None:
        # Micro has the reference kernels. On a model for a CPU those would take minutes.
        is_micro = self._report.target != "litert"
        kernels = "BUILTIN_REF" if is_micro else "BUILTIN_WITHOUT_DEFAULT_DELEGATES"
        layers = [each for each in new if each.graph.index == graph.index]
        try:
            self._expected.append((signature, runs, _outputs(self._old, graph, signature, runs)))
            if layers:
                errors = _precision.measure(self._old, kernels, signature, runs, layers)
                self.measured.update(zip(layers, errors, strict=True))
        except RuntimeFailure as cause:
            note = f"no errors are measured, since LiteRT cannot run the old model: {cause}"
            self._report.notes.append(note)

    def describe(self, new: Replacement, reason: str) -> Replaced:
        graph, formula, errors = new.graph, new.formula, self.measured.get(new)
        return Replaced(
            kind=new.name,
            name=graph.name(new.output),
            subgraph=graph.index,
            channels=formula.layout.channels,
            input_type=graph.dtype(new.input),
            output_type=graph.dtype(new.output),
            operators=len(new.operators),
            parameters={name: float(str(np.float32(it))) for name, it in formula.scalars.items()},
            error_before=errors.before if errors else None,
            error_after=errors.after if errors else None,
            groups=formula.layout.groups,
            positions=formula.layout.positions * formula.layout.columns,
            inputs=list(new.further),
            reason=reason,
        )

    def warnings(self, norms: list[Replacement]) -> list[str]:
        return _precision.lost_precision({norm: self.measured.get(norm) for norm in norms})

    def run_new(self, path: Path, graphs: list[Graph], has_micro: bool) -> None:
        """Micro runs only a model's first signature, so the others run on ordinary LiteRT."""
        for signature, runs, expected in self._expected:
            graph, runtime = graphs[signature.subgraph], "litert"
            try:
                if has_micro and signature.subgraph == 0:
                    runtime, got = "micro", micro.run(path, graphs, runs).outputs
                else:
                    got = _outputs(path, graph, signature, runs)
            except RuntimeFailure as cause:
                self._report.warnings.append(f"the new model fails on the samples: {cause}")
                continue
            for place, tensor in enumerate(graph.subgraph.outputs):
                if expected[0][place].dtype.kind in "biuf":
                    old, new = (
                        _reals(graph, tensor, [it[place] for it in each])
                        for each in (expected, got)
                    )
                    name = graph.name(tensor)
                    self._report.outputs.append(
                        Distance(str(signature), name, runtime, *_distance(old, new))
                    )


def _outputs(
    path: Path, graph: Graph, signature: Signature, runs: Runs
) -> list[list[NDArray[Any]]]:
    results: list[list[NDArray[Any]]] = []
    wanted = list(graph.subgraph.outputs)
    run_apart(results.append, _ordinary.tensors, path.absolute(), "AUTO", signature, runs, wanted)
    return results


def _reals(graph: Graph, tensor: int, runs: list[NDArray[Any]]) -> NDArray[np.float64]:
    return np.concatenate([graph.reals(tensor, each).ravel() for each in runs])


def _distance(old: NDArray[np.float64], new: NDArray[np.float64]) -> tuple[float, float | None]:
    """The largest difference and the decibels, as numbers that JSON has."""
    if np.array_equal(old, new, equal_nan=True):
        return 0.0, None
    # An output whose length depends on the data may have another one now.
    size = max(old.size, new.size)
    old, new = (np.nan_to_num(np.pad(it, (0, size - it.size)), nan=_LARGEST) for it in (old, new))
    old, new = (np.clip(it, -_LARGEST, _LARGEST) for it in (old, new))
    signal, noise = (max(float(it @ it), 1e-100) for it in (old, old - new))
    return float(np.abs(old - new).max()), 10 * math.log10(signal / noise)
