"""The literals and the actions of a task, as a sheet types them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from generator.answers.unreadable import Doubtful
from generator.core.errors import Mistake, Place, each, mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.fields import COST, TEXT, Field, items, list_of, scalar
from generator.reading.lists import split_in_place, without_brackets
from generator.reading.model import Key, Model, nested
from generator.reading.nodes import Node, Scalar
from generator.reading.sentences.first_order import parse_first_order
from generator.reading.sentences.places import place_in
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import EQUALS, TRUE, And, Atom, Not, Sentence
from generator.topics.search.planning.plan_files import only_actions
from generator.topics.search.planning.task import Fact, SignedFact

MOST_LITERALS = 1_000  # in one list
MOST_SCHEMAS = 200
MOST_ARGUMENTS = 12

# Within a name, as in `p-1` or `not-full`, the grammar is shown this letter for a hyphen.
_HYPHEN = "ː"
_AS_IN_PDDL = r"\(\s*([\w-]+)((?:\s+[\w-]+)*)\s*\)"
_WORDS = r"[\w-]+(?: +[\w-]+)+"
_CALL = r"[\w-]*\("


class TypedLiteral(NamedTuple):
    fact: Fact
    positive: bool
    place: Place

    @property
    def signed(self) -> SignedFact:
        return SignedFact(self.fact, self.positive)


Literals = tuple[TypedLiteral, ...]


def _literals_in(typed: Scalar) -> Literals:
    """Those of one conjunction."""
    try:
        text = re.sub(r"(?<=\w)-(?=\w)", _HYPHEN, typed.text)
        sentence = parse_first_order(text, is_variable=lambda name: False)
    except BadFormula as error:
        raise mistake(place_in(typed, error.offset), error.message.replace(_HYPHEN, "-")) from None
    return tuple(_conjuncts(sentence, typed))


def _conjuncts(sentence: Sentence, typed: Scalar) -> Iterator[TypedLiteral]:
    atom = sentence.operand if isinstance(sentence, Not) else sentence
    if isinstance(sentence, And):
        for operand in sentence.operands:
            yield from _conjuncts(operand, typed)
    elif isinstance(atom, Atom):
        terms = atom.term, *atom.term.arguments
        if any(term.arguments for term in terms[1:]):
            fault = f"{quote(typed.text)} has a function as an argument"
            raise mistake(typed.place, f"{fault}; write only objects and parameters there")
        if len(terms) > MOST_ARGUMENTS + 1:
            fault = f"this is past the limit of {MOST_ARGUMENTS} arguments"
            raise mistake(typed.place, f"{fault}; use fewer")
        name, *arguments = (term.name.replace(_HYPHEN, "-") for term in terms)
        yield TypedLiteral(Fact(name, tuple(arguments)), atom is sentence, typed.place)
    elif sentence != TRUE:
        remedy = "write atoms such as `On(A, B)`, each perhaps with `~`, and no other connective"
        raise mistake(typed.place, f"{quote(typed.text)} is no literal; {remedy}")


def _pieces(node: Node, wanted: str) -> list[Scalar]:
    texts = (scalar(item, wanted) for item in items(node))
    pieces = [
        piece
        for text in texts
        for piece in split_in_place(
            text._replace(text=without_brackets(text.text)) if text.text[:1] in "[{" else text
        )
    ]
    if len(pieces) > MOST_LITERALS:
        raise mistake(node.place, f"this list is past its limit of {MOST_LITERALS:,}; shorten it")
    return pieces


def _literals(fault_of: Callable[[TypedLiteral], str]) -> Field[Literals]:
    def read_piece(typed: Scalar) -> Literals:
        found = _literals_in(typed)
        if fault := next(filter(None, map(fault_of, found)), ""):
            raise mistake(typed.place, fault)
        return found

    def read(node: Node) -> Literals:
        return sum(each(read_piece, _pieces(node, "an atom such as `On(A, B)`")), ())

    return Field(read, {"anyOf": [TEXT, {"type": "array", "items": TEXT}]})


def _no_equation(literal: TypedLiteral) -> str:
    is_equation = literal.fact.predicate == EQUALS
    return "`=` and `!=` can only be in `pre` or `if`; remove this" if is_equation else ""


def _atoms(why: str) -> Field[Literals]:
    return _literals(lambda literal: _no_equation(literal) or ("" if literal.positive else why))


def _head(node: Node) -> TypedLiteral:
    """`Move(A, B)`, or `(move a b)`."""
    typed = scalar(node, "an action such as `Move(x, y)`")
    if found := re.fullmatch(_AS_IN_PDDL, typed.text):
        typed = typed._replace(text=str(Fact(found[1], tuple(found[2].split()))))
    if re.fullmatch(_WORDS, typed.text):
        fault = f"{quote(typed.text)} is several words"
        raise mistake(node.place, f"{fault}; write one action, as in `PickUp` or `Move(x, y)`")
    head = _literals_in(typed._replace(text=typed.text.removesuffix("()")))
    if len(head) != 1 or not head[0].positive or _no_equation(head[0]):
        fault = f"{quote(typed.text)} is not one action"
        raise mistake(node.place, f"{fault}; write it as `Move(x, y)`")
    return head[0]


def _steps(node: Node) -> Literals:
    """A block of text may be what a planner prints."""
    if isinstance(node, Scalar):
        try:
            node = node._replace(
                text=only_actions(node.text, lambda rest: bool(re.match(_CALL, rest)))
            )
        except Doubtful as doubt:
            raise mistake(node.place, f"{doubt}; give each step a line, and nothing else") from None

    def step(typed: Scalar) -> TypedLiteral:
        is_bare = re.fullmatch(_WORDS, typed.text)
        return _head(typed._replace(text=f"({typed.text})") if is_bare else typed)

    return each(step, _pieces(node, "an action"))


CONDITION = _literals(lambda literal: "")
LITERALS = _literals(_no_equation)
START = _atoms("`start` lists what is true, and all else is false; remove this negation")
PLAN = Field(_steps, LITERALS.schema)
_ATOMS = _atoms("`add` and `delete` list atoms; remove the `~`, or use `effect`")


class TypedEffects(Model):
    """What has an `effect`, or `add` and `delete`."""

    effect = Key(LITERALS, "What becomes true, and with ~ false.", (), also=["effects"])
    add = Key(_ATOMS, "The atoms that become true.", (), also=["adds", "add-list"])
    delete = Key(_ATOMS, "The atoms that become false.", (), also=["del", "deletes", "delete-list"])

    def check(self) -> Iterator[Mistake]:
        for key in ("add", "delete"):
            if key in self.typed and "effect" in self.typed:
                fault = f"`{key}` stands in place of `effect`, and this has both"
                yield self.wrong(key, f"{fault}; move these atoms to `effect`")

    def changes(self) -> Literals:
        return *self.effect, *self.add, *(atom._replace(positive=False) for atom in self.delete)


class TypedWhen(TypedEffects):
    noun = "an item of `when`"

    if_ = Key(CONDITION, "What must hold in the state before.")

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        if not self.changes():
            yield self.wrong("if", "nothing depends on this condition; add `effect`")


class TypedSchema(TypedEffects):
    noun = "an action"

    name = Key(Field(_head, TEXT), "Its name, with its parameters in lower case: Move(b, x, y).")
    pre = Key(
        CONDITION, "What must hold before.", (), also=["precond", "precondition", "preconditions"]
    )
    when = Key(list_of(nested(TypedWhen), 0, MOST_SCHEMAS), "Each {if, effect}.", ())
    cost: Key[Exact] = Key(COST, "What the action costs.", 1)

    def conditions(self) -> Literals:
        return *self.pre, *(literal for when in self.when for literal in when.if_)

    def all_changes(self) -> Literals:
        return *self.changes(), *(literal for when in self.when for literal in when.changes())

    def literals(self) -> list[TypedLiteral]:
        """All of them, in the order typed."""
        return sorted((*self.conditions(), *self.all_changes()), key=lambda each: each.place)


SCHEMAS = list_of(nested(TypedSchema), most=MOST_SCHEMAS)
