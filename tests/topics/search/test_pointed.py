"""Counts of states, questions with `of`, and the tables that compare."""

import random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.topics.search.solvers.heuristics import Space
from generator.topics.search.solvers.reach import by_distance
from tests import instances
from tests.answers.questions import Question
from tests.helpers import answer, figures, mistakes, read, source, words
from tests.topics.samples import grade
from tests.topics.search import oracles
from tests.topics.search.pages import HIGH, LOW, ROADS, paragraphs, problem, tables

STEEP = {**LOW, "S": 7}
NAMED = {**ROADS, "heuristics": {"low": LOW, "high": HIGH, "steep": STEEP}}
DIAMOND = {"kind": "graph", "edges": "S-A, S-B, A-G, B-G", "start": "S", "goal": "G"}
COUNTER = {
    "kind": "rules",
    "start": {"x": 0, "y": 0},
    "goal": "x == 1 and y == 1",
    "actions": [
        {"name": "east", "if": "x < 2", "set": {"x": "x + 1"}},
        {"name": "north", "if": "y < 1", "set": {"y": "y + 1"}},
    ],
}
BOTH = ["admissible", "consistent"]


def puzzle(board, **keys):
    return {"kind": "sliding-puzzle", "start": board, "goal": board, **keys}


@pytest.mark.parametrize("board", ["12_3", "1/_/2", "12/3_", "123/4_5", "12/34/5_"])
def test_a_puzzle_reaches_as_many_boards_as_a_search_finds(board):
    case = read(source(puzzle(board), None, "state-count")).problems[0].case
    found = sum(map(len, by_distance(case.problem, case.limits)))
    assert answer(puzzle(board), None, "state-count") == found


def test_the_eight_puzzle_is_counted_without_a_search():
    assert answer(puzzle("123/456/78_"), None, "state-count", search=1) == 181_440


def test_states_beyond_a_goal_are_counted():
    assert answer(COUNTER, None, "state-count") == 6


@pytest.mark.parametrize("board", ["123/45_", "12/34/5_", "1_2/345"])
@pytest.mark.parametrize(
    "formula",
    ["inversions", "inversions / 2", "max(Inversions, manhattan)", "inversions/2 + misplaced/2"],
)
def test_verdicts_on_inversions_agree_with_a_check_of_every_board(board, formula):
    sheet = read(source(puzzle(board, heuristic=formula), None, BOTH))
    case = sheet.problems[0].case
    space = Space(case.problem, case.problem.estimate, case.limits)
    checked = {"admissible": not space.overestimate(), "consistent": not space.inconsistency()}
    assert sheet.answers()["q"] == checked


def test_inversions_follow_the_goal_and_leave_out_the_blank():
    given = {**puzzle("321/_54", heuristic="inversions"), "start": "1_2/354"}
    instance = read(source(given, None, "admissible")).problems[0].case.problem
    assert instance.estimate(instance.initial()) == 3


