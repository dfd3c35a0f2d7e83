"""Reading the answers that students type."""
