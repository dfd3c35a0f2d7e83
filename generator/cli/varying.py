"""The command variants."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from generator.classroom.rosters.roster import read_roster
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS
from generator.classroom.variant_names import file_name
from generator.classroom.variants.adopting import adopt
from generator.classroom.variants.ledger import Holding, Ledger, ledger_name, read_ledger
from generator.classroom.variants.making import Spread
from generator.classroom.variants.outlines import changes, outline_of
from generator.classroom.variants.renewing import Dealer
from generator.cli import variants_folder
from generator.cli.arguments import limits
from generator.cli.loading import named_sheet
from generator.cli.terminal import MISTAKE, Progress, complain
from generator.core.errors import BuildError, SheetError, printable
from generator.core.hashes import digest
from generator.core.words import count, some
from generator.spec.loader import load
from generator.spec.student import Student

MOST_VARIANTS = MOST_STUDENTS
_DEFAULT_SEED = "0"
_MOST_NAMED = 10


def variants(arguments: Namespace) -> int:
    """Write a sheet's variants. Those that the folder holds already keep their instances."""
    students: Sequence[Student | None] = read_roster(arguments.roster) if arguments.roster else []
    if (arguments.number or 0) > MOST_VARIANTS:
        complain(BuildError(f"-n is past the limit of {MOST_VARIANTS:,} variants; ask for fewer"))
        return MISTAKE
    students = students or [None] * (arguments.number or 0)
    with Progress() as progress:
        run = _Run(arguments, progress)
        if not students and not run.ledger and not run.existing:
            complain(BuildError("say how many variants to write, with -n or --roster"))
            return MISTAKE
        is_renewal = (run.ledger or run.existing) and not arguments.redeal
        lines = list(run.renew(students) if is_renewal else run.deal(students))
    print("\n".join(map(printable, lines)))
    return 0


