"""The scripted devices of tests/benchmarks/live.py, in a process of their own.

Each line of input is a method of `Devices` and its arguments, and its result is a line of output.
"""

import json
import selectors
import sys
import time
from random import Random

from tests.live.device import PATIENCE_SECONDS, Device, Wire, request

STEP_SECONDS = 0.25  # a child who taps as fast as they can


class TimedDevice(Device):
    """It notes when bytes arrive, and reads them later, so that 200 do not delay each other."""

    unread = b""
    arrived = 0.0

    def take_bytes(self):
        self.unread += self.wire.read()
        self.arrived = time.monotonic()

    def _read_wire(self):
        data, self.unread = self.unread + self.wire.read(), b""
        return data

    @property
    def question(self):
        """The number of the one that waits for an answer."""
        is_open = self.view.get("response") is None and not self.view.get("solution")
        return question["number"] if is_open and (question := self.view.get("question")) else None

    def answer(self, rng, accuracy=1):
        question = self.view["question"]
        choice = rng.randrange(len(question["options"]) or 1)
        if self.screen == "hoard":  # where a miss makes it wait
            is_right, options = rng.random() < accuracy, enumerate(question["options"])
            choice = rng.choice([at for at, each in options if ("right" in str(each)) == is_right])
        response = {"one": choice, "several": [choice]}.get(question["kind"], "4")
        return self.send("answer", question=question["number"], response=response)

    def play(self, rng, accuracy):
        """Whatever its view lets it do next, at its own pace."""
        if self.question:
            return self.answer(rng, accuracy)
        if moves := self.view.get("within_reach"):
            return self.send("walk", to=rng.choice(moves))
        number = self.view["number"]
        if choices := self.view.get("cave", {}).get("choices"):
            gems = (int(cell) for cell in choices["worths"])
            near = [cell for cell in gems if choices["costs"][cell]]
            beside = [cell for cell, moves in enumerate(choices["costs"]) if moves == 1]
            return self.send(
                "walk", number=number, to=rng.choice(rng.choice([near, beside, beside]))
            )
        return self.send("next", number=number)


class Devices:
    def __init__(self):
        self.all, self.rng = [], Random(1)
        self.selector = selectors.DefaultSelector()

    def join(self, port, code, count):
        self.all = [TimedDevice(port) for _ in range(count)]
        for device in self.all:
            self.selector.register(device.wire.socket, selectors.EVENT_READ, device)
        self._all_send(lambda device, _: device.send("hello", code=code))
        return self._all_send(lambda device, place: device.send("join", pupil=place))

    def await_question(self):
        """When it reached the last device."""
        return max(self._times_when(lambda device: device.question).values())

    def answer(self):
        return self._all_send(lambda device, _: device.answer(self.rng))

    def play(self, seconds, accuracy=1):
        """How long each receipt took."""
        start, waits, sent = time.monotonic(), [], {}
        step = STEP_SECONDS / len(self.all)
        for turn in range(round(seconds / step)):
            while (wait := start + turn * step - time.monotonic()) > 0:
                for device in self._take_bytes(wait):
                    device.read()
                    if device in sent and sent[device][0] in device.receipts:
                        waits.append(device.arrived - sent.pop(device)[1])
            if (device := self.all[turn % len(self.all)]) not in sent:
                sent[device] = device.play(self.rng, accuracy), time.monotonic()
        self._times_when(lambda device: device not in sent or sent[device][0] in device.receipts)
        return waits + [device.arrived - at for device, (_, at) in sent.items()]

    def flood(self, port, seconds):
        """One device with no seat, which comes straight back each time that it is cut off."""
        end, connections = time.monotonic() + seconds, 0
        while time.monotonic() < end and connections < 20_000:
            device = Device(port)
            for _ in range(200):
                device.protocol.send_text(b'{"id":"a","do":"hello","code":"1"}')
            device.flush()
            device.wire.read_to_end()
            for _ in range(10):
                Wire(port, request(port, "/")).close()
            connections += 11
        return connections

    def _all_send(self, send):
        sent = {each: (time.monotonic(), send(each, n)) for n, each in enumerate(self.all)}
        times = self._times_when(lambda device: sent[device][1] in device.receipts)
        assert {each.receipts[message_id] for each, (_, message_id) in sent.items()} == {"accepted"}
        return [times[device] - at for device, (at, _) in sent.items()]

    def _times_when(self, is_done):
        times, deadline = {}, time.monotonic() + PATIENCE_SECONDS
        while True:
            for device in self.all:
                if device.unread:
                    device.read()
                if device not in times and is_done(device):
                    times[device] = device.arrived
            if len(times) == len(self.all):
                return times
            assert time.monotonic() < deadline, "Some devices never heard"
            self._take_bytes(1)
            quiet_by = time.monotonic() + 0.5
            while self._take_bytes(0.03) and time.monotonic() < quiet_by:
                pass

    def _take_bytes(self, seconds):
        devices = [key.data for key, _ in self.selector.select(seconds)]
        for device in devices:
            device.take_bytes()
            assert device.is_open, "A device was dropped"
        return devices


if __name__ == "__main__":
    devices = Devices()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(devices, name)(*arguments)), flush=True)
