"""The HTML pages of an evaluation and of a study. Each page is a single file that loads no other resource."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from elan_signspot.core.intervals import Span
from elan_signspot.evaluation.predictions import RecordingPredictions
from elan_signspot.evaluation.results import EvaluationResults
from elan_signspot.reports.evaluation import (
    build_breakdown_tables,
    build_gloss_tables,
    build_plots,
    build_summary_tables,
    format_introduction,
)
from elan_signspot.reports.plots import render_svg
from elan_signspot.reports.tables import StudyReport, format_interval, format_value
from elan_signspot.reports.templating import render_template

# The timelines of a whole large corpus would make a page of tens of megabytes.
MAX_TIMELINE_COUNT = 200
# The functions that the macros in macros.html call.
_TEMPLATE_FUNCTIONS = {"format_value": format_value, "format_interval": format_interval, "render_svg": render_svg}


@dataclass(frozen=True)
class _TimelineMark:
    status: Literal["coverage", "matched", "missed", "unranked", "correct", "incorrect", "unscored"]
    """The mark's CSS class in evaluation.html."""
    span: Span
    label: str


@dataclass(frozen=True)
class _Timeline:
    name: str
    marks: Sequence[_TimelineMark]
    duration_s: int


def render_evaluation_page(results: EvaluationResults, predictions: Sequence[RecordingPredictions]) -> str:
    """Render `results` as HTML, with a timeline for up to MAX_TIMELINE_COUNT recordings in `predictions`."""
    threshold = results["annotator"]["threshold"]
    cross_validation = results["cross_validation"]
    if cross_validation and cross_validation["unit"] == "part":
        timelines = [_build_timeline(predictions, threshold)]
    else:
        timelines = [_build_timeline([recording], threshold) for recording in predictions[:MAX_TIMELINE_COUNT]]
    return render_template(
        "evaluation.html",
        title="Evaluation by cross-validation" if cross_validation else f"Evaluation of {results['model']['file']}",
        paragraphs=format_introduction(results),
        tables=build_summary_tables(results),
        plots=build_plots(results),
        breakdown_tables=build_breakdown_tables(results),
        timelines=timelines,
        recording_count=len(results["tested"]),
        gloss_tables=build_gloss_tables(results),
        skip_messages=results["skipped"],
        **_TEMPLATE_FUNCTIONS,
    )


def render_study_page(report: StudyReport) -> str:
    """Render `report` as HTML."""
    return render_template(
        "page.html",
        title=report.title,
        paragraphs=[report.introduction],
        tables=report.tables,
        plots=report.plots,
        **_TEMPLATE_FUNCTIONS,
    )


def _build_timeline(parts: Sequence[RecordingPredictions], threshold: float) -> _Timeline:
    """Return the timeline of one recording, from the predictions for its `parts`."""
    marks: list[_TimelineMark] = []
    for part in parts:
        marks += [_TimelineMark("coverage", span, "") for span in part.signer.coverage]
        marks += _iter_token_marks(part, threshold)
        marks += _iter_spotting_marks(part, threshold)
    end_ms = max(mark.span.end_ms for mark in marks)
    return _Timeline(parts[0].display_name, marks, duration_s=end_ms // 1000 + 1)


def _iter_token_marks(recording: RecordingPredictions, threshold: float) -> Iterator[_TimelineMark]:
    for index, token in enumerate(recording.signer.tokens):
        if recording.matches.match_confidences[index] >= threshold:
            yield _TimelineMark("matched", token, token.value)
        elif recording.true_gloss_ranks[index]:
            yield _TimelineMark("missed", token, token.value)
        else:
            yield _TimelineMark("unranked", token, token.value)


def _iter_spotting_marks(recording: RecordingPredictions, threshold: float) -> Iterator[_TimelineMark]:
    for index, spotting in enumerate(recording.spottings):
        if spotting.confidence < threshold:
            continue
        label = f"{spotting.gloss} {spotting.confidence:.2f}"
        if recording.matches.is_correct[index]:
            yield _TimelineMark("correct", spotting, label)
        elif recording.is_scored[index]:
            yield _TimelineMark("incorrect", spotting, label)
        else:
            yield _TimelineMark("unscored", spotting, label)
