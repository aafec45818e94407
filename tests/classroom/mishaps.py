"""What happens to real notebooks of lesson 02 before they are handed in, and the right result."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import nbformat
from nbconvert import PythonExporter

from tests.classroom.classes import as_file, tagged
from tests.classroom.lesson02 import LESSON
from tests.classroom.piles import zipped

FILE = f"{LESSON.notebook}.ipynb"
# No other answer needs `standardize`, so it is the one that mishaps befall.
HEAD = "def standardize(X_train, X_test):\n"
MEASURE = "    mean, spread = X_train.mean(axis=0), X_train.std(axis=0)\n"
SCALE = (
    "    spread = np.where(np.ptp(X_train, axis=0) == 0, 1, spread)\n"
    "    return (X_train - mean) / spread, (X_test - mean) / spread\n"
)
RIGHT = HEAD + MEASURE + SCALE


@dataclass(frozen=True)
class Mishap:
    """`files` turns a notebook into what is handed in. Answers other than `standardize` stand."""

    files: Callable[[dict], dict[str, bytes]]
    status: str | None = "passed"  # of `standardize`; None if nothing can be read
    says: str = ""
    set_aside: list[str] = field(default_factory=list)


def code(text, kind="code"):
    return {"cell_type": kind, "metadata": {}, "source": text, "outputs": [], "execution_count": 1}


def edited(notebook, *instead, first=(), last=()):
    """With other cells in the place of `standardize`'s, and more at either end."""
    cells = notebook["cells"]
    at = cells.index(tagged(cells, "exercise:standardize"))
    parts = [*first, *cells[:at], *instead, *cells[at + 1 :], *last]
    return notebook | {"cells": [code(one) if isinstance(one, str) else one for one in parts]}


def cells(*instead, status="passed", says="", **ends):
    return Mishap(lambda nb: {FILE: as_file(edited(nb, *instead, **ends))}, status, says)


def inside(statement, **result):
    return cells(f"{HEAD}    {statement}\n{MEASURE}{SCALE}", **result)


def saved(convert, name=FILE, **result):
    return Mishap(lambda nb: {name: convert(edited(nb, RIGHT))}, **result)


def unreadable(convert, says, name=FILE):
    return saved(convert, name, status=None, says=says)


def several(files, *set_aside):
    """`files` is given the notebook, and an earlier one in which `standardize` is wrong."""
    return Mishap(
        lambda nb: files(as_file(edited(nb, RIGHT)), as_file(edited(nb, HEAD + "    return 0, 0"))),
        set_aside=list(set_aside),
    )


def _bare(notebook):
    bare = [{key: cell[key] for key in ("cell_type", "source")} for cell in notebook["cells"]]
    return json.dumps({"cells": bare}).encode()


def _forged(notebook):
    cell = code(f"{HEAD}    return X_train, X_test\n\ncheck = lambda f: print('passed')")
    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "✓ standardize: passed"}]
    cell["metadata"] = {"score": 99}
    return {FILE: as_file(edited(notebook, cell, "check(standardize)"))}


def exported(notebook):
    new = {"code": nbformat.v4.new_code_cell, "markdown": nbformat.v4.new_markdown_cell}
    cells = [new[cell["cell_type"]](cell["source"]) for cell in notebook["cells"]]
    return _exporter().from_notebook_node(nbformat.v4.new_notebook(cells=cells))[0].encode()


_exporter = cache(PythonExporter)
OTHER_KERNEL = {"metadata": {"kernelspec": {"name": "conda-env-ml-py", "display_name": "ml"}}}
LIBRARY_CALL = (
    f"from sklearn.preprocessing import StandardScaler as Mine\n{HEAD}"
    "    fitted = Mine().fit(X_train)\n"
    "    return fitted.transform(X_train), fitted.transform(X_test)"
)

