"""Lessons. They are given no storage, so they cannot touch a game."""

from typing import TypedDict

from bullscows.analysis.lessons import Lesson, Question, question
from bullscows.bridge.contract import Context


class LessonRequest(TypedDict):
    lesson: Lesson


def lesson_question(request: LessonRequest, context: Context) -> Question:
    """Every answer comes already judged, so a tap on one never waits."""
    return question(request["lesson"], context.entropy)
