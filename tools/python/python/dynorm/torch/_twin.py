"""A stand-in for a module, which can be run on anything without touching the model."""

import copy
import inspect
import types
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor, nn

# The child that a wrapper of `torch.compile` runs.
_COMPILED = "_orig_mod"


def _widened(tensor: Tensor) -> Tensor:
    dtype = torch.float32 if tensor.is_floating_point() else tensor.dtype
    return tensor.detach().to("cpu", dtype, copy=True)


def uncompiled(module: nn.Module) -> nn.Module:
    """The module within a wrapper of `torch.compile`, or else the module itself."""
    inner = module._modules.get(_COMPILED)
    return module if inner is None else uncompiled(inner)


def plain_name(name: str) -> str:
    """That of a module or a tensor, without the wrappers of `torch.compile`."""
    return ".".join(part for part in name.split(".") if part != _COMPILED)


def twin(module: nn.Module, convert: Callable[[Tensor], Tensor] = _widened) -> nn.Module:
    """A copy in evaluation mode, in float32 on the CPU, without hooks or compiled code."""
    module = uncompiled(module)
    new = object.__new__(type(module))
    state = vars(new)
    for key, value in vars(module).items():
        if key == "forward":
            # A compiled method is bound to the original.
            value = inspect.unwrap(value, stop=inspect.ismethod)
        if key in ("_parameters", "_buffers"):
            value = {name: None if t is None else convert(t) for name, t in value.items()}
        elif key == "_modules":
            value = {name: None if m is None else twin(m, convert) for name, m in value.items()}
        elif key.endswith("_hooks") and isinstance(value, dict):
            value = type(value)()
        elif isinstance(value, Tensor):
            value = convert(value)
        elif isinstance(value, types.MethodType) and value.__self__ is module:
            value = types.MethodType(value.__func__, new)
        elif isinstance(value, list | dict | set):
            value = copy.copy(value)
        state[key] = value
    # Accelerate wraps `forward` to move tensors between devices.
    if "_old_forward" in state:
        state["forward"] = state["_old_forward"]
    state.update(training=False, _compiled_call_impl=None)
    return new


def tensors(module: nn.Module) -> Iterator[Tensor]:
    yield from module.parameters()
    yield from module.buffers()


def attempt(function: Callable[[Tensor], Any], x: Tensor) -> Tensor | None:
    """The result, if the function takes this input and keeps its shape."""
    try:
        with torch.no_grad(), torch.autocast("cpu", enabled=False), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            y = function(x.to(torch.float32, copy=True))
    except Exception:  # Modules refuse an input with errors of every type.
        return None
    if isinstance(y, Tensor) and y.shape == x.shape and y.is_floating_point():
        return y.double()
    return None
