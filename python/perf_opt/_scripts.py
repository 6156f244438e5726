"""The command line of a command that runs a script."""

import argparse
from typing import Any


def parse_with_script(
    parser: argparse.ArgumentParser, arguments: list[str]
) -> tuple[Any, list[str]]:
    """The options, and the script with the arguments that follow it."""
    parser.add_argument("-m", dest="is_module", action="store_true", help="run a module")
    parser.add_argument("script")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="the script's own")
    options = parser.parse_args(arguments)
    # argparse drops a "--" that is meant for the script.
    command = arguments[len(arguments) - len(options.arguments) - 1 :]
    return options, command if command[0] == options.script else [options.script, *command]
