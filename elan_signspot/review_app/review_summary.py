"""This module describes the result of a review, for the terminal and for the desktop launcher's dialog."""

from elan_signspot.review_app.review_result import ReviewResult


def format_review_summary(result: ReviewResult, max_item_count: int | None = None) -> list[str]:
    """Return lines that say how many glosses were confirmed, and what was written, in conflict or is pending.

    Each list is cut off after `max_item_count` items.
    """
    gloss_count = len(result.confirmed)
    outcome = "Finished" if result.is_finished else "Stopped"
    lines = [f"{outcome}. {gloss_count} {'gloss was' if gloss_count == 1 else 'glosses were'} confirmed."]
    lines += _truncate_list([f"Wrote {path}" for path in result.written_files], max_item_count)
    if not result.written_files:
        lines.append("No EAF was changed.")
    lines += _truncate_list(result.conflicts, max_item_count)
    lines += _truncate_list([f"Pending: {item.file}: {item.reason}" for item in result.pending_writes], max_item_count)
    if result.pending_writes:
        lines.append("No decision is lost. The next review of a pending file writes its decisions.")
    return lines


def _truncate_list(lines: list[str], max_count: int | None) -> list[str]:
    if max_count is None or len(lines) <= max_count:
        return lines
    return [*lines[:max_count], f"... and {len(lines) - max_count} more"]
