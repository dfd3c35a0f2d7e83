"""The keeper of names, alone and in the kinds of search, constraints and logic."""

import random
from string import ascii_lowercase

import pytest

from generator.core.errors import Place
from generator.reading.names import are_twins, run_together, slips, tidy
from tests.helpers import answer, mistakes, source

UCS = {"algorithm": "ucs"}


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(
    ("name", "other"),
    pairs("""
        Rain/rain B11/B1,1 WetGrass/wet_grass (1,2)/1,2 Sibiu/Sibui Fagaras/Fagras Arad/Arrad
        Pitesti/Pitasti Earthquake/Earthquak Bucharest/Vucharest WetGrass/WetGarss room_1/room1
    """),
)
def test_a_plain_slip_is_a_twin(name, other):
    assert are_twins(name, other)
    assert are_twins(other, name)


@pytest.mark.parametrize(
    ("name", "other"),
    pairs("""
        s1/s2 Rain/Train Mortal/Immortal P/Q room1/room12 east/west cold/gold B/B' +r/-r
        (1,11)/(11,1) 1.2/12 Smoker/Smokes Burglar/Burglary Iceland/Ireland ABCD/ABDC roomA/roomB
    """),
)
def test_names_that_are_meant_to_differ_are_none(name, other):
    assert not are_twins(name, other)


def test_the_index_finds_just_the_twins_that_comparing_all_pairs_does():
    rng = random.Random(1)
    for _ in range(300):
        names = {"".join(rng.choices("abcD_", k=rng.randint(3, 6))) + "e" for _ in range(25)}
        has_twins = any(are_twins(a, b) for a in names for b in names)
        assert any(slips(dict.fromkeys(names, Place()), "nodes")) == has_twins


def test_many_names_are_no_trouble():
    names = [f"{a}{b}{n}" for a in ascii_lowercase for b in ascii_lowercase for n in range(20)]
    assert not any(slips(dict.fromkeys(names, Place()), "nodes"))


def test_only_spaces_among_indices_make_no_difference():
    typed = ["( 1, 2 )", "1, 2", "At(home, 2)", "Paris, Texas", "room 1"]
    assert list(map(tidy, typed)) == ["(1,2)", "1,2", "At(home,2)", "Paris, Texas", "room 1"]


def test_a_name_is_split_into_others():
    assert run_together("PandQ", {"P", "Q", "PandQ"}, ["and"]) == ["P", "and", "Q"]
    assert run_together("Sand", {"S1", "Sand"}, ["and"]) == []


def graph(edges, **keys):
    return {"kind": "graph", "edges": edges, "start": "Home", "goal": "Work", **keys}


def logic(*kb, **keys):
    return {"kind": "logic", "kb": list(kb), **keys}


def terms(*pair, **keys):
    return {"kind": "terms", "pair": list(pair), **keys}


DETOUR = "Home-Bridge 1, Brigde-Work 1, Home-Work 9"
LOOP = {"Home": {"Shop": 4}, "Shop": {"Work": 4}, "Work": {"Home": 1}}
MAP = {"kind": "map", "colors": 3, "borders": "Valley-Coast, Coast-Plain, Valey-Plain"}
CSP = {"kind": "csp", "variables": {"A": "red, green", "B": "red, gren"}, "constraints": ["A != B"]}


@pytest.mark.parametrize(
    ("given", "solve", "ask", "said"),
    [
        (graph(DETOUR), UCS, "cost", "`Brigde` and `Bridge` look like one name mistyped"),
        (graph("Home-Mill 1, Home-Work 9, Mill-Home2 1, Milk-Work 1"), UCS, "cost", "`Milk`"),
        (graph("Home-Long Bridge 1, Long-Work 1, Home-Work 9"), UCS, "cost", "`Long Bridge`"),
        (logic("Wand => Magical", "Wand", query="Magic"), None, "entails", "`Magical`"),
        (terms("Owns(Anne, x)", "owns(Anne, Car)"), None, "unifier", "`owns` and `Owns`"),
        (terms("Owns(Anne, x)", "Owns(Anen, Car)"), None, "unifier", "under `symbols`"),
        (graph(LOOP), UCS, "cost", "add `directed: true`"),
        (MAP, None, "solution-count", "list every name under `regions`"),
        (CSP, None, "solution-count", "`gren` and `green`"),
        (logic("Snow => Cold", "snow", "snow | Cold"), None, "valid", "differ only in case"),
        (logic("P | ~p"), None, "valid", "differ only in case"),
        (logic("S1,2 => W", "S12"), None, "valid", "differ only in case or punctuation"),
        (logic("Cold => Coat", "Colt", symbols="Cold, Coat"), None, "valid", "`Colt`"),
        (logic("A => B", "notB"), None, "valid", "`notB` looks like `not` and `B` run together"),
        (logic("A | B", "AB"), None, "valid", "`AB` looks like `A` and `B` run together"),
        (logic("A & F"), None, "satisfiable", "list it under `symbols`, or write `false`"),
        (logic("p cnf 2 1\n1 -2 0"), None, "satisfiable", "DIMACS"),
        (terms("owns(ann, X)", "owns(bob, car)"), None, "unifier", "`variables: upper-case`"),
        (terms("P(x, a)", "P(x, b)"), None, "unifier", "`a` could be"),
        (terms("Owns(x, car)", "Owns(Bob, Van)"), None, "unifier", "`car` could be"),
    ],
)
def test_a_slip_or_an_open_reading_gets_one_message(given, solve, ask, said):
    (found,) = mistakes(source(given, solve, ask))
    assert said in found.message


@pytest.mark.parametrize(
    ("given", "solve", "ask", "right"),
    [
        (graph(DETOUR, nodes="Home Bridge Brigde Work"), UCS, "cost", 9),
        (graph(LOOP, directed=True), UCS, "cost", 8),
        (graph(LOOP, directed=False), UCS, "cost", 1),
        (graph({"Home": {"Shop": 4}, "Shop": {"Work": 4}}), UCS, "cost", 8),
        (graph([["Home", "(1, 2)", 1], ["(1,2)", "Work", 1]]), UCS, "cost", 2),
        (logic("Snow | ~snow", symbols="Snow, snow"), None, "valid", False),
        (logic("A | B", "AB", symbols="A B AB"), None, "model-count", 3),
        (logic("Rain => Rainy", "Rain", query="Rainy"), None, "entails", True),
        (terms("P(Anne)", "P(Anen)", symbols="Anne, Anen"), None, "unifier", None),
        (logic("A & F", symbols="A F"), None, "satisfiable", True),
        (logic("A | F"), None, "satisfiable", True),
        (logic("R => S", "S => T"), None, "model-count", 4),
        (terms("owns(ann, X)", "owns(bob, car)", variables="upper-case"), None, "unifier", None),
        (terms("Owns(x, Car)", "Owns(Bob, y)"), None, "unifier", {"x": "Bob", "y": "Car"}),
    ],
)
def test_a_sheet_that_settles_it_or_has_one_answer_either_way_is_solved(given, solve, ask, right):
    assert answer(given, solve, ask) == right
