"""Named colours in black and white."""

from generator.layout.patterns import patterns


def test_colours_differ_without_colour() -> None:
    found = patterns(["black", "gray", "grey", "white", "red", *(f"c{i}" for i in range(95))])
    assert len({pattern.hatching or pattern.color for pattern in found.values()}) == 100


def test_initials_have_the_patterns_of_their_colours() -> None:
    short, full = patterns(["R", "G", "B"]), patterns(["red", "green", "blue"])
    assert list(short.values()) == list(full.values())


def test_a_letter_among_other_letters_is_no_colour() -> None:
    assert patterns(["A", "B", "C"])["B"].color == patterns(["A"])["A"].color
