"""Whether the graph alone makes two variables independent."""

from __future__ import annotations

from itertools import islice, pairwise

from generator.answers.verdicts import Verdict
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps, Working, table
from generator.core.words import agree, strong
from generator.document.blocks import Figure
from generator.document.formula import Formula, Row, row
from generator.document.prose import Prose, Text, sentence
from generator.topics.probability import shapes
from generator.topics.probability.case import NetCase
from generator.topics.probability.kinds.net_describing import net_figure
from generator.topics.probability.net import Net
from generator.topics.probability.printing import listed_variables, terms_maths, variable_maths
from generator.topics.probability.solvers.separation import (
    MANY_PATHS,
    Names,
    Path,
    Separation,
    Triple,
)

MOST_PATHS_LISTED = 12
_MOST_VARIABLES_REDRAWN = 12
_MOST_PARTS_REDRAWN = 4  # of one problem


class DSeparated(Ask[NetCase]):
    name = "d-separated"
    title = "D-separated"
    spellings = ("d-separation", "d-sep")

    def needs(self, case: NetCase) -> str:
        return case.problem.need_pair()

    def question(self, case: NetCase) -> Text:
        separation = case.problem.separation
        return sentence("Are ", pair_text(separation), " d-separated", given_text(separation), "?")

    def value(self, case: NetCase) -> bool:
        return case.problem.separation.active_path is None

    def figure(self, case: NetCase) -> Drawn | None:
        """Among many parts, only one with many blocked paths to follow has a copy."""
        separation = case.problem.separation
        path = separation.active_path or ()
        is_hard = not path and separation.effort.paths == MANY_PATHS
        copy = _copy(case, path) if is_hard or _has_few_parts(case) else None
        return Drawn(copy, reuse=True) if copy else None

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        separation = case.problem.separation
        pair, given = pair_text(separation), given_text(separation)
        if separation.active_path:
            claim = sentence(pair, " are not d-separated", given)
            yield Answer(sentence(strong("No"), ": ", claim, ", so they may be dependent."))
            yield _why_active(separation, separation.active_path, figure)
        else:
            claim = sentence(pair, " are d-separated", given)
            so = sentence(", so they are independent", given if separation.observed else "")
            yield Answer(sentence(strong("Yes"), ": ", claim, so, "."))
            yield from _why_blocked(separation, figure)

    def difficulty(self, case: NetCase) -> Difficulty:
        return Difficulty(same=case.problem.separation.effort)

    def shape(self, case: NetCase) -> Verdict:
        return shapes.separation_verdict(case.problem.net, case.problem.separation)

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("line", given=_copy(case) if _has_few_parts(case) else None)


def _has_few_parts(case: NetCase) -> bool:
    return case.problem.pairs_asked <= _MOST_PARTS_REDRAWN


def _copy(case: NetCase, path: Path = ()) -> Figure | None:
    """A small net without its tables, if that shows more than the problem's own figure."""
    net, observed = case.problem.net, case.problem.separation.observed
    shows_more = len(path) > 2 or observed != case.problem.shaded
    if shows_more and len(net.names) <= _MOST_VARIABLES_REDRAWN:
        return net_figure(net, observed, with_tables=False, path=path)
    return None


def _set(net: Net, names: Names) -> Formula:
    if len(names) == 1:
        return variable_maths(names[0])
    return row("{", terms_maths(net, names, {}), "}")


def pair_text(separation: Separation) -> Prose:
    net = separation.net
    return sentence(_set(net, separation.first), " and ", _set(net, separation.second))


def given_text(separation: Separation) -> Text:
    if not separation.observed:
        return " with nothing observed"
    return sentence(" given ", listed_variables(separation.net.in_order(separation.observed)))


def _arrows(net: Net, path: Path) -> Row:
    pieces: list[Formula | str] = [variable_maths(path[0])]
    for before, name in pairwise(path):
        pieces += ("→" if before in net[name].parents else "←", variable_maths(name))
    return row(*pieces)


def _state(net: Net, triple: Triple) -> Prose:
    """What makes a triple active or blocked."""
    _, middle, _ = triple.path
    name = variable_maths(middle)
    if triple.observed == middle:
        return sentence(name, " is observed")
    if triple.observed:
        return sentence("its descendant ", variable_maths(triple.observed), " is observed")
    if triple.shape == "collider" and net.children[middle]:
        return sentence("neither ", name, " nor a descendant is observed")
    return sentence(name, " is not observed")


def _why_active(separation: Separation, path: Path, figure: Placed) -> Working:
    """Each collider with what opens it, and the rest together."""
    net, triples = separation.net, separation.triples(path)
    if not triples:
        return Working(sentence("Nothing can block the edge ", _arrows(net, path), "."))
    drawn = f" in {figure.name}" if figure.name else ""
    sentences = [sentence("The path ", _arrows(net, path), f"{drawn} is active.")]
    for shape in ("chain", "fork"):
        middles = [triple.path[1] for triple in triples if triple.shape == shape]
        if middles:
            noun = agree(len(middles), shape, f"{shape}s")
            state = agree(len(middles), "is open, since it is", "are open, since they are")
            names = listed_variables(middles)
            sentences.append(sentence(f"The {noun} at ", names, f" {state} not observed."))
    for triple in triples:
        if triple.shape == "collider":
            where = sentence("The collider at ", variable_maths(triple.path[1]))
            sentences.append(sentence(where, " is open, since ", _state(net, triple), "."))
    return Working(*sentences)


def _blocker(separation: Separation, path: Path) -> Triple:
    return next(triple for triple in separation.triples(path) if not triple.is_active)


def _why_blocked(separation: Separation, figure: Placed) -> Steps:
    net = separation.net
    found = sorted(islice(separation.paths(), MOST_PATHS_LISTED + 1), key=len)
    if not found:
        yield Working("No path joins them.")
        return
    if len(found) == 1:
        triple = _blocker(separation, found[0])
        only = sentence("The only path, ", _arrows(net, found[0]), ", is blocked by the ")
        where = sentence(f"{triple.shape} at ", variable_maths(triple.path[1]))
        yield Working(sentence(only, where, ", since ", _state(net, triple), "."))
        return
    if len(found) > MOST_PATHS_LISTED:
        yield _too_many_to_list(separation)
        return
    drawn = f" in {figure.name}" if figure.name else ""
    paths = "Both paths" if len(found) == 2 else f"All {len(found)} paths"
    yield Working(f"{paths}{drawn} are blocked.")
    rows = []
    for path in found:
        triple = _blocker(separation, path)
        why = sentence(f"{triple.shape}; ", _state(net, triple))
        rows.append((sentence(_arrows(net, path)), sentence(_arrows(net, triple.path)), why))
    yield table(["Path", "Blocked at", "Why"], rows, align="lll")


def _too_many_to_list(separation: Separation) -> Working:
    start = sentence("active paths from ", _set(separation.net, separation.first))
    reach = sentence(" reach only ", listed_variables(separation.reached))
    if not separation.reached:
        reach = sentence(" reach no unobserved variable")
    elif separation.observed:
        reach = sentence(reach, " among the unobserved variables")
    return Working(
        f"There are more than {MOST_PATHS_LISTED} paths, too many to list.",
        sentence("All are blocked, since ", start, reach, "."),
    )
