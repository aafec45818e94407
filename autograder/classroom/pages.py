"""A student's feedback page."""

import json
from functools import cache

from jinja2 import Template
from markupsafe import Markup

from autograder.checking.lesson import Lesson, written_item
from autograder.checking.verdict import Verdict
from autograder.classroom.results import Assignment, Grade
from autograder.classroom.sheet import ADJUSTMENT, TOTAL
from autograder.classroom.tables import format_number
from autograder.feedback.html import verdict_html
from autograder.feedback.templating import environment
from autograder.running.answers import Answer

MAX_CODE_CHARACTERS = 20_000
OUTCOMES = {
    "passed": "passed",
    "partial": "partly right",
    "failed": "wrong",
    "error": "error",
    "timeout": "out of time",
    "missing": "no answer",
}


@cache
def template(name: str) -> Template:
    templates = environment("autograder.classroom")
    templates.filters["number"] = lambda value: "–" if value is None else format_number(value)
    templates.globals.update(written_item=written_item)
    return templates.get_template(name)


def exercise_section(answer: Answer, verdict: Verdict) -> str:
    """The part of a page that does not depend on the instructor's marks."""
    return template("exercise.html").render(
        code=answer.code[:MAX_CODE_CHARACTERS], verdict=verdict, diagnosis=verdict_html(verdict)
    )


def _has_details(grade: Grade, lesson: Lesson) -> bool:
    """Of a lesson that nobody could read or has marked, there is nothing to say."""
    items = {exercise.name for exercise in lesson.exercises}
    items |= {written_item(question.id) for question in lesson.written}
    return lesson.number in grade.result.lessons or not items.isdisjoint(grade.scores | grade.marks)


def feedback_page(grade: Grade, assignment: Assignment, name: str) -> str:
    """One student's page. It is given nothing of anyone else's."""
    spooled = grade.result.sections
    sections = json.loads(spooled.read_bytes()) if spooled else {}
    overall = [grade.marks[item].comment for item in (ADJUSTMENT, TOTAL) if item in grade.marks]
    return template("feedback.html").render(
        name=name,
        grade=grade,
        assignment=assignment,
        outcome_names=OUTCOMES,
        sections={name: Markup(html) for name, html in sections.items()},
        detailed={one.number for one in assignment.lessons if _has_details(grade, one)},
        comments=[comment for comment in overall if comment],
    )
