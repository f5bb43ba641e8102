"""From a layer's facts under many configs to one rule."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import configs
from configs import Config


@dataclass(frozen=True)
class Case:
    """One fact, and the changes to the default config under which it was seen."""

    changes: Config
    fact: Any


def frozen(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def with_group_formula(cases: list[Case], defaults: Config, keys: list[str]) -> list[Case]:
    """Replaces the measured channels and groups by what gives them under every config."""
    formulas: dict[str, Any] = {}
    for op in {case.fact["op"] for case in cases if is_norm(case.fact)}:
        own = [case for case in cases if is_norm(case.fact) and case.fact["op"] == op]
        formulas[op] = next(_group_formulas(own, defaults, keys), None)

    def replaced(fact: Any) -> Any:
        if not is_norm(fact):
            return fact
        groups = formulas[fact["op"]]
        rest = {key: value for key, value in fact.items() if key not in ("channels", "groups")}
        return rest | ({"count": fact["groups"]} if groups is None else groups)

    return [Case(case.changes, replaced(case.fact)) for case in cases]


def is_norm(fact: Any) -> bool:
    return isinstance(fact, dict) and "op" in fact


def _group_formulas(cases: list[Case], defaults: Config, keys: list[str]) -> Iterator[Any]:
    counts = [case.fact["groups"] for case in cases]
    widths = [case.fact["channels"] // case.fact["groups"] for case in cases]
    if set(counts) == {1}:
        yield {}
    if set(widths) == {1}:
        yield {"width": 1}
    values: dict[str, list[Any]]
    values = {key: [case.changes.get(key, defaults.get(key)) for case in cases] for key in keys}
    values = {key: row for key, row in values.items() if all(type(n) is int and n for n in row)}
    # A key that never changed may agree by chance.
    varied = [key for key, row in values.items() if len(set(row)) > 1]
    for name, sizes in (("count", counts), ("width", widths)):
        yield from ({name: key} for key in varied if values[key] == sizes)
    for name, sizes in (("count", counts), ("width", widths)):
        if len(set(sizes)) == 1:
            yield {name: sizes[0]}
    for name, sizes in (("count", counts), ("width", widths)):
        for above, below in ((a, b) for a in values for b in values if a in varied or b in varied):
            if [a // b for a, b in zip(values[above], values[below], strict=True)] == sizes:
                yield {name: [above, below]}


def tree(cases: list[Case], defaults: Config) -> Any:
    """A fact, or a choice by a key's value. `None` if the config does not decide the fact."""
    if len({frozen(case.fact) for case in cases}) == 1:
        return cases[0].fact

    def split(key: str) -> dict[str, list[Case]]:
        parts: dict[str, list[Case]] = {}
        for case in cases:
            parts.setdefault(frozen(case.changes.get(key, defaults.get(key))), []).append(case)
        return parts

    def disorder(key: str) -> tuple[int, int]:
        """The cases that disagree with the most of their part, and the facts left to tell apart."""
        facts = [[frozen(case.fact) for case in part] for part in split(key).values()]
        odd = sum(len(part) - max(map(part.count, set(part))) for part in facts)
        return odd, sum(len(set(part)) for part in facts)

    keys = sorted(key for key in {k for case in cases for k in case.changes} if len(split(key)) > 1)
    if not keys:
        return None
    key = min(keys, key=lambda key: (disorder(key), "norm" not in configs.last(key)))
    branches = [[json.loads(v), tree(part, defaults)] for v, part in sorted(split(key).items())]
    return None if any(rule is None for _, rule in branches) else {"when": key, "cases": branches}


def by_pattern(layers: dict[str, list[Case]], rule_of: Callable[[list[Case]], Any]) -> Config:
    """The rules for layers whose names differ only in their numbers.

    A pattern has `*` for each number that does not matter.
    """
    parts = next(iter(layers)).split(".")
    numbers = [index for index, part in enumerate(parts) if part.isdigit()]
    for kept in ([], *([index] for index in reversed(numbers)), numbers):
        merged: dict[str, dict[str, Case]] = {}
        for name, cases in layers.items():
            own = enumerate(name.split("."))
            pattern = ".".join("*" if i in numbers and i not in kept else part for i, part in own)
            distinct = merged.setdefault(pattern, {})
            distinct |= {frozen([case.changes, case.fact]): case for case in cases}
        rules = {pattern: rule_of(list(cases.values())) for pattern, cases in merged.items()}
        if None not in rules.values():
            break
    return {pattern: rule for pattern, rule in rules.items() if rule is not None}


def keys_of(rule: Any) -> set[str]:
    """The config's keys that a rule reads."""
    if not isinstance(rule, dict):
        return set()
    if "when" in rule:
        return {rule["when"]}.union(*(keys_of(branch) for _, branch in rule["cases"]))
    values = [rule.get(name) for name in ("eps", "count", "width")]
    flat = [key for value in values for key in (value if isinstance(value, list) else [value])]
    return {key for key in flat if isinstance(key, str)}
