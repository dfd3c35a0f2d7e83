"""What keys and worksheets say, and what variants keep."""

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from generator.document.blocks import Figure, Room, Table
from tests.helpers import document, figures, instance, read, source, words
from tests.topics.decisions.instances import CAR, LIMIT, TIED, WORLD, mdp, sweeps

STEPS = ["A, go, B, 1", "B, go, End, 4"]
EPISODES = {"kind": "episodes", "episodes": [STEPS, ["B, back, C, 0", "C, go, End, 2"]]}
LEARNING = {"algorithm": "q-learning", "rate": 0.5}


def on_worksheet(kind, *question):
    blocks = document(source(*question), WorksheetComposer).blocks
    return [block for block in blocks if isinstance(block, kind)]


def test_of_tied_actions_the_equations_take_those_that_end():
    given = {"kind": "gridworld", "noise": 0, "picture": ". . 1 / . # -1"}
    page = words(source(given, LIMIT, ["values", "policy"]))
    assert "R in (1,1), R in (1,2) and U in (2,1)" in page
    assert page.count("without reaching a terminal") == 1
    assert "without reaching" not in words(source(WORLD, LIMIT, "policy"))


def test_a_long_maximum_has_a_row_for_each_action():
    page = words(source(WORLD, sweeps(2), "sweeps"))
    assert all(f", {action}) = " in page for action in "UDLR")
    assert "max{" in page


def test_a_problem_states_its_rule_once_where_working_is_printed():
    parts = [{"solve": sweeps(number), "ask": "sweeps"} for number in (1, 2, 3)]
    parts[0]["working"] = "brief"
    assert words(source(CAR, parts=parts)).count("Each sweep sets") == 1


def test_the_stable_values_are_drawn_once():
    solve = {"algorithm": "policy-iteration", "policy": "U"}
    assert len(figures(source(WORLD, solve, ["values", "policies"]))) == 2


def test_a_long_run_draws_its_last_sweep_only_as_the_answer():
    *_, earlier = figures(source(WORLD, sweeps(50), "values"))
    assert earlier.picture.worlds[-1].title == "V₄₉"


def test_terminals_come_last_in_an_answer():
    page = words(source(EPISODES, LEARNING, "values", working="brief"))
    assert page.index("V(C)") < page.index("V(End)")


def test_the_rate_is_part_of_the_question():
    assert "α = 0.5. Apply Q-learning" in words(source(EPISODES, LEARNING, "values"))
    assert "α = 0.5" in words(source(EPISODES, LEARNING, "values", text="Learn."))


def test_a_blank_table_has_a_column_for_all_that_is_asked():
    (blank,) = on_worksheet(Table, CAR, LIMIT, ["values", "q-values", "policy"])
    assert blank.header == ("State", "Value", "Q(slow)", "Q(fast)", "Best action")


def test_a_blank_grid_says_what_goes_on_it_and_has_the_terminals_numbers():
    _, blank = on_worksheet(Figure, WORLD, LIMIT, ["values", "policy"])
    assert "value" in blank.caption
    assert "arrow" in blank.caption
    assert blank.picture.worlds[0].rows[0][3].value == "+1"


def test_there_is_room_to_work_unless_a_table_holds_the_working():
    assert on_worksheet(Room, WORLD, LIMIT, ["q-values", "policy"])
    assert not on_worksheet(Room, EPISODES, LEARNING, ["updates", "values"])


def test_no_wall_moves_into_a_corner():
    grid = instance("kind: gridworld\npicture: . . . / . # 1 / . . .")
    for seed in range(40):
        rows = str(grid.vary(Dice(seed), {}, thorough=True)["picture"]).strip().splitlines()
        corners = [row.split()[end] for row in (rows[0], rows[-1]) for end in (0, -1)]
        assert "#" not in corners


def test_variants_keep_a_difference_between_q_learning_and_sarsa():
    def kept(*episodes):
        given = {"kind": "episodes", "episodes": list(episodes)}
        (problem,) = read(source(given, LEARNING, "q-values")).problems
        return problem.case.difficulty().kept

    assert kept(STEPS, ["A, go, B, 1", "B, back, End, 0"]) == (True,)
    assert kept(STEPS, STEPS) == (False,)


THIRDS = mdp("A go T 1 0.5", "B go B 1/4 1", "B go T 3/4 0")


def test_the_values_of_one_sentence_are_all_fractions():
    page = words(source(THIRDS, LIMIT, "values"))
    assert "V(A) = 1/2 = 0.5, V(B) = 1/3 ≈ 0.333" in page


def test_a_sheet_that_sets_digits_gets_decimals():
    assert "V(A) = 0.5, V(B) ≈ 0.33," in words(source(THIRDS, LIMIT, "values", digits=2))
    tries = {"kind": "episodes", "episodes": [["A, go, A, 0", "A, go, A, 0", "A, go, B, 0"]]}
    assert "2 of 3 | 0.67" in words(source(tries, ask="model", digits=2))


def test_a_backup_with_many_outcomes_keeps_its_arithmetic():
    die = mdp(*(f"A roll T{number} 1/20 {number}" for number in range(1, 21)))
    assert "0.05 × (20 + 0)" in words(source(die, LIMIT, "values"))


def test_a_worksheet_neither_defines_a_sweep_nor_tells_of_a_tie():
    page = words(source(TIED, sweeps(2), "policy"), WorksheetComposer)
    assert "Updates are synchronous." in page
    assert "sweep before" not in page
    assert "tie" not in page
