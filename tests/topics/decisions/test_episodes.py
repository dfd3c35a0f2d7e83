"""Learning from episodes: against plain loops, and as sheets, pages and typed answers."""

from collections import defaultdict
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, mistakes, read, refusal, source, typed, words
from tests.topics.samples import grade

COURIER = {
    "kind": "episodes",
    "discount": 0.5,
    "episodes": [
        [["A", "go", "B", -2], ["B", "go", "end", 8]],
        [["A", "go", "A", -1], ["A", "go", "B", -2], ["B", "wait", "end", 4]],
    ],
}
Q_LEARNING = {"algorithm": "q-learning", "rate": 0.5}


def random_episodes(random):
    episodes = []
    for _ in range(random.randint(1, 4)):
        states = [*random.choices("ABC", k=random.randint(1, 5)), random.choice("XXA")]
        moves = pairwise(states)
        episodes.append([[s, random.choice("lr"), to, random.randint(-5, 5)] for s, to in moves])
    return {"kind": "episodes", "discount": "0.9", "actions": ["l", "r"], "episodes": episodes}


@pytest.mark.parametrize("algorithm", ["q-learning", "sarsa", "td"])
@pytest.mark.parametrize("seed", range(25))
def test_updates_agree_with_a_plain_loop(algorithm, seed):
    given = random_episodes(Random(seed))
    table, expected = defaultdict(Fraction), []
    for number, episode in enumerate(given["episodes"], 1):
        for index, (state, action, to, reward) in enumerate(episode):
            key, ahead = (state, action), max(table[to, "l"], table[to, "r"])
            if algorithm == "td":
                key, ahead = state, table[to]
            elif algorithm == "sarsa":
                ahead = table[to, episode[index + 1][1]] if episode[index + 1 :] else 0
            table[key] += (reward + Fraction(9, 10) * ahead - table[key]) / (number + 1)
            expected.append(table[key])
    solve = {"algorithm": algorithm, "rate": "1/(episode + 1)"}
    found = answer(given, solve, ["updates", "values"])
    assert list(map(Fraction, found["updates"])) == expected
    for state, value in found["values"].items():
        best = max(table[state, "l"], table[state, "r"])
        assert Fraction(value) == (table[state] if algorithm == "td" else best)
    assert words(source(given, solve, ["updates", "values"])).count("Each step sets") == 1


@pytest.mark.parametrize("visits", ["every", "first"])
@pytest.mark.parametrize("seed", range(20))
def test_direct_estimates_and_the_model_agree_with_plain_counting(visits, seed):
    given = random_episodes(Random(seed))
    returns = defaultdict(list)
    for episode in given["episodes"]:
        for index, step in enumerate(episode):
            gained = sum(Fraction(9, 10) ** n * later[3] for n, later in enumerate(episode[index:]))
            for size in (1, 2):
                if visits == "every" or step[:size] not in [s[:size] for s in episode[:index]]:
                    returns[tuple(step[:size])].append(gained)
    means = defaultdict(int, {key: sum(own) / len(own) for key, own in returns.items()})
    solve, asks = {"algorithm": "direct", "visits": visits}, ["values", "q-values", "model"]
    found = answer(given, solve, asks)
    assert all(Fraction(value) == means[(state,)] for state, value in found["values"].items())
    for state, own in found["q-values"].items():
        assert all(Fraction(value) == means[state, action] for action, value in own.items())
    steps = [step[:3] for episode in given["episodes"] for step in episode]
    for step in steps:
        tried = [other[:2] for other in steps].count(step[:2])
        share = found["model"][step[0]][step[1]][step[2]]
        assert Fraction(share) == Fraction(steps.count(step), tried)
    assert "Return of each step" in words(source(given, solve, asks))


@pytest.mark.parametrize(
    "episodes",
    [
        "\n- - A, go, B, -2\n  - B, go, end, +8"
        "\n- - A go A -1\n  - (A, go, B, -2)\n  - B, wait, end, 4",
        "\n- A, go, B, -2; B, go, end, 8\n- (A, go, A, -1), (A, go, B, -2), (B, wait, end, 4)",
        "|\n  A, go, B, -2\n  B, go, end, 8\n\n  A, go, A, -1\n  A, go, B, -2\n  B, wait, end, 4",
        "\n  one: [[A, go, B, -2], {s: B, a: go, r: 8, next: end}]"
        "\n  two: |\n    A, go -> A, -1\n    A, go -> B, -2\n    B, wait -> end, 4",
    ],
)
def test_steps_may_be_typed_in_several_ways(episodes):
    given = f"kind: episodes\ngamma: 0.5\nepisodes: {episodes}"
    found = read(typed(given, "{algorithm: sarsa, alpha: 1/episode}", "updates")).answers()["q"]
    assert found == answer(COURIER, {"algorithm": "sarsa", "rate": "1/episode"}, ["updates"])


