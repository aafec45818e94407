"""A learner's first exercise in real JupyterLab, started as the README says."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from autograder.learner.working_copy import LAB_LAYOUT
from autograder.locations import ROOT
from autograder.notebook.guidance import QUESTIONS
from autograder.notebook.lookup import EXERCISES
from tests.browser import needs_chromium, offline_page

FARTHEST = """def k_nearest(X_train, x, k):
    return np.argsort(-np.linalg.norm(X_train - x, axis=1))[:k]

check(k_nearest)"""
NOTEBOOK = ".jp-NotebookPanel:has(h1:has-text('02 ·'))"
PATIENCE = 600  # seconds; `start` may have to install first
pytestmark = needs_chromium


def course(*arguments):
    return [sys.executable, ROOT / "course.py", *arguments]


@pytest.fixture
def lab(tmp_path):
    """The address of a JupyterLab whose settings and lessons are in `tmp_path`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Without windowing, cells that are out of sight are in the page too.
    settings = tmp_path / "lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    config = {"ServerApp": {"port": port, "open_browser": False}, "LabApp": {"open_browser": False}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(config))
    folders = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(tmp_path))
    environment = os.environ | folders | {"JUPYTER_TOKEN": "secret"}
    server = psutil.Popen(course("start"), cwd=tmp_path, env=environment)
    address = f"http://127.0.0.1:{port}"
    try:
        deadline = time.monotonic() + PATIENCE
        while not answers(f"{address}/api"):
            assert server.poll() is None and time.monotonic() < deadline
            time.sleep(0.2)
        yield f"{address}/?token=secret"
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def answers(address):
    with suppress(OSError), urllib.request.urlopen(address, timeout=5):
        return True
    return False


def retype(page, cell, code):
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    page.keyboard.press("Control+Enter")
    return cell.locator(".jp-OutputArea")


def test_a_learner_mends_an_answer_and_finds_it_in_their_progress(lab, tmp_path):
    expect.set_options(timeout=90_000)
    with offline_page() as (page, outside):
        page.goto(lab)
        expect(page.locator("h1").first).to_contain_text("00 ·")
        page.locator("a[href*='02_knn_by_hand']").first.click()
        # JupyterLab drops a request to run that comes before the kernel is there.
        expect(page.locator(f"{NOTEBOOK} .jp-Toolbar-kernelName")).to_contain_text("Python 3")
        expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        expect(
            page.locator(f"{NOTEBOOK} .jp-CodeCell", has_text="Question 2.1: not")
        ).to_be_visible()
        expect(page.locator(f"{NOTEBOOK} .jp-InputPrompt", has_text="*")).to_have_count(0)

        cells = page.locator(f"{NOTEBOOK} .jp-CodeCell")
        verdicts = cells.locator(".jp-OutputArea").all_inner_texts()
        exercise = cells.nth(
            next(i for i, t in enumerate(verdicts) if "k_nearest: not started" in t)
        )
        verdict = retype(page, exercise, FARTHEST)
        expect(verdict).to_contain_text("kept the farthest points")
        assert verdict.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)")

        first, second = (verdict.locator("details > div").nth(n) for n in (0, 1))
        expect(first).to_be_hidden()
        verdict.get_by_text("Hint 1 of").click()
        expect(first).to_be_visible()
        expect(first).to_have_text(EXERCISES["k_nearest"][1].hints[0].replace("`", ""))
        expect(second).to_be_hidden()

        retype(page, exercise, FARTHEST.replace("(-", "("))
        expect(verdict).to_contain_text("✓ k_nearest: passed")

        experiment = cells.filter(has=page.locator(".noUi-handle")).first
        still = experiment.locator("img").get_attribute("src")
        experiment.locator(".noUi-handle").first.press("ArrowRight")
        expect(experiment.locator("img")).not_to_have_attribute("src", still)

        quiz = cells.nth(next(i for i, t in enumerate(verdicts) if "Question 2.1: not" in t))
        right = next(letter for letter, o in QUESTIONS["2.1"].lettered.items() if o.right)
        expect(retype(page, quiz, f'quiz("2.1", "{right}")')).to_contain_text("Question 2.1: right")

        # Done as the lesson says. A double-click would leave the keys acting as commands.
        expect(page.locator(NOTEBOOK)).to_contain_text(
            "Click the answer line above and press Enter"
        )
        page.locator(f"{NOTEBOOK} em", has_text="Write your answer here").click()
        page.keyboard.press("Enter")
        expect(page.locator(f"{NOTEBOOK} .jp-MarkdownCell .cm-focused")).to_be_visible()
        page.keyboard.press("End")
        page.keyboard.type(" Scale the columns.")

        with page.expect_response(lambda r: r.request.method == "PUT" and "contents/02" in r.url):
            page.keyboard.press("ControlOrMeta+s")
        expect(page.locator(f"{NOTEBOOK} [data-mime-type$='stderr']")).to_have_count(0)

        page.get_by_role("menuitem", name="File", exact=True).click()
        page.locator(".lm-Menu-itemLabel", has_text=re.compile("^New$")).click()
        with page.expect_websocket(lambda channel: "terminals" in channel.url) as opened:
            page.locator(".lm-Menu [data-command='terminal:create-new']").click()
        opened.value.wait_for_event("framereceived", lambda frame: "stdout" in frame)
        page.locator(".jp-Terminal").click()
        with opened.value.expect_event("framereceived", lambda frame: "Usage:" in frame):
            page.keyboard.type("knn-course --help\n")
    assert not outside
    assert any((tmp_path / "work" / LAB_LAYOUT).iterdir())

    report = subprocess.run(course("check"), cwd=tmp_path, capture_output=True, errors="replace")
    (line,) = (line for line in report.stdout.splitlines() if line.startswith("02 "))
    assert "points 2/" in line
    assert "quiz 1/" in line
    assert "written 1/" in line
