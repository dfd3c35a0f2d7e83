"""How Typst is to set each mathematical character, so that it looks and is spaced as in TeX."""

from __future__ import annotations

from string import ascii_letters, digits

from generator.backends.latex.symbols import COMMANDS
from generator.document.formula import RELATIONS

# The characters that are set as maths. Any other is set as text.
SYMBOLS = frozenset([*ascii_letters, *digits, *"+-*/=<>()[]|.,;:!?@≠⊭", *COMMANDS])

# Where the glyph that TeX prints has another code in the maths font.
GLYPHS = str.maketrans("-*·•∖⌀∅", "−∗⋅∙⧵∅∅")

# Where Typst's own class for a character may not be TeX's.
CLASSES = {
    **dict.fromkeys(RELATIONS, "relation"),
    **dict.fromkeys("†÷•∖", "binary"),
    **dict.fromkeys("|‖/\\.@%$&#_△▽□■✓⋮∀∃∄¬∂∇⊤∠′", "normal"),
    **dict.fromkeys("!?", "closing"),
}

DOTS = frozenset("…⋯⋱")  # with a thin space on either side
# In a display, the scripts of these stand over and under them.
FUNCTIONS_WITH_LIMITS = frozenset(
    ["min", "max", "sup", "inf", "lim", "gcd", "det", "Pr", "argmax", "argmin"]
)
