"""MDPs and gridworlds as people type them, their pages, and their variants."""

from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, figures, instance, mistakes, read, refusal, source, words
from tests.topics.decisions.instances import CAR, CORNER, LIMIT, WORLD, mdp, sweeps

EVALUATING = {"algorithm": "policy-evaluation"}
VALUE_ITERATION = "{algorithm: value-iteration}"


@pytest.mark.parametrize(
    "typed",
    [
        "\n- [A, go, B, 30%, +2]\n- [A, go, A, 0.7]",
        " |\n  A go -> B 0.3 2\n  A, go, A, 7/10, 0",
        "\n- {from: A, action: go, to: B, p: 0.3, reward: 2}\n- (A, go, A, .7)",
    ],
)
def test_transitions_are_read_in_their_usual_spellings(typed):
    expected = instance("kind: mdp\ntransitions: [[A, go, B, 0.3, 2], [A, go, A, 0.7]]")
    assert instance(f"kind: mdp\ntransitions:{typed}").process == expected.process


@pytest.mark.parametrize(
    "typed",
    [
        "|\n  -1 . +1\n  # S .",
        "|\n  | −1 | _ | 1 |\n  +---+---+---+\n  | # | S | _ |",
        "|\n  -1.+1\n  #S.",
        "-1 . 1 / # S .",
        "-1 . 1 / # S .  # the wall is 2,1",
        "[[-1, ., 1], [#, S, .]]",
        "\n- -1 . 1\n- # S .",
        "[[-1, ., 1], ['#', S, .]]",
        "\n- -1 . 1\n- X S .",
    ],
)
def test_a_picture_is_read_in_its_usual_spellings(typed):
    assert instance(f"kind: gridworld\npicture: {typed}").picture == ((-1, ".", 1), ("#", "S", "."))


@pytest.mark.parametrize(
    ("given", "line", "says"),
    [
        ("transitions:\n- [A, x, A, 1, 2]\n- [A, y, B, 0.5]", 4, "`y` in `A` add up to 0.5, not 1"),
        ("transitions:\n- [A, x, B, 0.5, 2]\n- [A, x, B, 0.5, 2]", 4, "leads to `B` twice"),
        ("transitions:\n- [cool, x, warm, 1, 2]\n- [warm, x, Cool, 1]", 4, "`Cool` and `cool`"),
        ("transitions:\n- [A, x, B]", 3, "has 3 entries"),
        ("transitions: [[A, x, B, 1]]\ndiscount: 1.1", 3, "from 0 to 1"),
        ("transitions: [[A, x, B, 1]]\nrewards:\n  C: 1", 4, "`C` is in no transition"),
    ],
)
def test_a_mistake_in_an_mdp_is_located(given, line, says):
    found, message = refusal(f"kind: mdp\n{given}", VALUE_ITERATION, "values")
    assert (found, says in message) == (line, True), message


@pytest.mark.parametrize(
    ("picture", "line", "says"),
    [
        ("|\n  . . 1\n  . .", 4, "row 2 has 2 cells"),
        ("|\n  . . 1\n  . G .", 4, "`G` is not a cell"),
        ("\n  -1 . 1\n  . . .", 3, "YAML has joined"),
        ("0 0 / 0 1", 2, "no free cell"),
    ],
)
def test_a_mistake_in_a_picture_is_located(picture, line, says):
    found, message = refusal(f"kind: gridworld\npicture: {picture}", VALUE_ITERATION, "values")
    assert (found, says in message) == (line, True), message


@pytest.mark.parametrize(
    ("given", "solve", "says"),
    [
        (CAR, {**EVALUATING, "policy": {"cool": "slow", "hot": "slow"}}, "`hot` is not a state"),
        (CAR, {**EVALUATING, "policy": {"cool": "slo", "warm": "slow"}}, "did you mean `slow`"),
        (CAR, {**EVALUATING, "policy": {"cool": "slow"}}, "no action for `warm`"),
        (CAR, {**LIMIT, "initial": {"hot": 1}}, "`hot` is not a state"),
        (CAR, {"algorithm": "sarsa"}, "needs `kind: episodes`"),
        (WORLD, {**LIMIT, "initial": {"2,2": 1}}, "a cell that is no wall"),
        (WORLD, {**EVALUATING, "policy": "R R R . / U # U ."}, "has 2 rows"),
    ],
)
def test_settings_that_do_not_suit_the_model_are_refused(given, solve, says):
    assert says in mistakes(source(given, solve, "values"))[0].message


