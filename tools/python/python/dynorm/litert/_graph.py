"""Questions about one subgraph: who writes and reads a tensor, and what it holds."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._quantization import Quantization, to_steps
from ._schema import ACTIVATIONS, TYPES, Model, ModelError, Operator, operator_name, schema, text

_CONVERSIONS = ("QUANTIZE", "DEQUANTIZE")
_DTYPES = {"float16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "bool"}


class Range(NamedTuple):
    least: float
    most: float
    step: float

    @property
    def magnitude(self) -> float:
        return max(-self.least, self.most)


class Graph:
    """Tensors are their indices. `substitute` edits the operators, and `save` keeps the edits."""

    def __init__(self, model: Model, index: int) -> None:
        self.model, self.index, self.subgraph = model, index, model.subgraphs[index]
        # Operators run in the order of these numbers.
        self.position: dict[Operator, float] = {}
        self.writer: dict[int, Operator] = {}
        # The inner dictionaries are ordered sets.
        self.readers: defaultdict[int, dict[Operator, None]] = defaultdict(dict)
        # What a QUANTIZE makes of each tensor that one reads.
        self.quantized: dict[int, int] = {}
        self.outputs = set(self.subgraph.outputs)
        self._inputs = set(self.subgraph.inputs)
        self._kinds: dict[Operator, str] = {}
        self._decompositions: dict[int, Graph] = {}
        for place, operator in enumerate(self.subgraph.operators):
            self._insert(operator, place)

    @property
    def operators(self) -> list[Operator]:
        return self.in_order(self.position)

    def in_order(self, operators: Iterable[Operator]) -> list[Operator]:
        return sorted(operators, key=self.position.__getitem__)

    def substitute(self, old: Operator, new: list[Operator]) -> None:
        """`writer` still tells how the old operator's outputs were made, for the report."""
        place = self.position.pop(old)
        for tensor in old.inputs:
            self.readers[tensor].pop(old, None)
        for index, operator in enumerate(new):
            self._insert(operator, place + index / len(new))

    def remove(self, operator: Operator) -> None:
        """For an operator whose outputs become constants."""
        self.substitute(operator, [])
        for tensor in operator.outputs:
            self.writer.pop(tensor, None)

    def _insert(self, operator: Operator, place: float) -> None:
        self.position[operator] = place
        self._kinds[operator] = operator_name(self.model.operatorCodes[operator.opcodeIndex])
        self.writer.update(dict.fromkeys(operator.outputs, operator))
        for tensor in operator.inputs:
            self.readers[tensor][operator] = None
        if self.kind(operator) == "QUANTIZE" and len(operator.inputs) == len(operator.outputs) == 1:
            self.quantized.setdefault(operator.inputs[0], operator.outputs[0])

    def unrounded(self, tensor: int) -> int | None:
        """The floats that a tensor is quantized from.

        A converter lets an operator with no integer form read those, beside the tensor's readers.
        """
        writer = self.writer.get(tensor)
        floats = writer.inputs[0] if writer and writer.inputs else -1
        return floats if self.quantized.get(floats) == tensor and not self.range(floats) else None

    def save(self) -> None:
        self.subgraph.operators = self.operators

    def kind(self, operator: Operator) -> str:
        return self._kinds[operator]

    def activation(self, operator: Operator) -> str:
        number = getattr(operator.builtinOptions, "fusedActivationFunction", 0)
        return ACTIVATIONS.get(number, "UNKNOWN")

    def decomposition(self, operator: Operator) -> "Graph | None":
        """The subgraph that defines a composite operator."""
        options = operator.builtinOptions2
        if not isinstance(options, schema.StableHLOCompositeOptionsT):
            return None
        index = options.decompositionSubgraphIndex
        if index not in self._decompositions:
            self._decompositions[index] = Graph(self.model, index)
        return self._decompositions[index]

    def name(self, tensor: int) -> str:
        return text(self.subgraph.tensors[tensor].name) or f"tensor {tensor}"

    def shape(self, tensor: int) -> tuple[int, ...]:
        shape = self.subgraph.tensors[tensor].shape
        return () if shape is None else tuple(np.asarray(shape).tolist())

    def signature(self, tensor: int) -> tuple[int, ...]:
        """The shape with -1 for each dynamic axis, of which `shape` has only a placeholder."""
        signature, writer = self.subgraph.tensors[tensor].shapeSignature, self.writer.get(tensor)
        # Quantizers give no signature to the tensors that they insert.
        if signature is None and writer and self.kind(writer) in _CONVERSIONS and writer.inputs:
            signature = self.subgraph.tensors[writer.inputs[0]].shapeSignature
        shape = self.shape(tensor)
        if signature is None or len(signature) != len(shape):
            return shape
        return tuple(-1 if axis < 0 else old for axis, old in zip(signature, shape, strict=True))

    def size(self, tensor: int) -> int:
        return math.prod(self.shape(tensor))

    def dtype(self, tensor: int) -> str:
        number = self.subgraph.tensors[tensor].type
        return TYPES.get(number, f"type {number}").lower()

    def scales(self, tensor: int) -> NDArray[np.float64]:
        """Empty unless the tensor holds quantized integers."""
        quantization = self.subgraph.tensors[tensor].quantization
        if "int" not in self.dtype(tensor) or quantization is None or quantization.scale is None:
            return np.empty(0)
        return np.asarray(quantization.scale, np.float64)

    def zero_points(self, tensor: int) -> NDArray[np.int64]:
        zero_points = self.subgraph.tensors[tensor].quantization.zeroPoint
        return np.asarray([0] if zero_points is None or not len(zero_points) else zero_points)

    def has_scales_of(self, tensor: int, other: int) -> bool:
        scales = self.scales(tensor)
        return np.array_equal(scales, self.scales(other)) and (
            not len(scales) or np.array_equal(self.zero_points(tensor), self.zero_points(other))
        )

    def holds_reals(self, tensor: int) -> bool:
        if count := len(self.scales(tensor)):
            return len(self.zero_points(tensor)) in (1, count) and self._is_plain(tensor)
        return "float" in self.dtype(tensor) and self._is_plain(tensor)

    def _is_plain(self, tensor: int) -> bool:
        """Whether NumPy has its type, and `scales` tells all about its quantization."""
        entry = self.subgraph.tensors[tensor]
        has_details = entry.quantization is not None and entry.quantization.detailsType
        return self.dtype(tensor) in _DTYPES and not entry.sparsity and not has_details

    def range(self, tensor: int) -> Range | None:
        """Where a quantized tensor saturates. With several scales, where all of them fit."""
        if not len(scales := self.scales(tensor)) or not self.holds_reals(tensor):
            return None
        limits, zero_points = np.iinfo(self.dtype(tensor)), self.zero_points(tensor)
        least, most = ((float(end) - zero_points) * scales for end in (limits.min, limits.max))
        return Range(least.max(), most.min(), scales.min())

    def quantization(self, tensor: int) -> Quantization | None:
        """That of a layer's input or output, or nothing for float32."""
        dtype, scales = self.dtype(tensor), self.scales(tensor)
        if dtype == "float32":
            return None
        if dtype not in ("int8", "int16"):
            raise ModelError(f"no layer takes {dtype}")
        if len(scales) != 1:
            raise ModelError(f"`{self.name(tensor)}` has {len(scales)} scales, not one")
        return Quantization(dtype, scales[0], int(self.zero_points(tensor)[0]))

    def is_in_the_file(self, tensor: int) -> bool:
        """Whether the file holds all of a tensor's values, in any form, and they never change."""
        entry = self.subgraph.tensors[tensor]
        data = self.model.buffers[entry.buffer].data
        changes = entry.isVariable or tensor in self.writer or tensor in self._inputs
        return not changes and (self.size(tensor) == 0 or (data is not None and len(data) > 0))

    def is_stored(self, tensor: int) -> bool:
        """Whether `stored` can give its values."""
        return self.is_in_the_file(tensor) and self.size(tensor) != 0 and self._is_plain(tensor)

    def stored(self, tensor: int) -> NDArray[Any]:
        data = self.model.buffers[self.subgraph.tensors[tensor].buffer].data
        dtype = np.dtype(self.dtype(tensor)).newbyteorder("<")
        if (
            len(data) != self.size(tensor) * dtype.itemsize
            or min(self.shape(tensor), default=0) < 0
        ):
            raise ModelError(f"the model is damaged: `{self.name(tensor)}` does not fit its shape")
        return np.frombuffer(data, dtype).reshape(self.shape(tensor))

    def reals(self, tensor: int, values: NDArray[Any]) -> NDArray[np.float64]:
        """What some values of a tensor stand for."""
        reals = values.astype(np.float64)
        if not len(self.scales(tensor)):
            return reals
        scales, zero_points = self._along_their_axis(tensor, values.ndim)
        return np.asarray((reals - zero_points) * scales)

    def rounded(self, tensor: int, reals: NDArray[np.float64]) -> NDArray[np.float64]:
        """What a tensor holds once these values are written to it."""
        dtype = np.dtype(self.dtype(tensor))
        if not len(self.scales(tensor)):
            return reals.astype(dtype).astype(np.float64)
        steps = to_steps(reals, dtype, *self._along_their_axis(tensor, reals.ndim))
        return self.reals(tensor, steps)

    def _along_their_axis(self, tensor: int, rank: int) -> tuple[Any, Any]:
        scales, shape = self.scales(tensor), [1] * rank
        if len(scales) > 1:
            shape[self.subgraph.tensors[tensor].quantization.quantizedDimension] = -1
        zero_points = np.broadcast_to(self.zero_points(tensor), scales.shape)
        return scales.reshape(shape), zero_points.reshape(shape)


def graphs_of(model: Model, without: Collection[int] = ()) -> list[Graph]:
    return [Graph(model, index) for index in range(len(model.subgraphs)) if index not in without]
