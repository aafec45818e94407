"""Imports run one way, as docs/architecture.md lists them, and the heavy ones come late."""

import ast
import subprocess
import sys

import autograder
from autograder.locations import ROOT

LAYERS = [
    {"__main__"},
    {"commands"},
    {"autograder"},  # its `__init__`, which hands on the calls of `notebook`
    {"notebook"},
    {"authoring"},
    {"classroom"},
    {"learner"},
    {"exercises"},
    {"running", "feedback"},
    {"checking"},
    {"solutions", "coursekit"},
    {"locations", "numbering"},
]
DEPTH = {package: depth for depth, layer in enumerate(LAYERS) for package in layer}


def package(parts):
    """The name in LAYERS for a module, or for something that is imported from one."""
    top, inner, *_ = *parts, "__init__"
    is_own = top == "autograder" and inner not in ("__init__", *autograder.__all__)
    return inner if is_own else top


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_a_package_imports_only_those_below_it():
    files = [
        f for top in ("autograder", "coursekit", "solutions") for f in ROOT.glob(f"{top}/**/*.py")
    ]
    edges = {
        (package(file.relative_to(ROOT).with_suffix("").parts), package(parts), file.name)
        for file in files
        for parts in imports(file)
        if (ROOT / parts[0]).is_dir()
    }
    between = [(a, b, name) for a, b, name in edges if a != b]
    assert between
    assert not [(a, b, name) for a, b, name in between if DEPTH[a] >= DEPTH[b]]


def test_the_command_line_loads_no_heavy_library():
    code = "import sys, autograder.commands; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert {"click", "numpy", "nbformat", "IPython"} & set(loaded.split()) == {"click"}
