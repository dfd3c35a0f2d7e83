"""Parsing an author's maths into a formula. Only the commands listed here are allowed."""

from __future__ import annotations

import re

from generator.core.errors import Place, SheetError, mistake
from generator.core.words import closest, count, quote, suggest
from generator.document.formula import (
    NOTHING,
    Accent,
    AccentName,
    Alphabet,
    AlphabetName,
    Array,
    ArrayKind,
    BigBracket,
    Fence,
    Formula,
    MathSpace,
    MathSymbol,
    Modulus,
    Quotient,
    QuotientStyle,
    Root,
    Row,
    Scripts,
    Stack,
    StackKind,
    Words,
    WordStyle,
    symbol,
)
from generator.document.one_line import one_line

LONGEST_FORMULA = 1000
MOST_LEVELS = 8
MOST_ARRAY_ROWS = 20
LONGEST_ARRAY_ROW = 120  # in characters of plain text: TeX cannot break such a line
_DEEPEST = 2 * MOST_LEVELS  # a level is an argument, and the braces round it


def _symbols(table: str) -> dict[str, MathSymbol]:
    """Read a table in which each command's name is followed by its character."""
    words = table.split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return {"\\" + name: MathSymbol(character) for name, character in pairs}


_FUNCTIONS = "min max arg sup inf lim log ln lg exp sin cos tan gcd deg det dim Pr argmax argmin"

