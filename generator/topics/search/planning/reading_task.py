"""Making a task of what a sheet types, and finding the mistakes that involve several keys."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from generator.core.errors import Mistake, Mistakes, Place, mistake
from generator.core.words import count, listing, quote, suggest
from generator.reading.names import are_twins, bare
from generator.reading.sentences.tree import EQUALS
from generator.topics.search.planning.grounding import GroundAction, GroundTask
from generator.topics.search.planning.reading import Literals, TypedLiteral, TypedSchema
from generator.topics.search.planning.relaxation import out_of_reach
from generator.topics.search.planning.task import (
    ActionSchema,
    Fact,
    Parameter,
    PlanningTask,
    SignedFact,
    When,
)


def read_task(
    start: Literals, goal: Literals, actions: Sequence[TypedSchema], listed: Sequence[str] | None
) -> PlanningTask:
    """`listed` has the sheet's `objects`. Raises `SheetError`."""
    in_actions = [each for action in actions for each in (action.name, *action.literals())]
    named = _first_places((*start, *goal))
    for name, place in _first_places(in_actions).items():
        if not _is_lower(name):
            named.setdefault(name, place)
    objects = tuple(named if listed is None else listed)
    mistakes = Mistakes()
    for name, place in named.items():
        if listed is not None and name not in listed:
            mistakes.add(place, f"{quote(name)} is not under `objects`; add it, or correct it")
    for action in actions:
        mistakes.extend(_wrong_parameters(action, {*objects, *named}))
    mistakes.extend(_namesakes(actions))
    conditions = [*goal, *(each for action in actions for each in action.conditions())]
    made = [*start, *(each for action in actions for each in action.all_changes())]
    mistakes.extend(_wrong_arities(sorted([*conditions, *made], key=lambda each: each.place)))
    mistakes.extend(_predicate_slips(conditions, made))
    if listed is None:
        mistakes.extend(_object_slips(named, start))
    mistakes.raise_any()
    facts = tuple(dict.fromkeys(each.fact for each in start))
    schemas = tuple(_schema(action, objects) for action in actions)
    return PlanningTask(objects, facts, _signed(goal), schemas)


def _is_lower(name: str) -> bool:
    return name[0].islower()


def _first_places(literals: Iterable[TypedLiteral]) -> dict[str, Place]:
    """Where each argument first appears."""
    places: dict[str, Place] = {}
    for literal in literals:
        for name in literal.fact.arguments:
            places.setdefault(name, literal.place)
    return places


def _signed(literals: Literals) -> tuple[SignedFact, ...]:
    return tuple(dict.fromkeys(each.signed for each in literals))


def _schema(action: TypedSchema, objects: tuple[str, ...]) -> ActionSchema:
    head = action.name.fact
    parameters = {name: Parameter(objects) for name in head.arguments if _is_lower(name)}
    when = tuple(When(_signed(each.if_), _signed(each.changes())) for each in action.when)
    pre, effect = _signed(action.pre), _signed(action.changes())
    return ActionSchema(head, parameters, pre, effect, when, action.cost)


def _wrong_parameters(action: TypedSchema, objects: set[str]) -> Iterator[Mistake]:
    head = action.name.fact
    for name in filter(_is_lower, head.arguments):
        if name in objects:
            fault = f"the parameter {quote(name)} is also an object"
            yield Mistake(action.name.place, f"{fault}; rename one, or give the object a capital")
    for name, place in _first_places(action.literals()).items():
        if _is_lower(name) and name not in head.arguments and name not in objects:
            fault = f"{quote(name)} is no parameter of {quote(str(head))}, and no object"
            yield Mistake(place, f"{fault}; correct it, or add it to the action's name")


def _namesakes(actions: Sequence[TypedSchema]) -> Iterator[Mistake]:
    """`Go(A)` and `Go(B)` are two actions, since no objects make them one."""
    for index, action in enumerate(actions):
        name, arguments = action.name.fact
        for other in actions[:index]:
            other_name, others = other.name.fact
            pairs = zip(arguments, others, strict=False)
            may_meet = all(a == b or _is_lower(a) or _is_lower(b) for a, b in pairs)
            if (name, len(arguments)) == (other_name, len(others)) and may_meet:
                fault = f"{quote(name)} is also the action on line {other.name.place.line}"
                yield Mistake(action.name.place, f"{fault}; rename one")
                break


