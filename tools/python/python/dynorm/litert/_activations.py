"""From a gate to the GELU, SiLU, sigmoid or `tanh` around it, for LiteRT Micro.

As for a norm, the operators are judged by their results, so their choice and order do not matter.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .._formulas.formula import Formula
from .._formulas.kinds import GELU, GELU_TANH, KINDS, SILU, Kind
from .._formulas.layout import Layout, trailing_sizes
from ._chain import Chain
from ._graph import Graph
from ._operators import GATES
from ._region import Region, Surroundings, unneeded
from ._replacement import Match, Replacement, Unfit
from ._report import short_name
from ._schema import Operator


def _formula(kind: Kind, weight: float = 1, bias: float = 0, **scalars: float) -> Formula:
    return Formula(kind, Layout(1), scalars, np.array([weight], float), np.array([bias], float))


GATED = {kind.name: _formula(kind) for kind in (GELU, GELU_TANH, SILU)}
PLAIN = {
    "sigmoid": _formula(KINDS["dyt"], 0.5, 0.5, alpha=0.5),
    "tanh": _formula(KINDS["dyt"], alpha=1),
}

_MAGNITUDES = np.concatenate([np.linspace(0, 20, 161), np.geomspace(1e-4, 1e4, 33), [1e30]])
_PROBES = np.concatenate([_MAGNITUDES, -_MAGNITUDES])
# A share of the input, for floats. Constants that were rounded to float32 stay well inside it.
_TOLERANCE = 5e-7
# The same for integers, in output steps. Their constants are often quantized.
_STEPS = 0.1
# Rows of DyT with fewer values would spend their time on starting.
_SHORTEST_ROW = 64


def is_gate(graph: Graph, operator: Operator) -> bool:
    tensors = operator.inputs + operator.outputs
    return (
        graph.kind(operator) in (*GATES, "TANH")
        and (len(operator.inputs), len(operator.outputs)) == (1, 1)
        and min(tensors) >= 0
        and all(map(graph.holds_reals, tensors))
    )


def match(graph: Graph, gate: Operator, formulas: dict[str, Formula]) -> Match | None:
    """Gives nothing unless the gate is in one of these formulas, and else a match or `Unfit`."""
    objections = []
    # Integers come first, and then the shortest chain.
    for name, chain in sorted(_chains(graph, gate, formulas), key=lambda it: _cost(it[1])):
        source, operators = chain.source.tensor, chain.operators
        gone = unneeded(graph, [source], [chain.result.tensor])
        if gate not in gone or (name in PLAIN and not _gains(graph, gate, name)):
            continue
        try:
            _check_ranges(chain)
            formula = in_rows(formulas[name], graph.shape(source))
            return Match([Replacement.of(graph, name, source, formula, operators, gate)], gone)
        except ValueError as error:
            objections.append(f"it is a {name}, but {error}")
    if objections:
        raise Unfit(objections[0])
    return None


def _chains(
    graph: Graph, gate: Operator, formulas: dict[str, Formula]
) -> Iterator[tuple[str, Chain]]:
    """Each chain around the gate that computes one of the formulas, as a function of one value."""
    around = Surroundings(graph, gate)
    for region in (Region(around, source) for source in around.sources()):
        for result in region.results if graph.size(region.source) > 0 else []:
            try:
                chain = Chain(graph, region.source, region.operators(result)).of_one_value()
            except (ValueError, IndexError):
                continue
            if chain and not chain.unrounded:
                # In coarse steps both forms of GELU fit, and the nearer one is the model's.
                distance, name = min((_distance(chain, it), name) for name, it in formulas.items())
                if distance <= 1:
                    yield name, chain


def _cost(chain: Chain) -> tuple[bool, int]:
    return not (chain.source.range and chain.result.range), len(chain.operators)


def _distance(chain: Chain, formula: Formula) -> float:
    """The largest difference, as a share of what is allowed."""
    x, (input, output) = _PROBES, (chain.source.range, chain.result.range)
    size = np.abs(np.maximum(x, -16)) if formula.kind.is_activation else np.ones(1)
    allowed = _TOLERANCE * size + np.finfo(float).tiny
    if input and output:
        steps = np.linspace(input.least, input.most, 256)
        x = np.concatenate([steps, np.clip(x, input.least, input.most)])
        allowed = np.array(_STEPS * output.step)
    with np.errstate(all="ignore"):
        return float(np.nan_to_num(np.abs(chain(x) - formula(x)) / allowed, nan=np.inf).max())


def _check_ranges(chain: Chain) -> None:
    """Raises `ValueError` if a range inside the chain changes its results, and so is a clip."""
    inner, input, output = chain.steps[:-1], chain.source.range, chain.result.range
    for step in (each for each in inner if each.range):
        if input and output:
            # A range is moved by up to a step, until zero is one of its values.
            x = np.linspace(input.least + input.step, input.most - input.step, 256)
            plain, cut = (np.clip(chain(x, it), output.least, output.most) for it in (None, step))
            # An int8 gate ends a step before 1, which changes a result by under 1%.
            if np.all(np.abs(plain - cut) <= 2 * output.step + 0.01 * np.abs(plain)):
                continue
        name = short_name(step.graph.name(step.tensor))
        raise ValueError(f"the range of its inner value `{name}` is a clip")


def _gains(graph: Graph, gate: Operator, name: str) -> bool:
    """Whether DyT is better than Micro's own LOGISTIC or TANH."""
    result = gate.outputs[0]
    if name == "sigmoid" and graph.dtype(result) == "float32":
        # DyT loses the digits of a tiny result, which a logarithm or a model's user may need.
        is_factor = all(graph.kind(each) in ("MUL", "SUB") for each in graph.readers[result])
        return is_factor and result not in graph.outputs
    # For int16 Micro has a table, which is faster on every core without Helium.
    return graph.dtype(result) != "int16"


def in_rows(formula: Formula, shape: tuple[int, ...]) -> Formula:
    """DyT stores a weight for each channel, so it gets the shortest rows that are long enough."""
    if formula.kind.is_activation:
        return formula
    sizes = trailing_sizes(shape) or [1]
    channels = next((size for size in sizes if size >= _SHORTEST_ROW), sizes[-1])
    weight, bias = (np.repeat(it, channels) for it in (formula.weight, formula.bias))
    return replace(formula, layout=Layout(channels), weight=weight, bias=bias)
