"""An author's prose: paragraphs of text, with `$...$` maths checked against a list of harmless commands."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.core.errors import Place, SheetError, each, mistake
from generator.core.words import quote, suggest
from generator.reading.fields import SCALAR, Field, free_text
from generator.reading.source import Node

LONGEST = 20_000
LONGEST_FORMULA = 1000


def _commands(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


DELIMITERS = _commands(
    "{ } | langle rangle lceil rceil lfloor rfloor vert Vert lvert rvert lVert rVert backslash"
)
SYMBOLS = DELIMITERS | _commands(
    """alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho
    varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi
    Omega le leq ge geq ne neq leqslant geqslant nleq ngeq ll gg approx sim simeq cong equiv propto prec succ preceq
    succeq in notin ni subset subseteq subsetneq supset supseteq cup cap setminus emptyset varnothing mid nmid
    parallel perp pm mp times div cdot ast star circ bullet oplus otimes dagger land lor lnot neg wedge vee forall
    exists nexists top bot vdash models therefore because to gets mapsto leftarrow rightarrow leftrightarrow Leftarrow
    Rightarrow Leftrightarrow longleftarrow longrightarrow Longleftarrow Longrightarrow uparrow downarrow implies
    impliedby iff infty partial nabla ell aleph prime angle triangle triangledown square blacksquare checkmark dots
    ldots cdots vdots ddots colon sum prod int bigcup bigcap bigvee bigwedge min max arg sup inf lim log ln lg exp
    sin cos tan gcd deg det dim Pr bmod quad qquad , ; : ! % $ & # _"""
)
SIZES = _commands("left right big Big bigl bigr Bigl Bigr")
WORDS = _commands("text textbf textit textrm texttt")
ARGUMENTS = {
    **dict.fromkeys(_commands("frac dfrac tfrac binom overset underset stackrel"), 2),
    **dict.fromkeys(
        _commands(
            "sqrt hat widehat bar overline underline tilde widetilde vec dot ddot boxed pmod not"
        ),
        1,
    ),
    **dict.fromkeys(
        _commands("mathrm mathbf mathit mathsf mathtt mathcal mathbb boldsymbol operatorname"), 1
    ),
}

_FORMULA = re.compile(r"(?<![\\$])\$(?![\s$])((?:[^$\\]|\\.)+?)(?<!\s)\$(?![\d$])")
PLACEHOLDER = re.compile(r"(?P<doubled>\{)?\{(?P<name>[a-z]+)\}(?(doubled)\})")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)


class Span(NamedTuple):
    """`mode` is `text` for what prints as typed, `tex` for checked maths, and `symbol` for a sign inside maths."""

    mode: str
    text: str


Formula = tuple[Span, ...]


class Prose(NamedTuple):
    source: str
    paragraphs: tuple[tuple[str | Formula, ...], ...]

    def filled(self, values: Mapping[str, str]) -> Prose:
        """With the placeholders outside its maths filled in."""
        runs = _FORMULA.split(self.source)
        source = "".join(f"${run}$" if i % 2 else filled(run, values) for i, run in enumerate(runs))
        paragraphs = tuple(
            tuple(filled(run, values) if isinstance(run, str) else run for run in paragraph)
            for paragraph in self.paragraphs
        )
        return Prose(source, paragraphs)


def filled(text: str, values: Mapping[str, str]) -> str:
    """`{start}` becomes its value, and `{{start}}` becomes `{start}`. Other braces stay as typed."""

    def replacement(match: re.Match[str]) -> str:
        if match["name"] not in values:
            return match[0]
        return match[0][1:-1] if match["doubled"] else values[match["name"]]

    return PLACEHOLDER.sub(replacement, text)


