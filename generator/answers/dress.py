"""Taking off the dress: what Markdown, TeX, HTML and Unicode add to a text without changing it."""

from __future__ import annotations

import html
import re
import unicodedata

from generator.answers.unreadable import Unreadable
from generator.core.numbers import MINUSES

_ENTITY = r"&#?\w+;"
_FENCE = r"(?m)^ *```\w* *$"
# `**S, A**`, but none of `3**4`, `V*(a), V*(b)` or `(2)*(3)*(4)`.
_EMPHASIS = r"(?<![\w)*^])(\*{1,3})(?=[^\s*])([^\n]{1,2000}?)(?<=[^\s*])\1(?![\w(*])"
_UNDERSCORED = r"(?<!\w)(__?)(?=[^\W_])([^_\n/]+)(?<=\S)\1(?!\w)"
_QUOTED = r"""(?<![\w)'])(["'])([^\n]{0,2000}?)\1(?!\w)"""
# The `|---|---|` under a table's heading.
_RULE = r"(?m)^[|:+ ]*(?:-{3}|={3}|--[|+]--|-+:? ?\|[ :]*-+:? ?\|(?=[-|: ]*$))[-=|:+ ]*(?:\n|$)"
_BULLET = r"[-*•] +"

_RAISED = "[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_VULGAR_FRACTION = "(?=[¼-¾⅐-⅞])"
_PLAIN_SIGNS = str.maketrans("“”„‘’—\t", '"""\'\'- ', "`\u200b\ufe0f") | MINUSES

_TEX_SPACING = (
    r"\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![A-Za-z])|\\[,;:)\]]"
    r"|(?<!/)\\[! (\[]"  # `/\` is and
)
_TEX_WRAPPER = r"\\(?:boxed|fbox|text[a-z]*|math[a-z]+|operatorname|hat|underline)\s*\{"
_TEX_FRACTION = r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}"
_TEX_COMMANDS = {
    "→": "to rightarrow Rightarrow longrightarrow Longrightarrow implies mapsto",
    "←": "leftarrow gets",
    "↔": "leftrightarrow Leftrightarrow iff",
    "↑": "uparrow", "↓": "downarrow", "×": "times", "·": "cdot", "*": "ast star",
    "≈": "approx", "≤": "le leq", "≥": "ge geq", "≠": "ne neq", "∈": "in", "∉": "notin",
    "∞": "infty", "∝": "propto", "⟨": "langle", "⟩": "rangle", "|": "mid", "...": "dots ldots",
    "¬": "neg lnot", "~": "sim", "∧": "land wedge", "∨": "lor vee", "⊤": "top", "⊥": "bot perp",
    "⊨": "models vDash", "⊭": "nvDash", "∅": "emptyset varnothing", "□": "Box square",
    "α": "alpha", "β": "beta", "θ": "theta", "π": "pi", "σ": "sigma", "max": "max", "min": "min",
}  # fmt: skip
_TEX_SIGNS = {name: sign for sign, names in _TEX_COMMANDS.items() for name in names.split()}

# `<0.3, 0.7>`, but nothing in `a < b, b > c`.
_ANGLE_BRACKETS = r"(?<![^\W_α])(?<![)<])<([-+(]?[\w.][^<>=\n]*[, ][^<>=\n]*[\w%).])>"
_SPACED_ANGLES = r"(?m)(?:^|(?<=[=≈:α;,]))( ?)< ([-\d.][-\d.,/% ]*) >"


def undressed(text: str) -> str:
    """A text in plain characters, without markup, quotes, bullets or a closing full stop."""
    text = re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text)
    text = _in_plain_characters(re.sub(_FENCE, "", text))
    text = re.sub(_UNDERSCORED, r"\2", re.sub(_EMPHASIS, r"\2", text))
    text = re.sub(_QUOTED, r"\2", _without_tex(text))
    text = re.sub(_SPACED_ANGLES, r"\1⟨\2⟩", re.sub(_ANGLE_BRACKETS, r"⟨\1⟩", text))
    text = re.sub(r"(?i)\b(?:can't|cannot)", "can not", text).replace("n't", " not")
    lines = [line.strip() for line in re.sub(_RULE, "", text).strip().split("\n")]
    text = "\n".join(_without_edges(line) for line in _without_bullets(lines))
    return re.sub(r"(?<=[^\s./])\.$", "", text)


def has_tex_tilde(text: str) -> bool:
    """Whether it has both a command of TeX and a `~`, which to TeX is a space. A box is none."""
    return "~" in text and bool(re.search(r"(?<!/)\\(?!boxed)[A-Za-z,;]", text))


def _in_plain_characters(text: str) -> str:
    """Powers and fractions go first, or `6⁶` would become 66 and `2½` 21/2."""
    text = re.sub(_RAISED, lambda raised: f"^{raised[0]}", text)
    text = re.sub(_VULGAR_FRACTION, " ", text)
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)


def _without_tex(text: str) -> str:
    text = text.replace("\\\\", "\n").replace("{,}", ",")
    text = re.sub(r"\\not ?(?:\\models|\\vDash|⊨)", "⊭", re.sub(_TEX_SPACING, " ", text))
    text = re.sub(r"\\([A-Za-z]+)", lambda name: _TEX_SIGNS.get(name[1], name[0]), text)
    text = text.replace("$", "")
    text = re.sub(r"_\{([\w, :]+)\}", lambda index: "_" + re.sub(", ?", "_", index[1]), text)
    text = re.sub(r"\^(?:\{([-+]?\w+|\*)\}|\(([-+]\d+)\))", r"^\1\2", text).replace("^*", "*")
    text = re.sub(_TEX_FRACTION, _quotient, _without_wrappers(text))
    return re.sub(r"\\([{}%&_*#|])", r"\1", text)


def _without_wrappers(text: str) -> str:
    """`\\boxed{7}` as `7`. Other braces stay."""
    kept = []
    are_wrappers: list[bool] = []  # for each brace that is open
    for index, piece in enumerate(re.split(rf"({_TEX_WRAPPER}|[{{}}])", text)):
        is_dress = False
        if index % 2 and piece != "}":
            is_dress = piece != "{"
            are_wrappers.append(is_dress)
        elif index % 2 and are_wrappers:
            is_dress = are_wrappers.pop()
        if not is_dress:
            kept.append(piece)
    return "".join(kept)


def _quotient(fraction: re.Match[str]) -> str:
    sides = (side if re.fullmatch(r"-?[\d.]+", side) else f"({side})" for side in fraction.groups())
    return " " + "/".join(sides)


def _without_bullets(lines: list[str]) -> list[str]:
    """A lone `- 5` keeps its dash, which may be a minus."""
    bullets = [re.match(_BULLET, line) for line in lines]
    are_items = all(bullet for bullet, line in zip(bullets[1:], lines[1:], strict=True) if line)
    has_first = bullets[0] or (len(lines) > 1 and lines[0].endswith(":"))
    if bullets[0] and not are_items and any(line.startswith("-") for line in lines[1:]):
        raise Unreadable("its dashes could be bullets or minus signs")
    if not are_items or not has_first or (len(lines) == 1 and re.match(r"- +[\d.]", lines[0])):
        return lines
    return [
        line[found.end() :] if found else line for found, line in zip(bullets, lines, strict=True)
    ]


def _without_edges(line: str) -> str:
    """A row of a Markdown table keeps only the bars between its cells."""
    return line[1:-1].strip() if len(line) > 2 and line[0] == line[-1] == "|" else line
