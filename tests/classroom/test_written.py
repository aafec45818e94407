import pytest

from autograder.authoring.handout import handout
from autograder.exercises import LESSONS
from autograder.exercises.assignment import Course
from autograder.locations import NOTEBOOKS, SOLVED_NOTEBOOKS
from autograder.running.reading import Cell, read_cells
from autograder.running.written import find_written
from tests.classroom.classes import Student, as_file, tagged
from tests.classroom.mishaps import FILE, LESSON, code, exported
from tests.classroom.piles import make_folder
from tests.classroom.runs import grade
from tests.commands import knn_course


@pytest.mark.parametrize("save", [as_file, exported])
@pytest.mark.parametrize("lesson", [one for one in LESSONS if one.written], ids=lambda x: x.number)
def test_none_of_a_lessons_own_text_is_taken_for_an_answer(lesson, save):
    models = {question.id: question.model_answer for question in lesson.written}
    for folder, expected in [(NOTEBOOKS, {}), (SOLVED_NOTEBOOKS, models)]:
        cells = read_cells(save(Student("any").notebook(lesson, folder)))
        assert find_written(cells, models) == expected


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["**Answer 2.1:** Mine."], "Mine."),
        (["answer 02.1 - Mine."], "Mine."),
        (["### My answer to question 2,1\nMine."], "Mine."),
        (["**Answer 2.1:** *Write your answer here.*\n\nMine."], "Mine."),
        (["**Answer 2.1:** *Write your answer here.*", "Mine.", "## Next"], "Mine."),
        (["**Answer 2.1:** One.", "Two.", "**Answer 2.2:** Other."], "One.\n\nTwo."),
        (["**Answer 2.1:** Old.", "**Answer 2.1:** New."], "New."),
        (["**Answer 2.1:** Mine.", "**Answer 2.1:** *Write your answer here.*"], "Mine."),
        (["**Answer 2.1:** *Write your answer here.*"], None),
        (["**Answer 2.10:** Other.", f"Answer {'2' * 5000}.1"], None),
    ],
)
def test_an_answer_is_found_by_its_words(texts, expected):
    cells = [Cell("markdown", number, text) for number, text in enumerate(texts, 1)]
    assert find_written(cells, ["2.1"]).get("2.1") == expected


def typed_over(notebook, id, *instead):
    """With other cells in the place of an answer's, and no metadata. Text is a markdown cell."""
    cells = list(notebook["cells"])
    at = cells.index(tagged(cells, f"answer:{id}"))
    cells[at : at + 1] = [code(one, "markdown") if isinstance(one, str) else one for one in instead]
    return {"cells": [{key: cell[key] for key in ("cell_type", "source")} for cell in cells]}


@pytest.mark.parametrize("save", [as_file, exported])
@pytest.mark.parametrize("lesson", [one for one in LESSONS if one.written], ids=lambda x: x.number)
def test_every_answer_is_found_by_its_place_and_nothing_else_is(lesson, save):
    ids = [question.id for question in lesson.written]
    for notebook in Student("any").notebook(lesson), handout(Course(), lesson):
        for id in ids:
            for instead, expected in [(["## Mine\n\nMore."], {id: "## Mine\n\nMore."}), ([], {})]:
                cells = read_cells(save(typed_over(notebook, id, *instead)))
                assert find_written(cells, ids) == expected


@pytest.mark.parametrize("save", [as_file, exported])
@pytest.mark.parametrize(
    ("instead", "expected"),
    [
        (["One.", "Two."], "One.\n\nTwo."),
        (["## Units\nMine."], "## Units\nMine."),
        (["Question 2.1: mine."], "Question 2.1: mine."),
        (["Mine.", "**Answer 2.1:** *Write your answer here.*"], "Mine."),
        (["A note.", "**Answer 2.1:** Mine."], "Mine."),
        (["Mine.**Answer 2.1:** *Write your answer here.*"], "Mine."),
        (["Mine.\n**Answer 2.1:** *Write your answer here.*"], "Mine."),
        (["One.\n\n**Answer 2.1:** Two."], "One.\n\nTwo."),
        (["Mine.", code("# try this\n\nx = 1"), "A note."], "Mine."),
        ([code("# try this\nx = 1"), "A note."], None),
        (["*Write your answer here.*"], None),
        ([""], None),
        (["## From your instructor: `extra`\n\nPoints: 3."], None),
        (["Mine.", "## A section of another edition\n\nProse."], "Mine."),
        (["In other words: remove the `#` below.", "A note."], None),
    ],
)
def test_only_what_stands_right_under_the_question_is_its_answer(instead, expected, save):
    notebook = typed_over(Student("any").notebook(LESSON), "2.1", *instead)
    notebook["cells"] += [code("Written question 2.1 is hard.", "markdown"), code("# Ask.")]
    assert find_written(read_cells(save(notebook)), ["2.1"]).get("2.1") == expected


def test_grade_and_check_both_find_an_answer_without_its_label(tmp_path):
    def check(*instead):
        notebook = typed_over(Student("any").notebook(LESSON), "2.1", *instead)
        pile = make_folder(tmp_path / "pile", {FILE: as_file(notebook)})
        return knn_course("check", pile).output

    assert check() != check("**Answer 2.1:** Mine.") == check("Mine.")
    (student,) = grade(tmp_path / "pile", tmp_path / "out").students.values()
    assert student["written"] == {"2.1": "Mine."}
