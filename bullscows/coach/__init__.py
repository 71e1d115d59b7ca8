"""Hints and suggested guesses, as codes and values. The coach is never given the secret."""

from bullscows.coach.hints import evidence_for, hint, learned, solution
from bullscows.coach.suggestions import suggestion

__all__ = ["evidence_for", "hint", "learned", "solution", "suggestion"]
