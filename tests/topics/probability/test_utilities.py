"""Decision networks: expected utilities and the value of information."""

import json
import random
from fractions import Fraction
from math import prod

import pytest

from generator.topics.probability.net import Net
from generator.topics.probability.solvers.separation import Separation
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.probability.test_net_variants import variants
from tests.topics.samples import grade

ASKS = ["expected-utilities", "best-decision", "meu", "vpi"]
STALL = {
    "kind": "bayes-net",
    "variables": {
        "Crowd": {"big": 0.4, "small": 0.6},
        "Poll": {"values": ["keen", "cool"], "parents": ["Crowd"], "p": [0.9, 0.2]},
        "Moon": 0.5,
    },
    "decision": {"name": "Stall", "values": ["open", "close"]},
    "utility": {"parents": ["Stall", "Crowd"], "u": [50, -40, 0, 0]},
    "observe": ["Poll"],
}
# P(big | keen) = 3/4, so opening is worth 27.5, and to know the crowd 37.5.
KEEN = {**STALL, "evidence": "Poll=keen", "observe": ["Crowd"]}


class RandomDilemma:
    """A root of a random net is the decision. Its answers come from the full joint table."""

    def __init__(self, seed):
        rng = random.Random(seed)
        net = random_net(rng, 6)
        self.name = rng.choice([each.name for each in net.variables if not each.parents])
        self.net, self.choices = net, net[self.name].values
        self.parents = rng.sample(net.names, rng.randint(1, 3))
        self.utility = {each: rng.randint(-5, 5) for each in net.settings(self.parents)}
        self.worlds = []
        for setting in net.settings(net.names):
            world = dict(zip(net.names, setting, strict=True))
            chance = prod(net.chance(name, world) for name in net.names if name != self.name)
            self.worlds += [(world, chance)] if chance else []
        free = [name for name in net.names if self.name not in net.with_ancestors([name])]
        self.observe = free[: rng.randint(1, 2)]
        world, _ = rng.choice(self.worlds)
        self.evidence = {name: world[name] for name in free[2 : rng.randint(2, 4)]}

    def given(self):
        chances = Net(each for each in self.net.variables if each.name != self.name)
        given = {
            "kind": "bayes-net",
            "variables": as_variables(chances),
            "decision": {"name": self.name, "values": self.choices},
            "utility": {"parents": self.parents, "u": list(self.utility.values())},
            "evidence": self.evidence,
            "observe": self.observe,
        }
        return {key: value for key, value in given.items() if value}

    def total(self, choice, seen=(), worth=True):
        """The sum over the worlds that agree, of their chances times their utilities, or alone."""
        known = {**self.evidence, **dict(seen), self.name: choice}
        return sum(
            chance * (self.utility[tuple(map(world.get, self.parents))] if worth else 1)
            for world, chance in self.worlds
            if known.items() <= world.items()
        )

    def expected(self):
        return {each: self.total(each) / self.total(each, worth=False) for each in self.choices}

    def vpi(self):
        informed = sum(
            max(self.total(each, zip(self.observe, seen, strict=True)) for each in self.choices)
            for seen in self.net.settings(self.observe)
        )
        return informed / self.total(self.choices[0], worth=False) - max(self.expected().values())


@pytest.mark.parametrize("seed", range(40))
def test_the_answers_are_those_of_the_full_joint_table(seed):
    truth = RandomDilemma(seed)
    asks = ASKS if truth.observe else ASKS[:3]
    found, expected = answer(truth.given(), None, asks), truth.expected()
    meu = max(expected.values())
    assert {key: Fraction(eu) for key, eu in found["expected-utilities"].items()} == expected
    assert found["best-decision"] == [choice for choice in expected if expected[choice] == meu]
    assert Fraction(found["meu"]) == meu
    assert Fraction(found.get("vpi", 0)) == truth.vpi() >= 0
    assert "with MEU" in words(source(truth.given(), None, asks))


def test_an_observation_that_is_d_separated_from_the_utility_is_worth_nothing():
    tried = 0
    for truth in map(RandomDilemma, range(60)):
        known = (truth.name, *truth.evidence)
        unknown = tuple(name for name in truth.parents if name not in known)
        if truth.observe and unknown and not set(unknown) & set(truth.observe):
            separation = Separation(truth.net, tuple(truth.observe), unknown, known)
            if not separation.active_path:
                tried += 1
                assert answer(truth.given(), None, "vpi") == 0
    assert tried >= 5


def test_the_key_says_why_information_is_worth_nothing():
    assert "no choice beats close" in words(source({**STALL, "observe": ["Moon"]}, None, "vpi"))
    assert "no choice beats" not in words(source(STALL, None, "vpi"))


def test_an_observation_that_cannot_happen_is_said_to_be_left_out():
    given = {**STALL, "variables": {**STALL["variables"], "Moon": 1}, "observe": ["Moon"]}
    assert "¬moon has chance 0, and is left out" in words(source(given, None, "vpi"))


