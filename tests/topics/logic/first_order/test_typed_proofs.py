"""Marking first-order refutations as students write them."""

import json
import random
import re
from itertools import product

import pytest

from generator.answers.tokens import tokens_of
from generator.document.blocks import Table
from generator.reading.sentences.variables import Signature
from generator.topics.logic.first_order.typed_proofs import FirstOrderProofLines
from tests.helpers import answer, document, read, source
from tests.topics.samples import grade


def given(*kb, query=None, **keys):
    return {"kind": "first-order", "kb": list(kb), **({"query": query} if query else {}), **keys}


DOG = given(
    "forall x. Dog(x) => Barks(x)",
    "exists x. Dog(x) & Owns(Ann, x)",
    "forall x, y. Owns(x, y) & Barks(y) => Awake(x)",
    query="Awake(Ann)",
)
KEYS = given("forall x. Door(x) => exists y. Opens(y, x)", "Door(A)", query="exists z. Opens(z, A)")
TWINS = given("P(x) | P(y)", "~P(x) | ~P(y)")
SAME = given("A = B", "P(f(A))", query="P(f(B))")
GUARDED = given("Q(x) => f(x) = g(x)", "P(f(A))", "Q(A)", query="P(g(A))")
DRINKER = given("Pub", query="exists x. Drinks(x) => forall y. Drinks(y)")
NUMERALS = given("Less(0, 1)", "Less(x, y) => x != y", query="0 != 1")
PROLOG = given("parent(X, Y) => kin(X, Y)", "exists X. parent(X, bo)", query="kin(Z, bo)") | {
    "variables": "upper-case"
}
PROVABLE = [DOG, KEYS, TWINS, SAME, DRINKER, NUMERALS, PROLOG]

START = (
    "1. ~Dog(x) | Barks(x) (given); 2. Dog(D) (KB); 3. Owns(Ann, D) (KB); "
    "4. ~Owns(x, y) | ~Barks(y) | Awake(x) (KB); 5. ~Awake(Ann) (negated query); "
)
END = "; 7. ~Barks(D) | Awake(Ann) (3, 4); 8. Awake(Ann) (6, 7); 9. {} (5, 8)"


def marked(lines, problem=DOG):
    block = "|\n" + "".join(f"    {line.strip()}\n" for line in lines.split("; "))
    return grade(read(source(problem, ask="proof")), "q", "proof", block)


@pytest.mark.parametrize(
    "line",
    [
        "6. Barks(D)",
        "6. Barks(D) from 1, 2",
        "6) Barks(D) [1,2] {x/D}",
        "6. Barks(D) 1+2",
        "6. Barks(D) -- 1, 2;θ = {x: D}",
        "6. Barks(D) (R 1,2)",
        "6. Barks(D) (1,2, D/x)",
        "6. Barks(D) (1, 2;x=D)",
        "6. Barks(D) resolve 1 and 2, θ = {x ↦ D}",
        "6. Barks(D) resolve(1,2) with x := D",
        "6. Barks(D) {x -> D} from 2 and 1",
        "6. Barks(D) [x/D] (1, 2)",
        "6. Barks(D) by resolution of 1 and 2 on Dog(x), mgu {x1/D}",
        "6. {Barks(D)} 1, 2 x=D",
        "6. Resolve 1 and 2 with {x/D}: Barks(D)",
        "6. From 1 and 2 we get barks(D)",
        "6. {~Dog(z), Barks(z)} + {Dog(D)} => {Barks(D)}",
        "| 6 | Barks(D) | 1, 2 | {x/D} |",
        "C6: Barks (D) (C1, C2)",
        r"6. $Barks(D)$ (1, 2) $\theta = \{x/D\}$",
        "10. ~Dog(D) | Barks(D) (instance of 1) {x/D}; 6. Barks(D) (10, 2)",
    ],
)
def test_a_step_is_right_however_it_is_written(line):
    assert marked(START + line + END).verdict == "right"


