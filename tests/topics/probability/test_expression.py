"""Queries as expressions, and Markov blankets."""

import re
from fractions import Fraction
from math import prod
from random import Random

import pytest

from generator.answers.chance_sums import ArbitraryTables
from generator.answers.unreadable import Unreadable
from generator.core.words import BOLD, END_BOLD
from generator.document.blocks import Figure, Paragraph
from generator.topics.probability.asks.blanket import blanket_of
from generator.topics.probability.solvers.separation import Separation
from tests.answers.questions import Question
from tests.helpers import document, read, source, words
from tests.topics.probability.random_nets import as_variables, mutated, random_net

NET = {"kind": "bayes-net", "edges": "B -> A -> J, E -> A -> M"}
NAMED = {
    "kind": "bayes-net",
    "variables": {
        "Weather": {"values": ["sun", "fog", "rain"]},
        "X_1": {"parents": ["Weather"]},
        "Late": {"parents": ["X_1", "Weather"]},
    },
}
BODY = "P(B) sum_e P(e) sum_a P(a|B,e) P(j|a)"


def question(given, ask="expression", **keys):
    ((asked, case),) = read(source(given, ask=ask, **keys)).problems[0].questions()
    return Question(None, asked, case)


def typed(given, query, **verdicts):
    return [
        pytest.param({**given, "query": query}, text.strip(), verdict, id=f"{query}: {text}")
        for verdict, texts in verdicts.items()
        for text in texts.split("¦")
    ]