class _Run:
    """`deal` and `renew` write the files, and yield what there is to say."""

    def __init__(self, arguments: Namespace, progress: Progress) -> None:
        self.arguments = arguments
        self.progress = progress
        self.folder: Path = arguments.output
        self.stem: str = arguments.sheet.stem
        self.sheet = named_sheet(arguments)
        self.existing = variants_folder.variant_files(self.folder, self.stem)
        self.ledger = self._read_ledger()

    def _read_ledger(self) -> Ledger | None:
        try:
            return read_ledger(self.folder / ledger_name(self.stem))
        except BuildError:
            if self.arguments.redeal:
                return None
            raise

    def _dealer(self, seed: str) -> Dealer:
        return Dealer(self.sheet, seed, limits(self.arguments), self.progress.report)

    def deal(self, students: Sequence[Student | None]) -> Iterator[str]:
        """Without --seed, a new deal takes another seed than the last."""
        earlier, arguments = self.ledger, self.arguments
        if not students:
            students = (
                [each.student for each in earlier.holdings]
                if earlier
                else [None] * len(self.existing)
            )
        usual_seed = f"{earlier.seed}+" if earlier else _DEFAULT_SEED
        dealer = self._dealer(usual_seed if arguments.seed is None else arguments.seed)
        holdings = dealer.deal(students)
        files = self._files(dealer, dict(enumerate(holdings, 1)))
        ours = earlier.files if earlier else {}
        in_the_way = variants_folder.edited_files(self.folder, files, ours)
        if not arguments.redeal:
            variants_folder.refuse_edited(in_the_way)
        kept_in = variants_folder.keep_earlier(self.folder, self.stem, ours)
        in_the_way += variants_folder.clear_surplus(self.folder, self.stem, files, ours)
        moved = [variants_folder.set_aside(path) for path in in_the_way]
        self._write(dealer, holdings, files)
        yield f"wrote {count(len(holdings), 'variant')} of {arguments.sheet} to {self.folder}"
        if arguments.roster:
            yield f"one for each student of {arguments.roster}, in its order"
        if earlier or self.existing:
            yield "these are drawn anew, so papers that were handed out before will no longer fit"
        if kept_in:
            yield f"the earlier variants are kept in {kept_in}; mark their papers against that"
        if moved:
            yield f"what was in the way is now {some([path.name for path in moved], _MOST_NAMED)}"
        if not dealer.spreads:
            yield "no problem has `vary: true`, so these are named copies with the same questions"
        yield from map(_in_words, dealer.spreads)

    def renew(self, students: Sequence[Student | None]) -> Iterator[str]:
        seed = self.arguments.seed
        ledger = self.ledger or adopt(self.existing, self._dealer(seed or _DEFAULT_SEED))
        dealer = self._dealer(ledger.seed)
        holdings = dealer.renew(ledger, students)
        listed = set(students) if self.arguments.roster else None
        gone = {
            number
            for number, holding in enumerate(holdings, 1)
            if listed is not None and holding.student not in listed
        }
        # A file that was deleted stays so, if its student has left.
        wanted = {
            number: holding
            for number, holding in enumerate(holdings, 1)
            if number in self.existing
            or not (number in gone or self._was_dropped(number, ledger, listed))
        }
        files = self._files(dealer, wanted)
        self._refuse_unsound(files, wanted)
        variants_folder.refuse_edited(
            variants_folder.edited_files(self.folder, files, ledger.files)
        )
        written = self._write(dealer, holdings, files)
        kept = count(sum(number <= len(ledger.holdings) for number in wanted), "variant")
        yield f"kept the instances of {kept} in {self.folder}, and wrote {count(written, 'file')}"
        yield from (f"  {line}" for line in changes(ledger.outline, outline_of(self.sheet)))
        if any(old.code != new.code for old, new in zip(ledger.holdings, holdings, strict=False)):
            yield (
                "a varied problem has taken the place of one that was removed, so the codes have"
                " changed, and papers handed out with the last codes no longer fit"
            )
        for number, holding in wanted.items():
            name = file_name(self.stem, number)
            if number > len(ledger.holdings):
                yield f"  {name} is new" + (f", for {holding.student}" if holding.student else "")
            elif number in gone:
                yield f"  {holding.student} is not in the roster; delete {name} to drop them"
        if seed not in (None, ledger.seed):
            yield "--seed made no difference; --redeal draws anew"

    def _was_dropped(self, number: int, ledger: Ledger, listed: object) -> bool:
        """Whether an earlier run left this variant out, and no roster asks for it now."""
        is_earlier = number <= len(ledger.holdings)
        return listed is None and is_earlier and file_name(self.stem, number) not in ledger.files

    def _files(self, dealer: Dealer, holdings: Mapping[int, Holding]) -> dict[str, bytes]:
        files = {}
        for number, holding in holdings.items():
            self.progress.report(f"writing variant {number}")
            files[file_name(self.stem, number)] = dealer.text(number, holding).encode()
        if self.folder.resolve() != self.arguments.sheet.parent.resolve():
            files.update({str(name): data for name, data in self.sheet.attachments.items()})
        return files

    def _refuse_unsound(self, files: Mapping[str, bytes], holdings: Mapping[int, Holding]) -> None:
        """A new question may suit the original, and not an instance that was dealt."""
        for number in holdings:
            self.progress.report(f"checking variant {number}")
            name = file_name(self.stem, number)
            beside_the_original = self.arguments.sheet.with_name(name)
            try:
                load(files[name], str(beside_the_original), limits(self.arguments))
            except SheetError as error:
                fault = f"the sheet does not suit what {name} was dealt, so nothing was written"
                raise BuildError(f"{fault}: {error.mistakes[0].message}") from None

    def _write(self, dealer: Dealer, holdings: list[Holding], files: Mapping[str, bytes]) -> int:
        digests = {name: digest(data) for name, data in files.items()}
        fixed = sorted(dealer.originals.fixed)
        ledger = Ledger(dealer.seed, holdings, fixed, outline_of(self.sheet), digests)
        return variants_folder.write_variants(self.folder, self.stem, files, ledger)


def _in_words(spread: Spread) -> str:
    if not spread.ask:
        return f"part {spread.part}: {count(spread.answers, 'different set')} of answers"
    question = f"  {spread.part}, {spread.ask}"
    if spread.answers > 1:
        return f"{question}: {spread.answers:,} different answers"
    if spread.same_by_design:
        return f"{question}: 1 answer for all, as fairness requires"
    return f"{question}: 1 answer for all, as no fair variant with another was found"
