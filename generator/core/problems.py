"""What a kind must supply, for each of the three families."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from generator.core.blocks import Block, Figure
from generator.core.errors import Mistake
from generator.core.fields import NAME, VALUE, table_of
from generator.core.figures import Board, Edge, Graph, KeyEntry, Vertex
from generator.core.linear import Linear
from generator.core.model import Key, Model
from generator.core.numbers import Exact, Number, Value, decimal, fraction, to_json
from generator.core.words import listing, natural, quote, suggest

if TYPE_CHECKING:
    from generator.core.dice import Dice

State = Any  # hashable; each kind has its own
Successor = tuple[str, State, Exact]  # action, state, cost
Player = Literal["max", "min", "chance"]


class Instance(Model):
    """A `given` mapping."""

    name: ClassVar[str]
    family: ClassVar[str]
    spellings: ClassVar[tuple[str, ...]] = ()
    varies: ClassVar[tuple[str, ...]] = ()  # the keys that `vary` gives new values
    conventions: ClassVar[Mapping[str, Sequence[Any]]] = {}  # keys that courses set differently, with their choices
    definitions: ClassVar[Mapping[str, Any]] = {}  # JSON Schemas that its keys refer to by name

    kind = Key(NAME, "The kind of instance.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.noun = f"`kind: {getattr(cls, 'name', '')}`"

    def describe(self) -> Iterator[Block]:
        """The instance as a reader needs it. A worksheet prints this too, so it gives nothing away."""
        raise NotImplementedError

    def placeholders(self) -> dict[str, str]:
        """What `{start}` and the like stand for in a question's text."""
        return {}

    def quoted_in(self, text: str) -> str | None:
        """The key, if any, whose value a text gives away although variants change it."""
        return None

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """New values for the keys in `varies`, as YAML data. `settled` has those that a part above has chosen.

        With `thorough`, small changes will not give new answers, so the kind changes all that it can.
        """
        raise NotImplementedError

    def identity(self) -> Hashable:
        """Equal for two instances of a varying kind that pose the same question."""
        raise NotImplementedError


class Proof(NamedTuple):
    """Why a heuristic is consistent. `strict`: A* never meets a cheaper route to a state that it has generated."""

    argument: str
    strict: str = ""


class SearchProblem(Instance):
    family = "search"
    state_noun: ClassVar[str] = "state"
    action_key: ClassVar[str] = ""  # what an arc's label means; without one, arcs show their cost

    def initial(self) -> State:
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def successors(self, state: State) -> Sequence[Successor]:
        raise NotImplementedError

    def label(self, state: State) -> str:
        """The state in JSON."""
        raise NotImplementedError

    @cached_property
    def estimate(self) -> Callable[[State], Number] | None:
        """The heuristic, if there is one."""
        raise NotImplementedError

    def shown(self, state: State) -> str:
        """The state on the page."""
        return self.label(state)

    def states_in(self, text: str) -> list[str]:
        """The labels of the states that someone typed. Raises `Unreadable`."""
        raise NotImplementedError

    def move_names(self) -> Mapping[str, str]:
        """The ways to write each action, if a path may be given by its moves."""
        return {}

    def alphabetical(self, state: State) -> Any:
        return natural(self.label(state))

    def board(self, state: State) -> Board | None:
        return None

    def listed_order(self) -> str:
        """Completes "Successors are generated in"."""
        return "the listed order"

    def step_costs(self) -> Collection[Exact] | None:
        """Every cost that a move can have, if that is known without a search."""
        return None

    def effort(self) -> int:
        """Operations in one expansion, for kinds where the sheet decides that."""
        return 1

    def impossible(self) -> str:
        """Why no goal can be reached, where that is known without a search."""
        return ""

    def proof(self) -> Proof | None:
        return None

    def seed(self) -> State:
        """A state that reaches just what the start reaches, as near to a goal as is known."""
        return self.initial()

    def picture(self, path: Sequence[State] = ()) -> Figure | None:
        """The whole state space with a path on it, for kinds that can draw it."""
        return None


class Constraint(NamedTuple):
    """`holds` takes the values of `scope`, in order. `differs` and `linear` tell a solver what form it has."""

    scope: tuple[str, ...]
    holds: Callable[[Sequence[Value]], Any]
    text: str
    effort: int = 1
    differs: bool = False
    linear: Linear | None = None


def must_differ(a: str, b: str) -> Constraint:
    return Constraint((a, b), lambda values: values[0] != values[1], f"{a} ≠ {b}", differs=True)


