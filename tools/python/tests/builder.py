"""Small models, written operator by operator, and the command that rewrites them."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

MODELS = Path(__file__).parent / "models"
_OPTIONS = {
    "ADD": "Add",
    "SUB": "Sub",
    "MUL": "Mul",
    "DIV": "Div",
    "AVERAGE_POOL_2D": "Pool2D",
    "MEAN": "Reducer",
    "SUM": "Reducer",
    "FULLY_CONNECTED": "FullyConnected",
}


def command(*arguments, **options):
    line = [sys.executable, "-m", "dynorm.litert", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, **options)


def compile_cpp(program, *flags):
    """Checks a program that includes generated headers, on the stand-in for LiteRT Micro."""
    folders = ["capi/include", "litert-micro", "litert-micro/tests/stand-in"]
    includes = [f"-I{MODELS.parents[2] / folder}" for folder in folders]
    line = ["g++", "-fsyntax-only", "-Wall", "-Werror", *includes, *flags, "-xc++", "-"]
    subprocess.run(line, input=program.encode(), check=True)


def compile_header(report, methods=None, flags=("-DTYPES_IN_NAMESPACE",)):
    """The stand-in's resolver gets these methods, or else all that the header calls."""
    methods = methods or set(re.findall(r"resolver\.(\w+)\(\)", Path(report.header).read_text()))
    program = f"using namespace {report.namespace}; struct Whole : OpResolver {{"
    program += "".join(f"dynorm::internal::Status {each}();" for each in methods)
    program += "}; bool add(Whole& each) { return AddOperators(each); }"
    compile_cpp(program, *flags, "-include", report.header)


def load(path):
    return schema.ModelT.InitFromPackedBuf(bytearray(Path(path).read_bytes()), 0)


def pack(model):
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def make(kind, **fields):
    table = getattr(schema, f"{kind}T")()
    assert set(fields) <= set(vars(table))
    vars(table).update(fields)
    return table


def operator_names(model, subgraph=0):
    names = {number: name for name, number in vars(schema.BuiltinOperator).items()}
    codes = [model.operatorCodes[each.opcodeIndex] for each in model.subgraphs[subgraph].operators]
    numbers = [max(code.builtinCode, code.deprecatedBuiltinCode) for code in codes]
    return [
        code.customCode.decode() if code.customCode else names[number]
        for code, number in zip(codes, numbers, strict=True)
    ]


@dataclass(frozen=True)
class Tensor:
    graph: "Builder"
    index: int
    shape: tuple

    # Makes NumPy leave `array * tensor` to this class.
    __array_ufunc__ = None

    def __add__(self, other):
        return self.graph.op("ADD", self, other)

    def __radd__(self, other):
        return self.graph.op("ADD", other, self)

    def __sub__(self, other):
        return self.graph.op("SUB", self, other)

    def __rsub__(self, other):
        return self.graph.op("SUB", other, self)

    def __mul__(self, other):
        return self.graph.op("MUL", self, other)

    def __rmul__(self, other):
        return self.graph.op("MUL", other, self)

    def __truediv__(self, other):
        return self.graph.op("DIV", self, other)

    def __rtruediv__(self, other):
        return self.graph.op("DIV", other, self)

    def then(self, name, *others, **settings):
        return self.graph.op(name, self, *others, **settings)

    def mean(self, *axes, name="MEAN"):
        axes = axes or (-1,)
        reduced = [axis % len(self.shape) for axis in axes]
        shape = tuple(1 if axis in reduced else it for axis, it in enumerate(self.shape))
        return self.then(name, np.array(axes, np.int32), shape=shape, keepDims=True)

    def reshape(self, *shape):
        return self.then("RESHAPE", np.array(shape, np.int32), shape=shape)

    def transpose(self, *axes):
        shape = tuple(self.shape[axis] for axis in axes)
        return self.then("TRANSPOSE", np.array(axes, np.int32), shape=shape)

    def rsqrt(self):
        return self.then("RSQRT")

    def sqrt(self):
        return self.then("SQRT")

    def tanh(self):
        return self.then("TANH")

    def clipped(self, least, most):
        """As fake quantizing: `quantized` folds it into the tensor's range."""
        self.graph.subgraph.tensors[self.index].quantization = make(
            "QuantizationParameters", min=[least], max=[most]
        )
        return self

    def requantized(self, least, most):
        """A QUANTIZE to int8 and back, in a float model."""
        steps = self.then("QUANTIZE")
        set_range(self.graph.subgraph.tensors[steps.index], "int8", least, most)
        return steps.then("DEQUANTIZE")


