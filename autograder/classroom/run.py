"""One run of `knn-course grade`: a pile of submissions in, a folder of results out."""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom import attention, choice, gradebook, marking, scoring, storage, upload
from autograder.classroom.digests import digest
from autograder.classroom.downloads import check_one_student
from autograder.classroom.errors import Refusal
from autograder.classroom.grading import Terms, grade_all
from autograder.classroom.marks import read_marks
from autograder.classroom.matching import Enrolment, enrol
from autograder.classroom.options import Options, completed
from autograder.classroom.pages import feedback_page
from autograder.classroom.pile import Submission, read_pile
from autograder.classroom.regrading import (
    check_nothing_left_behind,
    check_regrade,
    replaced_answers,
)
from autograder.classroom.report import report_page
from autograder.classroom.results import Assignment, Grade, Result
from autograder.classroom.roster import Roster, read_roster
from autograder.classroom.sheet import Sheet, flag_changes, read_sheet, sheet_text
from autograder.classroom.tables import format_number
from autograder.exercises.assignment import load_course

Tracker = Callable[[Iterable[Result], int], Iterable[Result]]


@dataclass
class Outcome:
    """What a run came to, for the summary."""

    seed: int
    assignment: Assignment
    grades: list[Grade]
    concerns: list[attention.Concern]
    notices: list[str] = field(default_factory=list)
    upload: str | None = None
    feedback_zip: str | None = None


def grade_class(given: Options, track: Tracker = lambda results, count: results) -> Outcome:
    """Grade, and write every output. A refusal leaves the last run's outputs as they were."""
    out = given.out
    earlier = storage.read_earlier(out)
    options = completed(given, earlier)
    course = load_course(options.assignment)
    named = options.lessons or course.numbers
    wanted = choice.wanted_lessons(named, course.lessons)
    seed = next(s for s in (options.seed, earlier.seed, secrets.randbelow(10**9)) if s is not None)
    roster = read_roster(options.roster) if options.roster else None
    column = upload.choose_column(roster, options.column) if roster else None
    out_of = upload.points_possible(column) if column and options.scale else None
    enrolled = _read_class(options.submissions, options, roster)
    submissions = enrolled.submissions
    maxima = marking.course_maxima(course.lessons)
    storage.check_marks_saved(out)
    read_marks(read_sheet(out / storage.MARKS, enrolled), maxima)

    with storage.staging(out) as stage:
        numbers = tuple(one.number for one in wanted)
        terms = Terms(seed, numbers, stage.spool, options.confined, options.assignment)
        graded = track(grade_all(submissions, terms, options.jobs), len(submissions))
        results = {result.student: result for result in graded}
        lessons = wanted if named else choice.answered_lessons(wanted, results.values())
        files = {one.identity: results[one.student].notes for one in submissions}
        for loose in (one for one in submissions if not one.label):
            check_one_student(files[loose.identity].names)
        check_regrade(out, earlier, [lesson.number for lesson in lessons], files)
        last_pile = _last_pile(earlier, options, roster)
        check_nothing_left_behind(earlier, last_pile, submissions, lessons, course.lessons)
        if not options.assignment:
            choice.check_course_terms(results.values(), lessons)
        for result in results.values():
            result.expect(lessons)

        # Read again, since the instructor may have saved more marks meanwhile.
        sheet = read_sheet(out / storage.MARKS, enrolled)
        answers = marking.current_answers(results, lessons)
        flag_changes(sheet, answers, replaced_answers(earlier, files))
        entered = read_marks(sheet, maxima)
        assignment = scoring.set_assignment(
            lessons, results.values(), entered.values(), course.private, earlier.exercises
        )
        grades = [
            scoring.score(one, results.get(one.student), entered[one.student], assignment)
            for one in enrolled.students
        ]
        concerns = attention.concerns(grades, assignment, sheet, earlier, enrolled.unmatched)
        practice = () if named else choice.only_practised(results.values())
        notices = list(_notices(practice, earlier, assignment))
        if options.roster != given.roster:
            notices.append(f"The roster is the last run's: {options.roster}")
        outcome = Outcome(seed, assignment, grades, concerns, notices)
        if roster and column:
            notices.append(upload.fill(column, enrolled.people, grades, assignment, out_of))
            outcome.upload = f"upload-{roster.system}{roster.table.path.suffix}"
            stage.add(outcome.upload, roster.table.to_bytes())
        pages = _write_pages(stage, outcome, enrolled, roster)
        _write_records(stage, outcome, pages, sheet, earlier, options)
        stage.publish(stale=earlier.files)
    return outcome


