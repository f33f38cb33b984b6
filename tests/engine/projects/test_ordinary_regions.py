import pympi
import pytest

from tests.engine.projects.test_exchange import AUDIO
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.region_files import read_regions, write_regions
from tussis.engine.projects.store import Region

OPENING = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0 3 <exists> 1\n'


def grid(kind, count, entries):
    return f'{OPENING}"{kind}" "t" 0 3 {count}\n{entries}'


def eaf(slots, pairs, header=""):
    times = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{n}" {f"TIME_VALUE={t!r}" if t else ""}/>' for n, t in enumerate(slots))
    spans = "".join(
        f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a{a}" TIME_SLOT_REF1="t{a}" TIME_SLOT_REF2="t{b}"/>'
        "</ANNOTATION>"
        for a, b in pairs
    )
    body = f'<HEADER>{header}</HEADER><TIME_ORDER>{times}</TIME_ORDER><TIER TIER_ID="t">{spans}</TIER>'
    return f"<ANNOTATION_DOCUMENT>{body}</ANNOTATION_DOCUMENT>"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.TextGrid", grid("IntervalTier", 1, 'xmin = 6.25e-05\nxmax = 1\ntext = "a"'), [(6.25e-5, 1, "a")]),
        ("a.TextGrid", grid("IntervalTier", 2, '-0.25 1 "a" ! 2 more\n1 2 ""\n'), [(0, 1, "a")]),
        ("a.TextGrid", grid("IntervalTier", 1, 'intervals [1]:\n0 1 "xmin = 2 ! ""b"""'), [(0, 1, 'xmin = 2 ! "b"')]),
        ("a.TextGrid", grid("TextTier", 1, '1.5 ""'), [(1.5, 1.5, "")]),
        ("a.txt", "0.5\tcough\n", [(0.5, 0.5, "cough")]),
        ("a.eaf", eaf(["500", "1000"], [(0, 1)], '<MEDIA_DESCRIPTOR TIME_ORIGIN="2000"/>'), [(2.5, 3, "")]),
        ("a.eaf", eaf(["1000", "", "1500", "3000"], [(0, 1), (1, 3)]), [(1, 2, ""), (2, 3, "")]),
    ],
)
def test_regions_are_where_their_own_program_shows_them(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    assert [region[:3] for region in read_regions(tmp_path / name)] == expected


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-8"])
def test_praats_encodings_open(tmp_path, encoding):
    text = "\ufeff" + grid("IntervalTier", 1, '0 1 "咳"').replace("\n", "\r\n")
    (tmp_path / "a.TextGrid").write_bytes(text.encode(encoding))
    assert read_regions(tmp_path / "a.TextGrid") == [Region(0, 1, "咳", "t")]


@pytest.mark.parametrize(("count", "cause"), [(3, "ends before"), (1, "damaged")])
def test_a_textgrid_must_hold_what_it_promises(tmp_path, count, cause):
    (tmp_path / "a.TextGrid").write_text(grid("IntervalTier", count, '0 1 "a" 1 2 "b"'))
    with pytest.raises(TussisError, match=cause):
        read_regions(tmp_path / "a.TextGrid")


def test_an_independent_reader_takes_the_textgrid(tmp_path):
    write_regions(tmp_path / "a.TextGrid", [Region(0.5, 1.25, "cough", "t")], AUDIO, 2)
    intervals = pympi.TextGrid(str(tmp_path / "a.TextGrid")).get_tier("t").get_all_intervals()
    assert list(intervals) == [(0, 0.5, ""), (0.5, 1.25, "cough"), (1.25, 2, "")]


def test_a_control_character_leaves_an_elan_file_readable(tmp_path):
    write_regions(tmp_path / "a.eaf", [Region(0, 1, "a\x1bb", "t\0")], AUDIO, 2)
    assert read_regions(tmp_path / "a.eaf") == [Region(0, 1, "a\ufffdb", "t\ufffd")]
