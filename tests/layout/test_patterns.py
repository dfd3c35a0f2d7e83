"""Named colours in black and white."""

from generator.layout.patterns import patterns


def test_colours_differ_without_colour() -> None:
    found = patterns(["black", "gray", "grey", "white", "red", *(f"c{i}" for i in range(95))])
    assert len({pattern.hatching or pattern.color for pattern in found.values()}) == 100