def test_unconnected_samples_suit_only_methods_that_take_each_step_alone():
    given = {"kind": "episodes", "episodes": [["A", "go", "B", 2], ["C", "go", "A", 0]]}
    assert answer(given, Q_LEARNING, "updates") == [1, "1/2"]
    assert "need not start where the last ended" in words(source(given, Q_LEARNING, "updates"))
    for solve in ({"algorithm": "direct"}, {"algorithm": "sarsa", "rate": 1}):
        assert "needs steps that join up" in mistakes(source(given, solve, "values"))[0].message


def test_estimates_may_start_elsewhere():
    given = {"kind": "episodes", "states": ["A", "B", "C"], "episodes": [["A", "go", "B", -2]]}
    td = {"algorithm": "td", "rate": 0.5}
    assert answer(given, {**td, "initial": {"B": 8, "C": 1}}, "values") == {"A": 3, "B": 8, "C": 1}
    assert answer(given, {**td, "initial": 4}, "updates") == [1]
    assert answer(given, {**Q_LEARNING, "initial": {"B": {"go": 6}}}, "updates") == [2]


def test_a_state_with_actions_of_its_own_has_no_untried_zero():
    steps = [["B", "exit", "x", -10], ["A", "go", "B", 0]]
    given = {"kind": "episodes", "episodes": steps}
    assert answer(given, Q_LEARNING, "updates") == [-5, 0]
    own = {**given, "actions": {"A": ["go"], "B": ["exit"]}}
    assert answer(own, Q_LEARNING, "updates") == [-5, "-5/2"]


@pytest.mark.parametrize(
    ("lines", "solve", "line", "said"),
    [
        ("- [A, go, B]", "", 4, "3 items, not 4"),
        ("- [B, go, 1, C]", "", 4, "reward before the next state"),
        ("- [b, go, C, 1]", "", 4, "spell them alike"),
        ("- [B, stay, C, 1]\nactions: [go]", "", 4, "`stay` is not in `actions`"),
        ("- [B, go, C, 1]\nstates: [A, B]", "", 4, "`C` is not in `states`"),
        ("discount: 1.5", "", 4, "from 0 to 1"),
        ("discount: 1", ", rate: 2/episode", 5, "this is 2 in episode 1"),
        ("discount: 1", ", rate: 1/n", 5, "cannot depend on `n`"),
        ("discount: 1", ", rate: 1, initial: {Z: 1}", 5, "`Z` is in no episode"),
        ("discount: 1", ", rate: 1, initial: rewards", 5, "no reward of its own"),
        ("discount: 1", "", 6, "add `rate: 0.5`"),
    ],
)
def test_a_mistake_is_named_at_its_line(lines, solve, line, said):
    given = f"kind: episodes\nepisodes:\n- [A, go, B, 1]\n{lines}"
    found, message = refusal(given, f"{{algorithm: td{solve}}}", "updates")
    assert said in message
    assert found == line


def test_numbered_states_are_not_taken_for_rewards():
    given = {"kind": "episodes", "episodes": [[1, "go", 0, 2], [2, "go", 5, 3]]}
    assert "reward before the next state" in mistakes(source(given, None, "model"))[0].message


def cases(ask, **by_verdict):
    return [(ask, text, due) for due, texts in by_verdict.items() for text in texts.split("¦")]


