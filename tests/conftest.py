import pytest
from hypothesis import settings
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from autograder.checking.suite import NOTEBOOK_SEED
from autograder.running.grader import Grader
from tests.commands import knn_course

settings.register_profile("quick", max_examples=30, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def grader():
    with Grader(NOTEBOOK_SEED, confined=False) as grader:
        yield grader


@pytest.fixture
def work(tmp_path, monkeypatch):
    """A learner's fresh copy of the lessons."""
    monkeypatch.chdir(tmp_path)
    knn_course("start", "--no-open")
    return tmp_path / "work"


@pytest.fixture
def outputs():
    """What a notebook would be sent."""
    InteractiveShell.instance()
    with capture_output() as captured:
        yield captured
    InteractiveShell.clear_instance()
