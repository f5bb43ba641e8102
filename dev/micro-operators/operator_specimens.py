"""A small use of each operator, from which `probe.py` makes models in every type."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

TYPES = ("float32", "float16", "int8", "uint8", "int16", "int32", "int64", "bool")
INDICES = ("int32", "int64")
# Stands for the type that is being tried. In an option it stands for the output's.
SAME = "same"
# These have subgraphs or a state. Micro has them, and the rewriter's run of each model checks them.
NOT_PROBED = ["ASSIGN_VARIABLE", "CALL_ONCE", "IF", "READ_VARIABLE", "SVDF"]
NOT_PROBED += ["UNIDIRECTIONAL_SEQUENCE_LSTM", "VAR_HANDLE", "WHILE"]


@dataclass(frozen=True)
class Operand:
    """Random values of this shape, or these very values. It is tried in each of its types."""

    shape: tuple[int, ...]
    types: Sequence[str | None] = (SAME,)
    """`None` leaves the operand out."""
    values: ArrayLike | None = None
    is_constant: bool = False
    channel_axis: int | None = None
    """For weights, the axis that may have a scale for each place."""
    is_bias: bool = False


@dataclass(frozen=True)
class Specimen:
    inputs: Sequence[Operand]
    options: tuple[str, dict[str, Any]] | None = None
    output_types: Sequence[str] = (SAME,)
    outputs: int = 1
    output_range: dict[str, tuple[float, int]] = field(default_factory=dict)
    """The scale and zero point that the operator demands, by the output's type or by both types."""


def data(*shape: int) -> Operand:
    return Operand(shape)


def indices(values: ArrayLike, *, may_lack: bool = False) -> Operand:
    return Operand(np.shape(values), [*INDICES, *[None] * may_lack], values, is_constant=True)


def int32s(values: ArrayLike) -> Operand:
    return Operand(np.shape(values), ["int32"], values, is_constant=True)


def weights(*shape: int, axis: int = 0) -> Operand:
    return Operand(shape, (SAME, "int8", "int4"), is_constant=True, channel_axis=axis)


BIAS = Operand((4,), (None, "float32", "int16", *INDICES), is_constant=True, is_bias=True)
IMAGE = data(1, 4, 4, 4)
_STRIDES = {"strideW": 1, "strideH": 1}
_UNIT = {"int8": (1 / 256, -128), "uint8": (1 / 256, 0), "int16": (1 / 32768, 0)}
_SIGNED_UNIT = {"int8": (1 / 128, 0), "uint8": (1 / 128, 128), "int16": (1 / 32768, 0)}


