import assert from "node:assert/strict";
import { test } from "node:test";

/** Every socket that has been made, the newest last. */
const sockets = [];

class FakeSocket {
  static OPEN = 1;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  open() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
  }
  send(text) {
    this.sent.push(JSON.parse(text).type);
  }
  close() {
    this.isClosed = true;
  }
}

Object.assign(globalThis, {
  WebSocket: FakeSocket,
  addEventListener() {},
  document: {
    addEventListener() {},
    documentElement: { dataset: {} },
    querySelector: () => ({ src: "http://127.0.0.1/assets/hash/js/main.js" }),
  },
});
const { ReconnectingSocket } = await import("../../client/js/table/net/socket.js");

/** `lifetime` lets the newest socket die of silence, and gives the seconds that it took. */
function connect({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const ignore = () => {};
  const link = new ReconnectingSocket({ code: "CDFHJK", token: "token" }, ignore, ignore);
  function lifetime(eachSecond = ignore) {
    const socket = sockets.at(-1);
    let seconds = 0;
    for (; !socket.isClosed && seconds < 1000; seconds++) {
      eachSecond();
      mock.timers.tick(1000);
    }
    mock.timers.tick(6000);
    return seconds;
  }
  return { link, lifetime };
}

test("each snapshot that is too slow gives the next one longer, whatever checks the line", (t) => {
  const { link, lifetime } = connect(t);
  const lifetimes = Array.from({ length: 6 }, () => {
    sockets.at(-1).open();
    return lifetime(() => link.wake());
  });
  assert.deepEqual(lifetimes, [10, 20, 40, 80, 160, 160]);
});

test("the server hears from a page that is waiting, and a snapshot restores the usual deadlines", (t) => {
  const { lifetime } = connect(t);
  sockets.at(-1).open();
  lifetime();
  const waiting = sockets.at(-1);
  waiting.open();
  lifetime();
  assert.deepEqual(waiting.sent, ["hello", "ping", "ping"]);
  sockets.at(-1).open();
  sockets.at(-1).onmessage({ data: '{"type": "state", "snapshot": true}' });
  assert.equal(lifetime(), 13);
  sockets.at(-1).open();
  assert.equal(lifetime(), 10);
});

test("a socket that never opens gets no longer", (t) => {
  const { lifetime } = connect(t);
  assert.deepEqual([lifetime(), lifetime(), lifetime()], [10, 10, 10]);
});
