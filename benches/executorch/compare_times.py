"""Times models on ExecuTorch with XNNPACK, without and with dynorm's operator.

It first exports the programs that FOLDER lacks, which downloads pretrained models from Hugging
Face. The old program is loaded twice, and the distance between its two times shows the noise.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import transformers
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from executorch.exir import to_edge_transform_and_lower
from executorch.extension.pybindings.portable_lib import _unsafe_reset_threadpool
from executorch.runtime import Runtime
from torch import Tensor, nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

import dynorm.executorch

HEADER = ["Model", "Before, ms", "After, ms", "Speed", "Noise", "dB before", "dB after"]
TOKENS = 128
# The last batch is the one that is timed, and the others calibrate.
BATCHES = 5
BLOCKS = 2

Case = tuple[nn.Module, list[Tensor]]


class HiddenStates(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: Tensor) -> Tensor:
        return self.model(tokens)[0]


def pretrained(name: str) -> Case:
    """Its first blocks, on the text of the Apache licence."""
    model = transformers.AutoModel.from_pretrained(
        name, dtype=torch.float32, num_hidden_layers=BLOCKS, use_cache=False
    )
    text = " ".join((Path(__file__).parents[2] / "LICENSE-APACHE").read_text().split())
    tokens = transformers.AutoTokenizer.from_pretrained(name)(text, verbose=False).input_ids
    return HiddenStates(model), list(torch.tensor([tokens]).split(TOKENS, 1)[:BATCHES])


def alone(norm: nn.Module, *shape: int) -> Case:
    """On normally distributed inputs."""
    return norm, list(torch.randn(BATCHES, *shape, generator=torch.Generator().manual_seed(0)))


def between_convolutions() -> Case:
    torch.manual_seed(0)
    first, last = (nn.Conv2d(64, 64, 3, padding=1) for _ in range(2))
    return alone(nn.Sequential(first, nn.GroupNorm(8, 64), nn.SiLU(), last), 1, 64, 32, 32)


CASES: dict[str, Callable[[], Case]] = {
    "LayerNorm": lambda: alone(nn.LayerNorm(384), TOKENS, 384),
    "RMSNorm": lambda: alone(nn.RMSNorm(384), TOKENS, 384),
    "GroupNorm": lambda: alone(nn.GroupNorm(8, 64), 1, 64, 32, 32),
    "U-Net block": between_convolutions,
    "MiniLM": lambda: pretrained("sentence-transformers/all-MiniLM-L6-v2"),
    "SmolLM2": lambda: pretrained("HuggingFaceTB/SmolLM2-135M-Instruct"),
}
# Without dynorm, no quantizer touches a norm that has no neighbours.
ROWS = [(name, "float32") for name in CASES] + [(name, "int8") for name in list(CASES)[3:]]


def export(model: nn.Module, batches: list[Tensor], is_int8: bool, with_dynorm: bool) -> Any:
    module = torch.export.export(model, (batches[0],)).module(check_guards=False)
    if is_int8:
        config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=True)
        backend = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
        module = prepare_pt2e(
            module, dynorm.executorch.Quantizer(backend) if with_dynorm else backend
        )
        for x in batches[:-1]:
            module(x)
        module = convert_pt2e(module)
    if with_dynorm:
        dynorm.executorch.rewrite(module)
    program = torch.export.export(module, (batches[0],))
    edge = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()])
    return edge.to_executorch().buffer


def exported(folder: Path, name: str, dtype: str) -> Any:
    """The old program, the new one, an input and PyTorch's result."""
    path = folder / f"{name}-{dtype}.pt"
    if not path.exists():
        model, batches = CASES[name]()
        model.eval().requires_grad_(False)
        old, new = (export(model, batches, dtype == "int8", it) for it in (False, True))
        programs = [torch.frombuffer(bytearray(it), dtype=torch.uint8) for it in (old, new)]
        torch.save([*programs, batches[-1].clone(), model(batches[-1])], path.with_suffix(".draft"))
        path.with_suffix(".draft").replace(path)
    return torch.load(path)


def cells(old: Tensor, new: Tensor, x: Tensor, right: Tensor, seconds: float) -> list[str]:
    programs = [Runtime.get().load_program(it.numpy().tobytes()) for it in (old, new, old)]
    methods = [it.load_method("forward") for it in programs]
    errors = [(it.execute([x])[0] - right).pow(2).sum() / right.pow(2).sum() for it in methods]

    def milliseconds(method: Any) -> float:
        start = time.perf_counter()
        method.execute([x], clone_outputs=False)
        return 1000 * (time.perf_counter() - start)

    # Taking turns spreads a busy neighbour over all three.
    turns, end = list[list[float]](), time.monotonic() + seconds
    while len(turns) < 5 or time.monotonic() < end:
        turns.append(list(map(milliseconds, methods)))
    times = [f"{statistics.median(it[place] for it in turns):.3g}" for place in (0, 1)]
    speed, noise = (statistics.median(it[0] / it[place] for it in turns) for place in (1, 2))
    decibels = [f"{-10 * it.log10():.1f}" for it in errors[:2]]
    return [*times, f"{speed:.2f}", f"{abs(noise - 1):.1%}", *decibels]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=5, help="for each row")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    transformers.logging.set_verbosity_error()
    torch.set_num_threads(1)
    _unsafe_reset_threadpool(1)
    dynorm.executorch.register()
    rows = {", ".join(it): exported(options.folder, *it) for it in ROWS}
    print(f"| {' | '.join(HEADER)} |\n|---|{'--:|' * (len(HEADER) - 1)}")
    for label, (old, new, x, right) in rows.items():
        print(f"| {' | '.join([label, *cells(old, new, x, right, options.seconds)])} |", flush=True)
