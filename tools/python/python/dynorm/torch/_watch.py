"""Following one module through the calls that a model makes."""

from typing import Any

import torch
from torch import Tensor, nn

from .._formulas.checks import explains
from ._axes import ModuleFormula
from ._extremes import holds_at_extremes
from ._modules import (
    BATCH_NORM,
    UNKNOWN,
    is_batch_norm,
    is_leaf_like,
    is_named_as_norm,
    likely_shapes,
)
from ._probe import Function, free_axes, identify, ignores_scale, is_affine
from ._samples import Samples
from ._twin import attempt, tensors, twin

_SECOND_INPUT = "it takes a second tensor, as a gated or conditional norm does"
_CLAMPED = "it departs from the {} that it seems at large values, as with a clamp"


class Watch:
    """After the run it has a `formula`, or a `reason` to have none, or neither if it is no norm."""

    def __init__(self, module: nn.Module, limit: int) -> None:
        self.module = module
        self.formula: ModuleFormula | None = None
        self.reason: str | None = None
        self.samples = Samples(limit)
        # The modules within it. A norm among them speaks for itself.
        self.inner: list[Watch] = []
        # Whether each call gave it just one argument, and not by name.
        self.is_called_plainly = True
        # The lengths that the formula's axes had, and the device and type of its input.
        self.shapes: set[tuple[int, ...]] = set()
        self.factory: dict[str, Any] = {}
        self._settled = False
        self._twin: nn.Module | None = None
        self._call: tuple[Function, list[Tensor]] | None = None
        # The most values that a row or a sample had when the extremes were tried.
        self._tried_size = 0

    def before(self, _: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._call = None
        if self._settled:
            return
        if is_batch_norm(self.module):
            return self._settle(BATCH_NORM)
        given: dict[Any, Any] = {**dict(enumerate(args)), **kwargs}
        keys = [key for key, value in given.items() if isinstance(value, Tensor)]
        if not is_leaf_like(self.module):
            return self._settle(self._if_named(_SECOND_INPUT if len(keys) > 1 else UNKNOWN))
        if not keys or not given[keys[0]].is_floating_point():
            return self._settle(self._if_named("its input is no plain tensor of floats"))
        inputs = _parts(given[keys[0]])
        if not inputs:
            return None
        if len(keys) > 1 and any(given[key].is_nested for key in keys):
            return self._settle(self._if_named(_SECOND_INPUT))
        if self._twin is None:
            self._twin = twin(self.module)
        for key in keys[1:]:
            dtype = torch.float32 if given[key].is_floating_point() else None
            given[key] = given[key].detach().to("cpu", dtype, copy=True)
        forward = self._twin.forward

        def function(x: Tensor) -> Any:
            values = {**given, keys[0]: x}
            positional = [values.pop(index) for index in range(len(args))]
            return forward(*positional, **values)

        if len(keys) > 1:
            is_norm = self._is_weighted_norm(function, inputs[0]) or is_named_as_norm(self.module)
            return self._settle(_SECOND_INPUT if is_norm else None)
        self.is_called_plainly &= len(args) == 1 and not kwargs
        self.factory = {"device": inputs[0].device, "dtype": inputs[0].dtype}
        # A copy, since the module may work in place.
        self._call = (function, [x.detach().to("cpu", copy=True) for x in inputs])
        return None

    def after(self, _: nn.Module, __: tuple[Any, ...], y: Any) -> None:
        if self._call is None:
            return
        (function, inputs), self._call = self._call, None
        outputs = _parts(y) if isinstance(y, Tensor) and y.is_floating_point() else []
        if [part.shape for part in outputs] != [x.shape for x in inputs]:
            return self._settle(self._if_named("its result is no tensor of its input's shape"))
        for x, part in zip(inputs, outputs, strict=True):
            if not self._settled:
                self._observe(function, x, part.detach().cpu())

    def _observe(self, function: Function, x: Tensor, y: Tensor) -> None:
        if self.formula is None:
            if self._holds_a_norm():
                return self._settle(self._as_wrapper(function, x))
            self.formula = self._identify(function, x)
        if self.formula is None:
            is_named = is_named_as_norm(self.module) and not is_affine(function, x.shape)
            is_norm = is_named or self._is_weighted_norm(function, x)
            return self._settle(UNKNOWN if is_norm else None)
        return self._keep(self.formula, function, x, y)

    def finish(self) -> None:
        if self.formula is not None and not self.samples.pairs():
            self._settle("it saw no finite input")
        elif is_batch_norm(self.module):
            self._settle(BATCH_NORM)
        elif self.formula is None and not self._settled and self._may_be_unreached_norm():
            self._settle("the batches never reached it")

    def _identify(self, function: Function, x: Tensor) -> ModuleFormula | None:
        assert self._twin is not None
        free = free_axes(function, x.shape)
        small = [min(n, 16) if is_free else n for n, is_free in zip(x.shape, free, strict=True)]
        if ignores_scale(function, small) or next(tensors(self._twin), None) is not None:
            return identify(function, x.shape, self._twin) or self._zero_weights(function, x)
        return None

    def _zero_weights(self, function: Function, x: Tensor) -> ModuleFormula | None:
        """Weights that are all 0, as some models start with, hide the formula."""
        assert self._twin is not None
        weight = getattr(self._twin, "weight", None)
        if not isinstance(weight, Tensor) or weight.any():
            return None
        weight += 1
        formula = identify(function, x.shape, self._twin)
        weight -= 1
        if formula is not None:
            formula.weight.fill(0)
        return formula

    def _keep(self, formula: ModuleFormula, function: Function, x: Tensor, y: Tensor) -> None:
        axes, channels, kind = formula.axes, formula.layout.channels, formula.kind.name
        fits = all(-x.ndim <= axis < x.ndim for axis in axes.indices)
        if not fits or axes.channels(x.shape) != channels:
            return self._settle("it runs at several widths")
        self.shapes.add(tuple(x.shape[axis] for axis in axes.indices))
        # Narrow types round at each step, so the file holds the results in float32.
        wide = attempt(function, x)
        if wide is None:
            return self._settle("it does not run in float32 on the CPU")
        size = x[0].numel() if axes.pooled else channels
        if size > self._tried_size and not holds_at_extremes(function, formula, x.shape):
            return self._settle(_CLAMPED.format(kind))
        self._tried_size = max(size, self._tried_size)
        types = [x.dtype, y.dtype, torch.float32]
        types += [t.dtype for t in tensors(self.module) if t.is_floating_point()]
        rounding = max(torch.finfo(dtype).eps for dtype in types)
        x, wide, y = (axes.gather(v).float() for v in (x, wide, y))
        finite = (x.isfinite() & y.isfinite()).flatten(1).all(1)
        step = max(1, 2**20 // x[0].numel())
        for rows in finite.nonzero().flatten().split(step):
            given, got = x[rows].numpy(force=True), y[rows].numpy(force=True)
            if not explains(formula, given, got, max(1e-3, 8 * rounding)):
                return self._settle(f"on the batches it is not the {kind} that it seems")
        return self.samples.add(x, wide)

    def _holds_a_norm(self) -> bool:
        """Unless it has weights of its own around that norm."""
        found = any(watch.formula or watch.reason for watch in self.inner)
        return found and next(self.module.parameters(recurse=False), None) is None

    def _as_wrapper(self, function: Function, x: Tensor) -> str | None:
        """Why a module around a norm must not be taken for that norm, if it could be."""
        if isinstance(self.module, nn.Sequential) or any(watch.reason for watch in self.inner):
            return None
        formula = self._identify(function, x)
        if formula is None:
            return self._if_named(UNKNOWN)
        holds = holds_at_extremes(function, formula, x.shape)
        return None if holds else _CLAMPED.format(formula.kind.name)

    def _is_weighted_norm(self, function: Function, x: Tensor) -> bool:
        has_own = next(self.module.parameters(recurse=False), None) is not None
        # A curve with a gentle slope levels off only far beyond a norm's inputs.
        tries = (function, lambda x: function(1e8 * x))
        return has_own and any(ignores_scale(each, x.shape) for each in tries)

    def _may_be_unreached_norm(self) -> bool:
        if is_named_as_norm(self.module):
            return True
        if self.inner or not is_leaf_like(self.module) or not list(self.module.parameters()):
            return False
        if any(tensor.is_meta for tensor in tensors(self.module)):
            return False
        forward = twin(self.module).forward
        return any(ignores_scale(forward, shape) for shape in likely_shapes(self.module))

    def _if_named(self, reason: str) -> str | None:
        return reason if is_named_as_norm(self.module) else None

    def _settle(self, reason: str | None) -> None:
        self.formula, self.reason, self._settled, self._twin = None, reason, True, None


def _parts(x: Tensor) -> list[Tensor]:
    """The tensor, or each sample of a nested one, as a padding mask makes. None is empty."""
    parts = [part[None] for part in x.unbind()] if x.is_nested else [x]
    return [part for part in parts if part.numel()]