def set_range(tensor, dtype, least, most):
    """Quantizes a tensor's entry, as converters do."""
    least, most = min(least, -1e-9), max(most, 1e-9)
    scale = np.float32((most - least) / 255 if dtype == "int8" else max(-least, most) / 32767)
    zero_point = round(-128 - least / scale) if dtype == "int8" else 0
    tensor.type = getattr(schema.TensorType, dtype.upper())
    tensor.quantization = make("QuantizationParameters", scale=[scale], zeroPoint=[zero_point])


def _broadcast(*shapes):
    # NumPy has no dynamic axis, but an empty one broadcasts in the same way.
    shape = np.broadcast_shapes(*([max(axis, 0) for axis in shape] for shape in shapes))
    return tuple(axis or -1 for axis in shape)


class Builder:
    """One subgraph in float32, of a new model or of `model`."""

    def __init__(self, model=None):
        empty = make("Model", version=3, buffers=[make("Buffer")], operatorCodes=[], subgraphs=[])
        self.model = model or empty
        self.subgraph = make("SubGraph", tensors=[], operators=[], inputs=[], outputs=[])
        self.model.subgraphs.append(self.subgraph)

    def buffer(self, data):
        self.model.buffers.append(make("Buffer", data=np.frombuffer(data, np.uint8)))
        return len(self.model.buffers) - 1

    def tensor(self, shape, dtype="float32", buffer=0):
        index, number = len(self.subgraph.tensors), getattr(schema.TensorType, dtype.upper())
        placeholders = [abs(axis) for axis in shape]
        entry = make("Tensor", name=f"t{index}", shape=placeholders, type=number, buffer=buffer)
        entry.shapeSignature = list(shape) if -1 in shape else None
        self.subgraph.tensors.append(entry)
        return Tensor(self, index, tuple(shape))

    def input(self, *shape):
        """An axis of -1 is dynamic."""
        tensor = self.tensor(shape)
        self.subgraph.inputs.append(tensor.index)
        return tensor

    def constant(self, values):
        array = np.asarray(values)
        array = array if array.dtype in (np.int32, np.float16) else array.astype(np.float32)
        return self.tensor(array.shape, array.dtype.name, self.buffer(array.tobytes()))

    def op(self, name, *inputs, shape=None, **options):
        """A name in lower case is a custom operator's."""
        inputs = [each if isinstance(each, Tensor) else self.constant(each) for each in inputs]
        shape = _broadcast(*(each.shape for each in inputs)) if shape is None else shape
        output = self.tensor(shape)
        number = getattr(schema.BuiltinOperator, name, schema.BuiltinOperator.CUSTOM)
        code = make("OperatorCode", builtinCode=number, deprecatedBuiltinCode=min(number, 127))
        code.customCode = None if name.isupper() else name
        self.model.operatorCodes.append(code)
        operator = make("Operator", opcodeIndex=len(self.model.operatorCodes) - 1)
        operator.inputs, operator.outputs = [each.index for each in inputs], [output.index]
        if name in _OPTIONS:
            kind = f"{_OPTIONS[name]}Options"
            operator.builtinOptions = make(kind, **options)
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
        self.subgraph.operators.append(operator)
        return output

    def finish(self, *outputs):
        self.subgraph.outputs = [each.index for each in outputs]
        return self.model


def model_of(function, shape=(2, 3, 8)):
    graph = Builder()
    outputs = function(graph.input(*shape))
    return graph.finish(*(outputs if isinstance(outputs, tuple) else [outputs]))


def rms(x, eps=1e-3):
    return x * ((x * x).mean() + eps).rsqrt()


def gelu_tanh(x, cube=lambda x: x * x * x):
    return 0.5 * x * (1 + (0.7978845608 * (x + 0.044715 * cube(x))).tanh())


def layer_norm(x):
    return rms(x - x.mean())


def with_integer_ends(model, input, output):
    """Puts a float model between a DEQUANTIZE and a QUANTIZE, as float fallback does."""
    graph = Builder(model)
    model.subgraphs.pop()
    graph.subgraph = subgraph = model.subgraphs[0]
    (old_input,), (old_output,) = subgraph.inputs, subgraph.outputs
    ends = [Tensor(graph, it, tuple(subgraph.tensors[it].shape)) for it in (old_input, old_output)]
    x, y = graph.tensor(ends[0].shape), graph.op("QUANTIZE", ends[1])
    graph.op("DEQUANTIZE", x)
    subgraph.operators[-1].outputs = [old_input]
    subgraph.operators.insert(0, subgraph.operators.pop())
    for tensor, scale in [(x, input), (y, output)]:
        entry = subgraph.tensors[tensor.index]
        entry.type = getattr(schema.TensorType, scale.dtype.name.upper())
        entry.quantization = make(
            "QuantizationParameters", scale=[scale.scale], zeroPoint=[scale.zero_point]
        )
    subgraph.inputs = [x.index]
    return graph.finish(y)
