"""A formula into TeX. Every command comes from a table here, and all else is escaped."""

from __future__ import annotations

from string import ascii_letters, digits

from generator.backends.latex.escape import escape
from generator.backends.latex.markup import Tex
from generator.backends.latex.symbols import COMMANDS
from generator.backends.metrics import shared_metrics
from generator.document.formula import (
    Accent,
    Alphabet,
    Array,
    BigBracket,
    Fence,
    Formula,
    MathSpace,
    MathSymbol,
    Modulus,
    Quotient,
    Root,
    Row,
    Scripts,
    Stack,
    Words,
    items_of,
    unwrapped,
)
from generator.layout.formula_breaks import unbroken_stretches
from generator.layout.formulas import breakable_items, is_long

# How each character that TeX knows as maths is spelt.
SPELLINGS = {
    **{character: character for character in ascii_letters + digits + "+-*/=<>()[]|.,;:!?@"},
    **COMMANDS,
    "⊭": r"\mathrel{\text{" + escape("⊭") + "}}",
    "≠": r"\mathrel{\text{\NotEqual}}",  # unlike \neq, it copies as one character
}
_FUNCTIONS = "min max arg sup inf lim log ln lg exp sin cos tan gcd deg det dim Pr"
_SPECIAL_USAGES = {
    **{MathSymbol(name, "function"): "\\" + name for name in _FUNCTIONS.split()},
    MathSymbol("argmax", "function"): r"\operatorname*{argmax}",
    MathSymbol("argmin", "function"): r"\operatorname*{argmin}",
    MathSymbol("|", "opening"): r"\lvert",
    MathSymbol("|", "closing"): r"\rvert",
    MathSymbol("‖", "opening"): r"\lVert",
    MathSymbol("‖", "closing"): r"\rVert",
    MathSymbol("mod", "operation"): r"\bmod",
    MathSymbol("⊥", "ordinary"): r"\bot",
    MathSymbol("…", "ordinary"): r"\ldots",
    MathSymbol(":", "punctuation"): r"\colon",
    MathSymbol("⟹", "connective"): r"\implies",
    MathSymbol("⟸", "connective"): r"\impliedby",
    MathSymbol("⟺", "connective"): r"\iff",
}
_USAGES = {
    "ordinary": r"\mathord",
    "opening": r"\mathopen",
    "closing": r"\mathclose",
    "punctuation": r"\mathpunct",
    "operation": r"\mathbin",
    "connective": r"\mathrel",
    "function": r"\operatorname",
}
_WORDS = {
    "plain": r"\text",
    "upright": r"\textrm",
    "bold": r"\textbf",
    "italic": r"\textit",
    "monospace": r"\texttt",
}
_SPACES = {
    "negative": r"\!",
    "thin": r"\,",
    "medium": r"\:",
    "thick": r"\;",
    "word": "\\ ",
    "unbreakable": "~",
    "quad": r"\quad ",
    "double quad": r"\qquad ",
}
_QUOTIENTS = {"usual": r"\frac", "large": r"\dfrac", "small": r"\tfrac", "binomial": r"\binom"}
_STACKS = {"over": r"\overset", "under": r"\underset", "over a relation": r"\stackrel"}
_ACCENTS = {
    "hat": r"\hat",
    "wide hat": r"\widehat",
    "tilde": r"\tilde",
    "wide tilde": r"\widetilde",
    "bar": r"\bar",
    "overline": r"\overline",
    "underline": r"\underline",
    "arrow": r"\vec",
    "dot": r"\dot",
    "double dot": r"\ddot",
    "box": r"\boxed",
}
_ALPHABETS = {
    "upright": r"\mathrm",
    "bold": r"\mathbf",
    "italic": r"\mathit",
    "bold italic": r"\boldsymbol",
    "sans serif": r"\mathsf",
    "monospace": r"\mathtt",
    "calligraphic": r"\mathcal",
    "double-struck": r"\mathbb",
    "function": r"\operatorname",
}
_BIG_BRACKETS = {
    (1, "ordinary"): r"\big",
    (1, "opening"): r"\bigl",
    (1, "closing"): r"\bigr",
    (2, "ordinary"): r"\Big",
    (2, "opening"): r"\Bigl",
    (2, "closing"): r"\Bigr",
}

# The preamble keeps TeX from breaking a formula anywhere else. A line may end short here.
_BREAK = r"\hskip0pt plus6em\penalty100\hskip0pt plus-6em\relax "
# Rather than break a line, TeX would take away all the space round its operators.
_FIRM_SPACING = r"\medmuskip=4mu plus2mu minus1mu\relax "
# fonts.tex.j2 loads amsmath and amssymb, which are slow, only if a formula opens with this.
_NEEDS_PACKAGES = r"\relax "