def test_answers_with_of_agree_with_the_true_costs():
    rng = random.Random(5)
    for _ in range(30):
        given = instances.graph(rng)
        costs, h = oracles.true_costs(given), given.pop("heuristic")
        named = {"a": h, "b": {name: value // 3 for name, value in h.items()}}
        parts = [
            {"id": "fit", "ask": "admissible", "of": ["a", "b"]},
            {"id": "over", "ask": "dominates", "of": ["b", "a"]},
        ]
        found = read(problem({**given, "heuristics": named}, *parts)).answers()
        assert found["fit"]["admissible"] == {
            name: all(own[node] <= costs[node] for node in costs) for name, own in named.items()
        }
        assert found["over"]["dominates"] == all(named["b"][n] >= h[n] for n in costs)


def test_several_heuristics_get_one_table_for_both_verdicts():
    (found,) = tables(source(NAMED, None, BOTH, of=["high", "steep"]), "plain")
    assert [row[:3] for row in found[1:]] == [["high", "no", "no"], ["steep", "yes", "no"]]
    assert "S → A costs 1, but h falls from 7 to 5" in found[2][3].replace("ℎ", "h")


def test_parts_that_each_judge_a_heuristic_share_the_true_costs():
    parts = [{"given": {"heuristic": name}, "ask": BOTH} for name in NAMED["heuristics"]]
    sheet = problem(NAMED, *parts)
    assert not tables(sheet, "plain")
    assert words(sheet).count("True cost") == 1
    assert len(paragraphs(sheet, "answer")) == len(paragraphs(sheet, "explanation")) == 3


def test_several_searches_share_a_table_unless_one_asks_for_its_steps():
    parts = [
        {"solve": {"algorithm": "bfs"}, "ask": "path"},
        {"solve": {"algorithm": "ida-star"}, "ask": "cost"},
        {"solve": {"algorithm": "ucs"}, "ask": ["frontier", "path"]},
    ]
    sheet = problem({**ROADS, "heuristic": LOW}, *parts)
    (found,) = tables(sheet, "shared")
    assert [row[:4] for row in found[1:]] == [
        ["(a)", "Breadth-first", "S → G", "12"],
        ["(b)", "IDA*", "S → A → C → G", "7"],
    ]
    assert "Cut off" not in words(sheet)


def test_a_true_cost_comes_with_its_path():
    assert "A → C → G, at 4 + 2 = 6" in words(source(ROADS, None, "true-costs", of="A"))


@pytest.mark.parametrize(
    ("given", "ask", "of", "message"),
    [
        (NAMED, "dominates", "low", "name two"),
        (NAMED, "admissible", "lo", "`low`"),
        ({**ROADS, "heuristic": LOW}, "consistent", "h", "name them under `heuristics`"),
    ],
)
def test_an_of_that_names_the_wrong_heuristics_is_refused(given, ask, of, message):
    assert message in mistakes(source(given, None, ask, of=of))[0].message


@pytest.mark.parametrize(
    ("ask", "of", "typed", "verdict"),
    [
        ("admissible", ["low", "high"], "low = yes, high = no", "right"),
        ("admissible", ["low", "high"], "{low: true, high: false}", "right"),
        ("admissible", ["low", "high"], "low = no, high = yes", "wrong"),
        ("dominates", ["high", "low"], "yes", "right"),
        ("dominates", ["low", "high"], "low does not dominate high", "right"),
        ("dominates", ["low", "high"], "yes", "wrong"),
        ("true-costs", "A", "6", "right"),
    ],
)
def test_pointed_answers_are_marked(ask, of, typed, verdict):
    assert grade(read(source(NAMED, None, ask, of=of)), "q", ask, typed).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "is_right"),
    [
        ("S, B, G; S, A, G", True),
        ("S-A-G, S-B-G", True),
        ("SAG and SBG", True),
        ("[[S, A, G], [S, B, G]]", True),
        ("'[S, A, G], [S, B, G]'", True),
        ("|\n    S A G\n    S B G", True),
        ("[S, A, G]", False),
        ("S-A-G; S-B-G; S-G", False),
    ],
)
def test_paths_are_read_in_any_order(typed, is_right):
    found = grade(read(source(DIAMOND, {"algorithm": "ucs"}, "paths")), "q", "paths", typed)
    assert found.verdict != "unreadable"
    assert (found.verdict == "right") == is_right


def test_the_key_shows_the_tie_that_leads_to_each_path():
    (found,) = tables(source(DIAMOND, {"algorithm": "ucs"}, "paths"), "plain")
    assert "A [1] before B" in found[1][2]
    assert "B [1] before A" in found[2][2]


@pytest.mark.parametrize(("text", "is_named"), [("What comes back?", True), ("Run UCS.", False)])
def test_a_worksheet_names_the_algorithm_only_if_the_question_does_not(text, is_named):
    sheet = source(ROADS, {"algorithm": "ucs"}, "path", text=text)
    assert ("uniform-cost" in words(sheet, WorksheetComposer)) == is_named
    assert "The algorithm is" not in words(sheet)


def test_a_worksheet_does_not_define_dominance():
    assert "at least" not in words(source(NAMED, None, "dominates"), WorksheetComposer)


def test_a_story_for_hidden_rules_gets_the_notation_and_the_order_of_actions():
    sheet = source(COUNTER, {"algorithm": "bfs"}, "order", text="Walk.", **{"hide-given": True})
    page = words(sheet, WorksheetComposer)
    assert "A state is (x,y)." in page
    assert "in the order east, north" in page
    assert "Applies if" not in page


def test_a_tree_has_its_edges_in_the_order_of_successors():
    edges = {"A": ["S"], "B": ["S"], "S": ["B", "A"]}
    tree = {"kind": "graph", "edges": edges, "start": "S", "goal": "A"}
    drawn = figures(source(tree, None, "state-count"))[0].picture
    ends = [{drawn.vertices[i][0] for i in edge[:2]} for edge in drawn.edges]
    assert drawn.vertices[0][0] == "S"
    assert ends == [{"S", "B"}, {"S", "A"}]


