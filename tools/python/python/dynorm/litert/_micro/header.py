"""The C++ header that registers what a model needs, and nothing else."""

import hashlib
import re
from pathlib import Path

from .support import method

_FIRST_LINE = "// Written by `python -m dynorm.litert`, for the model beside it."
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


def header(stem: str, kernels: list[str], operators: list[str], is_modulated: bool) -> str:
    """The guard is a digest of the text. It shows an edit, and never hides another header."""
    namespace = namespace_of(stem)
    known = [each for each in operators if method(each)]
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
        '#include "tensorflow/lite/micro/micro_mutable_op_resolver.h"',
        "",
        f"namespace {namespace} {{",
        "",
        "// Has a slot for each of the model's operators.",
        f"using OpResolver = tflite::MicroMutableOpResolver<{slots}>;",
        "",
        # They are static, or the linker would give two models of one name the same functions.
        "// Registers DYNORM, with just the kernels that the model needs.",
        "template <typename Resolver>",
        f"static bool AddDynorm(Resolver&{' resolver' if kernels else ''}) {{",
        f"  return {f'{call} == kTfLiteOk' if kernels else 'true'};",
        "}",
        "",
        "// Registers that, and the other operators that the model still needs.",
        *(f"// Register this one yourself: {each}" for each in others),
        "template <typename Resolver>",
        "static bool AddOperators(Resolver& resolver) {",
        "  return AddDynorm(resolver)"
        + "".join(f" &&\n         resolver.{method(each)}() == kTfLiteOk" for each in known)
        + ";",
        "}",
        "",
        f"}}  // namespace {namespace}",
        "",
        "#endif",
    ]
    code = "\n".join(lines) + "\n"
    return code.replace("{guard}", f"DYNORM_MODEL_{_digest(code.replace('{guard}', ''))}_H")
