"""The installed `dynorm` script. `test_command.py` has the rewriter's own command line."""

import os
import re
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest
from builder import MODELS
from formulas import normalized
from safetensors import safe_open

SCRIPT = [Path(sys.executable).with_name("dynorm")]
MODULE = [sys.executable, "-m", "dynorm"]
MODEL = MODELS / "tf-rmsnorm-i16.tflite"
CHECKPOINT = Path(__file__).parents[2] / "cli/tests/data/every-kind.safetensors"


def run(*arguments, program=SCRIPT, **options):
    return subprocess.run([*program, *arguments], capture_output=True, text=True, **options)


def after(setup):
    """The script, behind some statements."""
    return [sys.executable, "-c", f"import sys, dynorm._command as c; {setup}; sys.exit(c.main())"]


def test_rewrite_gives_what_the_function_gives(rewrite, new):
    report = rewrite(MODEL.read_bytes())
    expected = new.read_bytes()
    new.unlink()
    result = run("rewrite", MODEL, "-o", new)
    assert (result.returncode, result.stdout, new.read_bytes()) == (0, f"{report}\n", expected)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ([*SCRIPT, "help", "rewrite"], "dynorm rewrite"),
        ([*MODULE, "rewrite", "--help"], "dynorm rewrite"),
        ([sys.executable, "-m", "dynorm.litert", "--help"], "python -m dynorm.litert"),
    ],
)
def test_the_rewriter_has_the_name_that_was_typed(line, name):
    result = run(program=line)
    assert result.returncode == 0 and result.stdout.startswith(f"usage: {name} [-h]")


def test_rewrite_names_a_missing_argument():
    result = run("rewrite", MODEL)
    assert result.returncode == 2 and "dynorm rewrite: error:" in result.stderr


def test_rewrite_names_the_missing_extra(new):
    result = run("rewrite", MODEL, "-o", new, program=after("sys.modules['ai_edge_litert'] = None"))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "pip install 'dynorm[litert]'" in result.stderr


@pytest.mark.parametrize("disposition", [signal.SIG_DFL, signal.SIG_IGN])
def test_rust_runs_with_the_inherited_sigint_and_without_litert(disposition):
    seen = "int(c.signal.getsignal(2)), 'ai_edge_litert' in sys.modules"
    program = after(f"c._native.command = lambda line: print(line, {seen}) or 7")
    result = run(
        "fit", "rewrite", program=program, preexec_fn=lambda: signal.signal(2, disposition)
    )
    assert (result.returncode, result.stdout) == (7, f"['fit', 'rewrite'] {disposition:d} False\n")


def test_help_lists_every_command():
    result = run("--help")
    listed = set(re.findall(r"^  (\w+) ", result.stdout, re.MULTILINE))
    assert result.returncode == 0 and listed >= {"inspect", "export", "run", "fit", "rewrite"}


def test_the_version_is_the_package_s():
    assert run("--version").stdout == f"dynorm {metadata.version('dynorm')}\n"


def test_export_writes_a_header(tmp_path):
    kinds = ["rms_norm:op=rmsnorm", "ln_1:op=layernorm", "dit*:op=dyt", "0*:op=dyt"]
    flags = [*(f"--set={kind}" for kind in kinds), "--channels=4", "--eps=0.125"]
    result = run("export", CHECKPOINT, *flags, "-o", tmp_path / "norms.h")
    assert result.returncode == 0, result.stderr
    header = (tmp_path / "norms.h").read_text()
    assert all(name in header for name in ("rms_norm", "ln_1", "dyt", "dyisru", "derf"))


def test_run_applies_a_layer(tmp_path):
    x = np.linspace(-3, 3, 12, dtype=np.float32).reshape(3, 4)
    np.save(tmp_path / "x.npy", x)
    flags = ["--layer=dyt", "--input=x.npy", "--output=y.npy"]
    result = run("run", "--weights", CHECKPOINT, *flags, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    with safe_open(CHECKPOINT, "np") as file:
        alpha, weight, bias = (file.get_tensor(f"dyt.{it}") for it in ("alpha", "weight", "bias"))
    expected = weight * normalized("dyt", x, alpha) + bias
    np.testing.assert_allclose(np.load(tmp_path / "y.npy"), expected, atol=1e-5)


@pytest.mark.parametrize("program", [SCRIPT, MODULE])
def test_a_failure_has_a_status_and_a_message(program, tmp_path):
    result = run("export", "missing.safetensors", "-o", "norms.h", program=program, cwd=tmp_path)
    assert (result.returncode, result.stdout, os.listdir(tmp_path)) == (1, "", [])
    assert result.stderr.startswith("error: ") and "missing.safetensors" in result.stderr
