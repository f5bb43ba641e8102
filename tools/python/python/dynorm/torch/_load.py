"""Bringing saved element-wise layers back into a model that was built with its old norms."""

from collections.abc import Mapping

from torch import Tensor, nn

from ._drop_in import DropIn
from ._exchange import exchanging, factory_of
from ._layers import Derf, DyISRU, DyT
from ._modules import is_leaf_like
from ._twin import plain_name

# The scalars that tell each module in a state dict. A Derf also has those of a DyT.
_SCALARS: dict[type[DropIn], set[str]] = {
    Derf: {"alpha", "shift"},
    DyT: {"alpha"},
    DyISRU: {"log_beta_ratio"},
}


def load_norms(model: nn.Module, state_dict: Mapping[str, Tensor]) -> list[str]:
    """Gives the model each DyT, DyISRU and Derf of a state dict that was saved after a swap.

    It loads only those layers, and returns their names. Call it before `load_state_dict`, or after
    transformers' `from_pretrained`. After any error the model is as it was.
    """
    modules = {plain_name(name): it for name, it in model.named_modules(remove_duplicate=False)}
    saved: dict[str, dict[str, Tensor]] = {}
    for key, tensor in state_dict.items():
        name, _, part = plain_name(key).rpartition(".")
        saved.setdefault(name, {})[part] = tensor

    successors, names = {}, []
    for name, state in saved.items():
        scalars, old = state.keys() - {"weight", "bias"}, modules.get(name)
        kind = next((kind for kind, own in _SCALARS.items() if own == scalars), None)
        if kind is None or "weight" not in state or _has_its_own(old, scalars):
            continue
        if old is None or not name or not is_leaf_like(old):
            raise ValueError(
                f"the state dict has a {kind.__name__} `{name}`, and the model has no norm of that "
                "name. Give save_pretrained save_original_format=False, or it may rename modules"
            )
        weight, own = state["weight"], getattr(old, "weight", None)
        if isinstance(own, Tensor) and own.numel() not in (1, weight.numel()):
            raise ValueError(
                f"`{name}` has {own.numel()} weights, and {weight.numel()} in the state dict"
            )
        factory = factory_of(old) or factory_of(model)
        successors[old] = kind(weight.shape, bias="bias" in state, **factory)
        successors[old].load_state_dict(state, assign=successors[old].weight.is_meta)
        names.append(name)
    if not successors:
        raise ValueError("the state dict has no DyT, DyISRU or Derf")
    with exchanging(model, successors):
        return names


def _has_its_own(module: nn.Module | None, scalars: set[str]) -> bool:
    """Other modules have an `alpha` too."""
    if module is None or isinstance(module, DropIn):
        return False
    return scalars.issubset(module.state_dict())
