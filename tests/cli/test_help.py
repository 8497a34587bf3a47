"""Test that every `--help` shows defaults, marks repeatable options and has a valid example."""

import shlex
import subprocess
import sys

import click
import pytest

from elan_signspot.cli.main import main

# Omitting one of these options disables what it does, so there is no default to show.
OPTIONS_WITHOUT_DEFAULT = {
    "*": {"scheduler", "signbank", "media_dirs", "csv", "json"},
    "accept": {"spans", "into"},
    "check": {"model"},
    "evaluate": {"report"},
    "index": {"remove", "restore"},
    "review": {"model", "dictionary", "glosses"},
    "search": {"gloss", "clip", "span", "signer", "report"},
    "spot": {"model", "dictionary", "segments"},
    "track": {"output", "preview"},
}

for_every_command = pytest.mark.parametrize("command_name", sorted(main.commands))


@pytest.fixture
def help_text(run_cli, command_name):
    result = run_cli(command_name, "--help")
    assert result.exit_code == 0
    return result.stdout


@pytest.fixture
def help_by_option(command_name, help_text):
    """Return the help entry of each option, after checking that it is printed."""
    command = main.commands[command_name]
    context = click.Context(command)
    entries = {}
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            _, entry = parameter.get_help_record(context)
            assert "".join(entry.split()) in "".join(help_text.split())
            entries[parameter] = entry
    return entries


@for_every_command
def test_help_describes_every_option(help_by_option):
    assert [option.name for option in help_by_option if not option.help] == []


@for_every_command
def test_help_shows_defaults(command_name, help_by_option):
    exempt_names = OPTIONS_WITHOUT_DEFAULT["*"] | OPTIONS_WITHOUT_DEFAULT.get(command_name, set())
    for option, entry in help_by_option.items():
        is_plain_flag = option.is_flag and not option.secondary_opts
        has_default = not (option.required or is_plain_flag or option.name in exempt_names)
        assert ("[default: " in entry) == has_default, option.name


@for_every_command
def test_help_marks_repeatable_options(help_by_option):
    for option, entry in help_by_option.items():
        assert ("Repeatable." in entry) == option.multiple, option.name


@for_every_command
def test_help_has_example_that_parses(command_name, help_text):
    _, _, example_section = help_text.partition("\n  Example")
    examples = [shlex.split(line) for line in example_section.splitlines()[1:]]
    assert examples
    for program, name, *arguments in examples:
        assert (program, name) == ("signspot", command_name)
        main.commands[name].make_context(name, arguments)


def test_group_help_has_example(run_cli):
    assert "Examples:\n    signspot spot " in run_cli("--help").stdout


def test_help_imports_neither_numpy_nor_rich():
    code = (
        "import sys; from elan_signspot.cli.main import main; main(['--help'], standalone_mode=False); "
        "sys.exit('numpy' in sys.modules or 'rich' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], stdout=subprocess.DEVNULL).returncode == 0
