"""Describe an exception from the learner's side: their line, and none of the grader's frames."""

import builtins
import difflib
import linecache
import traceback
from typing import Any

import numpy as np

from autograder.checking.observation import Error


def describe(error: BaseException, namespace: dict[str, Any]) -> Error:
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    message = str(error)[:300]
    own = [(f, n) for f, n in traceback.walk_tb(error.__traceback__) if f.f_globals is namespace]
    if not own:
        return Error(kind, message)
    frame, number = own[-1]
    # The jump back to the top of a loop, where time often runs out, may belong to no line.
    number = number or frame.f_code.co_firstlineno
    name = getattr(error, "name", None) or ""
    line = linecache.getline(frame.f_code.co_filename, number).strip()[:200]
    if isinstance(error, NameError) and name in np.__all__ and f"{name}(" in line:
        message += f". Did you mean `np.{name}`?"
    elif name and isinstance(error, NameError | AttributeError):
        in_scope = [*frame.f_locals, *namespace, *vars(builtins)]
        known = dir(error.obj) if isinstance(error, AttributeError) else in_scope
        for close in difflib.get_close_matches(name, known, n=1, cutoff=0.75):
            message += f". Did you mean `{close}`?"
    # Comprehensions and lambdas have no name that the learner would recognise.
    named = [f.f_code for f, _ in own if not f.f_code.co_name.startswith("<")]
    if not named:
        return Error(kind, message, line=line, name=name)
    code = named[-1]
    place = f"line {number - code.co_firstlineno + 1} of `{code.co_name}`"
    same_cell = code.co_filename == frame.f_code.co_filename
    return Error(kind, message, code.co_name, place if same_cell else "", line, name)
