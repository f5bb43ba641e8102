"""Long calls let other threads run."""

import sys
import threading

import numpy as np
import pytest

import dynorm

NORM = dynorm.Dyt(256, 0.5)
SCALES = dynorm.Quantization(np.int16, 1 / 256), dynorm.Quantization(np.int8, 1 / 64)
PREPARED = NORM.prepare(*SCALES)
X = np.random.default_rng(4).standard_normal((1024, 256)).astype(np.float32)
STEPS = SCALES[0].quantize(X)


def during(call, other):
    """What `other` returns or raises in a second thread, which can run only inside `call`."""
    gate, outcomes, interval = threading.Event(), [], sys.getswitchinterval()

    def second():
        gate.wait()
        try:
            outcomes.append(other())
        except ValueError as error:
            outcomes.append(error)

    thread = threading.Thread(target=second)
    # With this interval the interpreter never takes the GIL from a thread.
    sys.setswitchinterval(1e3)
    try:
        thread.start()
        gate.set()
        for _ in range(2000):
            call()
            if outcomes:
                return outcomes[0]
        return None
    finally:
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.parametrize(
    "call",
    [
        lambda: NORM(X),
        lambda: NORM.to_int8(X),
        lambda: PREPARED(STEPS),
        lambda: NORM.prepare(*SCALES),
    ],
    ids=["floats", "to_int8", "integers", "prepare"],
)
def test_a_long_call_releases_the_gil(call):
    assert during(call, lambda: "ran") == "ran"


def test_two_calls_may_read_one_array():
    assert np.array_equal(during(lambda: NORM(X), lambda: NORM(X[:1])), NORM(X[:1]))


def test_a_residual_in_use_is_refused():
    residual = np.zeros_like(X)
    outcome = during(lambda: NORM(residual), lambda: NORM.to_int8(X[:1], residual=residual[:1]))
    assert isinstance(outcome, ValueError) and "another thread" in str(outcome)
    assert not residual.any()
