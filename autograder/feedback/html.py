"""Verdicts as HTML that survives an untrusted notebook and reads in light and dark themes."""

import base64
from collections.abc import Sequence

from markupsafe import Markup

from autograder.checking.verdict import Verdict
from autograder.feedback import text
from autograder.feedback.looks import LOOKS, Look
from autograder.feedback.svg import picture_svg
from autograder.feedback.templating import environment

MAX_OPEN_CHARACTERS = 200
"""A longer list of the kinds of input is folded, so that it does not bury the diagnosis."""


def verdict_html(verdict: Verdict, hints: Sequence[str] = (), last_resort: str = "") -> Markup:
    """With `hints`, each is folded inside the one before, and `last_resort` inside the last."""
    picture = verdict.example and verdict.example.picture
    svg = picture_svg(picture) if picture else ""
    coverage = text.coverage(verdict)
    return _render(
        "verdict.html",
        verdict=verdict,
        look=LOOKS[verdict.status],
        headline=text.headline(verdict),
        summary=text.summary(verdict),
        coverage=coverage,
        fold=_fold_label(verdict) if sum(map(len, coverage)) > MAX_OPEN_CHARACTERS else "",
        image=svg and f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}",
        hints=hints,
        last_resort=last_resort,
    )


def note_html(look: Look, title: str, paragraphs: Sequence[str], code: str = "") -> Markup:
    """A box like a verdict's, for a hint, a worked answer or a quiz reply."""
    return _render("note.html", look=look, headline=title, paragraphs=paragraphs, code=code)


def _fold_label(verdict: Verdict) -> str:
    failing = sum(kind.passed < kind.total for kind in verdict.kinds)
    lead = f"Fails with {failing} of" if failing else "Checked with"
    return f"{lead} {len(verdict.kinds)} kinds of input"


def _render(template: str, **values: object) -> Markup:
    return Markup(environment("autograder.feedback").get_template(template).render(values))
