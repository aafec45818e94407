"""A partition leaves its values in an order that depends on the processor. A verdict must not."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

from tests.samples import live_verdict, samples


def vector_extensions():
    return np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])


def misjudged_partitions():
    chosen = [sample for sample in samples() if "partition(" in sample.code]
    assert {sample.right for sample in chosen} == {True, False}
    return [s.id for s in chosen if live_verdict(s.exercise, s.cells).passed != s.right]


@pytest.mark.parametrize("kept", range(len(vector_extensions()) + 1))
def test_answers_that_partition_get_their_labels_on_older_processors_too(kept, monkeypatch):
    extensions = vector_extensions()
    monkeypatch.setenv("NPY_DISABLE_CPU_FEATURES", " ".join(extensions[kept:]))
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
        assert fresh.submit(vector_extensions).result() == extensions[:kept]
        assert fresh.submit(misjudged_partitions).result() == []
