"""Fit new glosses between the annotations of one tier, within the constraints of its stereotype."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span, compute_iou, get_start_ms, sort_by_time, to_span
from elan_signspot.corpus.provenance import Provenance, ReviewStatus
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf, EafAnnotation, Tier
from elan_signspot.reviewing.overlaps import SpanIndex, clip_span, compute_overlap_ms, trim_span

# A gloss fills in a blank annotation, or is associated with a parent annotation, if their IoU is at least this.
MIN_FILL_IOU = 0.5
# A gloss is clipped to its parent annotation if at least this share of it lies inside.
MIN_ENCLOSED_SHARE = 0.5
# A time subdivision has no gaps. A shorter one is a transition, and goes to a gloss. A longer one could hold a sign.
MIN_BLANK_PART_MS = 400


@dataclass(frozen=True, kw_only=True)
class NewAnnotation(Annotation):
    """An annotation to write, with the existing annotations that it depends on."""

    vocabulary_id: str = ""
    status: ReviewStatus = ReviewStatus.CONFIRMED
    blank_id: str = ""
    """The blank annotation that receives the value, if nothing is added."""
    container: EafAnnotation | None = None
    """The annotation that it subdivides."""
    sign_index: int | None = None
    """The position of its sign among those that a writer was given. None for a blank part of a subdivision."""


class PlacementError(Exception):
    """This error means that a gloss does not fit on a tier. Its message completes "The gloss ..."."""


class TierEditor:
    """Schedules annotations for an independent tier, and is the base class for dependent ones.

    `fit_gloss` changes nothing, so that all hands of a sign can be fitted before one is scheduled.
    """

    def __init__(self, eaf: Eaf, tier: Tier) -> None:
        self.tier = tier
        self._eaf = eaf
        annotations = eaf.read_annotations(tier.name) if tier.name in eaf.get_tier_elements() else []
        self._blank_times_ms = {(blank.start_ms, blank.end_ms) for blank in annotations if not blank.value.strip()}
        # Sorted by start time. Scheduled annotations are included, without an ID, so that later ones avoid them.
        self.annotations = sort_by_time(annotations)
        self._max_duration_ms = max((annotation.end_ms - annotation.start_ms for annotation in annotations), default=0)
        self.scheduled: list[NewAnnotation] = []
        self._new_id_by_span: dict[Span, str] = {}

    def find_overlapping(self, span: Span) -> list[EafAnnotation]:
        """Return the existing and scheduled annotations that overlap `span`."""
        start_index = bisect_left(self.annotations, span.start_ms - self._max_duration_ms, key=get_start_ms)
        end_index = bisect_left(self.annotations, span.end_ms, key=get_start_ms)
        return [annotation for annotation in self.annotations[start_index:end_index] if annotation.overlaps(span)]

    def find_best_match(self, span: Span) -> EafAnnotation | None:
        """Return the annotation with times of its own that matches `span` best, if their IoU reaches MIN_FILL_IOU."""
        candidates = (annotation for annotation in self.find_overlapping(span) if annotation.has_exact_times)
        match = max(candidates, key=lambda annotation: compute_iou(annotation, span), default=None)
        return match if match and compute_iou(match, span) >= MIN_FILL_IOU else None

    def find_enclosing(self, span: Span) -> EafAnnotation:
        """Return the saved annotation that holds most of `span`. Raise PlacementError if there is none."""
        candidates = (annotation for annotation in self.find_overlapping(span) if annotation.id)
        enclosing = max(candidates, key=lambda annotation: compute_overlap_ms(annotation, span), default=None)
        if enclosing is None or not _is_mostly_inside(span, enclosing):
            raise PlacementError("has no enclosing parent annotation")
        return enclosing

    def has_exact_blank(self, span: Span) -> bool:
        """Return whether the tier was read with a blank annotation that has exactly the times of `span`."""
        return (span.start_ms, span.end_ms) in self._blank_times_ms

    def get_annotation_id(self, span: Span) -> str:
        """Return the ID of the annotation with exactly the times of `span`. Call it after `write_changes`."""
        match = self.find_best_match(span)
        return (match and match.id) or self._new_id_by_span[to_span(span)]

    def fit_gloss(self, gloss: NewAnnotation) -> NewAnnotation:
        """Return `gloss` with the times that it gets on the tier. Raise PlacementError if it does not fit."""
        match = self.find_best_match(gloss)
        if match and match.id and not match.value.strip():
            return replace(gloss, start_ms=match.start_ms, end_ms=match.end_ms, blank_id=match.id)
        return self._fit_addition(gloss)

    def schedule_annotation(self, fitted: NewAnnotation) -> None:
        """Schedule a result of `fit_gloss` for `write_changes`."""
        self.scheduled.append(fitted)
        placeholder = EafAnnotation(
            fitted.start_ms, fitted.end_ms, fitted.value, id="", has_exact_times=True, vocabulary_id=""
        )
        if fitted.blank_id:
            self.annotations.remove(
                next(blank for blank in self.find_overlapping(fitted) if blank.id == fitted.blank_id)
            )
            placeholder = replace(placeholder, id=fitted.blank_id)
        insort(self.annotations, placeholder, key=get_start_ms)
        self._max_duration_ms = max(self._max_duration_ms, fitted.end_ms - fitted.start_ms)

    def write_changes(self) -> dict[str, NewAnnotation]:
        """Write the scheduled annotations to the EAF's tree, and return them by ID with their final times."""
        scheduled = sort_by_time(self.scheduled)
        additions = [annotation for annotation in scheduled if not annotation.blank_id]
        written = self._write_additions(additions) if additions else {}
        for annotation in scheduled:
            if annotation.blank_id:
                eaf_editing.set_annotation_value(
                    self._eaf, annotation.blank_id, value=annotation.value, vocabulary_id=annotation.vocabulary_id
                )
                written[annotation.blank_id] = annotation
        for annotation_id, annotation in written.items():
            self._new_id_by_span[to_span(annotation)] = annotation_id
        return written

    def _fit_addition(self, gloss: NewAnnotation) -> NewAnnotation:
        obstacles = self.find_overlapping(gloss)
        trimmed = trim_span(gloss, obstacles)
        if trimmed is None:
            raise _make_overlap_error(obstacles)
        return trimmed

    def _write_additions(self, additions: Sequence[NewAnnotation]) -> dict[str, NewAnnotation]:
        vocabulary_ids = [annotation.vocabulary_id for annotation in additions]
        new_ids = eaf_editing.add_annotations(self._eaf, self.tier.name, additions, vocabulary_ids=vocabulary_ids)
        return dict(zip(new_ids, additions, strict=True))


