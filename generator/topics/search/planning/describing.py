"""A task and its states on the page."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from generator.core.numbers import decimal
from generator.core.words import listing, marked
from generator.document.blocks import Block, Figure, Paragraph, Table
from generator.document.figures import Boards
from generator.reading.sentences.tree import EQUALS
from generator.topics.search.planning.blocks import Towers, blocks_board, goal_board
from generator.topics.search.planning.grounding import GroundTask
from generator.topics.search.planning.task import ActionSchema, Fact, PlanningTask, SignedFact
from generator.topics.search.wording import kept_whole

_MOST_IN_FULL = 10  # atoms of the start that may change
_LINE_OF_A_NODE = 28  # characters


def _parameter(name: str) -> str:
    """Without PDDL's `?`, after which a line could end."""
    return marked(name.removeprefix("?"), ["italic"])


def _atom(fact: Fact, parameters: Collection[str]) -> str:
    arguments = [_parameter(a) if a in parameters else a for a in fact.arguments]
    if fact.predicate == EQUALS:
        return " = ".join(arguments)
    return str(Fact(fact.predicate, tuple(arguments)))


def _literal(literal: SignedFact, parameters: Collection[str]) -> str:
    atom = _atom(literal.fact, parameters)
    if literal.positive:
        return atom
    return atom.replace(" = ", " ≠ ") if literal.fact.predicate == EQUALS else f"¬{atom}"


def joined(literals: Iterable[SignedFact], parameters: Collection[str] = ()) -> str:
    """Their conjunction, with parameters in italics."""
    return " ∧ ".join(kept_whole(_literal(each, parameters)) for each in literals)


def _row(schema: ActionSchema) -> tuple[str, ...]:
    names = schema.parameters
    types = [f"{_parameter(name)}:\xa0{p.type}" for name, p in names.items() if p.type]
    head = kept_whole(_atom(schema.head, names)) + (f" with {', '.join(types)}" if types else "")
    effects = [joined(schema.effect, names)] if schema.effect else []
    effects += (
        f"(when {joined(each.condition, names) or 'true'}: {joined(each.effect, names)})"
        for each in schema.when
    )
    pre = joined(schema.pre, names)
    return head, pre or "none", " ∧ ".join(effects) or "none", decimal(schema.cost)


def _objects(task: PlanningTask) -> Iterator[Paragraph]:
    """Those of each type, and all of them unless the start and the goal name them all."""
    parameters = [each for schema in task.schemas for each in schema.parameters.values()]
    facts = *task.start, *(literal.fact for literal in task.goal)
    named = {name for fact in facts for name in fact.arguments}
    if any(not each.type for each in parameters) and not named.issuperset(task.objects):
        yield Paragraph(f"Objects: {', '.join(task.objects)}.", is_line=True)
    types = {each.type: ", ".join(each.objects) or "none" for each in parameters if each.type}
    if types:
        yield Paragraph(
            f"Types: {listing(f'{name} ({of})' for name, of in types.items())}.", is_line=True
        )


def describe_task(task: PlanningTask) -> Iterator[Block]:
    """The schemas have a column of costs unless each costs 1."""
    yield from _objects(task)
    yield Paragraph(
        f"Init({joined(map(SignedFact, task.start)) or 'no atom is true'}).", is_line=True
    )
    yield Paragraph(f"Goal({joined(task.goal) or 'true'}).", is_line=True)
    if start := blocks_board(task, task.start):
        if goal := goal_board(task):
            boards = start._replace(title="Start"), goal._replace(title="Goal")
            yield Figure(Boards(boards), "The blocks.")
        else:
            low = start._replace(rows=tuple(filter(any, start.rows)))
            yield Figure(
                Boards((start if any(start.rows[0]) else low,)), "The blocks at the start."
            )
    columns = 3 if all(schema.cost == 1 for schema in task.schemas) else 4
    rows = tuple(_row(schema)[:columns] for schema in task.schemas)
    if rows:
        yield Table(("Action", "Precond", "Effect", "Cost")[:columns], rows, "lllr"[:columns])
    if task.ignores_costs:
        yield Paragraph("The problem has no metric, so each action costs 1.")


class StateWriter:
    """It leaves out the facts that never change."""

    def __init__(self, ground: GroundTask) -> None:
        self.ground = ground
        self.towers = Towers(ground)
        self.is_in_full = len(self.atoms(ground.start)) <= _MOST_IN_FULL

    def atoms(self, state: int) -> list[str]:
        facts = self.ground.facts_of(state & ~self.ground.unchanging)
        return [kept_whole(str(fact)) for fact in facts]

    def changes(self, before: int, after: int) -> list[str]:
        added, deleted = self.atoms(after & ~before), self.atoms(before & ~after)
        return [*(f"+{atom}" for atom in added), *(f"−{atom}" for atom in deleted)]

    def shown(self, state: int) -> str:
        """Where states are long, each is told by how it differs from the start."""
        if self.towers.fits and (towers := self.towers.text(state)):
            return kept_whole(f"{{{towers}}}")
        if self.is_in_full:
            return f"{{{' ∧ '.join(self.atoms(state)) or 'no atom'}}}"
        return f"{{{' '.join(['start', *self.changes(self.ground.start, state)])}}}"

    def lines(self, state: int, parent: int | None) -> list[str]:
        """Those of a node in a tree."""
        if parent is not None:
            return _packed(self.changes(parent, state), _LINE_OF_A_NODE) or ["no change"]
        if not self.is_in_full:
            return ["start"]
        return _packed(self.shown(state).replace(" ∧", "\xa0∧").split(" "), _LINE_OF_A_NODE)

    def notation(self) -> str:
        if self.towers.fits:
            hand = ", and then any block held, as “holding Z”" if self.towers.has_hand else ""
            return f"A state is written as its towers in braces, with X/Y for X on Y{hand}."
        if not self.is_in_full:
            return "A state is written as the start, with the atoms added (+) and deleted (−)."
        but = ", without those that no action changes" if self.ground.unchanging else ""
        return f"A state is written as its true atoms in braces{but}."

    def tree_key(self) -> str:
        key = "+ added to the parent’s state, − deleted from it"
        is_partial = self.is_in_full and self.ground.unchanging
        return f"{key}; atoms that never change are left out" if is_partial else key


def _packed(words: Iterable[str], width: int) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
