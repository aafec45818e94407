import re
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from autograder.authoring.worked import worked_code
from tests.classroom.classes import BY_NUMBER, Student, as_file, choices, tagged
from tests.classroom.piles import make_zip
from tests.classroom.runs import grade
from tests.classroom.spreadsheets import read_rows, saved

LESSON = BY_NUMBER["02"]
SCORED = [exercise for exercise in LESSON.exercises if exercise.points]
MARKUP = "<img src=x onerror=alert(1)><marquee>{{ 7 * 7 }}"
ODD_NAMES = ["=1+1", "@sum", "<marquee>&amp;", "a#b%20[red]"]


def notebook(student, written):
    notebook = student.notebook(LESSON)
    tagged(notebook["cells"], "answer:2.1")["source"] = f"**Answer 2.1:** {written}"
    return as_file(notebook)


def soup(html):
    return BeautifulSoup(html, "html.parser")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("pages"), {}
    for name in ("wrong_one", "wrong_two"):
        student = Student(name)
        for exercise in SCORED:
            student.answer(exercise, choices(exercise, right=False)[0])
        files[f"{name}.ipynb"] = notebook(student, f"The words of {name}.")
    answers = {
        "k_nearest": f"def k_nearest(X, x, k):\n    raise ValueError({MARKUP!r})",
        "majority_vote": f"def majority_vote(labels):\n    return {MARKUP!r}",
    }
    for name in ODD_NAMES:
        files[f"{name}.ipynb"] = notebook(Student(name, answers), f"=HYPERLINK(1) {MARKUP}")
    files[f"+file/{MARKUP}.ipynb"] = b""
    pile = make_zip(folder / "pile.zip", files)
    marks = grade(pile, folder / "out").out / "marks.csv"
    comment = ["adjustment", "=1+1", "", "", "", f"-{MARKUP}", "", "", ""]
    marks.write_bytes(saved([*read_rows(marks), comment]))
    return grade(pile, folder / "out")


def test_text_stays_text_in_pages(run):
    for html in [run.report, *map(run.page, run.students)]:
        page = soup(html)
        assert not page.select("marquee, script, link, [onerror]")
        assert all(tag["src"].startswith("data:") for tag in page.select("[src]"))
    page = soup(run.page("=1+1"))
    assert MARKUP in page.select_one(".comment").text and MARKUP in page.select_one("pre").text
    assert all(name in soup(run.report).text for name in [*ODD_NAMES, MARKUP])


def test_text_stays_text_in_spreadsheets(run):
    cells = [
        c for name in ("grades", "marks") for r in read_rows(run.out / f"{name}.csv") for c in r
    ]
    assert not [cell for cell in cells if re.match(r"\s*[=+\-@]", cell)]
    assert {"'=1+1", f"'=HYPERLINK(1) {MARKUP}", f"'-{MARKUP}"} <= set(cells)


def test_a_page_holds_its_students_work_and_diagnoses(run):
    text = soup(run.page("wrong_one")).text
    assert "The words of wrong_one." in text
    for exercise in SCORED:
        result = run.students["wrong_one"]["exercises"][exercise.name]
        assert choices(exercise, right=False)[0].code.strip().splitlines()[-1] in text
        assert result["message"].replace("`", "") in text
        assert all(
            name in text for name in [exercise.criterion, *(b.name for b in exercise.bonuses)]
        )


def test_a_page_holds_no_solution_and_nothing_of_another_student(run):
    text = soup(run.page("wrong_one")).text
    own = "\n".join(choices(exercise, right=False)[0].code for exercise in SCORED)
    lines = [line.strip() for e in SCORED for line in worked_code(e, False).splitlines()[1:]]
    secrets = [line for line in lines if len(line) > 20 and line not in own]
    secrets += [question.model_answer for question in LESSON.written]
    assert len(secrets) > len(SCORED)
    assert not [one for one in [*secrets, "wrong_two", "marquee", *ODD_NAMES] if one in text]


def test_the_report_says_who_made_a_mistake_and_what_to_teach_again(run):
    exercise = SCORED[0]
    mistake = choices(exercise, right=False)[0].mistake.replace("_", " ")
    (row,) = (r for r in soup(run.report).select("tr") if f"{exercise.name}: {mistake}" in r.text)
    assert [link.text for link in row.select("a")] == ["wrong_one", "wrong_two"]
    assert exercise.section in row.text


def test_every_link_of_the_report_leads_to_a_file(run):
    links = {unquote(link["href"]) for link in soup(run.report).select("a")}
    assert links == {"marks.csv", *(student["feedback"] for student in run.students.values())}
    assert all((run.out / link).is_file() for link in links)


def test_the_report_says_what_went_wrong_where_no_known_mistake_fits(run):
    rows = [row.get_text() for row in soup(run.report).select("tr")]
    (row,) = (row for row in rows if "k_nearest: stopped with an error" in row)
    assert row.count("ValueError") == len(ODD_NAMES)
