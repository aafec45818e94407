"""What a learner reads after `check`, `hint`, `worked_answer`, `quiz` and `use`."""

import base64
import re
import sys

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from autograder.authoring.worked import worked_code
from autograder.checking.stubs import stub
from autograder.notebook import guidance
from autograder.notebook.lookup import EXERCISES
from tests.commands import FARTHEST, NEAREST

K_NEAREST = EXERCISES["k_nearest"][1]


@pytest.fixture
def run(monkeypatch):
    """Run a cell in a fresh IPython, and give its outputs as (text, HTML)."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.reset()
    guidance.hints_taken.clear()

    def run(code):
        with capture_output() as captured:
            shell.run_cell(code, store_history=True).raise_error()
        shown = [output.data for output in captured.outputs]
        printed = re.sub(r"Out\[\d+\]: ", "", captured.stdout)
        text = printed + "".join(data["text/plain"] for data in shown)
        return text, "".join(data.get("text/html", "") for data in shown)

    run("import numpy as np\nfrom autograder import *")
    run.variables = shell.user_ns
    yield run
    InteractiveShell.clear_instance()


def test_a_pass_says_what_was_checked(run):
    text, _ = run(f"{NEAREST}result = check(k_nearest)")
    assert text.startswith("✓ k_nearest: passed")
    assert "duplicate rows" in text
    assert run.variables["result"].passed is True


def test_a_descending_sort_is_named_and_both_sets_are_drawn(run):
    text, html = run(f"{FARTHEST}result = check(k_nearest)")
    assert not run.variables["result"].passed
    for part in "kept the farthest points", "Smallest failing input", "expected =", "returned =":
        assert part in text
    svg = base64.b64decode(re.search(r"svg\+xml;base64,([^\"]+)", html)[1]).decode()
    assert "Expected" in svg
    assert "You returned" in svg


def test_an_untouched_stub_is_not_an_error(run):
    text, _ = run(f"{stub(K_NEAREST)}\ncheck(k_nearest)")
    assert text.startswith("○ k_nearest: not started")
    assert "Error" not in text


def test_an_exception_points_at_the_learners_line(run):
    text, _ = run("def k_nearest(X, x, k):\n    gaps = X - x\n    return gap[:k]\ncheck(k_nearest)")
    assert "NameError at line 3 of `k_nearest`" in text
    assert "return gap[:k]" in text
    assert "Did you mean `gaps`?" in text
    assert "autograder" not in text


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("def k_neerest(X, x, k):\n    return 0\ncheck(k_neerest)", "Did you mean `k_nearest`?"),
        ("check(3)", "without calling it"),
        ("check(np.arange(3))", "without calling it"),
        ("hint('K_Nearest')", "Did you mean `k_nearest`?"),
        ("quiz('99.1', 'a')", "no question 99.1"),
        ("model_answer('99.1')", "no written question 99.1"),
    ],
)
def test_a_wrong_request_gets_advice_and_never_raises(run, code, advice):
    assert advice in run(code)[0]


@pytest.mark.parametrize(
    ("result", "mistake"),
    [
        ("X.mean(axis=0).round(2)", "rounded"),
        ("X.mean(axis=0).squeeze()", "axis_dropped"),
        ("[X.mean(axis=0)]", "axis_added"),
        ("print(X.mean(axis=0))", "prints_instead"),
        ("X.mean(axis=0) + 0.001", None),
    ],
)
def test_mistakes_that_any_exercise_can_have_are_named(run, result, mistake):
    run(f"def mean_point(X):\n    return {result}\nresult = check(mean_point)")
    verdict = run.variables["result"].verdict
    assert (verdict.passed, verdict.mistake) == (False, mistake)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return X if np.ones(2) else X", "need one True or False"),
        ("return [1].sort()[0]", "work in place"),
        ("return np.ones(2) + np.ones(3)", "do not line up"),
        ("return [1, 2][np.arange(2)]", "one index at a time"),
        ("return X[np.zeros(1)]", "indices are floats"),
        ("total = np.arange(2); total /= 2", "cannot put floats"),
        ("return {X}", "dictionary's key"),
    ],
)
def test_a_cryptic_error_comes_with_its_usual_cause(run, body, cause):
    assert cause in run(f"def mean_point(X):\n    {body}\ncheck(mean_point)")[0]


def test_an_answers_text_stays_text(run):
    _, html = run("def k_nearest(X, x, k):\n    raise ValueError('<b>x</b>')\ncheck(k_nearest)")
    assert "<b>" not in html
    assert "&lt;b&gt;" in html


def test_hints_come_one_at_a_time(run):
    for taken in (1, 2, 3, 3):
        text, _ = run("hint('k_nearest')")
        assert [hint in text for hint in K_NEAREST.hints] == [i < taken for i in range(3)]
    assert "worked_answer" in text


def test_the_worked_answer_comes_on_request_and_passes(run):
    assert "argsort(distances)" not in run(f"{FARTHEST}check(k_nearest)")[1]
    text, _ = run("worked_answer(k_nearest)")
    assert run(f"{text[text.index('def k_nearest') :]}\ncheck(k_nearest)")[0].startswith("✓")


def test_each_quiz_option_gets_its_own_explanation(run):
    for letter, option in guidance.QUESTIONS["2.1"].lettered.items():
        text, _ = run(f"quiz('2.1', ' {letter.upper()} ')")
        assert option.explanation in text
        assert text.startswith("✓") == option.right
    assert "not answered" in run("quiz('2.1', '?')")[0]


def test_an_experiment_uses_the_learners_function_only_once_it_passes(run):
    experiment = "found = use(k_nearest)(np.array([[5], [1], [3]]), np.array([0]), 2)"
    assert "Using the course's k_nearest" in run(FARTHEST + experiment)[0]
    assert run.variables["found"].tolist() == [1, 2]
    counting = NEAREST.replace("    return", "    calls.append(len(X))\n    return")
    assert run(f"calls = []\n{counting}{experiment}")[0] == ""
    assert run.variables["calls"][-1] == 3


def test_a_check_leaves_the_kernel_as_it_was(run):
    run(f"{NEAREST}np.random.seed(5)\ncheck(k_nearest)\ndrawn = np.random.rand()")
    assert run.variables["drawn"] == np.random.RandomState(5).rand()


MISSPELT = NEAREST.replace("k_nearest", "k_neerest")
CHECK = "check(k_nearest)"


@pytest.mark.parametrize("before", [FARTHEST, stub(K_NEAREST)])
@pytest.mark.parametrize("cells", [[MISSPELT + CHECK], [MISSPELT, CHECK]])
def test_a_misspelt_answer_is_not_told_of_the_code_that_it_replaced(before, cells, run):
    run(before)
    text, _ = [run(cell) for cell in cells][-1]
    assert "`k_neerest`" in text
    assert "rename it" in text
    assert "farthest" not in text
    text, _ = run(FARTHEST + CHECK)
    assert "farthest" in text
    assert "k_neerest" not in text


def test_a_pass_stands_beside_a_misspelling_and_mentions_it(run):
    run(NEAREST)
    text, _ = run(MISSPELT + CHECK)
    assert text.startswith("✓ k_nearest: passed")
    assert "`k_neerest`" in text


def test_a_helper_with_a_like_name_is_no_misspelling(run):
    run("def k_nearest(X, x, k):\n    return _k_nearest(X, x, k)")
    text, _ = run(FARTHEST.replace("def ", "def _") + CHECK)
    assert "farthest" in text


def test_one_point_is_singular(run):
    text, _ = run("def euclidean_distance(a, b):\n    return 0\ncheck(euclidean_distance)")
    assert "(0 of 1 point)" in text


def test_a_name_that_is_missing_gets_advice(run):
    text, _ = run("def majority_vote(labels):\n    return Counter(labels)\ncheck(majority_vote)")
    assert "import or define that name" in text


def test_an_experiment_names_the_answer_that_it_waits_for(run):
    later = [worked_code(EXERCISES[name][1], False) for name in ("majority_vote", "knn_classify")]
    run("\n".join([FARTHEST, *later]))
    text, _ = run("chosen = use(knn_classify)")
    assert "until k_nearest passes" in text
