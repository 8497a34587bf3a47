import pytest

from elan_signspot.core.times import parse_time_ms


@pytest.mark.parametrize(
    ("text", "expected_ms"),
    [("37920", 37920), ("0:00:37.920", 37920), ("00:37,92", 37920), ("1:02:03", 3_723_000), ("75:00", 4_500_000)],
)
def test_parse_time_ms_reads_milliseconds_and_clock_times(text, expected_ms):
    assert parse_time_ms(text) == expected_ms


@pytest.mark.parametrize("text", ["37.920", "0:61", "", "1:2:3:4"])
def test_parse_time_ms_refuses_ambiguous_text(text):
    with pytest.raises(ValueError, match="neither whole milliseconds"):
        parse_time_ms(text)