@pytest.mark.parametrize(
    ("problem", "lines"),
    [
        (
            DOG,
            re.sub(r"\by\b", "q", re.sub(r"\bx\b", "p", START)) + "6. Barks(D) (1,2) {p/D}" + END,
        ),
        (DOG, (START + "6. Barks(D)" + END).replace("D)", "sk_1)")),
        (
            DOG,
            START.replace("~Dog(x) | Barks(x)", "Dog(x) => Barks(x)") + "6. Barks(D) (1,2)" + END,
        ),
        (DOG, "Query: Awake(Ann); ∃x (Dog(x) ∧ Owns(Ann, x)); " + START + "6. Barks(D)" + END),
        (
            DOG,
            "5. Dog(c) & Owns(Ann, c); 6. Barks(c) (1, 5); 7. ¬Owns(x,c) v Awake(x) (3, 6); "
            "8. Awake(Ann) (5, 7); 9. □ (4, 8); QED",
        ),
        (KEYS, "~Door(x') | Opens(key(x'), x'); Door(A); ~Opens(z, A); Opens(key(A), A); nil"),
        (TWINS, "1. P(x) | P(y); 2. ~P(u) | ~P(v); 3. P(x) factor 1; 4. ~P(u) (2); 5. □ (3, 4)"),
        (TWINS, "3. □ (1, 2)"),
        (DRINKER, "1. Drinks(x); 2. ~Drinks(c); 3. □ (1, 2) {x/c}"),
        (
            NUMERALS,
            "1. Less(0,1); 2. ~Less(x,y) | x != y; 3. 0 = 1; 4. 0 ≠ 1 1, 2 {x/0, y/1}; 5. □",
        ),
        (
            SAME,
            "1. A = B; 2. P(f(A)); 3. ~P(f(B)); 4. x != y | ~P(f(x)) | P(f(y)) (equality axiom); "
            "5. ~P(f(A)) | P(f(B)) (1, 4); 6. P(f(B)) (2, 5); 7. false (3, 6)",
        ),
        (given("P(A)", query="P(B)"), "There is no proof"),
        (given("P(A)", query="P(B)"), "1. P(A); 2. ~P(B); No resolvents, so not entailed"),
        (given("P(A)", query="P(B)"), "1 and 2 do not unify (a clash), so there is no proof"),
        (SAME, "4. P(f(B)) (1, 2, paramodulation); 5. □ (3, 4)"),
        (SAME, "4. P(f(B)) (demodulation 1, 2); 5. □ (3, 4)"),
        (SAME, "4. ~P(f(A)) (substitute 1 into 3); 5. □ (2, 4)"),
        (SAME, "1. A = B; 2. P(f(A)); 3. ~P(f(B)); 4. P(f(B)); 5. □"),
        (GUARDED, "5. ~Q(A) | P(g(A)) (1, 2) {x/A}; 6. P(g(A)) (3, 5); 7. □ (4, 6)"),
        (DOG, START.replace("D) (KB)", "D) (KB, Skolem constant D)") + "6. Barks(D)" + END),
        (DOG, START + "6. Barks(D) (3)" + END),
        (
            DOG,
            "1. ~Dog(x) | Barks(x); 2a. Dog(D) (from 2); 2b) Owns(Ann, D); 5. Barks(D) (1,2a); "
            "6. ~Barks(D) | Awake(Ann) from 2b and 3; 7. Awake(Ann) (5, 6); 8. □ (4, 7)",
        ),
    ],
)
def test_a_valid_refutation_is_right(problem, lines):
    assert marked(lines, problem).verdict == "right"


@pytest.mark.parametrize("problem", PROVABLE)
def test_the_json_and_the_printed_table_are_right(problem):
    assert marked(json.dumps(answer(problem, None, "proof")), problem).verdict == "right"
    blocks = document(source(problem, ask="proof")).blocks
    table = next(each for each in blocks if isinstance(each, Table) and each.role == "answer")
    rows = ("  ".join(map(str, row)) for row in (table.header, *table.rows))
    assert marked("; ".join(rows), problem).verdict == "right"


