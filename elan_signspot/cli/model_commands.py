"""Define the commands that check a corpus, and build and evaluate models."""

from pathlib import Path
from typing import Any

import click

import elan_signspot
from elan_signspot.cli.options import (
    PATH,
    POSITIVE_INTEGER,
    add_training_options,
    corpora_argument,
    corpus_options,
    format_examples,
    json_option,
    make_paths_argument,
    worker_options,
)
from elan_signspot.cli.progress_display import open_progress_display
from elan_signspot.cli.strict_command import StrictCommand


@click.command(
    cls=StrictCommand,
    epilog=format_examples("signspot check corpus/", "signspot check corpus/ --model corpus.signspot --csv check.csv"),
)
@corpora_argument
@click.option("--model", type=PATH, metavar="FILE", help="Also list the glosses that this model disputes or lacks.")
@click.option("--csv", type=PATH, metavar="FILE", help="Write a row for each signer and each problem as CSV.")
@corpus_options
@worker_options
def check(**options: Any) -> None:
    """List each recording's signers, media and problems.

    A CORPUS is an EAF or a directory of them. No input is changed, and videos are tracked only with --model. The exit
    status is 1 if no recording is usable.
    """
    from elan_signspot.cli.formatting import format_check_results

    with open_progress_display() as progress:
        results = elan_signspot.check(**options, progress=progress)
    click.echo("\n".join(format_check_results(results)))
    if all(signer_result.skipped for result in results for signer_result in result.signers):
        raise SystemExit(1)


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot index corpus/ clips/ -o corpus.signspot",
        "signspot index -o corpus.signspot --remove S001",
    ),
)
@make_paths_argument("sources", "[SOURCE]...", required=False)
@click.option("-o", "--output", required=True, type=PATH, metavar="MODEL", help="Model file to create or update.")
@click.option(
    "--remove",
    multiple=True,
    metavar="NAME",
    help="Recording, participant code or dictionary to remove from the model. Repeatable.",
)
@click.option(
    "--restore", multiple=True, metavar="NAME", help="Allow what was removed to be indexed again. Repeatable."
)
@corpus_options
@worker_options
def index(**options: Any) -> None:
    """Build a model from glossed recordings and dictionaries.

    A SOURCE is an EAF, a directory of them, or a directory of single-sign clips. The encoder is not trained.
    """
    from elan_signspot.cli.formatting import format_model_summary

    with open_progress_display() as progress:
        model = elan_signspot.index(**options, progress=progress)
    click.echo(format_model_summary(options["output"], model))


@click.command(
    cls=StrictCommand, epilog=format_examples("signspot train corpus/ -o corpus.signspot --test S001 --test S002")
)
@corpora_argument
@click.option("-o", "--output", required=True, type=PATH, metavar="MODEL", help="Model file to create or replace.")
@click.option(
    "--recipe",
    type=click.Choice(["default", "thesis"]),
    default="default",
    show_default=True,
    help="'default' fine-tunes the bundled encoder. 'thesis' is the method of Hollain (2023).",
)
@click.option(
    "--features",
    type=click.Choice(["landmark", "linguistic", "combined"]),
    show_default="combined",
    help="Feature set for --recipe thesis.",
)
@add_training_options(default_epochs="15, fewer for a large corpus; 10 for --recipe thesis")
@corpus_options
@worker_options
def train(**options: Any) -> None:
    """Train a model, holding out a test set for 'evaluate'.

    A CORPUS is an EAF or a directory of them. With --recipe thesis, repeating an interrupted command resumes from
    the last completed epoch.
    """
    from elan_signspot.cli.formatting import format_model_summary

    with open_progress_display() as progress:
        model = elan_signspot.train(**options, progress=progress)
    click.echo(format_model_summary(options["output"], model))


@click.command(
    cls=StrictCommand,
    epilog=format_examples(
        "signspot evaluate corpus/", "signspot evaluate corpus/ --model corpus.signspot --report evaluation.html"
    ),
)
@corpora_argument
@click.option(
    "--model", type=PATH, metavar="MODEL", show_default="cross-validate the corpus", help="Model file to evaluate."
)
@json_option
@click.option("--csv", type=PATH, metavar="FILE", help="Write the results for each gloss as CSV.")
@click.option(
    "--report",
    type=PATH,
    metavar="FILE.html",
    help="Write a page with curves, a timeline and per-gloss results.",
)
@corpus_options
@worker_options
def evaluate(**options: Any) -> None:
    """Measure what an annotator will get, and recommend a threshold.

    A CORPUS is an EAF or a directory of them. Without --model, each signer is tested against an index of other
    signers. With --model, the recordings that it was built from are skipped.
    """
    from elan_signspot.cli.formatting import print_tables
    from elan_signspot.reports.evaluation import build_breakdown_tables, build_summary_tables, format_introduction

    with open_progress_display() as progress:
        results = elan_signspot.evaluate(**options, progress=progress)
    print_tables(format_introduction(results), [*build_summary_tables(results), *build_breakdown_tables(results)])


@click.command(
    cls=StrictCommand, epilog=format_examples("signspot study features corpus/ --signbank signbank.csv --runs 3")
)
@click.argument("name", type=click.Choice(["features", "masking", "distractors", "confusables"]))
@corpora_argument
@click.option(
    "--runs",
    type=POSITIVE_INTEGER,
    metavar="N",
    show_default="5",
    help="Number of models to train per feature set.",
)
@add_training_options(default_epochs="10")
@json_option
@click.option(
    "--report",
    type=PATH,
    metavar="FILE.html",
    show_default="study-NAME.html",
    help="Write the tables and plots to this file.",
)
@corpus_options
@worker_options
def study(**options: Any) -> None:
    """Repeat an experiment of Hollain's thesis on a corpus.

    A CORPUS is an EAF or a directory of them.
    """
    from elan_signspot.cli.formatting import print_tables

    options["report"] = options["report"] or Path(f"study-{options['name']}.html")
    with open_progress_display() as progress:
        report = elan_signspot.study(**options, progress=progress)
    print_tables([report.introduction], report.tables)
    click.echo(f"Wrote the tables and plots to {options['report']}")


@click.command(cls=StrictCommand, epilog=format_examples("signspot pretrain isolated/ corpus/ -o encoder/"))
@click.argument("isolated", type=PATH)
@make_paths_argument("corpora", "[CORPUS]...", required=False)
@click.option("-o", "--output", required=True, type=PATH, metavar="DIR", help="Output directory for the networks.")
@click.option(
    "--validation",
    multiple=True,
    metavar="NAME",
    show_default="about 10% of the tokens",
    help="Participant code or recording to hold out for the calibrations, or 'none'. Repeatable.",
)
@click.option("--steps", type=POSITIVE_INTEGER, metavar="N", show_default="6000", help="Number of training batches.")
@click.option("--seed", default=0, show_default=True, metavar="N", help="Random seed.")
def pretrain(**options: Any) -> None:
    """Rebuild the bundled networks from isolated and continuous signing.

    ISOLATED is a directory with one subdirectory per dataset, each with a clips.csv. A CORPUS is an exhaustively
    glossed EAF or a directory of them.
    """
    with open_progress_display() as progress:
        elan_signspot.pretrain(**options, progress=progress)


COMMANDS = (check, index, train, evaluate, study, pretrain)
