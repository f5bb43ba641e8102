"""DyT, DyISRU and Derf to train with in PyTorch.

They take the place of `nn.RMSNorm(channels)` or `nn.LayerNorm(channels)`, and `dynorm export`
reads their state dicts with no flags. Keep their parameters out of weight decay.
"""

import math

import torch
from torch import Tensor, nn


class DyT(nn.Module):
    """`weight * tanh(alpha * x) + bias` over the last axis (Zhu et al., CVPR 2025)."""

    def __init__(self, channels: int, alpha: float = 0.5, bias: bool = True) -> None:
        super().__init__()
        self.alpha = nn.Parameter(torch.full((1,), float(alpha)))
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels)) if bias else None

    def forward(self, x: Tensor) -> Tensor:
        y = self.weight * torch.tanh(self.alpha * x)
        return y if self.bias is None else y + self.bias


class Derf(nn.Module):
    """`weight * erf(alpha * x + shift) + bias` over the last axis (arXiv 2512.10938)."""

    def __init__(
        self, channels: int, alpha: float = 0.5, shift: float = 0.0, bias: bool = True
    ) -> None:
        super().__init__()
        self.alpha = nn.Parameter(torch.full((1,), float(alpha)))
        self.shift = nn.Parameter(torch.full((1,), float(shift)))
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels)) if bias else None

    def forward(self, x: Tensor) -> Tensor:
        y = self.weight * torch.erf(self.alpha * x + self.shift)
        return y if self.bias is None else y + self.bias


class DyISRU(nn.Module):
    """`weight * sqrt(C) * x / sqrt(beta + x**2) + bias` over the last axis (arXiv 2503.21708).

    Beta stands for the sum of squares of a row's other channels. It starts at C, where the layer
    has RMSNorm's slope for rows with an rms of 1.

    The parameter is beta's logarithm, so beta stays positive and moves by ratios. The state dict
    holds `beta` itself.
    """

    def __init__(self, channels: int, beta: float | None = None, bias: bool = True) -> None:
        super().__init__()
        beta = channels if beta is None else beta
        if not 0 < beta < math.inf:
            raise ValueError(f"beta must be positive and finite, not {beta}")
        self.gain = math.sqrt(channels)
        self.log_beta = nn.Parameter(torch.full((1,), math.log(beta)))
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels)) if bias else None
        self.register_state_dict_post_hook(_save_beta)
        self.register_load_state_dict_pre_hook(_load_beta)

    def forward(self, x: Tensor) -> Tensor:
        # In float16 the square overflows from 256 on.
        wide = x.to(torch.promote_types(x.dtype, torch.float32))
        beta = self.log_beta.to(wide.dtype).exp()
        y = self.weight * (self.gain * wide * torch.rsqrt(beta + wide * wide)).to(x.dtype)
        return y if self.bias is None else y + self.bias


def _save_beta(_module: nn.Module, state: dict[str, Tensor], prefix: str, *_: object) -> None:
    log_beta = state.pop(prefix + "log_beta")
    state[prefix + "beta"] = log_beta.to(torch.promote_types(log_beta.dtype, torch.float32)).exp()


def _load_beta(_module: nn.Module, state: dict[str, Tensor], prefix: str, *_: object) -> None:
    if prefix + "beta" in state:
        state[prefix + "log_beta"] = state.pop(prefix + "beta").log()