class _DependentTierEditor(TierEditor):
    """Schedules annotations for an Included_In tier, and is the base class for the other stereotypes."""

    def __init__(self, eaf: Eaf, tier: Tier, parent_editor: TierEditor) -> None:
        super().__init__(eaf, tier)
        self._parent_editor = parent_editor

    def _fit_addition(self, gloss: NewAnnotation) -> NewAnnotation:
        parent = self._parent_editor.find_enclosing(gloss)
        return replace(super()._fit_addition(clip_span(gloss, parent)), container=parent)

    def _take_replaceable_blanks(self) -> SpanIndex[EafAnnotation]:
        """Return the blank annotations that nothing depends on, and treat their time as unoccupied."""
        referenced_ids = eaf_editing.find_referenced_ids(self._eaf, [self.tier.name])
        blank_by_id = {
            annotation.id: annotation
            for annotation in self.annotations
            if not annotation.value.strip() and annotation.id not in referenced_ids and self._is_replaceable(annotation)
        }
        self.annotations = [annotation for annotation in self.annotations if annotation.id not in blank_by_id]
        return SpanIndex(blank_by_id.values())

    def _is_replaceable(self, blank: EafAnnotation) -> bool:
        return blank.has_exact_times

    def _write_references(
        self, additions: Sequence[NewAnnotation], parent_ids: Sequence[str]
    ) -> dict[str, NewAnnotation]:
        new_ids = eaf_editing.add_reference_annotations(
            self._eaf,
            self.tier.name,
            parent_ids=parent_ids,
            values=[annotation.value for annotation in additions],
            vocabulary_ids=[annotation.vocabulary_id for annotation in additions],
        )
        return dict(zip(new_ids, additions, strict=True))


