"""The Prometheus metrics. No label holds anything that a user chose."""

import asyncio
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_LAG_SAMPLE_SECONDS = 0.25


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("gofish_tables", "Tables in memory.", registry=registry)
        self.sockets = Gauge("gofish_sockets", "Open WebSockets.", registry=registry)
        self.stalled_tables = Gauge(
            "gofish_stalled_tables", "Tables that wait for the store.", registry=registry
        )
        self.missing_replicas = Gauge(
            "gofish_missing_replicas", "Primaries with no replica in reach.", registry=registry
        )
        self.games_started = Counter("gofish_games_started", "Games dealt.", registry=registry)
        self.games_finished = Counter(
            "gofish_games_finished", "Games played to their result.", registry=registry
        )
        self.backup_failures = Counter(
            "gofish_backup_failures", "Scheduled back-ups that failed.", registry=registry
        )
        self._asks = Counter("gofish_asks", "Asks played.", registry=registry)
        self._refusals = Counter("gofish_refusals", "Refusals.", ["code"], registry=registry)
        # A series that begins at 1 shows no increase, so those that alerts read begin at 0.
        for code in ("unavailable", "server_full"):
            self._refusals.labels(code)
        self._latency = Histogram(
            "gofish_ask_to_broadcast_seconds",
            "From taking up an ask to queueing its result for every viewer.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._lag = Histogram(
            "gofish_event_loop_lag_seconds",
            "How late a timer fires.",
            buckets=_BUCKETS,
            registry=registry,
        )

    def count_ask(self, seconds: float) -> None:
        self._asks.inc()
        self._latency.observe(seconds)

    def count_refusal(self, code: str) -> None:
        self._refusals.labels(code).inc()

    async def watch_event_loop(self) -> None:
        while True:
            started = time.perf_counter()
            await asyncio.sleep(_LAG_SAMPLE_SECONDS)
            self._lag.observe(max(0, time.perf_counter() - started - _LAG_SAMPLE_SECONDS))
