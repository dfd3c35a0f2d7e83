"""The one file in which a teacher reads the essays and explanations of a class."""

from __future__ import annotations

from collections.abc import Sequence

from generator.classroom.gradebook.decimals import in_decimals
from generator.classroom.gradebook.record import Layout
from generator.classroom.gradebook.scoring import Scheme, Score
from generator.core.errors import printable
from generator.core.words import quote

WRITINGS = "to-read.txt"


def writings_data(scheme: Scheme, layout: Layout, papers: Sequence[tuple[str, Score]]) -> bytes:
    """Part by part, each paper under the words given for its writer. Empty if nobody typed any."""
    lines = []
    for part in scheme.parts:
        if not any(part in score.to_read for _, score in papers):
            continue
        heading = f"{scheme.labels[part]}: no points to give by hand"
        if part in layout.by_hand:
            most = in_decimals(scheme.by_hand[part])
            heading = f"{scheme.labels[part]}: up to {most} under {quote(layout.by_hand[part])}"
        lines += [heading, "=" * len(heading), ""]
        for writer, score in papers:
            if part in score.to_read or part in score.by_hand:
                variant = f", variant {score.variant}" if score.variant else ""
                text = score.to_read.get(part, "(nothing typed)")
                lines.append(f"{writer}{variant}, in {score.source}")
                lines += [f"    {line}".rstrip() for line in text.expandtabs(4).splitlines()]
                lines.append("")
    return "\n".join(map(printable, lines)).encode(errors="replace")
