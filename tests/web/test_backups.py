"""Back-ups that name themselves, by hand and on a schedule."""

import time

from gofish.config.settings import DAY
from gofish.store.sqlite.backups import back_up_if_due, back_up_into
from gofish.store.sqlite.store import SqliteStore
from tests.support.client import Client, eventually, http, open_table
from tests.support.server import fails_with, gofish


async def test_a_running_server_backs_itself_up_and_the_copy_restores_a_game(
    start_server, tmp_path
):
    folder = tmp_path / "my back-ups"
    server = start_server(backup_folder=folder, backup_seconds=0.2, backups_kept=2)
    ticket = await open_table(server.url)
    me = await Client.enter(server.url, ticket)
    made = server.log.count("Backed up")

    async def three_more():
        return server.log.count("Backed up") >= made + 3

    await eventually(three_more)
    server.stop()
    _, newest = sorted(folder.iterdir())
    restored = start_server(store=f"sqlite:///{newest}")
    assert (await Client.enter(restored.url, ticket)).view == me.view


async def test_the_schedule_goes_by_its_own_files_and_deletes_no_others(tmp_path, monkeypatch):
    path, folder, start = tmp_path / "tables.db", tmp_path / "copies", time.time()
    await SqliteStore(path).close()
    by_hand = back_up_into(path, folder)
    (folder / "scheduled-by-a-killed-server.db.unfinished").touch()

    def on_day(day):
        monkeypatch.setattr(time, "time", lambda: start + day * DAY)
        return back_up_if_due(path, folder, DAY, kept=2)

    copies = [on_day(day) for day in (0, 0.5, 1.1, 2.2)]
    assert (copies[1], set(folder.iterdir())) == (None, {by_hand, *copies[2:]})
    # A clock that has gone back neither stops the copies nor has the new one deleted.
    assert on_day(-8).exists()


async def test_a_back_up_that_fails_is_counted_and_play_goes_on(start_server, tmp_path):
    (tmp_path / "a file").touch()
    server = start_server(backup_folder=tmp_path / "a file", metrics="on")

    async def counted():
        return "gofish_backup_failures_total 1" in (await http.get(f"{server.url}/metrics")).text

    await eventually(counted)
    assert "cannot keep back-ups in" in server.log
    assert (await http.get(f"{server.url}/readyz")).status_code == 200


def test_the_command_names_its_own_file_in_a_folder(server, tmp_path):
    for folder in (f"{tmp_path}/new/", tmp_path / "new"):
        done = gofish("backup", folder, "--store", server.settings["store"])
        assert str(max((tmp_path / "new").iterdir())) in done.stdout
    assert len(list((tmp_path / "new").iterdir())) == 2


def test_a_schedule_for_redis_is_refused():
    variables = {"GOFISH_STORE": "redis://127.0.0.1", "GOFISH_BACKUP_FOLDER": "copies"}
    assert "GOFISH_BACKUP_FOLDER: " in fails_with("serve", variables=variables)
