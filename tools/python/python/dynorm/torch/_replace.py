"""Swapping a model's norms for fitted element-wise layers."""

import itertools
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from torch import nn

from ._drop_in import DropIn
from ._exchange import exchanging
from ._fit import Unfit, fitted
from ._layers import Derf, DyISRU, DyT
from ._survey import call, check_batches, observing, survey
from ._twin import uncompiled

_KINDS: dict[str, type[DropIn]] = {"dyt": DyT, "dyisru": DyISRU, "derf": Derf}


@dataclass(frozen=True)
class Swap:
    """What `replace_norms` did, by the modules' names."""

    replaced: dict[str, dict[str, float]]
    """Each new layer's scalars, with the `gain` and the `rms_residual` of its fit."""
    left: dict[str, str]
    """Why each other norm stays."""


def replace_norms(
    model: nn.Module,
    kind: str | type[DyT | DyISRU | Derf],
    batches: Iterable[Any],
    *,
    max_values: int = 2**18,
) -> Swap:
    """Puts a fitted DyT, DyISRU or Derf in the place of each RMSNorm and LayerNorm of the model.

    `kind` is "dyt", "dyisru", "derf" or such a class. `batches` and `max_values` are those of
    `record`. A new layer has the old biases, and the old weights times the fit's gain.

    The model then needs training, with an optimizer that is made after this call. `load_norms`
    brings the saved layers back into a newly built model.

    Raises `ValueError` if it can replace no norm, or if the first batch does not run on the new
    layers. After any error the model is as it was.
    """
    module = _KINDS.get(kind.lower()) if isinstance(kind, str) else kind
    if module is None or module not in _KINDS.values():
        raise ValueError(f"kind must be 'dyt', 'dyisru', 'derf' or such a class, not {kind!r}")
    check_batches(batches)
    first = list(itertools.islice(rest := iter(batches), 1))
    watches = survey(model, itertools.chain(first, rest), max_values)

    swap, successors, names = Swap({}, {}), {}, {}
    for name, watch in watches.items():
        # A module with weights around a norm stays, and the norm within it is replaced.
        holds_a_norm = any(inner.formula for inner in watch.inner)
        if not (watch.reason or (watch.formula and not holds_a_norm)):
            continue
        if watch.module is uncompiled(model) and watch.formula:
            raise ValueError("the model is itself a norm; put it in an nn.Sequential")
        try:
            successors[watch.module], swap.replaced[name] = fitted(watch, module)
            names[watch.module] = name
        except Unfit as reason:
            swap.left[name] = str(reason)
    if not successors:
        reasons = "".join(f"; `{name}`: {why}" for name, why in list(swap.left.items())[:3])
        raise ValueError(f"the model has no norm that can be replaced{reasons}")
    with exchanging(model, successors):
        _try_out(model, first[0], names)
    return swap


def _try_out(model: nn.Module, batch: Any, old: dict[nn.Module, str]) -> None:
    """A parent may read an attribute of its norm, or call it by a reference that is no child."""
    called: list[str] = []
    with ExitStack() as undo, observing(model):
        for module in old:
            undo.enter_context(module.register_forward_pre_hook(lambda m, _: called.append(old[m])))
        try:
            call(model, batch)
        except Exception as error:
            raise ValueError(f"the model does not run with the new layers: {error!r}") from error
    if called:
        raise ValueError(
            f"the model still calls the old `{called[0]}`, through a reference that is no child "
            "module, such as an item of a plain list"
        )
