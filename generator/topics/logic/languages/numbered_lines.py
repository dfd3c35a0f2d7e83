"""Reading the lines of a refutation in any logic, without judging them."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from string import ascii_letters

from generator.answers.names import Names, scan
from generator.answers.numbers import Count
from generator.answers.remarks import SO, is_loaded, refuse_hedges
from generator.answers.shape import Json, Shape, as_list, as_record
from generator.answers.steps import title_at, with_index
from generator.answers.tokens import LINE_ENDS, Token, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, attempt, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import vocabulary
from generator.document.inputs import Fields, Filling, Growing, Input, Slot, TextBox
from generator.reading.sentences.tree import FALSE, Sentence
from generator.topics.logic.languages.substitutions import Binding
from generator.topics.logic.sentences.printing import as_typed

MOST_LINES = 2000
_LONGEST_LINE = 1000  # tokens
_CITING = {"first": "From line", "second": "and line"}

# The words of a reason that say that its line is given, and those that say only how it follows.
_GIVEN = vocabulary(
    """
    given kb knowledge base premise premises sentence sentences negated negation negate goal query
    conclusion assumption assumed axiom fact hypothesis cnf input
    """
)
RESOLVE = ("resolve", "resolving", "resolution", "resolvent", "resolved", "res")
_HOW = vocabulary("from by of on with and the line lines step steps clause clauses").union(RESOLVE)
_IN_A_REASON = _GIVEN | _HOW | vocabulary("( ) [ ] , + & | : - # ~")
_OF_A_HEADING = vocabulary("proof refutation no number reason source justification derived . : | #")
_AFTER_A_LABEL = (".", ")", ":")
_LABEL = r"[0-9]{1,6}[A-Za-z]?|[A-Za-z]{1,4}(?:[0-9]{1,6}[a-z]?)?"
_LABELLED = "#"  # starts the `word` of a label that is no number
_AFTER_A_CITATION = vocabulary(", + & | ; : ) ] { and with on to").union(("", *LINE_ENDS))
_QUERY = vocabulary("query goal conclusion")
_GIVES = ("→", "⊢", "=", ":", "gives", "giving", "yields", "get")
_NO_PROOF = Names(
    [
        "no", "no proof", "no proof exists", "no refutation", "no contradiction", "not entailed",
        "not provable", "does not follow", "can not be proved", "no new clauses", "no more clauses",
        "nothing new", "nothing more", "saturated", "stuck", "none", "null", "fail", "fails",
        "no empty clause", "empty clause can not be derived", "can not derive the empty clause",
    ]
)  # fmt: skip
_PROVED = Names(
    ["qed", "∎", "done", "proved", "contradiction", "entailed", "empty clause", "follows"]
)
_BESIDE_AN_ENDING = (*SO, ",", ".", "it", "there", "is", "the", "query", "we", "have", "a")

LineLabel = int | str  # 5, or the like of "5a", "NG" and "ii"


class TypedLine(NamedTuple):
    """`cited` are numbers of lines. `parents` are clauses that it writes out in their place."""

    number: LineLabel
    formula: Sentence
    cited: tuple[LineLabel, ...] = ()
    is_given: bool = False  # as the line itself says
    parents: tuple[Sentence, ...] = ()
    may_be_aim: bool = False  # as in `Query: Q`
    unifier: frozenset[Binding] = frozenset()
    names_query: bool = False  # as its source


class TypedProof(NamedTuple):
    """It `gives_up` if it concludes that there is no proof."""

    lines: tuple[TypedLine, ...]
    gives_up: bool = False
    concludes_a_negation: bool = False


NO_PROOF = TypedProof((), gives_up=True)


class NumberedLines(Shape[TypedProof]):
    """Lines with their numbers, reasons and remarks. A logic says how its clauses are typed."""

    example = "A | ~B"  # of a clause
    citing = "Each later line cites two of your own."
    fields: tuple[str, ...] = ("clause", "from")  # of a line in JSON
    own_slots: tuple[Slot, ...] = ()  # of a line on the answer page
    own_words: frozenset[str] = frozenset()  # that a reason or a heading may have besides

    @abstractmethod
    def joined(self, tokens: Tokens) -> Tokens:
        """With one token for each atom."""

    @abstractmethod
    def is_symbol(self, found: Token) -> bool:
        """Whether it is part of a formula, however much it looks like a word of a reason."""

    @abstractmethod
    def clause_in(self, tokens: Tokens) -> Sentence:
        """Any formula, in which a comma means or. The empty clause is `FALSE`."""

    @abstractmethod
    def clause_of(self, data: Json) -> Sentence:
        """One as JSON has it."""

    @abstractmethod
    def is_clause(self, formula: Sentence) -> bool: ...

    @abstractmethod
    def can_resolve(self, first: Sentence, second: Sentence) -> bool: ...

    @abstractmethod
    def clause_box(self, form: str) -> TextBox: ...

    def parse(self, tokens: Tokens) -> TypedProof:
        """Besides its lines it may have headings, and last of all a conclusion."""
        texts = self._with_labels(self.joined(tokens)).pieces((";", *LINE_ENDS))
        if len(texts) > MOST_LINES or any(len(text) > _LONGEST_LINE for text in texts):
            raise Doubtful(f"it is past the limit of {MOST_LINES:,} lines, or has too long a line")
        lines: list[TypedLine] = []
        number = 0  # the last, leaving out those with letters
        for index, text in enumerate(texts):
            if lines and lines[-1].formula == FALSE:
                rest = [each for each in texts[index:] if not _concludes(each)]
                self._refuse_all_but(_PROVED, rest)
                is_negative = any(map(_concludes_a_negation, texts[index:]))
                return TypedProof(tuple(lines), concludes_a_negation=is_negative)
            if self._gives_up(text):
                self._refuse_all_but(_NO_PROOF, texts[index + 1 :])
                return TypedProof(tuple(lines), gives_up=True)
            if not self._is_heading(text) or attempt(self.clause_in, text) == [FALSE]:
                lines.append(self._line(text, number + 1))
                number = lines[-1].number if isinstance(lines[-1].number, int) else number
                _refuse_lost_letter(lines)
        if not lines:
            raise Unreadable
        return TypedProof(tuple(lines))

    def _with_labels(self, tokens: Tokens) -> Tokens:
        """With one marked token for each label that is no number, and for each citation of it."""
        starts = (_label_of(line) for line in tokens.pieces((";", *LINE_ENDS)))
        labels = Counter(each for each in starts if self._may_label(token(each or ".")))
        numbers = Counter(each.strip(ascii_letters) for each in labels)
        own = {  # `C5` is line 5, unless there is also a `K5`
            each
            for each, times in labels.items()
            if times == 1 and not each.isdigit()
            if (number := _line_number(token(each))) is None or numbers[str(number)] > 1
        }
        found: list[Token] = []
        for index, each in enumerate(tokens):
            if found and not each.is_spaced and found[-1].text + each.text in own:
                each = token(found[-1].typed + each.typed, found.pop().is_spaced)
            after = tokens.word(index + 1)
            is_cited = after in _AFTER_A_CITATION and tokens.word(index - 1) != "on"
            if each.text in own and (is_cited or after in (".", *_GIVES)):
                each = each._replace(word=_LABELLED + each.text)
            found.append(each)
        return Tokens(found)

    def _may_label(self, found: Token) -> bool:
        """Not if it means something else, as `KB` and `nil` do."""
        if not re.fullmatch(_LABEL, found.text) or self.is_symbol(found):
            return False
        if len(found.text) == 1 or not found.text.isalpha():
            return True
        alone = Tokens([found])
        return not (self._is_heading(alone) or found.word in SO or attempt(self.clause_in, alone))

    def is_nothing(self, value: TypedProof) -> bool:
        return value.gives_up

    def _gives_up(self, text: Tokens) -> bool:
        """Perhaps after a reason, as in `No resolvents, so not entailed`. A line is no reason."""
        if self._says(_NO_PROOF, text):
            return True
        *reasons, last = text.cut(SO)
        if not self._says(_NO_PROOF, last):
            return False
        refuse_hedges(text)
        return not any(attempt(lambda each: self._line(each, 0), why) for why in reasons if why)

    def _says(self, phrases: Names, text: Tokens) -> bool:
        is_phrase = attempt(lambda typed: scan(typed, phrases.at, (), _BESIDE_AN_ENDING), text)
        return bool(is_phrase) and not all(map(self.is_symbol, text))

    def _refuse_all_but(self, phrases: Names, texts: list[Tokens]) -> None:
        for text in texts:
            if not self._says(phrases, text):
                raise text.meaningless()

    def _is_heading(self, text: Tokens) -> bool:
        words = _GIVEN | _HOW | _OF_A_HEADING | self.own_words
        return all(each.word in words and not self.is_symbol(each) for each in text)

    def _line(self, text: Tokens, number: LineLabel) -> TypedLine:
        title = None if self.is_symbol(text[0]) else title_at(text, 0, ("c", "l", "r", "clause"))
        start = int(text.word(0) == "(" and text.word(2) == ")")
        is_label = text.word(start).startswith(_LABELLED) and text.word(start + 1) in _AFTER_A_LABEL
        own = _line_number(text[start]) if is_label or text[0].text[0].isdigit() else None
        if title:
            number, text = int(title.number), text[title.end :]
        elif own is not None and text.word(1) not in (",", "+", "and"):
            number, text = own, text[text.after(start + 1, _AFTER_A_LABEL) :]
        # `P + Q => R` is a sentence, unless its first two parts can be resolved.
        is_step = any(self.can_resolve(*line.parents) for line in attempt(self._written_out, text))
        notations = [self._with_reason, self._written_out, self._after_reason][is_step:]
        return first_fitting(notations, text)._replace(number=number)

    def _with_reason(self, text: Tokens) -> TypedLine:
        """`~P | Q (1, 2)`, `Q from 1 and 2` or just `Q`."""
        starts = (
            index for index in text.outermost() if index and self.starts_a_reason(text, index)
        )
        start = next(starts, len(text))
        formula = self.clause_in(text[:start].trimmed((",", "|", ":")))
        return self.reasoned(formula, text[start:])

    def starts_a_reason(self, text: Tokens, index: int) -> bool:
        index = text.after(index, ("(", "["))
        index += text.word(index) == "~" and text.word(index + 1) in _QUERY
        word = text.word(index)
        if not word or self.is_symbol(text[index]) or text.word(index - 1) == "empty":
            return False
        return _line_number(text[index]) is not None or word in _GIVEN | _HOW - {"and"}

    def reasoned(self, formula: Sentence, reason: Tokens) -> TypedLine:
        """A number after `premise` or the like is that of a sentence, and cites no line."""
        cited: list[LineLabel] = []
        for index, each in enumerate(reason):
            number = None if self.is_symbol(each) else _line_number(each)
            is_pivot = self.is_symbol(each) and (len(cited) == 2 or "on" in reason[:index].words)
            if number is not None and reason.word(index - 1) not in _GIVEN:
                cited.append(number)
            elif number is None and not is_pivot and each.word not in _IN_A_REASON | self.own_words:
                raise reason[index:].meaningless()
        words = set(reason.words)
        is_given = not cited and not _GIVEN.isdisjoint(words) and words.isdisjoint(RESOLVE)
        return TypedLine(0, formula, tuple(cited), is_given, names_query=bool(_QUERY & words))

    def _written_out(self, text: Tokens) -> TypedLine:
        """`{P, Q} + {~P} => {Q}` or `Resolve P | Q with ~P to get Q`."""
        *before, result = text.cut(_GIVES)
        if len(before) != 1:
            raise Unreadable
        parents = self._parents(before[0].trimmed(("to", "we", ",")))
        line = self._with_reason(result)
        return TypedLine(0, line.formula, parents=parents, unifier=line.unifier)

    def _parents(self, text: Tokens) -> tuple[Sentence, ...]:
        """Two clauses, perhaps with the symbol that they are resolved on."""
        start = text.after(0, (*RESOLVE, "of", "from"))
        text = text[start : len(text) - 2 * (text.word(len(text) - 2) == "on")]
        for joiner in ("with", "and", "+", ","):
            sides = text.cut((joiner,))
            if len(sides) == 2:
                parents = tuple(map(self.clause_in, sides))
                if all(map(self.is_clause, parents)):
                    return parents
        raise text.meaningless()

    def _after_reason(self, text: Tokens) -> TypedLine:
        """`Resolve 1 and 2 to get Q` or `Negated query: ~Q`."""
        reason, *_ = text.cut(_GIVES)
        if not 0 < len(reason) < len(text) or not self.starts_a_reason(reason, 0):
            raise Unreadable
        result = self._with_reason(text[len(reason) + 1 :])
        line = self.reasoned(result.formula, reason.trimmed(("to", "we", ",")))
        may_be_aim = reason.words in (["query"], ["goal"])
        return line._replace(may_be_aim=may_be_aim, unifier=line.unifier | result.unifier)

    def of(self, data: Json) -> TypedProof:
        if not data:
            return NO_PROOF
        records = (as_record(each, *self.fields) for each in as_list(data))
        return TypedProof(tuple(self.line_of(*each) for each in enumerate(records, 1)))

    def line_of(self, number: int, record: dict[str, Json]) -> TypedLine:
        cited = tuple(int(Count().of(line).value) for line in as_list(record.get("from") or []))
        return TypedLine(number, self.clause_of(record.get("clause")), cited, is_given=not cited)

    def write(self, value: TypedProof) -> str:
        lines = []
        for line in value.lines:
            reason = ", ".join(map(str, line.cited)) or "given"
            lines.append(f"{line.number}. {as_typed(line.formula)} ({reason})")
        return "\n".join(lines) or "none"

    def others(self, value: TypedProof) -> Iterator[TypedProof]:
        yield NO_PROOF
        yield TypedProof((TypedLine(1, FALSE, is_given=True),))
        if len(value.lines) > 1:
            yield TypedProof(value.lines[:-1])

    def input(self) -> Input:
        box = self.clause_box(f"a clause such as {self.example}, or {{}} if it is empty")
        clause = Slot("clause", "Clause", box)
        citing = (Slot(*each, Count().input(), is_optional=True) for each in _CITING.items())
        note = (
            "Begin with the clauses that you need of the knowledge base and the negated query, "
            f"which cite no line. {self.citing}"
        )
        return Growing(
            Fields((clause, *citing, *self.own_slots)), "line", none="there is no proof", note=note
        )

    def of_filling(self, filling: Filling) -> TypedProof:
        """An empty line keeps its number."""
        if len(as_list(filling)) > MOST_LINES:
            raise Doubtful(f"it is past the limit of {MOST_LINES:,} lines")
        lines = [self.filled(each, number) for number, each in enumerate(filling, 1) if each]
        return TypedProof(tuple(lines)) if lines else NO_PROOF

    def filled(self, filling: Filling, number: int) -> TypedLine:
        record = as_record(filling, "clause", *_CITING, *(each.key for each in self.own_slots))
        if not isinstance(record.get("clause"), str):
            raise Unreadable(f"line {number} has no clause")
        clause = self.clause_in(self.joined(tokens_of(record["clause"])))
        cited = tuple(
            int(Count().of_filling(record[key]).value) for key in _CITING if key in record
        )
        return TypedLine(number, clause, cited, is_given=not cited)

    def filling(self, value: TypedProof) -> Filling:
        return [
            {
                "clause": as_typed(line.formula),
                **dict(zip(_CITING, map(str, line.cited), strict=False)),
            }
            for line in value.lines
        ]


def _concludes(text: Tokens) -> bool:
    """`Therefore KB entails R`, which is a remark."""
    return text.word(0) in SO and not any(map(is_loaded, text.words))


def _concludes_a_negation(text: Tokens) -> bool:
    """`So KB ⊨ ~R`, but not `So ~R leads to a contradiction`."""
    claim = text.cut(("⊨", "⊢", "entails"))[-1]
    first = claim.word(claim.after(0, (*SO, ",")))
    return first == "nobody" or (first == "~" and not claim.has(("is", "leads", "gives")))


def _label_of(line: Tokens) -> str:
    """What stands first, in brackets or before `.`, `)` or `:`, if more follows."""
    found = re.match(r"\(?(\w+)[.):].", line[:5].source)
    return found[1] if found else ""


def _refuse_lost_letter(lines: list[TypedLine]) -> None:
    """If the last resolves line 5, and there are only the likes of 5a and K5."""
    for cited in lines[-1].cited if len(lines[-1].cited) > 1 else ():
        labels = [
            each.number for each in lines if str(each.number).strip(ascii_letters) == str(cited)
        ]
        if labels and cited not in labels:
            raise Doubtful(f"line {lines[-1].number} cites {cited} without its letter")


def _line_number(found: Token) -> LineLabel | None:
    """That of `5`, `C5` or a marked label."""
    if found.word == _LABELLED + found.text:
        return found.text
    stem, number = with_index(f"c{found.word}" if found.is_number else found.word)
    return number if stem in ("c", "l", "r") else None
