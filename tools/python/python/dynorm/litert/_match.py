"""From a root or a `tanh` to the layer around it, or to the reason that there is none."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._formulas.formula import Formula
from ._chain import Chain
from ._clips import first_clip
from ._graph import Graph
from ._identify import holds_at_any_length, identify
from ._look_alikes import gates_its_input, has_tanh, multiplies, why_no_layer
from ._modulation import Modulators, identify_modulated, modulated_regions
from ._moves import wider_chains
from ._operators import CLAMPS, curves, is_a_floor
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


@dataclass(frozen=True)
class _Attempt:
    """A region in which to look for a layer."""

    region: Region
    is_tanh: bool
    further: Modulators = field(default_factory=dict)
    plain_ends: set[int] = field(default_factory=set)
    """Where the layer could stop without its further inputs."""


def match(graph: Graph, curve: Operator) -> Match | None:
    """Gives nothing for a `tanh` with no likeness to a norm, and else a match or `Unfit`."""
    around = Surroundings(graph, curve)
    every = [Region(around, source) for source in around.sources() if graph.size(source) > 0]
    regions, is_tanh = [region for region in every if region.results], has_tanh(graph, curve)
    if is_tanh and regions and gates_its_input(regions[-1]):
        raise Unfit("its tanh gates its own input, as in a GELU")

    best, objection = _best([_Attempt(region, is_tanh) for region in regions])
    attempts = []
    if not is_tanh and (best is None or _lacks_a_bias(best)):
        ends = {each.output for each in best.replacements} if best else set()
        grown = [each for region in every for each in modulated_regions(region)]
        attempts = [_Attempt(region, False, further, ends) for region, further in grown]
    # A norm with both inputs is better than one with either, whatever its source.
    for count in (2, 1):
        found, later = _best([each for each in attempts if len(each.further) == count])
        if found and not (best and _merit(found) < _merit(best)):
            best = found
            break
        objection = objection or later
    # To a nearer source, the norm's own mean looks like a weight.
    has_weights = any(each.region.source == every[-1].source for each in attempts)
    if best is None and (reason := objection or why_no_layer(around, regions, has_weights)):
        raise Unfit(reason)
    return best and _without_moves(best, is_tanh)


def _best(attempts: list[_Attempt]) -> tuple[Match | None, str | None]:
    """Also gives the last objection. The attempts come with the nearest source first."""
    best, objection = None, None
    for attempt in attempts:
        graph, source = attempt.region.graph, attempt.region.source
        if best and not _may_improve(best, source):
            continue
        try:
            found = _match_from(attempt)
        except Unfit as unfit:
            found, objection = None, str(unfit)
        if found and (best is None or _merit(found) > _merit(best)):
            best = found
        # A change of scale rounds, and may clip, so it stays in front of the layer.
        writer = graph.writer.get(source)
        if best and writer and graph.kind(writer) == "QUANTIZE":
            break
    return best, objection


def _lacks_a_bias(match: Match) -> bool:
    formula = match.replacements[0].formula
    is_one = len(match.replacements) == 1 and not formula.kind.is_element_wise
    return is_one and bool(np.abs(formula.bias).max() <= 1e-6 * np.abs(formula.weight).max())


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


def _match_from(attempt: _Attempt) -> Match | None:
    region, norms, covered = attempt.region, [], set[Operator]()
    graph = region.graph
    if graph.size(region.source) > _MOST_VALUES:
        raise Unfit(f"its input has more than {_MOST_VALUES:,} values")
    for result in region.results:
        operators = region.operators(result)
        if covered.isdisjoint(operators) and (end := _end(attempt, operators)):
            covered.add(graph.writer[result])
            norms.append(_longest(attempt, _ends(attempt, end)).through_relu())
    if not norms or (attempt.is_tanh and not any(multiplies(graph, it.operators) for it in norms)):
        return None
    gone = unneeded(graph, norms[0].inputs, [norm.output for norm in norms])
    if region.curve not in gone:
        kept = [each for each in norms[0].operators if each not in gone][-1]
        raise Unfit(f"something else reads its inner value `{graph.name(kept.outputs[0])}`")
    return Match(norms, gone)


def _without_moves(match: Match, is_tanh: bool) -> Match:
    """The same with the moves that only serve it, and with the weights that follow those."""
    (norm, *others), graph = match.replacements, match.replacements[0].graph
    for source, operators in () if others else wider_chains(norm):
        around = Surroundings(graph, norm.curve, given=set(norm.further.values()))
        attempt = _Attempt(Region(around, source), is_tanh, norm.further)
        with suppress(Unfit, ValueError):
            end = _end(attempt, operators, spares_a_reshape=True)
            if end and holds_at_any_length(end.chain, end.formula):
                # A move has no range of its own, so only what follows can bring a new clip.
                wider = _replacement(attempt, end)
                with suppress(Unfit):
                    if norm.clamp == "NONE" and len(ends := _ends(attempt, end)) > 1:
                        wider = _longest(attempt, ends)
                wider = wider.through_relu()
                return Match([wider], unneeded(graph, wider.inputs, [wider.output]))
    return match


def _end(
    attempt: _Attempt, operators: list[Operator], spares_a_reshape: bool = False
) -> _End | None:
    graph, source, result = attempt.region.graph, attempt.region.source, operators[-1].outputs[0]
    if (inner := graph.decomposition(attempt.region.curve)) and _clamps_late(inner):
        return None
    if not {it for each in operators for it in each.inputs}.issuperset(attempt.further.values()):
        return None
    try:
        if attempt.further:
            found = identify_modulated(graph, source, operators, attempt.further)
            return found and _End(result, *found)
        chain = Chain(graph, source, operators)
        formula = identify(chain, attempt.is_tanh, spares_a_reshape)
    except (ValueError, IndexError) as error:
        raise Unfit("its operators do not fit its tensors' shapes") from error
    return _End(result, chain, formula) if formula else None


def _clamps_late(graph: Graph) -> bool:
    """As `Region` rules for a chain, for the inside of a composite."""
    first = next(place for place, each in enumerate(graph.operators) if curves(graph, each))
    later = [
        it for it in graph.operators[first:] if not is_a_floor(graph, it, graph.subgraph.outputs[0])
    ]
    return any(graph.kind(each) in CLAMPS or graph.activation(each) != "NONE" for each in later)


def _ends(attempt: _Attempt, first: _End) -> list[_End]:
    """Takes in the weights and biases that follow, as far as nothing else reads what is between."""
    region, ends, result = attempt.region, [first], first.tensor
    graph = region.graph
    while len(graph.readers[result]) == 1 and result not in graph.outputs:
        (reader,) = graph.readers[result]
        result = next(iter(reader.outputs), -1)
        if result not in region.results or graph.writer[result] is not reader:
            break
        if longer := _end(attempt, region.operators(result)):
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


def _longest(attempt: _Attempt, ends: list[_End]) -> Replacement:
    """Stopping early is always right, since the operator then saturates where the chain did."""
    objections = []
    for end in reversed(ends):
        try:
            _check_meaning(end, {each.tensor for each in ends} | attempt.plain_ends)
            return _replacement(attempt, end)
        except ValueError as error:
            objections.append(str(error))
    raise Unfit(objections[0])


def _replacement(attempt: _Attempt, end: _End) -> Replacement:
    region, name = attempt.region, end.formula.layer_kind.name
    return Replacement.of(
        region.graph,
        name,
        region.source,
        end.formula,
        end.chain.operators,
        region.curve,
        attempt.further,
    )


def _check_meaning(end: _End, ends: set[int]) -> None:
    """Probes at the file's shapes, with no tensor saturating, can show neither of these."""
    if not holds_at_any_length(end.chain, end.formula):
        raise ValueError("it depends on the length of a dynamic axis; convert it with a fixed one")
    if clip := first_clip(end.chain, end.formula, ends):
        name = short_name(clip.graph.name(clip.tensor))
        raise ValueError(f"the range of its inner value `{name}` is a clip")
