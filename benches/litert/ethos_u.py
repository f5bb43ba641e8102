"""Prints Vela's estimates for the tests' integer models, before and after `--target ethos-u`.

The cycles of the new operators are scaled from the Cortex-M55's rows of docs/counts.csv.
"""

import csv
import tempfile
from pathlib import Path

import numpy as np

from dynorm.litert import rewrite
from dynorm.litert._ethos_u import vela
from dynorm.litert._graph import Graph
from dynorm.litert._read import read
from dynorm.litert._stored import kernel_of

CHECKOUT = Path(__file__).parents[2]
MODELS = CHECKOUT / "tools/python/tests/models"
NAMES = {
    "model-keras-layernorm": "a transformer with Keras's LayerNorm",
    "model-keras-rmsnorm": "the same with Keras's RMSNorm",
    "model-tf-rmsnorm": "the same with RMSNorm written by hand",
    "model-tf-dyt": "the same with DyT",
    "whole/bert": "BERT",
    "whole/vit": "ViT",
    "whole/convnext": "ConvNeXt",
    "whole/llama": "Llama",
    "whole/unet-block": "U-Net block",
}
TYPES = {"i8": "int8", "i16": "int16x8"}
HEADER = ["Model", "Norms replaced", "NPU parts", "Other CPU operators", "NPU cycles", "Our cycles"]
DYNORM = "custom:DYNORM"


def cycles_per_value(kernel: str) -> float:
    """On 1,024 values, or else on the first shape that is counted for the kernel."""
    kind, ending = kernel.removeprefix("dynorm_operator_").split("_")[:2]
    with (CHECKOUT / "docs/counts.csv").open(newline="") as file:
        wanted = ("mps3-an547", f"{kind} {ending}")
        rows = [it for it in csv.DictReader(file) if (it["board"], it["kernel"].lower()) == wanted]
    row = min(rows, key=lambda it: it["values"] != "1024")
    return int(row["modelled_cycles"]) / int(row["values"])


def our_cycles(path: Path) -> float:
    graph = Graph(read(path).model, 0)
    ours = [each for each in graph.operators if graph.kind(each) == DYNORM]
    return sum(graph.size(it.outputs[0]) * cycles_per_value(kernel_of(graph, it)) for it in ours)


def estimates(path: Path) -> list[int]:
    compiled = vela.compiled(lambda file: file.write(path.read_bytes()), vela.DEFAULT_ACCELERATOR)
    kinds = compiled.kinds
    return [
        kinds.count(vela.PART),
        sum(it not in (vela.PART, DYNORM) for it in kinds),
        compiled.cycles,
    ]


def row(name: str, ending: str, new: Path) -> list[str]:
    old, samples = MODELS / f"{name}-{ending}.tflite", np.load(MODELS / f"{name}.npz")["x"]
    report = rewrite(old, new, target="ethos-u", samples=samples)
    pairs = zip(estimates(old), estimates(new), strict=True)
    return [
        f"{NAMES[name]}, {TYPES[ending]}",
        f"{len(report.replaced)} of {len(report.replaced) + len(report.left)}",
        *(f"{before:,} → {after:,}" for before, after in pairs),
        f"{round(our_cycles(new), -2):,.0f}",
    ]


def main() -> None:
    print(f"| {' | '.join(HEADER)} |\n|---|{'--:|' * (len(HEADER) - 1)}")
    with tempfile.TemporaryDirectory() as folder:
        for name in NAMES:
            for ending in (it for it in TYPES if (MODELS / f"{name}-{it}.tflite").exists()):
                print("|", " | ".join(row(name, ending, Path(folder) / "new.tflite")), "|")


if __name__ == "__main__":
    main()
