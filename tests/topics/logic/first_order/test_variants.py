"""Which constants a variant exchanges."""

from pathlib import Path

import pytest

from generator.reading.sentences.first_order import parse_first_order
from generator.topics.logic.first_order.kind_variants import sorts_in


@pytest.mark.parametrize(
    ("kb", "sorts"),
    [
        (["Owns(Al, Hut)", "Owns(Bo, Inn)"], [["Al", "Bo"], ["Hut", "Inn"]]),
        (["P(Al)", "Q(Bo)", "P(x) => Q(x)"], [["Al", "Bo"]]),
        (["P(Al)", "Q(Bo)", "P(x)", "Q(x)"], []),
        (["P(Al)", "Q(Bo)", "(exists x. P(x)) & (exists x. Q(x))"], []),
        (["Age(Al) = 3", "Age(Bo) = 4"], [["Al", "Bo"]]),
    ],
)
def test_constants_of_one_sort_share_an_argument_place(kb, sorts):
    assert sorted(sorts_in([parse_first_order(each, str.islower) for each in kb])) == sorts


@pytest.mark.parametrize(
    ("title", "kb", "message"),
    [
        ("Al", "Owns(Al, Hut) & Big(Hut)", "no two such"),
        ("Al", "Owns(Al, Hut) & Owns(Bo, Hut) & Big(Hut)", "reword it without `Al`"),
        ("Hut", "Owns(Al, Hut) & Owns(Bo, Hut) & Rich(Al)", ""),
    ],
)
def test_only_a_constant_that_moves_may_not_be_named(title, kb, message, cli):
    given = f"{{kind: first-order, kb: '{kb}', query: 'Rich(x)'}}"
    problem = f"{{title: {title}, vary: true, given: {given}, ask: answers}}"
    Path("a.yaml").write_text(f"problems: [{problem}]", encoding="utf-8")
    run = cli("variants", "a.yaml", "-n", 1)
    assert bool(run.status) == bool(message)
    assert message in run.err
    assert ("reword" in run.err) == ("reword" in message)


def test_a_shared_world_is_redrawn_where_it_is_typed(cli):
    given = "{kind: first-order, world: {domain: [a, b, c], P: [a], R: [[a, b], [b, c]]}}"
    parts = "[{given: {kb: P(a)}, ask: holds}, {given: {kb: 'R(a, b)'}, ask: holds}]"
    text = f"problems: [{{vary: true, given: {given}, parts: {parts}}}]"
    Path("a.yaml").write_text(text, encoding="utf-8")
    assert not cli("variants", "a.yaml", "-n", 1).status
    (variant,) = Path("variants").glob("a-*.yaml")
    assert variant.read_text(encoding="utf-8").count("domain") == 1