def of_any_rank(rank: int) -> dict[str, Specimen]:
    """Those whose largest tensor has this many axes. Two operands broadcast, where they can."""
    x, row, less = data(*[2] * rank), data(2), data(*[2] * (rank - 1))
    last, zeros, ones, twos = rank - 1, [0] * rank, [1] * rank, [2] * rank
    same = "ABS CEIL COS ELU EXP FLOOR HARD_SWISH LOG LOGICAL_NOT NEG RELU RELU6 ROUND RSQRT SIN"
    same += " SQRT SQUARE ZEROS_LIKE"
    pairs = {"FLOOR_DIV", "FLOOR_MOD", "LOGICAL_AND", "LOGICAL_OR", "MAXIMUM", "MINIMUM", "PRELU"}
    comparisons = {"EQUAL", "GREATER", "GREATER_EQUAL", "LESS", "LESS_EQUAL", "NOT_EQUAL"}
    reductions = {"MEAN", "REDUCE_ALL", "REDUCE_MAX", "REDUCE_MIN", "SUM"}
    mirror = indices([[0, 1]] * rank)
    return {
        **dict.fromkeys(same.split(), Specimen([x])),
        **dict.fromkeys(pairs | {"SQUARED_DIFFERENCE"}, Specimen([x, row])),
        **dict.fromkeys(comparisons, Specimen([x, row], output_types=["bool"])),
        **dict.fromkeys(reductions, Specimen([x, int32s([last])], ("Reducer", {}))),
        **dict.fromkeys(["CAST", "DEQUANTIZE", "QUANTIZE"], Specimen([x], output_types=TYPES)),
        **{it: Specimen([x, row], (it.title(), {"potScaleInt16": False})) for it in ("ADD", "SUB")},
        **{it: Specimen([x, row], (it.title(), {})) for it in ("MUL", "DIV")},
        "ADD_N": Specimen([x, x, x]),
        "ARG_MAX": Specimen([x, indices([last])], ("ArgMax", {"outputType": SAME}), INDICES),
        "ARG_MIN": Specimen([x, indices([last])], ("ArgMin", {"outputType": SAME}), INDICES),
        "BATCH_MATMUL": Specimen([x, Operand(x.shape, (SAME, "int8"))], ("BatchMatMul", {})),
        "BROADCAST_TO": Specimen([row, indices(twos)]),
        "CONCATENATION": Specimen([x, x], ("Concatenation", {"axis": last})),
        "CUMSUM": Specimen([x, int32s(last)], ("Cumsum", {})),
        "DYNAMIC_UPDATE_SLICE": Specimen([x, data(*ones), indices(ones)]),
        "EXPAND_DIMS": Specimen([less, indices(0)]),
        "FILL": Specimen([indices(twos), data()]),
        "GATHER": Specimen([x, indices([1, 0, 1])], ("Gather", {"axis": last})),
        "GATHER_ND": Specimen([x, indices([[1], [0]])]),
        "L2_NORMALIZATION": Specimen([x], ("L2Norm", {}), output_range=_SIGNED_UNIT),
        "LEAKY_RELU": Specimen([x], ("LeakyRelu", {"alpha": 0.2})),
        "LOGISTIC": Specimen([x], output_range=_UNIT),
        "LOG_SOFTMAX": Specimen([x], output_range={"int8": (1 / 16, 127), "uint8": (1 / 16, 255)}),
        "MIRROR_PAD": Specimen([x, mirror], ("MirrorPad", {})),
        "PACK": Specimen([less, less], ("Pack", {"valuesCount": 2, "axis": 1})),
        "PAD": Specimen([x, mirror]),
        "PADV2": Specimen([x, mirror, data(1)]),
        "RESHAPE": Specimen(
            [x, indices([2, -1], may_lack=True)], ("Reshape", {"newShape": [2, -1]})
        ),
        "REVERSE_V2": Specimen([x, int32s([1])]),
        "SELECT_V2": Specimen([Operand(x.shape, ["bool"]), x, row]),
        "SHAPE": Specimen([x], ("Shape", {"outType": SAME}), INDICES),
        "SLICE": Specimen([x, indices(zeros), indices([*twos[1:], 1])]),
        "SOFTMAX": Specimen(
            [x],
            ("Softmax", {"beta": 1.0}),
            (SAME, "int16"),
            output_range=_UNIT | {"int8 to int16": (1 / 65536, -32768)},
        ),
        "SPLIT": Specimen([int32s(1), x], ("Split", {"numSplits": 2}), outputs=2),
        "SPLIT_V": Specimen(
            [x, indices([1, 1]), int32s(1)], ("SplitV", {"numSplits": 2}), outputs=2
        ),
        "SQUEEZE": Specimen([data(1, *twos[1:])], ("Squeeze", {"squeezeDims": [0]})),
        "STRIDED_SLICE": Specimen([x, *map(int32s, (ones, twos, ones))], ("StridedSlice", {})),
        "TANH": Specimen([x], output_range=_SIGNED_UNIT),
        "TRANSPOSE": Specimen([x, int32s([*range(rank)][::-1])]),
        "UNPACK": Specimen([x], ("Unpack", {"num": 2, "axis": 1}), outputs=2),
    }


_POOL = Specimen([IMAGE], ("Pool2D", {"filterWidth": 2, "filterHeight": 2, **_STRIDES}))
_BLOCKS = [int32s([2, 2]), int32s([[0, 0], [0, 0]])]
OF_ONE_RANK = {
    **dict.fromkeys(["AVERAGE_POOL_2D", "L2_POOL_2D", "MAX_POOL_2D"], _POOL),
    "BATCH_TO_SPACE_ND": Specimen([data(4, 2, 2, 2), *_BLOCKS]),
    "BROADCAST_ARGS": Specimen([Operand((2,), values=it) for it in ([1, 3], [2, 1])]),
    "CONV_2D": Specimen([IMAGE, weights(4, 2, 2, 4), BIAS], ("Conv2D", _STRIDES)),
    "DEPTHWISE_CONV_2D": Specimen(
        [IMAGE, weights(1, 2, 2, 4, axis=3), BIAS],
        ("DepthwiseConv2D", {"depthMultiplier": 1, **_STRIDES}),
    ),
    "DEPTH_TO_SPACE": Specimen([IMAGE], ("DepthToSpace", {"blockSize": 2})),
    "EMBEDDING_LOOKUP": Specimen([int32s([2, 0]), weights(4, 4)], output_types=(SAME, "float32")),
    "FULLY_CONNECTED": Specimen(
        [data(2, 8), weights(4, 8), BIAS], ("FullyConnected", {}), (SAME, "int16")
    ),
    "RESIZE_BILINEAR": Specimen([IMAGE, int32s([7, 6])], ("ResizeBilinear", {})),
    "RESIZE_NEAREST_NEIGHBOR": Specimen([IMAGE, int32s([7, 6])], ("ResizeNearestNeighbor", {})),
    "SPACE_TO_BATCH_ND": Specimen([IMAGE, *_BLOCKS]),
    "SPACE_TO_DEPTH": Specimen([IMAGE], ("SpaceToDepth", {"blockSize": 2})),
    "TRANSPOSE_CONV": Specimen(
        [int32s([1, 4, 4, 4]), weights(4, 2, 2, 4), IMAGE, BIAS], ("TransposeConv", _STRIDES)
    ),
}