@pytest.mark.parametrize("ask", [*BOTH, "optimal"])
def test_no_claim_covers_a_node_that_the_start_cannot_reach(ask):
    edges = [*ROADS["edges"], ["E", "G", 1]]
    given = {**ROADS, "edges": edges, "heuristics": {"low": {**LOW, "E": 9}}}
    page = words(source(given, None, ask, **({} if ask == "optimal" else {"of": "low"})))
    assert "in the states that the start can reach" in page
    assert "nowhere" not in page
    assert "No move lowers" not in page


@pytest.mark.parametrize(
    ("of", "verdict", "answers"),
    [
        ("low steep", "right", "both¦all¦yes, yes¦low, steep¦low and steep are admissible"),
        ("low steep", "right", "both are admissible¦both low and steep¦[steep, low]"),
        ("low steep", "wrong", "neither¦none¦low¦only steep¦yes, no¦neither low nor steep"),
        ("low steep", "unreadable", "yes¦not both¦all but low¦low or steep¦both are consistent"),
        ("low high", "right", "low¦only low¦low only¦yes, no¦low but not high¦low is admissible"),
        ("low high", "right", "low is admissible; high is not¦only high is inadmissible"),
        ("low high", "wrong", "both¦high¦low, high¦no, yes¦neither is admissible"),
        ("low high", "unreadable", "high is not admissible¦low, high is not¦maybe low"),
        ("low high", "unreadable", "low = yes, high = no (or maybe yes)"),
        ("low high steep", "right", "low, steep¦low and steep are admissible; high is not"),
        ("low high steep", "unreadable", "both¦neither¦yes, no¦low; high and steep are not"),
    ],
)
def test_verdicts_may_be_the_names_that_have_the_quality(of, verdict, answers):
    sheet = read(source(NAMED, None, "admissible", of=of.split()))
    found = {each: grade(sheet, "q", "admissible", each).verdict for each in answers.split("¦")}
    assert found == dict.fromkeys(found, verdict)


CROSSING = {**ROADS, "heuristics": {"h1": LOW, "h2": HIGH, "h3": {**HIGH, "S": 0}, "h4": LOW}}


@pytest.mark.parametrize(
    ("of", "typed", "verdict"),
    [
        ("h1 h2", "h2 dominates h1", "right"),
        ("h1 h2", "No, h₂ dominates h₁.", "right"),
        ("h1 h2", "neither dominates", "wrong"),
        ("h1 h2", "yes, h2 dominates h1", "unreadable"),
        ("h2 h1", "h2 dominates h1", "right"),
        ("h2 h1", "h1 dominates h2", "wrong"),
        ("h2 h1", "h1 does not dominate h2", "unreadable"),
        ("h1 h3", "neither dominates", "right"),
        ("h1 h3", "h3 dominates h1", "wrong"),
        ("h1 h4", "h4 dominates h1", "unreadable"),
    ],
)
def test_a_claim_on_the_reverse_counts_where_it_settles_dominance(of, typed, verdict):
    sheet = read(source(CROSSING, None, "dominates", of=of.split()))
    assert grade(sheet, "q", "dominates", typed).verdict == verdict


@pytest.mark.parametrize(("other", "said"), [("h2", "Conversely"), ("h3", "Nor does")])
def test_the_key_says_whether_the_reverse_dominates(other, said):
    assert said in words(source(CROSSING, None, "dominates", of=["h1", other]))


@pytest.mark.parametrize("of", [["A", "G"], ["G"]])
def test_the_true_cost_of_a_goal_has_a_box_once_it_is_asked_for(of):
    (part,) = read(source(ROADS, None, "true-costs", of=of)).problems
    question = Question(part, part.asks[0], part.case)
    assert [slot.key for slot in question.shape.input().slots] == of
    filled = {name: {"A": "6", "G": "0"}[name] for name in of}
    assert question.shape.filling(question.right) == filled
    assert question.judge(question.shape.of_filling(filled)).is_right
    assert not question.judge(question.shape.of_filling({**filled, "G": "1"})).is_right


def test_both_verdicts_share_one_blank():
    (blank,) = tables(source(NAMED, None, BOTH, of=["low", "high"]), "blank", WorksheetComposer)
    assert blank[0] == ["Heuristic", "Admissible?", "Consistent?"]


def test_a_part_says_which_edges_it_adds():
    added = {"given": {"add": {"edges": [["A", "G", 3]]}}, "ask": "state-count"}
    page = words(problem(ROADS, {"ask": "state-count"}, added), WorksheetComposer)
    assert "New edge: A → G, cost 3." in page.replace("\xa0", " ")


def test_a_lost_guarantee_comes_with_the_dearer_path():
    page = words(source({**ROADS, "heuristic": {**HIGH, "A": 20, "B": 20}}, None, "optimal"))
    assert "costs 12, where the cheapest costs 7" in page