class _Checker:
    """Parses a formula just far enough to know that TeX will accept it and do nothing but typeset."""

    def __init__(self, formula: str, place: Place) -> None:
        self.formula = formula
        self.place = place
        self.tokens: list[str] = _TOKEN.findall(formula)[::-1]
        self.spans: list[Span] = []

    def fault(self, message: str) -> SheetError:
        return mistake(self.place, f"in the maths {quote(self.formula)}, {message}")

    def check(self) -> Formula:
        if len(self.formula) > LONGEST_FORMULA:
            raise self.fault(
                f"the length is past the limit of {LONGEST_FORMULA:,} characters; split it"
            )
        self.sequence("", 0)
        return tuple(self.spans)

    def emit(self, tex: str) -> None:
        self.spans.append(Span("tex", tex + " " * tex[1:].isalpha()))

    def next(self) -> str:
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens.pop() if self.tokens else ""

    def sequence(self, end: str, depth: int) -> None:
        scripts, atoms = "", 0
        while (token := self.next()) != end:
            if token in ("", "}", "\\right"):
                raise self.fault("the brackets do not pair up; close each { and each \\left")
            if token in ("^", "_", "'"):
                if (token == "_" and "_" in scripts) or (token != "_" and "^" in scripts):
                    raise self.fault("two scripts stand on one symbol; group them with { }")
                if token != "_" and "'" in scripts[:-1] and scripts[-1] != "'":
                    self.emit("{}")
                scripts += token
                self.emit(token)
                if token != "'":
                    self.argument(token, depth)
            else:
                scripts, atoms = "", atoms + 1
                if (
                    not end and atoms % 12 == 0
                ):  # a last resort, so that a long formula stays inside the margin
                    self.emit("\\penalty2000\\relax ")
                self.atom(token, depth)

    def argument(self, owner: str, depth: int) -> None:
        token = self.next()
        if token in ("", "}", "^", "_", "'", "\\right"):
            raise self.fault(f"`{owner}` lacks an argument; give it one in {{ }}")
        if token == "{" or owner == "\\not":
            self.atom(token, depth + 1)
        else:
            self.emit("{")
            self.atom(token, depth + 1)
            self.emit("}")

    def delimiter(self, owner: str) -> None:
        if (token := self.next()) not in DELIMITERS and token not in tuple("()[]|./"):
            raise self.fault(f"`{owner}` lacks its bracket; add one")
        self.emit(owner)
        self.emit(token)

    def words(self, command: str) -> None:
        if self.next() != "{" or "}" not in self.tokens:
            raise self.fault(f"`{command}` lacks its words; put them in {{ }}")
        self.emit(command + "{")
        self.spans.append(
            Span("text", "".join(t[-1] if len(t) == 2 else t for t in iter(self.tokens.pop, "}")))
        )
        self.emit("}")

    def atom(self, token: str, depth: int) -> None:
        if depth > 16:
            raise self.fault("the nesting is past the limit of 8 levels; simplify it")
        if token == "{":
            self.emit("{")
            self.sequence("}", depth + 1)
            self.emit("}")
        elif token in SIZES:
            self.delimiter(token)
            if token == "\\left":
                self.sequence("\\right", depth + 1)
                self.delimiter("\\right")
        elif token in WORDS:
            self.words(token)
        elif token in ARGUMENTS:
            self.emit(token)
            if token == "\\sqrt" and self.tokens[-1:] == ["["]:
                self.emit(self.next() + "{")
                self.sequence("]", depth + 1)
                self.emit("}]")
            for _ in range(ARGUMENTS[token]):
                self.argument(token, depth)
        elif (
            token in SYMBOLS
            or token in ("\\ ", "~")
            or re.fullmatch(r"[A-Za-z0-9+\-*/=<>()\[\]|.,;:!?@]", token)
        ):
            self.emit(token)
        elif token.startswith("\\"):
            remedy = suggest(
                token, [*sorted(ARGUMENTS), *sorted(WORDS), *sorted(SYMBOLS, key=len, reverse=True)]
            )
            remedy = (
                remedy
                if remedy.startswith("did")
                else "use another, or write `\\$` for a plain dollar"
            )
            raise self.fault(f"{quote(token)} is not an allowed command; {remedy}")
        else:
            self.spans.append(Span("symbol", token))


def _read(node: Node) -> Prose:
    source = free_text(node, "text").text.strip()
    if len(source) > LONGEST:
        raise mistake(
            node.place,
            f"this text is past the limit of {LONGEST:,} characters; split it over several parts",
        )

    def paragraph(text: str) -> tuple[str | Formula, ...]:
        runs = enumerate(_FORMULA.split(" ".join(text.split())))
        return each(
            lambda run: (
                _Checker(run[1], node.place).check() if run[0] % 2 else run[1].replace("\\$", "$")
            ),
            runs,
        )

    # YAML turns a blank line into one line end, except in a | block, where every line end is kept.
    style = free_text(node, "text").style
    gap = r"\n\s*\n" if style == "|" or (style == '"' and "\n\n" in source) else r"\n+"
    return Prose(source, each(paragraph, re.split(gap, source)))


PROSE = Field(_read, SCALAR)