@pytest.mark.parametrize(
    ("problem", "lines", "reason"),
    [
        (DOG, START + "6. Barks(x) (1, 2)" + END, "line 6 of the proof: the unifier of lines"),
        (DOG, START + "6. Barks(D) (1, 2) {x/Ann}" + END, "the unifier that it states"),
        (DOG, START + "6. Barks(Ann) (1, 2)", "is not a resolvent"),
        (DOG, START + "6. Awake(Ann) (3, 4)", "a literal of lines 3 and 4 is lost"),
        (DOG, START + "6. Barks(D) | Dog(D) (1, 2)", "`Dog(D)` does not belong"),
        (DOG, START + "6. Barks(D) (1, 3)", "no pair of opposite literals"),
        (DOG, START + "6. Barks(x) factor 1", "no factor or instance of line 1"),
        (DOG, START + "6. □", "no two earlier lines"),
        (DOG, START + "6. □ (1, 2, 3)", "does not follow"),
        (DOG, "1. Awake(Ann) (query)", "must be negated"),
        (DOG, "1. Dog(x) (given)", "needs a Skolem term"),
        (DOG, "1. Dog(Ann) (given)", "must be new"),
        (KEYS, "1. ~Door(x) | Opens(k(x), x); 2. ~Door(A) | Opens(A, A) (1)", "clashes with `A`"),
        (GUARDED, "5. P(g(A)) (1, 2)", "does not follow from lines 1 and 2"),
        (DOG, "1a. Dog(D); 1b. Owns(Ann, D); 2a. Barks(D) (1a, 1b)", "line 2a of the proof"),
        (KEYS, "1. ~Door(x) | Opens(K, x); 2. Opens(K, A); 3. □", "needs a Skolem function"),
        (given("exists x. P(x)", "exists x. ~P(x)"), "P(c); ~P(c); □", "two different things"),
        (given("P(x, f(x))", "~P(y, y)"), "3. □ (1, 2)", "occurs check"),
        (given("P(A)", "~P(B)"), "3. □ (1, 2)", "`A` clashes with `B`"),
        (given("P(x) | Q(x)", "~P(A) | ~Q(A)"), "3. □ (1, 2)", "two pairs of literals at once"),
        (DRINKER, "1. □ (given)", "is not a clause"),
        (SAME, "1. x = y (axiom)", "is not a clause"),
    ],
)
def test_a_wrong_refutation_is_told_its_first_fault(problem, lines, reason):
    found = marked(lines, problem)
    assert found.verdict == "wrong"
    assert reason in found.reason


@pytest.mark.parametrize(
    ("problem", "lines"),
    [
        (DOG, "1a. Dog(D); 1b. Owns(Ann, D); 2. ~Dog(x) | Barks(x); 3. Barks(D) (1, 2)"),
        (given("P(A)", query="P(B)"), "I ran out of time, so no proof"),
        (DOG, START + "6. Barks(D) (1, 2); 7. Awake(Ann) (3, 4, 6); 8. □ (5, 7)"),
        (DOG, (START + "6. Barks(D)" + END).replace("D)", "w)")),
        (given(" | ".join(f"P(x{n}, y{n})" for n in range(12)), "~P(A, B)"), "3. □ (1, 2)"),
    ],
)
def test_what_is_sound_but_no_resolution_or_past_the_limit_goes_to_a_person(problem, lines):
    assert marked(lines, problem).verdict == "unreadable"


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("3. P(x) (factor 1) {y/x}; 4. □ (2, 3) {x/A}", "right"),
        ("3. P(z) (factor 1) {x/y}; 4. □ (2, 3) {u/A, q/B}", "right"),
        ("3. □ (1, 2) {x/y}", "right"),
        ("3. P(x) {y/A}; 4. □ (2, 3)", "right"),
        ("3. P(x) (factor 1) {y/A}; 4. □ (2, 3)", "wrong"),
        ("3. □ (1, 2) {x/A, y/B}", "wrong"),
        ("3. P(z) (factor 1); 4. ~P(u) (factor 2); 5. □ (3, 4) {z/A, u/B}", "wrong"),
        ("3. P(z) (factor 1); 4. ~P(u) (factor 2); 5. □ (3, 4) {z/f(u)}", "wrong"),
    ],
)
def test_a_stated_binding_is_a_fault_just_if_it_contradicts_the_step(lines, verdict):
    assert marked(lines, given("P(x) | P(y)", "~P(u) | ~P(w)")).verdict == verdict


