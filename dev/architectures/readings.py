"""What each module of a model computes, by the probe of `dynorm.torch.record`."""

import inspect
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from dynorm.torch._axes import ModuleFormula
from dynorm.torch._modules import (
    BATCH_NORM,
    UNKNOWN,
    is_batch_norm,
    is_leaf_like,
    is_named_as_norm,
    likely_shapes,
)
from dynorm.torch._probe import Function, identify, ignores_scale, is_affine
from dynorm.torch._twin import attempt, twin

WEIGHTS, BIASES = ("weight", "gamma", "scale"), ("bias", "beta")
# Gates at which SiLU and the sigmoid are 1.
_OPEN_GATES = (1.2784645427610738, 40.0)
_PLAIN = (nn.Linear, nn.Embedding, nn.modules.conv._ConvNd, nn.ModuleList, nn.Dropout)


@dataclass(frozen=True)
class Reading:
    """`fact` is a norm's dictionary, one with the key `unsupported`, or `False` for no norm."""

    fact: Any
    formula: ModuleFormula | None = None
    shape: tuple[int, ...] = ()
    gate: float | None = None


def own_tensors(module: nn.Module) -> dict[str, Tensor]:
    """Those that a checkpoint holds."""
    both = {**module._parameters, **module._buffers}
    unsaved = module._non_persistent_buffers_set
    return {name: t for name, t in both.items() if t is not None and name not in unsaved}


def materialized(module: nn.Module, seed: int = 0) -> nn.Module:
    """With random values in its tensors."""
    generator = torch.Generator().manual_seed(seed)

    def fill(tensor: Tensor) -> Tensor:
        if not tensor.is_floating_point():
            return torch.ones(tensor.shape, dtype=tensor.dtype)
        return 0.25 + torch.rand(tensor.shape, generator=generator)

    new = twin(module, fill)
    # What no checkpoint holds is a constant, and a norm's constant weights are 1.
    for part in new.modules():
        for name in part._non_persistent_buffers_set:
            if part._buffers.get(name) is not None:
                part._buffers[name].fill_(0 if name in BIASES else 1)
    return new


def function_of(module: nn.Module, gate: float | None) -> Function:
    if gate is None:
        return lambda x: module.forward(x)
    return lambda x: module.forward(x, torch.full_like(x, gate))


def readings(model: nn.Module) -> Iterator[tuple[str, nn.Module, Reading]]:
    """For every norm, and for every other module whose tensors look like a norm's."""
    for name, module in model.named_modules(remove_duplicate=False):
        is_bare_container = module._modules and not module._parameters and not module._buffers
        if is_bare_container or (
            type(module).__module__.startswith("torch.") and _is_plain(module)
        ):
            continue
        if ".parametrizations." in name:
            continue
        key = _key(module)
        if key not in _cache:
            _cache[key] = _read(module)
        if _cache[key].fact is not False or _resembles_a_norm(module):
            yield name, module, _cache[key]


_cache: dict[Any, Reading] = {}


def _is_plain(module: nn.Module) -> bool:
    return isinstance(module, _PLAIN) and not _resembles_a_norm(module)


def _resembles_a_norm(module: nn.Module) -> bool:
    return any(
        name in (*WEIGHTS, "alpha", "beta") and sum(n > 1 for n in tensor.shape) <= 1
        for name, tensor in own_tensors(module).items()
    )


def _key(module: nn.Module) -> Any:
    if not is_leaf_like(module):
        return type(module), None
    state = {k: v for k, v in vars(module).items() if k[0] != "_" and k != "layer_idx"}
    plain = (int, float, str, tuple, list, type(None))
    # A module that keeps the config may read it as it runs.
    for name, value in vars(state.get("config", _key)).items():
        if "norm" in name or "eps" in name:
            state[f"config.{name}"] = value
    attributes = repr([(k, v) for k, v in state.items() if isinstance(v, plain)])
    shapes = tuple((name, t.shape) for name, t in own_tensors(module).items())
    return type(module), attributes, shapes, tuple(map(_key, module.children()))


def _read(module: nn.Module) -> Reading:
    if is_batch_norm(module):
        return Reading({"unsupported": BATCH_NORM})
    is_named = is_named_as_norm(module)
    unknown = Reading({"unsupported": UNKNOWN})
    if not is_leaf_like(module):
        return unknown if is_named and own_tensors(module) else Reading(False)
    real = materialized(module)
    names = list(inspect.signature(real.forward).parameters)
    is_gated = len(names) > 1 and "gate" in names[1]
    is_norm, found = is_named, []
    for gate in (None, *_OPEN_GATES) if is_gated else (None,):
        function = function_of(real, gate)
        for shape in likely_shapes(real):
            if attempt(function, torch.ones(shape)) is None:
                continue
            if not is_gated and is_affine(function, shape):
                return Reading(False)
            if not ignores_scale(function, shape):
                continue
            formula = identify(function, shape, real)
            is_norm |= bool(own_tensors(module))
            if formula is not None:
                found.append(Reading(_fact(real, formula, is_gated), formula, shape, gate))
                break
        if found and "op" in found[-1].fact and "scale" not in found[-1].fact:
            return found[-1]
    return found[0] if found else unknown if is_norm else Reading(False)


def _fact(module: nn.Module, formula: ModuleFormula, is_gated: bool) -> dict[str, Any]:
    """How the formula follows from the module's tensors."""
    other = {"unsupported": "its tensors are no plain weights and biases; record the model"}
    channels = formula.layout.channels
    own = {name: t.flatten().double() for name, t in module.state_dict().items()}
    weight = next((own.pop(name) for name in WEIGHTS if name in own), None)
    bias = next((own.pop(name) for name in BIASES if name in own), torch.zeros(channels))
    if own or "eps" not in formula.scalars or len(bias) != channels:
        return other
    if weight is not None and len(weight) != channels:
        return other
    if not torch.allclose(bias.double(), torch.from_numpy(formula.bias), atol=1e-5):
        return other
    fact = {
        "op": formula.kind.name.removesuffix("norm"),
        "eps": float(f"{formula.scalars['eps']:.5g}"),
        "channels": channels,
        "groups": formula.layout.groups,
    } | ({"gated": True} if is_gated else {})
    for offset in (0, 1):
        ratio = torch.from_numpy(formula.weight) / (1 if weight is None else weight + offset)
        scale = float(ratio.mean())
        if (ratio - scale).abs().max() < 1e-4 * abs(scale):
            fact |= {"offset": True} if offset else {}
            is_one = math.isclose(scale, 1, rel_tol=2e-6)
            return fact | ({} if is_one else {"scale": float(f"{scale:.7g}")})
    return other
