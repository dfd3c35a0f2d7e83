"""The words round a value that only say what it is: `The path is …`, or `… are pruned`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from generator.answers.remarks import SO, is_loaded
from generator.answers.tokens import LINE_ENDS, Token, Tokens, tokens_of
from generator.core.words import vocabulary

_OF_ANY_ANSWER = ("answer", "ans", "result")
_NEUTRAL = vocabulary("""
    the my our its final it i we there is are was be get gets got gives has have of by for in at
    with after found finds returned returns resulting computed list search exactly only just
    """).union(SO)
_SIGNS = (":", "=", "≈")
_LONGEST_LEAD = 16


def _stem(word: str) -> str:
    return word.removesuffix("s")


class OwnWords:
    """What an ask calls its answer, and the questions that put it, which an answer may echo."""

    def __init__(self, names: Iterable[str] = (), questions: Iterable[str] = ()) -> None:
        self.names = {_stem(word) for name in names for word in name.replace("-", " ").split()}
        self.questions = [tokens_of(question).words for question in questions if question]
        # The `nodes` of `How many nodes …`, which may follow a number.
        self.units = {
            _stem(word)
            for question in self.questions
            for index, each in enumerate(question)
            if each == "many"
            for word in question[index + 1 : index + 3]
            if word.isalpha() and not is_loaded(word)
        }
        self.of_questions = {_stem(word) for question in self.questions for word in question}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _stem(word) in self.names

    def cores(self, tokens: Tokens, mentions: Callable[[Tokens], bool]) -> list[Tokens]:
        """The answer as it is, and then without its lead, its last words, or both."""
        ends = dict.fromkeys([len(tokens), self._end_of_value(tokens, mentions)])
        return [core for end in ends for core in self.without_leads(tokens[:end], mentions)]

    def without_leads(self, tokens: Tokens, mentions: Callable[[Tokens], bool]) -> list[Tokens]:
        """The answer as it is, and then without each longer lead that it may have."""
        starts = dict.fromkeys([0, *self._lead_ends(tokens, mentions)])
        return [tokens[start:] for start in starts if start < len(tokens)]

    def without_title(self, tokens: Tokens) -> Tokens:
        """Free text loses only a lead that is unmistakable: `Answer:` or `The answer is`."""
        tokens = tokens[self.after_question(tokens) :]
        start = tokens.after(0, ("the", "my", "final", "correct"))
        links = (*_SIGNS, "is")
        if tokens.word(start) in _OF_ANY_ANSWER and tokens.word(start + 1) in links:
            return tokens[tokens.after(start + 1, (*links, *LINE_ENDS)) :]
        return tokens

    def _lead_ends(self, tokens: Tokens, mentions: Callable[[Tokens], bool]) -> Iterator[int]:
        """A lead may have the question's words too, if it says that it is the answer."""
        start = self.after_question(tokens)
        yield start
        is_named = is_borrowed = False
        index = start
        while index < min(len(tokens), start + _LONGEST_LEAD):
            word = tokens[index].word
            size = 1
            if self._is_its_name(word):
                is_named = True
            elif (word, tokens.word(index + 1)) == ("a", "*"):
                size = 2
            elif word in _SIGNS and index > start:
                size = tokens.after(index + 1, LINE_ENDS) - index
            elif self._is_from_question(tokens[index], mentions):
                is_borrowed |= word not in _NEUTRAL
            elif word not in _NEUTRAL and not _is_within_a_word(tokens, index):
                return
            index += size
            ends_plainly = word in (*_SIGNS, "is", "are") or word in self
            if (is_named and ends_plainly) or not is_borrowed:
                yield tokens.after(index, LINE_ENDS)

    def after_question(self, tokens: Tokens) -> int:
        for question in self.questions:
            asked = question[:-1] if question[-1] == "?" else question
            if tokens[: len(asked)].words == asked and tokens.word(len(asked)) in "?.:":
                return tokens.after(len(asked), ("?", ".", ":", *LINE_ENDS))
        return 0

    def _is_from_question(self, token: Token, mentions: Callable[[Tokens], bool]) -> bool:
        if _stem(token.word) not in self.of_questions or is_loaded(token.word):
            return False
        return token.is_number or (
            token.is_word and len(token.word) > 1 and not mentions(Tokens([token]))
        )

    def _end_of_value(self, tokens: Tokens, mentions: Callable[[Tokens], bool]) -> int:
        """Last words are such as `are pruned`, or after a number, a unit from the question."""
        start = len(tokens)
        while start > max(1, len(tokens) - _LONGEST_LEAD):
            if not self._may_follow(tokens[start - 1].word) or mentions(tokens[start - 1 : start]):
                break
            start -= 1
        last = tokens[start:].words
        is_unit = start and tokens[start - 1].is_number and not _NEUTRAL.issuperset(last)
        is_named = any(map(self._is_its_name, last))
        return start if is_unit or is_named or last == ["only"] else len(tokens)

    def _is_its_name(self, word: str) -> bool:
        return word in self or word in _OF_ANY_ANSWER

    def _may_follow(self, word: str) -> bool:
        return self._is_its_name(word) or word in _NEUTRAL or _stem(word) in self.units


def _is_within_a_word(tokens: Tokens, index: int) -> bool:
    """The hyphen of `best-move`, the star of `h*`, or the `'s` of `root's`."""
    if not index or tokens[index].is_spaced:
        return False
    word, before = tokens[index].word, tokens[index - 1]
    return (before.is_word and word in "-*'") or (before.text, word) == ("'", "s")
