"""The figure style, and the small PNG in which a figure is stored."""

import base64
import io
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.colors import to_hex
from PIL import Image

from coursekit.png import compact_png
from coursekit.style import COLORS, class_style, new_figure, scatter_classes, show

POINTS = np.random.default_rng(0).normal(size=(300, 2))


def test_show_gives_one_image_whose_alt_text_stays_text(outputs):
    alt = 'Distance < 1 & "near"'
    show(new_figure(size=(3, 2))[0], alt)
    [output] = outputs.outputs
    assert output.data["text/plain"] == alt
    image = ElementTree.fromstring(output.data["text/html"] + "</img>")
    assert image.get("alt") == alt
    png = base64.b64decode(image.get("src").removeprefix("data:image/png;base64,"))
    assert Image.open(io.BytesIO(png)).size == (300, 200)


def test_a_busy_picture_stays_small_true_and_on_opaque_white():
    figure, (left, right) = new_figure(1, 2)
    scatter_classes(left, POINTS, np.arange(300) % 10)
    figure.colorbar(right.scatter(*POINTS.T, c=POINTS[:, 0]))
    png = compact_png(figure)
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), dtype=int)
    assert pixels[0, 0].tolist() == [255, 255, 255, 255]
    assert np.abs(pixels - np.asarray(figure.canvas.buffer_rgba())).max() < 25
    assert len(png) < 50_000


def test_pale_regions_keep_their_exact_colours():
    figure, ax = new_figure()
    scatter_classes(ax, POINTS, np.arange(300) % 10, legend=False)
    for i in range(3):
        ax.axvspan(2 * i - 3, 2 * i - 1, color=COLORS[i], alpha=0.05)
    stored = Image.open(io.BytesIO(compact_png(figure))).convert("RGB")
    drawn = Image.fromarray(np.asarray(figure.canvas.buffer_rgba())).convert("RGB")
    white_and_regions = {color for _, color in sorted(drawn.getcolors(10**6))[-4:]}
    assert white_and_regions <= {color for _, color in stored.getcolors()}


def test_drawing_leaves_pyplot_and_settings_alone():
    code = (
        "import sys, matplotlib; before = matplotlib.rcParams.copy();"
        "from coursekit import sliders, style; style.show(style.new_figure()[0], 'empty');"
        "assert 'matplotlib.pyplot' not in sys.modules;"
        "assert all(matplotlib.rcParams[key] == before[key] for key in before if key != 'backend')"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_lines_use_the_palette_whatever_the_users_cycle():
    with matplotlib.rc_context({"axes.prop_cycle": "cycler(color=['red'])"}):
        _, ax = new_figure()
        assert [ax.plot([0, 1])[0].get_color() for _ in range(3)] == list(COLORS[:3])


def test_fixed_margins_hold_the_axes_still_whatever_the_labels():
    figure, ax = new_figure(margins={"left": 0.1, "right": 0.9, "bottom": 0.2, "top": 0.8})
    ax.set_yticks([0], ["a very long label"])
    compact_png(figure)
    assert ax.get_position().extents == pytest.approx([0.1, 0.2, 0.9, 0.8])


def test_classes_differ_in_look_beyond_the_palette():
    assert len({tuple(class_style(i).values()) for i in range(100)}) == 100


def test_a_class_keeps_its_colour_when_another_is_absent():
    _, ax = new_figure()
    scatter_classes(ax, [[0, 1], [2, 3], [4, 5]], ["c", "a", "c"], classes=["a", "b", "c"])
    a, c = ax.collections
    assert c.get_offsets().tolist() == [[0, 1], [4, 5]]
    assert [to_hex(dots.get_facecolor()[0]).upper() for dots in (a, c)] == [COLORS[0], COLORS[2]]


def test_no_point_is_silently_left_out():
    with pytest.raises(ValueError, match=r"not in classes: \[2\]"):
        scatter_classes(new_figure()[1], POINTS[:3], [0, 1, 2], classes=[0, 1])
