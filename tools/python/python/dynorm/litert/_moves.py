"""The TRANSPOSEs and RESHAPEs around a norm, which it could do without."""

import itertools
from collections.abc import Iterator

from ._graph import Graph
from ._operators import MOVES, constant, is_constant, is_known
from ._replacement import Replacement
from ._schema import Operator

# No converter is known to write more than two in a row.
_MOST = 4


def wider_chains(norm: Replacement) -> Iterator[tuple[int, list[Operator]]]:
    """Other inputs and operators for a norm, with those first that would spare the most."""
    graph, found = norm.graph, []
    before, after = _moves_before(graph, norm.input), _moves_after(graph, norm.output)
    for back, on in itertools.product(range(len(before) + 1), range(len(after) + 1)):
        operators = [*before[:back][::-1], *norm.operators, *after[:on]]
        spared = [*_only_for(graph, before[:back], operators), *after[:on]]
        # A layer keeps its values in order, so one transposition must undo another.
        reorders = [
            any(_reorders(graph, it) for it in each) for each in (before[:back], after[:on])
        ]
        if spared and reorders[0] == reorders[1]:
            gain = sum(_reorders(graph, each) for each in spared), len(spared), -back
            found.append((gain, before[back - 1].inputs[0] if back else norm.input, operators))
    for _, source, operators in sorted(found, key=lambda it: it[0], reverse=True):
        yield source, operators


def _is_move(graph: Graph, operator: Operator) -> bool:
    kind = graph.kind(operator)
    has_order = kind != "TRANSPOSE" or is_constant(graph, operator.inputs[-1])
    return kind in MOVES and kind != "BROADCAST_TO" and is_known(graph, operator) and has_order


def _moves_before(graph: Graph, tensor: int) -> list[Operator]:
    """The nearest comes first."""
    moves: list[Operator] = []
    while len(moves) < _MOST and (writer := graph.writer.get(tensor)) and _is_move(graph, writer):
        moves.append(writer)
        tensor = writer.inputs[0]
    return moves


def _moves_after(graph: Graph, tensor: int) -> list[Operator]:
    moves: list[Operator] = []
    while len(moves) < _MOST and len(graph.readers[tensor]) == 1 and tensor not in graph.outputs:
        (reader,) = graph.readers[tensor]
        if not _is_move(graph, reader) or reader.inputs[0] != tensor:
            break
        moves.append(reader)
        tensor = reader.outputs[0]
    return moves


def _only_for(graph: Graph, moves: list[Operator], chain: list[Operator]) -> Iterator[Operator]:
    """The first of the moves, as far as nothing outside the chain needs them."""

    def is_needed(move: Operator) -> bool:
        tensor = move.outputs[0]
        return tensor in graph.outputs or not set(chain).issuperset(graph.readers[tensor])

    return itertools.takewhile(lambda move: not is_needed(move), moves)


def _reorders(graph: Graph, move: Operator) -> bool:
    """Moving an axis of length 1 is only a reshape."""
    if graph.kind(move) != "TRANSPOSE":
        return False
    lengths = dict(enumerate(graph.signature(move.inputs[0])))
    order = [int(axis) % max(len(lengths), 1) for axis in constant(graph, move.inputs[1]).flat]
    order = [axis for axis in order if lengths.get(axis) != 1]
    return order != sorted(order)
