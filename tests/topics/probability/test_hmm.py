"""Hidden Markov models: their answers against brute force, their sheets and their pages."""

from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, figures, mistakes, read, refusal, source, typed, words
from tests.topics.samples import grade

ASKS = ["filtered", "smoothed", "likelihood", "viterbi"]
OVEN = {
    "kind": "hmm",
    "states": ["steady", "hot"],
    "prior": [0.8, 0.2],
    "transition": [[0.7, 0.3], [0.4, 0.6]],
    "sensor": {"golden": [0.9, 0.3], "burnt": [0.1, 0.7]},
    "observations": ["golden", "burnt", "burnt"],
}


def random_row(random, size):
    """Of few different chances, so that ties and zeros are common."""
    weights = [random.choice([0, 1, 1, 2]) for _ in range(size - 1)]
    weights.insert(random.randrange(size), 1)
    return [Fraction(weight, sum(weights)) for weight in weights]


def random_hmm(random):
    size = random.randint(1, 3)
    emitted = [random_row(random, 2) for _ in range(size)]
    return {
        "kind": "hmm",
        "states": list("ABC"[:size]),
        "prior": random_row(random, size),
        "transition": [random_row(random, size) for _ in range(size)],
        "sensor": {"x": [row[0] for row in emitted], "y": [row[1] for row in emitted]},
        "observations": random.choices("xy_", [2, 2, 1], k=random.randint(1, 4)),
    }


def joint(hmm, steps, moves_first):
    """The chance of each sequence of states together with the first observations."""
    states = range(len(hmm["states"]))
    chances = {}
    for path in product(states, repeat=steps):
        chance = hmm["prior"][path[0]]
        if moves_first:
            chance = sum(hmm["prior"][s] * hmm["transition"][s][path[0]] for s in states)
        for step, state in enumerate(path):
            chance *= hmm["transition"][path[step - 1]][state] if step else 1
            chance *= hmm["sensor"].get(hmm["observations"][step], [1] * 3)[state]
        chances[path] = chance
    return chances


def marginal(chances, step, size):
    total = sum(chances.values())
    return [sum(c for p, c in chances.items() if p[step] == s) / total for s in range(size)]


def fractions(rows):
    return [list(map(Fraction, row)) for row in rows]


@pytest.mark.parametrize("seed", range(120))
def test_every_answer_agrees_with_brute_force(seed):
    hmm, moves_first = random_hmm(Random(seed)), seed % 2
    solve = {"first-observation": "after-transition" if moves_first else "at-start"}
    steps, size = len(hmm["observations"]), len(hmm["states"])
    prefixes = [joint(hmm, length, moves_first) for length in range(1, steps + 1)]
    chances = prefixes[-1]
    if not any(chances.values()):
        step = next(n for n, prefix in enumerate(prefixes, 1) if not any(prefix.values()))
        assert f"at step {step} is impossible" in mistakes(source(hmm, solve, ASKS))[0].message
        return
    found = answer(hmm, solve, ASKS)
    assert fractions(found["filtered"]) == [marginal(each, -1, size) for each in prefixes]
    assert fractions(found["smoothed"]) == [marginal(chances, t, size) for t in range(steps)]
    assert Fraction(found["likelihood"]) == sum(chances.values())
    best = [path for path, chance in chances.items() if chance == max(chances.values())]
    assert found["viterbi"] == ["ABC"[state] for state in min(best, key=lambda path: path[::-1])]
    assert "Answer" not in words(source(hmm, solve, ASKS), WorksheetComposer)
    assert ("One of the likeliest" in words(source(hmm, solve, ASKS))) == (len(best) > 1)
    sheet = read(source(hmm, solve, "viterbi"))
    for path in list(chances)[:27]:
        graded = grade(sheet, "q", "viterbi", ", ".join("ABC"[state] for state in path))
        astray = (n for n in range(1, steps + 1) if path[:n] not in [one[:n] for one in best])
        assert (graded.is_right, graded.step) == (path in best, next(astray, None))


def test_a_long_run_is_right_in_every_digit_and_shows_its_ends():
    seen = Random(1).choices(["golden", "burnt"], k=200)
    hmm = {**OVEN, "observations": seen}
    transition = fractions([["0.7", "0.3"], ["0.4", "0.6"]])
    sensor = {name: [Fraction(str(c)) for c in row] for name, row in OVEN["sensor"].items()}
    weights = [Fraction(4, 5), Fraction(1, 5)]
    for name in seen:
        moved = [sum(weights[s] * transition[s][to] for s in (0, 1)) for to in (0, 1)]
        weights = [moved[s] * sensor[name][s] for s in (0, 1)]
    found = answer(hmm, None, ASKS)
    assert abs(Fraction(found["likelihood"]) / sum(weights) - 1) < Fraction(1, 10**28)
    for ask in ("filtered", "smoothed"):
        assert abs(Fraction(found[ask][-1][0]) - weights[0] / sum(weights)) < Fraction(1, 10**29)
    page = words(source(hmm, None, ASKS))
    assert page.count("Steps 9 to 192 are worked out in the same way, and not shown") == 1
    assert f"200 | {float(weights[0] / sum(weights)):.3f}" in page


