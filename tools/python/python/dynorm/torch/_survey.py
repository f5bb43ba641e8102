"""Running a model with a watch on each module that may be a norm."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from ._modules import is_batch_norm, is_leaf_like, is_named_as_norm
from ._restore import evaluating
from ._twin import plain_name, uncompiled
from ._watch import Watch


def survey(model: nn.Module, batches: Iterable[Any], max_values: int) -> dict[str, Watch]:
    """The finished watches, by their modules' names. The model is left as it was."""
    check_batches(batches)
    if max_values < 1:
        raise ValueError(f"max_values must be positive, not {max_values}")
    watches = _watches(model, max_values)
    with observing(model):
        _run(model, batches, watches.values())
        for watch in watches.values():
            watch.finish()
    return watches


def check_batches(batches: Iterable[Any]) -> None:
    if isinstance(batches, Tensor | Mapping):
        raise TypeError("batches must be an iterable of batches; put a single batch in a list")


@contextmanager
def observing(model: nn.Module) -> Iterator[None]:
    """Runs leave no trace on the model, and its hooks are called."""
    # Compiled code calls no new hooks.
    with torch.compiler.set_stance("force_eager"), evaluating(model), torch.no_grad():
        yield


def call(model: nn.Module, batch: Any) -> None:
    if isinstance(batch, Mapping):
        model(**batch)
    elif isinstance(batch, tuple | list):
        model(*batch)
    else:
        model(batch)


def _watches(model: nn.Module, limit: int) -> dict[str, Watch]:
    watches = {}
    for name, module in model.named_modules():
        if isinstance(module, torch.jit.ScriptModule):
            raise TypeError("a TorchScript module takes no hooks; record the model before that")
        if "parametrizations" in name.split(".") or uncompiled(module) is not module:
            continue
        if is_leaf_like(module) or is_named_as_norm(module) or is_batch_norm(module):
            watches[plain_name(name)] = Watch(module, limit)
    by_module = {id(watch.module): watch for watch in watches.values()}
    for watch in watches.values():
        below = list(watch.module.modules())[1:]
        watch.inner = [by_module[id(module)] for module in below if id(module) in by_module]
    return watches


def _run(model: nn.Module, batches: Iterable[Any], watches: Iterable[Watch]) -> None:
    with ExitStack() as undo:
        for watch in watches:
            # Nearest to `forward`, so that the model's own hooks are no part of the layer.
            module = watch.module
            undo.enter_context(module.register_forward_pre_hook(watch.before, with_kwargs=True))
            undo.enter_context(module.register_forward_hook(watch.after, prepend=True))
        is_empty = True
        for batch in batches:
            is_empty = False
            call(model, batch)
    if is_empty:
        raise ValueError("there is no batch to run the model on")
