"""Whether the formulas are true in the sheet's world, and what makes them so."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from generator.answers.leads import OwnWords
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict, saying
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.working import Answer, Step, Steps, Working, table
from generator.core.limits import Budget, Limits
from generator.core.words import capital, count, strong
from generator.document.formula import Row, row
from generator.document.prose import Prose, Text, sentence
from generator.reading.sentences.terms import Term, substituted, subterms
from generator.reading.sentences.tree import (
    EXISTS,
    FOR_ALL,
    And,
    Atom,
    Implies,
    Or,
    Quantified,
    Sentence,
    atom_of,
    parts_of,
    subsentences,
)
from generator.reading.sentences.variables import atoms_in, with_terms
from generator.topics.logic.asks.verdicts import SUBJECTS
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.kind_world import with_own_names
from generator.topics.logic.first_order.worlds import Binding, is_true
from generator.topics.logic.sentences.printing import as_maths, listed, symbol_maths, term_maths

_MOST_STEPS = 16
_MOST_ROWS = 10
_MOST_GROUNDS = 8
_OPERATIONS_PER_STEP = 20  # one part of a formula takes about as long as these

_PHRASES = {
    **saying(["true", "hold", "satisfied", "a model", "⊨"], holds=True),
    **saying(["false", "fails", "falsified", "⊭"], holds=False),
}
_WORLDS = tuple(f"{word} {which} world" for word in ("in", "for") for which in ("the", "this"))


class _WeightedBudget(Budget):
    """A step costs more where the atoms are large."""

    def __init__(self, limits: Limits, weight: int) -> None:
        super().__init__(limits, "use a smaller domain, or fewer quantifiers within each other")
        self.weight = weight

    def spend(self, nodes: int = 0, operations: int = 0) -> None:
        super().spend(nodes, operations * self.weight)


class _Evaluation:
    """The value of each formula, and the steps that show the value of the whole."""

    def __init__(self, case: FirstOrderCase) -> None:
        assert case.problem.world
        self.world = with_own_names(case.problem.world)
        kb = case.problem.closed_kb
        largest = max((len(list(subterms(atom))) for atom in atoms_in(kb)), default=0)
        self.budget = _WeightedBudget(case.limits, _OPERATIONS_PER_STEP + 3 * largest)
        self.values = [self.truth(each, {}) for each in kb]
        deciding = kb if all(self.values) else [kb[self.values.index(False)]]
        steps = (step for each in deciding for step in self.steps_for(each, {}))
        self.steps = list(islice(steps, _MOST_STEPS + 1))
        if len(self.steps) > _MOST_STEPS:
            self.steps[-1] = Working("The rest is checked in the same way.")

    def truth(self, formula: Sentence, binding: Binding) -> bool:
        return is_true(formula, self.world, binding, self.budget)

    def deciding_parts(self, formula: Sentence, binding: Binding) -> list[Sentence]:
        """One that settles the value alone, if there is one, and else all."""
        parts = parts_of(formula)
        if isinstance(formula, And | Or | Implies):
            for index, part in enumerate(parts):
                settles = index == 1 if isinstance(formula, Implies) else isinstance(formula, Or)
                if self.truth(part, binding) == settles:
                    return [part]
        return list(parts)

    def example(self, formula: Quantified, outer: Binding) -> Binding | None:
        """The first witness of ∃, or the first counterexample to ∀."""
        if formula.sign not in (FOR_ALL, EXISTS):
            return None
        wanted = formula.sign == EXISTS
        cases = self.world.bindings(formula, outer)
        return next((each for each in cases if self.truth(formula.body, each) == wanted), None)

    def is_shown_by(self, formula: Sentence, named: Binding) -> bool:
        """Whether these objects, for its first variables, are a witness or a counterexample."""
        sign = EXISTS if all(self.values) else FOR_ALL
        variables: list[str] = []
        while isinstance(formula, Quantified) and formula.sign == sign:
            variables += formula.variables
            formula = formula.body
        if not (named.keys() <= set(variables) and set(named.values()) <= set(self.world.domain)):
            return False
        rest = tuple(name for name in variables if name not in named)
        return self.truth(Quantified(sign, rest, formula), named) == all(self.values)

    def claim(self, formula: Sentence, binding: Binding) -> Prose:
        instance = with_terms(formula, {name: Term(each) for name, each in binding.items()})
        return sentence(as_maths(instance), f" is {_word(self.truth(formula, binding))}")

    def steps_for(
        self, formula: Sentence, binding: Binding, is_said: bool = False
    ) -> Iterator[Step]:
        """Down through the quantifiers, for as long as one case decides."""
        claim = self.claim(formula, binding)
        if not any(isinstance(part, Quantified) for part in subsentences(formula)):
            why = self.why(formula, binding)
            if why and why != claim:
                yield Working(sentence(claim, ": ", why, "."))
            elif not is_said:
                yield Working(sentence(claim, "."))
        elif not isinstance(formula, Quantified):
            parts = self.deciding_parts(formula, binding)
            claims = listed([self.claim(part, binding) for part in parts])
            yield Working(sentence(claim, ", since ", claims, "."))
            for part in parts:
                yield from self.steps_for(part, binding, is_said=True)
        elif example := self.example(formula, binding):
            noun = "witness" if formula.sign == EXISTS else "counterexample"
            yield Working(sentence(claim, f", with the {noun} ", _chosen(formula, example), "."))
            yield from self.steps_for(formula.body, example)
        else:
            yield from self.every_case(formula, binding, claim)

    def every_case(self, formula: Quantified, outer: Binding, claim: Prose) -> Iterator[Step]:
        cases = list(self.world.bindings(formula, outer))
        values = [self.truth(formula.body, each) for each in cases]
        found = "every case is true" if formula.sign == FOR_ALL else "no case is true"
        if formula.sign != FOR_ALL and any(values):
            found = f"it has {count(sum(values), 'true case')}"
        yield Working(sentence(claim, f", since {found}."))
        ends = {*range(_MOST_ROWS // 2), *range(len(cases) - _MOST_ROWS // 2, len(cases))}
        rows: list[list[Text]] = []
        for index, (each, value) in enumerate(zip(cases, values, strict=True)):
            if index in ends or (value and formula.sign != FOR_ALL):
                rows.append([_chosen(formula, each), _word(value), self.why(formula.body, each)])
            elif rows[-1][0] != "…":
                rows.append(["…", "…", ""])
        yield table(["Case", "Value", "Why"], rows, "lll")

    def why(self, formula: Sentence, binding: Binding) -> Text:
        grounds = list(dict.fromkeys(islice(self.grounds(formula, binding), 2 * _MOST_GROUNDS)))
        shown = grounds if len(grounds) <= _MOST_GROUNDS else [*grounds[:_MOST_GROUNDS], "…"]
        return separated(shown, "; ") if shown else ""

    def grounds(self, formula: Sentence, binding: Binding) -> Iterator[Text]:
        """The facts of the world that give it its value."""
        if isinstance(formula, Atom):
            for term in formula.term.arguments:
                if not term.is_variable and term.name not in self.world.domain:
                    yield sentence(self.value_of(term, binding))
            objects = tuple(map(Term, self.world.objects_of(formula.term, binding)))
            yield self.claim(atom_of(Term(formula.term.name, objects)), {})
        elif not isinstance(formula, Quantified):
            for part in self.deciding_parts(formula, binding):
                yield from self.grounds(part, binding)
        elif example := self.example(formula, binding):
            yield sentence("take ", _chosen(formula, example))
            yield from self.grounds(formula.body, example)
        else:
            yield self.claim(formula, binding)

    def value_of(self, term: Term, binding: Binding) -> Row:
        instance = substituted(term, {name: Term(each) for name, each in binding.items()})
        return row(term_maths(instance), "=", symbol_maths(self.world.object_of(term, binding)))


def _chosen(formula: Quantified, binding: Binding) -> Prose:
    equations = (row(symbol_maths(n), "=", symbol_maths(binding[n])) for n in formula.variables)
    return listed(list(equations), ", ")


def _word(value: bool) -> str:
    return "true" if value else "false"


def _evaluation(case: FirstOrderCase) -> _Evaluation:
    return case.remember(_Evaluation, lambda: _Evaluation(case))


class _WitnessedVerdict(Verdict):
    """The right verdict goes to a person if it comes with an `x = a` that does not show it."""

    def __init__(self, case: FirstOrderCase) -> None:
        signs = {"counterexample": False}
        super().__init__("holds", _PHRASES, signs=signs, subjects=SUBJECTS, objects=_WORLDS)
        self.case = case

    def read(self, tokens: Tokens, words: OwnWords) -> Claims:
        claims, kb = super().read(tokens, words), self.case.problem.closed_kb
        parts = (part for each in kb for part in subsentences(each))
        bound = {name for part in parts if isinstance(part, Quantified) for name in part.variables}
        pairs = {
            (tokens[at - 1 : at].source, tokens[at + 1 : at + 2].source)
            for at, word in enumerate(tokens.words)
            if word in ("=", "/") and tokens[at - 1 : at].source in bound
        }
        found, named = _evaluation(self.case), dict(pairs)
        is_checked = pairs and dict(claims)[self.asked] == all(found.values)
        if is_checked and (
            len(named) < len(pairs) or not any(found.is_shown_by(each, named) for each in kb)
        ):
            raise Doubtful("the objects that it names may not show its verdict")
        return claims


class HoldsInWorld(Ask[FirstOrderCase]):
    name = "holds"
    spellings = ("true-in-world", "evaluate")

    def needs(self, case: FirstOrderCase) -> str:
        return "" if case.problem.world else "a world to be true in; add `world` to `given`"

    def question(self, case: FirstOrderCase) -> str:
        return f"Is {case.problem.called} true in this world?"

    def value(self, case: FirstOrderCase) -> bool:
        return all(_evaluation(case).values)

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        values = _evaluation(case).values
        said = f"{capital(case.problem.called)} is {_word(all(values))} in this world."
        if len(values) > 1 and not all(values):
            said = f"Sentence {values.index(False) + 1} is false in this world."
        yield Answer(f"{strong('Yes' if all(values) else 'No')}. {said}")
        yield from _evaluation(case).steps

    def shape(self, case: FirstOrderCase) -> Verdict:
        return _WitnessedVerdict(case)

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        return Difficulty(work=len(case.problem.kb))