@pytest.mark.parametrize(
    "changes",
    [
        {"prior": {"hot": "20%", "steady": "4/5"}},
        {"states": None, "transition": {"steady": [0.7, 0.3], "hot": {"hot": 0.6, "steady": 0.4}}},
        {"transition": "0.7 0.3; 0.4 0.6"},
        {"sensor": {"hot": {"burnt": 0.7, "golden": 0.3}, "steady": {"golden": 0.9, "burnt": 0.1}}},
        {"sensor": None, "emission": {"golden": {"hot": 0.3, "steady": 0.9}, "burnt": [0.1, 0.7]}},
        {"sensor": {"G": [0.9, 0.3], "B": [0.1, 0.7]}, "observations": "GBB"},
        {"sensor": {"steady": [0.9, 0.3], "hot": [0.1, 0.7]}, "observations": "steady, hot, hot"},
    ],
)
def test_other_ways_to_type_a_model_mean_the_same(changes):
    given = {key: value for key, value in {**OVEN, **changes}.items() if value}
    assert answer(given, None, ASKS) == answer(OVEN, None, ASKS)


def test_a_sensor_may_list_only_what_occurs():
    whole = {**OVEN, "observations": ["golden", "golden"]}
    partial = {**whole, "sensor": {"golden": [0.9, 0.3]}}
    assert answer(partial, None, ASKS) == answer(whole, None, ASKS)
    assert "Other observations take the remaining" in words(source(partial, None, ASKS))


LINES = {
    "kind": "hmm",
    "states": "[a, b]",
    "prior": "[0.5, 0.5]",
    "transition": "[[1, 0], [0.4, 0.6]]",
    "sensor": "{x: [1, 0.3], y: [0, 0.7]}",
    "observations": "[x, y]",
}


@pytest.mark.parametrize(
    ("key", "text", "said"),
    [
        ("prior", "[0.5, 0.6]", "add up to 1.1"),
        ("prior", "[1]", "1 chance for 2 states"),
        ("prior", "{a: 0.5, c: 0.5}", "`c` is not a state"),
        ("transition", "[[0.7, 0.3], [0.4, 0.5]]", "moving from `b` add up to 0.9"),
        ("transition", "[[0.7, 0.4], [0.3, 0.6]]", "the columns add up to 1"),
        ("transition", "{a: [0.7, 0.3]}", "no row for `b`"),
        ("sensor", "{x: [0.9, 0.2], y: [0.1, 0.7]}", "in `b` add up to 0.9"),
        ("sensor", "{x: [0.9, 0.1], y: [0.2, 0.8]}", "Each row is one observation"),
        ("sensor", "{a: [0.9, 0.1], b: [0.2, 0.8]}", "a row for each state"),
        ("sensor", "[[0.9, 0.1], [0.2, 0.8]]", "does not name the observations"),
        ("sensor", "{a: {x: 0.5}, b: {x: 0.2, y: 0.8}}", "`a` has no chance of `y`"),
        ("observations", "[x, z]", "`z` is not an observation"),
        ("observations", f"[{'x, ' * 2001}]", "limit of 2,000"),
    ],
)
def test_a_mistake_is_named_at_its_line(key, text, said):
    given = "\n".join(f"{name}: {value}" for name, value in {**LINES, key: text}.items())
    line, message = refusal(given, ask="filtered")
    assert said in message
    assert line == list(LINES).index(key) + 1


def test_an_impossible_observation_is_found_at_its_own_line():
    lines = {**LINES, "prior": "a", "observations": "\n- x\n- _\n- y"}
    given = "\n".join(f"{name}: {value}" for name, value in lines.items())
    (found,) = mistakes(typed(given, ask="viterbi"))
    assert (found.place.line, found.message[:27]) == (12, "`y` at step 3 is impossible")


def test_too_much_work_is_refused_before_it_starts():
    names = [f"s{n}" for n in range(50)]
    rows = {name: {name: 1} for name in names}
    given = {"kind": "hmm", "prior": "uniform", "transition": rows, "sensor": {"x": [1] * 50}}
    found = mistakes(source({**given, "observations": ["x"] * 2000}, None, "filtered"))
    assert "use fewer states or observations" in found[0].message


def cases(ask, **by_verdict):
    return [(ask, text, due) for due, texts in by_verdict.items() for text in texts.split("¦")]