def test_the_answer_page_takes_a_factor_and_its_unifier():
    shape = FirstOrderProofLines(Signature((("P", 1),), ()), lambda name: name in "xy")
    rows = [{"clause": "P(x) | P(y)"}, {"clause": "P(x)", "first": "1", "unifier": "{y/x}"}]
    typed = shape.parse(tokens_of("1. P(x) | P(y) (given); 2. P(x) (factor 1) {y/x}"))
    assert shape.of_filling(rows) == typed
    assert typed.lines[1].unifier


APART = given("P(x, A)", query="exists x. P(B, x)")
THIEF = given("exists x. Thief(x)", "Butler(Jo)", query="exists x. Thief(x) & Butler(x)")


@pytest.mark.parametrize(
    ("problem", "lines", "verdict", "reason"),
    [
        (APART, "1. P(x,A); 2. ~P(B,x); 3. {} (1,2) {x/B, x/A}", "unreadable", "`x` twice"),
        (APART, "1. P(x,A); 2. ~P(B,y); 3. {} (1,2) {A/B}", "unreadable", "neither `A` nor"),
        (given("P(x, f(x))", "~P(y, x)"), "3. □ (1,2) {y/x, x/f(x)}", "unreadable", "contains"),
        (THIEF, "1. Thief(Jo)", "wrong", "must be new"),
        (THIEF, "1. Thief(S); 2. Butler(K) (negated query); none", "wrong", "must be negated"),
        (THIEF, "The empty clause cannot be derived", "right", ""),
        (APART, "1. P(x,A); 2. ~P(B,y) (¬query, Skolemised); 3. {} (1,2)", "right", ""),
        (APART, "K1. P(x,A); Q1. ~P(B,y); R1. {} (K1,Q1)", "right", ""),
        (APART, "C1. P(x,A); C2. ~P(B,y); R1. ~P(B,A) (C2); R2. {} (C1,R1)", "right", ""),
        (APART, "A: P(x,A); NG: ~P(B,y); B: {} [A, NG, y/A]", "right", ""),
        (APART, "(a) P(x,A); (b) ~P(B,y); (c) {} (a,b)", "right", ""),
        (APART, "(iv) P(x,A) v P(x,A); (v) ~P(B,y); (vi) {} from iv and v", "right", ""),
        (APART, "(a) P(x,A); (b) ~P(B,y); (c) {} (a,a)", "wrong", "line c of"),
        (APART, "K1. P(x,A); Q1. ~P(B,y); R1. {} (1,1)", "unreadable", "without its letter"),
    ],
)
def test_labels_notes_and_unifiers_are_taken_as_meant(problem, lines, verdict, reason):
    found = marked(lines, problem)
    assert found.verdict == verdict
    assert reason in (found.reason or "")


def test_a_note_is_quoted_with_its_commas():
    assert "|" not in marked("1. Dog(D) (mine, new)").reason.split("write")[0]


def test_a_skolem_constant_is_one_object_for_the_whole_clause():
    sheet = read(source(given("exists x. King(x) & forall y. King(y) => y = x"), ask="cnf"))
    assert "does not follow" in grade(sheet, "q", "cnf", "King(A) & y = A").reason


def test_the_key_says_which_variable_is_renamed():
    problem = given("(exists x. P(x)) & (exists x. Q(x)) & forall x. R(x)")
    tables = (
        each for each in document(source(problem, ask="cnf")).blocks if isinstance(each, Table)
    )
    assert any(
        "third quantified" in str(cell) for each in tables for row in each.rows for cell in row
    )


def test_prose_is_not_quoted_as_a_formula():
    assert (
        "`Nothing resolves, I give up` means"
        in marked("1. Dog(D); Nothing resolves, I give up").reason
    )


