"""Writes two unrelated sets of English texts, one a line, from Debian's packages.

`train.txt` has the glosses of WordNet 3.0 (`wordnet-base`; copyright 2006 Princeton University,
under the WordNet licence). `test.txt` has quotations of the BSD fortune files (`fortunes`;
copyright 1991 The Regents of the University of California, under the BSD licence).
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

WORD_CLASSES = ("noun", "verb", "adj", "adv")
TOPICS = ("art", "computers", "education", "food", "law", "literature", "science", "sports", "work")


def glosses(folder: Path) -> Iterator[str]:
    for word_class in WORD_CLASSES:
        for line in (folder / f"data.{word_class}").read_text("utf-8").splitlines():
            yield line.partition(" | ")[2]


def quotations(folder: Path) -> Iterator[str]:
    for topic in TOPICS:
        yield from (folder / topic).read_text("utf-8").split("\n%\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write train.txt and test.txt")
    parser.add_argument("--share", type=Path, default="/usr/share", help="where the packages are")
    options = parser.parse_args()
    try:
        sources = {
            "train.txt": list(glosses(options.share / "wordnet")),
            "test.txt": list(quotations(options.share / "games/fortunes")),
        }
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing; install wordnet-base and fortunes")
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, texts in sources.items():
        lines = sorted({" ".join(text.split()) for text in texts} - {""})
        random.Random(0).shuffle(lines)
        (options.folder / name).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