@pytest.mark.parametrize(
    ("ask", "text", "verdict"),
    [
        *cases(
            "filtered",
            right="[[0.842, 0.158], [0.212, 0.788], [0.11, 0.89]]¦0.84, 0.21, 0.11"
            "¦<0.84, 0.16>, <0.21, 0.79>, <0.11, 0.89>¦84.2%; 21.2%; 11.0%"
            "¦(16/19, 3/19) -> (0.212, 0.788) -> (0.110, 0.890)"
            "¦\nP(X1 | e1) = <0.842, 0.158>\nP(X2|e1:2) = <0.212, 0.788>\nP(X3|e1:3) = <0.11, 0.89>"
            "¦\nt=1: hot 0.158, steady 0.842\nt=2: hot 0.788, steady 0.212\nt=3: hot 0.89"
            "¦|\nstep hot steady\n1 0.158 0.842\n2 0.788 0.212\n3 0.890 0.110"
            "¦\nday 1: α<0.576, 0.108> = <0.842, 0.158>"
            "\nday 2: <0.212, 0.788>\nday 3: <0.11, 0.89>",
            wrong="<0.16, 0.84>, <0.79, 0.21>, <0.89, 0.11>¦<0.84, 0.16>, <0.21, 0.79>"
            "¦0.8, 0.2, 0.1",
            unreadable="see above¦<0.84, 0.16> or <0.21, 0.79> or <0.11, 0.89>",
        ),
        *cases(
            "likelihood",
            right="0.089¦8.9%¦P(e1:3) = 0.684 × 0.308 × 0.422 ≈ 0.0890¦8.90e-2",
            wrong="0.1¦0.0508",
        ),
        *cases(
            "viterbi",
            right="steady, hot, hot¦Steady -> Hot -> Hot¦SHH¦<steady, hot, hot>¦s h h"
            "¦X1 = steady, X2 = hot, X3 = hot¦{1: steady, 2: hot, 3: hot}"
            "¦\nday 1: steady\nday 2: hot\nday 3: hot¦steady, hot, hot (p = 0.0508)"
            "¦The likeliest sequence is steady, hot, hot.¦steady hot hot, with probability 0.051",
            wrong="steady, steady, hot¦steady, hot¦steady, steady, hot, hot¦HHH",
            unreadable="steady, hot, hot or hot, hot, hot",
        ),
    ],
)
def test_typed_answers(ask, text, verdict):
    sheet = read(source(OVEN, None, ask))
    assert grade(sheet, "q", ask, text.replace("\n", "\n    ")).verdict == verdict


def test_signed_states_may_be_typed_in_the_notation_of_logic():
    sheet = read(source({**OVEN, "states": ["+r", "-r"]}, None, "viterbi"))
    assert grade(sheet, "q", "viterbi", "r, ¬r, ~r").is_right
    assert grade(sheet, "q", "viterbi", "+r, -r, +r").step == 3


def test_a_wrong_belief_is_told_its_step_and_the_convention_behind_it():
    sheet = read(source(OVEN, None, "filtered"))
    slip = grade(sheet, "q", "filtered", "0.842, 0.3, 0.11")
    assert slip.reason == "step 2: your number for steady is wrong"
    other = answer(OVEN, {"first-observation": "at-start"}, "filtered")
    assert grade(sheet, "q", "filtered", str(other)).conventions == (
        "`first-observation: at-start`",
    )


def test_the_trellis_follows_the_path():
    (figure,) = figures(source(OVEN, None, "viterbi"))
    assert [stage.best for stage in figure.picture.stages] == [0, 1, 1]
    assert figure.picture.stages[0].values == ("0.576", "0.108")
    assert figure.picture.stages[2].pointers == ((1, 0), (1, 1))


def test_variants_draw_tenths_and_keep_what_is_impossible(cli):
    given = {**OVEN, "transition": [[0.7, 0.3], [0, 1]], "observations": ["golden", "_", "burnt"]}
    Path("a.yaml").write_text(source(given, None, ASKS, vary=True, text="We saw {observations}."))
    assert cli("variants", "a.yaml", "-n", 3).status == 0
    for path in Path("variants").glob("a-0?.yaml"):
        problem = read(path).problems[0].case.problem
        assert all(chance * 10 % 1 == 0 for chance in problem.model.numbers())
        assert (problem.model.transition[1], problem.seen[1]) == ((0, 1), None)


@pytest.mark.parametrize(
    ("text", "name"), [("It stays so 70% of days.", "transition"), ("golden, burnt, burnt", "obs")]
)
def test_variants_refuse_a_text_that_would_go_stale(cli, text, name):
    Path("a.yaml").write_text(source(OVEN, None, "filtered", vary=True, text=text))
    assert f"quotes the original's {name}" in cli("variants", "a.yaml", "-n", 1).err
