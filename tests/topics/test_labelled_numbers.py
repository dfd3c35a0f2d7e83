"""In probability and decisions, a name in an answer is never passed over."""

import random
from fractions import Fraction

import pytest

from tests.helpers import read, source
from tests.topics.decisions.instances import CAR, CORNER, LIMIT, WORLD, sweeps
from tests.topics.samples import each_sample, grade, samples

HMM = {
    "kind": "hmm",
    "states": ["Hot", "Cold"],
    "prior": [0.8, 0.2],
    "transition": [[0.7, 0.3], [0.4, 0.6]],
    "emission": {"Hot": {1: 0.2, 2: 0.4, 3: 0.4}, "Cold": {1: 0.5, 2: 0.4, 3: 0.1}},
    "observations": [3, 1, 3],
}
NET = {
    "kind": "bayes-net",
    "variables": {
        "Weather": {"sun": 0.6, "rain": 0.3, "fog": 0.1},
        "Strike": 0.2,
        "Late": {"parents": ["Weather", "Strike"], "p": [0.5, 0.1, 0.7, 0.3, 0.9, 0.6]},
    },
    "query": "Weather | Late",
}
STRIKE = {**NET, "query": "Strike | Late"}
CHAIN = {"kind": "bayes-net", "edges": "A -> B, A -> C, B -> D, C -> D", "query": "A | D"}
EPISODES = {
    "kind": "episodes",
    "discount": 0.9,
    "episodes": "Hall, right, Yard, -1\nYard, right, Hall, 3\nHall, right, Yard, 2\n"
    "Yard, right, End, 10\n\nYard, right, End, 4\n\nYard, left, End, 1",
}
NO_DISCOUNT = {"kind": "gridworld", "noise": 0, "picture": ". . 1 / . # -1"}
ELIMINATION = {"algorithm": "variable-elimination"}
Q_LEARNING = {"algorithm": "q-learning", "rate": 0.5}
TD = {"algorithm": "td", "rate": 0.1}


def block(*rows):
    return "|" + "".join(f"\n    {row}" for row in rows)


def each(template, separator):
    return lambda names, numbers: separator.join(map(template.format, names, numbers))


def apart(template, separator=", "):
    return lambda names, numbers: template.format(separator.join(names), separator.join(numbers))


NOTATIONS = [
    *(each("{}={}", separator) for separator in (" ", ", ", " and ")),
    *(each(entry, ", ") for entry in ("{}: {}", "{} {}", "{} → {}")),
    *(each(entry, ", ") for entry in ("{1} {0}", "{1} ({0})", "{1} for {0}")),
    *map(apart, ("({}) = ({})", "{}: {}")),
    apart("{}\n{}", " "),
]
SPELLINGS = [str, str.lower, lambda name: name[:2], lambda name: name[0].upper()]


def in_rows(names, value):
    """The JSON of an answer as rows of numbers, one for each name."""
    rows = value if isinstance(value, list) else [value]
    return [row if isinstance(row, list) else [row[name] for name in names] for row in rows]


def decimal(number):
    return f"{float(Fraction(number)):.4f}"


def verdict(sheet, ask, text):
    return grade(sheet, "q", ask, block(*text.split("\n"))).verdict


@pytest.mark.parametrize(
    ("given", "solve", "ask", "names"),
    [
        (HMM, None, "filtered", ["Hot", "Cold"]),
        (HMM, None, "smoothed", ["Hot", "Cold"]),
        (NET, None, "distribution", ["sun", "rain", "fog"]),
        (CAR, LIMIT, "values", ["cool", "warm", "overheated"]),
        (CAR, sweeps(2), "sweeps", ["cool", "warm", "overheated"]),
        (EPISODES, TD, "values", ["Hall", "Yard"]),
    ],
)
def test_numbers_go_with_their_names_in_every_notation(given, solve, ask, names):
    dice = random.Random(1)
    sheet = read(source(given, solve, ask))
    rows = in_rows(names, sheet.answers()["q"][ask])
    label = {"distribution": "P({} | late)", "values": "V({})", "sweeps": "V({})"}.get(ask, "P({})")
    for notation in [*NOTATIONS, each(label + " ≈ {}", ", ")]:
        for spelling in SPELLINGS:
            order = dice.sample(range(len(names)), len(names))
            labels = [spelling(names[place]) for place in order]
            numbers = [[decimal(row[place]) for place in order] for row in rows]
            right, moved = (
                "\n\n".join(notation(own, row) for row in numbers)
                for own in (labels, labels[1:] + labels[:1])
            )
            assert verdict(sheet, ask, right) == "right", right
            assert verdict(sheet, ask, moved) != "right", moved
            unknown = right.replace(labels[0], "Zed")
            assert verdict(sheet, ask, unknown) != "right", unknown


