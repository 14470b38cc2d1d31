"""What every command does with a narrow terminal, the environment and secrets."""

import re
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from testkit import FIXTURES


def run(*arguments, charset="utf-8", **options):
    return CliRunner(charset).invoke(app, arguments, catch_exceptions=False, **options)


def test_the_version():
    result = run("--version")
    assert (result.exit_code, result.output) == (0, f"Stacko {version('stacko')}\n")


@pytest.mark.parametrize(
    ("charset", "arguments", "shown"),
    [
        ("cp1252", ["play", "--players", "Åse 🦊,Bjørn"], "Åse ?, take"),
        ("koi8-r", ["replay", "--check", str(FIXTURES / "record-1.json")], "Players: ?se"),
        ("koi8-r", ["analyse", str(FIXTURES / "record-1.json")], "Players: ?se"),
        ("koi8-r", ["arena", "--help"], "2 ? seconds"),
    ],
)
def test_a_narrow_terminal_shows_what_it_can(charset, arguments, shown):
    result = run(*arguments, charset=charset)
    assert result.exit_code == 0 and shown in result.stdout


@pytest.mark.parametrize("option", ["port", "max_tables", "browser", "log_level"])
def test_a_bad_value_is_blamed_on_where_it_came_from(option):
    variable, flag = f"STACKO_{option.upper()}", f"--{option.replace('_', '-')}"
    error = run("serve", env={variable: "tcp://10.0.0.7:8745"}).stderr
    assert variable in error and flag not in error


def test_a_flag_is_blamed_when_it_overrides_the_variable():
    error = run("serve", "--port", "x", env={"STACKO_PORT": "0"}).stderr
    assert "--port" in error and "STACKO_PORT" not in error


@pytest.mark.parametrize(
    ("variable", "value"),
    [("STACKO_PUBLIC_URL", "example.org"), ("STACKO_DATA", str(FIXTURES / "record-1.json"))],
)
def test_a_value_that_fails_later_names_its_variable_too(variable, value):
    result = run("serve", "--port", "0", env={variable: value})
    assert result.exit_code == 1 and variable in result.stderr


@pytest.mark.parametrize("password", ["s3cret", "p@s3cret", "a b/#?'\n://s3cret", "s3cret" * 9])
@pytest.mark.parametrize(
    "command",
    [
        "LINK",
        "serve LINK",
        "serve --port LINK",
        "join LINK --bot random",
        "join x LINK --bot random",
        "arena --bots LINK",
        "arena --scheduler LINK",
        "analyse LINK",
        "replay LINK",
    ],
)
def test_no_error_shows_a_password_or_token(command, password):
    link = f"https://ann:{password}@127.0.0.1:1/t/ACDEFH#seat=t0ken"
    result = run(*(link if word == "LINK" else word for word in command.split()))
    assert result.exit_code and "Error: " in result.stderr
    assert not re.search(r"\bann|s3c|t0k", result.output)


@pytest.mark.parametrize("link", ["#seat=t0ken", "t0ken", "ann:t0ken@127.0.0.1:1/t/ACDEFH"])
def test_join_does_not_repeat_what_it_cannot_read(link):
    result = run("join", link, "--bot", "random")
    assert result.exit_code == 2 and "t0ken" not in result.output
