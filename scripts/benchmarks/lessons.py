"""How long a lesson's next question takes."""

from collections.abc import Iterator
from functools import partial

from benchmarks.timing import Figure, against, p99, seconds
from bullscows.analysis import TOPICS
from bullscows.analysis.lessons import question


def measure(baseline: float) -> Iterator[Figure]:
    time, lesson = max(
        (p99(seconds(partial(question, lesson, seed, answer=seed)) for seed in range(200)), lesson)
        for lesson in TOPICS
    )
    yield against(baseline, f"Lesson question, p99, worst lesson ({lesson})", time, 1 / 3)
