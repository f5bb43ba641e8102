"""What a chain looks like. This decides what the user is told, and never what is right."""

from ._graph import Graph
from ._operators import REDUCTIONS, constant, curves, is_constant, reduced_axes
from ._region import Region, Surroundings, variables
from ._schema import Operator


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


def why_no_layer(around: Surroundings, regions: list[Region]) -> str | None:
    graph, curve = around.graph, around.curve
    chains = [region.operators(result) for region in regions for result in region.results]
    operators = {each for chain in chains for each in chain}
    if has_tanh(graph, curve):
        is_scaled = multiplies(
            graph, [each for each in operators if curve.inputs[0] in each.outputs]
        )
        return "its tanh is not that of one alpha times the input" if is_scaled else None

    reductions = [each for each in operators if graph.kind(each) in REDUCTIONS]
    if any(_reduces_another_axis(graph, each) for each in reductions):
        return "it normalizes over another axis than the last, and is no GroupNorm"
    if (
        any(_adds_a_constant(graph, each) for each in graph.readers[curve.outputs[0]])
        and reductions
    ):
        return "its eps is outside the root"
    rejoins = any(len(variables(graph, each)) > 1 for each in operators)
    if reductions or rejoins or graph.decomposition(curve):
        return "on test rows it differs from RMSNorm, LayerNorm and DyISRU"
    if _follows_a_mean(around):
        return "its root leads to no result that depends on one input alone"
    return None


def _reduces_another_axis(graph: Graph, reduction: Operator) -> bool:
    if not is_constant(graph, reduction.inputs[1]):
        return False
    shape = graph.shape(reduction.inputs[0])
    axes = reduced_axes(len(shape), constant(graph, reduction.inputs[1]))
    is_reduced = [axis in axes for axis, length in enumerate(shape) if length > 1]
    return is_reduced != sorted(is_reduced)


def _adds_a_constant(graph: Graph, operator: Operator) -> bool:
    return graph.kind(operator) == "ADD" and len(variables(graph, operator)) == 1


def _follows_a_mean(around: Surroundings) -> bool:
    graph = around.graph
    writers = [graph.writer.get(source) for source in around.sources()]
    return any(writer and graph.kind(writer) in REDUCTIONS for writer in writers)
