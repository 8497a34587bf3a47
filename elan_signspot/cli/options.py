"""Define the options and help text that several commands share.

An option whose default is None leaves the choice to the library. Its `show_default` text states that choice.
"""

import glob
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from elan_signspot.core.times import parse_time_ms

type Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

# The library validates paths, so that the command and the Python API report the same errors.
PATH = click.Path(path_type=Path, readable=False)
PROBABILITY = click.FloatRange(0, 1)
POSITIVE_INTEGER = click.IntRange(1)
# click takes a function as a type, and reports its ValueError as a bad parameter.
TIME_MS = click.types.FuncParamType(parse_time_ms)
REGION_HELP = "'left', 'right', or LEFT,TOP,RIGHT,BOTTOM in fractions of the image"


def format_examples(*command_lines: str) -> str:
    """Return a help epilog that lists `command_lines`."""
    heading = "Examples:" if len(command_lines) > 1 else "Example:"
    # A line with only a backspace character stops click from rewrapping the paragraph.
    return "\n  ".join([f"\b\n{heading}", *command_lines])


def _combine_decorators(*decorators: Decorator) -> Decorator:
    """Return one decorator that has the effect of stacking `decorators` in this order."""

    def apply_decorators(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply_decorators


def _split_by_signer(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    """Parse [SIGNER=]VALUE texts into values by signer. The key is "" where no signer is given."""
    value_by_signer: dict[str, str] = {}
    for text in values:
        signer = ""
        value = text
        # The name of an existing file may itself contain "=".
        if "=" in text and not Path(text).exists():
            signer, _, value = text.partition("=")
        first_value = value_by_signer.setdefault(signer, value)
        if first_value != value:
            message = f"{first_value} and {value} are given for the same signer. Pass one SIGNER=VALUE per signer."
            raise click.BadParameter(message)
    return value_by_signer


def _expand_wildcards(_context: click.Context, _argument: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    """Expand * and ? in `paths`, as the shells of Windows do not. A path without a match is kept."""
    expanded_paths: list[Path] = []
    for path in paths:
        # Brackets are common in filenames, so they are escaped.
        matches = glob.glob(str(path).replace("[", "[[]"), recursive=True)  # noqa: PTH207 (it may be absolute)
        expanded_paths += sorted(map(Path, matches)) or [path]
    return tuple(expanded_paths)


def make_paths_argument(name: str, metavar: str, *, required: bool = True) -> Decorator:
    """Return the decorator of an argument that takes any number of paths."""
    callback = _expand_wildcards if sys.platform == "win32" else None
    return click.argument(name, metavar=metavar, nargs=-1, required=required, type=PATH, callback=callback)


corpora_argument = make_paths_argument("corpora", "CORPUS...")

reference_options = _combine_decorators(
    make_paths_argument("inputs", "INPUT..."),
    click.option("--model", type=PATH, metavar="FILE", help="Model whose references are added to the inputs' glosses."),
    click.option(
        "--dictionary",
        multiple=True,
        type=PATH,
        metavar="DIR",
        help="Directory of single-sign clips to use as references. Repeatable.",
    ),
)

worker_options = _combine_decorators(
    click.option(
        "--jobs",
        type=POSITIVE_INTEGER,
        metavar="N",
        show_default="one per core, at most 8",
        help="Number of tracking workers.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Track on the workers of this Dask scheduler."),
)

gloss_options = _combine_decorators(
    click.option(
        "--tier",
        "tiers",
        multiple=True,
        metavar="PATTERN",
        show_default="the tier names of known corpora",
        help="Gloss tiers, as a name, a wildcard pattern or a regular expression. Repeatable.",
    ),
    click.option("--signbank", type=PATH, metavar="CSV", help="Signbank export with gloss names and phonology."),
    click.option(
        "--ecv",
        type=PATH,
        metavar="FILE",
        show_default="a local copy of the one that the EAF links",
        help="External controlled vocabulary of the corpus.",
    ),
)

corpus_options = _combine_decorators(
    gloss_options,
    click.option(
        "--media",
        multiple=True,
        metavar="[SIGNER=]PATH",
        callback=_split_by_signer,
        show_default="the media that the EAF links",
        help="Video or .pose file of a signer, for a single recording. Repeatable.",
    ),
    click.option(
        "--media-dir",
        "media_dirs",
        multiple=True,
        type=PATH,
        metavar="DIR",
        help="Additional directory tree to search for media. Repeatable.",
    ),
    click.option("--swap", is_flag=True, help="In a video of two signers, assign the right side to the first."),
    click.option(
        "--signer-region",
        multiple=True,
        metavar="[SIGNER=]REGION",
        callback=_split_by_signer,
        show_default="detected",
        help=f"Part of the image that shows a signer: {REGION_HELP}. Repeatable.",
    ),
    click.option("--trust-pairing", is_flag=True, help="Skip the check that the glosses match the video."),
)


def add_training_options(*, default_epochs: str) -> Decorator:
    """Return a decorator that adds the split and training options. `default_epochs` is shown in the help."""
    return _combine_decorators(
        click.option(
            "--test",
            multiple=True,
            metavar="NAME",
            show_default="about 10% of the tokens",
            help="Participant code or recording for the test set, or 'none'. Repeatable.",
        ),
        click.option(
            "--validation",
            multiple=True,
            metavar="NAME",
            show_default="about 10% of the tokens",
            help="Participant code or recording for the validation set, or 'none'. Repeatable.",
        ),
        click.option(
            "--epochs",
            type=POSITIVE_INTEGER,
            metavar="N",
            show_default=default_epochs,
            help="Number of passes over the training set.",
        ),
        click.option(
            "--seed",
            type=click.IntRange(0, 2**31),
            default=0,
            show_default=True,
            metavar="N",
            help="Random seed for training. It does not affect the split.",
        ),
    )


json_option = click.option("--json", type=PATH, metavar="FILE", help="Write all results as JSON.")
