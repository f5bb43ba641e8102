"""Putting new modules in the places of old ones."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from torch import nn

from ._drop_in import DropIn
from ._twin import tensors, uncompiled


def factory_of(module: nn.Module) -> dict[str, Any]:
    """The device and type of its floats, or nothing if it has none."""
    first = next((tensor for tensor in tensors(module) if tensor.is_floating_point()), None)
    return {} if first is None else {"device": first.device, "dtype": first.dtype}


@contextmanager
def exchanging(model: nn.Module, successors: dict[nn.Module, DropIn]) -> Iterator[None]:
    """Each takes all places of its old module, and its mode. An exception undoes the exchange."""
    for old, new in successors.items():
        is_frozen = {parameter.requires_grad for parameter in old.parameters()} == {False}
        new.train(old.training).requires_grad_(not is_frozen)
    with ExitStack() as undo:
        for parent in list(model.modules()):
            # Unlike `named_children`, this has a shared module under each of its names.
            for name, child in list(parent._modules.items()):
                if child is not None and (old := uncompiled(child)) in successors:
                    undo.callback(setattr, parent, name, child)
                    setattr(parent, name, successors[old])
        yield
        undo.pop_all()
