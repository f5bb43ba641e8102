"""Norms whose weights or biases are computed at run time, and become inputs of the operator."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from .. import _native
from .._arrays import Words
from .._formulas.formula import Formula, Role
from .._formulas.kinds import Reals
from .._quantization import Quantization, to_native
from ._chain import Chain
from ._graph import Graph
from ._identify import identify
from ._operators import is_known
from ._region import Region, Surroundings, variables
from ._schema import Operator

# The tensor of each role, in the order of the operator's inputs.
Modulators: TypeAlias = dict[Role, int]

# Calibration saw the largest weights, so a range that cuts the products of this share is a clip.
_SMALL_WEIGHT = 1 / 8


def modulated_regions(plain: Region) -> Iterator[tuple[Region, Modulators]]:
    """The region as it grows if other tensors are its weights, its biases or both."""

    def grown(inputs: Modulators) -> tuple[Region, Modulators]:
        around = Surroundings(plain.graph, plain.curve, given=set(inputs.values()))
        return Region(around, plain.source), inputs

    if (weight := _other_operand(plain, ("MUL",))) is not None:
        weighted = grown({"weight": weight})
        if (bias := _other_operand(weighted[0], ("ADD", "SUB"))) is not None:
            yield grown({"weight": weight, "bias": bias})
        yield weighted
    if (bias := _other_operand(plain, ("ADD", "SUB"))) is not None:
        yield grown({"bias": bias})


def _other_operand(region: Region, kinds: tuple[str, ...]) -> int | None:
    """The first small tensor from outside that such an operator joins to the root's results."""
    graph = region.graph
    for reader in graph.in_order({each for it in region.reached for each in graph.readers[it]}):
        if graph.kind(reader) in kinds and is_known(graph, reader):
            for tensor in variables(graph, reader):
                is_small = 1 < graph.size(tensor) < graph.size(region.source)
                if is_small and not region.holds(tensor) and not _comes_from(region, tensor):
                    return tensor
    return None


def _comes_from(region: Region, tensor: int) -> bool:
    """Whether one more operator makes the tensor from the root's results."""
    writer = region.graph.writer.get(tensor)
    return writer is not None and not set(region.reached).isdisjoint(writer.inputs)


def identify_modulated(
    graph: Graph, source: int, operators: list[Operator], inputs: Modulators
) -> tuple[Chain, Formula] | None:
    """The chain and its formula with small weights and no biases, if it is that layer with any."""
    random, shape = np.random.default_rng(0), graph.shape(source)

    def chain_with(values: dict[Role, Reals]) -> Chain:
        return Chain(graph, source, operators, {inputs[role]: it for role, it in values.items()})

    def drawn(batch: int) -> dict[Role, Reals]:
        shapes = {role: _shape(graph, tensor, batch) for role, tensor in inputs.items()}
        return {
            role: random.uniform(0.5, 1.5, it) * random.choice([-1, 1], it)
            for role, it in shapes.items()
        }

    if any(-1 in graph.signature(tensor)[1:] for tensor in inputs.values()):
        return None
    # With the same values for each sample, the chain is an ordinary layer that has just those.
    alike, one_set = {}, {}
    for role, values in drawn(shape[0]).items():
        one_set[role] = values[:1] if values.ndim > 1 and len(values) == shape[0] else values
        alike[role] = np.broadcast_to(one_set[role], values.shape)
    formula = identify(chain := chain_with(alike), is_tanh=False)
    if not formula or formula.kind.is_element_wise:
        return None
    for role, values in one_set.items():
        found = getattr(formula, role)
        if found.size != values.size or not np.allclose(found, values.ravel(), 1e-5, 0):
            return None

    # Each sample must then take its own, in a batch of any length.
    batch = (chain.resized() or chain).shape[0]
    chain = chain_with(different := drawn(batch))
    chain = chain.resized() or chain
    x = random.standard_normal(chain.size) + 0.5
    if not np.allclose(chain(x), with_inputs(formula, different, x), 1e-5, 1e-5):
        return None

    weights = graph.range(inputs["weight"]) if "weight" in inputs else None
    usual = {
        "weight": _SMALL_WEIGHT * weights.magnitude if weights else 1,
        "bias": 0,
    }
    values_of = {role: np.full(it.shape, float(usual[role])) for role, it in alike.items()}
    return chain_with(values_of), _with_constants(formula, {it: usual[it] for it in inputs})


def _shape(graph: Graph, tensor: int, batch: int) -> tuple[int, ...]:
    return tuple(batch if axis < 0 else axis for axis in graph.signature(tensor))


def _with_constants(formula: Formula, values: dict[Role, float]) -> Formula:
    weight, bias = (
        np.full(formula.layout.channels, values[role]) if role in values else old
        for role, old in formula.arrays
    )
    return replace(formula, weight=weight, bias=bias)


def with_inputs(formula: Formula, values: dict[Role, Reals], x: Reals) -> Reals:
    """The results with these weights or biases: one for each channel, or that for each sample."""
    weights, biases = np.broadcast_arrays(
        *(values.get(role, old).reshape(-1, old.size) for role, old in formula.arrays)
    )
    parts = zip(weights, biases, x.reshape(len(weights), -1), strict=True)
    return np.concatenate([replace(formula, weight=w, bias=b)(part) for w, b, part in parts])


def modulated_words(
    graph: Graph,
    formula: Formula,
    inputs: Modulators,
    scales: tuple[Quantization, Quantization] | None,
) -> tuple[Words, Words]:
    """The words that name the inputs, and a layer that is prepared for their largest values."""
    own, largest = {}, {}
    for role, tensor in inputs.items():
        own[role], limits = graph.quantization(tensor), graph.range(tensor)
        if graph.dtype(tensor) != (scales[0].dtype.name if scales else "float32"):
            raise ValueError(f"its {role} is of {graph.dtype(tensor)}, and its input is not")
        largest[role] = limits.magnitude if limits else 1.0
    widest = _with_constants(formula, largest)
    floats, layer = widest.floats(is_whole=True), widest.words(scales, is_whole=True)
    parts = [
        _native.further_input(
            floats, role == "bias", [*map(to_native, (*scales, it))] if scales and it else None
        )
        for role, it in own.items()
    ]
    return np.array(parts, np.uint32).ravel(), layer
