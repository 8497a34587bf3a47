"""This module answers the requests of the view "By gloss": the gloss list, and the ranked candidates of one gloss."""

from collections import defaultdict
from collections.abc import Sequence

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.retrieval.ranking import Match
from elan_signspot.review_app.decision_store import DecisionSnapshot
from elan_signspot.review_app.messages import CandidateClip, CandidatePage, CandidatesQuery, Clip, GlossSummary
from elan_signspot.review_app.reference_clips import ReferenceClips
from elan_signspot.review_app.session import ReviewSession

# Ranking this many matches takes no longer than ranking one page.
RANKED_MATCH_COUNT = 100
# The estimate of what is left is scaled by the yield of this many of the latest decided candidates of a gloss.
YIELD_SAMPLE_COUNT = 20
# The yield is smoothed as if this many more tokens had been expected and found.
YIELD_PRIOR_COUNT = 1
# If even the last ranked match is this confident, many tokens lie beyond it.
_MIN_TRUNCATED_CONFIDENCE = 0.2


class GlossView:
    """The gloss list is in the corpus's main language. Each candidate has the text for its own tier."""

    def __init__(self, session: ReviewSession, reference_clips: ReferenceClips) -> None:
        self._session = session
        self._corpus = session.corpus
        self._reference_clips = reference_clips
        self._estimated_snapshot: DecisionSnapshot | None = None
        self._expected_counts: dict[str, float] = {}
        # The confidence with which each candidate was last offered, by recording id and span, oldest first.
        self._offers_by_gloss = defaultdict[str, dict[tuple[int, Annotation], float]](dict)
        self._remaining_counts: dict[str, float] = {}

    def list_glosses(self) -> list[GlossSummary]:
        """Return the glosses that have references, by the expected number of new tokens."""
        with self._session.lock_ranker() as ranker:
            if self._estimated_snapshot is not self._session.snapshot:
                self._expected_counts = ranker.estimate_new_tokens()
                self._estimated_snapshot = self._session.snapshot
            reference_counts = ranker.count_references()
            # The estimate from a gloss's own page also knows its rejections.
            summaries = [
                GlossSummary(
                    gloss=self._corpus.translate_gloss(gloss, self._corpus.main_language),
                    reference_count=reference_counts[gloss],
                    expected_count=self._remaining_counts.get(gloss, expected_count),
                )
                for gloss, expected_count in self._expected_counts.items()
            ]
        return sorted(summaries, key=lambda summary: -summary.expected_count)

    def find_candidates(self, query: CandidatesQuery) -> CandidatePage:
        """Return the most confident undecided spans of a gloss. There are none if it has no reference."""
        gloss = self._corpus.resolve_gloss(query.gloss, self._corpus.main_language)
        with self._session.lock_ranker() as ranker:
            matches = self._drop_skipped(ranker.rank_gloss(gloss, max(RANKED_MATCH_COUNT, 2 * query.count)))
            self._remaining_counts[gloss] = self._estimate_remaining(gloss, matches)
            upcoming_matches = matches[query.count : 2 * query.count]
            return CandidatePage(
                references=self._reference_clips.list_clips(gloss),
                candidates=[self._offer_match(match, gloss) for match in matches[: query.count]],
                upcoming=[Clip.from_span(self._get_recording_id(match), match) for match in upcoming_matches],
                expected_remaining=self._remaining_counts[gloss],
            )

    def _get_recording_id(self, match: Match) -> int:
        return self._corpus.id_by_recording[match.recording]

    def _drop_skipped(self, matches: Sequence[Match]) -> list[Match]:
        recording_ids = set(map(self._get_recording_id, matches))
        skipped = {index: IntervalSet(self._session.states[index].skipped_spans) for index in recording_ids}
        return [match for match in matches if not skipped[self._get_recording_id(match)].contains_midpoint(match)]

    def _offer_match(self, match: Match, gloss: str) -> CandidateClip:
        recording_id = self._get_recording_id(match)
        self._offers_by_gloss[gloss][recording_id, Annotation(match.start_ms, match.end_ms, gloss)] = match.confidence
        return CandidateClip(
            recording=recording_id,
            start_ms=match.start_ms,
            end_ms=match.end_ms,
            gloss=self._corpus.translate_gloss(gloss, match.recording.signer.language),
            hand=match.hand,
            confidence=match.confidence,
        )

    def _estimate_remaining(self, gloss: str, matches: Sequence[Match]) -> float:
        expected_count = sum(match.confidence for match in matches)
        if matches and matches[-1].confidence >= _MIN_TRUNCATED_CONFIDENCE:
            expected_count = max(expected_count, self._expected_counts.get(gloss, 0))
        return expected_count * self._compute_yield(gloss)

    def _compute_yield(self, gloss: str) -> float:
        """Return the ratio of confirmed to expected tokens among the latest decided candidates of `gloss`."""
        found_count = expected_count = float(YIELD_PRIOR_COUNT)
        sample_count = 0
        for (recording_id, offer), confidence in reversed(self._offers_by_gloss[gloss].items()):
            state = self._session.states[recording_id]
            is_confirmed = any(added.value == gloss and added.overlaps(offer) for added in state.added_glosses)
            if is_confirmed or offer in state.rejections:
                found_count += is_confirmed and offer not in state.rejections
                expected_count += confidence
                sample_count += 1
            if sample_count == YIELD_SAMPLE_COUNT:
                break
        return found_count / expected_count
