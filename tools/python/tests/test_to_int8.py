"""The float layers with results in int8."""

import ml_dtypes
import numpy as np
import pytest
from formulas import normalized

import dynorm
from dynorm import Quantization

random = np.random.default_rng(3)
# The three groups share blocks, and a row's last block is short.
WEIGHT, BIAS = random.uniform(-2, 2, (2, 75)).astype(np.float32)
X, RESIDUAL = 3 * random.standard_normal((2, 2, 4, 75)).astype(np.float32)
GIVEN = Quantization(np.int8, 0.02, 5)
NORM = dynorm.LayerNorm(WEIGHT, 1e-5)

every_layer = pytest.mark.parametrize(
    ("layer", "scalars"),
    [
        (dynorm.RmsNorm, (1e-5,)),
        (dynorm.LayerNorm, (1e-5,)),
        (dynorm.Dyt, (0.5,)),
        (dynorm.DyIsru, (30.0,)),
        (dynorm.Derf, (0.5,)),
        (dynorm.GroupedRmsNorm, (3, 1e-5)),
        (dynorm.GroupedLayerNorm, (3, 1e-5)),
        (dynorm.GroupNorm, (3, 1e-5)),
    ],
)
every_kind_of_scales = pytest.mark.parametrize("scales", [GIVEN, "row", "block"])


def formula(kind, x, *scalars):
    if kind == "groupnorm":
        groups = x.reshape(2, 4, 3, 25).swapaxes(1, 2)
        n = normalized("layernorm", groups.reshape(6, -1), scalars[1])
        return n.reshape(groups.shape).swapaxes(1, 2).reshape(x.shape)
    if kind.startswith("grouped_"):
        n = normalized(kind.removeprefix("grouped_"), x.reshape(-1, 25), scalars[1])
        return n.reshape(x.shape)
    return normalized(kind, x, *scalars)


def assert_same(results, expected):
    for got, right in zip(results, expected, strict=True):
        np.testing.assert_array_equal(got, right, strict=True)


@every_layer
@every_kind_of_scales
@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize(("fast", "bound"), [(False, 1e-4), (True, 1e-2)])
def test_the_steps_are_those_of_the_formula(layer, scalars, scales, dtype, fast, bound):
    x = X.astype(dtype)
    q, found = layer(WEIGHT, *scalars, bias=BIAS).to_int8(x, scales, fast=fast)
    y = WEIGHT * formula(layer.kind, x, *scalars) + BIAS
    # A backend may round the results to the input's type first.
    bound += float(ml_dtypes.finfo(dtype).eps) / 2 * np.abs(y).max()
    assert (q.dtype, q.shape, found.dtype) == (np.int8, x.shape, np.float32)
    if scales == GIVEN:
        assert found.shape == () and found == GIVEN.scale
        error, step = GIVEN.dequantize(q) - y.clip(*GIVEN.dequantize([-128, 127])), found
    else:
        span = 32 if scales == "block" else 75
        peaks = np.maximum.reduceat(np.abs(y), range(0, 75, span), axis=-1)
        assert found.shape == peaks.shape
        np.testing.assert_allclose(127 * found, peaks, atol=bound)
        step = found.repeat(span, -1)[..., :75]
        error = q * step - y
    assert np.all(np.abs(error) <= step / 2 + bound)


def test_fast_picks_the_other_tier():
    layer = dynorm.Dyt(WEIGHT, 0.5)
    assert not np.array_equal(layer.to_int8(X)[1], layer.to_int8(X, fast=True)[1])


@every_layer
@every_kind_of_scales
@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
def test_the_residual_takes_the_sum(layer, scalars, scales, dtype):
    norm, x, residual = layer(WEIGHT, *scalars), X.astype(dtype), RESIDUAL.astype(dtype)
    total = x + residual
    assert_same(norm.to_int8(x, scales, residual=residual), norm.to_int8(total, scales))
    assert np.array_equal(residual, total)


def test_the_layout_of_a_residual_does_not_matter():
    misaligned = np.frombuffer(bytearray(b"\0" + RESIDUAL.tobytes()), np.float32, offset=1)
    for residual in (
        np.asfortranarray(RESIDUAL),
        RESIDUAL.astype(">f4"),
        RESIDUAL.repeat(2, -1)[..., ::2],
        misaligned.reshape(X.shape),
    ):
        results = NORM.to_int8(np.asfortranarray(X), residual=residual)
        assert_same(results, NORM.to_int8(X + RESIDUAL))
        assert np.array_equal(residual, X + RESIDUAL)


@pytest.mark.parametrize(("start", "rows"), [(0, 2), (1, 2), (2, 2), (0, 0)])
def test_the_residual_may_be_in_the_array_of_the_input(start, rows):
    both = X[0].copy()
    x, residual = both[:rows], both[start : start + rows]
    total = x + residual
    assert_same(NORM.to_int8(x, residual=residual), NORM.to_int8(total))
    assert np.array_equal(residual, total)


@pytest.mark.parametrize("shape", [(75,), (0, 75), (2, 1, 3, 75)])
def test_the_scales_keep_the_leading_axes(shape):
    x = np.ones(shape, np.float32)
    assert NORM.to_int8(x)[1].shape == (*shape[:-1], 1)
    assert NORM.to_int8(x, "block")[1].shape == (*shape[:-1], 3)


@every_layer
@every_kind_of_scales
def test_zeros_and_nan_give_the_zero_point(layer, scalars, scales):
    x = np.zeros_like(X)
    x[1] = np.nan
    q, found = layer(WEIGHT, *scalars).to_int8(x, scales)
    assert np.all(q == (5 if scales == GIVEN else 0))
    assert scales == GIVEN or (np.all(found[0] == 0) and np.all(np.isnan(found[1])))


def test_ties_go_to_even_and_a_given_scale_saturates():
    layer = dynorm.Dyt(6, 1, bias=[0.25, 0.75, -0.25, -0.75, 1e30, -np.inf])
    q, _ = layer.to_int8([0] * 6, Quantization(np.int8, 0.5, 3))
    assert q.tolist() == [3, 5, 3, 1, 127, -128]
    q, found = layer.to_int8([0] * 6)
    assert not q.any() and found.tolist() == [np.inf]


@pytest.mark.parametrize(
    ("wrong", "error", "cause"),
    [
        ({"x": X.astype(np.float64)}, TypeError, "not float64"),
        ({"x": X[..., 1:]}, ValueError, "75 channels"),
        ({"scales": "rows"}, ValueError, "not 'rows'"),
        ({"scales": 0.1}, TypeError, "or a Quantization"),
        ({"scales": Quantization(np.int16, 0.1)}, TypeError, "not int16"),
        ({"scales": Quantization(np.int8, 2.0**-127)}, ValueError, r"from 2\^-126"),
        ({"scales": Quantization(np.int8, 2.0**127)}, ValueError, r"to 2\^126"),
        ({"residual": X.tolist()}, TypeError, "not a list"),
        ({"residual": X.astype(np.float16)}, TypeError, "not float16"),
        ({"residual": X.reshape(4, 2, 75)}, ValueError, "shape"),
        ({"residual": np.broadcast_to(X[0], X.shape)}, ValueError, "read-only"),
    ],
)
@pytest.mark.parametrize("norm", [NORM, dynorm.GroupNorm(WEIGHT, 3, 1e-5)])
def test_bad_input_is_named_and_changes_nothing(norm, wrong, error, cause):
    residual = RESIDUAL.copy()
    with pytest.raises(error, match=cause):
        norm.to_int8(**{"x": X, "residual": residual, **wrong})
    assert np.array_equal(residual, RESIDUAL)
