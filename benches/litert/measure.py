"""Times each model that `make_models.py` wrote on ordinary LiteRT, before and after rewriting.

The old model is loaded twice, and the distance between its two times shows the noise.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray

import dynorm.litert

HEADER = ["Model", "Norms", "Before, ms", "After, ms", "Speed", "Noise", "dB before", "dB after"]


class Loaded:
    def __init__(self, path: Path, threads: int, x: NDArray[Any], *delegates: Any) -> None:
        self._interpreter = Interpreter(
            str(path), experimental_delegates=list(delegates), num_threads=threads
        )
        self._interpreter.allocate_tensors()
        (input,) = self._interpreter.get_input_details()
        scale, zero_point = input["quantization"]
        steps = np.clip(np.round(x / scale) + zero_point, -128, 127) if scale else x
        self._input = input["index"], steps.astype(input["dtype"])
        self.milliseconds()

    def milliseconds(self) -> float:
        self._interpreter.set_tensor(*self._input)
        start = time.perf_counter()
        self._interpreter.invoke()
        return 1000 * (time.perf_counter() - start)

    def decibels(self, right: NDArray[Any]) -> float:
        """The framework's result over the error of the last run."""
        (output,) = self._interpreter.get_output_details()
        scale, zero_point = output["quantization"]
        y = (self._interpreter.get_tensor(output["index"]).astype(float) - zero_point) * (
            scale or 1
        )
        return float(10 * np.log10(np.sum(right**2) / np.sum((y - right) ** 2)))


def row(model: Path, threads: int, seconds: float) -> list[str]:
    data = np.load(model.with_name(f"{model.stem.rsplit('-', 1)[0]}.npz"))
    x, y = data["x"][:1], data["y"][:1]
    with tempfile.TemporaryDirectory() as folder:
        rewritten = Path(folder) / model.name
        report = dynorm.litert.rewrite(model, rewritten, target="litert")
        new = Loaded(rewritten, threads, x, dynorm.litert.load_delegate())
        old, again = Loaded(model, threads, x), Loaded(model, threads, x)
        # Taking turns spreads a busy neighbour over all three.
        turns, end = list[list[float]](), time.monotonic() + seconds
        while len(turns) < 5 or time.monotonic() < end:
            turns.append([each.milliseconds() for each in (old, new, again)])
    before, after, _ = map(statistics.median, zip(*turns, strict=True))
    speed, noise = (statistics.median(it[0] / it[place] for it in turns) for place in (1, 2))
    times = [f"{before:.1f}", f"{after:.1f}", f"{speed:.2f}", f"{abs(noise - 1):.1%}"]
    return [
        model.stem,
        str(len(report.replaced)),
        *times,
        *(f"{it.decibels(y):.1f}" for it in (old, new)),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=20, help="for each model")
    options = parser.parse_args()
    print(f"| {' | '.join(HEADER)} |\n|---|{'--:|' * (len(HEADER) - 1)}")
    for each in sorted(options.folder.glob("*.tflite")):
        print(f"| {' | '.join(row(each, options.threads, options.seconds))} |", flush=True)
