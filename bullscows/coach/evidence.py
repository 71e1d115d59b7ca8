"""What to show for a fact that has no argument: the numbers that fit, for the player to check."""

from collections.abc import Sequence

from bullscows.coach.arguments import Step
from bullscows.coach.facts import Fact, digit_set, spelled
from bullscows.coach.lines import Line
from bullscows.core.sets import Index

_FEW = 10
_EXAMPLES = 4


def evidence(
    index: Index, possible: int, lines: Sequence[Line], facts: Sequence[Fact], by_digits: bool
) -> Step:
    """All that fit if they are few, else their sets of digits if those are, else some examples."""
    numbers = index.members(possible)
    step = Step("few_fit", facts, lines, total=len(numbers), numbers=numbers)
    if len(numbers) <= _FEW:
        return step
    sets = sorted({spelled(digit_set(number)) for number in numbers}) if by_digits else []
    if 0 < len(sets) <= _FEW:
        return step._replace(code="few_sets", total=len(sets), numbers=sets)
    return step._replace(code="many_fit", numbers=numbers[:: len(numbers) // _EXAMPLES][:_EXAMPLES])
