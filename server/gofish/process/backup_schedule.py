"""The task that makes back-ups on a schedule."""

import asyncio
import logging

from gofish.config.settings import Settings
from gofish.process.metrics import Metrics
from gofish.store.contract import StoreRefused
from gofish.store.sqlite.backups import back_up_if_due, folder_named

log = logging.getLogger(__name__)

_LOOK_SECONDS = 600


async def back_up_forever(settings: Settings, metrics: Metrics | None) -> None:
    path, every = settings.sqlite_path, settings.backup_seconds
    folder = folder_named(settings.backup_folder)
    assert path
    assert folder
    job = path, folder, every, settings.backups_kept
    while True:
        try:
            if copy := await asyncio.to_thread(back_up_if_due, *job):
                log.info("Backed up", extra={"file": copy})
        except (StoreRefused, OSError) as failure:
            # Play goes on, so this must not make the server unready, as a task that dies does.
            log.error("A back-up failed", extra={"reason": str(failure)})
            if metrics:
                metrics.backup_failures.inc()
        await asyncio.sleep(min(_LOOK_SECONDS, every / 4))
