"""Guesses and clues, read from text as people write them. docs/solver.md lists the forms."""
