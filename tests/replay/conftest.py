import pytest

from tests.support.client import Client, http, open_table


@pytest.fixture
async def played(url):
    """A finished game's client, and its replay as downloaded."""
    me = await Client.enter(url, await open_table(url, seats=3, name="Zoë"))
    await me.play()
    return me, (await http.get(f"{url}/api/replays/{me.view['game']}")).json()