@pytest.mark.parametrize(
    ("given", "solve", "ask", "labels"),
    [
        (CAR, LIMIT, "q-values", "Q(cool,slow) Q(cool,fast) Q(warm,slow) Q(warm,fast)"),
        (CAR, LIMIT, "q-values", "Q(C,S) Q(C,F) Q(W,sl) Q(W,fa)"),
        (EPISODES, TD, "updates", "V(H) V(Y) V(H) V(Y) V(Y) V(Y)"),
        (EPISODES, TD, "updates", "Hall Yard Hall Yard Yard Yard"),
        (EPISODES, Q_LEARNING, "updates", "Q(H,R) Q(Y,R) Q(H,R) Q(Y,R) Q(Y,R) Q(Y,L)"),
        (EPISODES, None, "model", "T(H,R,Y) T(Y,R,H) T(Y,R,E) T(Y,L,E)"),
        (STRIKE, ELIMINATION, "factors", "f1(+s) f1(-s)"),
    ],
)
def test_numbers_go_with_names_of_several_parts(given, solve, ask, labels):
    def numbers_in(value):
        if isinstance(value, dict):
            value = value.get("values", list(value.values()))
        if isinstance(value, list):
            return [number for item in value for number in numbers_in(item)]
        return [decimal(value)]

    dice = random.Random(2)
    sheet = read(source(given, solve, ask))
    labels, numbers = labels.split(), numbers_in(sheet.answers()["q"][ask])
    for notation in (each("{} = {}", ", "), each("{}: {}", "\n")):
        assert verdict(sheet, ask, notation(labels, numbers)) == "right"
        for _ in range(8):
            moved = dice.sample(labels, len(labels))
            if set(zip(moved, numbers, strict=True)) != set(zip(labels, numbers, strict=True)):
                assert verdict(sheet, ask, notation(moved, numbers)) != "right", moved