class _TimeSubdivisionEditor(_DependentTierEditor):
    """Subdivides a parent that has no parts yet, or a blank part. A gap that may hold a sign stays blank."""

    def __init__(self, eaf: Eaf, tier: Tier, parent_editor: TierEditor) -> None:
        super().__init__(eaf, tier, parent_editor)
        self._saved_parts = SpanIndex(self.annotations)
        self._blank_parts = self._take_replaceable_blanks()

    def _fit_addition(self, gloss: NewAnnotation) -> NewAnnotation:
        fitted = super()._fit_addition(gloss)
        blanks = self._blank_parts.find_overlapping(fitted)
        if blanks:
            blank = max(blanks, key=lambda candidate: compute_overlap_ms(candidate, fitted))
            if not _is_mostly_inside(fitted, blank):
                raise _make_overlap_error(blanks)
            return replace(clip_span(fitted, blank), container=blank)
        parent = fitted.container
        # Tools other than ELAN leave gaps between the parts of a parent, which a gloss may then use.
        if parent is None or not parent.has_exact_times or self._saved_parts.find_overlapping(parent):
            return replace(fitted, container=None)
        return fitted

    def _write_additions(self, additions: Sequence[NewAnnotation]) -> dict[str, NewAnnotation]:
        parts = [annotation for annotation in additions if annotation.container is None]
        for container, glosses in _group_by_container(additions).items():
            parts += _iter_contiguous_parts(container, glosses)
        written = super()._write_additions(parts)
        part_ids_by_container = defaultdict(list)
        replaced_blank_ids = set[str]()
        for part_id, part in written.items():
            if part.container is not None:
                part_ids_by_container[part.container.id].append(part_id)
                replaced_blank_ids.update(blank.id for blank in self._blank_parts.find_overlapping(part))
        eaf_editing.join_time_subdivisions(self._eaf, part_ids_by_container)
        eaf_editing.remove_annotations(self._eaf, replaced_blank_ids)
        return written


class _AssociationEditor(_DependentTierEditor):
    """Puts a gloss under the parent annotation that has its times, which is added as a blank if it is missing."""

    def schedule_annotation(self, fitted: NewAnnotation) -> None:
        """Schedule a result of `fit_gloss`, and its parent annotation if that is new."""
        super().schedule_annotation(fitted)
        if not fitted.blank_id and self._parent_editor.find_best_match(fitted) is None:
            parent = NewAnnotation(fitted.start_ms, fitted.end_ms, "", sign_index=fitted.sign_index)
            self._parent_editor.schedule_annotation(parent)

    def _fit_addition(self, gloss: NewAnnotation) -> NewAnnotation:
        parent: Span | None = self._parent_editor.find_best_match(gloss)
        if parent is None:
            problem = "matches no parent annotation"
            if self._parent_editor.tier.stereotype not in ("", "Included_In"):
                raise PlacementError(problem)
            try:
                parent = self._parent_editor.fit_gloss(gloss)
            except PlacementError as error:
                raise PlacementError(problem) from error
        if siblings := self.find_overlapping(parent):
            raise _make_overlap_error(siblings)
        return replace(gloss, start_ms=parent.start_ms, end_ms=parent.end_ms)

    def _write_additions(self, additions: Sequence[NewAnnotation]) -> dict[str, NewAnnotation]:
        return self._write_references(additions, list(map(self._parent_editor.get_annotation_id, additions)))


