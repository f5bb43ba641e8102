"""The model format's own classes, and names for its numbers."""

from typing import Any, TypeAlias

try:
    from ai_edge_litert import schema_py_generated as schema
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "dynorm.litert needs the extra `litert`: pip install 'dynorm[litert]'", name=error.name
    ) from error

__all__ = ["OPERATOR", "Model", "ModelError", "Operator", "operator_name", "schema", "text"]

OPERATOR = "DYNORM"

# The generated classes have no types.
Model: TypeAlias = Any
Operator: TypeAlias = Any


class ModelError(ValueError):
    """A model or its inputs cannot be used. The message names the cause."""


def _names(enumeration: type) -> dict[int, str]:
    return {number: name for name, number in vars(enumeration).items() if name.isupper()}


BUILTINS = _names(schema.BuiltinOperator)
TYPES = _names(schema.TensorType)
ACTIVATIONS = _names(schema.ActivationFunctionType)


def text(name: bytes | None) -> str:
    """A name from a file, with nothing in it that a terminal would obey."""
    return repr((name or b"").decode(errors="replace"))[1:-1]


def operator_name(code: Any) -> str:
    """A builtin's name, or `custom:` and the name of a custom operator."""
    # Old files have only the first field, and it cannot hold the newer numbers.
    number = max(code.deprecatedBuiltinCode, code.builtinCode)
    if number == schema.BuiltinOperator.CUSTOM:
        return f"custom:{text(code.customCode)}"
    return BUILTINS.get(number, f"builtin:{number}")


def is_read(operator: Operator) -> bool:
    """Options from a newer schema are kept without being read."""
    options = operator.builtinOptions, operator.builtinOptions2
    return all(each is None or type(each).__name__.endswith("OptionsT") for each in options)
