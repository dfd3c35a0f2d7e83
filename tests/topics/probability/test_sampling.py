"""The four samplers of a Bayes net: their rules, their pages, and their answers as typed."""

import random
import re
from fractions import Fraction
from math import prod
from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import LimitError, SheetError
from tests.helpers import answer, exact, mistakes, read, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.probability.test_net_variants import variants
from tests.topics.samples import each_sample, grade, samples

PRIOR, REJECTION = "prior-sampling", "rejection-sampling"
WEIGHTING, GIBBS = "likelihood-weighting", "gibbs"
SAMPLERS = [PRIOR, REJECTION, WEIGHTING, GIBBS]
CHAIN = {
    "kind": "bayes-net",
    "variables": {
        "A": 0.3,
        "B": {"parents": ["A"], "p": [0.8, 0.25]},
        "C": {"parents": ["B"], "p": [0.7, 0.4]},
    },
    "query": "A | B",
}
NUMBERS = [0.12, 0.57, 0.91, 0.64, 0.48, 0.83, 0.06, 0.33, 0.27]
# It keeps (a, b, ¬c), rejects (¬a, ¬b), keeps (¬a, b, c), and does not finish (a).
REJECTING = {"algorithm": REJECTION, "random": NUMBERS}
WEIGHING = {"algorithm": WEIGHTING, "samples": ["A, ~C", "~A, C", "~A, B, ~C"]}
REDRAWING = {"algorithm": GIBBS, "start": "~A, C", "random": [0.41, 0.77, 0.62]}
NONE_KEPT = {"algorithm": REJECTION, "random": [0.9, 0.9, 0.1]}
WET = {
    "kind": "bayes-net",
    "variables": {"W": 0.5, "S": {"parents": ["W"], "p": [0.099, 0.54]}},
    "query": "W | S",
}


def joint(net, state):
    return prod(net.chance(name, state) for name in net.names)


def states(net):
    return [dict(zip(net.names, each, strict=True)) for each in net.settings(net.names)]


def pick(values, weights, number, takes_end):
    running = 0
    for value, weight in zip(values, weights, strict=True):
        running += Fraction(weight) / sum(weights)
        if weight and (running > number or (takes_end and running == number)):
            return value
    raise AssertionError


def replay(net, algorithm, evidence, numbers, takes_end, start):
    """Each kept sample with its weight. Gibbs goes by the full joint table."""
    found, left = [], list(numbers)
    if algorithm == GIBBS:
        free = [name for name in net.names if name not in evidence]
        for turn, number in enumerate(numbers):
            name = free[turn % len(free)]
            weights = [joint(net, {**start, name: value}) for value in net[name].values]
            start = {**start, name: pick(net[name].values, weights, number, takes_end)}
            found.append((start, 1))
        return found
    while True:
        state, weight = {}, 1
        while len(state) < len(net.names):
            new = next(
                v for v in net.variables if v.name not in state and set(v.parents) <= set(state)
            )
            if algorithm == WEIGHTING and new.name in evidence:
                state[new.name] = evidence[new.name]
                weight *= net.chance(new.name, state)
                continue
            if not left:
                return found
            state[new.name] = pick(new.values, net.row(new.name, state), left.pop(0), takes_end)
            if algorithm == REJECTION and evidence.get(new.name) not in (None, state[new.name]):
                break
        else:
            found.append((state, weight))


def terms(event):
    return ", ".join(f"{name}={value}" for name, value in event.items())


@pytest.mark.parametrize("algorithm", SAMPLERS)
@pytest.mark.parametrize("seed", range(12))
def test_a_sampler_agrees_with_an_independent_replay(algorithm, seed):
    rng = random.Random(seed)
    net = random_net(rng, rng.randint(3, 5))
    start = rng.choice([state for state in states(net) if joint(net, state)])
    asked, *observed = rng.sample(net.names, rng.randint(1, 3))
    evidence = {name: start[name] for name in observed}
    numbers = [Fraction(rng.randrange(20), 20) for _ in range(rng.randint(1, 30))]
    takes_end = seed % 2
    solve = {"algorithm": algorithm, "random": numbers, "boundary": "<=" if takes_end else "<"}
    if algorithm == GIBBS:
        solve["start"] = terms(start)
    query = f"{asked}={start[asked]}" + (f" | {terms(evidence)}" if evidence else "")
    given = {"kind": "bayes-net", "variables": as_variables(net), "query": query}
    asks = ["samples", "estimate", *["weights"] * (algorithm == WEIGHTING)]
    found = answer(given, solve, asks)

    due = replay(net, algorithm, evidence, numbers, takes_end, start)
    assert found["samples"] == [state for state, _ in due]
    if algorithm == WEIGHTING:
        assert list(map(exact, found["weights"])) == [weight for _, weight in due]
    agreeing = [(state, weight) for state, weight in due if evidence.items() <= state.items()]
    whole = sum(weight for _, weight in agreeing)
    part = sum(weight for state, weight in agreeing if state[asked] == start[asked])
    assert exact(found["estimate"]) == (Fraction(part) / whole if whole else None)
    assert "The estimate is" in words(source(given, solve, asks))


