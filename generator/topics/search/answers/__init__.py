"""Reading what students type about a search."""