BRACKETS = {
    **_symbols("{ {  } }  | ‖  langle ⟨  rangle ⟩  lceil ⌈  rceil ⌉  lfloor ⌊  rfloor ⌋"),
    **_symbols("vert |  Vert ‖  backslash \\"),
    r"\lvert": MathSymbol("|", "opening"),
    r"\rvert": MathSymbol("|", "closing"),
    r"\lVert": MathSymbol("‖", "opening"),
    r"\rVert": MathSymbol("‖", "closing"),
}
SYMBOLS: dict[str, MathSymbol | MathSpace] = {
    **BRACKETS,
    **_symbols(
        """
        alpha α  beta β  gamma γ  delta δ  epsilon ϵ  varepsilon ε  zeta ζ  eta η  theta θ
        vartheta ϑ  iota ι  kappa κ  lambda λ  mu μ  nu ν  xi ξ  pi π  varpi ϖ  rho ρ  varrho ϱ
        sigma σ  varsigma ς  tau τ  upsilon υ  phi ϕ  varphi φ  chi χ  psi ψ  omega ω
        Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Upsilon Υ  Phi Φ  Psi Ψ  Omega Ω

        le ≤  leq ≤  ge ≥  geq ≥  ne ≠  neq ≠  leqslant ⩽  geqslant ⩾  nleq ≰  ngeq ≱  ll ≪  gg ≫
        approx ≈  sim ∼  simeq ≃  cong ≅  equiv ≡  propto ∝  prec ≺  succ ≻  preceq ⪯  succeq ⪰
        in ∈  notin ∉  ni ∋  subset ⊂  subseteq ⊆  subsetneq ⊊  supset ⊃  supseteq ⊇
        mid ∣  nmid ∤  parallel ∥  perp ⊥  vdash ⊢  models ⊨  therefore ∴  because ∵

        to →  gets ←  mapsto ↦  leftarrow ←  rightarrow →  leftrightarrow ↔  uparrow ↑  downarrow ↓
        Leftarrow ⇐  Rightarrow ⇒  Leftrightarrow ⇔  longleftarrow ⟵  longrightarrow ⟶
        Longleftarrow ⟸  Longrightarrow ⟹

        cup ∪  cap ∩  setminus ∖  pm ±  mp ∓  times ×  div ÷  cdot ·  ast ∗  star ⋆  circ ∘
        bullet •  oplus ⊕  otimes ⊗  dagger †  land ∧  lor ∨  wedge ∧  vee ∨
        sum ∑  prod ∏  int ∫  bigcup ⋃  bigcap ⋂  bigvee ⋁  bigwedge ⋀

        emptyset ∅  varnothing ⌀  lnot ¬  neg ¬  forall ∀  exists ∃  nexists ∄  top ⊤  infty ∞
        partial ∂  nabla ∇  ell ℓ  aleph ℵ  prime ′  angle ∠  triangle △  triangledown ▽
        square □  blacksquare ■  checkmark ✓  dots …  cdots ⋯  vdots ⋮  ddots ⋱
        % %  $ $  & &  # #  _ _
        """
    ),
    **{"\\" + name: MathSymbol(name, "function") for name in _FUNCTIONS.split()},
    r"\bmod": MathSymbol("mod", "operation"),
    r"\bot": MathSymbol("⊥", "ordinary"),
    r"\ldots": MathSymbol("…", "ordinary"),
    r"\colon": MathSymbol(":", "punctuation"),
    r"\implies": MathSymbol("⟹", "connective"),
    r"\impliedby": MathSymbol("⟸", "connective"),
    r"\iff": MathSymbol("⟺", "connective"),
    r"\!": MathSpace("negative"),
    r"\,": MathSpace("thin"),
    r"\:": MathSpace("medium"),
    r"\;": MathSpace("thick"),
    r"\quad": MathSpace("quad"),
    r"\qquad": MathSpace("double quad"),
}
WORDS: dict[str, WordStyle] = {
    r"\text": "plain",
    r"\textrm": "upright",
    r"\textbf": "bold",
    r"\textit": "italic",
    r"\texttt": "monospace",
}
_BIG_BRACKETS = {
    r"\big": BigBracket("", 1, "ordinary"),
    r"\bigl": BigBracket("", 1, "opening"),
    r"\bigr": BigBracket("", 1, "closing"),
    r"\Big": BigBracket("", 2, "ordinary"),
    r"\Bigl": BigBracket("", 2, "opening"),
    r"\Bigr": BigBracket("", 2, "closing"),
}
_QUOTIENTS: dict[str, QuotientStyle] = {
    r"\frac": "usual",
    r"\dfrac": "large",
    r"\tfrac": "small",
    r"\binom": "binomial",
}
_STACKS: dict[str, StackKind] = {
    r"\overset": "over",
    r"\underset": "under",
    r"\stackrel": "over a relation",
}
_ACCENTS: dict[str, AccentName] = {
    r"\hat": "hat",
    r"\widehat": "wide hat",
    r"\tilde": "tilde",
    r"\widetilde": "wide tilde",
    r"\bar": "bar",
    r"\overline": "overline",
    r"\underline": "underline",
    r"\vec": "arrow",
    r"\dot": "dot",
    r"\ddot": "double dot",
    r"\not": "slash",
    r"\boxed": "box",
}
_ALPHABETS: dict[str, AlphabetName] = {
    r"\mathrm": "upright",
    r"\mathbf": "bold",
    r"\mathit": "italic",
    r"\boldsymbol": "bold italic",
    r"\mathsf": "sans serif",
    r"\mathtt": "monospace",
    r"\mathcal": "calligraphic",
    r"\mathbb": "double-struck",
    r"\operatorname": "function",
}
ENVIRONMENTS: dict[str, ArrayKind] = {
    **dict.fromkeys(["aligned", "align", "align*", "split"], "aligned"),
    **dict.fromkeys(["gathered", "gather", "gather*"], "gathered"),
    **dict.fromkeys(["matrix", "pmatrix", "bmatrix", "vmatrix"], "matrix"),
    "cases": "cases",
}
_MATRIX_BRACKETS = {"pmatrix": "()", "bmatrix": "[]", "vmatrix": "||"}
_MOST_COLUMNS: dict[ArrayKind, int] = {"aligned": 10, "gathered": 1, "cases": 2, "matrix": 10}
# How many arguments each command takes.
ARGUMENTS = {
    **dict.fromkeys([*_QUOTIENTS, *_STACKS], 2),
    **dict.fromkeys([*_ACCENTS, *_ALPHABETS, r"\sqrt", r"\pmod"], 1),
}
_SPECIAL_CHARACTERS: dict[str, Formula] = {
    "\\ ": MathSpace("word"),
    "~": MathSpace("unbreakable"),
    "′": Words("′"),  # a typed prime is raised already, unlike the symbol
}

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_END = ""  # the token after the last
_NEXT_CELL, _NEXT_ROW = "&", r"\\"
_ROW_SPACING = re.compile(r"(?<=\\\\)\[[0-9.]+(?:pt|em|ex|mm)\]")  # as in \\[2pt], which is dropped
_CLOSERS = (_END, "}", r"\right", r"\end")
_SCRIPT_SIGNS = ("^", "_", "'")


def parse_formula(source: str, place: Place) -> Row:
    """The formula for what an author typed between dollars, or a mistake at `place`."""
    return _MathsParser(source, place).row(_END, depth=0)


