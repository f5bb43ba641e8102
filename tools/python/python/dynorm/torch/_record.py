"""Running a model to write down its norms."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from . import _file
from ._modules import is_batch_norm, is_leaf_like, is_named_as_norm
from ._restore import evaluating
from ._twin import COMPILED, uncompiled
from ._watch import Watch


@dataclass(frozen=True)
class Recording:
    """What `record` found, by the modules' names."""

    layers: dict[str, dict[str, Any]]
    """Each norm's `kind`, `channels`, `groups` and scalars."""
    unsupported: dict[str, str]
    """Why each other norm is left out."""


def record(
    model: nn.Module,
    batches: Iterable[Any],
    path: str | os.PathLike[str],
    *,
    max_values: int = 2**18,
) -> Recording:
    """Finds the model's norms by what they compute, and writes a file for `dynorm export`.

    The model runs in evaluation mode, and is left as it was. A batch is a tensor, a tuple or list
    of arguments, or a mapping of keyword arguments. Use data like the device's, since the samples
    set the integer scales.

    Each layer keeps a uniform draw of rows with up to `max_values` values, and the rows with its
    extreme inputs and outputs. A GroupNorm keeps whole samples, and at least one.
    """
    if isinstance(batches, Tensor | Mapping):
        raise TypeError("batches must be an iterable of batches; put a single batch in a list")
    if max_values < 1:
        raise ValueError(f"max_values must be positive, not {max_values}")
    _file.check_target(Path(path))
    watches = _watches(model, max_values)
    # Compiled code calls no new hooks.
    with torch.compiler.set_stance("force_eager"), evaluating(model):
        _run(model, batches, watches.values())
        for watch in watches.values():
            watch.finish()

    recording = Recording({}, {})
    tensors: dict[str, Tensor] = {}
    for name, watch in watches.items():
        if watch.reason is not None:
            recording.unsupported[name] = watch.reason
        if (formula := watch.formula) is None:
            continue
        layout, weight, bias = formula.layout, formula.weight, formula.bias
        shape = {"kind": formula.kind.name, "channels": layout.channels, "groups": layout.groups}
        recording.layers[name] = shape | formula.scalars
        parts = {"weight": torch.from_numpy(weight)} if (weight != 1).any() else {}
        parts |= {"bias": torch.from_numpy(bias)} if bias.any() else {}
        for count, (x, y) in enumerate(watch.samples.pairs(), 1):
            ending = f"_{count}" if count > 1 else ""
            parts |= {f"input{ending}": x, f"output{ending}": y}
        tensors |= {f"{name}.{part}" if name else part: value for part, value in parts.items()}
    description = {"version": 1, "layers": recording.layers, "unsupported": recording.unsupported}
    _file.write(Path(path), tensors, {"dynorm": json.dumps(description, allow_nan=False)})
    return recording


def _watches(model: nn.Module, limit: int) -> dict[str, Watch]:
    watches = {}
    for name, module in model.named_modules():
        if isinstance(module, torch.jit.ScriptModule):
            raise TypeError("a TorchScript module takes no hooks; record the model before that")
        parts = [part for part in name.split(".") if part != COMPILED]
        if "parametrizations" in parts or uncompiled(module) is not module:
            continue
        if is_leaf_like(module) or is_named_as_norm(module) or is_batch_norm(module):
            watches[".".join(parts)] = Watch(module, limit)
    by_module = {id(watch.module): watch for watch in watches.values()}
    for watch in watches.values():
        below = list(watch.module.modules())[1:]
        watch.inner = [by_module[id(module)] for module in below if id(module) in by_module]
    return watches


def _run(model: nn.Module, batches: Iterable[Any], watches: Iterable[Watch]) -> None:
    with ExitStack() as undo, torch.no_grad():
        for watch in watches:
            # Nearest to `forward`, so that the model's own hooks are no part of the layer.
            module = watch.module
            undo.enter_context(module.register_forward_pre_hook(watch.before, with_kwargs=True))
            undo.enter_context(module.register_forward_hook(watch.after, prepend=True))
        is_empty = True
        for batch in batches:
            is_empty = False
            if isinstance(batch, Mapping):
                model(**batch)
            elif isinstance(batch, tuple | list):
                model(*batch)
            else:
                model(batch)
    if is_empty:
        raise ValueError("there is no batch to run the model on")