TYPED = [
    *typed(
        NET,
        "B | J",
        right=rf"""α {BODY} ¦ alpha*{BODY} ¦ P(B|j) ∝ {BODY} ¦ 1/Z {BODY} ¦ ({BODY})/Z
        ¦ αP(B)Σ_eP(e)Σ_aP(a|B,e)P(j|a) ¦ α∑a∑e P(b)·P(e)·P(a|e,b)·P(j|a)
        ¦ αΣₐΣₑP(B)P(e)P(a|B,e)P(j|a)
        ¦ \alpha\sum_{{a,e}}P(B)P(e)P(a\mid B,e)P(+j\mid a) ¦ α P(B) Σ_{{ae}} P(E) P(A|B,E) P(J|A)
        ¦ \alpha \sum\limits_{{a}} \sum_{{e \in \{{T, F\}}}} P(B) P(e) P(a|B,e) P(j|a)
        ¦ alpha P(B) sum over A and E of P(E) x P(A|B,E) x P(J=true|A)
        ¦ P(B | j) = α P(B, j) = α sum_a sum_e P(B,e,a,j) = α {BODY}
        ¦ P(B|j) = P(B,j)/P(j) = {BODY} / sum_b P(b) sum_e P(e) sum_a P(a|b,e) P(j|a)
        ¦ \frac{{{BODY}}}{{\sum_{{b'}} P(b') \sum_{{a,e}} P(e) P(a|b',e) P(j|a)}}
        ¦ α P(B) sum_e P(e) [P(a|B,e) P(j|a) + (1 - P(a|B,e)) P(j|¬a)]
        ¦ α {BODY} sum_m P(m|a) ¦ α {BODY}, where α is a normalizing constant
        ¦ {BODY} / P(j) ¦ normalize({BODY}) ¦ (1/P(+j)) {BODY}
        ¦ {BODY} / P(j), where P(j) = sum_b sum_e sum_a P(b) P(e) P(a|b,e) P(j|a)
        ¦ α P(B) Σ_x Σ_y P(E=x) P(A=y|B,E=x) P(j|A=y) ¦ α P(B) Σ_{{t,f}} P(E=t) P(A=f|B,t) P(j|f)
        ¦ {BODY} / Σ_x Σ_e Σ_a P(B=x) P(e) P(a|B=x,e) P(j|a)
        ¦ α {BODY} where α = 1/P(j) ¦ α Pr[B] sum_a (sum_e P(e) P(A=a|B,E=e)) P(j|a)""",
        wrong=f"""{BODY} ¦ P(B|j) ¦ α P(B, j) ¦ α P(B) P(j|B) ¦ α P(B) P(e) P(a|B,e) P(j|a) ¦ 0.3
        ¦ α {BODY} P(m|a) ¦ α sum_b {BODY} ¦ α P(B) sum_e P(e) sum_a P(a|B,e) P(¬j|a)
        ¦ 2 {BODY} / P(j) ¦ {BODY} / P(~j) ¦ {BODY} / P(j) where P(j) = sum_a P(j|a)
        ¦ {BODY} / Σ_x Σ_e Σ_a P(B=x) P(e) P(a|B,e) P(j|a)
        ¦ α P(B) sum_e sum_a P(a|B,e) P(j|a) ¦ {BODY} / P(m) ¦ {BODY} / (1 - 1)""",
        unreadable=f"""α {BODY} or P(B) ¦ α {BODY} + P(B) ¦ P(E|j) = α {BODY} ¦ α P(B) Σ P(e)
        ¦ α P(B) sum_e P(e) (sum_a P(a|B,e) P(j|a) + P(j|a)) ¦ {BODY} / P(b) P(e) ¦ α P(Q)
        ¦ α P(+b) sum_e P(e) sum_a P(a|+b,e) P(j|a) ¦ α {BODY} where α = 2""",
    ),
    *typed(
        NET,
        "~B | A, ~E",
        right="""α P(¬b) P(a|¬b,¬e) ¦ α (1 - P(b)) P(-e) P(a|-b,-e)
        ¦ P(~b)P(a|~b,~e) / (P(b)P(a|b,~e) + P(~b)P(a|~b,~e))
        ¦ 1 - P(b)P(a|b,~e) / Σ_b P(b)P(a|b,~e)""",
        wrong="α P(b) P(a|b,¬e) ¦ α P(¬b) P(a|¬b,e) ¦ P(¬b) P(a|¬b,¬e)",
        unreadable="α P(¬b) P(a|¬b,E)",
    ),
    *typed(
        {**NAMED, "variables": {"R": {"values": ["yes", "no"]}, "W": {"parents": ["R"]}}},
        "W | R=no",
        right="P(W | R=no) ¦ P(w | no)",
        wrong="P(W | R=yes)",
        unreadable="P(W | r)",
    ),
    *typed(NET, "~B | M, J", right="Σ_e Σ_a P(~b) P(e) P(a|~b,e) P(j|a) P(m|a) / P(j, m)"),
    *typed(
        {**NET, "edges": "T -> L <- F"},
        "L",
        right="""sum_t sum_f P(T=t) P(F=f) P(L | T=t, F=f) ¦ Σ_T Σ_F P(T=t) P(F=f) P(L|T=t,F=f)
        ¦ Σ_f P(F=f) [P(T=t) P(L|T=t,F=f) + P(T=F) P(L|T=F,F=f)]""",
        wrong="Σ_t Σ_f P(T=t) P(F=f) P(L | T=true, F=f) ¦ Σ_t Σ_f P(T=t) P(F=F) P(L|T=t,F=F)",
        unreadable="Σ_t Σ_f P(T=f) P(F=t) P(L | T=f, F=t) ¦ Σ_x P(x) ¦ Σ_F P(F=F)",
    ),
    *typed(NET, "B | E", right="P(B) ¦ P(B|e) = P(B) ¦ α P(B) P(e)", wrong="P(B) P(e) ¦ P(B|e)"),
    *typed(NET, "B, ~E", right="P(b) P(¬e) ¦ P(B)(1-P(e)) = 0.1 * 0.8 = 0.08", wrong="P(b) P(e)"),
    *typed(
        NAMED,
        "Late",
        right="""Σ_w P(w) Σ_{x_1} P(x_1|w) P(l|x_1,w) ¦ sum_{Weather, X1} P(Weather) P(X1|Weather) \
        P(Late|X1,Weather) ¦ Σ_x1 [P(sun)P(x1|sun)P(L|x1,sun) + P(fog)P(x1|fog)P(L|x1,fog) + \
        P(W=rain)P(x1|rain)P(L|x1,rain)]""".replace("\\\n", ""),
        wrong="P(W) Σ_x1 P(x1|W) P(L|x1,W)",
    ),
]


