"""Show that no verdict rests on luck: check every right answer and known mistake on many seeds."""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from autograder.authoring.worked import worked_code
from autograder.checking.assessment import Assessment
from autograder.checking.diagnosis import diagnose
from autograder.checking.judging import judge
from autograder.checking.observation import Record
from autograder.checking.suite import Suite
from autograder.exercises import LESSONS
from autograder.notebook.lookup import EXERCISES
from autograder.running.live import LiveAnswers
from tests.samples import Sample, run_cells, samples


def right_answers(name: str, pattern: str) -> list[Sample]:
    worked = Sample("the worked answer", True, name, None, worked_code(EXERCISES[name][1], False))
    return [worked, *(s for s in samples(pattern) if s.right and s.exercise == name)]


def misses(name: str, answers: list[Sample], seed: int) -> Iterator[str]:
    exercise = EXERCISES[name][1]
    suite = cache(partial(Suite, seed=seed))
    for sample in answers:
        record = LiveAnswers(run_cells(sample.cells), {}).observe(suite(exercise), ())
        if not (verdict := judge(suite(exercise), record)).passed:
            yield f"seed {seed}: {name} failed {sample.id}: {verdict.message}"
    for known in exercise.mistakes:
        # A diagnosis from the catalogue's own run is quick. Only what that leaves open runs again.
        trials = suite(exercise).mistaken(known)
        named = any(t.flaw for t in trials) and diagnose(suite(exercise), trials, Record())
        if named and named.mistake == known.name:
            continue
        wrong = LiveAnswers(known.function.__globals__, {name: known.function})
        verdict = Assessment([exercise], wrong, suite).verdict(exercise)
        if verdict.passed or verdict.mistake != known.name:
            yield f"seed {seed}: {name} took {known.name} for {verdict.mistake or verdict.status}"


def sweep(name: str, seeds: range, pattern: str) -> tuple[int, list[str]]:
    answers = right_answers(name, pattern)
    checks = len(seeds) * (len(answers) + len(EXERCISES[name][1].mistakes))
    return checks, [miss for seed in seeds for miss in misses(name, answers, seed)]


@click.command(help=__doc__)
@click.option("--lesson", "numbers", multiple=True, type=click.Choice([x.number for x in LESSONS]))
@click.option("--exercise", "chosen", multiple=True, type=click.Choice(EXERCISES), metavar="NAME")
@click.option("--seeds", default=200, type=click.IntRange(1))
@click.option("--answers", default="**/*.py", help="Which files of tests/answers to use.")
@click.option("--jobs", default=1)
def main(numbers: list[str], chosen: list[str], seeds: int, answers: str, jobs: int) -> None:
    if not any(samples(answers)):
        raise click.BadParameter("no sample answer is in such a file.", param_hint="--answers")
    names = [
        name
        for name, (lesson, _) in EXERCISES.items()
        if lesson.number in numbers or name in chosen or not (numbers or chosen)
    ]
    total = missed = 0
    with ProcessPoolExecutor(jobs) as pool:
        results = pool.map(partial(sweep, seeds=range(seeds), pattern=answers), names)
        for name, (checks, found) in zip(names, results, strict=True):
            print(f"{name}: {len(found)} misses in {checks} checks", *found[:10], sep="\n  ")
            total, missed = total + checks, missed + len(found)
    print(f"{missed} misses in {total} checks over {seeds} seeds")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
