"""From a root or a `tanh` to the layer around it, or to the reason that there is none."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._formulas.formula import Formula
from ._chain import Chain
from ._clips import first_clip
from ._graph import Graph
from ._identify import holds_at_any_length, identify
from ._look_alikes import gates_its_input, has_tanh, multiplies, why_no_layer
from ._operators import CLAMPS, curves
from ._region import Region, Surroundings, unneeded
from ._replacement import Match, Replacement, Unfit
from ._report import short_name
from ._schema import Operator

# Probing takes some ten float64 copies of a layer's input.
_MOST_VALUES = 1 << 24


@dataclass(frozen=True)
class _End:
    """A tensor at which a layer could stop."""

    tensor: int
    chain: Chain
    formula: Formula


def match(graph: Graph, curve: Operator) -> Match | None:
    """Gives nothing where there is no likeness to a norm, and else a match or `Unfit`."""
    around = Surroundings(graph, curve)
    regions = [Region(around, source) for source in around.sources()]
    regions = [region for region in regions if region.results and graph.size(region.source) > 0]
    is_tanh = has_tanh(graph, curve)
    if is_tanh and regions and gates_its_input(regions[-1]):
        raise Unfit("its tanh gates its own input, as in a GELU")

    best, objection = None, None
    for region in regions:
        if best and not _may_improve(best, region.source):
            continue
        try:
            found = _match_from(region, is_tanh)
        except Unfit as unfit:
            found, objection = None, str(unfit)
        if found and (best is None or _merit(found) > _merit(best)):
            best = found
        # A change of scale rounds, and may clip, so it stays in front of the layer.
        writer = graph.writer.get(region.source)
        if best and writer and graph.kind(writer) == "QUANTIZE":
            break
    if best is None and (reason := objection or why_no_layer(around, regions)):
        raise Unfit(reason)
    return best


def _merit(match: Match) -> tuple[bool, bool, int]:
    """Integers come first, then a LayerNorm before the RMSNorm in it, then alpha's product."""
    first = match.replacements[0]
    return (
        first.graph.dtype(first.input) != "float32",
        first.formula.kind.is_centered,
        len(match.unneeded) if first.formula.kind.is_element_wise else 0,
    )


def _may_improve(match: Match, source: int) -> bool:
    first = match.replacements[0]
    return not first.formula.kind.is_centered or (
        first.graph.dtype(first.input) == "float32" != first.graph.dtype(source)
    )


def _match_from(region: Region, is_tanh: bool) -> Match | None:
    graph, norms, covered = region.graph, [], set[Operator]()
    if graph.size(region.source) > _MOST_VALUES:
        raise Unfit(f"its input has more than {_MOST_VALUES:,} values")
    for result in region.results:
        if covered.isdisjoint(region.operators(result)) and (end := _end(region, result, is_tanh)):
            covered.add(graph.writer[result])
            norms.append(_longest(region, _ends(region, end, is_tanh)).through_relu())
    if not norms or (is_tanh and not any(multiplies(graph, norm.operators) for norm in norms)):
        return None
    gone = unneeded(graph, region.source, [norm.output for norm in norms])
    if region.curve not in gone:
        kept = [each for each in norms[0].operators if each not in gone][-1]
        raise Unfit(f"something else reads its inner value `{graph.name(kept.outputs[0])}`")
    return Match(norms, gone)


def _end(region: Region, result: int, is_tanh: bool) -> _End | None:
    if (inner := region.graph.decomposition(region.curve)) and _clamps_late(inner):
        return None
    try:
        chain = Chain(region.graph, region.source, region.operators(result))
        formula = identify(chain, is_tanh)
    except (ValueError, IndexError) as error:
        raise Unfit("its operators do not fit its tensors' shapes") from error
    return _End(result, chain, formula) if formula else None


def _clamps_late(graph: Graph) -> bool:
    """As `Region` rules for a chain, for the inside of a composite."""
    first = next(place for place, each in enumerate(graph.operators) if curves(graph, each))
    later = graph.operators[first:]
    return any(graph.kind(each) in CLAMPS or graph.activation(each) != "NONE" for each in later)


def _ends(region: Region, first: _End, is_tanh: bool) -> list[_End]:
    """Takes in the weights and biases that follow, as far as nothing else reads what is between."""
    graph, ends, result = region.graph, [first], first.tensor
    while len(graph.readers[result]) == 1 and result not in graph.outputs:
        (reader,) = graph.readers[result]
        result = next(iter(reader.outputs), -1)
        if result not in region.results or graph.writer[result] is not reader:
            break
        if longer := _end(region, result, is_tanh):
            # A model may clip its norm's result so rarely that no rule tells it from calibration.
            rounded = [end.formula for end in ends if graph.range(end.tensor)]
            if rounded and not _completes(longer.formula, rounded[-1]):
                break
            ends.append(longer)
        # Once a reshape has joined the groups, only their weights show them again.
        elif graph.kind(reader) != "RESHAPE":
            break
    return ends


def _completes(longer: Formula, shorter: Formula) -> bool:
    """Whether it adds no more to `shorter` than what is missing of a weight and a bias."""
    negligible = 1e-6 * np.abs(shorter.weight).max()
    has_weights = np.ptp(shorter.weight) > negligible
    has_bias = np.abs(shorter.bias).max() > negligible

    def keeps(old: NDArray[Any], new: NDArray[Any]) -> bool:
        # A reshape or a transposition may repeat the values, or put them in another order.
        return all(abs(it(old) - it(new)) <= negligible for it in (np.min, np.max, np.mean))

    return (not (has_weights or has_bias) or keeps(shorter.weight, longer.weight)) and (
        not has_bias or keeps(shorter.bias, longer.bias)
    )


def _longest(region: Region, ends: list[_End]) -> Replacement:
    """Stopping early is always right, since the operator then saturates where the chain did."""
    graph, objections = region.graph, []
    for end in reversed(ends):
        try:
            _check_meaning(end, {each.tensor for each in ends})
            name, operators = end.formula.layer_kind.name, end.chain.operators
            return Replacement.of(graph, name, region.source, end.formula, operators, region.curve)
        except ValueError as error:
            objections.append(str(error))
    raise Unfit(objections[0])


def _check_meaning(end: _End, ends: set[int]) -> None:
    """Probes at the file's shapes, with no tensor saturating, can show neither of these."""
    if not holds_at_any_length(end.chain, end.formula):
        raise ValueError("it depends on the length of a dynamic axis; convert it with a fixed one")
    if clip := first_clip(end.chain, end.formula, ends):
        name = short_name(clip.graph.name(clip.tensor))
        raise ValueError(f"the range of its inner value `{name}` is a clip")
