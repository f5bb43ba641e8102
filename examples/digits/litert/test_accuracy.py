import pytest
from accuracy import FOLDER, NORMS, TYPES, row

import dynorm.litert


@pytest.mark.parametrize("norm", NORMS)
@pytest.mark.parametrize("types", TYPES)
def test_the_manual_has_the_accuracy(norm, types):
    assert row(norm, types) in (FOLDER.parents[2] / "docs/reference/digits.md").read_text()


@pytest.mark.parametrize("norm", NORMS)
def test_int8_models_run_on_16_bit_lanes_and_draw_no_warning(norm, tmp_path):
    report = dynorm.litert.rewrite(FOLDER / f"{norm}-i8.tflite", tmp_path / "fast.tflite")
    assert (len(report.replaced), report.left, report.warnings) == (5, [], [])
    assert all(kernel.endswith(("_i8_a4", "_i8_a5")) for kernel in report.kernels)
