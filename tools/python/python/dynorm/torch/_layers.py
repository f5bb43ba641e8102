"""DyT, DyISRU and Derf to train with in PyTorch.

They take the arguments of `nn.LayerNorm`, and their own by name. A curve needs no eps, so that
argument has no effect. `dynorm export` reads their state dicts with no flags.
"""

import math
from typing import Any

import torch
from torch import Tensor

from ._drop_in import Device, DropIn, Shape, as_shape, at_least_float32


class DyT(DropIn):
    """`weight * tanh(alpha * x) + bias` over the last axes (Zhu et al., CVPR 2025)."""

    def __init__(
        self,
        normalized_shape: Shape,
        eps: float | None = None,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Device = None,
        dtype: torch.dtype | None = None,
        *,
        alpha: float = 0.5,
    ) -> None:
        super().__init__(
            normalized_shape, eps, elementwise_affine, bias, device, dtype, alpha=alpha
        )

    def _curve(self, x: Tensor) -> Tensor:
        return torch.tanh(self.alpha * x)


class Derf(DropIn):
    """`weight * erf(alpha * x + shift) + bias` over the last axes (arXiv 2512.10938)."""

    def __init__(
        self,
        normalized_shape: Shape,
        eps: float | None = None,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Device = None,
        dtype: torch.dtype | None = None,
        *,
        alpha: float = 0.5,
        shift: float = 0.0,
    ) -> None:
        super().__init__(
            normalized_shape, eps, elementwise_affine, bias, device, dtype, alpha=alpha, shift=shift
        )

    def _curve(self, x: Tensor) -> Tensor:
        return torch.erf(self.alpha * x + self.shift)


class DyISRU(DropIn):
    """`weight * sqrt(C) * x / sqrt(beta + x**2) + bias` over the last axes (arXiv 2503.21708).

    Beta stands for the sum of squares of a row's other channels. It starts at C, where the layer
    has RMSNorm's slope for rows with an rms of 1.

    The parameter is `log_beta_ratio = log(beta / C)`. So beta stays positive and moves by ratios,
    16-bit floats resolve its steps, and weight decay draws it to C. A state dict with `beta` itself
    loads too.
    """

    def __init__(
        self,
        normalized_shape: Shape,
        eps: float | None = None,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Device = None,
        dtype: torch.dtype | None = None,
        *,
        beta: float | None = None,
    ) -> None:
        shape = as_shape(normalized_shape)
        channels = math.prod(shape)
        if beta is not None and not 0 < beta < math.inf:
            raise ValueError(f"beta must be positive and finite, not {beta}")
        ratio = 0.0 if beta is None else math.log(beta / channels)
        super().__init__(shape, eps, elementwise_affine, bias, device, dtype, log_beta_ratio=ratio)
        self.channels = channels
        self.gain = math.sqrt(channels)

    @property
    def beta(self) -> Tensor:
        """Its present value, in at least float32."""
        return self.channels * at_least_float32(self.log_beta_ratio).exp()

    def _curve(self, x: Tensor) -> Tensor:
        return self.gain * x * torch.rsqrt(self.beta + x * x)

    def _complete(self, loaded: set[str]) -> None:
        # `from_pretrained` passes `_load_from_state_dict` by, so a learned `beta` would be lost.
        if loaded and "log_beta_ratio" not in loaded:
            raise ValueError(
                "the checkpoint has no log_beta_ratio for a DyISRU. If it has beta, call "
                "load_state_dict; if it has another norm, load the model before you replace that"
            )
        super()._complete(loaded)

    def _load_from_state_dict(self, state: dict[str, Tensor], prefix: str, *rest: Any) -> None:
        plain, own = f"{prefix}beta", f"{prefix}log_beta_ratio"
        if plain in state and own not in state:
            beta = state.pop(plain)
            if beta.numel() != 1 or not 0 < float(beta) < math.inf:
                raise ValueError(f"{plain} must be one positive and finite value, not {beta}")
            state[own] = beta.new_full((1,), math.log(float(beta) / self.channels))
        super()._load_from_state_dict(state, prefix, *rest)
