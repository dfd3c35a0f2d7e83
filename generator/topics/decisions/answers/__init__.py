"""Reading values and policies as people write them."""
