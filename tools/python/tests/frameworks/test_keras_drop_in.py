"""The Keras layers are built and called as Keras's own are."""

from itertools import product

import keras
import numpy as np
import pytest
from formulas import normalized
from keras.layers import LayerNormalization, RMSNormalization

from dynorm.keras import DyISRU, DyT, LayerNorm, RMSNorm

random = np.random.default_rng(0)
X = 2 * random.standard_normal((2, 3, 5, 8)).astype(np.float32)
every_layer = pytest.mark.parametrize("layer", [RMSNorm, LayerNorm, DyT, DyISRU])
LAST_AXES, OTHER_AXES = [-1, 3, (-2, -1)], [1, [1, 3]]


@pytest.mark.parametrize(
    ("layer", "built_in", "axis", "arguments"),
    [
        # Keras's own RMSNormalization runs only over the last axes.
        *product([RMSNorm], [RMSNormalization], LAST_AXES, [(), (0.5,)]),
        *product(
            [LayerNorm],
            [LayerNormalization],
            LAST_AXES + OTHER_AXES,
            [(), (0.5, False), (0.5, True, False), (0.5, False, False)],
        ),
    ],
)
def test_a_norm_takes_the_arguments_of_keras_own(layer, built_in, axis, arguments):
    theirs = built_in(axis, *arguments)
    theirs.build(X.shape)
    theirs.set_weights([random.standard_normal(weight.shape) for weight in theirs.weights])
    for ours in (layer(axis, *arguments), layer.from_config(theirs.get_config())):
        ours.build(X.shape)
        ours.set_weights(theirs.get_weights())
        np.testing.assert_allclose(ours(X), theirs(X), atol=1e-5)


@pytest.mark.parametrize("axis", LAST_AXES + OTHER_AXES)
def test_a_curve_takes_any_axis(axis):
    channels = np.prod(np.take(X.shape, axis))
    np.testing.assert_allclose(DyT(axis, 1e-5, alpha=0.3)(X), np.tanh(0.3 * X), atol=1e-5)
    right = X * np.sqrt(channels / (channels + X * X))
    np.testing.assert_allclose(DyISRU(axis=axis, epsilon=1e-5)(X), right, atol=1e-5)


@pytest.mark.parametrize("layer", [LayerNorm, DyT, DyISRU])
def test_initializers_regularizers_and_constraints_are_kept(layer):
    first = layer(
        beta_initializer="ones",
        gamma_initializer=keras.initializers.Constant(2),
        gamma_regularizer=keras.regularizers.L1(0.5),
        beta_constraint="non_neg",
    )
    norm = layer.from_config(first.get_config())
    np.testing.assert_allclose(norm(X), 2 * layer()(X) + 1, atol=1e-5)
    assert [float(loss) for loss in norm.losses] == [8]
    assert isinstance(norm.beta.constraint, keras.constraints.NonNeg)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: RMSNorm(1e-5), TypeError, "first argument is the axis"),
        (lambda: DyT(0.5), TypeError, "by name"),
        (lambda: DyISRU(16)(X), ValueError, "rank 4"),
        (lambda: DyISRU(beta=0), ValueError, "beta"),
        (lambda: LayerNorm([]), ValueError, "at least one"),
        (lambda: LayerNorm([3, -1])(X), ValueError, "distinct"),
        (lambda: LayerNorm(epsilon=-1), ValueError, "epsilon"),
        (lambda: LayerNorm(rms_scaling=True), ValueError, "RMSNorm"),
        (lambda: LayerNorm()(keras.Input((None,))), ValueError, "fixed lengths"),
    ],
)
def test_bad_arguments_are_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@every_layer
def test_another_width_is_refused_and_another_rank_is_not(layer):
    norm = layer()
    np.testing.assert_allclose(norm(X)[0, 0], norm(X[0, 0]), atol=1e-6)
    with pytest.raises(ValueError, match="axis -1"):
        norm(X[..., :1])


def test_without_weights_the_width_is_free():
    norm = LayerNorm(center=False, scale=False)
    for x in (X, X[..., :5]):
        np.testing.assert_allclose(norm(x), normalized("layernorm", x, 1e-3), atol=1e-5)


@pytest.mark.parametrize(("dtype", "rounding"), [("float16", 2**-11), ("bfloat16", 2**-8)])
def test_mixed_precision_rounds_only_the_result(dtype, rounding):
    y = LayerNorm(dtype=f"mixed_{dtype}")(X + 1000)
    assert keras.backend.standardize_dtype(y.dtype) == dtype
    right = normalized("layernorm", X + 1000, 1e-3)
    np.testing.assert_allclose(keras.ops.cast(y, "float32"), right, rtol=rounding, atol=2e-4)


@every_layer
def test_mixed_precision_takes_inputs_beyond_float16(layer):
    np.testing.assert_allclose(layer(dtype="mixed_float16")(1e6 * X), layer()(1e6 * X), atol=2e-3)


@pytest.mark.parametrize("layer", [DyT, DyISRU])
def test_the_scalar_learns_among_narrow_weights(layer):
    norm = layer(dtype="bfloat16")
    norm.build(X.shape)
    scalar = norm.weights[-1]
    before = float(scalar)
    scalar.assign_sub(1e-4)
    assert float(scalar) == pytest.approx(before - 1e-4, abs=1e-6)


@every_layer
def test_a_mask_passes_through(layer):
    model = keras.Sequential(
        [keras.layers.Embedding(5, 8, mask_zero=True), layer(), keras.layers.GlobalAvgPool1D()]
    )
    np.testing.assert_allclose(model(np.array([[3, 1, 0]])), model(np.array([[3, 1]])), atol=1e-6)
