"""Define the command that serves the review page."""

from typing import Any

import click

import elan_signspot
from elan_signspot.cli.options import corpus_options, format_examples, reference_options, worker_options
from elan_signspot.cli.progress_display import open_progress_display
from elan_signspot.cli.strict_command import StrictCommand


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot review talk.eaf",
        "signspot review corpus/ --model corpus.signspot --gloss HOUSE",
    ),
)
@reference_options
@click.option("--gloss", "glosses", multiple=True, metavar="GLOSS", help="Start with this gloss. Repeatable.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    show_default="8765 if it is free",
    help="Loopback port of the page. 0 selects any free port.",
)
@click.option("--browser/--no-browser", default=True, show_default=True, help="Open the page in the default browser.")
@corpus_options
@worker_options
def review(**options: Any) -> None:
    """Confirm glosses in the browser, straight into the EAFs.

    An INPUT is an EAF, a video, a .pose file or a directory of them. Each EAF is backed up before its first change.
    Finish on the page, or Ctrl-C, ends the review. The exit status is 1 if an EAF could not be written.
    """
    from elan_signspot.review_app.review_summary import format_review_summary

    with open_progress_display() as progress:
        result = elan_signspot.review(**options, progress=progress)
    click.echo("\n".join(format_review_summary(result)))
    if result.pending_writes:
        raise SystemExit(1)


COMMANDS = (review,)
