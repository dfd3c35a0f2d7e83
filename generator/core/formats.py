"""What a build can be asked for."""

ENGINES = ("auto", "latex", "typst")
FIGURE_FORMATS = ("svg", "pdf", "png")