def _wrong_arities(literals: Iterable[TypedLiteral]) -> Iterator[Mistake]:
    firsts: dict[str, TypedLiteral] = {}
    for literal in literals:
        name, arguments = literal.fact
        first = firsts.setdefault(name, literal)
        if len(arguments) != len(first.fact.arguments):
            fault = f"{quote(name)} has {count(len(arguments), 'argument')} here"
            other = f"{len(first.fact.arguments)} on line {first.place.line}"
            yield Mistake(literal.place, f"{fault}, but {other}; give it one number, or rename one")


def _twin(name: str, others: Iterable[str]) -> str | None:
    return next((other for other in others if are_twins(name, other, is_doubted=True)), None)


def _predicate_slips(
    conditions: Sequence[TypedLiteral], made: Sequence[TypedLiteral]
) -> Iterator[Mistake]:
    """A predicate that is only tested, or never tested, and that is nearly another."""
    tested = {each.fact.predicate: each.place for each in reversed(conditions)}
    true = {each.fact.predicate: each.place for each in reversed(made)}
    for name, place in tested.items():
        if name not in true and name != EQUALS and (twin := _twin(name, true)):
            fault = f"neither `start` nor any effect has {quote(name)}"
            yield Mistake(place, f"{fault}; write {quote(twin)}, or a name that is less like it")
    in_use = [name for name in tested if name in true]
    for name, place in true.items():
        if name not in tested and (twin := next((n for n in in_use if are_twins(name, n)), None)):
            fault = f"neither `goal` nor any condition has {quote(name)}"
            yield Mistake(place, f"{fault}; write {quote(twin)}, or a name that is less like it")


def _object_slips(named: dict[str, Place], start: Literals) -> Iterator[Mistake]:
    """An object that the start lacks, and that is nearly one that it has."""
    at_start = _first_places(start)
    by_bare = {bare(name): name for name in at_start}
    for name, place in named.items():
        twin = by_bare.get(bare(name)) if name in at_start else _twin(name, at_start)
        if twin and are_twins(name, twin, is_doubted=True):
            fault = f"{quote(name)} and {quote(twin)} look like one name mistyped"
            remedy = "spell them alike, or if they are two, list every object under `objects`"
            yield Mistake(place, f"{fault}; {remedy}")


def never_given(
    ground: GroundTask, goal: Literals, actions: Sequence[TypedSchema], has_objects: bool
) -> Iterator[Mistake]:
    """A predicate or an object that was likely forgotten, where that leaves no plan."""
    task, found = ground.task, []
    true = {fact.predicate for fact in task.start} | {EQUALS}
    for fact, positive, place in (each for action in actions for each in action.pre):
        if positive and fact.predicate not in true and ground.is_static(fact):
            true.add(fact.predicate)
            fault = f"neither `start` nor any effect has {quote(fact.predicate)}"
            remedy = "add its atoms to `start`, or if that is meant, leave them out in a part"
            found.append(Mistake(place, f"{fault}, and there is no plan; {remedy}"))
    known = {name for fact in task.start for name in fact.arguments}
    known.update(_first_places(each for a in actions for each in (a.name, *a.literals())))
    strangers = {
        n: at for n, at in _first_places(goal).items() if not has_objects and n not in known
    }
    lacking = out_of_reach(ground) if found or strangers else []
    yield from found if lacking else ()
    for name, place in strangers.items():
        if any(name in fact.arguments for fact in lacking):
            remedy = "correct it, add it to `start`, or list every object under `objects`"
            yield Mistake(place, f"only `goal` has {quote(name)}, and there is no plan; {remedy}")


def read_step(ground: GroundTask, step: TypedLiteral, ignores_case: bool) -> GroundAction:
    """The action that an item of `plan` names. Raises `SheetError`."""
    name, arguments = step.fact
    if ignores_case:
        name, arguments = name.lower(), tuple(map(str.lower, arguments))
    if action := ground.action(Fact(name, arguments)):
        return action
    task = ground.task
    heads = [schema.head for schema in task.schemas if schema.head.predicate == name]
    if not heads:
        names = dict.fromkeys(schema.head.predicate for schema in task.schemas)
        raise mistake(step.place, f"{quote(name)} is no action; {suggest(name, names)}")
    forms = listing((quote(str(head)) for head in heads), "or")
    if all(len(head.arguments) != len(arguments) for head in heads):
        fault = f"{quote(name)} has {count(len(arguments), 'argument')} here"
        raise mistake(step.place, f"{fault}; write it as {forms}")
    for each in arguments:
        if each not in task.objects:
            raise mistake(step.place, f"{quote(each)} is no object; {suggest(each, task.objects)}")
    fault = f"{quote(str(step.fact))} does not fit {forms}"
    raise mistake(step.place, f"{fault}; keep its objects, and the types of its parameters")