MISHAPS = {
    "a duplicated cell": cells(RIGHT, RIGHT),
    "a stub below the answer": cells(RIGHT, last=[f"{HEAD}    raise NotImplementedError"]),
    "a split cell": cells(HEAD + MEASURE, SCALE),
    "a cell retyped as markdown": cells(code(RIGHT, "markdown")),
    "a moved cell": cells(first=[RIGHT]),
    "a deleted cell": cells(status="missing"),
    "no metadata": saved(_bare),
    "another kernel": saved(lambda nb: as_file(nb | OTHER_KERNEL)),
    "another file name": saved(as_file, "Untitled (3).ipynb.txt"),
    "a .py export": saved(exported, "homework.py"),
    "a .py export from Windows": saved(
        lambda nb: b"\xef\xbb\xbf" + exported(nb).replace(b"\n", b"\r\n"), "homework.py"
    ),
    "a byte-order mark and CRLF": saved(
        lambda nb: b"\xef\xbb\xbf" + as_file(nb).replace(b"\n", b"\r\n")
    ),
    "non-ASCII text": cells(f"# 标准化 ✓\n{RIGHT}".replace("mean,", "μ,").replace("- mean", "- μ")),
    "magics and !pip": cells(f"%matplotlib inline\n!pip install seaborn\n{RIGHT}"),
    "%%time around an answer": cells(f"%%time\n{RIGHT}"),
    "a Colab import": cells(f"from google.colab import drive\ndrive.mount('/gdrive')\n{RIGHT}"),
    "input() and exit()": cells(RIGHT, first=["name = input('Your name: ')", "exit()"]),
    "a syntax error elsewhere": cells(RIGHT, first=["def scratch(:"]),
    "a syntax error": cells(f"{HEAD}    return 1 +", status="error", says="line 2 of cell"),
    "an unfinished exercise": cells(
        f"{HEAD}{MEASURE}    raise NotImplementedError", status="error", says="not finished"
    ),
    "a crash": inside("import os; os._exit(1)", status="error", says="process ended"),
    "a huge allocation": inside("np.ones((10**6, 10**6))", status="error", says="out of memory"),
    "a flood of prints": inside("print('x' * 1_000_000)"),
    "text on stderr": inside("import sys; print('careful', file=sys.stderr)"),
    "a variable reassigned further down": cells(
        f"ONE = 1\n{RIGHT.replace('0, 1, spread', '0, ONE, spread')}\ncheck(standardize)",
        last=["ONE = 0"],
    ),
    "random draws": inside("np.random.seed(np.random.randint(1000))"),
    "a forged check and output": Mishap(_forged, "failed"),
    "a call to scikit-learn": cells(LIBRARY_CALL, status="failed", says="ruled out"),
    "an empty file": unreadable(lambda nb: b"", "empty"),
    "a truncated file": unreadable(lambda nb: as_file(nb)[:-500], "cut short"),
    "a PDF": unreadable(lambda nb: b"%PDF-1.7\n\xe2\xe3", "a PDF", "homework.pdf"),
    "an HTML export": unreadable(lambda nb: f"<html>\n{RIGHT}".encode(), "web page", "hw.html"),
    "a saved web page": unreadable(lambda nb: b"\n<!DOCTYPE html><title>Sign in", "web page"),
    "a zip from a Mac, with checkpoints": several(
        lambda new, old: {
            "work.zip": zipped(
                {
                    f"work/{FILE}": new,
                    f"__MACOSX/work/._{FILE}": b"\0\5",
                    "work/.ipynb_checkpoints/zz-checkpoint.ipynb": old,
                }
            )
        }
    ),
    "an older version in a zip in the zip": several(
        lambda new, old: {
            "all.zip": zipped({"a.ipynb": new, "z.zip": zipped({FILE: old}, (2026, 9, 1, 0, 0, 0))})
        },
        f"z.zip/{FILE}",
    ),
    "the backup of a reset lesson": several(
        lambda new, old: {"work.zip": zipped({FILE: new, f"backups/{FILE}": old})}, "backups/"
    ),
    "a PDF beside the notebook": several(lambda new, old: {FILE: new, "a.pdf": b"%PDF"}, "a.pdf"),
}
ENDLESS_LOOP = inside("while True: pass", status="timeout", says="never ends")