class _SymbolicSubdivisionEditor(_DependentTierEditor):
    """Lists glosses in time order under their parent.

    Only an accepted gloss has known times, in its record. Any other could be anywhere in its parent, so it blocks that.
    """

    def __init__(self, eaf: Eaf, tier: Tier, parent_editor: TierEditor, provenance: Provenance) -> None:
        super().__init__(eaf, tier, parent_editor)
        self.annotations = sort_by_time(restore_times(annotation, provenance) for annotation in self.annotations)
        self._only_blanks = self._take_replaceable_blanks()

    def _is_replaceable(self, blank: EafAnnotation) -> bool:
        return self.find_overlapping(blank) == [blank]

    def _fit_addition(self, gloss: NewAnnotation) -> NewAnnotation:
        fitted = super()._fit_addition(gloss)
        if fitted.container is None or not fitted.container.has_exact_times:
            raise PlacementError("has no time-aligned parent annotation")
        return fitted

    def _write_additions(self, additions: Sequence[NewAnnotation]) -> dict[str, NewAnnotation]:
        parents = [annotation.container for annotation in additions if annotation.container]
        written = self._write_references(additions, [parent.id for parent in parents])
        new_id_by_start = {annotation.start_ms: annotation_id for annotation_id, annotation in written.items()}
        sibling_id_lists = [
            [sibling.id or new_id_by_start[sibling.start_ms] for sibling in self.find_overlapping(parent)]
            for parent in dict.fromkeys(parents)
        ]
        eaf_editing.order_symbolic_subdivisions(self._eaf, self.tier.name, sibling_id_lists)
        blank_ids = {blank.id for parent in parents for blank in self._only_blanks.find_overlapping(parent)}
        eaf_editing.remove_annotations(self._eaf, blank_ids)
        return written


def create_tier_editor(eaf: Eaf, tier: Tier, parent_editor: TierEditor | None, provenance: Provenance) -> TierEditor:
    """Return the editor for the stereotype of `tier`, which need not exist in `eaf` yet."""
    if parent_editor is None:
        return TierEditor(eaf, tier)
    match tier.stereotype:
        case "Time_Subdivision":
            return _TimeSubdivisionEditor(eaf, tier, parent_editor)
        case "Symbolic_Association":
            return _AssociationEditor(eaf, tier, parent_editor)
        case "Symbolic_Subdivision":
            return _SymbolicSubdivisionEditor(eaf, tier, parent_editor, provenance)
        case _:
            return _DependentTierEditor(eaf, tier, parent_editor)


def restore_times(annotation: EafAnnotation, provenance: Provenance) -> EafAnnotation:
    """Return a part of a symbolic subdivision with the times that it was accepted with, if those are in its parent."""
    record = provenance.find_record(annotation)
    if record is None or not annotation.start_ms <= record.start_ms < record.end_ms <= annotation.end_ms:
        return annotation
    return replace(annotation, start_ms=record.start_ms, end_ms=record.end_ms)


def _is_mostly_inside(span: Span, bounds: Span) -> bool:
    return compute_overlap_ms(span, bounds) >= MIN_ENCLOSED_SHARE * (span.end_ms - span.start_ms)


def _make_overlap_error(obstacles: Sequence[Annotation]) -> PlacementError:
    return PlacementError(f"overlaps {', '.join(obstacle.value or 'a blank annotation' for obstacle in obstacles)}")


def _group_by_container(annotations: Sequence[NewAnnotation]) -> dict[EafAnnotation, list[NewAnnotation]]:
    groups = defaultdict(list)
    for annotation in annotations:
        if annotation.container is not None:
            groups[annotation.container].append(annotation)
    return groups


def _iter_contiguous_parts(container: EafAnnotation, glosses: Sequence[NewAnnotation]) -> Iterator[NewAnnotation]:
    """Yield parts that fill `container`: the sorted `glosses`, extended over short gaps, and blanks for long gaps."""
    position_ms = container.start_ms
    next_starts_ms = [*(gloss.start_ms for gloss in glosses[1:]), container.end_ms]
    for gloss, next_start_ms in zip(glosses, next_starts_ms, strict=True):
        if gloss.start_ms - position_ms >= MIN_BLANK_PART_MS:
            yield NewAnnotation(position_ms, gloss.start_ms, "", container=container)
            position_ms = gloss.start_ms
        end_ms = gloss.end_ms if next_start_ms - gloss.end_ms >= MIN_BLANK_PART_MS else next_start_ms
        yield replace(gloss, start_ms=position_ms, end_ms=end_ms)
        position_ms = end_ms
    if position_ms < container.end_ms:
        yield NewAnnotation(position_ms, container.end_ms, "", container=container)
