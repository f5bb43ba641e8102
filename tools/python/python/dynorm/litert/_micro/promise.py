"""A model is written for LiteRT Micro only if it runs there."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._graph import Graph
from .._process import OutOfTime, RuntimeFailure
from .._report import Left, short_name
from .._schema import ModelError
from . import run, support

_WAYS_OUT = "Use --target litert for ordinary LiteRT"
# A model that takes a CPU longer is no model for a microcontroller, or has a loop that never ends.
_SECONDS = 20


def check_operators(
    graphs: list[Graph], obstacles: list[str], own: Collection[str], left: list[Left]
) -> bool:
    """Refuses all that Micro lacks, but the firmware's `own` kernels. Tells if it needs those."""
    lacking, needs_own = dict.fromkeys(obstacles, ""), False
    reasons = {(each.subgraph, each.name): each.reason for each in left}
    for graph in graphs:
        for operator in graph.operators:
            if not (lack := support.lack(graph, operator)):
                continue
            if graph.kind(operator).removeprefix("custom:") in own:
                needs_own = True
                continue
            names = [graph.name(each) for each in operator.outputs if each >= 0]
            causes = [
                f" (`{short_name(it)}`: {reasons[graph.index, it]})"
                for it in names
                if (graph.index, it) in reasons
            ]
            lacking.setdefault(lack, "".join(causes))
    if lacking:
        raise ModelError(
            f"LiteRT Micro cannot run {'; '.join(map(''.join, lacking.items()))}. {_WAYS_OUT}, or "
            "--has-kernel with the name of an operator that your firmware adds"
        )
    return needs_own


def warnings(graphs: list[Graph]) -> list[str]:
    """What Micro's reference kernels run, and those that most firmware links do not."""
    dense = (
        (it, each) for it in graphs for each in it.operators if it.kind(each) == "FULLY_CONNECTED"
    )
    if not any(support.types(*each).startswith("int16, per-channel int8") for each in dense):
        return []
    return [
        "CMSIS-NN refuses an int16x8 FULLY_CONNECTED with a scale for each channel. Build Micro "
        "with its reference kernel for that operator, or convert with one scale for those weights."
    ]


def check_by_running(path: Path, graphs: list[Graph]) -> int | None:
    """Lets Micro judge what no table can, such as an operator's options.

    Returns the arena, or nothing if that takes too long.
    """
    causes = []
    # A kernel may fail for its values alone, as on a division by zero, so one success is enough.
    for least in (-1, 0.5):
        inputs = tuple(made_up(graphs[0], each, least) for each in graphs[0].subgraph.inputs)
        try:
            return run.run(path, graphs, [inputs], _SECONDS).arena
        except OutOfTime:
            return None
        except RuntimeFailure as cause:
            causes.append(cause)
    raise ModelError(f"LiteRT Micro cannot run the new model: {causes[0]}. {_WAYS_OUT}")


def made_up(graph: Graph, tensor: int, least: float) -> NDArray[Any]:
    """Random reals from `least` to 1, in a share of their type's range. An index or a flag is 0."""
    shape, dtype = graph.shape(tensor), graph.dtype(tensor)
    if min(shape, default=0) < 0 or graph.size(tensor) >> 28 or dtype not in np.sctypeDict:
        raise ModelError(f"LiteRT Micro cannot take `{graph.name(tensor)}`, of {dtype} {shape}")
    if not graph.holds_reals(tensor):
        return np.zeros(shape, dtype)
    values = np.random.default_rng(0).uniform(least, 1, shape)
    return np.asarray(values * (np.iinfo(dtype).max if "int" in dtype else 1)).astype(dtype)
