"""Assertions that several test modules share."""


def assert_tokens_spotted(actual_rows, expected_tokens, shift_ms=0):
    """Assert that the `(start_ms, end_ms, gloss)` rows match `expected_tokens` one to one and in order.

    A row matches if it has the token's gloss, and its midpoint minus `shift_ms` lies inside the token.
    """
    actual_glosses = [gloss for _, _, gloss in actual_rows]
    expected_glosses = [token.gloss for token in expected_tokens]
    assert actual_glosses == expected_glosses, (actual_rows, expected_tokens)
    for (start_ms, end_ms, _), token in zip(actual_rows, expected_tokens, strict=True):
        midpoint_ms = (start_ms + end_ms) / 2 - shift_ms
        assert token.start_ms < midpoint_ms < token.end_ms


def assert_one_line_error(result, *expected_fragments):
    """Assert that the CLI `result` failed with a single error line, last in stderr, that has `expected_fragments`."""
    assert result.exit_code == 1
    stderr_lines = result.stderr.splitlines()
    error_lines = [line for line in stderr_lines if line.startswith("Error: ")]
    assert len(error_lines) == 1
    assert error_lines == stderr_lines[-1:]
    for fragment in expected_fragments:
        assert str(fragment) in error_lines[0]
