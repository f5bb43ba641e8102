"""The element-wise layer that best follows one norm."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from .. import _native
from ._drop_in import DropIn
from ._exchange import factory_of
from ._layers import Derf, DyISRU
from ._twin import tensors
from ._watch import Watch


class Unfit(Exception):
    """The reason to leave a norm as it is."""


def fitted(watch: Watch, kind: type[DropIn]) -> tuple[DropIn, dict[str, float]]:
    """The new layer, and its scalars with the fit's gain and residual."""
    _check(watch)
    assert watch.formula is not None
    formula, ((x, _),), (shape,) = watch.formula, watch.samples.pairs(), watch.shapes
    normalized = formula.normalized_rows(x.numpy()).astype(np.float32)
    # A free gain trains no better, and makes many curves straight lines, which bound nothing.
    gain = math.sqrt(formula.layout.width - formula.kind.is_centered)
    try:
        scalar = _native.fit(kind is not DyISRU, x.numpy().ravel(), normalized.ravel(), gain)
    except ValueError as error:
        raise Unfit(f"no curve follows it on the batches: {error}") from None
    scalars: dict[str, Any] = {"beta" if kind is DyISRU else "alpha": scalar}
    if kind is Derf:
        # Nearly all inputs are where both curves are straight, so Derf takes DyT's slope there.
        scalars = {"alpha": scalar * math.sqrt(math.pi) / 2, "shift": 0.0}

    curve = kind(x.shape[-1], elementwise_affine=False, device="cpu", dtype=x.dtype, **scalars)
    factor = gain / getattr(curve, "gain", 1)
    residual = (factor * curve(x).detach() - torch.from_numpy(normalized)).square().mean().sqrt()

    vectors = [each for each in tensors(watch.module) if each.numel() == x.shape[-1]]
    has_bias = bool(formula.bias.any()) or len(vectors) > 1
    layer = kind(shape, bias=has_bias, **(factory_of(watch.module) or watch.factory), **scalars)
    with torch.no_grad():
        layer.weight.copy_(torch.from_numpy(factor * formula.weight).reshape(shape))
        if has_bias:
            layer.bias.copy_(torch.from_numpy(formula.bias).reshape(shape))
    if not layer.weight.isfinite().all() or _is_lost(getattr(layer, "alpha", None)):
        raise Unfit(f"its fitted parameters are beyond the range of {layer.weight.dtype}")
    return layer, scalars | {"gain": gain, "rms_residual": float(residual)}


def _is_lost(alpha: Tensor | None) -> bool:
    return alpha is not None and not 0 < alpha.detach().abs() < math.inf


def _check(watch: Watch) -> None:
    """A new layer must lose nothing but the statistics."""
    if watch.formula is None:
        raise Unfit(watch.reason)
    axes, parts = watch.formula.axes, list(watch.module.modules())
    hooks = ("_forward_hooks", "_forward_pre_hooks", "_backward_hooks", "_backward_pre_hooks")
    reasons = {
        "it is element-wise already": watch.formula.kind.is_element_wise,
        "its statistics run over the positions, as in GroupNorm": axes.pooled,
        "its channels are not the last axes of its input": not axes.are_last,
        "it runs on several shapes": len(watch.shapes) > 1,
        "it is called with further arguments, or with one by name": not watch.is_called_plainly,
        "it has hooks, which a new module would lose": any(
            getattr(part, name) for part in parts for name in hooks
        ),
        "it has a dropout, which a new module would lose": any(
            isinstance(part, nn.modules.dropout._DropoutNd) and part.p for part in parts
        ),
    }
    for reason in filter(reasons.get, reasons):
        raise Unfit(reason)
