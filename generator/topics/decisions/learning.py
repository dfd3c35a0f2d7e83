"""What the asks that all kinds share need from a run through some episodes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention, Difficulty
from generator.contract.working import Steps, Working, once, unbroken
from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import decimal
from generator.core.words import count, listing, quote, suggest
from generator.document.prose import Text
from generator.topics.decisions.asks import learning_working, weights_working
from generator.topics.decisions.asks.learning_working import TITLES, estimate_name
from generator.topics.decisions.experience import jumps
from generator.topics.decisions.learning_run import UPDATING, WITH_RATE, LearningRun
from generator.topics.decisions.method import APPROXIMATE, LEARNING

_VISITS = {
    "every": "Direct estimation counts every visit.",
    "first": "Direct estimation counts only the first visit in each episode.",
}


def mistakes(run: LearningRun) -> Iterator[Mistake]:
    """Where a learning method does not suit the episodes."""
    if run.algorithm in ("sarsa", "direct"):
        yield from _broken_episodes(run)
    if run.algorithm in UPDATING:
        yield from _initial_mistakes(run)
    if run.algorithm in WITH_RATE and run.method.rate:
        yield from mistakes_in(lambda: run.rates)
    yield from _feature_mistakes(run)


def _feature_mistakes(run: LearningRun) -> Iterator[Mistake]:
    method, names = run.method, run.weight_names
    if run.algorithm != APPROXIMATE:
        return
    if not names:
        remedy = "add them to `given`, as in `features: {bias: 1, size: s}`"
        yield method.wrong("algorithm", f"`{APPROXIMATE}` needs `features`; {remedy}")
    elif isinstance(method.weights, tuple):
        if len(method.weights) != len(names):
            fault = f"`weights` has {count(len(method.weights), 'number')}"
            yield method.wrong(
                "weights", f"{fault}; list one for each of {listing(map(quote, names))}"
            )
    else:
        for name in (name for name in method.weights if name not in names):
            fault = f"{quote(name)} is not in `features`"
            yield method.wrong("weights", f"{fault}; {suggest(name, names)}", name)


def _broken_episodes(run: LearningRun) -> Iterator[Mistake]:
    """Q-learning and TD take each step alone, so they can learn from unconnected samples."""
    for before, sample in jumps(run.problem.episodes):
        fault = (
            f"this step starts in {quote(sample.state)}, but the last ended in "
            f"{quote(before.next)}, and `{run.algorithm}` needs steps that join up"
        )
        yield Mistake(sample.place, f"{fault}; correct it, or start a new episode here")


def _initial_mistakes(run: LearningRun) -> Iterator[Mistake]:
    method, problem = run.method, run.problem
    if run.initial == "rewards":
        remedy = "write `zero`, or a table such as `{A: 1}`"
        yield method.wrong("initial", f"in episodes, a state has no reward of its own; {remedy}")
    if not isinstance(run.initial, Mapping):
        return
    for state, entry in run.initial.items():
        faults = []
        if state not in problem.states:
            remedy = f"list all the states under `states`, or {suggest(state, problem.states)}"
            faults.append(f"{quote(state)} is in no episode; {remedy}")
        elif run.algorithm == "td":
            if isinstance(entry, Mapping):
                faults.append("`td` has no value for each action; write one number for the state")
        elif not (own := problem.open_in(state)):
            if entry:
                faults.append(f"`actions` has none for {quote(state)}; add them, or remove this")
        elif isinstance(entry, Mapping):
            unknown = (action for action in entry if action not in own)
            faults += (
                f"{quote(name)} is not in `actions`; {suggest(name, own)}" for name in unknown
            )
        yield from (method.wrong("initial", fault, state) for fault in faults)


def needs(run: LearningRun, ask: str) -> str:
    """For `Ask.needs` of `values`, `q-values`, `policy`, `updates` and `weights`."""
    if ask == "updates" and run.algorithm == APPROXIMATE:
        return "a table of estimates, which `approximate-q` does not keep; ask for `weights`"
    own = {"values": LEARNING, "updates": UPDATING, "weights": (APPROXIMATE,)}
    fitting = own.get(ask, ("q-learning", "sarsa", "direct", APPROXIMATE))
    if advice := run.method.need_algorithm(*fitting):
        return advice
    if run.method.algorithm in WITH_RATE and not run.method.rate:
        return "a learning rate; add `rate: 0.5` or `rate: 1/episode` to `solve`"
    return ""


def untouched(run: LearningRun) -> set[tuple[str, str]]:
    """The states and actions whose Q-values no step can change, so an answer may omit them."""
    if run.algorithm == APPROXIMATE:
        return set()
    pairs = ((state, action) for state, own in run.actions.items() for action in own)
    return {pair for pair in pairs if pair not in run.outcomes}


def question(run: LearningRun, what: str) -> str:
    """A default question about `what`, such as "the value of each state"."""
    return f"Apply {TITLES[run.algorithm]} to the steps, and give {what}."


def working(run: LearningRun, ask: str) -> Steps:
    """All that follows the answer to `values`, `q-values` or `policy`. A part prints it once."""
    if run.algorithm == "direct":
        yield from learning_working.direct_estimation(run, with_action=ask != "values")
        return
    if run.algorithm == APPROXIMATE:
        yield from weights_working.from_last_weights(run)
    else:
        yield learning_working.updating(run)
    if ask == "values" and run.algorithm != "td":
        yield Working(once("A state’s value is its greatest Q-value."))


def conventions(run: LearningRun) -> list[Convention]:
    # The steps show the actions, unless one is never tried or the states have their own.
    is_approximate = run.algorithm == APPROXIMATE
    are_unseen = is_approximate or bool(untouched(run)) or isinstance(run.problem.actions_, dict)
    names_actions = run.algorithm != "td" and are_unseen
    found = [Convention("actions", run.problem.actions_in_words(), matters=names_actions)]
    if run.algorithm == "direct":
        has_repeat = any(len({step.state for step in e}) < len(e) for e in run.problem.episodes)
        found.append(Convention("visits", _VISITS[run.method.visits], matters=has_repeat))
    if run.algorithm == "sarsa":
        last = "Under SARSA, the last step of an episode looks ahead to 0."
        found.append(Convention("last step", last, matters=_could_go_on(run)))
    elif run.algorithm != "direct" and _is_cut_short(run):
        last = "Under Q-learning and TD, an episode’s last step looks ahead as any other does."
        found.append(Convention("episode cut short", last))
    if not is_approximate:
        found.append(Convention("initial", _start_in_words(run)))
    if terminals := _terminals(run):
        found.append(Convention("terminals", terminals, names_actions or any(run.starts.values())))
    results = weights_working.results_of(run) if is_approximate else learning_working.computed(run)
    return [*found, rounding(run.printer, results)]


def _could_go_on(run: LearningRun) -> bool:
    """Whether an episode ends in a state that has actions."""
    return any(episode[-1].next in run.actions for episode in run.problem.episodes)


def _is_cut_short(run: LearningRun) -> bool:
    """Whether one of several episodes ends in a state that is not terminal."""
    episodes = run.problem.episodes
    return len(episodes) > 1 and any(episode[-1].next in run.problem.acting for episode in episodes)


def premises(run: LearningRun) -> list[Text]:
    """The learning rate and the first weights, if the method has them."""
    rate = run.method.rate
    if run.algorithm not in WITH_RATE or not rate:
        return []
    size = f"{rate}, with episodes counted from 1" if rate.names() else decimal(run.rates[0])
    found: list[Text] = [f"The learning rate is α = {size}."]
    if run.algorithm == APPROXIMATE:
        pairs = zip(run.weight_names, run.first_weights, strict=True)
        each = listing(f"{decimal(weight)} for {name}" for name, weight in pairs)
        start = each if any(run.first_weights) else "0"
        found.append(f"Q is linear in the features, with weights that start at {start}.")
    return found


def _start_in_words(run: LearningRun) -> str:
    others = {subject: start for subject, start in run.starts.items() if start}
    if not others:
        return "Estimates start at 0."
    if not isinstance(run.initial, Mapping | str):
        return f"Estimates start at {decimal(run.initial)}."
    each = (unbroken(f"{estimate_name(key)} = {decimal(start)}") for key, start in others.items())
    return f"Estimates start at {listing(each)}, and otherwise at 0."


def _terminals(run: LearningRun) -> str:
    reached = dict.fromkeys(sample.next for sample in run.problem.samples)
    ends = [
        state for state in reached if state not in run.problem.acting and state not in run.listed
    ]
    if not ends:
        return ""
    return f"No step leaves {listing(ends, 'or')}: such a state is terminal, and worth 0."


def difficulty(run: LearningRun) -> Difficulty:
    """A variant has about as many steps, through the same states and with the same actions.

    If Q-learning and SARSA learn different values, so they do in a variant. Features that
    leave no tie for the best action leave none in a variant.
    """
    problem = run.problem
    names = frozenset(problem.states), frozenset(problem.actions)
    if run.algorithm == APPROXIMATE:
        each = (list(own.values()) for own in run.q_values.values())
        has_no_tie = all(values.count(max(values)) == 1 for values in each)
        return Difficulty(len(problem.samples), names, kept=(has_no_tie,))
    return Difficulty(len(problem.samples), names, kept=(_tells_sarsa_from_q_learning(run),))


def _tells_sarsa_from_q_learning(run: LearningRun) -> bool:
    if run.algorithm not in ("q-learning", "sarsa") or any(jumps(run.problem.episodes)):
        return False
    other = "sarsa" if run.algorithm == "q-learning" else "q-learning"
    return run.learned_by(other).estimates != run.learned.estimates
