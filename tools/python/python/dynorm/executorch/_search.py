"""Finds the norms of a module, and gives each a float operator."""

from collections.abc import Callable
from typing import NoReturn

import torch
from torch.fx import GraphModule, Node

from ._chain import WHOLE_NORMS, Chain, Unfit
from ._edit import put_operator
from ._graph import DEQUANTIZE, QUANTIZE, Constants, arguments, inner_nodes, kind, name_of
from ._identify import Match, as_activation, as_norm
from ._region import GATES, ODD_CURVES, Region, is_float32, is_root
from ._report import Left


def check_exported(module: object) -> None:
    """Raises `TypeError` unless the nodes have shapes, and the module holds its own weights."""
    if not isinstance(module, GraphModule):
        found = f"a {type(module).__name__}"
    elif not any("val" in node.meta for node in module.graph.nodes):
        found = "a graph that was traced in another way"
    elif not hasattr(module.graph._codegen, "pytree_info"):
        found = "a program's own graph_module"
    else:
        return
    raise TypeError(f"dynorm takes `torch.export.export(model, example).module()`, not {found}")


def replace_chains(module: GraphModule, with_activations: bool) -> list[Left]:
    """Returns the norms that stay."""
    check_exported(module)
    constants, left = Constants(module), []
    with torch.no_grad(), torch.autocast("cpu", enabled=False):
        for node in list(module.graph.nodes):
            if node in constants or node._erased:
                continue
            reason = "it is in a branch, a loop or a block with other settings of its own"
            left += [Left(name_of(it), reason) for it in inner_nodes(node) if is_root(it)]
            try:
                if match := _match(node, Region(node, constants), with_activations):
                    put_operator(module, match)
            except Unfit as unfit:
                left.append(Left(name_of(node), str(unfit)))
    module.recompile()
    return left


def _match(curve: Node, region: Region, with_activations: bool) -> Match | None:
    """Each root that stays has a reason. A curve without parameters is only an activation."""
    if is_root(curve):
        _check_root(curve, region)
        return _first(region.chains(), as_norm) or _refuse_root(curve, region)
    if kind(curve) not in (*ODD_CURVES, *GATES) or not is_float32(curve):
        return None
    chains = region.chains()
    if with_activations and (match := _first(chains, as_activation)):
        return match
    if kind(curve) in GATES or not any(map(_has_parameters, chains)):
        return None
    if match := _first(list(filter(_has_parameters, chains)), as_norm):
        return match
    raise Unfit(f"on test rows it differs from {'DyT' if kind(curve) == 'tanh' else 'Derf'}")


def _first(chains: list[Chain], identify: Callable[[Chain], Match | None]) -> Match | None:
    """Raises the objection to the shortest chain, if none of them can go."""
    objection = None
    for chain in chains:
        try:
            if match := identify(chain):
                return match
        except Unfit as unfit:
            objection = unfit
    if objection:
        raise objection
    return None


def _has_parameters(chain: Chain) -> bool:
    return any(it in chain.constants for node in chain.nodes for it in node.all_input_nodes)


def _check_root(root: Node, region: Region) -> None:
    if not is_float32(root):
        raise Unfit("it does not compute in float32")
    if kind(root) == "instance_norm" and arguments(root)["running_mean"] is not None:
        raise Unfit("it has running statistics, as a BatchNorm does")
    if kind(root) in WHOLE_NORMS and len(region.variables(root)) > 1:
        raise Unfit("its weights are computed at run time")


def _refuse_root(root: Node, region: Region) -> NoReturn:
    if region.chains():
        raise Unfit("on test rows it differs from RMSNorm, LayerNorm, GroupNorm and DyISRU")
    if any(kind(it) in (QUANTIZE, DEQUANTIZE) for it in (*root.all_input_nodes, *root.users)):
        raise Unfit("it was quantized in pieces; give prepare_pt2e a dynorm.executorch.Quantizer")
    raise Unfit("its result does not scale just the values that it was computed from")