def test_the_asks_of_a_part_share_their_working():
    text = words(source(KEEN, None, ASKS))
    assert text.count("For each choice") == text.count("The evidence is") == 1


def coins(number):
    names = [f"C{each}" for each in range(number)]
    variables = {**STALL["variables"], **dict.fromkeys(names, 0.5)}
    return {**STALL, "variables": variables, "observe": names}


def test_a_long_table_keeps_its_ends():
    assert "Rows 6 to 59 are worked out in the same way" in words(source(coins(6), None, "vpi"))


def test_too_many_observations_are_refused():
    (mistake,) = mistakes(source(coins(30), None, "vpi"))
    assert "observe fewer variables" in mistake.message


def test_compound_evidence_is_refused():
    (mistake,) = mistakes(source({**STALL, "evidence": "Moon or Poll=keen"}, None, "vpi"))
    assert "plain values" in mistake.message


def graded(given, ask, text):
    asks = sorted({ask, "vpi"})
    return grade(read(source(given, None, asks)), "q", ask, json.dumps(text))


def cases(ask, **by_verdict):
    return [(ask, text, due) for due, texts in by_verdict.items() for text in texts.split("¦")]


@pytest.mark.parametrize(
    ("ask", "text", "verdict"),
    [
        *cases(
            "expected-utilities",
            right="27.5, 0¦open: 27.5, close: 0¦close 0; open 55/2¦EU(open) = 27.5, EU(close) = 0"
            "¦EU(open | keen) = 27.5, EU(close | keen) = 0¦<27.5, 0>¦Open = 27.50 and Close = 0"
            "¦EU(Stall=open|Poll=keen) = 0.75*50 + 0.25*(-40) = 27.5\nEU(Stall=close|Poll=keen) = 0"
            "¦EU[open] = 27.5, EU[close] = 0¦open: $27.50, close: $0¦27.5 for open, 0 for close"
            "¦EU(S=open) = 27.5; EU(S=close) = 0¦E[U | open] = 27.5, E[U | close] = 0",
            wrong="0, 27.5¦open: -4, close: 0¦EU(open) = 27.5¦open 28, close 0",
            unreadable="EU(open | cool) = 27.5, EU(close | cool) = 0"
            "¦E[U | open, Poll=cool] = 27.5, E[U | close, Poll=cool] = 0"
            "¦EU(open | keen, moon) = 27.5, EU(close | keen, moon) = 0",
        ),
        *cases(
            "best-decision",
            right="open¦Open.¦Stall = open¦open the stall¦choose open¦The best choice is open"
            "¦open (EU = 27.5)¦open, with expected utility 27.5¦open, since 27.5 > 0¦open is best"
            "¦the optimal decision is to open¦open (27.5)",
            wrong="close¦open or close¦either",
            unreadable="not open¦open (EU = 3)",
        ),
        *cases(
            "meu",
            right="27.5¦55/2¦MEU = 27.5¦MEU(Poll=keen) = 27.5¦meu(keen)=27.50¦$27.50¦27.5 (open)"
            "¦EU(open | keen) = 27.5¦0.75*50 - 0.25*40 = 27.5¦max(27.5, 0) = 27.5¦MEU: 27.5"
            "¦The maximum expected utility is 27.5¦27.5 dollars",
            wrong="0¦-27.5¦MEU = 13.2",
            unreadable="27.5 or 0¦EU(close) = 27.5¦27.5 (close)¦MEU(Poll=cool) = 27.5¦MEU(∅) = 27.5"
            "¦MEU = EU(close) = 27.5",
        ),
        *cases(
            "vpi",
            right="10¦10.0¦VPI = 10¦VPI(Crowd) = 10¦VPI(Crowd | Poll=keen) = 37.5 - 27.5 = 10¦$10"
            "¦37.5 - 27.5¦The value of information is 10¦VPI is 10¦EVPI = 10¦+10"
            "¦VPI = MEU(Crowd, keen) - MEU(keen) = 37.5 - 27.5 = 10"
            "¦MEU(Crowd) - MEU = 37.5 - 27.5 = 10¦VPI({Crowd} | Poll) = 10",
            wrong="37.5¦-10¦0",
            unreadable="VPI(Moon) = 10¦VPI(Crowd | cool) = 10¦VPI(Crowd, Moon) = 10¦MEU = 10"
            "¦VPI(Crowd) + VPI(Moon) = 10¦VPI(Poll) = 10¦VPI of Poll = 10",
        ),
    ],
)
def test_each_answer_gets_its_verdict(ask, text, verdict):
    assert graded(KEEN, ask, text).verdict == verdict


@pytest.mark.parametrize(
    ("ask", "text", "reason"),
    [
        ("expected-utilities", "-4, 0", "no account of the evidence"),
        ("expected-utilities", "13.2, 0", "not normalised"),
        ("best-decision", "close", "evidence"),
        ("meu", "13.2", "not normalised"),
        ("vpi", "37.5", "subtract the MEU without it"),
        ("vpi", "-10", "wrong way round"),
        ("vpi", "20", "no account of the evidence"),
        ("vpi", "-2.5", "plain average"),
    ],
)
def test_a_slip_gets_its_reason(ask, text, reason):
    assert reason in graded(KEEN, ask, text).reason


