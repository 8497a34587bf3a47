"""This module applies a reviewer's decisions to the glosses that one signer had at the start of the review."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from elan_signspot.core.annotation import Annotation, Hand
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Signer
from elan_signspot.review_app.decisions import Confirm, Decision, Keep, Reject, Relabel, Skip


@dataclass(kw_only=True)
class RecordingState:
    """This is one recording after some decisions. The value of each annotation is the lexicon's gloss."""

    signer: Signer
    """The signer as read, less the glosses that have been relabeled or undone."""
    added_glosses: dict[Annotation, Hand] = field(default_factory=dict)
    """The confirmed and the relabeled glosses that `signer` lacks, oldest first."""
    rejections: set[Annotation] = field(default_factory=set)
    kept_glosses: list[Annotation] = field(default_factory=list)
    skipped_spans: list[Span] = field(default_factory=list)

    def is_undecided(self, token: Annotation) -> bool:
        """Return whether `token`, which the file had at the start, has been neither kept nor changed."""
        return token in self.signer.tokens and not any(
            _is_same_token(token, kept_gloss) for kept_gloss in self.kept_glosses
        )

    def remove_gloss(self, gloss: Annotation) -> bool:
        """Remove the annotations of `gloss`, on the tiers of both hands. Return whether there were any."""

        def select_others(annotations: Iterable[Annotation]) -> tuple[Annotation, ...]:
            return tuple(annotation for annotation in annotations if not _is_same_token(annotation, gloss))

        signer = self.signer
        previous_count = len(signer.all_annotations) + len(self.added_glosses)
        self.added_glosses = {other: self.added_glosses[other] for other in select_others(self.added_glosses)}
        self.signer = replace(
            signer, tokens=select_others(signer.tokens), all_annotations=select_others(signer.all_annotations)
        )
        return len(self.signer.all_annotations) + len(self.added_glosses) < previous_count


def apply_decisions(
    signer: Signer, *, retracted: Sequence[Decision], decisions: Sequence[Decision], resolve_gloss: Callable[[str], str]
) -> RecordingState:
    """Return the state of `signer` without the `retracted` decisions and with `decisions`. Both are oldest first."""
    state = RecordingState(signer=signer)

    def make_annotation(decision: Decision, text: str) -> Annotation:
        return Annotation(decision.start_ms, decision.end_ms, resolve_gloss(text))

    def replace_gloss(decision: Relabel, old_text: str, new_text: str) -> None:
        if state.remove_gloss(make_annotation(decision, old_text)):
            state.added_glosses[make_annotation(decision, new_text)] = decision.hand

    for decision in reversed(retracted):
        match decision:
            case Confirm():
                state.remove_gloss(make_annotation(decision, decision.gloss))
            case Relabel():
                replace_gloss(decision, decision.new_gloss, decision.gloss)
    for decision in decisions:
        match decision:
            case Confirm():
                state.added_glosses[make_annotation(decision, decision.gloss)] = decision.hand
            case Relabel():
                replace_gloss(decision, decision.gloss, decision.new_gloss)
            case Reject():
                state.rejections.add(make_annotation(decision, decision.gloss))
            case Keep():
                state.kept_glosses.append(make_annotation(decision, decision.gloss))
            case Skip():
                state.skipped_spans.append(decision.span)
    return state


def find_annotated_hands(signer: Signer, dominant_hand: Hand) -> Callable[[Annotation], Hand]:
    """Return a function from a gloss of `signer` to the hand whose tier has it. The default is `dominant_hand`."""
    right_tokens = _group_by_gloss(signer.right_tier_tokens)
    left_tokens = _group_by_gloss(signer.left_tier_tokens)

    def get_hand(annotation: Annotation) -> Hand:
        is_right = any(map(annotation.overlaps, right_tokens.get(annotation.value, ())))
        is_left = any(map(annotation.overlaps, left_tokens.get(annotation.value, ())))
        if is_right == is_left:
            return Hand.BOTH if is_right else dominant_hand
        return Hand.RIGHT if is_right else Hand.LEFT

    return get_hand


def _group_by_gloss(tokens: Iterable[Annotation]) -> dict[str, list[Annotation]]:
    tokens_by_gloss: dict[str, list[Annotation]] = {}
    for token in tokens:
        tokens_by_gloss.setdefault(token.value, []).append(token)
    return tokens_by_gloss


def _is_same_token(first: Annotation, second: Annotation) -> bool:
    return first.value == second.value and first.overlaps(second)
