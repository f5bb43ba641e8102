"""Putting a model back as it was, after it has run in evaluation mode."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from ._twin import tensors


@contextmanager
def evaluating(model: nn.Module) -> Iterator[None]:
    """Even in evaluation mode, observers and caches write to a module's buffers and attributes."""
    with ExitStack() as undo:
        for module in model.modules():
            if _is_lazy(module):
                # The run makes its tensors, and no module can be made lazy again.
                undo.callback(setattr, module, "training", module.training)
                continue
            for entries in (vars(module), module._parameters, module._buffers, module._modules):
                undo.callback(_restore_entries, entries, dict(entries))
        for buffer in model.buffers():
            if not nn.parameter.is_lazy(buffer) and _has_plain_values(buffer):
                undo.callback(_restore_values, buffer, buffer.detach().to("cpu", copy=True))
        # A module's own `train` may have work to undo, as when it has merged a LoRA's weights.
        undo.callback(_restore_modes, [(module, module.training) for module in model.modules()])
        model.eval()
        yield


def _is_lazy(module: nn.Module) -> bool:
    return not module._modules and any(map(nn.parameter.is_lazy, tensors(module)))


def _has_plain_values(tensor: Tensor) -> bool:
    return tensor.layout == torch.strided and not tensor.is_meta


def _restore_modes(modes: list[tuple[nn.Module, bool]]) -> None:
    for module, training in modes:
        if module.training != training:
            module.train(training)


def _restore_entries(entries: dict[str, Any], saved: dict[str, Any]) -> None:
    entries.clear()
    entries.update(saved)


def _restore_values(buffer: Tensor, saved: Tensor) -> None:
    if buffer.shape != saved.shape:
        buffer.data = saved.to(buffer.device)
    elif not torch.equal(buffer.cpu(), saved):
        buffer.data.copy_(saved)
