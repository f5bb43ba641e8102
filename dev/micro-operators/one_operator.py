"""Makes the models of a specimen."""

import copy
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

from operator_specimens import SAME, TYPES, Operand, Specimen

_STEPS = {"int4": 1 / 8, "int8": 1 / 16, "uint8": 1 / 16, "int16": 1 / 2048}


@dataclass(frozen=True)
class Variant:
    """A type for each input and for the outputs."""

    inputs: tuple[str | None, ...]
    output: str
    is_per_channel: bool


def variants(specimen: Specimen) -> Iterator[Variant]:
    choices = [*(each.types for each in specimen.inputs), specimen.output_types]
    has_weights = any(each.channel_axis is not None for each in specimen.inputs)
    found = {
        tuple(main if each == SAME else each for each in chosen): None
        for main in TYPES
        for chosen in itertools.product(*choices)
    }
    for (*inputs, output), is_per_channel in itertools.product(
        found, [False, True][: 1 + has_weights]
    ):
        yield Variant(tuple(inputs), str(output), is_per_channel)


class OneOperator:
    def __init__(self, kind: str, specimen: Specimen, variant: Variant) -> None:
        self.model, self.graph, operator = schema.ModelT(), schema.SubGraphT(), schema.OperatorT()
        self.inputs: list[NDArray[Any]] = []
        self._constants: dict[int, NDArray[Any]] = {}
        self._random, self.variant = np.random.default_rng(0), variant
        code = schema.OperatorCodeT()
        code.builtinCode = getattr(schema.BuiltinOperator, kind)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        # LiteRT has dropped the first version of this one.
        code.version = 2 if kind == "BROADCAST_TO" else 1
        self.model.version, self.model.operatorCodes = 3, [code]
        self.model.subgraphs, self.model.buffers = [self.graph], [schema.BufferT()]
        self.graph.operators, self.graph.tensors, self.graph.inputs = [operator], [], []
        given = zip(specimen.inputs, variant.inputs, strict=True)
        operator.inputs = [self._input(operand, dtype) for operand, dtype in given if dtype]
        ranges, usual = specimen.output_range, (_STEPS.get(variant.output), 0)
        self.output_range = ranges.get(
            f"{variant.inputs[0]} to {variant.output}", ranges.get(variant.output, usual)
        )
        scale, zero_point = self.output_range
        operator.outputs = self.graph.outputs = [
            self._tensor(variant.output, (), [scale] if scale else [], zero_point)
            for _ in range(specimen.outputs)
        ]
        if specimen.options:
            name, fields = specimen.options
            operator.builtinOptions = getattr(schema, f"{name}OptionsT")()
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, f"{name}Options")
            for field, value in fields.items():
                setattr(
                    operator.builtinOptions,
                    field,
                    _number(variant.output) if value == SAME else value,
                )

    def _input(self, operand: Operand, dtype: str) -> int:
        step = _STEPS.get(dtype)
        if operand.is_bias and "int" in dtype:
            # That is the product of the input's step and the weights'.
            step = float(np.prod([_STEPS.get(it or "", 1) for it in self.variant.inputs[:-1]]))
        channels = operand.is_bias or operand.channel_axis is not None
        count = 4 if self.variant.is_per_channel and channels else 1
        index = self._tensor(dtype, operand.shape, [step] * count if step else [], 0)
        if step:
            self.graph.tensors[index].quantization.quantizedDimension = operand.channel_axis or 0
        values = np.asarray(
            self._values(operand, dtype, step) if operand.values is None else operand.values
        )
        # A bias wraps in a narrow type, and so differs from what a kernel of another width reads.
        values = values.astype("int64") if operand.is_bias and step else values
        values = values.astype("int8" if dtype == "int4" else dtype)
        if not operand.is_constant:
            self.graph.inputs.append(index)
            self.inputs.append(values)
            return index
        stored = self._constants[index] = values.ravel()
        buffer = schema.BufferT()
        buffer.data = (stored[::2] | stored[1::2] << 4 if dtype == "int4" else stored).view(
            np.uint8
        )
        self.graph.tensors[index].buffer = len(self.model.buffers)
        self.model.buffers.append(buffer)
        return index

    def _values(self, operand: Operand, dtype: str, step: float | None) -> NDArray[Any]:
        """They are positive, so that a root, a logarithm and a division are all defined."""
        if dtype == "bool":
            return self._random.random(operand.shape) < 0.5
        least, most = (0.13, 0.3) if operand.channel_axis is not None else (0.6, 2.5)
        return np.asarray(
            self._random.uniform(least, most, operand.shape)
            / (step or (1 if "float" in dtype else 0.2))
        )

    def _tensor(
        self, dtype: str, shape: tuple[int, ...], scales: list[float], zero_point: int
    ) -> int:
        tensor = schema.TensorT()
        tensor.type, tensor.shape, tensor.name = _number(dtype), list(shape), b"t"
        if scales:
            tensor.quantization = schema.QuantizationParametersT()
            tensor.quantization.scale, tensor.quantization.zeroPoint = (
                scales,
                [zero_point] * len(scales),
            )
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def in_floats(self) -> "OneOperator":
        """The same operator and values, with float32 in place of each quantized tensor."""
        twin = copy.deepcopy(self)
        for index, tensor in enumerate(twin.graph.tensors):
            if not tensor.quantization:
                continue
            step, tensor.quantization, tensor.type = (
                tensor.quantization.scale[0],
                None,
                _number("float32"),
            )
            if index in twin.graph.inputs:
                place = twin.graph.inputs.index(index)
                twin.inputs[place] = np.asarray(twin.inputs[place] * step, np.float32)
            elif tensor.buffer:
                reals = (self._constants[index] * step).astype(np.float32)
                twin.model.buffers[tensor.buffer].data = reals.view(np.uint8)
        return twin

    def packed(self) -> bytes:
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        return bytes(builder.Output())


def _number(dtype: str) -> int:
    return int(getattr(schema.TensorType, dtype.upper()))