def test_a_misspelt_predicate_goes_to_a_person_by_name():
    found = marked(START + "6. Brks(D) (1, 2)" + END)
    assert found.verdict == "unreadable"
    assert "`Brks` is not a predicate" in found.reason
    assert "another number of arguments" in marked("Dog(x, y)").reason


def test_sound_steps_earn_their_share_and_giving_up_earns_nothing():
    assert marked(START + "6. Barks(D) (1, 2); 7. ~Barks(D) | Awake(Ann) (3, 4)").credit == 0.5
    assert marked("1. P(x) | P(y); 2. P(x) (factor 1)", TWINS).credit > 0
    assert marked("no proof").credit == 0


def as_lines(proof):
    return "; ".join(
        f"{number}. {' | '.join(line['clause']) or '□'} {line['from'] or '(given)'}"
        for number, line in enumerate(proof, 1)
    )


@pytest.mark.parametrize("problem", [DOG, KEYS, TWINS, SAME, DRINKER])
@pytest.mark.parametrize("seed", range(3))
def test_the_keys_proof_is_right_with_other_names_in_another_order(problem, seed):
    chance = random.Random(seed)
    proof = answer(problem, None, "proof")
    own = set(re.findall(r"\w+", json.dumps(problem)))
    for line in proof:
        suffix = str(chance.randrange(10, 99))

        def renamed(name, suffix=suffix):
            if name[0][0] in "uvwxyz":
                return name[0] + suffix
            return name[0] if name[0] in own else f"Sk{name[0]}"

        line["clause"] = [re.sub(r"\w+", renamed, each) for each in line["clause"]]
        chance.shuffle(line["clause"])
        chance.shuffle(line["from"])
    typed = as_lines(proof).replace("~", chance.choice("¬~!")).replace("|", chance.choice("∨|"))
    assert marked(typed, problem).verdict == "right"


# Clauses of (sign, predicate, argument), with `x` as their only variable.
LITERALS = list(product((True, False), "PQ", "ABx"))


def spelt(clause):
    return [f"{'~' * (not sign)}{name}({term})" for sign, name, term in sorted(clause)]


def at(clause, term):
    return frozenset((sign, name, term if own == "x" else own) for sign, name, own in clause)


def steps_from(first, second):
    """By brute force over the instances of both."""
    for one, other in product(*([at(each, term) for term in "ABx"] for each in (first, second))):
        for sign, *atom in one:
            if (not sign, *atom) in other:
                yield (one - {(sign, *atom)}) | (other - {(not sign, *atom)})


def follows(clauses, claim):
    """A third object stands for all those with no name."""
    atoms = list(product("PQ", "ABC"))
    worlds = (dict(zip(atoms, row, strict=True)) for row in product((True, False), repeat=6))

    def holds(clause, world):
        return all(any(world[p, t] == sign for sign, p, t in at(clause, each)) for each in "ABC")

    return all(holds(claim, each) for each in worlds if all(holds(c, each) for c in clauses))


@pytest.mark.parametrize("seed", range(60))
def test_a_step_is_accepted_if_brute_force_finds_it_and_faulted_if_it_is_unsound(seed):
    chance = random.Random(seed)
    first, second = (frozenset(chance.sample(LITERALS, chance.randint(1, 3))) for _ in range(2))
    valid = sorted(steps_from(first, second), key=sorted)
    clause = chance.choice(valid or [frozenset()])
    if seed % 2:
        clause ^= {chance.choice(sorted(clause) * 6 + LITERALS)}
    kb = [" | ".join(spelt(each)) for each in (first, second)]
    problem = given(*kb, "R(A, B)", "P(C) | Q(C)", "Z", "~Z")
    proof = [(first, []), (second, []), (clause, [1, 2])]
    typed = as_lines([{"clause": spelt(each), "from": cited} for each, cited in proof])
    found = marked(typed + "; 4. Z; 5. ~Z; 6. □ (4, 5)" * bool(clause), problem)
    if clause in valid:
        assert found.verdict == "right"
    if not follows([first, second], clause):
        assert found.verdict == "wrong"
        assert "line 3 of the proof" in found.reason


