"""`replace_norms` and `load_norms`, on small models and on real architectures."""

import copy
import json
import math
import pickle
import subprocess
import sys

import pytest
import timm
import torch
import torch.nn.functional as F
import transformers
from safetensors.torch import load_file
from torch import nn
from torch.testing import assert_close
from torch_helpers import every_module, trained

from dynorm.torch import Derf, DyISRU, DyT, load_norms, record, replace_norms

X = torch.randn(4, 6, 32, generator=torch.Generator().manual_seed(0))
TOKENS = torch.randint(3, 40, (4, 6), generator=torch.Generator().manual_seed(0))
IMAGES = torch.randn(2, 3, 32, 32, generator=torch.Generator().manual_seed(0))
OURS = (DyT, DyISRU, Derf)


def dynorm(*arguments):
    line = [sys.executable, "-m", "dynorm", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(line, capture_output=True, check=True).stdout)["layers"]


class Parent(nn.Module):
    """`function(self, x)`, behind a norm that can always be replaced."""

    def __init__(self, norm, function=lambda self, x: self.norm(x)):
        super().__init__()
        self.first, self.linear = nn.RMSNorm(32), nn.Linear(32, 32)
        self.norm, self.function = norm, function

    def forward(self, x):
        return self.function(self, self.linear(self.first(x)))