@pytest.mark.parametrize(
    "typed",
    [". L / U U", "'.←/↑↑'", "{(1,2): west, (2,1): up, (2,2): U}", "{1,2: L, 2,1: U, 2,2: U}"],
)
def test_a_policy_on_a_grid_is_read_in_its_usual_spellings(typed):
    text = source(CORNER, {**EVALUATING, "policy": "?"}, "values").replace('"?"', typed)
    assert read(text).answers()["q"]["values"] == {"1,1": 0, "1,2": -1, "2,1": -1, "2,2": -2}


def test_a_sweep_is_shown_with_its_numbers():
    text = words(source(CAR, sweeps(2, updates="in-place"), "values"))
    text = "".join(text.split())
    assert "max{0.5×(1+0.5×2)+0.5×(1+0.5×0),−10+0.5×0}=max{1.5,−10}=1.5" in text


def test_a_long_run_says_what_it_leaves_out():
    assert "Sweeps 6 to 98 are left out." in words(source(CAR, sweeps(100), "values"))
    assert (
        "Sweeps 3 to 98 are left out." in figures(source(WORLD, sweeps(100), "values"))[-1].caption
    )


@pytest.mark.parametrize("iterations", [1, 4, 11, 12, 30, 31, 32, 33])
@pytest.mark.parametrize("given", [CAR, CORNER])
def test_every_length_of_run_has_a_page(given, iterations):
    for ask in ("sweeps", "q-values"):
        assert "Each sweep sets" in words(source(given, sweeps(iterations), ask))


def test_a_grid_shows_all_tied_moves():
    (world,) = figures(source(CORNER, LIMIT, ["values", "policy"]))[-1].picture.worlds
    assert world.rows[1][1][:2] == ("−2", "UL")


def test_a_limit_that_depends_on_the_start_says_so():
    assert "All values start at 0" in words(
        source(mdp("A stay A 1", "A go B 1 3"), LIMIT, "values")
    )
    assert "start at" not in words(source(CAR, LIMIT, "values"))


def test_a_worksheet_states_the_policy_and_no_value():
    sheet = source(CAR, {**EVALUATING, "policy": "fast"}, ["values", "q-values"], text="Do it.")
    text = words(sheet, WorksheetComposer)
    assert "The policy takes fast in every state." in text
    assert "cool |  |  | \nwarm |  |  | " in text


@pytest.mark.parametrize("given", [CAR, WORLD])
def test_variants_keep_the_number_of_rounds(given, cli):
    solve = {"algorithm": "policy-iteration"}
    Path("a.yaml").write_text(source(given, solve, ["policies", "values"], vary=True), "utf-8")
    assert not cli("variants", "a.yaml", "-n", 3).status
    rounds = len(answer(given, solve, "policies"))
    for path in Path("variants").glob("a-*.yaml"):
        assert abs(len(read(path).answers()["q"]["policies"]) - rounds) <= rounds / 4


@pytest.mark.parametrize("method", [LIMIT, {"algorithm": "policy-iteration"}, sweeps(3)])
def test_a_gamble_on_one_next_state_is_worth_its_mean_reward(method):
    def q_values(*bets):
        transitions = [*bets, ["s", "bet", "end", 0.25, 0], ["s", "stop", "end", 1, 1]]
        return answer({"kind": "mdp", "transitions": transitions}, method, "q-values")

    gamble = q_values(["s", "bet", "s", 0.25, 10], ["s", "bet", "s", 0.5, -2])
    assert gamble == q_values(["s", "bet", "s", 0.75, 2])
