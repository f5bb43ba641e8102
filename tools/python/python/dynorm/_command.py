"""The `dynorm` command: the rewriter, and the commands that are written in Rust."""

import signal
import sys

from . import _native


def main() -> int:
    arguments = sys.argv[1:]
    if arguments == ["help", "rewrite"]:
        arguments = ["rewrite", "--help"]
    if arguments[:1] == ["rewrite"]:
        _rewrite(arguments[1:])
        return 0
    # Python's handler would hold Ctrl-C back until Rust returns.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(arguments)


def _rewrite(arguments: list[str]) -> None:
    try:
        from .litert.__main__ import main
    except ModuleNotFoundError as error:
        sys.exit(f"error: dynorm rewrite needs {error.name}: pip install 'dynorm[litert]'")
    main(arguments, program="dynorm rewrite")
