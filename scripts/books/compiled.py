"""Numba, behind names that keep their types."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Ints = NDArray[np.int64]


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, error_model="numpy"))


def _count_bits(_typing: Any, integer: Any) -> Any:
    return integer(integer), lambda _context, builder, _signature, args: builder.ctpop(args[0])


#: `int.bit_count` for compiled code, where it is one instruction.
bit_count = cast(Callable[[Any], int], intrinsic(_count_bits))
