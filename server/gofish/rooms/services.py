"""What the rooms of one process share. Tests swap in their own clock and generator."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from random import Random, SystemRandom
from typing import get_args

from gofish.config.settings import Lifetime, Settings
from gofish.process.metrics import Metrics
from gofish.rooms.clock import Clock
from gofish.store.contract import Bus, Store
from gofish.table.options import Mode
from gofish.table.policy import Policy
from gofish.table.state import Phase


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    metrics: Metrics | None = None
    bus: Bus | None = None
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)

    @cached_property
    def policy(self) -> Policy:
        return Policy(*(getattr(self.settings, name) for name in Policy._fields))

    @cached_property
    def expiry(self) -> dict[Lifetime, float]:
        """Every append needs one, so they are worked out once."""
        kinds = product(get_args(Phase), (*get_args(Mode), "class"))
        return {(phase, mode): self.settings.expiry(phase, mode) for phase, mode in kinds}