@pytest.mark.parametrize("algorithm", SAMPLERS)
def test_an_estimate_from_many_numbers_is_near_the_exact_value(algorithm):
    rng = random.Random(1)
    solve = {"algorithm": algorithm, "random": [rng.randrange(1000) / 1000 for _ in range(6000)]}
    if algorithm == GIBBS:
        solve["start"] = "A, B"
    found = answer({**CHAIN, "query": "A | C"}, solve, ["estimate", "probability"])
    assert exact(found["probability"]) == Fraction(384, 1049)
    assert abs(exact(found["estimate"]) - exact(found["probability"])) < 0.035


def test_prior_sampling_takes_compound_evidence():
    solve = {"algorithm": PRIOR, "samples": ["A, B, C", "~A, ~B, C", "A, ~B, ~C", "~A, B, ~C"]}
    assert answer({**CHAIN, "query": "A | B or C"}, solve, "estimate") == "1/3"


def test_samples_that_are_handed_out_need_no_numbers():
    given = {"kind": "bayes-net", "edges": "A -> B", "query": "A | B"}
    solve = {"algorithm": REJECTION, "samples": [["+a", "+b"], {"A": False, "B": True}, "A, ~B"]}
    assert answer(given, solve, "estimate") == "1/2"
    assert "Exact" not in words(source(given, solve, "estimate"))


def test_a_decision_is_fixed_and_takes_no_number():
    given = {
        "kind": "bayes-net",
        "decision": {"name": "Go", "values": ["walk", "ride"]},
        "variables": {"Wet": {"parents": ["Go"], "p": [0.6, 0.1]}},
        "utility": {"parents": ["Wet"], "u": [0, 1]},
    }
    solve = {"algorithm": PRIOR, "random": [0.3, 0.05]}
    assert answer({**given, "query": "Wet | Go=ride"}, solve, "estimate") == "1/2"
    assert "a value for the decision" in mistakes(source(given, solve, "samples"))[0].message


@pytest.mark.parametrize(
    ("query", "solve", "message"),
    [
        ("A | B", {"algorithm": PRIOR}, "add `random"),
        ("A | B", {**WEIGHING, "random": [0.1]}, "both are here"),
        ("A | B", {**WEIGHING, "boundary": "at-most"}, "`boundary` is for `random`"),
        ("A | B", {**WEIGHING, "samples": ["A, B"]}, "lacks `C`"),
        ("A | B", {**WEIGHING, "samples": []}, "has 0"),
        ("A | B", {**WEIGHING, "samples": ["A, ~B, C"]}, "the evidence fixes `b`"),
        ("A | B", {**WEIGHING, "samples": ["A, Z"]}, "not a variable"),
        ("A | B", {**REDRAWING, "start": "A, ~B, C"}, "the evidence fixes `b`"),
        ("A | B", {**REDRAWING, "picks": ["A", "B"]}, "`B` is evidence"),
        ("A | B", {"algorithm": GIBBS, "random": [0.1]}, "add `start`"),
        ("A | B or C", REJECTING, "plain values as evidence"),
    ],
)
def test_what_cannot_be_sampled_gets_a_message(query, solve, message):
    (found,) = mistakes(source({**CHAIN, "query": query}, solve, "estimate"))
    assert message in found.message and found.place.line


def test_gibbs_cannot_start_from_a_state_of_chance_0():
    given = {**CHAIN, "variables": {**CHAIN["variables"], "A": 1}}
    assert "has chance 0" in mistakes(source(given, REDRAWING, "samples"))[0].message


def test_too_many_values_are_refused():
    with pytest.raises((LimitError, SheetError), match="limit of 100 values"):
        answer(CHAIN, {**REDRAWING, "random": [0.5] * 50}, "samples", search=100)


def test_the_key_shows_every_draw_once():
    key = words(source(CHAIN, REJECTING, ["samples", "estimate"]))
    assert key.count("[0.25, 1)") == key.count("| rejected") == key.count("| unfinished") == 1
    assert "Exact inference gives" in key


def test_the_key_says_why_there_is_no_sample():
    key = words(source(CHAIN, {"algorithm": PRIOR, "random": [0.5]}, ["samples", "estimate"]))
    assert "undefined: the numbers run out before a sample is finished" in key


