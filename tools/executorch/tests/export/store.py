"""Writes the stored programs that do not exist yet. Those that do must never change."""

from pathlib import Path

import torch
from architectures import ARCHITECTURES
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from flow import LAYERS, ROWS, TYPES, error_of_layer, noise, rewritten, trained

import dynorm.executorch

STORED = Path(__file__).parents[1] / "stored"


def program(methods, partitioners):
    """For each name, `methods` has an exported program, its input, its output and a tolerance."""
    constants = {
        f"{name}.{part}": value
        for name, (_, *values) in methods.items()
        for part, value in zip(("input", "output", "tolerance"), values, strict=True)
    }
    programs = {name: values[0] for name, values in methods.items()}
    edge = to_edge_transform_and_lower(
        programs, partitioner=partitioners, constant_methods=constants
    )
    return edge.to_executorch().buffer


def layers(types):
    cases = [(name, name, torch.contiguous_format) for name in LAYERS]
    first = [name for name in LAYERS if name.endswith("first")]
    cases += [(name.replace("first", "last"), name, torch.channels_last) for name in first]
    methods = {}
    for method, name, order in cases:
        model, shape = trained(LAYERS[name][0]), LAYERS[name][1]
        example, x = (noise(rows, *shape).contiguous(memory_format=order) for rows in (4, 2))
        module, _ = rewritten(model, example, types, ROWS, activations=True)
        y = module(x).contiguous(memory_format=order)
        error, bound = error_of_layer(model, module, x, y)
        assert error <= bound
        exported = torch.export.export(module, (example,), dynamic_shapes=ROWS)
        methods[method] = exported, x, y, 0.0 if types else bound
    return program(methods, [])


def transformer():
    llama = ARCHITECTURES["Llama"]
    model, example, x = llama.build(), llama.input(0), llama.input(1, tokens=7)
    module, _ = rewritten(model, example, None, llama.shapes)
    exported = torch.export.export(module, (example,), dynamic_shapes=llama.shapes)
    return program({"forward": (exported, x, model(x), 1e-4)}, [XnnpackPartitioner()])


if __name__ == "__main__":
    makers = {f"layers-{name}.pte": lambda it=it: layers(it) for name, it in TYPES.items()}
    makers["transformer.pte"] = transformer
    makers["transformer_dynorm.h"] = lambda: dynorm.executorch.header(
        STORED / "transformer.pte"
    ).encode()
    for name, make in makers.items():
        if not (STORED / name).exists():
            (STORED / name).write_bytes(make())
