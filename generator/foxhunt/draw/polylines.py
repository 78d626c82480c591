"""Shapes from arrays of points. Writing their digits as one array is many times quicker than formatting each."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from foxhunt.draw.shapes import NOTHING, Shape

THOUSAND = 1000
FURTHEST = 99


def _words(texts: Iterable[str]) -> NDArray[np.uint32]:
    """Texts of four characters, each as one number, so that numpy can look them up."""
    return np.frombuffer("".join(texts).encode(), np.uint32)


WHOLES = _words(f"{sign}{whole:02}." for whole in range(FURTHEST + 1) for sign in "+-").reshape(-1, 2)
FRACTIONS = _words(f"{thousandths:03} " for thousandths in range(THOUSAND))
MOVE, LINE, MOVE_AND_CLOSE, LINE_AND_CLOSE = _words(["m   ", "l   ", "m h ", "l h "])


def polylines(points: NDArray[np.floating], lengths: Sequence[int], closed: bool) -> Shape:
    """As `shapes.runs`, from rows of x and y that are all less than 100 from the origin."""
    if not len(points):
        return NOTHING
    thousandths = np.rint(points * THOUSAND).astype(np.intp)
    whole, fraction = np.divmod(np.abs(thousandths), THOUSAND)
    is_negative = (thousandths < 0).view(np.uint8)
    # A row for each point: the two parts of x, the two parts of y, and the operator.
    text = np.empty((len(points), 5), np.uint32)
    text[:, 0:4:2] = WHOLES[np.minimum(whole, FURTHEST), is_negative]
    text[:, 1:4:2] = FRACTIONS[fraction]
    operators = text[:, 4]
    operators[:] = LINE
    counts = np.asarray(lengths)
    ends = counts.cumsum()
    operators[ends - counts] = MOVE
    if closed:
        operators[ends - 1] = np.where(counts > 1, LINE_AND_CLOSE, MOVE_AND_CLOSE)
    return Shape(text.tobytes().decode())
