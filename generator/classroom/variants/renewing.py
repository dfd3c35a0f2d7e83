"""Who holds which instances, after a first deal or after the sheet or the roster has changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from generator.classroom.variants.fairness import as_redrawn
from generator.classroom.variants.hands import (
    REDEAL,
    Dealt,
    Originals,
    code_of,
    fingerprint_in,
    instance_in,
)
from generator.classroom.variants.ledger import Holding, Ledger
from generator.classroom.variants.making import Spread, draw_variants, refuse_obstacles
from generator.classroom.variants.outlines import earlier_ids, outline_of
from generator.classroom.variants.removals import settled, with_restored
from generator.classroom.variants.rewriting import variant_text
from generator.classroom.variants.seating import seats
from generator.core.errors import BuildError, mistake, mistakes_in
from generator.core.limits import Limits
from generator.spec.sheet import Part, Sheet
from generator.spec.student import Student


class Dealer:
    """`spreads` are those of the last draw, if there was one."""

    def __init__(
        self, sheet: Sheet, seed: str, limits: Limits, report: Callable[[str], None]
    ) -> None:
        self.sheet = sheet
        self.seed = seed
        self.limits = limits
        self.report = report
        self.originals = Originals(sheet)
        self.spreads: list[Spread] = []

    def draw(self, number: int, for_roster: bool) -> list[Dealt]:
        hands, self.spreads = draw_variants(
            self.sheet, number, self.seed, self.limits, self.report, for_roster
        )
        return list(map(self.originals.dealt, hands))

    def deal(self, students: Sequence[Student | None]) -> list[Holding]:
        hands = self.draw(len(students), any(students))
        return [
            Holding(each, hand, code_of(hand)) for each, hand in zip(students, hands, strict=True)
        ]

    def renew(self, ledger: Ledger, students: Sequence[Student | None]) -> list[Holding]:
        """Each keeps what was dealt. Only late students and new problems are drawn for."""
        refuse_obstacles(self.sheet, self.originals.varied)
        names = set(self.originals.names.values())
        restored = [with_restored(each, names) for each in ledger.holdings]
        holdings = self._extended(ledger._replace(holdings=restored), students)
        with self.sheet.collecting():
            self._refuse_lost_names(holdings)
        earlier = [*ledger.holdings, *holdings[len(ledger.holdings) :]]
        return [settled(old, new, names) for old, new in zip(earlier, holdings, strict=True)]

    def _extended(self, ledger: Ledger, students: Sequence[Student | None]) -> list[Holding]:
        with self.sheet.collecting():
            has_new_problems = self._has_new_problems(ledger)
            self._refuse_changed_overrides(ledger)
        holdings, late = _reseated(ledger.holdings, students)
        if not late and not has_new_problems:
            return holdings
        hands = self.draw(len(holdings) + len(late), any(students))
        holdings = [
            each._replace(dealt=hand | each.dealt)
            for each, hand in zip(holdings, hands, strict=False)
        ]
        # A mend may have shifted the draws, so that a later one is what somebody holds already.
        held = {code_of({name: each.dealt[name] for name in hands[0]}) for each in holdings}
        in_turn = [*hands[len(holdings) :], *hands[: len(holdings)]]
        unheld = [hand for hand in in_turn if not code_of(hand) or code_of(hand) not in held]
        return holdings + [
            Holding(student, hand, code_of(hand))
            for student, hand in zip(late, unheld, strict=False)
        ]

    def _has_new_problems(self, ledger: Ledger) -> bool:
        """Raises `SheetError` if a student's instance would change."""
        names = set(self.originals.names.values())
        drawn = {name for each in ledger.holdings for name, values in each.dealt.items() if values}
        lost = {fingerprint_in(name) for name in drawn if instance_in(name) not in names}
        new = [
            top
            for top in self.originals.varied
            if any(self._names_in(top).isdisjoint(each.dealt) for each in ledger.holdings)
        ]
        for top in new:
            if any(fingerprint_in(name) in ledger.fixed for name in self._names_in(top)):
                fault = f"part {top.id} was handed out as the same for all, and now varies"
                raise mistake(top.keys.at("vary"), f"{fault}; remove `vary`, {REDEAL}")
            if lost:
                fault = f"the `given` of part {top.id} is not one that the variants were dealt from"
                remedy = (
                    "put it back as it was; to replace the problem, so that papers handed out no"
                    " longer fit, remove it in one run first"
                )
                raise mistake(top.keys.at("given"), f"{fault}; {remedy}, {REDEAL}")
        removed = {
            fingerprint_in(name)
            for _, dealt in ledger.holdings[0].past
            for name, values in dealt.items()
            if values and instance_in(name) not in names
        }
        if (lost | removed) & self.originals.fixed:
            fault = "a problem was handed out in variants, and no longer has `vary`"
            raise mistake(self.sheet.keys.at("problems"), f"{fault}; put that back, {REDEAL}")
        return bool(new)

    def _refuse_changed_overrides(self, ledger: Ledger) -> None:
        """A part that was asked may not gain, change or lose a `given` under a varied problem."""
        outline = outline_of(self.sheet)
        earlier = earlier_ids(ledger.outline, outline)
        dealt = ledger.holdings[0].dealt
        for top in self.originals.varied:
            if self._names_in(top).isdisjoint(dealt):
                continue
            for part in top.walk():
                if part is top or not part.case or part.id not in earlier:
                    continue
                before, given = ledger.outline[earlier[part.id]], outline[part.id].get("given")
                if "ask" not in before or before.get("given") == given:
                    continue
                if not given or self.originals.name_of(part) not in dealt:
                    fault = f"part {part.id} was handed out with another `given`"
                    remedy = f"put it back as it was, and ask this in a new part, {REDEAL}"
                    raise mistake(part.keys.at("given" if given else "ask"), f"{fault}; {remedy}")

    def _refuse_lost_names(self, holdings: Sequence[Holding]) -> None:
        """An `of` that is new or mended may name what a variant lacks."""
        pointed = [part for top in self.originals.varied for part in top.walk() if part.keys.of]
        for number, holding in enumerate(holdings if pointed else (), 1):
            redrawn = self.originals.redrawn(holding.dealt)
            for part in pointed:
                if found := mistakes_in(
                    partial(as_redrawn, self.sheet, part, redrawn, self.limits)
                ):
                    cause = found[0].message.partition(";")[0]
                    fault = f"this `of` does not suit variant {number}, where {cause}"
                    raise mistake(part.keys.at("of"), f"{fault}; change it, {REDEAL}")

    def _names_in(self, top: Part) -> set[str]:
        names = self.originals.names
        return {names[part.position] for part in top.walk() if part.position in names}

    def text(self, number: int, holding: Holding) -> str:
        with self.sheet.collecting():
            redrawn = self.originals.redrawn(holding.dealt)
        return variant_text(self.sheet, number, redrawn, holding.student, holding.code)


def _reseated(
    holdings: Sequence[Holding], students: Sequence[Student | None]
) -> tuple[list[Holding], list[Student | None]]:
    """The holdings with their students' newest rows, and those who hold nothing yet."""
    roster = [student for student in students if student]
    holders = [holding.student for holding in holdings]
    if any(holders) and len(students) > len(holders) and not roster:
        raise BuildError("these variants are for the students of a roster; give --roster for more")
    if not roster:
        return list(holdings), list(students[len(holdings) :])
    renewed = list(holdings)
    late: list[Student | None] = []
    for student, seat in zip(roster, seats(holders, roster), strict=True):
        if seat is None:
            late.append(student)
        else:
            renewed[seat] = renewed[seat]._replace(student=student)
    return renewed, late