def test_a_worksheet_does_not_tell_how_many_samples_survive():
    def worksheet(numbers):
        text = words(source(CHAIN, {**REJECTING, "random": numbers}, "samples"), WorksheetComposer)
        return re.sub(r"0\.(11|99)", "NUMBER", text)

    assert worksheet([0.11] * 21) == worksheet([0.99] * 21)
    assert worksheet([0.11] * 21).count("NUMBER") == 21


def test_a_probability_under_a_sampler_is_said_to_be_exact():
    key = words(source(CHAIN, REJECTING, "probability"))
    assert "exactly" in key and "by rejection" not in key


def test_match_tries_the_boundary():
    case = read(source(CHAIN, REJECTING, "samples")).problems[0].case
    assert set(case.alternatives()["boundary"]) == {"less-than", "at-most"}


def test_variants_keep_as_many_samples_and_meet_no_boundary(cli):
    variants(cli, source(CHAIN, REJECTING, ["samples", "estimate"], vary=True))
    sheets = list(map(read, Path("variants").glob("a-??.yaml")))
    assert len(sheets) == 4
    for sheet in sheets:
        case, found = sheet.problems[0].case, sheet.answers()["q"]
        assert len(found["samples"]) == 2 and found["estimate"] == "1/2"
        assert list(map(float, case.method.random)) != NUMBERS
        assert sheet.problems[0].asks[0].difficulty(case).is_clear


def lines(*typed):
    return "|" + "".join(f"\n    {line}" for line in typed)


def ways(*typed):
    return "¦".join(typed)


TYPED = [
    *samples(
        (CHAIN, REJECTING, "samples"),
        right=ways(
            "(a, b, ¬c); (¬a, b, c)",
            "+a +b -c, -a +b +c",
            "+a+b-c; -a+b+c",
            "(+a, +b, -c), (-a, +b, +c)",
            "T T F; F T T",
            "TTF, FTT",
            "TTF FTT",
            "110; 011",
            "[[T, T, F], [F, T, T]]",
            "A=1, B=1, C=0; A=0, B=1, C=1",
            "[{A: true, B: true, C: false}, {A: false, B: true, C: true}]",
            "a, ~c; ~a, c",
            "TTF; F F _ (rejected); FTT; T (unfinished)",
            "(a, b, ¬c), (¬a, ¬b) rejected, (¬a, b, c)",
            "The samples are (a, b, ¬c) and (¬a, b, c).",
            "1. a b ~c 2. ~a b c",
            lines("+a +b -c", "-a -b (rejected)", "-a +b +c", "+a (unfinished)"),
            lines("1. +a +b -c ✓", "2. -a -b ✗", "3. -a +b +c ✓"),
            lines("Sample 1: a, b, ¬c", "Sample 3: ¬a, b, c"),
            lines("T T F", "F F - rejected", "F T T"),
            lines("+a +b -c", "-a -b -> rejected because B is false", "-a +b +c"),
            lines("+a +b -c", "~~-a -b~~", "-a +b +c"),
            lines("1. T T F", "2. rejected", "3. F T T", "4. (unfinished)"),
            lines("A B C", "T T F", "F T T"),
            lines("C B A", "F T T", "T T F"),
            lines("Sample | A | B | C", "1 | T | T | F", "2 | F | T | T"),
        ),
        wrong="TTF ¦ FTT, TTF ¦ TTF, FTT, FTT ¦ none ¦ +a +b -c; -a +b +c (rejected) ¦ TTF FFT FTT",
        unreadable="TTF or FTT ¦ a, b; ~a ¦ TTF; FTT (maybe rejected) ¦ TTF; FFT not rejected; FTT"
        " ¦ TTF; FFT (contradicts evidence); FTT",
    ),
    *samples(
        (CHAIN, NONE_KEPT, "samples"), right="none ¦ no samples ¦ -a -b rejected", wrong="TTT"
    ),
    *samples(
        (CHAIN, REDRAWING, "samples"),
        right="(a, b, c) → (a, b, ¬c) → (¬a, b, ¬c) ¦ TT, TF, FF ¦ "
        + lines("start: -a +c", "+a +c", "+a -c", "-a -c"),
        wrong="FTT, TTT, TTF, FTF",
    ),
    *samples(
        (WET, {"algorithm": WEIGHTING, "random": [0.1, 0.9]}, "samples"),
        right=ways(
            "+w, w=0.099; -w, w=0.54",
            "W=1, w=0.099; W=0, weight: 0.6*0.9 = 0.54",
            lines("+w +s 0.099", "-w +s 0.54"),
        ),
        wrong="-w, w=0.099; -w, w=0.54 ¦ W=0; W=1",
    ),
    *samples(
        (WET, {"algorithm": WEIGHTING, "random": [0.1, 0.9]}, "weights"),
        right="w = [0.099, 0.54] ¦ .10, .54 ¦ 0.1, 0.54",
        wrong="0.09, 0.54 ¦ 0.099, 0.5",
    ),
    *samples(
        (CHAIN, REJECTING, "estimate"),
        right="1 out of 2 ¦ 1 of 2",
        wrong="1 of 3",
        unreadable="0.5 (exact 0.578)",
    ),
    *samples(
        (CHAIN, WEIGHING, "weights"),
        right="0.8, 0.25, 0.25 ¦ 4/5 1/4 1/4 ¦ w1 = 0.8, w2 = 0.25, w3 = .25 ¦ [0.8, 0.25, 0.25]",
        wrong="0.25, 0.8, 0.25 ¦ 0.8, 0.25 ¦ all 1",
    ),
    *samples(
        (CHAIN, WEIGHING, "estimate"),
        right="8/13 ¦ 0.62 ¦ 0.8/1.3 ¦ P(a | b) ≈ 0.615 ¦ 0.8/(0.8+0.25+0.25) = 0.615 ¦ 61.5%",
        wrong="1/3 ¦ undefined ¦ 0.578",
    ),
    *samples(
        (CHAIN, NONE_KEPT, "estimate"),
        right="undefined ¦ 0/0 ¦ none ¦ It is undefined. ¦ undefined, because no sample agrees",
        wrong="0 ¦ 0.5",
    ),
]


