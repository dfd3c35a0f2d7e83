"""The geometry of a map's regions."""

from generator.document.figures import RegionMap
from generator.layout.patches import outlines, patches


def test_a_region_has_one_outline_and_one_more_for_each_hole() -> None:
    ring, middle = patches(RegionMap((tuple("aaa"), tuple("aba"), tuple("aaa"))))
    assert [sorted(loop) for loop in outlines(ring.cells)] == [
        [(0, 0), (0, 3), (3, 0), (3, 3)],
        [(1, 1), (1, 2), (2, 1), (2, 2)],
    ]
    assert len(outlines(middle.cells)) == 1