def formula_tex(formula: Formula, displayed: bool = False) -> Tex:
    """A formula with its dollars, which may break over lines. It may need amsmath."""
    whole = unwrapped(formula)
    if isinstance(whole, Alphabet) and whole.name == "bold italic":  # \boldsymbol could not break
        return Tex(r"{\boldmath" + formula_tex(whole.body, displayed) + "}")
    tex = r"\displaystyle " if displayed else ""
    items = breakable_items(formula)
    if is_long(items):
        tex += _FIRM_SPACING
    stretches = unbroken_stretches(items, shared_metrics())
    tex += _BREAK.join("".join(map(_item, stretch)) for stretch in stretches)
    if "\\" in tex:
        tex = _NEEDS_PACKAGES + tex
    return Tex(f"${tex or '{}'}$")  # two dollars together would open a display


def _item(formula: Formula) -> str:
    """A formula as one item of a row."""
    match formula:
        case MathSymbol():
            return _symbol(formula)
        case Words(text, style):
            return _WORDS[style] + "{" + escape(text) + "}"
        case MathSpace(width):
            return _SPACES[width]
        case Row():
            return _braced(formula)
        case Scripts():
            return _scripts(formula)
        case Quotient(numerator, denominator, style):
            return _command(_QUOTIENTS[style], numerator, denominator)
        case Root():
            return _root(formula)
        case Stack(base, note, kind):
            return _command(_STACKS[kind], note, base)
        case Accent(body, "slash"):  # braces would take away a relation's spacing
            return r"\not " + _item(unwrapped(body))
        case Accent(body, name):
            return _command(_ACCENTS[name], body)
        case Alphabet(body, "bold italic") if _WORDS["italic"] in (tex := _bare(body)):
            return rf"\textbf{{\boldmath${tex}$}}"  # \boldsymbol leaves words as they are
        case Alphabet(body, name):
            return _command(_ALPHABETS[name], body)
        case Fence(opening, body, closing):
            return _bracket(r"\left", opening) + _bare(body) + _bracket(r"\right", closing)
        case BigBracket(text, steps, usage):
            return _bracket(_BIG_BRACKETS[steps, usage], text)
        case Modulus(divisor):
            return _command(r"\pmod", divisor)
        case Array():
            return _array(formula)


def _array(array: Array) -> str:
    """Each line starts with \\relax, lest a bracket or a star there be taken for an option."""
    lines = (r"\relax " + "&".join(map(_bare, cells)) for cells in array.rows)
    body = r"\\".join(lines)
    return rf"{{\begin{{{array.kind}}}{body}\end{{{array.kind}}}}}"


def _bare(formula: Formula) -> str:
    return "".join(map(_item, items_of(formula)))


def _braced(formula: Formula) -> str:
    return "{" + _bare(formula) + "}"


def _command(name: str, *arguments: Formula) -> str:
    return _ended(name) + "".join(map(_braced, arguments))


def _ended(tex: str) -> str:
    """With a space after a command's name, lest a letter that follows become part of it."""
    if tex[1:].isalpha():
        return tex + " "
    return tex


def _symbol(symbol: MathSymbol) -> str:
    if symbol in _SPECIAL_USAGES:
        return _ended(_SPECIAL_USAGES[symbol])
    tex = "".join(map(_character, symbol.text))
    if symbol.usage == "usual":
        return tex
    return _USAGES[symbol.usage] + "{" + tex + "}"


def _character(character: str) -> str:
    if character in SPELLINGS:
        return _ended(SPELLINGS[character])
    return r"\text{" + escape(character) + "}"


def _bracket(command: str, bracket: str) -> str:
    """A command that sizes a bracket, and the bracket. TeX writes a full stop for none."""
    return _ended(command) + _character(bracket or ".")


def _scripts(scripts: Scripts) -> str:
    tex = _base(scripts.base)
    if scripts.subscript is not None:
        tex += "_" + _braced(scripts.subscript)
    tex += "'" * scripts.primes
    if scripts.superscript is not None:
        tex += "^" + _braced(scripts.superscript)
    return tex


def _base(base: Formula) -> str:
    """TeX refuses two sets of scripts on one symbol, so the first set goes in braces."""
    if isinstance(base, Scripts):
        return _braced(base)
    return _item(base)


def _root(root: Root) -> str:
    if root.degree is None:
        return _command(r"\sqrt", root.body)
    return rf"\sqrt [{_braced(root.degree)}]{_braced(root.body)}"
