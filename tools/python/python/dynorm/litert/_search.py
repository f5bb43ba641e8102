"""Finds and replaces all that one subgraph has."""

from collections.abc import Callable
from functools import partial

from . import _activations, _match
from ._edit import Editor
from ._graph import Graph
from ._islands import turn_islands
from ._look_alikes import why_unread
from ._operators import curves
from ._replacement import Match, Replacement, Unfit
from ._report import Left
from ._schema import Operator


class Search:
    """Its results are in the order of the graph.

    `takes` is told each match, and whether that is a norm. It may decline, or raise `Unfit`.
    """

    def __init__(
        self,
        graph: Graph,
        editor: Editor,
        with_activations: bool,
        takes: Callable[[Match, bool], bool] | None = None,
    ) -> None:
        self._graph, self._editor, self._takes = graph, editor, takes or (lambda *_: True)
        self._reasons: dict[Operator, str] = {}
        gates = [
            it for it in graph.operators if with_activations and _activations.is_gate(graph, it)
        ]
        # A GELU may have a DyT in it, and a DyT has a `tanh`, so the larger of two goes first.
        activations = self._replace(gates, partial(_activations.match, formulas=_activations.GATED))
        roots = [each for each in graph.operators if len(curves(graph, each)) == 1]
        norms = self._replace(roots, _match.match, are_norms=True)
        activations |= self._replace(
            gates, partial(_activations.match, formulas=_activations.PLAIN)
        )
        for operator in graph.operators:
            if (
                operator not in self._reasons
                and operator.outputs
                and (why := why_unread(graph, operator))
            ):
                self._reasons[operator] = why

        self.norms = [norms[each] for each in graph.in_order(norms)]
        self.activations = [activations[each] for each in graph.in_order(activations)]
        self.left = [
            Left(graph.name(curve.outputs[0]), graph.index, self._reasons[curve])
            for curve in graph.in_order(filter(graph.position.__contains__, self._reasons))
        ]
        turn_islands(graph, editor, norms | activations)
        graph.save()

    def _replace(
        self,
        pending: list[Operator],
        match: Callable[[Graph, Operator], Match | None],
        are_norms: bool = False,
    ) -> dict[Operator, Replacement]:
        """Goes on until nothing changes, since a norm may be the last to read another's inside."""
        graph, replaced = self._graph, dict[Operator, Replacement]()
        while True:
            count, reasons = len(replaced), {}
            for curve in filter(graph.position.__contains__, pending):
                try:
                    if (found := match(graph, curve)) and self._takes(found, are_norms):
                        new = self._editor.replace(graph, found)
                        replaced.update(zip(new, found.replacements, strict=True))
                except Unfit as unfit:
                    reasons[curve] = str(unfit)
            if len(replaced) == count:
                self._reasons = reasons | self._reasons
                return replaced
            # Readers come later, so going backwards frees a whole row of norms in one pass.
            pending = graph.in_order(filter(graph.position.__contains__, reasons))[::-1]
