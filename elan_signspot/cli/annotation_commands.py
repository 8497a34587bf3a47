"""Define the commands for annotators: spot, accept, track and search."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import click

import elan_signspot
from elan_signspot.cli.options import (
    PATH,
    POSITIVE_INTEGER,
    PROBABILITY,
    REGION_HELP,
    TIME_MS,
    corpora_argument,
    corpus_options,
    format_examples,
    gloss_options,
    make_paths_argument,
    reference_options,
    worker_options,
)
from elan_signspot.cli.progress_display import open_progress_display
from elan_signspot.cli.strict_command import StrictCommand
from elan_signspot.core.errors import IncompleteError

if TYPE_CHECKING:
    from elan_signspot.reviewing.accept_result import AcceptResult


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot spot talk.eaf",
        "signspot spot videos/ --model corpus.signspot --template corpus.etf -o suggestions/",
    ),
)
@reference_options
@click.option(
    "--method",
    type=click.Choice(["default", "segments", "wong"]),
    default="default",
    show_default=True,
    help="'segments' marks signs without glossing them. 'wong' is a one-shot baseline.",
)
@click.option(
    "--gloss",
    "glosses",
    multiple=True,
    metavar="GLOSS",
    show_default="all glosses",
    help="Suggest only this gloss, and no empty segments. Repeatable.",
)
@click.option(
    "--segments",
    multiple=True,
    metavar="TIER",
    help="Classify the annotations of this tier instead of searching for signs. Repeatable.",
)
@click.option(
    "--threshold",
    type=PROBABILITY,
    metavar="P",
    show_default="from the calibration, so that two in three suggestions are correct",
    help="Minimum confidence of a suggestion.",
)
@click.option(
    "--empty-segments/--no-empty-segments",
    default=True,
    show_default=True,
    help="Mark signs below the threshold with empty annotations.",
)
@click.option(
    "--template",
    type=PATH,
    metavar="EAF_OR_ETF",
    show_default="no template",
    help="For media without an EAF, write one file per session with the tiers and vocabularies of this file.",
)
@corpus_options
@worker_options
# The value stays a string, because a trailing slash marks it as a directory and Path would drop that.
@click.option("-o", "--output", metavar="PATH", show_default="NAME.signspot.eaf", help="Output file or directory.")
@click.option("--in-place", is_flag=True, help="Add the tiers to the input EAF.")
@click.option("--csv", type=PATH, metavar="FILE", help="Also write the suggestions as CSV.")
def spot(**options: Any) -> None:
    """Add tiers of suggested glosses.

    An INPUT is an EAF, a video, a .pose file or a directory of them.
    """
    with open_progress_display() as progress:
        elan_signspot.spot(**options, progress=progress)


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot accept talk.signspot.eaf --span 0 60000 --into talk.eaf",
        "signspot accept talk.signspot.eaf --all --threshold 0.8",
        "signspot accept suggestions/ --all --gloss HOUSE --into corpus/",
        "signspot accept hits.csv",
    ),
)
@click.argument("eaf", metavar="INPUT", type=PATH)
@click.option(
    "--span",
    "spans",
    multiple=True,
    type=(TIME_MS, TIME_MS),
    metavar="START END",
    help="Accept the suggestions in this reviewed interval, in ms or as 0:00:37.920. Repeatable.",
)
@click.option("--all", is_flag=True, help="Accept in bulk. Unedited glosses are not used as references until reviewed.")
@click.option(
    "--threshold",
    type=PROBABILITY,
    metavar="P",
    show_default="0",
    help="Skip unedited suggestions with a lower confidence.",
)
@click.option(
    "--signer",
    "signers",
    multiple=True,
    metavar="NAME",
    show_default="all signers",
    help="Accept only this signer's suggestions. Repeatable.",
)
@click.option(
    "--gloss",
    "glosses",
    multiple=True,
    metavar="GLOSS",
    show_default="all glosses",
    help="Accept only this gloss. Repeatable.",
)
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="PATH",
    show_default="NAME.accepted.eaf",
    help="New file to write, or a directory for several.",
)
@click.option("--in-place", is_flag=True, help="Modify the input EAF, after backing it up.")
@click.option(
    "--into",
    type=PATH,
    metavar="PATH",
    help="Add the glosses to this original EAF, or to the originals in this directory, after backing them up.",
)
@gloss_options
def accept(**options: Any) -> None:
    """Move suggestions to the corpus's gloss tiers.

    INPUT is an EAF with --span or --all, a directory of EAFs with --all, or a CSV of 'spot' or 'search'. The rows that
    remain in a CSV go to the files that they name, which are backed up first.
    """
    try:
        with open_progress_display() as progress:
            result = elan_signspot.accept(**options, progress=progress)
    except IncompleteError as error:
        _echo_written_files(cast("list[AcceptResult]", error.results))
        raise
    click.echo(result)
    _echo_written_files(result.files or [result])


def _echo_written_files(results: Iterable[AcceptResult]) -> None:
    for result in results:
        if result.is_written:
            backup_note = f" (backup: {result.backup})" if result.backup else ""
            click.echo(f"Wrote {result.output}{backup_note}")


@click.command(
    cls=StrictCommand, epilog=format_examples("signspot track videos/", "signspot track talk.mp4 -o talk.pose")
)
@make_paths_argument("media", "MEDIA...")
@click.option("-o", "--output", type=PATH, metavar="FILE.pose", help="Write the landmarks to this file.")
@click.option("--preview", type=PATH, metavar="FILE.mp4", help="Write the video with the landmarks drawn on it.")
@click.option("--cache/--no-cache", default=True, show_default=True, help="Read and write the track cache.")
@click.option(
    "--signer-region",
    metavar="REGION",
    show_default="detected",
    help=f"Part of the image that shows the signer: {REGION_HELP}.",
)
@worker_options
def track(**options: Any) -> None:
    """Track the signers' landmarks in videos.

    MEDIA is a video or a directory of videos.
    """
    with open_progress_display() as progress:
        results = elan_signspot.track(**options, progress=progress)
    for result in results:
        click.echo(f"{result.media}: {result.duration_ms / 1000:.1f} s tracked.")


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot search corpus/ --gloss HOUSE --unglossed",
        "signspot search corpus/ --span talk.eaf 1200 1800 --report hits.html",
    ),
)
@corpora_argument
@click.option("--gloss", multiple=True, metavar="GLOSS", help="Use the tokens of this gloss as a query. Repeatable.")
@click.option("--clip", type=PATH, metavar="VIDEO", help="Use the sign in this clip as the query.")
@click.option(
    "--span",
    type=(PATH, TIME_MS, TIME_MS),
    metavar="FILE START END",
    help="Use the sign in this interval, in ms or as 0:00:37.920, as the query.",
)
@click.option("--signer", metavar="NAME", help="Signer of --span, if two people sign at the same time.")
@click.option(
    "--model",
    type=PATH,
    metavar="FILE",
    show_default="the bundled encoder",
    help="Model that provides the encoder, and references for --gloss.",
)
@click.option(
    "--top", type=POSITIVE_INTEGER, default=50, show_default=True, metavar="N", help="Number of hits per query."
)
@click.option("--unglossed", is_flag=True, help="Exclude hits that already have a gloss.")
@click.option("--csv", type=PATH, metavar="FILE", help="Write the hits as CSV.")
@click.option("--report", type=PATH, metavar="FILE.html", help="Write a page that plays each hit next to the query.")
@corpus_options
@worker_options
def search(**options: Any) -> None:
    """Find a sign across a corpus.

    A CORPUS is an EAF, a video, a .pose file or a directory of them. Exactly one of --gloss, --clip and --span is
    required.
    """
    from elan_signspot.cli.formatting import format_hits

    with open_progress_display() as progress:
        hits = elan_signspot.search(**options, progress=progress)
    click.echo("\n".join(format_hits(hits)) or "No hits.")


COMMANDS = (spot, accept, track, search)