class ConstraintProblem(Instance):
    family = "constraints"
    variable_noun: ClassVar[str] = "variable"
    value_noun: ClassVar[str] = "value"
    solution_noun: ClassVar[str] = "solution"
    clash_key: ClassVar[str]  # explains `culprit`

    assigned: Key[dict[str, Value]] = Key(table_of(VALUE), "Variables fixed before the search.", {})

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        raise NotImplementedError

    @cached_property
    def rules(self) -> list[Constraint]:
        raise NotImplementedError

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure | None:
        """The instance with an assignment on it, for kinds that can draw one."""
        return None

    def culprit(self, rule: Constraint, variable: str) -> str:
        """The fewest words for what a value of `variable` clashes with."""
        return next(other for other in rule.scope if other != variable)

    def check(self) -> Iterator[Mistake]:
        for variable, value in self.assigned.items():
            if variable not in self.domains:
                remedy = suggest(variable, self.domains)
                yield self.wrong("assigned", f"there is no {self.variable_noun} {quote(variable)}; {remedy}", variable)
            elif value not in self.domains[variable]:
                remedy = suggest(str(value), (str(to_json(known)) for known in self.domains[variable]))
                yield self.wrong("assigned", f"{quote(variable)} cannot be {quote(str(value))}; {remedy}", variable)

    def fixed_in_words(self) -> str:
        fixed = listing(f"{variable} = {decimal(value)}" for variable, value in self.assigned.items())
        return f"Fixed from the start: {fixed}."

    def edges(self) -> list[tuple[str, str]]:
        """The pairs of variables that share a constraint, in listed order."""
        position = {variable: i for i, variable in enumerate(self.domains)}
        scopes = (sorted(rule.scope, key=position.__getitem__) for rule in self.rules)
        found = {(a, b) for scope in scopes for i, a in enumerate(scope) for b in scope[i + 1 :]}
        return sorted(found, key=lambda edge: (position[edge[0]], position[edge[1]]))

    def graph(self) -> Figure:
        position = {variable: i for i, variable in enumerate(self.domains)}
        vertices, edges = [Vertex(variable) for variable in self.domains], []
        for scope in dict.fromkeys(tuple(sorted(position[v] for v in rule.scope)) for rule in self.rules):
            if len(scope) == 2:
                edges.append(Edge(scope[0], scope[1]))
            elif len(scope) > 2:
                edges += [Edge(len(vertices), member) for member in scope]
                vertices.append(Vertex("", junction=True))
        key = []
        if any(len(rule.scope) == 2 for rule in self.rules):
            key.append(KeyEntry(f"a line joins two {self.variable_noun}s that share a constraint"))
        if len(vertices) > len(position):
            key.append(KeyEntry("a small square joins the variables of a constraint on three or more"))
        return Figure(Graph(tuple(vertices), tuple(edges)), "The constraint graph.", tuple(key))


class Move(NamedTuple):
    """`label` goes on the arc, `words` in a sentence. `chance` is set below a chance node."""

    label: str
    words: str
    state: State
    chance: Exact | None = None


class Game(Instance):
    family = "games"
    tree_is_given: ClassVar[bool] = False  # the tree is the instance, not an answer
    label_shows_player: ClassVar[bool] = False

    def initial(self) -> State:
        raise NotImplementedError

    def player(self, state: State) -> Player:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[Move]:
        """Empty where the game is over."""
        raise NotImplementedError

    def move_phrases(self) -> Iterable[tuple[str, int]]:
        """Further ways to name a first move, each with the move's position from 1, or 0 if it cannot be made."""
        return ()

    def move_key(self) -> str:
        """What the labels on arcs mean."""
        return ""

    def utility(self, state: State, limited: bool) -> Number:
        """The value of a finished game. `limited` says that the search has a depth limit."""
        raise NotImplementedError

    def label(self, state: State) -> str:
        raise NotImplementedError

    def board(self, state: State) -> Board | None:
        return None

    def essence(self, state: State) -> Hashable:
        """Equal for states that must have the same value."""
        return state  # type: ignore[no-any-return]

    def has_chance(self) -> bool:
        return False

    def endless(self) -> bool:
        return False

    def evaluate(self, state: State) -> Number | None:
        """The static value at the depth limit. None takes the state's minimax value in the `ordinary` game."""
        return None

    def ordinary(self) -> Game:
        return self

    def scoring(self, limited: bool) -> Iterable[str]:
        """Sentences on how leaves get their values."""
        return ()

    def number(self, value: Number) -> str:
        return fraction(value)

    def probability(self, chance: Exact) -> str:
        return fraction(chance)
