"""Graphviz as the placer, inside the process."""

import tempfile
from math import inf
from random import Random

import pytest

from generator.backends import dot, dot_library
from generator.backends.dot import place
from generator.core.errors import BuildError
from generator.layout.drawing import Size
from generator.layout.placer import OVERFLOWING, Body, Link, Ranks, Skeleton, TreeRanks

PAGE = Size(488, 578)
BODY = Body(20, 10)
FORK = Skeleton((BODY,) * 3, (Link(0, 1), Link(0, 2)), TreeRanks(10, 8))


@pytest.fixture(autouse=True)
def nothing_placed_yet():
    dot._placed.cache_clear()


def random_skeleton(seed: int, room: Size) -> Skeleton:
    """With loops, cycles and parallel links."""
    dice = Random(seed)
    count = dice.randint(2, 12)
    bodies = tuple(Body(dice.randint(5, 60), dice.randint(5, 30), True) for _ in range(count))
    label = dice.choice([None, Size(8, 4), Size(30, 12)])
    links = (Link(dice.randrange(count), dice.randrange(count), label) for _ in range(2 * count))
    return Skeleton(bodies, tuple(links), Ranks(seed % 2 == 0, 13, 18, room))


def test_a_tree_is_placed_with_nothing_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", "")
    (placement,) = place([FORK])
    centers = [complex(*center) for center in placement.centers]
    assert centers == pytest.approx([25 + 5j, 10 + 23j, 40 + 23j], abs=0.1)


def test_nothing_is_printed_for_labels_or_for_a_large_tree(capfd):
    chain = tuple(Link(number, number + 1) for number in range(1001))
    place([Skeleton((BODY,) * 1002, chain, TreeRanks(10, 8))])
    place([random_skeleton(seed, PAGE) for seed in range(20)])
    assert capfd.readouterr() == ("", "")


def test_a_placement_does_not_depend_on_what_came_before():
    skeletons = [FORK, *(random_skeleton(seed, PAGE) for seed in range(10)), FORK]
    assert place(skeletons) == place(skeletons[::-1])[::-1]


@pytest.mark.parametrize("seed", range(30))
def test_a_graph_that_just_fits_is_not_given_up(seed):
    (free,) = place([random_skeleton(seed, Size(inf, inf))])
    assert place([random_skeleton(seed, Size(free.width + 1, free.height + 1))]) == [free]


@pytest.mark.parametrize("length", [15, 80], ids=["too wide", "too long"])
def test_a_graph_that_cannot_fit_is_never_routed(monkeypatch, length):
    monkeypatch.setattr(dot_library, "plain_layout", pytest.fail)
    chain = [Link(number, number + 1) for number in range(length - 1)]
    shortcuts = [Link(0, length - 1)] * (600 // length)
    skeleton = Skeleton((BODY,) * length, (*chain, *shortcuts), Ranks(False, 16, 12, PAGE))
    assert place([skeleton]) == [OVERFLOWING]


@pytest.mark.parametrize("source", ["digraph {", "digraph { layout=unknown; a }"])
def test_a_failure_is_a_build_error_and_spoils_no_later_layout(source):
    before = place([FORK])
    with pytest.raises(BuildError, match="Graphviz could not"):
        dot_library.plain_layout(source)
    assert place([FORK]) == before


def test_a_missing_temporary_folder_is_a_build_error(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(BuildError, match="gone"):
        place([FORK])


def test_a_lost_edge_is_a_build_error(monkeypatch):
    report = "graph 1 1 1\nnode 0 0.5 0.2 0.3 0.1\nnode 1 0.5 0.8 0.3 0.1\nstop\n"
    monkeypatch.setattr(dot_library, "plain_layout", lambda source: report)
    with pytest.raises(BuildError, match="no route"):
        place([Skeleton((BODY, BODY), (Link(0, 1),), Ranks(False, 16, 12, PAGE))])
