"""What is replaced and what stays. Either way a module must give the results that it gave."""

import copy

import pytest
import torch
from flow import Function, centered, exported, noise, operators, rewritten, rms, trained
from torch import nn
from torch.nn import functional as F

import dynorm.executorch

SHAPE = (3, 6, 8)


class Stateful(nn.Module):
    """Its weights change with each call, through a view."""

    def __init__(self):
        super().__init__()
        self.register_buffer("weight", torch.ones(8))

    def forward(self, x):
        self.weight[:4].add_(1)
        return rms(x) * self.weight


def in_place(x, w):
    return (x * x.square().mean(-1, keepdim=True).add_(1e-3).rsqrt_()).mul_(w).add_(1)


def changes_its_input(x, w):
    x = x + 1
    rest = x[1:]
    x.sub_(x.mean(-1, keepdim=True))
    return rms(x)[1:] * w + rest


def is_interrupted(x, w):
    x = x.sin()
    first = x[0]
    root = torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-3)
    first.mul_(3)
    return x * root * w


def shares_its_root(x, w):
    root = torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-3)
    return (x * root * w).sin() + root


def writes_through_a_view(x, w):
    y = rms(x.transpose(1, 2))
    y.transpose(1, 2).view(-1).add_(1)
    return y


def with_two_weights(x, w):
    n = rms(x)
    return torch.cat([n * w, n + w])


def unbiased(x, w):
    variance, mean = torch.var_mean(x, -1, keepdim=True)
    return (x - mean) / (variance + 1e-5).sqrt() * w


def gelu_by_hand(x, w):
    return 0.5 * x * (1 + torch.tanh(0.7978845608028654 * (x + 0.044715 * x**3)))


# A module or a function, and the kinds that take its place.
REPLACED = {
    "one plus the weight": (lambda x, w: rms(x.float()).type_as(x) * (1 + w), ["rmsnorm"]),
    "a power": (lambda x, w: w * x * (x.square().sum(-1, True) + 0.3) ** -0.5, ["rmsnorm"]),
    "an unbiased variance": (unbiased, ["layernorm"]),
    "normalize": (lambda x, w: F.normalize(x, dim=-1, eps=0.5) * w, ["rmsnorm"]),
    "two axes": (nn.LayerNorm((6, 8)), ["layernorm"]),
    "no weights": (nn.LayerNorm(8, elementwise_affine=False), ["layernorm"]),
    "weights of 0": (lambda x, w: rms(x) * (0 * w) + w, ["rmsnorm"]),
    "InstanceNorm": (nn.InstanceNorm1d(6, affine=True), ["groupnorm"]),
    "transposed": (lambda x, w: F.layer_norm(x.mT, (6,), w[:6]).view(-1), ["layernorm"]),
    "a view behind it": (lambda x, w: rms(x.mT.sin()).mT.view(-1).sin(), ["rmsnorm"]),
    "in place": (in_place, ["rmsnorm"]),
    "a changed input": (changes_its_input, ["rmsnorm"]),
    "changing weights": (Stateful(), ["rmsnorm"]),
    "two weights": (with_two_weights, ["rmsnorm"]),
    "two in a row": (lambda x, w: rms(centered(rms(x) * w)), ["rmsnorm", "layernorm"]),
    "a rare clamp behind it": (lambda x, w: rms(x).clamp(max=2.5) * w, ["rmsnorm"]),
    "a factor for each row": (lambda x, w: rms(x) * w[:6, None], ["rmsnorm"]),
    "a factor from the input": (lambda x, w: F.layer_norm(x, (8,)) * (1 + x[:, :1]), ["layernorm"]),
    "an eps from a tensor": (
        lambda x, w: x * (x.square().mean(-1, True) + w[0].item()).rsqrt(),
        ["rmsnorm"],
    ),
    "rows that the data choose": (lambda x, w: rms(x[x[..., 0] > 0]) * w, ["rmsnorm"]),
    "a bare tanh": (lambda x, w: 30 * torch.tanh(x / 30), []),
    "GELU": (gelu_by_hand, []),
}
# A module or a function, and words of the reason.
LEFT = {
    "eps outside": (lambda x, w: centered(x) / (x.std(-1, keepdim=True) + 1e-6), "differs"),
    "a clamp before the root": (
        lambda x, w: x * x.clamp(max=9).pow(2).mean(-1, True).rsqrt(),
        "differs",
    ),
    "an eps for each row": (
        lambda x, w: x * (x.pow(2).mean(-1, True) + 1e-6 * w[:6, None]).rsqrt(),
        "differs",
    ),
    "an alpha for each channel": (lambda x, w: torch.tanh(w * x), "differs from DyT"),
    "a shared root": (shares_its_root, "inner value"),
    "an interruption": (is_interrupted, "in place"),
    "a write through a view": (writes_through_a_view, "in memory"),
    "weights at run time": (lambda x, w: F.layer_norm(x, (8,), x[0, 0]), "run time"),
    "running statistics": (nn.InstanceNorm1d(6, track_running_stats=True), "running"),
    "float64": (lambda x, w: rms(x.double()), "float32"),
    "a branch": (lambda x, w: torch.cond(x.sum() > 0, rms, torch.sin, (x,)), "branch"),
}


