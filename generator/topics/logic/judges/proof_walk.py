"""The walk through a typed refutation in any logic. Any is right in which every line follows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import Generic, TypeVar

from generator.answers.credit import NO_CREDIT
from generator.answers.shape import RIGHT, Judgement
from generator.answers.unreadable import Doubtful
from generator.core.errors import LimitError
from generator.core.words import listing
from generator.reading.sentences.tree import FALSE, And, Implies, Not, Or, Sentence
from generator.topics.logic.languages.numbered_lines import LineLabel, TypedLine, TypedProof

C = TypeVar("C", bound=Hashable)  # a clause

NOT_NEGATED = "the query must be negated before its clauses are added"


def claims_of(sentence: Sentence) -> Iterator[Sentence]:
    """The separate claims that a sentence makes."""
    parts: tuple[Sentence, ...]
    match sentence:
        case And(operands):
            parts = operands
        case Not(Or(operands)):
            parts = tuple(map(Not, operands))
        case Not(Implies(premise, conclusion)):
            parts = premise, Not(conclusion)
        case Not(Not(inner)):
            parts = (inner,)
        case _:
            yield sentence
            return
    for part in parts:
        yield from claims_of(part)


class ProofWalk(ABC, Generic[C]):
    """One walk through one proof. A logic says what its clauses, premises and steps are.

    Where it cannot tell, it raises `Doubtful`, which counts only if no line is faulty.
    """

    def __init__(self, goal: Sentence | None, numbered: dict[int, list[C]]) -> None:
        """`numbered` has the clauses that may be cited by a sentence's number, and not copied."""
        self.goal = goal
        self.earlier: dict[LineLabel, list[C]] = dict(numbered.items())  # the clauses of each line
        self.sound = set(self.known())
        self.faults: list[str] = []
        self.doubts: list[str] = []
        # Each resolvent that rests on no faulty line, with those that it takes, itself too.
        self.derived: dict[C, frozenset[C]] = {}

    @abstractmethod
    def clause_of(self, formula: Sentence) -> C | None:
        """None if it is some other formula."""

    @abstractmethod
    def clauses_in(self, formula: Sentence) -> list[C]:
        """Those that a formula which is no clause offers to later lines."""

    @abstractmethod
    def quoted(self, clause: C) -> str: ...

    @abstractmethod
    def is_premise(self, clause: C) -> bool: ...

    @abstractmethod
    def is_of_query(self, clause: C) -> bool:
        """Whether it would be a premise if the query were not to be negated."""

    @abstractmethod
    def restatement_fault(self, formula: Sentence) -> str:
        """A line that is no clause may be a sentence of the question, or on its way to CNF."""

    @abstractmethod
    def gives(self, parents: Sequence[C], clause: C) -> bool:
        """Whether one step leads from these two to it."""

    @abstractmethod
    def step_fault(self, line: TypedLine, clause: C, parents: Sequence[C], cited: str) -> str:
        """`cited` is what a message calls the parents, which are two or more."""

    @abstractmethod
    def parents_of(self, line: TypedLine, clause: C) -> tuple[C, ...]:
        """Known clauses that give it in one step, if there are any."""

    @abstractmethod
    def steps_needed(self) -> int | None:
        """Those of the key's proof, if there is one."""

    @abstractmethod
    def finished(self, own: Collection[C]) -> tuple[list[C], int]:
        """Which of these a proof starts from if it may, and its steps. Raises `LimitError`."""

    def known(self) -> list[C]:
        return [clause for clauses in self.earlier.values() for clause in clauses]

    def judge(self, theirs: TypedProof) -> Judgement:
        for line in theirs.lines:
            try:
                if fault := self.take(line):
                    self.faults.append(f"line {line.number} of the proof: {fault}")
            except Doubtful as doubt:
                self.doubts.append(f"line {line.number} of the proof: {doubt}")
        if self.faults:
            _refuse_citing_by_place(theirs)
            return Judgement(self.credit(), self.faults[0])
        if self.doubts:
            raise Doubtful(self.doubts[0])
        if theirs.gives_up:
            return RIGHT if self.steps_needed() is None else Judgement(self.credit())
        if theirs.concludes_a_negation and self.goal and not isinstance(self.goal, Not):
            raise Doubtful("its lines prove the query, but its conclusion may deny it")
        if theirs.lines[-1].formula == FALSE:
            return RIGHT
        fault = "each line follows, but it never reaches the empty clause, or says that it cannot"
        return Judgement(self.credit(), fault)

    def credit(self) -> Fraction:
        """The steps that their sound lines save, as a share of all the steps then taken."""
        needed = self.steps_needed()
        if needed is None or not self.derived:
            return NO_CREDIT
        try:
            starts, left = self.finished(self.derived)
        except LimitError:
            return NO_CREDIT
        used = {step for start in starts for step in self.derived[start]}
        saved = max(0, min(len(used), needed - left))
        return Fraction(saved, max(needed, len(self.derived) + len(self.faults) + left, saved + 1))

    def take(self, line: TypedLine) -> str:
        """Adds a line to the earlier ones, and says what is wrong with it."""
        if line.may_be_aim and line.formula == self.goal:
            return ""
        clause = self.clause_of(line.formula)
        if clause is None:
            self.earlier[line.number] = self.clauses_in(line.formula)
            fault = self.restatement_fault(line.formula)
            if fault and len(line.cited) > 1 and isinstance(line.formula, And):
                raise Doubtful("it joins lines by `and`, which is no step of resolution")
            self.sound.update(() if fault else self.earlier[line.number])
            return fault
        try:
            fault, parents = self.origin(line, clause)
        finally:
            self.earlier[line.number] = [clause]
        if not fault and self.sound.issuperset(parents) and clause not in self.sound:
            self.sound.add(clause)
            if parents:
                before = (self.derived.get(parent, ()) for parent in parents)
                self.derived[clause] = frozenset([clause]).union(*before)
        return fault

    def origin(self, line: TypedLine, clause: C) -> tuple[str, tuple[C, ...]]:
        """What is wrong with a line, or else the clauses that it is derived from."""
        if line.parents:
            return self.written_origin(line, clause)
        if len(line.cited) > 1:
            return self.cited_origin(line, clause)
        if self.is_premise(clause):
            return "", ()
        if line.is_given:
            return self.premise_fault(clause), ()
        if parents := self.parents_of(line, clause):
            return "", parents
        return self.baseless_fault(line, clause), ()

    def written_origin(self, line: TypedLine, clause: C) -> tuple[str, tuple[C, ...]]:
        parents = tuple(each for each in map(self.clause_of, line.parents) if each is not None)
        for parent in parents:
            if self.is_premise(parent):
                self.sound.add(parent)
            elif not self.is_known(parent):
                return f"{self.quoted(parent)} is not given, and no earlier line has it", ()
        return self.step_fault(line, clause, parents, listing(map(self.quoted, parents))), parents

    def is_known(self, clause: C) -> bool:
        return clause in self.known()

    def cited_origin(self, line: TypedLine, clause: C) -> tuple[str, tuple[C, ...]]:
        absent = [number for number in line.cited if number not in self.earlier]
        if absent:
            return f"it cites line {absent[0]}, which does not come before it", ()
        choices = [self.earlier[number] for number in line.cited]
        if not all(choices):
            return "it cites a line that is not a clause; convert that to CNF first", ()
        parents = tuple(clauses[0] for clauses in choices)
        if len(choices) == 2:
            giving = (pair for pair in product(*choices) if self.gives(pair, clause))
            parents = next(giving, parents)
        return self.step_fault(line, clause, parents, f"lines {listing(line.cited)}"), parents

    def premise_fault(self, clause: C) -> str:
        if self.is_of_query(clause):
            return NOT_NEGATED
        negated = " or of the negated query" if self.goal else ""
        return f"{self.quoted(clause)} is not a clause of the knowledge base{negated}"

    def baseless_fault(self, line: TypedLine, clause: C) -> str:
        """That of a line which is no premise and has no parents."""
        if self.is_of_query(clause):
            return NOT_NEGATED
        return f"{self.quoted(clause)} is not given, and no two earlier lines resolve to it"


def _refuse_citing_by_place(proof: TypedProof) -> None:
    """Among lines with letters for labels, a number that none has may count them from the top."""
    labels = {line.number for line in proof.lines}
    if any(isinstance(label, str) and not label[0].isdigit() for label in labels):
        cited = (each for line in proof.lines for each in line.cited)
        for number in (each for each in cited if isinstance(each, int) and each not in labels):
            raise Doubtful(f"`{number}` could cite a sentence of the question, or one of its lines")
