"""The layers on NumPy arrays."""

import array
import doctest
import mmap

import ml_dtypes
import numpy as np
import pytest
from formulas import normalized

import dynorm
from dynorm import Quantization

LAYERS = [
    (dynorm.RmsNorm, (1e-5,)),
    (dynorm.LayerNorm, (1e-5,)),
    (dynorm.Dyt, (0.5,)),
    (dynorm.DyIsru, (30.0,)),
    (dynorm.Derf, (0.5, 0.25)),
]
every_layer = pytest.mark.parametrize(("layer", "scalars"), LAYERS)
random = np.random.default_rng(0)
WEIGHT, BIAS = random.uniform(-2, 2, (2, 37)).astype(np.float32)
X = 3 * random.standard_normal((2, 5, 37)).astype(np.float32)


def test_the_example_in_the_docstring_holds():
    result = doctest.testmod(dynorm)
    assert result.attempted and not result.failed


@every_layer
@pytest.mark.parametrize(
    ("dtype", "fast", "bound"),
    [
        (np.float32, False, 2e-6),
        (np.float32, True, 5e-4),
        (np.float16, False, 1e-3),
        (ml_dtypes.bfloat16, False, 8e-3),
    ],
)
def test_a_float_layer_is_its_formula(layer, scalars, dtype, fast, bound):
    x = X.astype(dtype)
    y = layer(WEIGHT, *scalars, bias=BIAS)(x, fast=fast)
    n = normalized(layer.kind, x, *scalars)
    assert y.dtype == dtype
    error = np.abs(y.astype(np.float64) - (WEIGHT * n + BIAS))
    assert np.all(error <= bound * (np.abs(WEIGHT) * np.maximum(np.abs(n), 1) + np.abs(BIAS)))


@every_layer
@pytest.mark.parametrize("types", [("int8", "int8"), ("int16", "int16"), ("int16", "int8")])
def test_an_integer_layer_is_within_a_step(layer, scalars, types):
    source, target = (
        Quantization(dtype, 16 / np.iinfo(dtype).max, 5 * (dtype == "int8")) for dtype in types
    )
    prepared = layer(WEIGHT, *scalars, bias=BIAS).prepare(source, target)
    assert (prepared.kind, prepared.channels) == (layer.kind, 37)
    assert (prepared.input, prepared.output) == (source, target)
    x = source.quantize(X)
    exact = WEIGHT * normalized(layer.kind, source.dequantize(x), *scalars) + BIAS
    assert np.abs(prepared(x).astype(int) - target.quantize(exact)).max() <= 1
    assert np.array_equal(dynorm.Prepared(prepared.words.tobytes())(x), prepared(x))


def test_a_number_of_channels_stands_for_weights_of_one():
    assert np.array_equal(dynorm.Dyt(37, 0.5)(X), dynorm.Dyt(np.ones(37), 0.5)(X))


def test_the_layout_of_an_array_does_not_matter():
    layer = dynorm.LayerNorm(WEIGHT, 1e-5)
    misaligned = np.frombuffer(b"\0" + X.tobytes(), np.float32, offset=1).reshape(X.shape)
    for x in (
        np.asfortranarray(X),
        X.astype(">f4"),
        X.repeat(2, -1)[..., ::2],
        misaligned,
        X.tolist(),
    ):
        assert np.array_equal(layer(x), layer(X))
    assert layer(X[:0]).shape == (0, 5, 37)


def test_quantizing_rounds_ties_away_from_zero_and_saturates():
    steps = Quantization(np.int8, 0.5, 3).quantize([0.25, -0.25, 1e30, -np.inf, np.nan])
    assert steps.tolist() == [4, 2, 127, -128, 3]


I8, I16 = Quantization(np.int8, 0.1), Quantization(np.int16, 0.1)
NORM = dynorm.RmsNorm([1, 2], 1e-5)
WORDS = NORM.prepare(I8, I8).words
GROUP_WORDS = dynorm.GroupNorm(2, 1, 1e-5).prepare(I8, I8, positions=2).words


def mapped(data):
    memory = mmap.mmap(-1, len(data))
    memory.write(data)
    return memory


@pytest.mark.parametrize(
    "holder",
    [
        bytes,
        bytearray,
        memoryview,
        mapped,
        lambda data: memoryview(b"\0" + data)[1:],
        lambda data: array.array("B", data),
        lambda data: np.frombuffer(data, np.uint8),
        lambda data: np.frombuffer(data, "<i4"),
        lambda data: np.frombuffer(data, "<i4").tolist(),
        lambda data: np.frombuffer(data, "<u4").astype(">u4"),
    ],
)
def test_words_load_from_any_buffer(holder):
    assert np.array_equal(dynorm.Prepared(holder(WORDS.astype("<u4").tobytes())).words, WORDS)


def test_a_prepared_layer_owns_its_words():
    words = WORDS.copy()
    prepared = dynorm.Prepared(words)
    words[:] = 0
    assert np.array_equal(prepared.words, WORDS)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: dynorm.RmsNorm([], 0), ValueError, "0 channels"),
        (lambda: dynorm.RmsNorm([[1, 2]], 0), ValueError, "one axis"),
        (lambda: dynorm.RmsNorm(2, -1), ValueError, "eps"),
        (lambda: dynorm.RmsNorm(2, 0, bias=[1]), ValueError, "bias"),
        (lambda: dynorm.DyIsru(2, 0), ValueError, "beta"),
        (lambda: NORM([1, 2, 3, 4]), ValueError, "2 channels"),
        (lambda: NORM(np.ones(2)), TypeError, "not float64"),
        (lambda: NORM.prepare(I8, I16), ValueError, "int8 to int8"),
        (lambda: NORM.prepare(I8, I8)(np.ones(2, np.int16)), TypeError, "takes int8"),
        (lambda: dynorm.Prepared(NORM.prepare(I8, I8).words[:-1]), ValueError, "words"),
        (lambda: dynorm.Prepared([1] * 20), ValueError, "prepared"),
        (lambda: dynorm.Prepared(WORDS.tobytes()[:-1]), ValueError, "whole number"),
        (lambda: dynorm.Prepared(WORDS + 0.5), TypeError, "not float64"),
        (lambda: dynorm.Prepared(WORDS.astype(np.int64) + 2**32), ValueError, "32 bits"),
        (lambda: dynorm.Prepared(b"dync" + GROUP_WORDS.tobytes()), ValueError, "channels first"),
        (lambda: Quantization(np.uint8, 1), TypeError, "int8 or int16"),
        (lambda: Quantization(np.int8, 0), ValueError, "scale"),
        (lambda: Quantization(np.int16, 1, 1), ValueError, "zero point"),
    ],
)
def test_bad_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
