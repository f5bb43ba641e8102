"""What a rewrite did, for people and for scripts."""

from dataclasses import dataclass, field


@dataclass
class Replaced:
    """A chain of operators that is now one."""

    kind: str
    """`rmsnorm`, `layernorm`, `dyt`, `dyisru`, `grouped_rmsnorm`, `grouped_layernorm` or
    `groupnorm`."""
    name: str
    """The name of its output tensor."""
    subgraph: int
    channels: int
    input_type: str
    output_type: str
    operators: int
    """The length of the chain."""
    parameters: dict[str, float]
    """Its `eps`, `alpha` or `beta`."""
    error_before: float | None = None
    """The chain's worst error on the samples: in output steps, or absolute for float32."""
    error_after: float | None = None
    """The same for the new operator."""
    groups: int = 1
    positions: int = 1
    """The rows of a GroupNorm's sample."""


@dataclass
class Left:
    """Something that looks like a norm, and stays as it was."""

    name: str
    """The name of the tensor that its root or `tanh` writes."""
    subgraph: int
    reason: str


@dataclass
class Report:
    """`str` gives the text that the command prints, and `dataclasses.asdict` its JSON."""

    replaced: list[Replaced] = field(default_factory=list)
    """In the order of the graph."""
    left: list[Left] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    kernels: list[str] = field(default_factory=list)
    """The C functions that the model needs."""
    operators: list[str] = field(default_factory=list)
    """The other operators that it still needs."""
    header: str = ""
    """The path of the C++ header that registers both."""
    namespace: str = ""
    """The header's namespace."""

    def __str__(self) -> str:
        count = len(self.replaced)
        lines = [f"Replaced {count} norm{'s' * (count != 1)}{':' if count else '.'}"]
        for norm in self.replaced:
            settings = ", ".join(f"{name} {value:.4g}" for name, value in norm.parameters.items())
            groups = f" in {norm.groups} groups" * (norm.groups > 1)
            groups += f", {norm.positions} positions" * (norm.positions > 1)
            lines.append(
                f"  {norm.kind}, {norm.input_type} to {norm.output_type}, "
                f"{norm.channels} channels{groups}, {settings}, "
                f"was {norm.operators} operator{'s' * (norm.operators != 1)}: "
                + short_name(norm.name)
            )
            if norm.error_before is not None and norm.error_after is not None:
                unit, style = ("", ".2g") if norm.output_type == "float32" else (" steps", ",.1f")
                lines.append(
                    f"    worst error {norm.error_before:{style}}{unit} before, "
                    f"{norm.error_after:{style}} after"
                )
        lines += [f"Left {short_name(each.name)}: {each.reason}." for each in self.left]
        lines += [f"Warning: {warning}" for warning in self.warnings]
        lines += [f"Note: {note}" for note in self.notes]
        lines.append(f"Kernels: {', '.join(self.kernels) or 'none'}")
        lines.append(f"Other operators still needed: {', '.join(self.operators) or 'none'}")
        call = f"{self.namespace}::AddOperators(resolver)"
        lines.append(f"To register them all, call {call} from {self.header}")
        return "\n".join(lines)


def short_name(name: str) -> str:
    """Converters join the names of all that they have fused."""
    return name.split(";")[0]
