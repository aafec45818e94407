"""Whatever the docs, the lessons and the exercises point to is there."""

import re

import pytest

from autograder.authoring.vetting import headings, sections
from autograder.exercises import LESSONS
from autograder.locations import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")
def test_the_topic_map_names_real_sections(lesson):
    topics = (ROOT / "docs/topics.md").read_text(encoding="utf-8")
    mapped = set(re.findall(rf"\| {lesson.number} \| (.+) \|$", topics, re.MULTILINE))
    assert mapped
    assert mapped <= set(sections(lesson))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^:)#]*)#?([^:)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            titles = headings(target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_need_no_activated_environment(page):
    text = page.read_text(encoding="utf-8")
    fenced = re.findall(r"^```(\w*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    blocks = "".join(block for language, block in fenced if language in ("", "sh"))
    programs = r"(?:knn-course|pytest|python|pip|uv|ruff|mypy) .*"
    commands = re.findall(f"^{programs}", blocks, re.MULTILINE)
    commands += re.findall(r"`((?:pytest|python) [^`]*)`", text)
    assert [command for command in commands if not command.startswith("python course.py")] == []
