"""Boxes on the table, and the screen that they lie on."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, dx: float, dy: float) -> "Box":
        return Box(self.x - dx, self.y - dy, self.width + 2 * dx, self.height + 2 * dy)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def share_over(self, other: "Box") -> float:
        """Say how much of this box, from 0 to 1, lies over `other`."""
        (x, y, width, height), (left, top, other_width, other_height) = self, other
        if y >= top + other_height or top >= y + height:
            return 0
        across = min(x + width, left + other_width) - max(x, left)
        down = min(y + height, top + other_height) - max(y, top)
        return max(across, 0) * down / (width * height)


class Screen(NamedTuple):
    """The room that the table has, in logical pixels, and the device pixels in each."""

    width: float
    height: float
    ratio: float = 1.0

    def snap(self, length: float) -> float:
        """Round to a whole device pixel, since a card drawn between two would blur."""
        return round(length * self.ratio) / self.ratio
