"""The plain-language opening of an evaluation: what an annotator will get, which threshold to use, and the method."""

from collections.abc import Sequence

from elan_signspot.evaluation.predictions import SignerOverlap
from elan_signspot.evaluation.results import FoldUnit, OperatingPoint, SpottingResults, Verdict
from elan_signspot.evaluation.threshold_selection import MIN_SUGGESTION_COUNT
from elan_signspot.models.sources import normalize_name


def build_verdict(point: OperatingPoint, spotting: SpottingResults, unit: FoldUnit | None) -> Verdict:
    """Return `point` with its sentences. `unit` is that of the cross-validation, or None if a model was tested."""
    suggestion_sentence = f"{_describe_setting(spotting, unit)}, {_describe_suggestions(point)}."
    return {
        "summary": f"{suggestion_sentence} {_describe_candidates(spotting)}",
        "recommendation": _describe_recommendation(point, spotting),
        **point,
    }


def describe_folds(unit: FoldUnit, fold_count: int, participants: Sequence[str]) -> str:
    """State how the corpus was divided, and what the figures therefore mean.

    `participants` has the code of each recording's signer, which is empty if they have none.
    """
    if unit == "signer":
        return (
            f"The signers were divided into {fold_count} folds, and each fold was tested against an index of the"
            " others, so the figures are for a new signer."
        )
    if unit == "part":
        return (
            f"There is only one recording, so it was cut into {fold_count} parts, and each was tested against an index"
            " of the others. The figures are for the rest of this recording. Expect less from another recording or"
            " signer."
        )
    meaning = "A signer may be on both sides of a fold, so expect less from a new signer."
    if uncoded_count := participants.count(""):
        reason = f"There is no participant code in {uncoded_count} of the {len(participants)} recordings"
    elif len(set(map(normalize_name, participants))) > 1:
        reason = "Copies of a recording have different participant codes"
    else:
        reason = "All recordings show the same signer"
        meaning = "The figures are for a new recording of this signer. Expect less from a new signer."
    return (
        f"{reason}, so the recordings were divided into {fold_count} folds, and each fold was tested against an index"
        f" of the others. {meaning}"
    )


def _describe_setting(spotting: SpottingResults, unit: FoldUnit | None) -> str:
    if unit == "part":
        return "In the rest of this recording"
    overlaps = set(spotting["by_familiarity"])
    if unit == "signer" or overlaps == {SignerOverlap.UNSEEN}:
        return "For a new signer"
    if overlaps == {SignerOverlap.SEEN}:
        return "In a new recording of a known signer"
    return "In a new recording like these"


def _describe_suggestions(point: OperatingPoint) -> str:
    kind = "recommended" if point["status"] == "recommended" else "default"
    findings = (
        f"SignSpot finds and names {_format_percentage(point['recall']['value'])} of the signs"
        f" at the {kind} threshold of {point['threshold']:.2f}"
    )
    judged_count = point["suggestions_judged"]
    if point["status"] == "no_coverage":
        return f"{findings}, with an unknown number of wrong suggestions"
    if not judged_count:
        return f"{findings}, where it made no suggestion that could be scored"
    if judged_count < MIN_SUGGESTION_COUNT:
        correct_count = point["suggestions_correct"]
        return f"{findings}, with too few suggestions to rate ({correct_count} of {judged_count} correct)"
    return (
        f"{findings}, and {_format_percentage(point['precision']['value'])} of its suggestions are correct"
        f" ({point['false_per_minute']['value']:.1f} wrong ones per minute of signing)"
    )


def _describe_candidates(spotting: SpottingResults) -> str:
    estimates = spotting["all_tokens"]
    sentence = (
        "Given a sign's start and end, the correct gloss is its first candidate for"
        f" {_format_percentage(estimates['top1']['value'])} of the signs, and among its first five for"
        f" {_format_percentage(estimates['top5']['value'])}"
    )
    unknown_fraction = 1 - (estimates["vocabulary_share"]["value"] or 0)
    if not unknown_fraction:
        return f"{sentence}."
    return f"{sentence}; {_format_percentage(unknown_fraction)} cannot be named, as their gloss has no reference."


def _describe_recommendation(point: OperatingPoint, spotting: SpottingResults) -> str:
    if point["status"] == "recommended":
        precision = point["precision"]
        evidence = f"{point['suggestions_correct']} of {point['suggestions_judged']}"
        if precision["low"] is not None:
            evidence += f"; 95% interval {precision['low']:.0%} to {precision['high']:.0%}"
        threshold = f"{point['threshold']:.2f}"
        return (
            f"Recommended threshold: {threshold} ('signspot spot --threshold {threshold}'). It is the lowest at which"
            f" at least two in three held-out suggestions were correct ({evidence}). For the other signs,"
            " 'signspot review' shows five candidates each."
        )
    criterion = f"{MIN_SUGGESTION_COUNT} or more suggestions of which two in three are correct"
    reason_by_status = {
        "no_coverage": "no passage is fully glossed, so a wrong suggestion cannot be told from an unglossed sign",
        "sample_too_small": (
            f"the sample is too small ({spotting['tokens']} tokens, and {spotting['covered_minutes']:.1f} fully glossed"
            f" minutes), and none gives {criterion}"
        ),
        "precision_too_low": f"none gives {criterion}",
    }
    return (
        f"No threshold is recommended: {reason_by_status[point['status']]}. 'signspot review' needs no threshold: it"
        " shows five candidates for each sign, which included the correct gloss for"
        f" {_format_percentage(spotting['all_tokens']['top5']['value'])} of the signs here."
    )


def _format_percentage(fraction: float | None) -> str:
    """Format `fraction` as a whole percentage, but never round it to none or to all."""
    fraction = fraction or 0
    if 0 < fraction < 0.01:
        return "under 1%"
    if 0.99 < fraction < 1:
        return "over 99%"
    return f"{fraction:.0%}"
