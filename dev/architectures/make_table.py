"""Writes the command's table of architectures. README.md describes it."""

import argparse
import functools
import json
from pathlib import Path

import models
from cache import cached
from entries import Builder
from observe import observe

TABLE = Path(__file__).parents[2] / "tools/cli/src/checkpoint/architectures/table.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder that keeps the observations")
    folder = parser.parse_args().cache / "observed"
    models.prepare()
    types = models.model_types()

    @functools.cache
    def builder(model_type: str) -> Builder | None:
        seen = cached(folder, model_type, observe) if model_type in types else None
        return None if seen is None else Builder(seen, builder)

    entries = [found.entry for found in map(builder, types) if found is not None]
    TABLE.write_text("".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries))
    print(f"{len(entries)} of {len(types)} model types, {TABLE.stat().st_size} bytes")


if __name__ == "__main__":
    main()
