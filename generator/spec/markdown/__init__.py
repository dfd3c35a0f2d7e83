"""The Markdown in an author's prose.

A course types much that CommonMark would take for markup, such as `A*`, `2*x` or `__init__`. So
`verbatim`, `lines`, `tables` and `stars` hide from the parser all that is not meant as markup,
behind control characters, which no sheet can contain. `reader` makes elements of what it finds.
"""
