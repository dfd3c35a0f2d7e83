"""Variants of a sheet: ordinary sheets, with a fair new instance for each part marked `vary`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from generator.classroom.data import edited, to_node, to_yaml
from generator.classroom.hunt import Givens, Hunt, instances, rewritten
from generator.core.errors import Mistakes, Place, mistake
from generator.core.limits import Limits
from generator.core.source import Pairs
from generator.core.words import count, listing
from generator.domains import KINDS
from generator.spec.sheet import Part, Sheet


def _varied(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        yield from [part] if part.keys.vary else _varied(part.parts)


def _refuse_what_cannot_vary(sheet: Sheet, mistakes: Mistakes) -> None:
    varied = list(_varied(sheet.problems))
    if not varied:
        mistakes.add(sheet.keys.at("problems"), "no problem is marked to vary; add `vary: true` to one")
    for part in varied:
        able = listing((name for name, kind in KINDS.items() if kind.varies), "or")
        for name in {problem.name for problem in instances(part) if not problem.varies}:
            mistakes.add(part.keys.at("vary"), f"`{name}` cannot vary; remove `vary`, or use {able}")
        if not instances(part):
            mistakes.add(part.keys.at("vary"), "there is no instance here to vary; add `given`, or remove `vary`")
        for below in (below for below in part.walk() if below.keys.answer and not below.keys.every_variant):
            remedy = "remove it, or add `every-variant: true` if it holds for any instance"
            mistakes.add(below.keys.entries["answer"][0].place, f"this `answer` may not be true of a variant; {remedy}")


def make_variants(sheet: Sheet, number: int, seed: str, limits: Limits, report: Callable[[str], None]) -> list[str]:
    """The YAML of so many variants."""
    variants: list[Givens] = [{} for _ in range(number)]
    with sheet.collecting() as mistakes:
        _refuse_what_cannot_vary(sheet, mistakes)
        mistakes.raise_any()
        for part in _varied(sheet.problems):
            hunt = Hunt(sheet, part, seed, limits)
            for found, givens in enumerate(variants):
                report(f"part {part.id}: variant {found + 1} of {number}")
                if (fresh := hunt.next()) is None:
                    some = f"only {count(found, 'fair variant')}" if found else "no fair variant"
                    fault = f"found {some} of part {part.id}, and {number} were asked for"
                    raise mistake(
                        part.keys.at("vary"), f"{fault}; ask for fewer, enlarge the instance, or remove `vary`"
                    )
                givens.update(fresh)
    entries, texts = sheet.keys.entries, []
    for i, givens in enumerate(variants, 1):
        changes = {
            sheet.keys.spelling("variant"): to_node(i),
            sheet.keys.spelling("problems"): rewritten(sheet.problems, givens),
        }
        texts.append(to_yaml(edited(Pairs(Place(), list(entries.values()), []), changes)))
    return texts
