"""Real converters' models, run on LiteRT Micro before and after."""

import numpy as np
import pytest
from builder import MODELS, load, operator_names
from ordinary import ends, in_floats, on_litert, quantized, reals

from dynorm.litert import ModelError, invoke

ALL = sorted(path.stem for path in MODELS.glob("*.tflite"))
WHOLE = [name for name in ALL if name.startswith("model-")]


def samples(name):
    for ending in ("-with-floats", "-f32", "-i8", "-i16"):
        name = name.removesuffix(ending)
    return np.load(MODELS / f"{name}.npz")


def formula(path, x):
    """The file's own chain in float32, on LiteRT, which shares no code with the rewriter."""
    return on_litert(in_floats(load(path)), x.astype(np.float32), kernels="BUILTIN_REF")[0]


def test_all_of_the_models_are_here():
    assert (len(ALL), len(WHOLE)) == (46, 7)


@pytest.mark.parametrize("name", sorted(set(ALL) - set(WHOLE)))
def test_a_single_norm_is_within_two_steps_of_its_formula(name, rewrite, old, new):
    report = rewrite((MODELS / f"{name}.tflite").read_bytes())
    assert [norm.kind for norm in report.replaced] == [name.split("-")[1]]
    assert operator_names(load(new)) == ["DYNORM"]

    input, output = ends(new)
    x = quantized(input, samples(name)["x"])
    exact, (y,) = formula(old, reals(input, x)), invoke(new, x)
    if y.dtype == np.float32:
        assert np.abs(y - exact).max() <= 2e-5
        assert np.abs(y - samples(name)["y"]).max() <= 2e-5
    else:
        steps = exact / output.quantization.scale + output.quantization.zeroPoint
        assert np.abs(y - np.clip(steps, np.iinfo(y.dtype).min, np.iinfo(y.dtype).max)).max() <= 2

    if "composite" in name or name == "keras-rmsnorm-i16-with-floats":
        with pytest.raises(ModelError, match="LiteRT Micro cannot run"):
            invoke(old, x)
    else:
        (before,) = invoke(old, x)
        errors = [np.abs(reals(output, each) - exact).max() for each in (before, y)]
        assert errors[1] <= errors[0] + (
            2e-5 if y.dtype == np.float32 else output.quantization.scale
        )


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_model_comes_no_further_from_its_float_original(name, rewrite, old, new):
    report = rewrite((MODELS / f"{name}.tflite").read_bytes(), samples=samples(name)["x"])
    assert [norm.kind for norm in report.replaced] == [name.split("-")[2]] * 5
    assert not {"RSQRT", "SQUARE", "SQUARED_DIFFERENCE"} & set(report.operators)
    is_float = name.endswith("f32")
    assert all(norm.error_after <= (2e-5 if is_float else 1) for norm in report.replaced)

    before, after = (
        reals(ends(path)[1], invoke(path, samples(name)["x"])[0]) - samples(name)["y"]
        for path in (old, new)
    )
    assert np.linalg.norm(after) <= 1.25 * np.linalg.norm(before) + 2e-5


@pytest.mark.parametrize("name", [name for name in ALL if name.endswith("-i8")])
def test_an_int8_model_runs_on_16_bit_lanes(name, rewrite):
    kernels = rewrite((MODELS / f"{name}.tflite").read_bytes()).kernels
    assert kernels and all(kernel.endswith(("_i8_a4", "_i8_a5")) for kernel in kernels)


@pytest.mark.parametrize("name", ALL)
def test_a_second_run_changes_nothing(name, rewrite, new):
    first = rewrite((MODELS / f"{name}.tflite").read_bytes())
    once = new.read_bytes()
    second = rewrite(once)
    assert (second.replaced, second.kernels, new.read_bytes()) == ([], first.kernels, once)


@pytest.mark.parametrize("measured", [False, True])
@pytest.mark.parametrize(
    ("name", "warns"),
    [("tf-rmsnorm-smollm2-i8", True), ("tf-rmsnorm-smollm2-i16", False), ("tf-dyt-i16", False)],
)
def test_outliers_in_an_int8_input_draw_a_warning(name, warns, measured, rewrite):
    given = samples(name)["x"] if measured else None
    report = rewrite((MODELS / f"{name}.tflite").read_bytes(), samples=given)
    assert ["int16x8" in warning for warning in report.warnings] == [True] * warns


def test_samples_show_the_error_before_and_after(rewrite):
    name = "tf-rmsnorm-i16"
    (norm,) = rewrite((MODELS / f"{name}.tflite").read_bytes(), samples=samples(name)["x"]).replaced
    assert norm.error_before > 100 and 0.4 < norm.error_after <= 1
