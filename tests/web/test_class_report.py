"""What a class's report says of its pupils' tries."""

import re

from tests.support import classes
from tests.support.client import Client, is_my_turn, some_ask


async def test_count_the_fish_is_reported_in_numbers(url):
    ticket = await classes.open_class(url, pack={"art": "count", "sets": 10})
    pupil = await classes.Pupil.join(url, ticket["code"], "Ana")
    await (await Client.enter(url, ticket)).send(type="start")
    lobby = await pupil.lobby.until(lambda view: view["table"])
    table = await Client.enter(url, pupil.ticket | {"code": lobby["table"]})
    ask = some_ask(await table.until(is_my_turn))
    await table.send(**ask, partner="2" if ask["rank"] == "A" else "A")
    await table.until(lambda view: view["move"] > ask["move"])
    [row] = await classes.report_rows(url, ticket)
    assert row["partner"] == f"{row['word']} fish"
    assert re.fullmatch("[12]( fish)?", row["mistaken_for"])
