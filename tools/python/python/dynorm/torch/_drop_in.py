"""What a module needs to stand in for `nn.LayerNorm` or `nn.RMSNorm`."""

import math
import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

import torch
from torch import Tensor, nn

Shape: TypeAlias = int | Iterable[int]
Device: TypeAlias = torch.device | str | int | None

# A norm's eps is far below this, and a curve's alpha or beta is above it.
_LARGEST_EPS = 0.01


class DropIn(nn.Module):
    """`weight * curve(x) + bias`, where a subclass gives the curve and its learned scalars."""

    __constants__ = ("normalized_shape",)

    def __init__(
        self,
        normalized_shape: Shape,
        eps: float | None,
        elementwise_affine: bool,
        bias: bool,
        device: Device,
        dtype: torch.dtype | None,
        **scalars: float,
    ) -> None:
        super().__init__()
        for name, switch in (("elementwise_affine", elementwise_affine), ("bias", bias)):
            if switch not in (True, False):
                raise TypeError(
                    f"{name} must be True or False, not {switch!r}; the arguments are in "
                    "nn.LayerNorm's order, so give the others by name"
                )
        self.normalized_shape = as_shape(normalized_shape)
        self.eps = eps
        self.elementwise_affine = bool(elementwise_affine)
        factory = {"device": device, "dtype": dtype}
        self._starts = {name: float(start) for name, start in scalars.items()}
        for name, start in self._starts.items():
            if not math.isfinite(start):
                raise ValueError(f"{name} must be finite, not {start}")
            self.register_parameter(name, nn.Parameter(torch.empty(1, **factory)))
        self._starts |= {"weight": 1.0, "bias": 0.0}
        for name, wanted in (("weight", elementwise_affine), ("bias", elementwise_affine and bias)):
            values = nn.Parameter(torch.empty(self.normalized_shape, **factory)) if wanted else None
            self.register_parameter(name, values)
        self._was_built_empty = next(self.parameters()).is_meta
        self.reset_parameters()

    def reset_parameters(self) -> None:
        """Gives each parameter the value that the module was built with."""
        self._reset(self._starts)

    def _reset(self, names: Iterable[str]) -> None:
        for name in names:
            if (parameter := getattr(self, name)) is not None:
                nn.init.constant_(parameter, self._starts[name])

    def _complete(self, loaded: set[str]) -> None:
        """Starts the parameters that a pretrained model did not bring."""
        self._reset(self._starts.keys() - loaded)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "eps":
            if value is not None and value > _LARGEST_EPS:
                raise ValueError(
                    f"{value} is too large for a norm's eps, which the second argument is; "
                    "give alpha, shift or beta by name"
                )
            # `nn.TransformerEncoderLayer` runs a fused LayerNorm in place of two norms whose eps
            # are equal. NaN equals nothing, in TorchScript too.
            value = math.nan
        elif name == "_is_hf_initialized" and self._was_built_empty:
            # `from_pretrained` sets this mark on the parameters that it loads, and last on their
            # module. In a class that it does not know, it leaves the others as bare memory.
            self._complete({key for key in self._starts if hasattr(getattr(self, key), name)})
        super().__setattr__(name, value)

    def _curve(self, x: Tensor) -> Tensor:
        raise NotImplementedError

    def forward(self, x: Tensor) -> Tensor:
        """Computes in at least float32, and gives the input's type."""
        y = self._curve(_widened(x, self.normalized_shape))
        if self.weight is not None:
            y = self.weight * y
        if self.bias is not None:
            y = y + self.bias
        return _like(y, x)

    def extra_repr(self) -> str:
        """The arguments that decide the parameters."""
        affine, bias = self.elementwise_affine, self.bias is not None
        return f"{self.normalized_shape}, elementwise_affine={affine}, bias={bias}"


def as_shape(shape: Shape) -> tuple[int, ...]:
    axes = tuple(map(operator.index, shape if isinstance(shape, Iterable) else [shape]))
    if min(axes, default=0) < 1:
        raise ValueError(f"normalized_shape needs one or more positive lengths, not {shape}")
    return axes


def at_least_float32(x: Tensor) -> Tensor:
    return x.to(torch.promote_types(x.dtype, torch.float32))


# `torch.fx` cannot trace a branch on the input, so it keeps each of these functions as one call.
@torch.fx.wrap
def _widened(x: Tensor, shape: list[int]) -> Tensor:
    """In at least float32. A nested tensor that cannot broadcast becomes its parts' rows."""
    if not x.is_floating_point():
        raise RuntimeError(f"the input must be of floats, not {x.dtype}")
    is_ragged = x.is_nested and x.layout == torch.strided
    parts = list(x.unbind()) if is_ragged else [x]
    for part in parts:
        if list(part.shape[-len(shape) :]) != list(shape):
            raise RuntimeError(
                f"the input's shape must end in {list(shape)}, but it is {list(part.shape)}"
            )
    if is_ragged:
        x = torch.cat([part.flatten() for part in parts]).unflatten(0, [-1] + list(shape))  # noqa: RUF005
    return at_least_float32(x)


@torch.fx.wrap
def _like(y: Tensor, x: Tensor) -> Tensor:
    """Undoes `_widened`."""
    y = y.to(x.dtype)
    if x.is_nested and x.layout == torch.strided:
        parts = x.unbind()
        results = y.flatten().split([part.numel() for part in parts])
        # Unlike `torch.nested.as_nested_tensor`, this operator exists in TorchScript.
        return torch._nested_tensor_from_tensor_list(
            [results[index].view_as(part) for index, part in enumerate(parts)]
        )
    return y
