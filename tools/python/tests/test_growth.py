"""Work and memory grow with a model's size, and no faster."""

import cProfile
import pstats
import subprocess
import sys

import numpy as np
import pytest
from builder import model_of, pack, rms

import dynorm.litert

W = np.linspace(0.5, 2, 8)
# The command in a process of its own, which then prints its peak of memory in KB.
MEASURED = (
    "from dynorm.litert.__main__ import main; main(); "
    "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def in_a_row(count):
    def blocks(x):
        for _ in range(count):
            x = x + rms(x) * W
        return x

    return model_of(blocks)


def side_by_side(count):
    return model_of(lambda x: tuple(rms(x) * W for _ in range(count)))


def peak_in_mb(old, new):
    line = [sys.executable, "-c", MEASURED, old, "-o", new]
    lines = subprocess.run(line, capture_output=True, text=True, check=True).stdout.splitlines()
    return lines[0], int(lines[-1]) / 1000


@pytest.mark.parametrize("build", [in_a_row, side_by_side])
def test_the_calls_grow_linearly(build, old, new):
    def calls(count):
        old.write_bytes(pack(build(count)))
        with cProfile.Profile() as profile:
            report = dynorm.litert.rewrite(old, new)
        assert len(report.replaced) == count
        return pstats.Stats(profile).total_calls

    assert calls(200) < 4.4 * calls(50)


@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from Linux's /proc")
class TestMemory:
    def test_a_norm_takes_30_kb(self, old, new):
        peaks = []
        # The second is deeper than Python's limit on recursion.
        for count in (2, 1200):
            old.write_bytes(pack(in_a_row(count)))
            first_line, peak = peak_in_mb(old, new)
            assert first_line == f"Replaced {count} norms:"
            peaks.append(peak)
        assert peaks[1] - peaks[0] < 1200 * 0.04 and peaks[1] < 500

    def test_one_tensor_of_200_mb(self, old, new):
        weights = np.ones((50_000, 1000), np.float32)
        shape = (1, len(weights))
        model = model_of(lambda x: rms(x).then("FULLY_CONNECTED", weights, shape=shape), (1, 1000))
        old.write_bytes(pack(model))
        first_line, peak = peak_in_mb(old, new)
        assert first_line == "Replaced 1 norm:" and peak < 500
