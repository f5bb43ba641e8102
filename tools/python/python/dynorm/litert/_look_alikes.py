"""What a chain looks like. This decides what the user is told, and never what is right."""

import itertools

from ._graph import Graph
from ._operators import (
    REDUCTIONS,
    ROOTS,
    constant,
    curves,
    is_constant,
    is_known,
    operation,
    reduced_axes,
)
from ._region import Region, Surroundings, variables
from ._schema import Operator

# So many operators back, a mean no longer belongs to the root.
_REACH = 10


def has_tanh(graph: Graph, curve: Operator) -> bool:
    holder, operator = curves(graph, curve)[0]
    return holder.kind(operator) == "TANH"


def gates_its_input(region: Region) -> bool:
    graph = region.graph
    products = [graph.writer[t] for t in region.results if graph.kind(graph.writer[t]) == "MUL"]
    return any(not region.follows_curve(t) for each in products for t in variables(graph, each))


def multiplies(graph: Graph, chain: list[Operator]) -> bool:
    """A `tanh` with no alpha and no weights is only an activation."""
    return any(graph.kind(each) in ("MUL", "DIV", "STABLEHLO_COMPOSITE") for each in chain)


def why_no_layer(
    around: Surroundings, regions: list[Region], has_other_weights: bool
) -> str | None:
    """Each root has a reason. A `tanh` that is only an activation has none."""
    graph, curve = around.graph, around.curve
    chains = [region.operators(result) for region in regions for result in region.results]
    operators = {each for chain in chains for each in chain}
    if has_tanh(graph, curve):
        is_scaled = multiplies(
            graph, [each for each in operators if curve.inputs[0] in each.outputs]
        )
        return "its tanh is not that of one alpha times the input" if is_scaled else None

    origins, readers = _origins(graph, curve), graph.readers[curve.outputs[0]]
    kinds = {operation(graph, each) for each in origins}
    reductions = [each for each in origins if operation(graph, each) in REDUCTIONS]
    rejoins = any(
        len(variables(graph, each)) > 1
        for region in regions
        for result in region.results
        for each in region.operators(result)
        if region.follows_curve(each.outputs[0])
    )
    is_whole = graph.decomposition(curve) or graph.kind(curve) == "L2_NORMALIZATION"
    if "CUMSUM" in kinds:
        return "its statistics are cumulative, so each position has its own"
    if "AVERAGE_POOL_2D" in kinds:
        return "its means are those of a window, and not of whole axes"
    if not (reductions or rejoins or is_whole):
        if "SHAPE" in kinds or not variables(graph, curve):
            return "it is the root of a constant or of a length"
        return "it is the root of single values, as in a magnitude, and not of a mean or a sum"
    if reductions and any(_adds_a_constant(graph, each) for each in readers):
        return "its eps is outside the root"
    if any(operation(graph, each) in REDUCTIONS for each in readers):
        return "its roots are summed or averaged in turn, which no norm does"
    if any(_reduces_axes_apart(graph, each) for each in reductions):
        return "it normalizes over axes that lie apart, and is no GroupNorm"
    if has_other_weights:
        return (
            "it has weights that are computed at run time, but is no norm with one for each channel"
        )
    if rejoins or is_whole:
        return "on test rows it differs from RMSNorm, LayerNorm, GroupNorm and DyISRU"
    return "its result does not scale just the values that it was computed from"


def why_unread(graph: Graph, operator: Operator) -> str | None:
    """For a root that was not even tried."""
    inner = graph.decomposition(operator)
    if inner and (count := sum(inner.kind(each) in ROOTS for each in inner.operators)):
        what = "several roots" if count > 1 else "operators or curves that no norm has"
        return f"it is a composite with {what}"
    return "no layer has its types or its options" if graph.kind(operator) in ROOTS else None


def _origins(graph: Graph, curve: Operator) -> list[Operator]:
    """The operators that make the root's argument, back to its means or to other kinds of work."""
    found = [curve]
    for operator in found:
        kind = operation(graph, operator)
        is_plain = is_known(graph, operator) and kind not in REDUCTIONS
        if len(found) < _REACH and (is_plain or kind in ("CAST", "STRIDED_SLICE")):
            writers = filter(None, map(graph.writer.get, variables(graph, operator)))
            found += [each for each in writers if each not in found and not curves(graph, each)]
    return found


def _reduces_axes_apart(graph: Graph, reduction: Operator) -> bool:
    if len(reduction.inputs) != 2 or not is_constant(graph, reduction.inputs[1]):
        return False
    shape = graph.shape(reduction.inputs[0])
    axes = reduced_axes(len(shape), constant(graph, reduction.inputs[1]))
    is_reduced = [axis in axes for axis, length in enumerate(shape) if length > 1]
    return sum(key for key, _ in itertools.groupby(is_reduced)) > 1


def _adds_a_constant(graph: Graph, operator: Operator) -> bool:
    return graph.kind(operator) == "ADD" and len(variables(graph, operator)) == 1