def parse_display(source: str, place: Place) -> Formula:
    """As `parse_formula`, but `\\\\` starts a new line, and `&` then lines the lines up."""
    parser = _MathsParser(source, place)
    if _NEXT_ROW not in parser.tokens:
        return parser.row(_END, depth=0)
    rows = parser.rows(_END, depth=0)
    if len(rows) == len(rows[0]) == 1:
        return rows[0][0]
    return parser.array(rows, "aligned" if max(map(len, rows)) > 1 else "gathered")


class _MathsParser:
    """A recursive descent. `depth` counts the arguments and brackets that are open."""

    def __init__(self, source: str, place: Place) -> None:
        self.source = source
        self.place = place
        if len(source) > LONGEST_FORMULA:
            raise self.fault(
                f"the length is past the limit of {LONGEST_FORMULA:,} characters; split it"
            )
        # The next one is last.
        self.tokens: list[str] = _TOKEN.findall(_ROW_SPACING.sub("", source))[::-1]

    def fault(self, message: str) -> SheetError:
        return mistake(self.place, f"in the maths {quote(self.source)}, {message}")

    def peek(self) -> str:
        """The next token that is not a space."""
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        if not self.tokens:
            return _END
        return self.tokens[-1]

    def take(self) -> str:
        """Consume the token that `peek` gives."""
        if self.peek() == _END:
            return _END
        return self.tokens.pop()

    def row(self, closer: str, depth: int) -> Row:
        """Everything up to `closer`, which is consumed too."""
        found = self.row_before((closer,), depth)
        self.take()
        return found

    def row_before(self, closers: tuple[str, ...], depth: int) -> Row:
        """Everything up to one of `closers`, which is left."""
        items: list[Formula] = []
        while self.peek() not in closers:
            if r"\end" in (self.peek(), *closers) and self.peek() in (r"\end", _END):
                raise self.fault("`\\begin` and `\\end` do not pair up; add the missing one")
            if self.peek() in _CLOSERS:
                raise self.fault("the brackets do not pair up; close each { and each \\left")
            base: Formula = NOTHING
            if self.peek() not in _SCRIPT_SIGNS:
                base = self.atom(self.take(), depth)
            items += self.with_scripts(base, depth)
        return Row(tuple(items))

    def rows(self, closer: str, depth: int) -> list[list[Row]]:
        """The cells of each row up to `closer`, which is consumed too."""
        rows: list[list[Row]] = []
        divider = _NEXT_ROW
        while divider != closer:
            if divider == _NEXT_ROW:
                rows.append([])
            rows[-1].append(self.row_before((_NEXT_CELL, _NEXT_ROW, closer), depth))
            divider = self.take()
        if len(rows) > 1 and rows[-1] == [NOTHING]:
            rows.pop()
        return rows

    def array(self, rows: list[list[Row]], kind: ArrayKind) -> Array:
        if len(rows) > MOST_ARRAY_ROWS:
            raise self.fault(f"the lines are past the limit of {MOST_ARRAY_ROWS}; split it")
        if max(map(len, rows)) > _MOST_COLUMNS[kind]:
            most = count(_MOST_COLUMNS[kind], "column")
            raise self.fault(f"a line is past the limit of {most}; remove an `&`")
        if any(len(one_line(Row(tuple(cells)))) > LONGEST_ARRAY_ROW for cells in rows):
            raise self.fault("a line is too long for the page; break it with `\\\\`")
        return Array(tuple(map(tuple, rows)), kind)

    def environment(self, depth: int) -> Formula:
        """What follows `\\begin`."""
        name = self.words(r"\begin")
        if name not in ENVIRONMENTS:
            remedy = suggest(name, ENVIRONMENTS)
            raise self.fault(f"{quote(name)} is not an allowed environment; {remedy}")
        array = self.array(self.rows(r"\end", depth + 1), ENVIRONMENTS[name])
        if self.words(r"\end") != name:
            raise self.fault(f"`{name}` ends under another name; write `\\end{{{name}}}`")
        if name in _MATRIX_BRACKETS:
            brackets = _MATRIX_BRACKETS[name]
            return Fence(brackets[0], array, brackets[1])
        return array

    def with_scripts(self, base: Formula, depth: int) -> list[Formula]:
        """`base` with the scripts that follow it.

        In x'_1^2 the subscript parts the prime from the 2, which so becomes an item of its own.
        """
        if self.peek() not in _SCRIPT_SIGNS:
            return [base]
        items: list[Formula] = []
        scripts = Scripts(base)
        signs = ""
        while self.peek() in _SCRIPT_SIGNS:
            sign = self.take()
            if _is_second_script(sign, signs):
                raise self.fault("two scripts stand on one symbol; group them with { }")
            if signs.endswith("'_"):
                items.append(scripts)
                scripts = Scripts(NOTHING)
            scripts = self.add_script(scripts, sign, depth)
            signs += sign
        return [*items, scripts]

    def add_script(self, scripts: Scripts, sign: str, depth: int) -> Scripts:
        if sign == "_":
            return scripts._replace(subscript=self.argument(sign, depth))
        if sign == "^":
            return scripts._replace(superscript=self.argument(sign, depth))
        return scripts._replace(primes=scripts.primes + 1)

    def argument(self, owner: str, depth: int) -> Formula:
        """One symbol, command or group in braces."""
        token = self.take()
        if token in _CLOSERS or token in _SCRIPT_SIGNS:
            raise self.fault(f"`{owner}` lacks an argument; give it one in {{ }}")
        return self.atom(token, depth + 1)

    def atom(self, token: str, depth: int) -> Formula:
        """What starts with `token`, short of any scripts."""
        if depth > _DEEPEST:
            raise self.fault(f"the nesting is past the limit of {MOST_LEVELS} levels; simplify it")
        if token == "{":
            return self.row("}", depth + 1)
        if token in _SPECIAL_CHARACTERS:
            return _SPECIAL_CHARACTERS[token]
        if token.startswith("\\"):
            return self.command(token, depth)
        return symbol(token)

    def command(self, name: str, depth: int) -> Formula:
        """A command, with all that it takes."""
        if name in SYMBOLS:
            return SYMBOLS[name]
        if name in WORDS:
            return Words(self.words(name), WORDS[name])
        if name == r"\begin":
            return self.environment(depth)
        if name in _BIG_BRACKETS:
            return _BIG_BRACKETS[name]._replace(text=self.bracket(name))
        if name == r"\left":
            return self.fence(depth)
        if name == r"\sqrt":
            return self.root(depth)
        if name in ARGUMENTS:
            return _applied(name, [self.argument(name, depth) for _ in range(ARGUMENTS[name])])
        raise self.fault(f"{quote(name)} is not an allowed command; {_remedy(name)}")

    def words(self, command: str) -> str:
        """Text up to the next closing brace. A backslash before one character is dropped."""
        if self.take() != "{" or "}" not in self.tokens:
            raise self.fault(f"`{command}` lacks its words; put them in {{ }}")
        text = ""
        for token in iter(self.tokens.pop, "}"):
            text += token[1] if len(token) == 2 else token
        return text

    def bracket(self, owner: str) -> str:
        """The bracket after a command that sizes it. A full stop stands for none."""
        token = self.take()
        if token == ".":
            return ""
        if token in tuple("()[]|/"):
            return token
        if token in BRACKETS:
            return BRACKETS[token].text
        raise self.fault(f"`{owner}` lacks its bracket; add one")

    def fence(self, depth: int) -> Fence:
        opening = self.bracket(r"\left")
        body = self.row(r"\right", depth + 1)
        return Fence(opening, body, self.bracket(r"\right"))

    def root(self, depth: int) -> Root:
        degree = None
        if self.tokens[-1:] == ["["]:
            self.take()
            degree = self.row("]", depth + 1)
        return Root(self.argument(r"\sqrt", depth), degree)