def report_of(case, shapes=None, other_shape=SHAPE, **options):
    model = trained(case if isinstance(case, nn.Module) else Function(case, 8))
    module, report = rewritten(copy.deepcopy(model), noise(*SHAPE), None, shapes, **options)
    for size in (1e-4, 1, 1e3):
        x = size * noise(*other_shape, seed=1)
        x[0, 0, 0] *= 100
        right = model(x.clone())
        torch.testing.assert_close(
            module(x), right, rtol=1e-5, atol=1e-5 * float(right.abs().max())
        )
    assert len(operators(module)) == len(report.replaced + report.activations)
    return report


@pytest.mark.parametrize("name", REPLACED)
def test_it_is_found_by_what_it_computes(name):
    case, kinds = REPLACED[name]
    report = report_of(case)
    assert ([it.kind for it in report.replaced], report.left) == (kinds, [])


@pytest.mark.parametrize("name", LEFT)
def test_it_stays_with_its_reason(name):
    case, words = LEFT[name]
    report = report_of(case)
    (left,) = report.left
    assert words in left.reason and left.reason in str(report) and not report.replaced


def test_an_activation_by_hand_is_found_on_request():
    assert [it.kind for it in report_of(gelu_by_hand, activations=True).activations] == [
        "gelu_tanh"
    ]
    report = report_of(lambda x, w: x * torch.sigmoid(1.702 * x), activations=True)
    assert not report.activations


@pytest.mark.parametrize(
    ("case", "axis", "count"),
    [
        (lambda x, w: rms(x.reshape(-1, 8)).view(x.shape) * w, 1, 1),
        (lambda x, w: rms(x) * x.shape[1], 1, 1),
        (lambda x, w: rms(x, 1), 0, 1),
        (lambda x, w: rms(x, 1), 1, 0),
        (lambda x, w: rms(x, 1), 2, 0),
        (nn.GroupNorm(2, 6), 2, 0),
        (lambda x, w: x * (x.pow(2).mean(-1, True) + 1 / x.shape[1]).rsqrt(), 1, 0),
    ],
)
def test_only_the_number_of_rows_or_samples_may_be_dynamic(case, axis, count):
    other = [length + 5 * (place == axis) for place, length in enumerate(SHAPE)]
    report = report_of(case, ({axis: torch.export.Dim.DYNAMIC},), other)
    assert (len(report.replaced), len(report.left)) == (count, 1 - count)


def test_a_decomposed_program_is_searched_too():
    model, x = (
        trained(nn.Sequential(nn.LayerNorm(8), nn.GroupNorm(2, 6), nn.RMSNorm(8))),
        noise(*SHAPE),
    )
    module = torch.export.export(model, (x,)).run_decompositions().module()
    report = dynorm.executorch.rewrite(module)
    assert [it.kind for it in report.replaced] == ["layernorm", "groupnorm", "rmsnorm"]
    torch.testing.assert_close(module(x), model(x))


def test_a_norm_over_rows_keeps_a_memory_format_that_the_operator_would_change():
    x = noise(2, 3, 4, 8).contiguous(memory_format=torch.channels_last)
    assert "channels last" in rewritten(Function(rms), x)[1].left[0].reason


def test_the_model_stays_as_it_was_and_a_second_run_changes_nothing():
    model, x = trained(nn.Sequential(nn.LayerNorm(8))), noise(*SHAPE)
    state, module = copy.deepcopy(model.state_dict()), exported(model, x)
    first, code = dynorm.executorch.rewrite(module), module.code
    assert (dynorm.executorch.rewrite(module), module.code) == (first, code)
    assert str(first) == "Replaced 1 norm:\n  layernorm, float32, 8 channels: 0"
    torch.testing.assert_close(model.state_dict(), state, rtol=0, atol=0)
