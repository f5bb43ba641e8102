"""Ordinary LiteRT, as a runtime and as a judge that shares no code with the rewriter."""

from pathlib import Path

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from builder import load, make, operator_names, pack

from dynorm.litert import load_delegate

INTEGERS = {schema.TensorType.INT16: np.int16, schema.TensorType.INT8: np.int8}
_BIASES = {schema.TensorType.INT32: np.int32, schema.TensorType.INT64: np.int64}


def interpreter(model, kernels="AUTO", **options):
    """For a path or for bytes, with the delegate."""
    return Interpreter(
        model_content=model.read_bytes() if isinstance(model, Path) else model,
        experimental_delegates=[load_delegate()],
        experimental_op_resolver_type=OpResolverType[kernels],
        **options,
    )


def run(runtime, *inputs):
    indices = [each["index"] for each in runtime.get_input_details()]
    for index, x in zip(indices, inputs, strict=True):
        runtime.resize_tensor_input(index, x.shape)
    runtime.allocate_tensors()
    for index, x in zip(indices, inputs, strict=True):
        runtime.set_tensor(index, x)
    runtime.invoke()
    return [runtime.get_tensor(each["index"]) for each in runtime.get_output_details()]


def on_litert(model, *inputs, kernels="AUTO"):
    return run(interpreter(model, kernels), *inputs)


def decibels(right, got):
    right, got = (np.asarray(each, np.float64).ravel() for each in (right, got))
    return 10 * np.log10((right @ right) / max((right - got) @ (right - got), 1e-100))


def reals(tensor, values):
    quantization = tensor.quantization
    if values.dtype.kind == "f":
        return values.astype(np.float64)
    axes = np.arange(max(values.ndim, 1)) == quantization.quantizedDimension % max(values.ndim, 1)
    scale, zero_point = (
        np.reshape(it, np.where(axes, -1, 1)) for it in (quantization.scale, quantization.zeroPoint)
    )
    return (values.astype(np.float64) - zero_point) * scale


def in_floats(model):
    """The same chain with nothing rounded, and with the constants that the file has."""
    model.operatorCodes.append(make("OperatorCode", builtinCode=schema.BuiltinOperator.CAST))
    for index, subgraph in enumerate(model.subgraphs):
        for tensor in subgraph.tensors:
            if not tensor.quantization or tensor.quantization.scale is None:
                continue
            if (data := model.buffers[tensor.buffer].data) is not None:
                steps = data.view((INTEGERS | _BIASES)[tensor.type]).reshape(tensor.shape)
                values = reals(tensor, steps).astype(np.float32).ravel()
                tensor.buffer = len(model.buffers)
                model.buffers.append(make("Buffer", data=values.view(np.uint8)))
            tensor.type, tensor.quantization = schema.TensorType.FLOAT32, None
        # What changed the type now casts float32 to itself.
        for operator, name in zip(subgraph.operators, operator_names(model, index), strict=True):
            if name in ("QUANTIZE", "DEQUANTIZE"):
                operator.opcodeIndex = len(model.operatorCodes) - 1
    return pack(model)


def quantized(tensor, x):
    dtype = INTEGERS.get(tensor.type)
    if dtype is None:
        return x
    steps = np.round(x / tensor.quantization.scale) + tensor.quantization.zeroPoint
    return np.clip(steps, np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


def ends(path):
    subgraph = load(path).subgraphs[0]
    return subgraph.tensors[subgraph.inputs[0]], subgraph.tensors[subgraph.outputs[0]]


def decibels_on(runtime, path, x, y):
    """A model's signal-to-noise ratio against the framework's `y`, for one input in floats."""
    input, output = ends(path)
    return decibels(y, reals(output, runtime(path, quantized(input, x))[0]))


def between(path, sources, result):
    """The part of a model that leads from some named tensors to another, in floats."""
    model = load(path)
    graph, model.signatureDefs = model.subgraphs[0], None
    names = [each.name for each in graph.tensors]
    assert all(names.count(name) == 1 for name in [*sources, result])
    graph.inputs, graph.outputs = [*map(names.index, sources)], [names.index(result)]
    needed, operators = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs).difference(graph.inputs):
            needed.update(operator.inputs)
            operators.insert(0, operator)
    graph.operators = operators
    for index in set(range(len(names))) - needed:
        graph.tensors[index] = make("Tensor", shape=[1])
    return in_floats(model)


def operator_errors(old, new, *inputs):
    """For each new operator, its worst error on the input that it gets, as a share of its bound.

    The right values are those of the old operators in float32, which a float bound must allow for.
    """
    runtime = interpreter(new, "BUILTIN_REF", experimental_preserve_all_tensors=True)
    run(runtime, *inputs)
    model, errors = load(new), []
    graph = model.subgraphs[0]
    for operator, name in zip(graph.operators, operator_names(model), strict=True):
        if name != "DYNORM":
            continue
        inputs = [operator.inputs[0], *operator.inputs[2:]]
        result, y = graph.tensors[operator.outputs[0]], runtime.get_tensor(operator.outputs[0])
        part = between(old, [graph.tensors[each].name for each in inputs], result.name)
        xs = [reals(graph.tensors[it], runtime.get_tensor(it)).astype(np.float32) for it in inputs]
        (right,) = on_litert(part, *xs, kernels="BUILTIN_REF")
        bound = 2e-5 * (1 + np.abs(right))
        if y.dtype != np.float32:
            limits = np.iinfo(y.dtype)
            right = np.clip(right, *reals(result, np.array([limits.min, limits.max])))
            # A result is within one step of the rounded value.
            bound = 1.5 * result.quantization.scale
        errors.append((np.abs(reals(result, y) - right) / bound).max())
    return errors
