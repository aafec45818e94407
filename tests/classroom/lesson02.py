"""Work on lesson 02: the whole notebook solved, or one answer alone."""

from tests.classroom.classes import BY_NUMBER, as_file, choices, solved

LESSON = BY_NUMBER["02"]
MODEL = solved(LESSON)
CURRENT = MODEL.notebook(LESSON)
FULL = sum(MODEL.points.values())
(K_NEAREST,) = (exercise for exercise in LESSON.exercises if exercise.name == "k_nearest")
POINTS = K_NEAREST.points


def work(written=None, right=True):
    cells = [{"cell_type": "code", "source": choices(K_NEAREST, right)[0].code}]
    cells += [{"cell_type": "markdown", "source": f"**Answer 2.1:** {written}"}] * bool(written)
    return as_file({"cells": cells})
