"""Several fingers on the glass at once, which Playwright's own taps cannot do."""

import time

TOUCH_PHONE = {"size": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Glass:
    """Raw touch events. They carry their own times, so a busy machine makes no tap a long press."""

    def __init__(self, devtools):
        self.devtools = devtools
        self.fingers = {}
        self.time = time.time()

    @classmethod
    async def of(cls, page):
        return cls(await page.context.new_cdp_session(page))

    async def _send(self, kind, fingers):
        self.time += 0.02
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.time}
        await self.devtools.send("Input.dispatchTouchEvent", event)

    async def press(self, point):
        """Returns the finger's number."""
        self.time = max(self.time + 0.4, time.time())
        finger = max(self.fingers, default=-1) + 1
        self.fingers[finger] = point
        await self._send("Start", self.fingers)
        return finger

    async def slide(self, finger, to, steps=4):
        start = self.fingers[finger]
        for step in range(1, steps + 1):
            along = (a + (b - a) * step / steps for a, b in zip(start, to, strict=True))
            self.fingers[finger] = tuple(along)
            await self._send("Move", self.fingers)

    async def lift(self, finger):
        await self._send("End", {finger: self.fingers.pop(finger)})

    async def rest(self, point):
        """A thumb, which slides a little as it settles and is too slow for a tap."""
        thumb = await self.press(point)
        await self.slide(thumb, (point[0], point[1] - 22), steps=2)
        self.time += 2
        return thumb

    async def tap(self, point):
        await self.lift(await self.press(point))

    async def drag(self, start, end):
        finger = await self.press(start)
        await self.slide(finger, end)
        await self.lift(finger)
