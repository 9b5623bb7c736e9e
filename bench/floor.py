"""The floor: a bare FastAPI relay that answers each message with one frame to four sockets.

Run as `python -m bench.floor PORT FRAME_FILE`. It has no game and no store.
"""

import sys
from collections import defaultdict
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from gofish.config.settings import Settings


def main(port: int, frame: str) -> None:
    app = FastAPI()
    tables: defaultdict[str, list[WebSocket]] = defaultdict(list)

    @app.websocket("/ws/{code}")
    async def relay(socket: WebSocket, code: str) -> None:
        await socket.accept()
        table = tables[code]
        table.append(socket)
        try:
            while True:
                await socket.receive_text()
                for peer in table:
                    await peer.send_text(frame)
        except WebSocketDisconnect:
            table.remove(socket)

    uvicorn.run(
        app,
        port=port,
        loop="uvloop",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=Settings().ping_seconds,
        log_level="error",
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]).read_text())
