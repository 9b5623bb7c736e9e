"""A store that may be read but not written."""

import re
import subprocess

import pytest

from gofish.store.sqlite.store import SqliteStore
from tests.support.server import GOFISH, environment

# In a user namespace of its own, even root has to obey a file's mode.
POWERLESS = ["unshare", "--user"]


def refusal(wrapper, path):
    command = [*wrapper, *GOFISH, "serve", "--port", "0", "--store", f"sqlite:///{path}"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert (done.returncode, str(path) in line) == (1, True)
    return line


@pytest.fixture
async def path(tmp_path):
    await SqliteStore(tmp_path / "my data" / "tables.db").close()
    return tmp_path / "my data" / "tables.db"


@pytest.mark.parametrize("name", [".", "tables.db", "tables.db-shm"])
def test_one_line_names_the_file_the_user_and_a_mend_that_works(path, name):
    locked = path.parent / name
    locked.touch()
    locked.chmod(0o500)
    line = refusal(POWERLESS, path)
    assert re.search(rf"user \d+ may not write {re.escape(str(locked))};", line)
    subprocess.run(re.search("`(.*)`", line)[1], shell=True, check=True)
    assert subprocess.call([*POWERLESS, "test", "-w", locked]) == 0


def test_a_read_only_volume_is_not_blamed_on_the_files_mode(path):
    script = 'mount --bind -o ro "$0" "$0" && exec "$@"'
    wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, path.parent]
    assert "mount a writable volume" in refusal(wrapper, path)
