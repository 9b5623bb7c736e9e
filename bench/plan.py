"""What one run of the benchmark measures, and at what size."""

from typing import NamedTuple

from bench.revision import Revision

OURS, FLOOR = "ours", "floor"


class Plan(NamedTuple):
    scale: float
    against: Revision | None

    @property
    def servers(self) -> dict[str, Revision | None]:
        """The Go Fish servers to measure, by name. None stands for this checkout."""
        return {OURS: None, self.against.name: self.against} if self.against else {OURS: None}

    @property
    def sides(self) -> list[str]:
        return [*self.servers, FLOOR]
