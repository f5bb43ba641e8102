"""The PyTorch modules train, convert, and become one operator."""

import math

import litert_torch
import numpy as np
import pytest
import torch
from formulas import normalized
from torch import nn

import dynorm.litert
from dynorm.torch import Derf, DyISRU, DyT

X = 2 * torch.randn(1, 4, 16, generator=torch.Generator().manual_seed(0))


@pytest.mark.parametrize(
    ("kind", "module", "scalars"),
    [
        ("dyt", DyT, {"alpha": 0.25}),
        ("dyisru", DyISRU, {"beta": 9}),
        ("derf", Derf, {"alpha": 0.25, "shift": 0.5}),
    ],
)
def test_a_new_module_is_its_formula(kind, module, scalars):
    y = module(16, **scalars)(X).detach()
    np.testing.assert_allclose(y, normalized(kind, X.numpy(), *scalars.values()), atol=1e-5)


def test_dyisru_is_rmsnorm_where_beta_is_the_other_squares():
    x = torch.tensor([7.0, 3.0, 4.0])
    torch.testing.assert_close(DyISRU(3, beta=25)(x)[0], nn.RMSNorm(3, eps=0)(x)[0])


@pytest.mark.parametrize("module", [DyT, DyISRU, Derf])
@pytest.mark.parametrize("bias", [False, True])
def test_every_parameter_learns(module, bias):
    norm = module(3, bias=bias)
    norm(torch.tensor([1.0, 3.0, 2.0])).sum().backward()
    assert all(parameter.grad.ne(0).all() for parameter in norm.parameters())


def test_large_values_do_not_overflow_float16():
    y = DyISRU(4).half()(torch.full((4,), 30_000.0, dtype=torch.float16))
    torch.testing.assert_close(y, torch.full((4,), 2.0, dtype=torch.float16))
    assert DyISRU(4, beta=1e6).half().beta.isfinite()


@pytest.mark.parametrize("beta", [0, -1, math.inf, math.nan])
def test_beta_must_be_positive_and_finite(beta):
    with pytest.raises(ValueError, match="beta"):
        DyISRU(3, beta=beta)


@pytest.mark.parametrize(
    ("kind", "module"),
    [("rmsnorm", nn.RMSNorm), ("layernorm", nn.LayerNorm), ("dyt", DyT), ("dyisru", DyISRU)],
)
def test_a_converted_module_becomes_one_operator(kind, module, old, new):
    norm = module(16).eval().requires_grad_(False)
    for parameter in norm.parameters():
        parameter += torch.rand_like(parameter)
    litert_torch.convert(norm, (X,)).export(str(old))
    report = dynorm.litert.rewrite(old, new)
    assert ([each.kind for each in report.replaced], report.operators) == ([kind], [])
    np.testing.assert_allclose(dynorm.litert.invoke(new, X.numpy())[0], norm(X), atol=2e-5)
