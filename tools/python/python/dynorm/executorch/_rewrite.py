"""The step between `convert_pt2e` and the last export."""

# Without this import, `to_executorch` lacks the roundings around an integer operator.
import executorch.kernels.quantized  # noqa: F401
import torch
from torch.fx import GraphModule, Node
from torchao.quantization.pt2e import FakeQuantizeBase, ObserverBase

from .. import _native
from .._formulas.kinds import KINDS, NAMES
from ._graph import QUANTIZE, attribute, kind, name_of
from ._integers import fold_roundings
from ._operator import NORM, Arguments, from_tensor
from ._quantizer import LEFT
from ._report import Replaced, Report
from ._search import check_exported, replace_chains


def rewrite(module: GraphModule, *, activations: bool = False) -> Report:
    """Gives each norm of the module one operator, in place. Export the module again afterwards.

    `module` is `torch.export.export(...).module()`, or what `convert_pt2e` has made of that. A norm
    whose input and output are quantized runs on integers, and any other on float32. The operators
    hold copies of the norms' weights. With `activations`, GELU and SiLU are replaced too.
    """
    check_exported(module)
    if any(isinstance(it, ObserverBase | FakeQuantizeBase) for it in module.modules()):
        raise ValueError("the module still has its observers; call convert_pt2e first")
    is_searched = LEFT in module.meta and not activations
    report = Report(left=list(module.meta[LEFT]) if is_searched else [])
    report.left += [] if is_searched else replace_chains(module, activations)

    reasons = {}
    is_quantized = any(kind(node) == QUANTIZE for node in module.graph.nodes)
    for node in _operators(module) if is_quantized else []:
        try:
            if Arguments(*node.args).dtype == torch.float32:
                fold_roundings(module, node)
        except ValueError as error:
            reasons[node] = str(error)
    module.recompile()

    for node in _operators(module):
        number, channels, positions, *ends = _native.describe(from_tensor(attribute(node.args[1])))
        input, output = (f"int{end[0]}" if end else "float32" for end in ends)
        name = NAMES[number]
        found = Replaced(name, name_of(node), channels, positions, input, output, reasons.get(node))
        (report.activations if KINDS[name].is_activation else report.replaced).append(found)
    return report


def _operators(module: GraphModule) -> list[Node]:
    return list(module.graph.find_nodes(op="call_function", target=NORM))