class OnePlus(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(torch.zeros(32))

    def forward(self, x, unused=None):
        return F.rms_norm(x, [32], 1 + self.scale, 1e-6)


class Grouped(OnePlus):
    def forward(self, x):
        return F.rms_norm(x.unflatten(-1, (2, 16)), [16], eps=1e-6).flatten(-2) * (1 + self.scale)


NORMS = {
    "layernorm": (nn.LayerNorm(32), math.sqrt(31), True),
    "no bias": (nn.LayerNorm(32, bias=False), math.sqrt(31), False),
    "no weights": (nn.LayerNorm(32, elementwise_affine=False), math.sqrt(31), False),
    "rmsnorm": (nn.RMSNorm(32), math.sqrt(32), False),
    "two axes": (nn.LayerNorm((6, 32)), math.sqrt(191), True),
    "1 + w": (OnePlus(), math.sqrt(32), False),
    "groups": (Grouped(), 4, False),
}


@every_module
@pytest.mark.parametrize("name", NORMS)
@pytest.mark.parametrize("size", [0.05, 300])
def test_the_new_layer_follows_the_old_one(module, name, size):
    old, gain, has_bias = NORMS[name]
    model = nn.Sequential(old := trained(copy.deepcopy(old)))
    # Where all rows have one size, a curve can follow the norm closely.
    x = size * F.layer_norm(X, [32])
    swap = replace_norms(model, module.__name__, [x])
    assert type(model[0]) is module and (model[0].bias is not None) == has_bias
    assert swap.left == {} and swap.replaced["0"]["gain"] == pytest.approx(gain)
    limit = 0.2 if name == "groups" else 0.07
    assert (model(x) - old(x)).square().mean().sqrt() < limit
    assert_close(model(0 * x), old(0 * x))


@every_module
def test_it_keeps_the_weights_and_biases_and_reports_its_residual(module):
    model = nn.Sequential(old := trained(nn.LayerNorm(32)))
    found = replace_norms(model, module, iter([X[:1], 3 * X[1:]])).replaced["0"]
    own = math.sqrt(32) if module is DyISRU else 1
    assert_close(model[0].weight, old.weight * found["gain"] / own)
    assert torch.equal(model[0].bias, old.bias)
    x = torch.cat([X[:1], 3 * X[1:]])
    residual = ((model(x) - old(x)) / old.weight).detach().square().mean().sqrt()
    assert found["rms_residual"] == pytest.approx(float(residual), rel=1e-3)


def test_the_command_finds_the_same_fits(tmp_path):
    model = trained(Parent(nn.LayerNorm(32)))
    record(model, [X], tmp_path / "norms")
    layers = dynorm("fit", tmp_path / "norms")
    for place, kind in enumerate(["dyt", "dyisru"]):
        swap = replace_norms(copy.deepcopy(model), kind, [X])
        assert [layer["name"] for layer in layers] == list(swap.replaced) == ["first", "norm"]
        for layer in layers:
            fit = layer["fits"][place]
            right = fit["parameters"] | {"rms_residual": fit["rms_residual"]}
            assert swap.replaced[layer["name"]] == pytest.approx(right, rel=1e-4)


def test_a_bias_of_zeros_and_the_modes_and_types_stay():
    model = Parent(nn.LayerNorm(32)).to(torch.bfloat16)
    model.first.eval().requires_grad_(False)
    state = torch.get_rng_state()
    replace_norms(model, "derf", [X.bfloat16()])
    assert torch.equal(state, torch.get_rng_state())
    assert (model.training, model.first.training, model.norm.training) == (True, False, True)
    assert [it.requires_grad for it in model.first.parameters()] == [False] * 3
    assert [it.requires_grad for it in model.norm.parameters()] == [True] * 4
    assert {it.dtype for it in model.parameters()} == {torch.bfloat16}


def test_a_shared_norm_stays_shared():
    norm = nn.LayerNorm(32)
    model = nn.Sequential(norm, nn.Linear(32, 32), norm, nn.Sequential(norm))
    fresh = copy.deepcopy(model)
    assert list(replace_norms(model, "dyt", [X]).replaced) == ["0"]
    load_norms(fresh, model.state_dict())
    for each in (model, fresh):
        assert isinstance(each[0], DyT) and each[0] is each[2] is each[3][0]


def test_compiled_modules_run_the_new_layers():
    inner = Parent(torch.compile(nn.LayerNorm(32), backend="eager"))
    model = torch.compile(inner, backend="eager")
    before = model(X)
    assert list(replace_norms(model, "dyt", [X]).replaced) == ["first", "norm"]
    assert isinstance(inner.norm, DyT) and not torch.equal(model(X), before)
    assert torch.equal(model(X), inner(X))


class Scaled(nn.Module):
    def __init__(self):
        super().__init__()
        self.inner, self.scale = nn.LayerNorm(32), nn.Parameter(torch.full((32,), 2.0))

    def forward(self, x):
        return self.inner(x) * self.scale


def test_a_module_with_weights_around_a_norm_stays():
    model = Parent(Scaled())
    assert list(replace_norms(model, "dyt", [X]).replaced) == ["first", "norm.inner"]
    assert isinstance(model.norm, Scaled)


def hooked():
    norm = nn.LayerNorm(32)
    norm.register_forward_hook(lambda _, __, y: 2 * y)
    return Parent(norm)


class Dropping(nn.LayerNorm):
    def __init__(self):
        super().__init__(32)
        self.drop = nn.Dropout(0.1)

    def forward(self, x):
        return self.drop(super().forward(x))


LEFT = {
    "over the positions": Parent(nn.GroupNorm(2, 6)),
    "BatchNorm": Parent(nn.BatchNorm1d(6)),
    "element-wise already": Parent(DyISRU(32)),
    "not the last axes": Parent(timm.layers.LayerNorm2d(6), lambda m, x: m.norm(x[..., None])),
    "further arguments": Parent(OnePlus(), lambda m, x: m.norm(x, None)),
    "by name": Parent(nn.LayerNorm(32), lambda m, x: m.norm(input=x)),
    "never reached": Parent(nn.LayerNorm(32), lambda m, x: x),
    "no curve follows": Parent(nn.LayerNorm(32), lambda m, x: m.norm(0 * x)),
    "hooks": hooked(),
    "dropout": Parent(Dropping()),
}


@pytest.mark.parametrize("reason", LEFT)
def test_a_norm_that_would_lose_something_is_left_and_named(reason):
    model, old = LEFT[reason], LEFT[reason].norm
    swap = replace_norms(model, "dyt", [X])
    assert list(swap.replaced) == ["first"] and list(swap.left) == ["norm"]
    assert reason in swap.left["norm"] and model.norm is old


def test_weights_that_the_type_cannot_hold_are_refused():
    model = nn.Sequential(nn.LayerNorm(32, dtype=torch.float16))
    nn.init.constant_(model[0].weight, 12_000)
    with pytest.raises(ValueError, match=r"beyond the range of torch\.float16"):
        replace_norms(model, "dyt", [X.half()])


def with_a_plain_list():
    model = Parent(nn.LayerNorm(32), lambda m, x: m.plain[0](x))
    model.plain = [model.norm]
    return model


def reading_an_attribute(model, x):
    return model.norm(x) + model.norm.scale


@pytest.mark.parametrize(
    ("model", "kind", "batches", "error", "cause"),
    [
        (Parent(OnePlus()), "rmsnorm", [X], ValueError, "kind must be"),
        (Parent(OnePlus()), nn.LayerNorm, [X], ValueError, "kind must be"),
        (Parent(OnePlus()), "dyt", X, TypeError, "in a list"),
        (Parent(OnePlus()), "dyt", [], ValueError, "no batch"),
        (Parent(OnePlus()), "dyt", [X, X[..., :5]], RuntimeError, "shape"),
        (nn.LayerNorm(32), "dyt", [X], ValueError, "itself a norm"),
        (nn.Linear(32, 32), "dyt", [X], ValueError, "no norm that can be replaced$"),
        (nn.Sequential(nn.GroupNorm(2, 6)), "dyt", [X], ValueError, "`0`: its statistics"),
        (Parent(OnePlus(), reading_an_attribute), "dyt", [X], ValueError, "attribute 'scale'"),
        (with_a_plain_list(), "dyt", [X], ValueError, "still calls the old `norm`"),
    ],
)
def test_an_error_leaves_the_model_as_it_was(model, kind, batches, error, cause):
    modules, before = list(model.named_modules()), model(X)
    with pytest.raises(error, match=cause):
        replace_norms(model, kind, batches)
    assert list(model.named_modules()) == modules and torch.equal(model(X), before)
    assert all(it.training and not it._forward_pre_hooks for it in model.modules())


SIZES = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
SIZES |= {"num_attention_heads": 2}
DECODER = SIZES | {"vocab_size": 40, "num_key_value_heads": 2, "head_dim": 16, "use_cache": False}
# Each with its settings, its input and the number of its norms.
TRANSFORMERS = {
    "bert": (SIZES | {"vocab_size": 40}, TOKENS, 3),
    "vit": (SIZES | {"image_size": 32}, IMAGES, 3),
    "llama": (DECODER, TOKENS, 3),
    "gemma2": (DECODER, TOKENS, 5),
    "qwen3": (DECODER, TOKENS, 5),
}


def assert_trains(model, teacher, run):
    def loss():
        return (run(model) - right).square().mean()

    right = run(teacher).detach()
    ours = [p for it in model.modules() if isinstance(it, OURS) for p in it.parameters()]
    first, optimizer = float(loss().detach()), torch.optim.Adam(ours, 1e-3)
    for _ in range(10):
        optimizer.zero_grad()
        loss().backward()
        optimizer.step()
    assert loss() < first < 0.3 * right.square().mean()
    assert all(it.grad.any() for it in ours)


@pytest.mark.parametrize(
    ("name", "module"),
    [*zip(TRANSFORMERS, OURS * 2, strict=False), ("bert", DyISRU), ("gemma2", Derf)],
)
def test_a_transformer_trains_saves_loads_and_exports(name, module, tmp_path):
    settings, x, count = TRANSFORMERS[name]
    config = transformers.AutoConfig.for_model(name, **settings)
    teacher = trained(transformers.AutoModel.from_config(config)).eval()
    model = copy.deepcopy(teacher)
    swap = replace_norms(model, module, [{model.main_input_name: x}])
    assert (len(swap.replaced), swap.left) == (count, {})
    assert not [it for it in model.modules() if "Norm" in type(it).__name__]
    assert_trains(model, teacher, lambda each: each(x)[0])
    right = model(x)[0]

    model.save_pretrained(tmp_path, save_original_format=False)
    loaded = transformers.AutoModel.from_pretrained(tmp_path)
    names = load_norms(loaded, load_file(tmp_path / "model.safetensors"))
    assert sorted(names) == sorted(swap.replaced) and torch.equal(loaded(x)[0], right)
    load_norms(teacher, model.state_dict())
    teacher.load_state_dict(model.state_dict())
    assert torch.equal(teacher(x)[0], right)

    assert_close(torch.export.export(model, (x,)).module()(x)[0], right)
    kind = module.__name__.lower()
    found = record(model, [x], tmp_path / "norms")
    assert [layer["kind"] for layer in found.layers.values()] == [kind] * count
    layers = [(it["kind"], it["assumed"], it["unit_offset"]) for it in dynorm("inspect", tmp_path)]
    assert layers == [(kind, False, False)] * count


def test_timms_vit_and_convnext():
    vit = timm.models.VisionTransformer(32, 8, embed_dim=32, depth=1, num_heads=2, qk_norm=True)
    model = copy.deepcopy(trained(vit).eval())
    swap = replace_norms(model, "dyisru", [IMAGES])
    assert (len(swap.replaced), swap.left) == (5, {})
    assert_trains(model, vit, lambda each: each.forward_features(IMAGES))
    assert torch.equal(pickle.loads(pickle.dumps(model))(IMAGES), model(IMAGES))

    convnext = timm.models.ConvNeXt(depths=(1, 1, 1, 1), dims=(8, 8, 16, 16))
    swap = replace_norms(convnext, "dyt", [IMAGES.repeat(1, 1, 2, 2)])
    assert list(swap.replaced) == [f"stages.{index}.blocks.0.norm" for index in range(4)]
    assert len(swap.left) == 5 and all("last axes" in it for it in swap.left.values())


@every_module
def test_pytorchs_encoder_runs_the_new_layers_on_its_fast_path_too(module):
    layer = nn.TransformerEncoderLayer(32, 2, 32, dropout=0, batch_first=True)
    model = trained(nn.TransformerEncoder(layer, 2, nn.LayerNorm(32))).eval()
    padding = torch.arange(6) >= torch.tensor([[6], [3], [4], [2]])
    swap = replace_norms(model, module, [{"src": X, "src_key_padding_mask": padding}])
    assert (len(swap.replaced), swap.left) == (5, {})
    with torch.no_grad():
        fast = model(X, src_key_padding_mask=padding)
    assert_close(fast[~padding], model.train()(X, src_key_padding_mask=padding)[~padding])


class Snake(nn.Module):
    def __init__(self):
        super().__init__()
        self.alpha, self.weight = nn.Parameter(torch.ones(1)), nn.Parameter(torch.ones(32))

    def forward(self, x):
        return self.weight * x + torch.sin(self.alpha * x) ** 2


def test_loading_tells_our_layers_from_others_and_fills_a_model_on_the_meta_device():
    model = trained(Parent(Snake()))
    replace_norms(model, "derf", [X])
    with torch.device("meta"):
        empty = Parent(Snake())
    assert load_norms(empty, model.state_dict()) == ["first"]
    empty.load_state_dict(model.state_dict(), assign=True)
    assert isinstance(empty.norm, Snake) and torch.equal(empty(X), model(X))


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"norm": nn.LayerNorm(32)}, "has no DyT, DyISRU or Derf"),
        ({"first": DyT(32), "other": DyT(32)}, "no norm of that name"),
        ({"first": DyT(32), "linear": DyT(32)}, "no norm of that name"),
        ({"first": DyT(32), "norm": DyISRU(16)}, "32 weights, and 16"),
    ],
)
def test_a_state_dict_of_another_model_changes_nothing(saved, cause):
    model = Parent(nn.LayerNorm(32))
    modules = list(model.modules())
    with pytest.raises(ValueError, match=cause):
        load_norms(model, nn.ModuleDict(saved).state_dict())
    assert list(model.modules()) == modules