SAMPLES = [
    *samples(
        (HMM, None, "filtered"),
        right="C=0.123; C=0.56; C=0.18 ¦ P(Hot) = 0.877, 0.440, 0.820 ¦ P(C) = 0.123, 0.56, 0.18"
        " ¦ [[0.8, 0.2], [0.877, 0.123], [0.44, 0.56], [0.82, 0.18]]"
        " ¦ α<0.256, 0.036>; <0.44, 0.56>; <0.82, 0.18>",
        wrong="C=0.877; C=0.44; C=0.82 ¦ P(Cold) = 0.877, 0.440, 0.820",
        unreadable="Z=0.877; Z=0.44; Z=0.82 ¦ P(¬Hot)=0.877; P(¬Hot)=0.44; P(¬Hot)=0.82"
        " ¦ t=2: 0.877; t=1: 0.44; t=3: 0.82"
        " ¦ (Cold, Hot) = (0.123, 0.877); (0.56, 0.44); (0.18, 0.82)"
        " ¦ <0.877, 0.123>; <0.44, 0.56>; <0.82, 0.18> for Cold and Hot"
        f" ¦ {block('P(C1 | 3) = 0.123', 'P(C2 | 3, 1) = 0.56', 'P(C3 | 3, 1, 3) = 0.18')}",
    ),
    *samples(
        (NET, None, "distribution"),
        right="α<0.108, 0.114, 0.066> ¦ <0.108, 0.114, 0.066>/0.288"
        " ¦ W=f 0.229, W=r 0.396, W=s 0.375",
        wrong="α<0.114, 0.108, 0.066> ¦ <0.108, 0.114, 0.066>/0.3",
    ),
    *samples(
        (STRIKE, None, "probability"),
        right="0.12/0.288 ¦ 0.1201/0.288 ¦ P(S | L) = 0.417",
        wrong="0.12/0.29 ¦ 3/7",
        unreadable="P(Late) = 0.288, so P(+s | +l) = 0.417 ¦ P(~Strike | Late) = 0.417"
        " ¦ P(Late | Strike) = 0.417",
    ),
    *samples(
        (STRIKE, None, "distribution"),
        right="~s: 0.583, s: 0.417 ¦ 0.583 (F), 0.417 (T)",
        unreadable="no strike: 0.417 ¦ without strike: 0.417",
    ),
    *samples(
        (CAR, LIMIT, "values"),
        right="[warm: 2.5, cool: 3.5]",
        unreadable="3.5, 2.5, 0 (overheated is terminal)"
        " ¦ V(cool) = 2.25 + 0.5 V(warm) = 3.5, V(warm) = 2.5",
    ),
    *samples(
        ({"kind": "episodes", "episodes": "A, go, End, 1\n\nB, go, End, 2"}, TD, "values"),
        right="0.1, 0.2, 0 ¦ 0.1, 0.2",
        wrong="0.1, 0, 0.2",
    ),
    *samples(
        (CHAIN, ELIMINATION, "factors"),
        right="AC; A",
        wrong="A, C",
        unreadable="AC, A ¦ A, AC",
    ),
    *samples(
        (
            {"kind": "bayes-net", "edges": "A -> C, C -> B", "between": ["A", "B"]},
            None,
            "d-separated",
        ),
        right="active path A-C-B ¦ not blocked",
        wrong="blocked",
        unreadable="A → C → B is active ¦ no path is active",
    ),
    *samples(
        (CAR, LIMIT, "q-values"),
        right="Q(c,s) = 2.75, Q(c,f) = 3.5, Q(w,s) = 2.5, Q(w,f) = -10, Q(overheated, slow) = 0"
        f" ¦ {block('slow fast', 'cool 2.75 3.5', 'warm 2.5 -10', 'overheated 0 0')}"
        f" ¦ {block('cool: 2.75, 3.5', 'warm: 2.5, -10', 'overheated: 0')}",
        wrong="Q(c,s) = 2.75, Q(c,f) = 3.5, Q(w,s) = 2.5, Q(w,f) = -10, Q(overheated, slow) = 1",
    ),
    *samples(
        (EPISODES, Q_LEARNING, "q-values"),
        right="Q(H,R) = 1.425, Q(Y,R) = 4.875, Q(Y,L) = 0.5"
        " ¦ Q(H,R) = 1.425, Q(Y,R) = 4.875, Q(Y,L) = 0.5, rest 0",
        wrong="Q(H,R) = 1.425, Q(Y,R) = 4.875, Q(Y,L) = 0.5, rest 1 ¦ all 0",
    ),
    *samples(
        (CORNER, sweeps(2), "sweeps"),
        right=f"{block('k=1: all -1', 'k=2: (2,2) = -2, others -1')}",
        wrong=f"{block('k=1: all -1', 'k=2: (2,2) = -2, others 0')}",
    ),
    *samples(
        (CAR, sweeps(2), "sweeps"),
        right=f"{block('V₁ | 2 | 1 | 0', 'V₂ | 2.75 | 1.75 | 0')}"
        f" ¦ {block('| V₀ | 0 | 0 | 0 |', '| V₁ | 2 | 1 | 0 |', '| V₂ | 2.75 | 1.75 | 0 |')}"
        " ¦ V₁ | 2 | 1 | 0\n    V₂ | 2.75 | 1.75 | 0",
        unreadable=block("V2: 2, 1", "V1: 2.75, 1.75"),
    ),
    *samples((CAR, LIMIT, "policy"), right="C: F, W: S ¦ f, s", wrong="C: S, W: F ¦ c: any, w: s"),
    *samples(
        (NO_DISCOUNT, LIMIT, "policy"),
        right="R R . / U X . ¦ any * . / UDLR X . ¦ R LR . / U X .",
        wrong="L L . / L X . ¦ R R . / L X . ¦ R L . / U X . ¦ R Z . / U X .",
    ),
]


@each_sample(SAMPLES)
def test_each_answer_gets_its_verdict(sample):
    found = sample.grade()
    assert found.verdict == sample.deserved, found.reason


@pytest.mark.parametrize(
    ("given", "ask", "typed", "said"),
    [
        (CAR, "values", "cool: 3.5, wram: 2.5", "`wram: 2.5` means nothing"),
        (
            CORNER,
            "values",
            "(1,2) = -1, (2,1) = -1, (2,2) = -2, (3,3) = 0",
            "(3,3) does not belong",
        ),
        (NO_DISCOUNT, "policy", "R Z . / U X .", "(1,2) is wrong"),
        (NO_DISCOUNT, "policy", "L L . / L X .", "never end"),
    ],
)
def test_the_reason_names_what_is_at_fault(given, ask, typed, said):
    assert said in grade(read(source(given, LIMIT, ask)), "q", ask, typed).reason


def test_a_slip_in_a_last_digit_does_not_cost_the_later_steps():
    sheet = read(source(HMM, None, "filtered"))
    close = grade(sheet, "q", "filtered", "<0.876, 0.123>; <0.44, 0.56>; <0.82, 0.18>")
    far = grade(sheet, "q", "filtered", "<0.5, 0.123>; <0.44, 0.56>; <0.82, 0.18>")
    assert (close.credit, far.credit) == (Fraction(5, 6), Fraction(1, 6))


def test_a_grid_of_zeros_is_not_said_to_be_rounded():
    found = grade(read(source(WORLD, sweeps(1), "values")), "q", "values", "all 0")
    assert found.verdict == "wrong"
    assert "rounded" not in found.reason