@each_sample(TYPED)
def test_an_answer_gets_what_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved


@pytest.mark.parametrize(
    ("solve", "ask", "typed", "reason"),
    [
        (REJECTING, "samples", "TTF, TTF", "your second sample: its value of A is wrong"),
        (REJECTING, "samples", "a, c; a, c x2", "x2"),
        (REDRAWING, "samples", "FTT, TTT, TTF, FTF", "that is the start"),
        (WEIGHING, "weights", "0.8, 0.7, 0.25", "sample 2: its weight is wrong"),
        (REJECTING, "estimate", "1/3", "samples that go against the evidence"),
        (WEIGHING, "estimate", "1/3", "ignores their weights"),
        (WEIGHING, "estimate", "0.8/3", "not divided by the total weight"),
        (REDRAWING, "estimate", "2/4", "counts the start"),
    ],
)
def test_a_slip_is_named(solve, ask, typed, reason):
    assert reason in grade(read(source(CHAIN, solve, ask)), "q", ask, typed).reason


def test_a_need_names_what_is_there_and_what_is_lacking():
    (found,) = mistakes(source(CHAIN, REJECTING, "weights"))
    assert "a method other than `rejection-sampling`" in found.message
    (found,) = mistakes(source(CHAIN, {"algorithm": GIBBS, "random": [0.1]}, "samples"))
    assert "a value for `A` and `C`" in found.message


def test_the_evidence_has_no_menu():
    problem = read(source(CHAIN, REJECTING, "samples")).problems[0]
    sample = problem.asks[0].shape(problem.case).item
    assert list(sample.filling(("true", "true", "false"))) == ["A", "C"]


def test_the_rule_speaks_of_chance_0_only_where_that_matters():
    certain = {**CHAIN, "variables": {**CHAIN["variables"], "A": 0}}
    for given, boundary, times in [(certain, "<=", 1), (certain, "<", 0), (CHAIN, "<=", 0)]:
        sheet = source(given, {**REJECTING, "boundary": boundary}, ["samples", "estimate"])
        text = words(sheet, WorksheetComposer)
        assert text.count("never picked") == times and text.count("running sum") == 1


@pytest.mark.parametrize("ask", ["weights", "estimate", ["samples", "weights"]])
def test_a_worksheet_has_the_samples_that_are_handed_out_once(ask):
    text = words(source(CHAIN, WEIGHING, ask), WorksheetComposer)
    assert text.count("Sample |") == 1 and ("Weight" in text) == (ask != "estimate")


def test_the_exact_value_is_not_repeated():
    assert "Exact inference" not in words(source(CHAIN, REJECTING, ["estimate", "probability"]))


@pytest.mark.parametrize("digits", [1, 2, 3])
@pytest.mark.parametrize("number", ["0.58", "0.578", "0.5783", "0.57831", "0.57832"])
def test_a_number_is_within_its_interval_as_printed(number, digits):
    """The boundary is 0.578313…"""
    solve = {**REDRAWING, "random": [number], "digits": digits}
    key = words(source(CHAIN, solve, "samples"))
    ((start, end),) = re.findall(r"\[([\d.]+), ([\d.]+)\)", key)
    assert Fraction(start) <= Fraction(number) < Fraction(end)
