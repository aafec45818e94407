"""The static site is whole, keeps the answers folded, and works without a network."""

import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup

from autograder.authoring.site import _for_reading
from autograder.exercises import LESSONS
from autograder.locations import SOLVED_NOTEBOOKS
from tests.browser import needs_chromium, offline_page
from tests.commands import knn_course


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    result = knn_course("site", "--out", folder)
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="module")
def pages(site):
    return {p.name: BeautifulSoup(p.read_bytes(), "html.parser") for p in site.glob("*.html")}


def test_every_link_within_the_site_leads_somewhere(site, pages):
    assert len(pages) > len(LESSONS)
    for name, page in pages.items():
        for tag in page.select("a[href], link[href], script[src], img[src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if link.scheme:
                assert tag.name == "a" or link.scheme == "data", (name, link)
                continue
            target = unquote(link.path) or name
            assert (site / target).is_file(), (name, link)
            assert not link.fragment or pages[target].find(id=link.fragment), (name, link)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_page_has_every_figure_and_no_answer_in_sight(lesson, pages):
    page = pages[f"{lesson.notebook}.html"]
    stored = (SOLVED_NOTEBOOKS / lesson.file_name).read_text(encoding="utf-8")
    assert len(page.select("article img[alt]")) == stored.count("<img ")
    folded = [box.get_text() for box in page.select("details:not([open])")]
    for exercise in lesson.exercises:
        assert any(f"def {exercise.name}(" in text for text in folded)
    assert sum(text.startswith("Model answer") for text in folded) == len(lesson.written)
    assert sum("Right." in text for text in folded) == len(lesson.questions)


NEEDS_A_KERNEL = re.compile(
    r"press enter|shift\+enter|unfold|remove the #|\brun (the|this|its) cell|(a new|next) cell"
    r"|\b(check|hint|quiz|progress|model_answer|worked_answer)\(|print nothing|here is done"
    r"|your own machine",
    re.IGNORECASE,
)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_page_gives_no_instruction_that_needs_a_notebook(lesson, pages):
    text = " ".join(pages[f"{lesson.notebook}.html"].article.get_text().split())
    assert [found[0] for found in NEEDS_A_KERNEL.finditer(text)] == []


def test_lessons_link_onward(pages):
    assert pages["01_distances.html"].article.select("a[href^='02_knn_by_hand.html']")


def test_an_authors_own_tag_does_not_unfold_an_answer():
    tags = ["raises-exception", "exercise:k_nearest"]
    solved = nbformat.v4.new_code_cell("the answer", metadata={"tags": tags})
    stub, fold = _for_reading(solved, LESSONS[2])
    assert "raise NotImplementedError" in stub.source
    assert fold.source.startswith("<details>")


@needs_chromium
def test_formulas_are_typeset_offline(site):
    with offline_page() as (page, outside):
        page.goto((site / "01_distances.html").as_uri())
        page.wait_for_selector("mjx-container")
        assert page.locator("mjx-merror").count() == 0
    assert not outside


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    result = knn_course("site", "--out", tmp_path)
    assert "holds other files" in result.output
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "mine"
