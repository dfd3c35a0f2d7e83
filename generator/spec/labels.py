"""What the page calls each part, together with the parts above it."""

from __future__ import annotations

from collections.abc import Iterator

from generator.spec.sheet import Part


def page_labels(parts: list[Part], above: str = "") -> Iterator[tuple[str, Part]]:
    """These parts and all below them, each with its label after those of the parts above."""
    for part in parts:
        label = f"{above} {part.label}"
        yield label, part
        yield from page_labels(part.parts, label)


def short_labels(problems: list[Part]) -> dict[str, str]:
    """Such as `1(a)`, by part id, in reading order."""
    return {part.id: label.strip().replace(" (", "(") for label, part in page_labels(problems)}
