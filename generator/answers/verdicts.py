"""The shape of a yes or a no, which may be said in the words of its subject."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

from generator.answers.leads import OwnWords
from generator.answers.names import Names
from generator.answers.remarks import BECAUSE, NEGATIONS, SO, refuse_denial, refuse_hedges
from generator.answers.shape import Json, Judgement, Shape, right_if
from generator.answers.tokens import SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.words import quote
from generator.document.inputs import Filling, Input, Menu, Option

Claims: TypeAlias = frozenset[tuple[str, bool]]  # each quality that is spoken of, and if it holds

_PLAIN = {"yes": True, "y": True, "t": True, "no": False, "n": False, "f": False}
_YES_OR_NO = (*_PLAIN, "true", "false")
_PRONOUNS = ("it", "this", "that", "they", "the statement", "the claim")
_AUXILIARIES = ("is", "are", "does", "do")
_LINKS = (
    *_AUXILIARIES, "'", "s", "re", "a", "an", "to", "be", "there", "indeed", "also", "both",
    "guaranteed", "necessarily", "conditionally", "marginally", "logically",
)  # fmt: skip
_CLAUSE_ENDS = (*SEPARATORS, *BECAUSE, *SO, ".", "!", "(", ")", "as", "but", "and")
_CONDITIONS = ("if", "only", "when", "given", "unconditionally")
# Straight after a yes, these narrow it, unless `all` or the like follows.
_NARROWING = ("for", "in", "at", "on", "after", "once", "until", "with", "under", "excluding")
_AFTER_THE_FIRST = (*_CLAUSE_ENDS, ":", "-", "")


class Verdict(Shape[Claims]):
    """Whether the quality `asked` holds.

    Each of `phrases` makes some claims, and `not` before it denies the first of them. `compounds`
    cannot be denied. `signs` are things that show a verdict, such as a counterexample, and `no`
    denies those too. A statement may have one of `subjects` before it and of `objects` after it.
    `buttons` are the words for yes and no.
    """

    def __init__(
        self,
        asked: str,
        phrases: Mapping[str, Mapping[str, bool]] = {},
        compounds: Mapping[str, Mapping[str, bool]] = {},
        signs: Mapping[str, bool] = {},
        subjects: Iterable[str] = (),
        objects: Iterable[str] = (),
        buttons: tuple[str, str] = ("Yes", "No"),
    ) -> None:
        self.buttons = buttons
        self.form = " or ".join(buttons).lower()
        self.asked = asked
        self.compounds = compounds
        self.signs = signs
        self.claims: dict[str, Mapping[str, bool]] = {
            **{word: {asked: holds} for word, holds in {asked: True, **signs}.items()},
            **phrases,
            **compounds,
        }
        self.phrases = Names(self.claims)
        self.subjects = Names((), ((subject, "") for subject in (*_PRONOUNS, *subjects)))
        self.objects = Names((), ((each, "") for each in objects))

    def read(self, tokens: Tokens, words: OwnWords) -> Claims:
        """Whatever follows the verdict is its reason."""
        refuse_hedges(tokens[words.after_question(tokens) :])
        return self.read_first(words.without_leads(tokens, self.mentions))

    def parse(self, tokens: Tokens) -> Claims:
        """The verdict comes first, or last after a `so`. No other clause may go against it."""
        first = self._statement_at(tokens, 0, may_be_a_letter=True)
        may_be_heading = first and tokens.word(first[1]) == ":" and first[0].get(self.asked, True)
        if may_be_heading and tokens[0].word not in _YES_OR_NO:
            raise Unreadable("it is not clear whether its first words are a verdict or a heading")
        if first and tokens.word(first[1]) in _AFTER_THE_FIRST:
            claims, remark = dict(first[0]), tokens[tokens.after(first[1], (":", "-")) :]
            self._refuse_longer_list(tokens, first[1])
        else:
            claims, remark = self._conclusion(tokens)
        self._refuse_conditions(remark)
        for more in self._statements(remark):
            self._refuse_conflict(more, claims, remark)
            claims |= more
        if self.asked not in claims:
            raise Unreadable(f"it does not say whether it is {self.asked}")
        for more in self._mentioned(remark):
            self._refuse_conflict(more, {self.asked: claims[self.asked]}, remark)
        if claims[self.asked]:
            self._refuse_denials(remark)
        return frozenset(claims.items())

    def said_at(self, tokens: Tokens, start: int) -> tuple[bool, int] | None:
        """The verdict in `is valid` or `are not`, if that is all it claims, and the index after."""
        found = self._predicate_at(tokens, start, follows_pronoun=True)
        if not found or found[0].keys() != {self.asked}:
            return None
        return found[0][self.asked], found[1]

    def _refuse_longer_list(self, tokens: Tokens, end: int) -> None:
        """One word is no remark: the C of `independent given A, C`, or `no (skipped)`."""
        is_joined = tokens.word(end) in (",", "and", "-", "(")
        following = tokens.word(end + 2)
        is_lone_word = is_joined and following in (*_CLAUSE_ENDS, "") and following != "("
        if is_lone_word and end + 1 < len(tokens) and not self._statement_at(tokens, end + 1):
            raise tokens[end + 1 :].meaningless()

    def _refuse_conditions(self, remark: Tokens) -> None:
        """`yes, if …` and `yes, KB entails ~R` are about another question."""
        start = remark.after(0, (*SEPARATORS, ".", "("))
        if remark.word(start) in _CONDITIONS and not self.objects.at(remark, start):
            raise Doubtful(f"{quote(remark[start:].source)} may change the question")
        clause = remark[start:].cut(_CLAUSE_ENDS)[0]
        phrases = filter(None, (self.phrases.at(clause, index) for index in range(len(clause))))
        rest = next((clause[end:] for name, end in phrases if name not in self.signs), Tokens())
        names_another = rest and (rest[0].text == "~" or rest[0].text[0].isupper())
        if names_another and (self._statement_at(clause, 0) or ({}, 0))[1] < len(clause):
            raise Doubtful(f"{quote(clause.source)} may be about another question")

    def _conclusion(self, tokens: Tokens) -> tuple[dict[str, bool], Tokens]:
        for index in reversed(range(len(tokens))):
            if tokens[index].word in SO:
                last = self._statement_at(tokens, tokens.after(index + 1, (",",)))
                if last and last[1] == len(tokens):
                    return dict(last[0]), tokens[:index]
                break
        raise tokens.meaningless()

    def _statement_at(
        self, tokens: Tokens, start: int, may_be_a_letter: bool = False
    ) -> tuple[Mapping[str, bool], int] | None:
        """`no`, `not valid`, `it is` or `B is independent of E`, and the index after it."""
        subject = self.subjects.at(tokens, start)
        found = self._predicate_at(tokens, start)
        if subject and not found:
            is_pronoun = tokens[start : subject[1]].source.lower() in _PRONOUNS
            found = self._predicate_at(tokens, subject[1], is_pronoun)
        word = tokens.word(start)
        if not found and word in _PLAIN and (may_be_a_letter or len(word) > 1):
            return {self.asked: _PLAIN[word]}, start + 1
        return found

    def _predicate_at(
        self, tokens: Tokens, start: int, follows_pronoun: bool | None = None
    ) -> tuple[Mapping[str, bool], int] | None:
        """`true` is a verdict only alone or of `it`, and so is the bare `is` of `it is`."""
        is_of_question = follows_pronoun is not False
        negations: list[str] = []
        index = start
        while not (phrase := self.phrases.at(tokens, index)):
            word = tokens.word(index)
            holds = len(negations) % 2 == 0
            if word in ("true", "false") and is_of_question and "no" not in negations:
                return {self.asked: holds == (word == "true")}, index + 1
            if word in ("not", "never", "non", "no"):
                negations.append(word)
            elif word not in _LINKS and (word != "-" or tokens.word(index - 1) != "non"):
                is_short = follows_pronoun and tokens.word(index - 1) in (*_AUXILIARIES, "not")
                if is_short and word in _AFTER_THE_FIRST:
                    return ({self.asked: holds}, index)
                return None
            index += 1
        name, end = phrase
        if (negations and name in self.compounds) or ("no" in negations and name not in self.signs):
            return None
        _, end = self.objects.at(tokens, end) or ("", end)
        return self._claims(name, len(negations)), end

    def _claims(self, phrase: str, negations: int) -> Mapping[str, bool]:
        if negations % 2 == 0:
            return self.claims[phrase]
        quality, holds = next(iter(self.claims[phrase].items()))
        return {quality: not holds}

    def _statements(self, remark: Tokens) -> Iterator[Mapping[str, bool]]:
        """The clauses that are whole statements. In a reason, only those on what is asked."""
        is_reason = False
        index = 0
        while index < len(remark):
            is_reason |= remark[index].word in BECAUSE
            starts_clause = not index or remark[index - 1].word in _CLAUSE_ENDS
            found = self._statement_at(remark, index) if starts_clause else None
            if found and remark.word(found[1]) in _AFTER_THE_FIRST:
                claims, index = found
                yield {name: claims[name] for name in claims if name == self.asked or not is_reason}
            else:
                index += 1

    def _mentioned(self, remark: Tokens) -> Iterator[Mapping[str, bool]]:
        """What each phrase claims, under the negations before it in its clause."""
        negations = index = 0
        while index < len(remark):
            word = remark[index].word
            phrase = self.phrases.at(remark, index)
            if phrase:
                yield self._claims(phrase[0], negations)
            elif word in ("yes", "no") and remark.word(index + 1) in _AFTER_THE_FIRST:
                yield {self.asked: word == "yes"}
            negations += word in NEGATIONS
            if phrase or (word in _CLAUSE_ENDS and word not in "()"):
                negations = 0
            index = phrase[1] if phrase else index + 1

    def _refuse_conflict(
        self, more: Mapping[str, bool], claims: Mapping[str, bool], remark: Tokens
    ) -> None:
        if any(claims.get(quality, holds) != holds for quality, holds in more.items()):
            raise Doubtful(f"{quote(remark.source.lstrip(',.;: '))} goes against its verdict")

    def _refuse_denials(self, remark: Tokens) -> None:
        refuse_denial(remark)
        start = remark.after(0, (*SEPARATORS, ".", "("))
        is_general = remark.word(start + 1) in ("all", "every", "each", "any")
        if remark.word(start) in _NARROWING and not is_general:
            raise Doubtful(f"{quote(remark[start:].source)} may narrow the answer")
        for index, word in enumerate(remark.words):
            if word == "but" and not self._statement_at(remark, index + 1):
                raise Doubtful("`but` leaves the answer in doubt")

    def of(self, data: Json) -> Claims:
        return frozenset([(self.asked, data)]) if isinstance(data, bool) else super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.phrases.mentions(tokens) or any(word in _YES_OR_NO for word in tokens.words)

    def names_its_question(self, tokens: Tokens) -> bool:
        """`unsatisfiable` says what it is about, as a plain `no` does not."""
        return tokens.word(0) not in _YES_OR_NO and self.phrases.mentions(tokens)

    def compare(self, theirs: Claims, right: Claims) -> Judgement:
        """All that it claims of the qualities in `right` must be true."""
        due = dict(right)
        return right_if(all(due.get(quality, holds) == holds for quality, holds in theirs))

    def write(self, value: Claims) -> str:
        return "yes" if dict(value)[self.asked] else "no"

    def others(self, value: Claims) -> Iterator[Claims]:
        yield frozenset([(self.asked, not dict(value)[self.asked])])

    def input(self) -> Input:
        yes, no = self.buttons
        return Menu((Option("yes", yes), Option("no", no)))

    def of_filling(self, filling: Filling) -> Claims:
        if filling not in ("yes", "no"):
            raise Unreadable
        return self.of(filling == "yes")


def saying(phrases: Collection[str], **claims: bool) -> dict[str, Mapping[str, bool]]:
    """Each of these phrases, with the same claims."""
    return dict.fromkeys(phrases, claims)