@pytest.mark.parametrize(
    ("ask", "text", "verdict"),
    [
        *cases(
            "updates",
            right="-1, 4, -1, -0.5, 2¦[-1, 4, -1, -1/2, 2]¦−1 4 −1 −0.5 2¦-1 -> 4 -> -1 -> -.5 -> 2"
            "¦Q(A,go) = -1, Q(B,go) = 4, Q(A,go) = -1, Q(A,go) = -0.5, Q(B,wait) = 2"
            "¦\nQ(A, go): -1\nQ(B, go): 4\nQ(A, go): -1\nQ(A, go): -0.5\nQ(B, wait): 2"
            "¦|\nEpisode 1\nQ(A,go) = 0.5*0 + 0.5*(-2 + 0) = -1\nQ(B,go) ← 4\nEpisode 2"
            "\nQ(A,go) = -1\nq(a,go) = -0.5\nQ(B,wait) = 2"
            "¦\n1. -1\n2. 4\n3. -1\n4. -0.5\n5. 2"
            "¦\nepisode 1: -1, 4\nepisode 2: -1, -0.5, 2¦[[-1, 4], [-1, -0.5, 2]]",
            wrong="-1, 4, -1, 0.5, 2¦-1, 4¦Q(A,go) = -0.5, Q(B,go) = 4, Q(B,wait) = 2"
            "¦Q(B,go) = -1, Q(A,go) = 4, Q(A,go) = -1, Q(A,go) = -0.5, Q(B,wait) = 2",
            unreadable="see the table",
        ),
        *cases(
            "model",
            right="T(A, go, B) = 2/3, T(A, go, A) = 1/3, T(B, go, end) = 1, T(B, wait, end) = 1"
            "¦P(B | A, go) = 0.67; P(A|A,go) = 33%; P(end | B, go) = 1; P(end | B, wait) = 1.0"
            "¦{A: {go: {B: 2/3, A: 1/3, end: 0}}, B: {go: {end: 1}, wait: {end: 1}}}"
            "¦\n- a go -> b: 2/3 = 0.667\n- a go -> a: 1/3\n- b go -> end: 1\n- b wait -> end: 1"
            "¦|\nState Action Next Chance\nA go B 2/3\nA go A 1/3"
            "\nB go end 1\nB wait end 1"
            "¦(A,go,B): 2/3, (A,go,A): 1/3, (B,go,end): 1 and (B,wait,end): 1.",
            wrong="T(A, go, B) = 2/3, T(A, go, A) = 1/3"
            "¦A go B 1/2, A go A 1/2, B go end 1, B wait end 1"
            "¦A go B 2/3, A go A 1/3, B go end 1, B wait end 1, A wait B 1",
            unreadable="2/3, 1/3, 1, 1¦T(A, go, B) = 2/3 or 1/3",
        ),
    ],
)
def test_typed_answers(ask, text, verdict):
    sheet = read(source(COURIER, Q_LEARNING, ask))
    assert grade(sheet, "q", ask, text.replace("\n", "\n    ")).verdict == verdict


def test_a_wrong_answer_is_told_where():
    sheet = read(source(COURIER, Q_LEARNING, ["updates", "model"]))
    reason = grade(sheet, "q", "updates", "-1, 4, -1, 3, 2").reason
    assert reason == "step 4: your update of Q(A, go) in episode 2 is wrong"
    reason = grade(sheet, "q", "model", "A go B 1, B go end 1, B wait end 1").reason
    assert reason == "your chances for go in A are wrong"


def test_the_other_way_to_count_visits_is_recognized():
    first = answer(COURIER, {"algorithm": "direct", "visits": "first"}, "values")
    sheet = read(source(COURIER, {"algorithm": "direct"}, "values"))
    assert grade(sheet, "q", "values", str(first)).conventions == ("`visits: first`",)


def test_the_key_has_the_arithmetic_and_the_worksheet_a_row_for_it():
    text = source(COURIER, Q_LEARNING, "updates")
    assert "0.5 × (−1) + 0.5 × (−2 + 0.5 × max{4, 0}) | = −0.5" in words(text)
    assert "4 | 2 | Q(A, go) | \n" in words(text, WorksheetComposer)


@pytest.mark.parametrize("ask", ["updates", "model"])
def test_variants_have_other_answers_in_the_same_world(cli, ask):
    text = source(COURIER, Q_LEARNING, ask, vary=True)
    Path("a.yaml").write_text(text)
    assert cli("variants", "a.yaml", "-n", 1).status == 0
    variant = read(Path("variants/a-01.yaml"))
    assert variant.answers() != read(text).answers()
    samples = variant.problems[0].case.problem.samples
    assert all((step.reward > 0) == (step.next == "end") for step in samples)


def test_variants_refuse_a_text_that_quotes_a_reward(cli):
    text = source(COURIER, Q_LEARNING, "updates", vary=True, text="Arriving pays 8.")
    Path("a.yaml").write_text(text)
    assert "write `{rewards}`" in cli("variants", "a.yaml", "-n", 1).err
