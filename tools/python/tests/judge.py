"""Runs a model's graph in float64, with its clips. It shares no code with the rewriter."""

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from builder import operator_names, set_range

import dynorm
from dynorm._arrays import run

_TYPES = {number: name.lower() for name, number in vars(schema.TensorType).items()}
_FUNCTIONS = {
    "ADD": np.add,
    "SUB": np.subtract,
    "MUL": np.multiply,
    "DIV": np.divide,
    "MAXIMUM": np.maximum,
    "SQUARE": np.square,
    "SQUARED_DIFFERENCE": lambda a, b: (a - b) ** 2,
    "SQRT": np.sqrt,
    "RSQRT": lambda x: x**-0.5,
    "TANH": np.tanh,
    "RELU": lambda x: np.maximum(x, 0),
    "RELU6": lambda x: np.clip(x, 0, 6),
    "QUANTIZE": lambda x: x,
    "DEQUANTIZE": lambda x: x,
    "MEAN": lambda x, axes: x.mean(tuple(axes), keepdims=True),
    "SUM": lambda x, axes: x.sum(tuple(axes), keepdims=True),
    "RESHAPE": np.reshape,
    "TRANSPOSE": np.transpose,
}


def scale_of(tensor):
    found = tensor.quantization
    if found is None or found.scale is None:
        return None
    return dynorm.Quantization(_TYPES[tensor.type], found.scale[0], found.zeroPoint[0])


def reals(tensor, values):
    scale = scale_of(tensor)
    return (values - float(scale.zero_point)) * scale.scale if scale else values


def stored(tensor, values):
    return scale.quantize(values) if (scale := scale_of(tensor)) else values.astype(np.float32)


def saturated(tensor, values):
    if scale := scale_of(tensor):
        limits = np.iinfo(scale.dtype)
        return np.clip(values, *reals(tensor, np.array([limits.min, limits.max])))
    found = tensor.quantization
    return np.clip(values, found.min[0], found.max[0]) if found else values


def constant(model, tensor):
    data = model.buffers[tensor.buffer].data
    values = np.frombuffer(data, _TYPES[tensor.type]).reshape(tensor.shape)
    return values if values.dtype == np.int32 else reals(tensor, values.astype(np.float64))


def evaluate(model, x, settle):
    """`settle` gets each tensor's entry and values, and returns what its readers get."""
    graph = model.subgraphs[0]
    values = {graph.inputs[0]: settle(graph.tensors[graph.inputs[0]], x.astype(np.float64))}
    for operator, name in zip(graph.operators, operator_names(model), strict=True):
        given = [
            values[each] if each in values else constant(model, graph.tensors[each])
            for each in operator.inputs
        ]
        source, result = graph.tensors[operator.inputs[0]], graph.tensors[operator.outputs[0]]
        if name == "DYNORM":
            words, dtype = given[1].view(np.uint32), np.dtype(_TYPES[result.type])
            y = reals(result, run(words, stored(source, given[0]), dtype).astype(np.float64))
            y = y.reshape(_shape(result, y))
        else:
            y = _FUNCTIONS[name](*given)
        activation = getattr(operator.builtinOptions, "fusedActivationFunction", 0)
        y = {0: y, 1: np.maximum(y, 0), 3: np.clip(y, 0, 6)}[activation]
        values[operator.outputs[0]] = settle(result, y)
    return values[graph.outputs[0]]


def _shape(tensor, values):
    signature = tensor.shape if tensor.shapeSignature is None else list(tensor.shapeSignature)
    return values.shape if list(signature).count(-1) > 1 else signature


def quantized(model, dtype, x):
    """Converts a float model in place. Its ranges are its clips, and else calibrated on `x`."""

    def calibrate(tensor, values):
        # The room keeps values inside when they are rounded, so that only the clips saturate.
        room, clip = 1.1 * np.array([values.min(), values.max()]), tensor.quantization
        set_range(tensor, dtype, *((clip.min[0], clip.max[0]) if clip else room))
        return saturated(tensor, values)

    for tensor in model.subgraphs[0].tensors:
        if tensor.buffer and _TYPES[tensor.type] == "float32":
            values = constant(model, tensor)
            set_range(tensor, dtype, values.min(), values.max())
            steps = stored(tensor, values)
            model.buffers[tensor.buffer].data = np.frombuffer(steps.tobytes(), np.uint8)
    evaluate(model, x, calibrate)
    return model


def disagreements(old, new, x):
    """The tensors of the new model that are not those of the old graph, with their worst errors.

    Only tensors that both have are rounded, and the old graph goes on from the new one's values.
    """
    kept, wrong = {}, {}

    def keep(tensor, values):
        kept[tensor.name] = reals(tensor, stored(tensor, values).astype(np.float64))
        return kept[tensor.name]

    def compare(tensor, values):
        values = saturated(tensor, values)
        if tensor.name not in kept:
            return values
        got, scale = kept[tensor.name], scale_of(tensor)
        # A layer is within one step of the rounded value.
        bound = 1.5 * scale.scale if scale else 2e-5 * (1 + np.abs(values))
        errors = np.abs(got - values) / bound if got.shape == values.shape else np.array(np.inf)
        if not np.all(errors <= 1):
            wrong[tensor.name] = errors.max()
        return got

    evaluate(new, x, keep)
    evaluate(old, x, compare)
    return wrong
