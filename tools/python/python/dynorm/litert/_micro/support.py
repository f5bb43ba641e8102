"""Which operators LiteRT Micro has, and for which types. `dev/micro-operators` writes the table."""

import functools
import json
from importlib import resources

from .._graph import Graph
from .._schema import OPERATOR, Operator

_SIGNAL = (
    "Delay Energy FftAutoScale FilterBank FilterBankLog FilterBankSpectralSubtraction "
    "FilterBankSquareRoot Framer Irfft OverlapAdd PCAN Rfft Stacker Window"
)
# Micro's own custom operators, with the resolver's method for each.
CUSTOM = {
    "CIRCULAR_BUFFER": "CircularBuffer",
    "ethos-u": "EthosU",
    "TFLM_DECODE": "Decode",
    "TFLite_Detection_PostProcess": "DetectionPostprocess",
} | {f"Signal{name}": name for name in _SIGNAL.split()}
# Where the resolver's method is not the builtin's name in camel case.
_METHODS = {
    "BATCH_MATMUL": "BatchMatMul",
    "CUMSUM": "CumSum",
    "PADV2": "PadV2",
    "UNIDIRECTIONAL_SEQUENCE_LSTM": "UnidirectionalSequenceLSTM",
}


@functools.cache
def _table() -> dict[str, dict[str, int | None] | None]:
    """For each builtin: its types, each with the most axes if there is a limit.

    An operator with subgraphs or with a state has no types listed.
    """
    return dict(json.loads((resources.files(__package__) / "operators.json").read_text()))


def method(kind: str) -> str | None:
    """The resolver's method for an operator, if it has one."""
    if kind in _table():
        return "Add" + _METHODS.get(kind, kind.title().replace("_", ""))
    name = CUSTOM.get(kind.removeprefix("custom:"))
    return name and f"Add{name}"


def types(graph: Graph, operator: Operator) -> str:
    """Those of its inputs and of its outputs, each named once."""

    def name(tensor: int) -> str:
        entry = graph.subgraph.tensors[tensor]
        if entry.sparsity or (entry.quantization and entry.quantization.detailsType):
            return f"{'sparse' if entry.sparsity else 'blockwise'} {graph.dtype(tensor)}"
        # A bias has as many scales as its weights.
        is_per_channel = len(graph.scales(tensor)) > 1 and graph.dtype(tensor) in (
            "int4",
            "int8",
            "int16",
        )
        return "per-channel " * is_per_channel + graph.dtype(tensor)

    inputs, outputs = (
        ", ".join(dict.fromkeys(name(each) for each in tensors if each >= 0))
        for tensors in (operator.inputs, operator.outputs)
    )
    return inputs if inputs == outputs else f"{inputs} to {outputs}"


def lack(graph: Graph, operator: Operator) -> str | None:
    """The operator and its types, if Micro cannot run it."""
    kind, found = graph.kind(operator), types(graph, operator)
    if kind == f"custom:{OPERATOR}":
        return None
    if not method(kind):
        return f"{kind} on {found}"
    if (known := _table().get(kind)) is None:
        is_dynamic_range = kind in ("SVDF", "UNIDIRECTIONAL_SEQUENCE_LSTM") and "float32, " in found
        return f"{kind} on {found}" if is_dynamic_range else None
    if found not in known:
        return f"{kind} on {found}"
    axes = max(len(graph.shape(each)) for each in operator.inputs + operator.outputs if each >= 0)
    return f"{kind} on {found} with {axes} axes" if axes > (known[found] or axes) else None
