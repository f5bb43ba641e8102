"""From the observations of a model type to its line of the table."""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any

import configs
import rules
from dynorm.torch._modules import BATCH_NORM
from observe import general
from rules import Case, frozen
from sources import sources

Entry = dict[str, Any]

_NAMES_A_KIND = re.compile(r"norm(?!.*(act|strategy))")


def _without(prefix: str, name: str) -> str:
    return name.removeprefix(prefix + ".")


def _matches(pattern: str, name: str) -> bool:
    own, parts = pattern.split("."), name.split(".")
    return len(own) == len(parts) and all(a in (b, "*") for a, b in zip(own, parts, strict=True))


class Builder:
    """`other` gives the builder of a tower's model type."""

    def __init__(self, seen: dict[str, Any], other: Callable[[str], "Builder | None"]) -> None:
        self.seen, self.other = seen, other
        self.defaults = dict(seen["defaults"])
        # The key that serves where another is `None`.
        self.instead: dict[str, str] = {}
        self.base = Counter(seen["prefixes"].values()).most_common(1)[0][0]
        self.runs = [run for run in seen["runs"] if run["role"] in ("option", "size")]
        # The cases of each layer, by its name in a live model and in a checkpoint.
        self.layers: dict[str, list[Case]] = {}
        self.stored: dict[str, str] = {}
        self.bare: dict[str, list[dict[str, Any]]] = {}
        self.towers = [self._tower(tower) for tower in seen["towers"] if tower["modules"]]
        self.neighbours: dict[str, list[Case]] = {}
        self._gather()
        self._mark_neighbours()
        self._fill_unset_eps()

    def _short(self, run: dict[str, Any], name: str) -> str:
        return _without(self.base, _without(self.seen["prefixes"][run["class"]], name))

    def _tower(self, tower: dict[str, Any]) -> dict[str, Any]:
        prefixes = {self.base, *self.seen["prefixes"].values()}
        modules = {min((_without(p, m) for p in prefixes), key=len) for m in tower["modules"]}
        modules = {"" if module in prefixes else module for module in modules}
        return {**tower, "modules": sorted(modules, key=lambda m: (len(m), m)), "stored": set()}

    def _symbolic(self, fact: Any) -> Any:
        """With the key in place of an eps that came from the config."""
        if not rules.is_norm(fact):
            return fact
        tags = self.seen["tags"].items()
        keys = (key for key, tag in tags if math.isclose(tag, fact["eps"], rel_tol=3e-4))
        return fact | {"eps": next(keys, fact["eps"])}

    def _gather(self) -> None:
        for run in self.runs:
            for name, (fact, has_tensors) in run["layers"].items():
                short, fact = self._short(run, name), self._symbolic(fact)
                if not has_tensors:
                    self.bare.setdefault(general(short), []).append(run)
                    continue
                stored = self._short(run, self.seen["stored"][run["class"]][name])
                for each in {short, stored}:
                    self.layers.setdefault(each, []).append(Case(run["changes"], fact))
                if stored != short:
                    self.stored[stored] = short

    def _mark_neighbours(self) -> None:
        """A norm's neighbours in a `Sequential` have its name but for the last number."""
        places: dict[tuple[str, str], set[int]] = {}
        changes: dict[str, configs.Config] = {}
        known: dict[str, set[int]] = {}
        for name, cases in self.layers.items():
            parent, _, last = name.rpartition(".")
            for case in cases if last.isdigit() else ():
                changes[frozen(case.changes)] = case.changes
                places.setdefault((parent, frozen(case.changes)), set()).add(int(last))
                known[general(parent)] = known.get(general(parent), set()) | {0, 1, int(last)}
        for (parent, config), taken in places.items():
            is_list_of_norms = len(taken) > 1 and taken == set(range(len(taken)))
            for place in () if is_list_of_norms else known[general(parent)] - taken:
                cases = self.neighbours.setdefault(f"{parent}.{place}", [])
                cases.append(Case(changes[config], False))

    def _fill_unset_eps(self) -> None:
        """An eps that is `None` by default gives way to another key, or to a constant."""
        for run in (run for run in self.seen["runs"] if run["role"] == "no eps"):
            (key,) = run["changes"]
            found = set()
            for name, (fact, _) in run["layers"].items():
                cases = self.layers.get(self._short(run, name), [])
                uses_key = any(rules.is_norm(c.fact) and c.fact["eps"] == key for c in cases)
                if uses_key and rules.is_norm(fact):
                    found.add(self._symbolic(fact)["eps"])
            if len(found) != 1:
                continue
            self.defaults[key] = instead = found.pop()
            if isinstance(instead, str):
                self.instead[key] = instead
                self.defaults[key] = self.defaults.get(instead) if instead != key else None

    def _is_delegated(self, name: str) -> bool:
        """Whether a tower's own entry tells the same. Notes the tower's prefix in checkpoints."""
        live = self.stored.get(name, name)
        for tower in self.towers:
            inner = self.other(tower["type"])
            module = next((m for m in tower["modules"] if not m or live.startswith(m + ".")), None)
            if inner is None or module is None:
                continue
            rest = _without(inner.base, _without(module, live))
            tower["headed"] = tower.get("headed") or rest != _without(module, live)
            for own, cases in inner.by_general.get(general(rest), {}).items():
                parts, count = name.split("."), own.count(".") + 1
                if general(".".join(parts[-count:])) != general(own):
                    continue
                facts = {_plain(case.fact, tower["key"] + ".") for case in cases}
                if {_plain(case.fact, "") for case in self.layers[name]} <= facts:
                    lead = parts[:-count]
                    is_base = lead[-1:] == [inner.base] and ".".join(lead) != module
                    tower["stored"].add(general(".".join(lead[:-1] if is_base else lead)))
                    return True
        return False

    @cached_property
    def by_general(self) -> dict[str, dict[str, list[Case]]]:
        """All names of a layer and their cases, by the pattern of its live name."""
        found: dict[str, dict[str, list[Case]]] = {}
        for name, cases in self.layers.items():
            names = found.setdefault(general(self.stored.get(name, name)), {})
            names.setdefault(general(name), []).extend(cases)
        return found

    def _rules(self) -> dict[str, Any]:
        families: dict[str, dict[str, list[Case]]] = {}
        for name, cases in self.layers.items():
            if not self._is_delegated(name):
                families.setdefault(general(name), {})[name] = cases
        for name, cases in self.neighbours.items():
            if (family := families.get(general(name))) is not None:
                family[name] = [*family.get(name, []), *cases]

        def rule_of(cases: list[Case]) -> Any:
            cases = rules.with_group_formula(cases, self.defaults, self.seen["read"])
            return rules.tree(cases, self.defaults)

        found: dict[str, Any] = {}
        for family in families.values():
            for pattern, rule in rules.by_pattern(family, rule_of).items():
                # Neighbours only narrow the patterns, and a BatchNorm shows in its tensors.
                is_real = any(_matches(pattern, name) for name in family if name in self.layers)
                if is_real and rule != {"unsupported": BATCH_NORM}:
                    found[pattern] = self._guarded(next(iter(family)), rule)
        return found

    def _bare_rules(self) -> dict[str, Any]:
        found = {}
        for pattern, runs in self.bare.items():
            if any(m and pattern.startswith(m + ".") for t in self.towers for m in t["modules"]):
                continue
            classes, there = {run["class"] for run in runs}, {id(run) for run in runs}
            all_runs = (run for run in self.runs if run["class"] in classes)
            cases = [Case(run["changes"], id(run) in there) for run in all_runs]
            rule = rules.tree(cases, self.defaults)
            found[pattern] = True if rule is None else rule
        return found

    def _seen_options(self) -> dict[str, list[Any]]:
        """The strings that name a kind of norm. Any other value may change any norm."""
        found = {}
        for key, value in self.defaults.items():
            in_tower = any(key.startswith(tower["key"] + ".") for tower in self.towers)
            is_kind = isinstance(value, str) and _NAMES_A_KIND.search(configs.last(key))
            if is_kind and not in_tower and key in self.seen["read"]:
                found[key] = sorted({run["changes"].get(key, value) for run in self.runs}, key=str)
        return found

    def _sources(self, key: str) -> list[str]:
        keys = dict.fromkeys([key, self.instead.get(key, key)])
        found = (sources(self.seen["type"], self.seen["defaults"], each) for each in keys)
        return list(dict.fromkeys(source for each in found for source in each))

    def _guarded(self, name: str, rule: Any) -> Any:
        """A rule for a layer within a tower holds only for the tower that was seen."""
        live = self.stored.get(name, name)
        for tower in self.towers:
            if any(live.startswith(module + ".") for module in tower["modules"]):
                # The first two choose a model of timm's.
                for choice in ("backbone", "architecture", "model_type"):
                    key = f"{tower['key']}.{choice}"
                    if key in self.defaults:
                        rule = {"when": key, "cases": [[self.defaults[key], rule]]}
        return rule

    def _tower_entries(self) -> list[Entry]:
        entries = []
        for tower in self.towers:
            inner = self.other(tower["type"])
            used = inner.entry.get("defaults", {}) if inner is not None else {}
            module, *others = tower["modules"]
            entry = {"key": tower["key"], "type": tower["type"], "module": general(module)}
            entry["stored"] = sorted({*map(general, others), *tower["stored"]} - {entry["module"]})
            entry["headed"] = tower.get("headed")
            for case in ("absent", "present"):
                own = {key: tower[case].get(key, value) for key, value in used.items()}
                entry[case] = {k: v for k, v in own.items() if v != used[k] and v is not None}
            if configs.last(tower["key"]) == "backbone_config":
                entry["older"] = [tower["key"].removesuffix("_config")]
            entries.append({k: v for k, v in entry.items() if v or k == "module"})
        return entries

    @cached_property
    def entry(self) -> Entry:
        layers, bare, options = self._rules(), self._bare_rules(), self._seen_options()
        renamed = {}
        for stored, live in sorted(self.stored.items()):
            pattern = next((p for p in layers if _matches(p, stored)), None)
            if pattern is not None and (new := _renamed(pattern, stored, live)) != pattern:
                renamed[pattern] = new
        keys = set(options).union(*map(rules.keys_of, [*layers.values(), *bare.values()]))
        entry = {
            "type": self.seen["type"],
            "bases": sorted(set(self.seen["prefixes"].values()) - {"", "model"}),
            "layers": _grouped(layers),
            "bare": _grouped(bare),
            "renamed": renamed,
            "defaults": {key: self.defaults.get(key) for key in sorted(keys)},
            "sources": {key: own for key in sorted(keys) if len(own := self._sources(key)) > 1},
            "seen": options,
            "towers": self._tower_entries(),
        }
        return {key: value for key, value in entry.items() if value}


def _plain(fact: Any, prefix: str) -> str:
    """Without the sizes, which a tower's own entry takes from the config."""
    if not rules.is_norm(fact):
        return frozen(fact)
    eps = prefix + fact["eps"] if isinstance(fact["eps"], str) else fact["eps"]
    return frozen(fact | {"eps": eps, "channels": 0, "groups": 0})


def _renamed(pattern: str, stored: str, live: str) -> str:
    """`live` as a pattern, with `*` for the numbers that carry over."""
    pairs = zip(pattern.split("."), stored.split("."), strict=True)
    numbers = [part for own, part in pairs if own == "*"]
    parts = live.split(".")
    for index, part in enumerate(parts):
        if numbers and part == numbers[0]:
            parts[index], numbers = "*", numbers[1:]
    return ".".join(parts)


def _grouped(by_pattern: dict[str, Any]) -> list[list[Any]]:
    groups: dict[str, list[Any]] = {}
    for pattern, rule in sorted(by_pattern.items()):
        groups.setdefault(frozen(rule), [rule, []])[1].append(pattern)
    return list(groups.values())
