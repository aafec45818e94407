"""What must hold of every exercise. `-k lesson02` selects one lesson."""

import pytest

from autograder.authoring.vetting import faults, verdicts
from autograder.authoring.worked import worked_code
from autograder.checking.stubs import stub
from autograder.exercises import LESSONS
from autograder.feedback.html import verdict_html
from autograder.feedback.templating import prose
from autograder.notebook.checks import suite_for
from autograder.notebook.lookup import EXERCISES
from tests.samples import Sample, live_verdict, samples, saved_verdict

SAMPLES = list(samples())


def labelled(value, exercise_name, label):
    return pytest.param(*value, id=f"lesson{EXERCISES[exercise_name][0].number}-{label}")


every_exercise = pytest.mark.parametrize(
    "exercise", [labelled([e], name, name) for name, (_, e) in EXERCISES.items()]
)
every_sample = pytest.mark.parametrize("sample", [labelled([s], s.exercise, s.id) for s in SAMPLES])


def as_sample(exercise, code):
    return Sample("", True, exercise.name, None, code)


def assert_shown(verdict):
    page = verdict_html(verdict)
    assert verdict.exercise in page
    assert prose(verdict.message) in page


@every_exercise
def test_the_worked_answer_passes_when_saved(exercise, grader):
    cells = as_sample(exercise, worked_code(exercise, with_task=True)).cells
    verdict = saved_verdict(exercise.name, cells, grader)
    assert (verdict.status, verdict.points) == ("passed", exercise.points), verdict


@every_exercise
def test_the_stub_is_not_started(exercise, grader):
    cells = ["import numpy as np", stub(exercise)]
    for verdict in live_verdict(exercise.name, cells), saved_verdict(exercise.name, cells, grader):
        assert (verdict.status, verdict.points) == ("missing", 0)


@every_exercise
@pytest.mark.parametrize("constant", ["0", "[]", "None", "'x'", "[[0, 1], [2]]", "np.nan"])
def test_a_constant_earns_nothing(exercise, constant):
    code = f"import numpy as np\ndef {exercise.name}(*args):\n    return {constant}"
    verdict = live_verdict(exercise.name, [code])
    assert (verdict.status, verdict.points) == ("failed", 0)
    assert_shown(verdict)


@every_exercise
def test_its_example_section_and_mistakes_pass_what_a_private_exercise_must(exercise):
    assert faults(exercise, EXERCISES[exercise.name][0]) == []


@every_exercise
def test_the_verdict_on_each_known_mistake_can_be_shown(exercise):
    for mistake in exercise.mistakes:
        for verdict in verdicts(exercise, mistake.function):
            assert_shown(verdict)


@every_sample
def test_a_sample_answer_gets_its_label_live_and_saved(sample, grader):
    live = live_verdict(sample.exercise, sample.cells)
    assert live.passed == sample.right, live.message
    if sample.mistake:
        assert live.mistake == sample.mistake, live.message
    saved = saved_verdict(sample.exercise, sample.cells, grader)
    assert (saved.status, saved.points, saved.mistake) == (live.status, live.points, live.mistake)


@every_exercise
def test_there_are_hints_mistakes_and_three_styles_of_right_answer(exercise):
    assert 2 <= len(exercise.hints) <= 3
    assert exercise.mistakes
    assert sum(s.right and s.exercise == exercise.name for s in SAMPLES) >= 3


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")
def test_each_question_has_one_right_option(lesson):
    for question in lesson.questions:
        assert sum(option.right for option in question.options) == 1
        assert question.id.startswith(f"{int(lesson.number)}.")


def test_exercise_names_are_unique():
    assert len(EXERCISES) == sum(len(lesson.exercises) for lesson in LESSONS)


@every_exercise
def test_a_kind_of_case_can_stand_in_a_list(exercise):
    assert [case.kind for case in suite_for(exercise).cases if ", " in case.kind] == []