def _read_class(pile: Path, options: Options, roster: Roster | None) -> Enrolment:
    own_files = [options.out, *filter(None, [options.roster, options.assignment])]
    return enrol(read_pile(pile, own_files), roster)


def _last_pile(
    earlier: storage.Earlier, options: Options, roster: Roster | None
) -> list[Submission]:
    """What the folder that was graded last time holds today, if this run is on something else."""
    if earlier.pile and earlier.pile != options.submissions.resolve() and earlier.pile.is_dir():
        with suppress(Refusal, OSError):  # it has been emptied, or put to another use
            return _read_class(earlier.pile, options, roster).submissions
    return []


def _notices(
    practice: Collection[str], earlier: storage.Earlier, assignment: Assignment
) -> Iterator[str]:
    for number in sorted(practice):
        yield (
            f"Lesson {number} is left out: it was not handed out, and few answered it. "
            "To count it, name your lessons with --lesson."
        )
    if earlier.max_total is not None and earlier.max_total != assignment.max_total:
        was, now = map(format_number, (earlier.max_total, assignment.max_total))
        yield f"The maximum has changed from {was} at the last run to {now}."


def _write_pages(
    stage: storage.Staging, outcome: Outcome, enrolled: Enrolment, roster: Roster | None
) -> dict[str, str]:
    """Each student's page, and Moodle's zip of them. Returns the pages' names."""
    pages = storage.page_names(one.student for one in outcome.grades if one.status != "absent")
    for grade in outcome.grades:
        if grade.student in pages:
            person = enrolled.people.get(grade.student)
            name = person.name if person else grade.student
            stage.add(pages[grade.student], feedback_page(grade, outcome.assignment, name))
    # A group's folder bears a number that Moodle would take for some participant's.
    recipients = enrolled.people if roster and roster.system == "moodle" else {}
    if returned := [student for student in pages if student in recipients]:
        outcome.feedback_zip = upload.FEEDBACK_ZIP
        own_pages = ((recipients[student], stage.read(pages[student])) for student in returned)
        stage.add(outcome.feedback_zip, upload.moodle_feedback(own_pages))
    labels = (one.label for one in enrolled.submissions if one.label)
    if not recipients and any(label.system == "moodle" for label in labels):
        outcome.notices.append(
            "For a zip of the pages for Moodle, give its grading worksheet as --roster."
        )
    return pages


def _write_records(
    stage: storage.Staging,
    outcome: Outcome,
    pages: Mapping[str, str],
    sheet: Sheet,
    earlier: storage.Earlier,
    options: Options,
) -> None:
    grades, assignment = outcome.grades, outcome.assignment
    if sheet.rows:
        stage.back_up(storage.MARKS)
    stage.add(storage.MARKS, sheet_text(sheet, marking.slots(grades, assignment)))

    old_grades = stage.out / storage.GRADES
    if old_grades.exists() and digest(old_grades.read_bytes()) != earlier.grades_digest:
        stage.back_up(storage.GRADES)
        outcome.notices.append(
            f"{storage.GRADES} had been edited; that version is now in {storage.BACKUPS}/. "
            f"Changes that should outlast a regrade go in {storage.MARKS}."
        )
    table = gradebook.grades_csv(grades, assignment)
    stage.add(storage.GRADES, table)

    stage.add(
        storage.REPORT, report_page(grades, assignment, outcome.concerns, pages, outcome.seed)
    )
    record = gradebook.results_json(
        grades,
        assignment,
        pages,
        seed=outcome.seed,
        pile=storage.path_from(stage.out, options.submissions),
        roster=options.roster and storage.path_from(stage.out, options.roster),
        column=options.column,
        scale=options.scale,
        assignment_file=options.assignment and options.assignment.name,
        upload=outcome.upload,
        feedback_zip=outcome.feedback_zip,
        marks_entered=len(sheet.rows),
        grades_digest=digest(table),
    )
    stage.add(storage.RESULTS, record)
