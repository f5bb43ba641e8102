"""`dynorm.torch.record` on modules whose names and classes tell nothing."""

import copy
import json
import math
import os

import pytest
import torch
import torch.nn.functional as F
from safetensors import safe_open
from torch import nn
from torch_helpers import trained

from dynorm.torch import Derf, DyISRU, DyT, record


class Plain(nn.Module):
    """`function(x, w, b)`"""

    def __init__(self, function, shape=(12,)):
        super().__init__()
        self.function = function
        self.p, self.q = (nn.Parameter(torch.ones(shape)) for _ in range(2))

    def forward(self, x, *more, **named):
        return self.function(x, self.p, self.q, *more, **named)


class Holder(nn.Module):
    def __init__(self, a, **others):
        super().__init__()
        self.a = a
        for name, module in others.items():
            self.add_module(name, module)

    def forward(self, *args, **kwargs):
        return self.a(*args, **kwargs)


def rms(x, eps=1e-6, axis=-1):
    return x * torch.rsqrt(x.square().mean(axis, keepdim=True) + eps)


@pytest.fixture
def run(tmp_path):
    def run(model, batches, **options):
        path = tmp_path / "norms.safetensors"
        result = record(model, batches, path, **options)
        with safe_open(path, "pt") as file:
            described = json.loads(file.metadata()["dynorm"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        assert described == {"version": 1, **vars(result)}
        return result, tensors

    return run


def replay(layer, tensors, ending=""):
    """What the file says, by PyTorch's own functions."""
    x, kind, groups = tensors[f"a.input{ending}"].double(), layer["kind"], layer["groups"]
    parts = x.unflatten(-1, (groups, -1))
    z = {
        "rmsnorm": lambda: F.rms_norm(parts, parts.shape[-1:], eps=layer["eps"]).flatten(-2),
        "layernorm": lambda: F.layer_norm(parts, parts.shape[-1:], eps=layer["eps"]).flatten(-2),
        "groupnorm": lambda: F.group_norm(x.mT, groups, eps=layer["eps"]).mT,
        "dyt": lambda: torch.tanh(layer["alpha"] * x),
        "dyisru": lambda: x / torch.sqrt(layer["beta"] + x * x),
        "derf": lambda: torch.erf(layer["alpha"] * x + layer["shift"]),
    }[kind]()
    y = layer.get("gain", 1) * z * tensors.get("a.weight", 1) + tensors.get("a.bias", 0)
    torch.testing.assert_close(y.float(), tensors[f"a.output{ending}"], rtol=2e-5, atol=2e-5)


def in_groups(x, w, _):
    return rms(x.unflatten(-1, (3, 4))).flatten(-2) * w


ROWS, IMAGE, HEADS = (2, 5, 12), (2, 12, 5, 7), (2, 5, 3, 4)
CASES = {
    "rmsnorm": (nn.RMSNorm(12, eps=1e-6), ROWS, "rmsnorm", 1, 1e-6),
    "layernorm": (nn.LayerNorm(12, eps=1e-12), ROWS, "layernorm", 1, 1e-12),
    "no bias": (nn.LayerNorm(12, bias=False), (12,), "layernorm", 1, 1e-5),
    "no weights": (nn.LayerNorm(12, elementwise_affine=False), ROWS, "layernorm", 1, 1e-5),
    "no eps": (Plain(lambda x, w, b: rms(x, 0) * w + b), ROWS, "rmsnorm", 1, 0),
    "1 + w": (Plain(lambda x, w, _: rms(x, 3e-4) * (1 + w)), ROWS, "rmsnorm", 1, 3e-4),
    "several axes": (nn.LayerNorm((3, 4)), HEADS, "layernorm", 1, 1e-5),
    "channels first": (
        Plain(lambda x, w, _: rms(x, axis=1) * w, (12, 1, 1)),
        *(IMAGE, "rmsnorm", 1, 1e-6),
    ),
    "heads": (Plain(lambda x, w, _: rms(x) * w, (3, 4)), HEADS, "rmsnorm", 3, 1e-6),
    "heads first": (Plain(lambda x, w, _: rms(x) * w, (3, 1, 4)), (2, 3, 5, 4), "rmsnorm", 3, 1e-6),
    "groups": (Plain(in_groups), ROWS, "rmsnorm", 3, 1e-6),
    "groupnorm": (nn.GroupNorm(4, 12), IMAGE, "groupnorm", 4, 1e-5),
    "one group": (nn.GroupNorm(1, 12), (1, 12, 12), "groupnorm", 1, 1e-5),
    "channels last": (
        Plain(lambda x, w, b: F.group_norm(x.mT, 2, w, b).mT),
        *(ROWS, "groupnorm", 2, 1e-5),
    ),
    "instancenorm": (nn.InstanceNorm1d(12), (2, 12, 9), "groupnorm", 12, 1e-5),
    "instancenorm 2d": (nn.InstanceNorm2d(12, affine=True), IMAGE, "groupnorm", 12, 1e-5),
    "l2": (Plain(lambda x, w, _: w * F.normalize(x, dim=-1)), ROWS, "rmsnorm", 1, 0),
    "in place": (Plain(lambda x, w, _: x.copy_(rms(x) * w)), ROWS, "rmsnorm", 1, 1e-6),
    "dyt": (DyT(12), ROWS, "dyt", 1, None),
    "dyisru": (DyISRU(12), ROWS, "dyisru", 1, None),
    "derf": (Derf(12), ROWS, "derf", 1, None),
    "dyt of images": (
        Plain(lambda x, w, b: w * torch.tanh(0.7 * x) + b, (12, 1, 1)),
        *(IMAGE, "dyt", 1, None),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_norm_is_found_by_what_it_computes(run, name):
    module, shape, kind, groups, eps = CASES[name]
    x = 3 * torch.randn(shape) + 1
    result, tensors = run(Holder(trained(module)), [x.clone()])
    assert list(result.layers) == ["a"] and not result.unsupported
    layer = result.layers["a"]
    assert (layer["kind"], layer["channels"], layer["groups"]) == (kind, 12, groups)
    assert layer.get("eps") == (eps if eps is None else pytest.approx(eps, rel=1e-3, abs=1e-20))
    for part, real in (("input", x.clone()), ("output", module(x).detach())):
        assert torch.equal(tensors[f"a.{part}"].flatten().sort()[0], real.flatten().sort()[0])
    replay(layer, tensors)


def test_the_values_have_the_module_s_own_digits(run):
    for module in map(trained, (nn.LayerNorm(12, eps=1.234567e-5), Derf(12))):
        result, tensors = run(Holder(module), [torch.randn(ROWS)])
        assert torch.equal(tensors["a.weight"], module.weight)
        assert torch.equal(tensors["a.bias"], module.bias)
        for name in {"eps", "alpha", "shift"} & set(result.layers["a"]):
            own = getattr(module, name)
            assert result.layers["a"][name] == (own if name == "eps" else own.item())


@pytest.mark.parametrize("zeros", [slice(0, 7), slice(None)])
def test_weights_may_be_zero(run, zeros):
    module = trained(nn.GroupNorm(3, 12))
    module.weight.data[zeros] = 0
    result, tensors = run(Holder(module), [torch.randn(IMAGE)])
    assert result.layers["a"]["groups"] == 3 and torch.equal(tensors["a.weight"], module.weight)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float64])
def test_other_types_are_recorded_in_float32(run, dtype):
    module = trained(nn.LayerNorm(12)).to(dtype)
    result, tensors = run(Holder(module), [torch.randn(ROWS, dtype=dtype)])
    assert module.weight.dtype == dtype and torch.equal(tensors["a.weight"], module.weight.float())
    replay(result.layers["a"], tensors)


def test_other_norms_are_named(run):
    def reason(module, *batch, **others):
        result, _ = run(Holder(trained(module), **others), [batch])
        assert not result.layers or others
        return result.unsupported

    x = torch.randn(ROWS)
    assert "gated" in reason(Plain(lambda x, w, _, g: rms(x) * w * F.silu(g)), x, x + 1)["a"]
    assert "none of" in reason(Plain(lambda x, w, _: F.relu(rms(x) * w)), x)["a"]
    outside = Plain(lambda x, w, _: w * x / (x.norm(dim=-1, keepdim=True) + 1e-3))
    assert "none of" in reason(outside, x)["a"]
    assert "BatchNorm" in reason(nn.BatchNorm1d(5), x)["a"]
    unreached = reason(nn.LayerNorm(12), x, b=nn.LayerNorm(3), c=Plain(lambda x, w, _: rms(x) * w))
    assert unreached == dict.fromkeys("bc", "the batches never reached it")
    clipped = Plain(lambda x, w, _: rms(x) * w * (1 + (x.abs().amax() == 777)))
    assert "on the batches" in reason(clipped, x.index_fill(-1, torch.tensor(0), 777))["a"]


def test_what_is_no_norm_is_not_listed(run):
    class NoNorm(Plain):
        pass

    layers = [nn.Linear(12, 12), nn.Tanh(), nn.Softmax(-1), nn.Sigmoid(), nn.PReLU(), nn.Dropout()]
    layers += [NoNorm(lambda x, w, b: x * w + b), nn.Identity()]
    layers += [nn.utils.parametrizations.weight_norm(nn.Linear(12, 12))]
    result, _ = run(
        trained(nn.Sequential(*layers, nn.Sequential(nn.LayerNorm(12)))), [torch.randn(ROWS)]
    )
    assert list(result.layers) == ["9.0"] and not result.unsupported


def test_a_norm_of_several_widths_is_named(run):
    model = Holder(Plain(lambda x, *_: rms(x)))
    result, _ = run(model, [torch.randn(2, 8), torch.randn(2, 9)])
    assert result.unsupported == {"a": "it runs at several widths"}


def test_a_whole_transformer(run):
    block = nn.TransformerEncoderLayer(12, 2, 16, batch_first=True)
    model = nn.TransformerEncoder(block, 2, nn.LayerNorm(12), enable_nested_tensor=False)
    result, _ = run(model, [torch.randn(ROWS)])
    assert len(result.layers) == 5 and not result.unsupported


@pytest.mark.parametrize("norm", [nn.LayerNorm, DyT])
def test_a_padding_mask_leaves_the_real_tokens(run, norm):
    model = nn.TransformerEncoder(nn.TransformerEncoderLayer(12, 2, 16, batch_first=True), 2)
    for layer in model.layers:
        layer.norm1, layer.norm2 = norm(12), norm(12)
    padding = torch.arange(5) >= torch.tensor([[1], [4]])
    result, tensors = run(model, [{"src": torch.randn(ROWS), "src_key_padding_mask": padding}])
    assert len(result.layers) == 4 and not result.unsupported
    assert tensors["layers.1.norm2.input"].shape == (5, 12)


def in_place(model):
    model.compile(backend="eager")
    return model


def by_forward(model):
    model.forward = torch.compile(model.forward, backend="eager")
    return model


def wrapped(model):
    return torch.compile(model, backend="eager")


@pytest.mark.parametrize("compiled", [in_place, by_forward, wrapped])
@pytest.mark.parametrize("part", ["", "a", "a.1"])
def test_a_compiled_model_is_recorded_as_the_plain_one(run, compiled, part):
    torch.compiler.reset()
    model = Holder(nn.Sequential(nn.Linear(12, 12), Plain(lambda x, w, _: rms(x) * w)))
    model, x = trained(model).bfloat16().eval(), torch.randn(ROWS).bfloat16()
    plain, plain_tensors = run(model, [x])
    if part:
        model.set_submodule(part, compiled(model.get_submodule(part)))
    else:
        model = compiled(model)
    with torch.no_grad():
        y = model(x)
    result, tensors = run(model, [x])
    assert result == plain and list(result.layers) == ["a.1"]
    torch.testing.assert_close(tensors, plain_tensors, rtol=0, atol=0)
    assert torch.equal(model(x), y)


def one_loud_channel(w):
    return w.index_fill(0, torch.tensor(400), 3)


WIDE = (2, 3, 768)
CLAMPS = {
    "after": (lambda x, w, _: (rms(x) * w).clamp(-10, 10), WIDE),
    "near the peak": (lambda x, w, _: rms(x).clamp(-27, 27) * w, WIDE),
    "from below": (lambda x, w, _: rms(x).clamp(min=-20) * w, WIDE),
    "from above": (lambda x, w, b: (F.layer_norm(x, [768], w, b)).clamp(max=20), WIDE),
    "one channel": (lambda x, w, _: (rms(x) * one_loud_channel(w)).clamp(max=70), WIDE),
    "before": (lambda x, w, _: rms(x.clamp(-1e5, 1e5)) * w, WIDE),
    "before, from below": (lambda x, w, _: rms(x.clamp(min=-1e9)) * w, (768,)),
    "softly": (lambda x, w, _: 500 * torch.tanh(rms(x) / 500) * w, WIDE),
    "groups": (lambda x, w, b: F.group_norm(x, 768, w, b).clamp(-8, 8), (1, 768, 100)),
    "a curve": (lambda x, w, _: w * torch.tanh(1e-4 * x.clamp(max=3e4)), WIDE),
}


@pytest.mark.parametrize("name", CLAMPS)
def test_a_clamp_that_the_batches_miss_is_noticed(run, name):
    function, shape = CLAMPS[name]
    result, _ = run(Holder(trained(Plain(function, 768))), [torch.randn(shape)])
    assert not result.layers and list(result.unsupported) == ["a"]


def test_a_clamp_is_noticed_once_a_sample_is_long_enough(run):
    model = Holder(Plain(lambda x, w, b: F.group_norm(x, 12, w, b).clamp(-10, 10)))
    short, long = torch.randn(1, 12, 50), torch.randn(1, 12, 200)
    assert list(run(model, [short])[0].layers) == ["a"]
    assert "clamp" in run(model, [short, long])[0].unsupported["a"]


def test_a_clamp_around_a_norm_is_named(run):
    class Clamped(Holder):
        def forward(self, x):
            return self.a(x).clamp(-10, 10)

    result, _ = run(Holder(Clamped(nn.RMSNorm(768))), [torch.randn(WIDE)])
    assert list(result.layers) == ["a.a"] and "clamp" in result.unsupported["a"]


def test_a_clamp_that_no_input_reaches_changes_nothing(run):
    result, _ = run(Holder(Plain(lambda x, w, _: rms(x).clamp(-4, 4) * w)), [torch.randn(ROWS)])
    assert list(result.layers) == ["a"] and not result.unsupported


def test_batches_of_every_form(run):
    x = torch.randn(ROWS)
    _, tensors = run(
        Holder(Plain(lambda x, w, _: rms(x) * w)), iter([x, (x,), [x], {"x": x}, x[:0]])
    )
    assert tensors["a.input"].shape == (40, 12)


def test_samples_are_bounded_and_keep_the_extremes(run):
    module, batches = trained(nn.LayerNorm(12)), [torch.randn(500, 12) for _ in range(20)]
    x = torch.cat(batches)
    _, tensors = run(Holder(module), [*batches, torch.full((1, 12), math.nan)], max_values=120)
    assert 10 <= len(tensors["a.input"]) <= 14
    assert tensors["a.input"].aminmax() == x.aminmax()
    assert tensors["a.output"].aminmax() == module(x).aminmax()


def test_a_groupnorm_keeps_several_lengths(run):
    batches = [torch.randn(1, 12, length) for length in range(3, 20)]
    batches[-2][0, 0, 0] = 50
    result, tensors = run(Holder(trained(nn.GroupNorm(2, 12))), batches)
    inputs = [tensor for name, tensor in tensors.items() if ".input" in name]
    assert 4 < len(inputs) <= 8 and max(tensor.max() for tensor in inputs) == 50
    for ending in ("", "_2", "_5"):
        replay(result.layers["a"], tensors, ending)


def test_the_model_is_left_as_it_was(run, tmp_path):
    model = nn.Sequential(nn.BatchNorm1d(5), nn.LayerNorm(12), nn.Dropout().eval())
    calls = []
    model[1].register_forward_hook(lambda _, __, y: calls.append(1) or 2 * y)
    before = {name: tensor.clone() for name, tensor in model.state_dict().items()}
    x, random = torch.randn(ROWS), torch.get_rng_state()
    assert list(run(model, [x])[0].layers) == ["1"]
    old = (tmp_path / "norms.safetensors").read_bytes()
    with pytest.raises(RuntimeError):
        run(model, [x, x[..., :3]])

    assert [module.training for module in model.modules()] == [True, True, True, False]
    # One call in each run: the probes pass the hooks by.
    assert calls == [1, 1] and torch.equal(random, torch.get_rng_state())
    assert sum(len(m._forward_hooks) + len(m._forward_pre_hooks) for m in model.modules()) == 1
    assert all(torch.equal(before[name], tensor) for name, tensor in model.state_dict().items())
    assert os.listdir(tmp_path) == ["norms.safetensors"]
    assert (tmp_path / "norms.safetensors").read_bytes() == old


def test_what_the_run_changes_is_put_back(run):
    class Stateful(nn.Linear):
        def train(self, mode=True):
            if mode != self.training:
                self.bias.data *= 0.5 if mode else 2
            return super().train(mode)

        def forward(self, x):
            self.calls += 1
            self.seen.add_(1)
            self.last = x
            return super().forward(x)

    first = Stateful(12, 12)
    first.calls, first.seen, first.last = 0, nn.Buffer(torch.zeros(1)), nn.Buffer(torch.zeros(1))
    observer = torch.ao.quantization.PerChannelMinMaxObserver(2)
    model = nn.Sequential(first, observer, nn.LayerNorm(12))
    before = copy.deepcopy(model.state_dict())
    assert list(run(model, [torch.randn(ROWS)])[0].layers) == ["2"]
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)
    assert first.calls == 0


def test_a_lazy_model_stays_usable(run):
    model, x = nn.Sequential(nn.LazyLinear(12), nn.LayerNorm(12)), torch.randn(ROWS)
    assert list(run(model, [x])[0].layers) == ["1"]
    assert model[0].training and model(x).shape == ROWS


def test_a_replaced_file_keeps_its_mode(run, tmp_path):
    (path := tmp_path / "norms.safetensors").touch(0o600)
    run(nn.LayerNorm(12), [torch.randn(ROWS)])
    assert path.stat().st_mode & 0o777 == 0o600


def test_bad_arguments(tmp_path):
    model, x, path = nn.LayerNorm(12), torch.randn(ROWS), tmp_path / "a"
    with pytest.raises(ValueError, match="no batch"):
        record(model, [], path)
    with pytest.raises(TypeError, match="in a list"):
        record(model, x, path)
    with pytest.raises(ValueError, match="max_values"):
        record(model, [x], path, max_values=0)
    with pytest.raises(FileNotFoundError, match="folder"):
        record(model, [x], path / "b")
    with pytest.raises(OSError, match="no regular file"):
        record(model, [x], tmp_path)
    assert not os.listdir(tmp_path)
