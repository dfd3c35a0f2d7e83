"""Characters that no installed font has: their scripts, and the fonts that would supply them."""

from __future__ import annotations

import unicodedata

from generator.core.errors import BuildError
from generator.core.records import NamedTuple


class Script(NamedTuple):
    """A writing system, a font family that has it, and the OpenType tag by which it is shaped."""

    name: str
    font: str
    tag: str = ""


def _noto(name: str, tag: str = "") -> Script:
    return Script(name, f"Noto Sans {name}", tag)


_CJK = "Noto Sans CJK SC"
EMOJI = Script("emoji", "Noto Color Emoji")
_MATHS = Script("mathematical symbols", "Noto Sans Math")
_SYMBOLS = Script("symbols", "Noto Sans Symbols")
_MORE_SYMBOLS = Script("symbols", "Noto Sans Symbols 2")

# By the first word of a character's name in Unicode.
_SCRIPTS = {
    "LATIN": Script("Latin", "Noto Serif"),
    "GREEK": Script("Greek", "Noto Serif"),
    "CYRILLIC": Script("Cyrillic", "Noto Serif"),
    "COMBINING": Script("accents", "Noto Serif"),
    "MODIFIER": Script("accents", "Noto Serif"),
    "MATHEMATICAL": _MATHS,
    "CJK": Script("Chinese, Japanese or Korean", _CJK),
    "BOPOMOFO": Script("Chinese", _CJK),
    "HIRAGANA": Script("Japanese", _CJK),
    "KATAKANA": Script("Japanese", _CJK),
    "HANGUL": Script("Korean", _CJK),
    "ARABIC": _noto("Arabic", "arab"),
    "ARMENIAN": _noto("Armenian"),
    "BENGALI": _noto("Bengali", "beng"),
    "CANADIAN": _noto("Canadian Aboriginal"),
    "CHEROKEE": _noto("Cherokee"),
    "DEVANAGARI": _noto("Devanagari", "deva"),
    "EGYPTIAN": _noto("Egyptian Hieroglyphs"),
    "ETHIOPIC": _noto("Ethiopic"),
    "GEORGIAN": _noto("Georgian"),
    "GUJARATI": _noto("Gujarati", "gujr"),
    "GURMUKHI": _noto("Gurmukhi", "guru"),
    "HEBREW": _noto("Hebrew", "hebr"),
    "KANNADA": _noto("Kannada", "knda"),
    "KHMER": _noto("Khmer", "khmr"),
    "LAO": _noto("Lao", "lao"),
    "MALAYALAM": _noto("Malayalam", "mlym"),
    "MONGOLIAN": _noto("Mongolian", "mong"),
    "MYANMAR": _noto("Myanmar", "mym2"),
    "NKO": _noto("NKo", "nko"),
    "ORIYA": _noto("Oriya", "orya"),
    "SINHALA": _noto("Sinhala", "sinh"),
    "SYRIAC": _noto("Syriac", "syrc"),
    "TAMIL": _noto("Tamil", "taml"),
    "TELUGU": _noto("Telugu", "telu"),
    "THAANA": _noto("Thaana", "thaa"),
    "THAI": _noto("Thai", "thai"),
    "TIBETAN": Script("Tibetan", "Noto Serif Tibetan", "tibt"),
    "TIFINAGH": _noto("Tifinagh"),
}
_PICTOGRAPHS = range(0x1F1E6, 0x1FB00)
# The blocks of symbols that Noto Sans Symbols has, and not its sequel.
_FIRST_SYMBOLS = (range(0x2160, 0x2190), range(0x2460, 0x2500), range(0x2669, 0x2672))

_APT = {_CJK: "fonts-noto-cjk", EMOJI.font: "fonts-noto-color-emoji"}
_NOTO_SITE = "fonts.google.com/noto"


class MissingGlyph(BuildError):
    """No font has this character. Whoever has the sheet can say where it was typed."""

    def __init__(self, character: str) -> None:
        self.character = character
        super().__init__(character)

    def __str__(self) -> str:
        fault = f"no installed font has {named(self.character)}"
        script = script_of(self.character)
        if script:
            remedy = f"install the font {script.font} ({_how_to_install(script.font)})"
            if script == EMOJI:
                remedy += ", which the typst engine can print and LaTeX cannot"
            return f"{fault}; replace it, or for {script.name} {remedy}"
        name = unicodedata.name(self.character, "")
        if not name:
            return f"{fault}, which is private or new to Unicode; replace it"
        return f"{fault}, {name}; replace it, or install a font for its script from {_NOTO_SITE}"


def named(character: str) -> str:
    """A character as a message shows it."""
    return f"the character {character} (U+{ord(character):04X})"


def script_of(character: str) -> Script | None:
    """None for punctuation, and for a script that is too rare to be listed here."""
    name = unicodedata.name(character, "").removeprefix("EXTENDED ")
    first_word = name.replace("-", " ").partition(" ")[0]
    category = unicodedata.category(character)
    is_wide = unicodedata.east_asian_width(character) in ("W", "F", "H")
    if first_word in _SCRIPTS:
        return _SCRIPTS[first_word]
    if category in ("So", "Sk") and ord(character) in _PICTOGRAPHS:
        return EMOJI
    if name and is_wide:
        return EMOJI if category == "So" and character < "\u2e80" else _SCRIPTS["CJK"]
    if any(ord(character) in block for block in _FIRST_SYMBOLS):
        return _SYMBOLS
    return {"Sm": _MATHS, "So": _MORE_SYMBOLS, "Sc": Script("symbols", "Noto Serif")}.get(category)


def _how_to_install(font: str) -> str:
    system = _system()
    slug = font.removesuffix(" SC").lower().replace(" ", "-")
    if system & {"debian", "ubuntu"}:
        return f"sudo apt install {_APT.get(font, 'fonts-noto-core')}"
    if "fedora" in system:
        return f"sudo dnf install google-{slug}-fonts"
    if "Darwin" in system:
        return f"brew install --cask font-{slug}"
    download = f"download it from {_NOTO_SITE}"
    if font == _CJK:  # the other site has it under another name
        download = "download it from github.com/notofonts/noto-cjk"
    if "Windows" in system:
        return f"{download}, right-click the file and choose Install for all users"
    return f"{download} into ~/.local/share/fonts"


def _system() -> set[str]:
    """The names of this system: for Linux, its distribution and those that it is like."""
    import platform  # only a message needs it

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return {platform.system()}
    return {release["ID"], *release.get("ID_LIKE", "").split()}
