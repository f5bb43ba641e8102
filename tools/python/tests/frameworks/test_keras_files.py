"""The Keras layers load the files of Keras's own layers, and the stored ones."""

from pathlib import Path

import keras
import numpy as np
import pytest
from keras.layers import LayerNormalization, RMSNormalization

from dynorm.keras import DyISRU, DyT, LayerNorm, RMSNorm

STORED = Path(__file__).parent / "stored"
RESULTS = dict(np.load(STORED / "keras-results.npz"))
X = RESULTS["x"]
random = np.random.default_rng(0)


def model_of(*layers):
    model = keras.Sequential([keras.Input(X.shape[1:]), *layers])

    model.set_weights([w + 0.2 * random.standard_normal(w.shape) for w in model.get_weights()])
    return model


def stored_model():
    return model_of(
        LayerNormalization(),
        LayerNorm(epsilon=0.01),
        RMSNorm(bias=True),
        DyT(alpha=0.3),
        DyISRU(beta=5.0, bias=False),
        LayerNorm(bias=False),
        RMSNorm(),
    )


@pytest.mark.parametrize("name", ["model.weights.h5", "model.keras"])
@pytest.mark.parametrize(
    "layers",
    [
        (LayerNorm, RMSNorm, LayerNorm, RMSNorm),
        (LayerNorm, RMSNormalization, LayerNormalization, RMSNorm),
    ],
)
def test_files_pass_between_our_norms_and_keras_own(layers, name, tmp_path):
    built_in = (LayerNormalization, RMSNormalization) * 2
    for pair in ((built_in, layers), (layers, built_in)):
        source, target = (model_of(*(layer() for layer in each)) for each in pair)
        (source.save if name.endswith(".keras") else source.save_weights)(tmp_path / name)
        target.load_weights(tmp_path / name)
        np.testing.assert_allclose(target(X), source(X), atol=1e-5)


@pytest.mark.parametrize("name", ["model.keras", "model.h5"])
def test_a_saved_model_comes_back_with_our_layers(name, tmp_path):
    model = stored_model()
    model.save(tmp_path / name)
    loaded = keras.saving.load_model(tmp_path / name)
    assert list(map(type, loaded.layers)) == list(map(type, model.layers))
    assert np.array_equal(loaded(X), model(X))


@pytest.mark.parametrize("name", ["ours", "mixed"])
def test_the_stored_models_give_their_results(name, tmp_path):
    keras.saving.load_model(STORED / f"{name}.keras").save(tmp_path / "again.keras")
    model = keras.saving.load_model(tmp_path / "again.keras")
    np.testing.assert_allclose(model(X), RESULTS[name], atol=1e-6)


@pytest.mark.parametrize("name", ["ours.weights.h5", "ours.keras"])
def test_the_stored_weights_give_their_results(name):
    model = stored_model()
    model.load_weights(STORED / name)
    np.testing.assert_allclose(model(X), RESULTS["ours"], atol=1e-6)


def test_stored_weights_that_cannot_be_matched_are_refused():
    with pytest.raises(ValueError, match="could not be loaded"):
        model_of(LayerNorm(), LayerNormalization()).load_weights(STORED / "mixed.keras")
