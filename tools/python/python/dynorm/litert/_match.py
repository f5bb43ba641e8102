"""From a root or a `tanh` to the layer around it, or to the reason that there is none."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ._evaluate import CLAMPS, Outcome, Reals, curves, evaluate
from ._graph import Graph
from ._identify import Formula, identify
from ._look_alikes import gates_its_input, has_tanh, multiplies, why_no_layer
from ._region import Region, sources, unneeded
from ._schema import Operator

# Probing takes some ten float64 copies of a layer's input.
_MOST_VALUES = 1 << 24


@dataclass(frozen=True, eq=False)
class Norm:
    """A layer that can take the place of a chain."""

    graph: Graph
    input: int
    output: int
    formula: Formula
    words: NDArray[np.uint32]
    chain: list[Operator]
    curve: Operator

    @property
    def activation(self) -> str:
        """What the chain's last operator had fused into it."""
        return self.graph.activation(self.chain[-1])


@dataclass(frozen=True)
class Match:
    """Norms that share their statistics share a curve, and are replaced together."""

    norms: list[Norm]
    unneeded: set[Operator]

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """Integers come first, then a LayerNorm before the RMSNorm in it, then alpha's product."""
        first = self.norms[0]
        return (
            first.graph.dtype(first.input) != "float32",
            first.formula.kind == "layernorm",
            len(self.unneeded) if first.formula.is_element_wise else 0,
        )


class Unfit(Exception):
    """The reason to leave something that looks like a norm."""


def match(graph: Graph, curve: Operator, version: int) -> Match | None:
    """Gives nothing where there is no likeness to a norm, and else a match or `Unfit`."""
    regions = [Region(graph, source, curve) for source in sources(graph, curve)]
    regions = [region for region in regions if region.results() and graph.size(region.source) > 0]
    is_tanh = has_tanh(graph, curve)
    if is_tanh and regions and gates_its_input(regions[-1]):
        raise Unfit("its tanh gates its own input, as in a GELU")

    best, objection = None, None
    for region in regions:
        try:
            found = _match_from(region, is_tanh, version)
        except Unfit as unfit:
            found, objection = None, unfit
        if found and (best is None or found.merit > best.merit):
            best = found
        # A change of scale may clip on purpose, so it stays in front of the layer.
        writer = graph.writer.get(region.source)
        if best and writer and graph.kind(writer) == "QUANTIZE":
            break
    if best is None and (reason := objection or why_no_layer(graph, curve, regions)):
        raise Unfit(str(reason))
    return best


def _match_from(region: Region, is_tanh: bool, version: int) -> Match | None:
    graph, norms, covered = region.graph, [], set[Operator]()
    if graph.size(region.source) > _MOST_VALUES:
        raise Unfit(f"its input has more than {_MOST_VALUES:,} values")
    for result in region.results():
        if covered.isdisjoint(region.chain(result)) and (
            formula := _formula(region, result, is_tanh)
        ):
            covered.add(graph.writer[result])
            norms.append(_longest(region, result, formula, version))
    if not norms or (is_tanh and not any(multiplies(graph, norm.chain) for norm in norms)):
        return None
    gone = unneeded(graph, region.source, [norm.output for norm in norms])
    if region.curve not in gone:
        kept = [each for each in norms[0].chain if each not in gone][-1]
        raise Unfit(f"something else reads its inner value `{graph.name(kept.outputs[0])}`")
    return Match(norms, gone)


def _outcome(region: Region, result: int, values: Reals) -> Outcome:
    inputs = {region.source: values.reshape(region.graph.shape(region.source))}
    return evaluate(region.graph, region.chain(result), inputs, result, activate_output=False)


def _formula(region: Region, result: int, is_tanh: bool) -> Formula | None:
    if (inner := region.graph.decomposition(region.curve)) and _clamps_late(inner):
        return None
    try:
        shape, result_shape = map(region.graph.shape, (region.source, result))
        return identify(partial(_outcome, region, result), shape, result_shape, is_tanh)
    except (ValueError, IndexError) as error:
        raise Unfit("its operators do not fit its tensors' shapes") from error


def _clamps_late(graph: Graph) -> bool:
    """As `Region` rules for a chain, for the inside of a composite."""
    first = next(place for place, each in enumerate(graph.operators) if curves(graph, each))
    later = graph.operators[first:]
    return any(graph.kind(each) in CLAMPS or graph.activation(each) != "NONE" for each in later)


def _longest(region: Region, result: int, formula: Formula, version: int) -> Norm:
    """Takes in the weights and biases that follow, as far as nothing else reads what is between."""
    graph, ends = region.graph, [(result, formula)]
    while len(graph.readers[result]) == 1 and result not in graph.subgraph.outputs:
        result = next(iter(graph.readers[result][0].outputs), -1)
        if result not in region.results():
            break
        if longer := _formula(region, result, formula.kind == "dyt"):
            ends.append((result, longer))
        # Once a reshape has joined the groups, only their weights show them again.
        elif graph.kind(graph.writer[result]) != "RESHAPE":
            break

    objections = []
    for result, formula in reversed(ends):
        try:
            words = _words(graph, region.source, result, formula, version)
            return Norm(
                graph, region.source, result, formula, words, region.chain(result), region.curve
            )
        except ValueError as error:
            objections.append(error)
    raise Unfit(str(objections[0]))


def _words(
    graph: Graph, source: int, result: int, formula: Formula, version: int
) -> NDArray[np.uint32]:
    input, output = graph.quantization(source), graph.quantization(result)
    if input is None and output is None:
        return formula.words(None, version)
    if input is None or output is None:
        raise ValueError(f"no layer goes from {graph.dtype(source)} to {graph.dtype(result)}")
    return formula.words((input, output), version)