def _is_second_script(sign: str, earlier_signs: str) -> bool:
    """A symbol takes one subscript and one superscript, and primes only before the superscript."""
    if sign == "_":
        return "_" in earlier_signs
    return "^" in earlier_signs


def _applied(command: str, arguments: list[Formula]) -> Formula:
    """What a command makes of its arguments."""
    if command in _QUOTIENTS:
        numerator, denominator = arguments
        return Quotient(numerator, denominator, _QUOTIENTS[command])
    if command in _STACKS:
        note, base = arguments
        return Stack(base, note, _STACKS[command])
    (body,) = arguments
    if command in _ACCENTS:
        return Accent(body, _ACCENTS[command])
    if command in _ALPHABETS:
        return Alphabet(body, _ALPHABETS[command])
    return Modulus(body)


def _remedy(unknown: str) -> str:
    if unknown == _NEXT_ROW:
        return "start a new line only between `$$` and `$$`, outside any brackets"
    # `closest` reads only so many names, and the long ones are those that get misspelt.
    longest_first = sorted(sorted(SYMBOLS), key=len, reverse=True)
    meant = closest(unknown, [*sorted(ARGUMENTS), *sorted(WORDS), *longest_first])
    if meant:
        return f"did you mean `{meant}`?"
    return "use another, or write `\\$` for a plain dollar"
