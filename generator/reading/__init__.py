"""From what people type to values: YAML nodes, fields, lists, expressions, boards and edges."""
