// The ask that the pointer leads to. A child who only follows it must still finish the game.

import { packOf } from "../cards/pack.js";
import { byRank } from "../shell/lib/cards.js";
import { stillValid, suitsOnOffer, targetsIn } from "../table/model/choice.js";
import { shownBy } from "../table/model/log.js";

/** @import { TableState } from "../table/model/table.js" */

/** The one made longest ago; once there is nothing left to fish for, a sure hit first. @param {TableState} state */
export function suggestion({ scene, log, choice }) {
  const own = log.flatMap((event) =>
    event.type === "ask" && event.seat === scene.you ? event : [],
  );
  const picked = stillValid(scene, choice).rank;
  const ranks = picked ? [picked] : [...byRank(scene.hand).keys()];
  /** @param {string} rank */
  function suitsFor(rank) {
    const suits = suitsOnOffer(scene, rank);
    return suits.length ? suits : [undefined];
  }
  const asks = targetsIn(scene).flatMap((target) => {
    const known = scene.pile ? [] : shownBy(packOf(scene).kind, log, target);
    return ranks.flatMap((rank) =>
      suitsFor(rank).map((suit) => ({
        rank,
        suit,
        target,
        isSure: known.some((one) => one.rank === rank),
        askedAt: own
          .map(
            (ask) =>
              ask.rank === rank && ask.target === target && (!suit || ask.suits?.[0] === suit),
          )
          .lastIndexOf(true),
        rankAt: own.map((ask) => ask.rank).lastIndexOf(rank),
      })),
    );
  });
  asks.sort(
    (a, b) => Number(b.isSure) - Number(a.isSure) || a.askedAt - b.askedAt || a.rankAt - b.rankAt,
  );
  return asks[0];
}
