"""The C++ header that registers what a model needs, and nothing else."""

import hashlib
import re
from pathlib import Path

from .support import method

_FIRST_LINE = "// Written by `python -m dynorm.litert`, for the model beside it."
# Edge Impulse's copy of LiteRT Micro has other names for these methods of the resolver.
_OTHER_SPELLINGS = {"AddUnidirectionalSequenceLSTM": "AddUnidirectionalSequenceLstm"}
_GUARD = re.compile(r"DYNORM_MODEL_([0-9A-F]{16})_H")


def namespace_of(stem: str) -> str:
    """`stem` is the model's file name without its ending."""
    # Spelling out the other letters keeps names apart that have no ASCII in them.
    words = re.findall(r"[A-Za-z0-9]+|[^\0-\x7f]", stem) or list(stem)
    words = [it if it.isascii() and it.isalnum() else f"u{ord(it):04x}" for it in words]
    name = "_".join([*words, "model"])
    return f"the_{name}" if name[0].isdigit() else name


def may_replace(path: Path) -> bool:
    """Whether nothing is lost with this file: it is empty, or a header as we wrote it."""
    code = path.read_text("utf-8-sig", "replace") if path.is_file() else ""
    if not code.startswith(_FIRST_LINE):
        return not code
    return set(_GUARD.findall(code)) <= {_digest(_GUARD.sub("", code))}


def _digest(code: str) -> str:
    """It ignores white space, which a formatter or a checkout on Windows may change."""
    return hashlib.sha256("".join(code.split()).encode()).hexdigest()[:16].upper()


def _either_spelling(name: str) -> list[str]:
    """Two overloads for a method with two names. Only one compiles for a given resolver."""
    if name not in _OTHER_SPELLINGS:
        return []
    lines = ["// Copies of LiteRT Micro spell this method in two ways."]
    for spelling, rank in ((name, "int"), (_OTHER_SPELLINGS[name], "long")):
        lines += [
            "template <typename Resolver>",
            f"static auto {name}(Resolver& resolver, {rank}) -> decltype(resolver.{spelling}()) {{",
            f"  return resolver.{spelling}();",
            "}",
        ]
    return [*lines, ""]


def _call(name: str) -> str:
    return f"{name}(resolver, 0)" if name in _OTHER_SPELLINGS else f"resolver.{name}()"


def header(stem: str, kernels: list[str], operators: list[str], is_modulated: bool) -> str:
    """The guard is a digest of the text. It shows an edit, and never hides another header."""
    namespace = namespace_of(stem)
    known = {each: name for each in operators if (name := method(each))}
    # A backslash or a trigraph at the end of a comment would take the next line with it.
    others = [
        re.sub(r"[^\w:.-]", "_", each, flags=re.ASCII) for each in operators if each not in known
    ]
    call = f"dynorm::Add{'Modulated' * is_modulated}Operator<{', '.join(kernels)}>(resolver)"
    slots = max(len(operators) + bool(kernels), 1)
    lines = [
        _FIRST_LINE,
        "#ifndef {guard}",
        "#define {guard}",
        "",
        '#include "dynorm_operator.h"',
        "",
        f"namespace {namespace} {{",
        "",
        "// Has a slot for each of the model's operators.",
        f"using OpResolver = tflite::MicroMutableOpResolver<{slots}>;",
        "",
        # They are static, or the linker would give two models of one name the same functions.
        "// Releases of LiteRT Micro declare kTfLiteOk in different namespaces.",
        "template <typename Status>",
        "static bool IsOk(Status status) {",
        "  return status == Status::kTfLiteOk;",
        "}",
        "",
        *(line for name in known.values() for line in _either_spelling(name)),
        "// Registers DYNORM, with just the kernels that the model needs.",
        "template <typename Resolver>",
        f"static bool AddDynorm(Resolver&{' resolver' if kernels else ''}) {{",
        f"  return {f'IsOk({call})' if kernels else 'true'};",
        "}",
        "",
        "// Registers that, and the other operators that the model still needs.",
        *(f"// Register this one yourself: {each}" for each in others),
        "template <typename Resolver>",
        "static bool AddOperators(Resolver& resolver) {",
        "  return AddDynorm(resolver)"
        + "".join(f" &&\n         IsOk({_call(name)})" for name in known.values())
        + ";",
        "}",
        "",
        f"}}  // namespace {namespace}",
        "",
        "#endif",
    ]
    code = "\n".join(lines) + "\n"
    return code.replace("{guard}", f"DYNORM_MODEL_{_digest(code.replace('{guard}', ''))}_H")
