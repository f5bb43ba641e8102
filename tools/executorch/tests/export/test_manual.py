"""The Python of docs/executorch.md, as it stands there."""

import re
from pathlib import Path

from flow import decibels, noise, trained
from torch import nn

MANUAL = Path(__file__).parents[4] / "docs/executorch.md"


def test_the_manual_s_steps_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model, x = trained(nn.Sequential(nn.Linear(32, 32), nn.RMSNorm(32))), noise(4, 32)
    names = {"model": model, "x": x, "batches": [x], "Path": Path}
    for code in re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL):
        exec(code, names)
    assert decibels(names["outputs"][0], model(x)) > 25
    assert "dynorm_operator_rmsnorm_i8" in Path("model_dynorm.h").read_text()
