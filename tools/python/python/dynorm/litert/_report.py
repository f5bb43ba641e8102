"""What a rewrite did, for people and for scripts."""

import re
from dataclasses import dataclass, field

_WIDTH = 100


@dataclass
class Replaced:
    """A chain of operators that is now one."""

    kind: str
    """For a norm `rmsnorm`, `layernorm`, `dyt`, `dyisru`, `grouped_rmsnorm`, `grouped_layernorm`,
    `groupnorm` or `l2norm`. For an activation `gelu`, `gelu_tanh`, `silu`, `sigmoid` or `tanh`."""
    name: str
    """The name of its output tensor."""
    subgraph: int
    channels: int
    input_type: str
    output_type: str
    operators: int
    """The length of the chain."""
    parameters: dict[str, float]
    """Its `eps`, `floor`, `alpha` or `beta`."""
    error_before: float | None = None
    """The chain's worst error on the samples: in output steps, or absolute for float32."""
    error_after: float | None = None
    """The same for the new operator."""
    groups: int = 1
    positions: int = 1
    """Those of a GroupNorm's sample, or those that follow the axis of another norm."""
    inputs: list[str] = field(default_factory=list)
    """`weight` and `bias`, as far as they are computed at run time."""
    reason: str = ""
    """For an Ethos-U, why the chain does not stay."""


@dataclass
class Left:
    """A root, or something that looks like a norm or an activation, that stays as it was."""

    name: str
    """The name of the tensor that its root or its curve writes."""
    subgraph: int
    reason: str


@dataclass
class Distance:
    """How far one output of the new model is from the old model's, on the samples."""

    signature: str
    name: str
    runtime: str
    """Where the new model ran: `micro` or `litert`. The old one ran on ordinary LiteRT."""
    largest: float
    """The largest difference, in the output's real values."""
    decibels: float | None
    """The old output's power over that of the difference, or nothing if there is none."""


@dataclass
class Report:
    """`str` gives the text that the command prints, and `dataclasses.asdict` its JSON."""

    target: str = "micro"
    replaced: list[Replaced] = field(default_factory=list)
    """The norms, in the order of the graph."""
    activations: list[Replaced] = field(default_factory=list)
    left: list[Left] = field(default_factory=list)
    outputs: list[Distance] = field(default_factory=list)
    """Empty without samples."""
    arena: int | None = None
    """The bytes of arena that LiteRT Micro took on this computer, if it ran the model."""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    kernels: list[str] = field(default_factory=list)
    """The C functions that the model needs."""
    operators: list[str] = field(default_factory=list)
    """The other operators that it still needs; for an Ethos-U, those in Vela's output."""
    header: str = ""
    """For LiteRT Micro, the path of the C++ header that registers both."""
    namespace: str = ""
    """The header's namespace."""
    accelerator: str = ""
    """For an Ethos-U, the one for which Vela compiled the new model on trial."""
    npu_parts: int | None = None
    """Into how many runs of the NPU Vela split it."""

    def __str__(self) -> str:
        lines = [_heading(self.replaced, "norm")]
        for norm in self.replaced:
            lines += [_norm_line(norm), *_reasons([norm])]
        if self.activations:
            lines.append(_heading(self.activations, "activation"))
        for kind in dict.fromkeys(map(_kind, self.activations)):
            alike = [each for each in self.activations if _kind(each) == kind]
            lines.append(f"  {len(alike)} of {', '.join([kind, *_errors(alike)])}")
            lines += _reasons(alike)
        lines += [f"Left {short_name(each.name)}: {each.reason}." for each in self.left]
        lines += map(_distance_line, self.outputs)
        if self.arena is not None:
            lines.append(f"LiteRT Micro takes an arena of {self.arena:,} bytes on this computer.")
        if self.npu_parts is not None:
            parts = f"{self.npu_parts} part{'s' * (self.npu_parts != 1)}"
            flag = f"--accelerator-config {self.accelerator}"
            lines.append(f"Now compile it with `vela {flag}`, which gives the NPU {parts}.")
        lines += [f"Warning: {warning}" for warning in self.warnings]
        lines += [f"Note: {note}" for note in self.notes]
        if self.target == "litert":
            return "\n".join([*lines, "To run it, give LiteRT dynorm.litert.load_delegate()."])
        lines.append(f"Kernels: {', '.join(self.kernels) or 'none'}")
        lines.append(f"Other operators still needed: {', '.join(self.operators) or 'none'}")
        call = f"{self.namespace}::AddOperators(resolver)"
        lines.append(f"To register them all, call {call} from {self.header}")
        return "\n".join(lines)


def _heading(replaced: list[Replaced], noun: str) -> str:
    count = len(replaced)
    return f"Replaced {count} {noun}{'s' * (count != 1)}{':' if count else '.'}"


def _kind(it: Replaced) -> str:
    return f"{it.kind}, {' to '.join(dict.fromkeys([it.input_type, it.output_type]))}"


def _errors(alike: list[Replaced]) -> list[str]:
    """The worst of them, or nothing if none was measured."""
    before = [it.error_before for it in alike if it.error_before is not None]
    after = [it.error_after for it in alike if it.error_after is not None]
    unit, style = ("", ".2g") if alike[0].output_type == "float32" else (" steps", ",.1f")
    return (
        [f"error {max(before):{style}}{unit} before, {max(after):{style}} after"] if before else []
    )


def _reasons(alike: list[Replaced]) -> list[str]:
    return [f"    because {why}" for why in dict.fromkeys(it.reason for it in alike) if why]


def _norm_line(norm: Replaced) -> str:
    channels = f"{norm.channels} channels" + f" in {norm.groups} groups" * (norm.groups > 1)
    channels += f", run-time {' and '.join(norm.inputs)}" * bool(norm.inputs)
    result = _errors([norm]) or [f"was {norm.operators} operator{'s' * (norm.operators != 1)}"]
    return _named(f"  {', '.join([_kind(norm), channels, *result])}: ", norm.name)


def _distance_line(it: Distance) -> str:
    runtime = "LiteRT Micro" if it.runtime == "micro" else "LiteRT"
    distance = f"differs by at most {it.largest:.3g}, at {it.decibels or 0:.1f} dB"
    start = f"On {runtime} an output {'is the same' if it.decibels is None else distance}: "
    return _named(start + f"{it.signature}, " * bool(it.signature), it.name)


def _named(start: str, name: str) -> str:
    """The end of a name tells most."""
    name, room = short_name(name), max(_WIDTH - len(start), 16)
    return start + (name if len(name) <= room else f"...{name[3 - room :]}")


def short_name(name: str) -> str:
    """Converters join the names of all that they have fused, and PyTorch's has each class too."""
    return re.sub(r"(?<![^/])(\w+\.)+[A-Z][A-Za-z0-9]*_", "", name.split(";")[0]) or name
