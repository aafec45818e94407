"""Judge a folder of tests/answers by the oracles and by the checks, and count where they differ."""

import sys
from collections import Counter
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.oracles.harness import objection
from tests.samples import live_verdict, run_cells, samples


@click.command(help=__doc__)
@click.argument("pattern")
@click.option("--labels-only", is_flag=True, help="Compare the labels with the oracles, no more.")
@click.option("--diagnoses", is_flag=True, help="List each wrong answer's bug and its diagnosis.")
def main(pattern: str, labels_only: bool, diagnoses: bool) -> None:
    counts: Counter[str] = Counter()
    if not (chosen := list(samples(pattern))):
        raise click.BadParameter("no sample answer is in such a file.", param_hint="PATTERN")
    for sample in chosen:
        fault = objection(sample.exercise, run_cells(sample.cells)[sample.exercise])
        # An oracle sees only results, so it has no opinion on a ruled-out library.
        if sample.right == bool(fault) and sample.mistake != "library_call":
            counts["labels that the oracle disputes"] += 1
            print(f"DISPUTED {sample.id}: {fault or 'the oracle finds no fault'}")
            continue
        counts["right answers" if sample.right else "wrong answers"] += 1
        counts["wrong answers that are subtle"] += "[subtle]" in sample.remark
        if labels_only:
            continue
        verdict = live_verdict(sample.exercise, sample.cells)
        if verdict.passed != sample.right:
            counts["right answers failed" if sample.right else "wrong answers passed"] += 1
            print(f"MISJUDGED {sample.id}: {sample.remark}\n    {verdict.message}")
        elif not sample.right:
            by_kind = "fails only with" in verdict.message
            told = "mistake" if verdict.mistake else "kind of input" if by_kind else "example only"
            counts[f"wrong answers told: {told}"] += 1
            if diagnoses:
                print(f"{sample.id}: {sample.remark}\n    [{verdict.mistake}] {verdict.message}")
    print(*(f"{count:5}  {what}" for what, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
