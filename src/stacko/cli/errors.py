"""The one place where the command prints an error. No password or token gets past it."""

import re
import sys
from io import TextIOWrapper
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from stacko.rules import RulesError

INTERRUPTED = 130
"""The exit status after Ctrl-C."""
MISUSED = 2

# A password may hold any character, and a quoted one may be cut short before its @. As a path,
# an address has lost one of its slashes.
_PASSWORD = re.compile(r"(:[/\\]+)(?!(?:\d+\.){3}\d+:)[^\s/\\:]*:.*(?:(@)|…)", re.DOTALL)
_TOKEN = re.compile(r"(#\w+=)[^\s'\")]+|(password ?=).+", re.IGNORECASE | re.DOTALL)


def redact(text: str) -> str:
    """Without an address's user and password, or the token after a link's #."""
    return _TOKEN.sub(r"\1\2…", _PASSWORD.sub(r"\1…\2", text))


def print_error(message: str) -> None:
    typer.echo(f"Error: {redact(message)}", err=True)


def fail(message: str, status: int = 1) -> NoReturn:
    raise CommandError(message, status)


class CommandError(typer.BadParameter):
    """A kind of `BadParameter`, so that Typer adds the command's context to it."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.exit_code = status

    def format_message(self) -> str:
        return self.message


def tolerate_terminal() -> None:
    """A terminal that lacks a character shows a question mark, and the game goes on."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


class Commands(TyperGroup):
    def main(self, *args: Any, **options: Any) -> NoReturn:
        tolerate_terminal()
        try:
            sys.exit(super().main(*args, **{**options, "standalone_mode": False}) or 0)
        except typer.Abort:
            sys.exit(1)
        except RulesError as error:
            print_error(str(error))
            sys.exit(MISUSED)
        except typer.TyperException as error:
            _report(error)
            sys.exit(error.exit_code)


def _report(error: typer.TyperException) -> None:
    message, context = error.format_message(), getattr(error, "ctx", None)
    variables = _variables(context) if context else {}
    for flag, variable in variables.items():
        message = re.sub(rf"{flag}(?![\w-])", variable, message)
    print_error(message)
    if variables and not any(variable in message for variable in variables.values()):
        typer.echo(f"Set in the environment: {', '.join(variables.values())}.", err=True)
    if context and not isinstance(error, CommandError):
        typer.echo(f"Try '{context.command_path} --help' for help.", err=True)


def _variables(context: typer.Context) -> dict[str, str]:
    """For each flag whose value came from the environment, the variable's name."""
    return {
        option.opts[0]: f"{context.auto_envvar_prefix}_{option.name}".upper()
        for option in context.command.params
        if (source := context.get_parameter_source(option.name or ""))
        and source.name == "ENVIRONMENT"
    }
