"""The table of layers, which the rewriter and the recorder share. A new entry is tested here."""

import subprocess
import sys

import numpy as np
import pytest

import dynorm
from dynorm._arrays import run
from dynorm._formulas.checks import explains
from dynorm._formulas.formula import Formula
from dynorm._formulas.kinds import GROUP_NORM, KINDS
from dynorm._formulas.layout import Layout
from dynorm._formulas.probe import Probe

WEIGHT, BIAS = np.random.default_rng(0).uniform(0.5, 2, (2, 12))
CASES = [
    (it, Layout(12)) for it in KINDS.values() if "group" not in it.name and not it.is_activation
]
CASES += [(KINDS[name], Layout(12, 3)) for name in ("rmsnorm", "layernorm")]
CASES += [(GROUP_NORM, Layout(12, 3, positions=5))]


def test_each_kind_has_a_class():
    classes = dynorm.Layer.__subclasses__() + dynorm.Activation.__subclasses__()
    assert {each.kind for each in classes} == set(KINDS)


@pytest.mark.parametrize(("kind", "layout"), CASES, ids=lambda it: getattr(it, "name", ""))
def test_probing_the_library_s_layer_finds_its_formula(kind, layout):
    scalars = dict(zip(kind.scalars, (0.5, 0.25), strict=False))
    formula = Formula(kind, layout, scalars, WEIGHT, BIAS)
    shape = (3, 5, 12) if kind is GROUP_NORM else (3, 12)

    def layer(x):
        y = run(formula.words(None), x.astype(np.float32), np.dtype(np.float32))
        return y.astype(np.float64)

    def noise(seed):
        return np.random.default_rng(seed).standard_normal(shape, np.float32)

    assert explains(formula, noise(0), layer(noise(0)), 2e-6)
    found = Probe(layer, noise).identify(may_be_element_wise=True)
    assert found.layer_kind is formula.layer_kind
    assert {name: found.scalars[name] for name in scalars} == pytest.approx(scalars, rel=1e-4)


def test_no_framework_is_imported():
    modules = ", ".join(f"dynorm._formulas.{name}" for name in ("probe", "extremes"))
    line = [sys.executable, "-c", f"import sys, {modules}; print(*sys.modules)"]
    loaded = subprocess.run(line, capture_output=True, text=True, check=True).stdout.split()
    assert {"ai_edge_litert", "keras", "torch"}.isdisjoint(loaded)
