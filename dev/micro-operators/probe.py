"""Writes the rewriter's table of the operators that LiteRT Micro has. It needs `dynorm[litert]`.

An operator counts for some types if Micro runs it there, and gives the results of ordinary LiteRT.
Where LiteRT lacks those types, the results are those that it gives in floats.
"""

import argparse
import json
import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from numpy.typing import NDArray
from tflite_micro.python.tflite_micro import runtime

from dynorm.litert._graph import Graph
from dynorm.litert._micro.support import types
from dynorm.litert._schema import BUILTINS
from one_operator import OneOperator, Variant, variants
from operator_specimens import NOT_PROBED, OF_ONE_RANK, Specimen, data, of_any_rank

TABLE = Path(__file__).parents[2] / "tools/python/python/dynorm/litert/_micro/operators.json"
USUAL_RANK, RANKS = 4, range(5, 8)


def apart(function: Callable[[OneOperator], Any], model: OneOperator) -> tuple[Any, bytes]:
    """The result, or nothing if the runtime fails or aborts, and what it has logged."""
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as log:
        if (child := os.fork()) == 0:
            try:
                # Without its options a kernel may never end.
                signal.setitimer(signal.ITIMER_PROF, 2)
                os.dup2(log.fileno(), 2)
                pickle.dump(function(model), result)
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        log.seek(0)
        return pickle.loads(result.read() or pickle.dumps(None)), log.read()


def on_litert(model: OneOperator) -> list[NDArray[Any]]:
    interpreter = Interpreter(
        model_content=model.packed(), experimental_op_resolver_type=OpResolverType.BUILTIN_REF
    )
    interpreter.allocate_tensors()
    for index, values in zip(model.graph.inputs, model.inputs, strict=True):
        interpreter.set_tensor(index, values)
    interpreter.invoke()
    return [interpreter.get_tensor(index) for index in model.graph.outputs]


def on_micro(model: OneOperator) -> list[NDArray[Any]]:
    interpreter = runtime.Interpreter.from_bytes(model.packed(), arena_size=1 << 20)
    for place, values in enumerate(model.inputs):
        interpreter.set_input(values, place)
    interpreter.invoke()
    return [np.array(interpreter.get_output(place)) for place in range(len(model.graph.outputs))]


def in_floats(model: OneOperator) -> list[NDArray[Any]] | None:
    """LiteRT's results for the same values in float32, in the steps of the model's outputs."""
    step, zero_point = model.output_range
    results = apart(on_litert, model.in_floats())[0] if step else None
    if results is None:
        return None
    limits = np.iinfo(model.variant.output)
    steps = (np.round(each / step) + zero_point for each in results)
    return [np.clip(each, limits.min, limits.max).astype(limits.dtype) for each in steps]


def runs(model: OneOperator) -> bool | None:
    """Nothing, if not even ordinary LiteRT takes the model."""
    if (expected := apart(on_litert, model)[0] or in_floats(model)) is None:
        return None
    for index, values in zip(model.graph.outputs, expected, strict=True):
        model.graph.tensors[index].shape = list(values.shape)
    if (got := apart(on_micro, model)[0]) is None:
        return False
    # The two round in their own ways, and their tables for int16 differ.
    steps = {"int8": 2, "uint8": 2, "int16": 64}.get(expected[0].dtype.name, 1e-3)
    return all(
        np.allclose(a.astype(float), b.astype(float), 1e-3, steps)
        for a, b in zip(got, expected, strict=True)
    )


def most_axes(kind: str, variant: Variant) -> int | None:
    for rank in RANKS if kind not in OF_ONE_RANK else ():
        if runs(OneOperator(kind, of_any_rank(rank)[kind], variant)) is False:
            return rank - 1
    return None


def probe(kind: str, specimen: Specimen) -> dict[str, int | None]:
    found: dict[str, int | None] = {}
    for variant in variants(specimen):
        model = OneOperator(kind, specimen, variant)
        name = types(Graph(model.model, 0), model.graph.operators[0])
        if name not in found and runs(model):
            found[name] = most_axes(kind, variant)
    return found


def is_registered(kind: str) -> bool:
    model = OneOperator(kind, Specimen([data(2)]), Variant(("float32",), "float32", False))
    return b"Failed to get registration" not in apart(on_micro, model)[1]


def table() -> str:
    specimens, lines = of_any_rank(USUAL_RANK) | OF_ONE_RANK, []
    for kind in filter(is_registered, sorted(BUILTINS.values())):
        found = None if kind in NOT_PROBED else probe(kind, specimens[kind])
        assert found != {}, f"no specimen of {kind} runs"
        lines.append(f"  {json.dumps(kind)}: {json.dumps(found)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the table would change")
    if not parser.parse_args().check:
        TABLE.write_text(table())
    elif TABLE.read_text() != table():
        sys.exit(f"{TABLE} is not what this script writes")
