"""What a rewrite did, for people and for scripts."""

from dataclasses import dataclass, field


@dataclass
class Replaced:
    """A norm or an activation that is now one operator."""

    kind: str
    """`rmsnorm`, `layernorm`, `dyt`, `dyisru`, `derf`, `grouped_rmsnorm`, `grouped_layernorm`,
    `groupnorm`, `gelu`, `gelu_tanh` or `silu`."""
    name: str
    """That of its module."""
    channels: int
    positions: int
    """Those of a GroupNorm's sample, or those that follow the axis of another norm."""
    input_type: str
    output_type: str
    why_float: str | None = None
    """In a quantized model, why this operator runs on floats."""


@dataclass
class Left:
    """A root, or a curve with parameters, that stays as it was."""

    name: str
    """That of its module."""
    reason: str


@dataclass
class Report:
    """`str` gives it as text, and `dataclasses.asdict` as JSON's types."""

    replaced: list[Replaced] = field(default_factory=list)
    """The norms, in the order of the graph."""
    activations: list[Replaced] = field(default_factory=list)
    left: list[Left] = field(default_factory=list)

    def __str__(self) -> str:
        lines = _section(self.replaced, "norm")
        lines += _section(self.activations, "activation") if self.activations else []
        return "\n".join(lines + [f"Left {it.name}: {it.reason}." for it in self.left])


def _section(replaced: list[Replaced], noun: str) -> list[str]:
    lines = [
        f"Replaced {len(replaced)} {noun}{'s' * (len(replaced) != 1)}{':' if replaced else '.'}"
    ]
    for it in replaced:
        parts = [it.kind, " to ".join(dict.fromkeys([it.input_type, it.output_type]))]
        parts += [f"{it.channels} channels"] * (noun == "norm")
        why = f" (on floats, since {it.why_float})" if it.why_float else ""
        lines.append(f"  {', '.join(parts)}: {it.name}{why}")
    return lines