@pytest.mark.parametrize(("given", "text", "deserved"), TYPED)
def test_an_expression_gets_the_verdict_that_it_deserves(given, text, deserved):
    assert question(given).verdict(text) == deserved


@pytest.mark.parametrize(
    ("text", "reason", "credit"),
    [
        (BODY, "it is not normalised", Fraction(1, 2)),
        ("α P(B) sum_e sum_a P(a|B,e) P(j|a)", "a table is missing", 0),
        ("α P(B) P(e) sum_a P(a|B,e) P(j|a)", "a sum is missing", 0),
        (f"α {BODY} P(m|a)", "a table that does not belong", 0),
        (f"α sum_b {BODY}", "a sum that does not belong", 0),
        ("α P(B, j)", "is not an entry", 0),
    ],
)
def test_a_wrong_expression_is_told_what_is_amiss(text, reason, credit):
    judged = question({**NET, "query": "B | J"}).judge_text(text)
    assert reason in judged.reason
    assert judged.credit == credit


def bold_answer(given):
    blocks = document(source(given, ask="expression")).blocks
    answer = next(b.text for b in blocks if isinstance(b, Paragraph) and b.role == "answer")
    (bold,) = re.findall(f"{BOLD}(.*?){END_BOLD}", str(answer))
    return bold


def random_query(seed):
    rng = Random(seed)
    net = random_net(rng, 5, density=0.5)
    first, *others = rng.sample(net.names, rng.randint(1, 3))
    terms = [f"{name}={rng.choice(net[name].values)}" for name in (first, *others)]
    query = " | ".join(filter(None, [rng.choice([first, terms[0]]), ", ".join(terms[1:])]))
    variables = {
        name: {key: each[key] for key in ("values", "parents")}
        for name, each in as_variables(net).items()
    }
    return {"kind": "bayes-net", "variables": variables, "query": query}


@pytest.mark.parametrize("seed", range(25))
def test_the_bold_expression_is_right_and_equals_the_full_joint_table(seed):
    given = random_query(seed)
    asked = question(given)
    bold = bold_answer(given)
    assert asked.verdict(bold) == "right"
    assert asked.verdict(asked.samples.right) == "right"

    net, shape = asked.case.problem.net, asked.shape
    tables = ArbitraryTables(shape.variables.values, 7)

    def entry(name, world):
        row = tables.row(name, {parent: world[parent] for parent in net[name].parents})
        return row[net[name].values.index(world[name])]

    def total(event):
        worlds = (dict(zip(net.names, each, strict=True)) for each in net.settings(net.names))
        fitting = (world for world in worlds if event.items() <= world.items())
        return sum(prod(entry(name, world) for name in net.names) for world in fitting)

    settings = (dict(zip(shape.free, each, strict=True)) for each in net.settings(shape.free))
    due = [total(each | shape.known) / total(shape.evidence) for each in settings]
    assert shape._normalised(asked.read(bold, ""), tables) == due


def test_any_mangled_expression_gets_a_verdict():
    rng, asked = Random(1), question({**NET, "query": "B | J"})
    pieces = [*"()[]{}|,=/+-'_∑αZ0∈", "", "P(", "\\frac", " where ", "\n"]
    verdicts = {asked.verdict(mutated(rng, f"α {BODY}", pieces)) for _ in range(400)}
    assert verdicts == {"right", "wrong", "unreadable"}


def test_an_expression_past_the_work_limit_goes_to_a_person():
    roots = [f"R{number}" for number in range(18)]
    asked = question({"kind": "bayes-net", "edges": [[r, "C"] for r in roots], "query": "C"})
    with pytest.raises(Unreadable, match="steps"):
        asked.judge_text(f"1 {asked.samples.right}")