def unspelt(line):
    found = (re.fullmatch(r"(~?)(\w)\((\w+)\)", each).groups() for each in line["clause"])
    return frozenset((not sign, name, term if term in "AB" else "x") for sign, name, term in found)


@pytest.mark.parametrize("seed", range(30))
def test_a_proof_of_the_prover_with_one_line_changed_is_wrong_at_that_line(seed):
    chance = random.Random(seed)
    while True:
        kb = [frozenset(chance.sample(LITERALS, chance.choice((1, 2, 2)))) for _ in range(6)]
        is_short = any(follows(pair, frozenset()) for pair in product(kb, repeat=2))
        if follows(kb, frozenset()) and not is_short:
            break
    problem = given(*(" | ".join(spelt(each)) for each in kb), "R(A, B)")
    proof = answer(problem, None, "proof")
    assert marked(as_lines(proof), problem).verdict == "right"
    for at, line in enumerate(proof):
        if len({term for each in line["clause"] for term in re.findall(r"[u-z]\d*", each)}) > 1:
            break  # brute force knows one variable
        clause = unspelt(line) ^ {chance.choice(sorted(unspelt(line)) * 6 + LITERALS)}
        changed = [*proof[:at], line | {"clause": spelt(clause)}, *proof[at + 1 :]]
        found = marked(as_lines(changed if clause else changed[: at + 1]), problem)
        parents = [unspelt(proof[number - 1]) for number in line["from"]]
        sources = [parents] if len(parents) == 2 else [[each] for each in kb]
        if not any(follows(each, clause) for each in sources) and len(parents) != 1:
            assert found.verdict == "wrong"
            assert f"line {at + 1} of the proof" in found.reason
        elif len(parents) == 2 and clause in steps_from(*parents):
            assert f"line {at + 1} of the proof" not in found.reason


@pytest.mark.parametrize(
    "problem",
    [
        given("forall x. exists y. R(x, y)", query="exists y. forall x. R(x, y)"),
        given("exists x. R(x, x)", query="forall x. R(x, x)"),
        given("exists x. forall y. R(x, y)", query="exists y. forall x. R(x, y)"),
    ],
)
def test_no_refutation_of_a_satisfiable_set_is_right(problem):
    sheet = read(source(problem, ask="proof"))
    chance = random.Random(1)
    for _ in range(60):
        terms = chance.choices(["x", "y", "c", "d", "f(x)", "g(y)", "f(y)"], k=4)
        typed = "R({}, {}); ~R({}, {}); □".format(*terms)
        assert grade(sheet, "q", "proof", typed).verdict != "right"


@pytest.mark.parametrize("last", ["{}", "{ }", "contradiction"])
def test_the_empty_clause_needs_no_number(last):
    assert marked(f"1. P(x) | P(y); 2. ~P(x) | ~P(y); 3. P(x); {last}", TWINS).verdict == "right"


def test_a_number_among_lettered_lines_goes_to_a_person():
    lines = "a. Door(A); b. ~Opens(z, A); c. ~Door(x) | Opens(f(x), x); d. Opens(f(A), A) (1, 3)"
    assert marked(f"{lines}; e. {{}} (b, d)", KEYS).verdict == "unreadable"


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("3. {} (1, 2); So KB ⊨ P(A)", "right"),
        ("3. {} (1, 2); So ~P(A) leads to a contradiction", "right"),
        ("3. {} (1, 2); So KB ⊨ ~P(A)", "unreadable"),
        ("3. {} (1, 2); Therefore ~P(A)", "unreadable"),
    ],
)
def test_a_conclusion_may_not_deny_what_is_proved(ending, verdict):
    assert marked(f"1. P(x); 2. ~P(A); {ending}", given("P(x)", query="P(A)")).verdict == verdict


def test_a_line_that_joins_two_others_goes_to_a_person():
    lines = "1. Door(A); 2. ~Door(x) | Opens(f(x), x); 3. ~Opens(z, A); 4. Opens(f(A), A) (1, 2)"
    joined = "5. Opens(f(A), A) & ~Opens(f(A), A) (3, 4); 6. {} (3, 4)"
    assert marked(f"{lines}; {joined}", KEYS).verdict == "unreadable"
