import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.classroom.errors import Refusal
from autograder.classroom.matching import enrol
from autograder.classroom.pile import read_pile
from autograder.classroom.roster import read_roster
from autograder.classroom.tables import as_text, from_text, parse_number
from autograder.classroom.upload import choose_column, points_possible
from tests.classroom.gradebooks import TABLES
from tests.classroom.piles import make_zip
from tests.classroom.spreadsheets import WAYS, saved


def roster_of(tmp_path, content):
    (tmp_path / "roster.csv").write_bytes(content if isinstance(content, bytes) else saved(content))
    return read_roster(tmp_path / "roster.csv")


def matched(tmp_path, rows, names):
    pile = read_pile(make_zip(tmp_path / "pile.zip", dict.fromkeys(names, "x")))
    enrolled = enrol(pile, roster_of(tmp_path, rows))
    people = enrolled.people
    rows = {one.student: people[one.student].name for one in pile if one.student in people}
    return rows, [one.student for one in enrolled.absent]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("system", TABLES)
def test_a_gradebook_reads_the_same_however_it_was_saved(tmp_path, system, way):
    content = WAYS[way](TABLES[system])
    roster = roster_of(tmp_path, content)
    assert roster.system == system.split()[0]
    assert [person.id for person in roster.people] == ["11", "12"]
    assert "Núñez" in roster.people[0].name
    assert points_possible(choose_column(roster, None)) == 12.5
    assert roster.table.to_bytes() == content


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("width", [1, 2])
def test_a_class_list_reads_the_same_however_it_was_saved(tmp_path, way, width):
    rows = [["Name", "Email"], ["Núñez, José", "jn@example.org"], ["Wei Li", "wl@example.org"]]
    roster = roster_of(tmp_path, WAYS[way]([row[:width] for row in rows]))
    assert [person.name for person in roster.people] == ["Núñez, José", "Wei Li"]


def test_names_match_only_when_one_row_fits(tmp_path):
    rows = [["name", "username"], ["Ada Lovelace", "al"], ["Wei Li", "wl1"], ["Wei Li", "wl2"]]
    rows += [["Bo Berg", "bo"], ["Cy Young", "7"], ["Di Fox", "df"]]
    names = ["lovelace_ada", "Wei Li", "WL2", "bo", "Bo", "007", "di"]
    assert matched(tmp_path, rows, [f"{name}.py" for name in names]) == (
        {"lovelace_ada": "Ada Lovelace", "WL2": "Wei Li", "bo": "Bo Berg", "007": "Cy Young"},
        ["Wei Li (2)", "Di Fox"],
    )


def test_a_moodle_group_number_is_not_taken_for_a_participant(tmp_path):
    names = ["Team B_11_assignsubmission_file/a.py", "Wei Li_12_assignsubmission_file/a.py"]
    assert matched(tmp_path, TABLES["moodle"], names) == (
        {"Wei Li_12": "Wei Li"},
        ["José Núñez_11"],
    )


def test_the_column_is_never_guessed(tmp_path):
    rows = [["Student", "ID", "Section", "Lab 1 (7)", "Lab 10 (8)"], ["Li, Wei", "12", "A", "", ""]]
    roster = roster_of(tmp_path, rows)
    assert [choose_column(roster, name).index for name in ("lab 1", "Lab 10", "(8)")] == [3, 4, 4]
    for wanted in (None, "Lab", "Exam"):
        with pytest.raises(Refusal, match=r"--column:\s+Lab 1 \(7\)\s+Lab 10 \(8\)"):
            choose_column(roster, wanted)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no header row"),
        (b"ada\nbob\n", "no header row"),
        (b"name\n", "no students"),
        (b"PK\x03\x04", "Save it as CSV"),
        (b'name,email\n"Ada,a@example.org\nBob,b@example.org\n', "quotation mark"),
        (saved([*TABLES["canvas"], TABLES["canvas"][-1]], quoting=csv.QUOTE_ALL), "2 rows"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(Refusal, match=cause):
        roster_of(tmp_path, content)


@settings(derandomize=True, deadline=None)
@given(st.text("'=+-@ \t\ra1", max_size=5))
def test_text_never_starts_a_formula_and_comes_back_whole(text):
    assert not as_text(text).lstrip().startswith(tuple("=+-@"))
    assert from_text(as_text(text)) == text


@pytest.mark.parametrize("cell", ["-1.5", " -1,50 ", "−1.5", "'-1.5", "-1.5E+00", "－１．５"])
def test_a_number_reads_the_same_however_it_is_spelt(cell):
    assert parse_number(cell) == -1.5


@pytest.mark.parametrize("maximum", ["1,000", "1.000", "1,000.00", "Pass, Fail"])
def test_an_unclear_maximum_is_never_scaled_to(tmp_path, maximum):
    rows = [TABLES["moodle"][0], ["Participant 12", "Wei Li", "", "", maximum, "-"]]
    with pytest.raises(Refusal, match="--no-scale"):
        points_possible(choose_column(roster_of(tmp_path, rows), None))


def test_moodles_anonymous_marking_is_matched_by_number(tmp_path):
    rows = [[row[0], *row[2:]] for row in TABLES["moodle"]]
    assert matched(tmp_path, rows, ["Participant_11_assignsubmission_file/a.py"]) == (
        {"Participant_11": "Participant"},
        ["Participant_12"],
    )