@pytest.mark.parametrize("text", ["open", "close", "either", "open or close"])
def test_any_tied_choice_is_right(text):
    tied = {**STALL, "utility": {"parents": ["Stall", "Crowd"], "u": [60, -40, 0, 0]}}
    assert graded(tied, "best-decision", text).verdict == "right"


def test_variants_keep_information_useful_and_one_choice_best(cli):
    for sheet in variants(cli, source(STALL, None, ASKS, vary=True), 6):
        found = sheet.answers()["q"]
        assert Fraction(found["vpi"]) > 0 and len(found["best-decision"]) == 1


def test_variants_keep_useless_information_useless(cli):
    utility = {"parents": ["Stall", "Crowd"], "u": [50, -4, 0, 0]}
    text = source({**STALL, "utility": utility}, None, ASKS, vary=True)
    assert {sheet.answers()["q"]["vpi"] for sheet in variants(cli, text, 6)} == {0}


def test_observe_needs_a_part_that_asks_for_vpi():
    (mistake,) = mistakes(source(STALL, None, "meu"))
    assert "only `vpi` uses `observe`" in mistake.message
    assert read(source(STALL, parts=[{"ask": "meu"}, {"ask": "vpi"}]))


@pytest.mark.parametrize(
    ("text", "is_told"), [("Pay what?", True), ("Pay what for Poll?", False), ("{observe}?", False)]
)
def test_what_is_observed_is_named_if_the_text_lacks_it(text, is_told):
    assert ("The information is about" in words(source(STALL, None, "vpi", text=text))) == is_told


def test_a_question_on_its_own_has_the_evidence():
    (part,) = (part for part in read(source(KEEN, None, ASKS)).walk() if part.asks)
    assert all("keen" in str(ask.question(case)) for ask, case in part.questions())


@pytest.mark.parametrize(
    "u",
    [
        [[50, -40], [0, 0]],
        {"open": {"big": 50, "small": -40}, "stay shut": [0, 0]},
        {"open big": 50, "open small": -40, "stay shut big": 0, "stay shut small": 0},
    ],
)
def test_utilities_may_be_nested_and_have_spaces_in_their_keys(u):
    decision = {"name": "Stall", "values": ["open", "stay shut"]}
    given = {**STALL, "decision": decision, "utility": {**STALL["utility"], "u": u}}
    assert answer(given, None, ASKS)["expected-utilities"] == {"open": -4, "stay shut": 0}


@pytest.mark.parametrize(
    ("u", "is_refused"),
    [("[-7,000, 12,000]", True), ("[7,500, 2,500]", True), ("[7,500,0,50]", False)],
)
def test_a_comma_in_thousands_is_refused(u, is_refused):
    text = f"""problems:
      - ask: meu
        given:
          kind: bayes-net
          variables: {{A: 0.5}}
          decision: {{name: D, values: [go, stay]}}
          utility: {{parents: [D, A], u: {u}}}
    """
    if is_refused:
        assert "one number or two" in mistakes(text)[0].message
    else:
        assert read(text)


REVISING = {
    "kind": "bayes-net",
    "variables": {"Hard": 0.5, "Pass": {"parents": ["Study", "Hard"], "p": [0.6, 0.9, 0.1, 0.8]}},
    "decision": {"name": "Study", "values": ["yes", "no"]},
    "utility": {"parents": ["Study", "Pass"], "u": [80, -20, 100, 0]},
}
HARD = {**REVISING, "observe": "Hard"}


@pytest.mark.parametrize(
    ("ask", "text", "verdict"),
    [
        *cases(
            "best-decision",
            right="study¦+study¦Study = yes¦Study: yes¦The best choice for Study is yes",
            wrong="~study¦don't study¦Study = no¦Study: no¦The best choice for Study is no",
        ),
        *cases(
            "expected-utilities",
            right="EU(study)=55, EU(~study)=45¦study 55, not study 45¦Study=yes: 55, Study=no: 45",
            wrong="EU(study)=45, EU(~study)=55",
        ),
    ],
)
def test_a_decision_of_yes_or_no_may_go_by_its_name(ask, text, verdict):
    assert graded(HARD, ask, text).verdict == verdict


@pytest.mark.parametrize("ask", ["probability", "distribution"])
def test_a_decision_has_no_chance_in_the_working(ask):
    text = words(source({**REVISING, "query": "Pass | Study=yes"}, None, ask))
    assert "add up" not in text and "ass, Study" not in text


def test_given_tables_are_not_worked_out_again():
    assert "Bayes' rule" not in words(source(HARD, None, "vpi"))


def test_a_later_part_goes_on_from_the_expected_utilities():
    text = words(source(STALL, parts=[{"ask": "meu"}, {"ask": "vpi"}]))
    assert text.count("For each choice") == 1