def test_the_key_says_which_tables_drop_out():
    page = words(source({**NET, "query": "B | J"}, ask="expression"))
    assert "M is no ancestor of the query or the evidence" in page


@pytest.mark.parametrize("seed", range(10))
def test_a_blanket_is_the_least_set_that_separates_a_variable_from_the_rest(seed):
    net = random_net(Random(seed), 7)
    for name in net.names:
        rest = set(net.names) - {name}
        tied = {
            other
            for other in rest
            if Separation(net, (name,), (other,), tuple(rest - {other})).active_path
        }
        assert set(blanket_of(net, name)) == tied


@pytest.mark.parametrize(
    ("text", "deserved"),
    [
        *((each, "right") for each in ("{A, E}", "e and a", "AE", "MB(B) = {A, E}")),
        ("The Markov blanket of B is A, E.", "right"),
        *((each, "wrong") for each in ("A", "A, B, E", "none", "∅")),
        *((each, "unreadable") for each in ("MB(J) = {A, E}", "A or E")),
    ],
)
def test_a_blanket_gets_the_verdict_that_it_deserves(text, deserved):
    assert question(NET, "blanket", of="B").verdict(text) == deserved


def test_a_lone_variable_has_an_empty_blanket():
    given = {"kind": "bayes-net", "variables": {"A": 0.5, "B": 0.5}}
    assert question(given, "blanket", of="A").verdict("empty") == "right"


def test_a_problem_draws_only_its_first_blanket():
    parts = [{"ask": "blanket", "of": name} for name in "EAJ"]
    sheet = source(NET, ask=None, parts=parts)
    figures = [str(block.caption) for block in document(sheet).blocks if isinstance(block, Figure)]
    assert figures[1:] == ["E has a heavy outline, and its Markov blanket is shaded."]
    assert words(sheet).count("shows the blanket") == 1


@pytest.mark.parametrize("asks", [["expression", "probability"], ["distribution", "expression"]])
def test_a_part_says_once_which_tables_drop_out(asks):
    variables = {"A": 0.5, "B": {"parents": ["A"], "p": [0.1, 0.3]}, "C": 0.2}
    given = {"kind": "bayes-net", "variables": variables, "query": "A | B"}
    assert len(re.findall(r"drops\s+out", words(source(given, ask=asks)))) == 1


@pytest.mark.parametrize(
    "names",
    ["P Z X", "a_b c%d e#f", "Sum Alpha Rain", "X1 X2 X10", "rain wet slip", "T F I"],
)
def test_the_bold_expression_is_right_whatever_the_names(names):
    first, second, third = names.split()
    for query in (f"{third} | {first}", f"{first} | ~{third}", third):
        given = {"kind": "bayes-net", "edges": [[first, second], [second, third]], "query": query}
        asked = question(given)
        assert asked.verdict(bold_answer(given)) == "right", bold_answer(given)
        assert asked.verdict(asked.samples.right) == "right", asked.samples.right


def test_a_decision_has_no_table():
    given = {
        "kind": "bayes-net",
        "variables": {"A": 0.5, "B": {"parents": ["A", "Act"], "p": [0.1, 0.2, 0.3, 0.4]}},
        "decision": {"name": "Act", "values": ["go", "stay"]},
        "utility": {"parents": ["B"], "u": [1, 0]},
        "query": "B | Act=go",
    }
    asked = question(given)
    assert asked.value == {"tables": ["A", "B"], "summed": ["A"]}
    assert asked.verdict("sum_a P(a) P(B | a, go)") == "right"
    assert asked.verdict("P(go) sum_a P(a) P(B | a, go)") == "wrong"


def test_a_problem_says_once_that_any_equal_form_is_right():
    said = words(
        """problems:
- given: {kind: bayes-net, edges: A -> B -> C -> D}
  parts: [{given: {query: A | D}, ask: expression}, {given: {query: D}, ask: expression}]
"""
    )
    assert said.count("Any equal expression") == said.count("stands outside the sums") == 1
