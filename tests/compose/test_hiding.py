"""No part of a problem shows what `hide-given` leaves off its worksheet."""

from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement

import pytest

from generator.classroom.data import to_node, to_yaml
from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.document.blocks import Figure, Paragraph, Room, Table
from generator.topics import kind_names, topic_of
from tests.helpers import document, read, source, words
from tests.topics.test_conformance import candidates, sheet_of

HIDING = {"text": "Formulate it.", "hide-given": True}
NET = {"kind": "bayes-net", "edges": "Rain -> Wet -> Slip"}
SEPARATED = {"given": {"between": ["Rain", "Slip"], "observed": "Wet"}, "ask": "d-separated"}
CSP = {"kind": "csp", "variables": {"A, B, C": "1..3"}, "constraints": ["A < B", "B < C"]}


def displays(text):
    blocks = document(text, WorksheetComposer).blocks
    return [block for block in blocks if isinstance(block, Figure | Table)]


@cache
def questions(kind):
    """For each ask that the kind's example takes, a part that puts it."""
    found, parts = [], list(candidates(kind))
    for ask in topic_of(kind).asks:
        for part in ({**candidate, "ask": ask} for candidate in parts):
            with suppress(SheetError):
                read(sheet_of(part)).answers()
                found.append({**part, "text": "Do it."} if "text" in sheet_of(part) else part)
                break
    return found


def as_a_version(part):
    """It types the `given` again, and so has an instance of its own."""
    return {**part, "given": {key: value for key, value in part["given"].items() if key != "kind"}}


@pytest.mark.parametrize("kind", kind_names())
def test_no_pair_of_asks_shows_a_hidden_instance(kind):
    """Each ask in turn hides its instance, and every ask stands before it or after it."""
    assert questions(kind)
    for first, second in combinations_with_replacement(questions(kind), 2):
        for hiding, other in ((first, second), (second, first)):
            common = {k: v for k, v in hiding["given"].items() if other["given"].get(k) == v}
            parts = [{**as_a_version(hiding), "hide-given": True}, as_a_version(other)]
            if set(common) <= {"kind", "discount"}:  # two instances, so both are hidden
                parts.append(as_a_version({**HIDING, "given": other["given"]}))
            problem = {"given": common, "parts": parts if hiding is first else parts[::-1]}
            sheet = read(to_yaml(to_node({"problems": [problem]})))
            blocks = WorksheetComposer(sheet).document().blocks
            hidden = next(p for p in sheet.walk() if p.keys.hide_given and p.asks).case.problem
            facts = [str(each.text) for each in hidden.describe() if isinstance(each, Paragraph)]
            # An answer on hidden rules needs to know how a state is written.
            facts = [fact for fact in facts if kind != "rules" or fact != hidden.notation()]
            printed = " ".join(str(getattr(b, "text", getattr(b, "question", ""))) for b in blocks)
            pair = hiding["ask"], other["ask"]
            asked = (question for part in sheet.walk() for question in part.questions())
            premises = [ask.hands_out(case) for ask, case in asked]
            shown = [block for block in blocks if isinstance(block, Figure | Table)]
            assert not [block for block in shown if block not in premises], pair
            assert not [fact for fact in facts if fact in printed], pair
            assert sum(isinstance(block, Room) for block in blocks) >= 2, pair


@pytest.mark.parametrize("parts", [[HIDING, SEPARATED], [SEPARATED, HIDING]])
def test_a_part_that_adds_keys_does_not_draw_the_hidden_net(parts):
    assert not displays(source(NET, parts=parts))


def test_nor_does_one_that_types_the_net_again_or_adds_an_edge():
    again = {**SEPARATED, "given": {**NET, **SEPARATED["given"]}}
    longer = {**SEPARATED, "given": {**SEPARATED["given"], "edges": "Rain -> Wet -> Slip -> Fall"}}
    assert not displays(source(NET, parts=[HIDING, again, longer]))


def test_nor_does_the_part_above_one_that_hides_a_version():
    assert not displays(source(NET, parts=[{**SEPARATED, **HIDING}, {"ask": "parameters"}]))


def test_a_version_states_what_it_adds():
    part = {"given": {"assigned": {"A": 1}}, "ask": "solution"}
    text = words(source(CSP, parts=[HIDING, part]), WorksheetComposer).replace("\xa0", " ")
    assert "A = 1" in text and "A < B" not in text


@pytest.mark.parametrize(
    ("given", "change", "ask", "secret"),
    [
        (CSP, {"constraints": ["A < B", "B < C", "A != 2"]}, "solution", "B < C"),
        ({"kind": "logic", "kb": ["P => Q", "R"]}, {"kb": ["S", "P => Q"]}, "satisfiable", "⇒"),
    ],
)
def test_a_version_does_not_repeat_a_hidden_list(given, change, ask, secret):
    text = source(given, parts=[HIDING, {"given": change, "ask": ask}])
    assert secret in words(text) and secret not in words(text, WorksheetComposer)


def test_another_instance_of_the_kind_is_still_drawn():
    other = {"given": {"kind": "bayes-net", "edges": "X -> Y"}, "ask": "parameters"}
    assert len(displays(source(NET, parts=[HIDING, other]))) == 1


def test_the_queue_of_ac3_does_not_list_a_hidden_map():
    given = {"kind": "map", "borders": [["Ayr", "Bute"], ["Bute", "Cowal"]], "colors": 2}
    text = source(given, parts=[HIDING, {"solve": {"algorithm": "ac3"}, "ask": "revisions"}])
    assert "Ayr–Bute" in words(text) and "Ayr–Bute" not in words(text, WorksheetComposer)


def test_a_policy_on_a_hidden_grid_is_put_in_words():
    given = {"kind": "gridworld", "picture": ". . 1\n. # -1", "discount": 0.9}
    solve = {"algorithm": "policy-evaluation", "policy": "R R .\nU # ."}
    text = source(given, parts=[HIDING, {"solve": solve, "ask": "values"}])
    assert "arrows" in words(text) and "The policy takes" in words(text, WorksheetComposer)
