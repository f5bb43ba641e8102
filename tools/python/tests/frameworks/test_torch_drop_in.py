"""The PyTorch modules are built, called and compiled as `nn.LayerNorm` is."""

import copy
import math

import numpy as np
import pytest
import torch
from torch import nn
from torch.testing import assert_close
from torch_helpers import every_module, trained

from dynorm.torch import Derf, DyISRU, DyT

X = 2 * torch.randn(3, 4, 16, generator=torch.Generator().manual_seed(0))
PADDING = torch.arange(4) >= torch.tensor([[4], [1], [3]])


@every_module
@pytest.mark.parametrize("shape", [16, np.int64(16), [16], (4, 16), torch.Size([4, 16])])
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ((1e-5,), {}),
        ((), {"eps": 1e-12, "bias": False}),
        ((), {"elementwise_affine": False}),
        ((1e-6, True, True, "cpu", torch.float64), {}),
        ((), {"eps": None, "device": "cpu", "dtype": torch.float64}),
    ],
)
def test_it_takes_the_arguments_of_a_layernorm(module, shape, arguments, named):
    ours, theirs = (each(shape, *arguments, **named) for each in (module, nn.LayerNorm))
    assert_close((ours.weight, ours.bias), (theirs.weight, theirs.bias))
    assert ours.normalized_shape == theirs.normalized_shape
    assert ours.elementwise_affine == theirs.elementwise_affine
    channels = math.prod(theirs.normalized_shape)
    assert_close(ours(X), module(channels)(X.reshape(-1, channels)).reshape(X.shape))


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: DyT(16, 0.5), ValueError, "alpha, shift or beta by name"),
        (lambda: DyISRU(16, 9), ValueError, "by name"),
        (lambda: Derf(16, 1e-3, 0.5), TypeError, "elementwise_affine must be"),
        (lambda: DyT(16, None, True, "cpu"), TypeError, "bias must be"),
        (lambda: DyT(16, alpha=math.nan), ValueError, "alpha must be finite"),
        (lambda: DyT(0), ValueError, "normalized_shape"),
        (lambda: DyISRU(()), ValueError, "normalized_shape"),
        (lambda: DyT(2)(torch.tensor([1, 2])), RuntimeError, "of floats"),
    ],
)
def test_bad_arguments_are_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@every_module
@pytest.mark.parametrize("affine", [False, True])
@pytest.mark.parametrize(
    ("shape", "given"), [(16, (2, 16, 1, 1)), (16, ()), (1, (2, 16)), ((4, 16), (2, 1, 16))]
)
def test_another_shape_is_refused(module, affine, shape, given):
    with pytest.raises(RuntimeError, match="shape must end in"):
        module(shape, elementwise_affine=affine)(torch.ones(given))


@pytest.mark.parametrize(
    ("module", "scalars"), [(DyT, {"alpha": 0.8}), (DyISRU, {"beta": 9}), (Derf, {"shift": 0.1})]
)
def test_it_is_built_empty_and_reset(module, scalars):
    norm = module(16, device="meta", **scalars)
    assert norm(X.to("meta")).shape == X.shape
    trained(norm.to_empty(device="cpu")).reset_parameters()
    assert_close(norm.state_dict(), module(16, **scalars).state_dict())


@every_module
@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_narrow_types_round_once(module, dtype):
    narrow, x = trained(module(16, dtype=dtype)), X.to(dtype)
    wide = copy.deepcopy(narrow).float()
    right = wide(x.float()).to(dtype)
    assert {parameter.dtype for parameter in narrow.parameters()} == {dtype}
    assert_close((narrow(x), wide(x)), (right, right), rtol=0, atol=0)
    with torch.autocast("cpu", dtype):
        assert_close(wide(x), right, rtol=0, atol=0)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_beta_learns_in_narrow_types(dtype):
    norm = DyISRU(768).to(dtype)
    assert norm.beta == 768
    norm.log_beta_ratio.grad = torch.ones(1, dtype=dtype)
    torch.optim.SGD(norm.parameters(), 1e-3).step()
    assert norm.beta.item() == pytest.approx(768 * math.exp(-1e-3), rel=1e-5)


def test_weight_decay_does_not_shrink_beta():
    norm = DyISRU(768)
    (0 * norm(torch.ones(768))).sum().backward()
    torch.optim.AdamW(norm.parameters(), 0.1, weight_decay=1).step()
    assert norm.beta == 768


def compiled(norm):
    return torch.compile(norm, backend="aot_eager", fullgraph=True, dynamic=True)


def exported(norm):
    return torch.export.export(norm, (X,), dynamic_shapes=[{0: torch.export.Dim("n")}]).module()


def traced(norm):
    return torch.jit.trace(norm, X)


@every_module
@pytest.mark.parametrize("affine", [False, True])
@pytest.mark.parametrize(
    "convert", [compiled, exported, traced, torch.jit.script, torch.fx.symbolic_trace]
)
def test_it_compiles(module, affine, convert):
    torch.compiler.reset()
    norm = trained(module(16, elementwise_affine=affine))
    assert_close(convert(norm)(X[:2]), norm(X[:2]))


def encoder(module, names=("norm1", "norm2"), **options):
    layer = nn.TransformerEncoderLayer(16, 2, 8, dropout=0.0, batch_first=True, **options)
    model = nn.TransformerEncoder(layer, 2, enable_nested_tensor=not layer.norm_first)
    for layer in model.layers:
        for name in names:
            setattr(layer, name, module(16, layer.norm1.eps))
            getattr(layer, name).eps = 1e-5
    return trained(model)


@every_module
@pytest.mark.parametrize("names", [["norm1"], ["norm2"], ["norm1", "norm2"]])
@pytest.mark.parametrize("norm_first", [False, True])
@pytest.mark.parametrize("padding", [None, PADDING])
def test_the_fast_paths_of_an_encoder_run_it(module, names, norm_first, padding):
    model = encoder(module, names, norm_first=norm_first)
    right = model(X, src_key_padding_mask=padding)
    with torch.no_grad():
        y = model.eval()(X, src_key_padding_mask=padding)
    assert_close(y[~PADDING], right[~PADDING])


@every_module
def test_a_scripted_encoder_runs_it(module):
    model = encoder(module)
    right = model(X, src_key_padding_mask=PADDING)
    with torch.no_grad():
        y = torch.jit.script(model.eval())(X, src_key_padding_mask=PADDING)
    assert_close(y[~PADDING], right[~PADDING])


@every_module
@pytest.mark.parametrize("layout", [torch.strided, torch.jagged])
def test_nested_tensors_keep_their_parts(module, layout):
    norm, parts = trained(module(16)), [X[0], X[1, :2]]
    x = torch.nested.nested_tensor(parts, layout=layout)
    assert_close((x + norm(x)).unbind(), [part + norm(part) for part in parts])
