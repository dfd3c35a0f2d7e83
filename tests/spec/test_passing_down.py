"""What parts inherit beside `given` and `solve`, and what they do not."""

from tests.helpers import mistakes, read

DIGITS = """
digits: 4
problems:
- given: {kind: mdp, discount: 0.5, transitions: [[a, go, a, 1, 1]]}
  solve: {algorithm: value-iteration, digits: 2}
  parts:
  - {id: of-solve, ask: values}
  - {id: of-sheet, solve: {algorithm: policy-iteration}, ask: values}
  - digits: 5
    parts:
    - {id: of-part, ask: values}
    - {id: kept, solve: {algorithm: policy-iteration}, ask: values}
    - {id: own, solve: {digits: 1}, ask: values}
- {given: {kind: nim, piles: [1]}, solve: {algorithm: minimax}, ask: values}
"""


def test_the_nearest_digits_hold_and_an_algorithm_drops_only_those_of_solve():
    parts = [part for part in read(DIGITS).walk() if part.keys.id]
    found = {part.id: part.case.method.digits for part in parts}
    assert found == {"of-solve": 2, "of-sheet": 4, "of-part": 5, "kept": 5, "own": 1}
    assert not parts[0].case.method.alternatives().get("digits")


def test_an_ask_above_the_parts_that_complete_its_given_is_sent_down():
    (found,) = mistakes("""problems:
- given: {kind: terms, variables: lower-case}
  ask: unifier
  parts:
  - given: {pair: [P(x), P(A)]}
  - given: {pair: [P(x), P(B)]}
""")
    assert found.place.line == 3
    assert "has no `pair`" in found.message
    assert "put `ask` under `each`" in found.message


def test_an_ask_above_the_parts_that_name_its_method_is_sent_down():
    found = mistakes("""problems:
- given: {kind: nim, piles: [1]}
  ask: pruned
  parts:
  - solve: {algorithm: alpha-beta}
""")
    assert any("put `ask` under `each`" in each.message for each in found)


COIN = "{kind: bayes-net, variables: {Rain: 0.5}, query: Rain}"


def test_a_solve_that_no_part_uses_is_a_mistake():
    drawn = "{solve: {algorithm: prior-sampling, random: [0.5]}, ask: estimate}"
    sheet = f"problems:\n- given: {COIN}\n  solve: {{digits: 2}}\n  parts: [{drawn}%s]"
    assert "no part uses this `solve`" in str(mistakes(sheet % ""))
    assert read(sheet % ", {ask: probability}").answers()


def test_an_unknown_ask_is_offered_those_of_its_kind():
    chain = "{kind: hmm, transition: {a: {a: 1}}}"
    told = str(mistakes(f"problems: [{{given: {chain}, ask: future}}]"))
    assert "`stationary`" in told and "`vpi`" not in told
