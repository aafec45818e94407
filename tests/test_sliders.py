"""The sliders: where they start, and what a move shows and leaves behind."""

import gc
import subprocess
import sys
import weakref

import nbclient
import nbformat
import numpy as np
import pytest
from ipywidgets import Widget

from coursekit import sliders
from coursekit.sliders import Slider, explore
from coursekit.style import new_figure


def draw(k, p=2):
    if k == 7:
        raise ValueError("no <b>seven</b>")
    figure, ax = new_figure(size=(1, 1))
    ax.plot([0, k])
    return figure, f"k = {k}, p = {p}"


@pytest.fixture
def widgets(monkeypatch):
    """The sliders that `explore` shows, in order."""
    shown = []
    monkeypatch.setattr(sliders, "display", shown.append)
    yield shown
    Widget.close_all()


def test_a_slider_finds_its_start_despite_round_off():
    assert Slider(np.arange(0, 1, 0.1), start=0.3).start_index == 3
    assert Slider([0.5, 1.0, np.inf], start=1).captions == ["0.5", "1", "∞"]


@pytest.mark.parametrize(
    ("options", "start", "message"), [([], None, "at least one"), ([1, 3], 2, "not among")]
)
def test_a_slider_refuses_an_impossible_start(options, start, message):
    with pytest.raises(ValueError, match=message):
        Slider(options, start)


def test_a_move_replaces_the_picture(outputs, widgets):
    explore(draw, k=Slider([1, 3, 5], start=3), p=Slider([1, 2]))
    widgets[0].value = 5
    widgets[1].value = 2
    alts = [output.data["text/plain"] for output in outputs.outputs]
    assert alts == ["k = 3, p = 1", "k = 5, p = 1", "k = 5, p = 2"]
    assert [output.update for output in outputs.outputs] == [False, True, True]
    assert len({output.transient["display_id"] for output in outputs.outputs}) == 1


def test_an_error_after_a_move_is_shown_until_the_next_move(outputs, widgets):
    explore(draw, k=Slider([5, 7, 9]))
    widgets[0].value = 7
    widgets[0].value = 9
    _, error, recovered = (output.data for output in outputs.outputs)
    assert "ValueError: no &lt;b&gt;seven" in error["text/html"]
    assert "in draw" in error["text/plain"]
    assert sliders.__file__ not in error["text/plain"]
    assert recovered["text/plain"] == "k = 9, p = 2"


def test_a_move_leaves_no_figure_for_a_full_garbage_collection(outputs, widgets):
    figures = []

    def draw_and_watch(k):
        figure, alt = draw(k)
        figures.append(weakref.ref(figure))
        return figure, alt

    explore(draw_and_watch, k=Slider([1, 3]))
    widgets[0].value = 3
    assert figures[1]() is None


@pytest.mark.parametrize("collecting", [True, False])
def test_an_interrupted_move_leaves_the_garbage_collector_as_it_was(collecting, outputs, widgets):
    def draw_until_interrupted(k):
        if k == 3:
            raise KeyboardInterrupt
        return draw(k)

    explore(draw_until_interrupted, k=Slider([1, 3]))
    (gc.enable if collecting else gc.disable)()
    try:
        with pytest.raises(KeyboardInterrupt):
            widgets[0].value = 3
        assert gc.isenabled() == collecting
    finally:
        gc.enable()


def test_an_error_at_the_start_fails_the_cell(widgets):
    with pytest.raises(ValueError, match="seven"):
        explore(draw, k=Slider([7]))
    assert not widgets


def test_a_saved_slider_leaves_a_still_and_passes_strict_nbval(tmp_path):
    cell = nbformat.v4.new_code_cell(
        "from coursekit.sliders import Slider, explore\n"
        "from coursekit.style import new_figure\n"
        "explore(lambda k: (new_figure()[0], f'k = {k}'), k=Slider([1, 3], 3, 'neighbours'))"
    )
    notebook = nbformat.v4.new_notebook(cells=[cell])
    nbclient.execute(notebook, store_widget_state=False)
    slider, still = (output.data for output in notebook.cells[0].outputs)
    assert slider["text/plain"] == "Slider: neighbours (run the notebook to move it)"
    assert still["text/html"].startswith('<img alt="k = 3"')
    nbformat.write(notebook, tmp_path / "slider.ipynb")
    subprocess.run([sys.executable, "-m", "pytest", "--nbval", tmp_path], check=True)
