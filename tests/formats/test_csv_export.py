"""Test the CSV writer."""

from codecs import BOM_UTF8
from pathlib import Path

import pytest

from elan_signspot.core.annotation import Hand
from elan_signspot.core.errors import SignSpotError
from elan_signspot.formats.csv_export import CsvFile


def test_write_rows_formats_numbers_and_escapes_formulas(tmp_path):
    path = tmp_path / "a.csv"
    rows = [(Path("a.eaf"), Hand.LEFT, 40, "=1+1", 0.5), (Path("a.eaf"), Hand.LEFT, -40, "Ä,B", -0.25)]

    CsvFile(path, ("file", "hand", "start_ms", "gloss", "confidence")).write_rows(rows)

    assert path.read_bytes().startswith(BOM_UTF8)
    assert path.read_text("utf-8-sig").splitlines() == [
        "file,hand,start_ms,gloss,confidence",
        "a.eaf,left,40,'=1+1,0.5000",
        'a.eaf,left,-40,"Ä,B",-0.2500',
    ]


@pytest.mark.parametrize("header", ["rank,file", "rank,file,query", '"rank";"file";"notes"', "\ufeffrank\tfile"])
def test_write_rows_backs_up_edited_result(tmp_path, header):
    path = tmp_path / "hits.csv"
    path.write_text(f"{header}\n1,edited\n", "utf-8")

    CsvFile(path, ("rank", "file", "query"), original_column_count=2).write_rows([(1, "a.eaf", "HOUSE")])

    assert path.read_text("utf-8-sig").splitlines() == ["rank,file,query", "1,a.eaf,HOUSE"]
    assert (tmp_path / "hits.csv.1.bak").read_text("utf-8") == f"{header}\n1,edited\n"


@pytest.mark.parametrize("content", [b"ID,Gloss\n1,HOUSE\n", b"rank\n", b"\xff\xfe\x00"])
def test_csv_file_refuses_file_with_other_header(tmp_path, content):
    path = tmp_path / "lexicon.csv"
    path.write_bytes(content)

    with pytest.raises(SignSpotError, match="not an earlier result"):
        CsvFile(path, ("rank", "file"))
