"""Telling open sockets that their device was signed out or linked anew, on whichever server that was done."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from app.people.devices import Device, Devices
from app.store.database import Unavailable

_POLL_SECONDS = 1.0


class DeviceWatcher:
    """One query a second for all of a server's sockets, so that no move has to ask."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._watched: dict[Callable[[], None], Device] = {}

    def watch(self, device: Device | None, on_change: Callable[[], None]) -> None:
        """Call `on_change` once the device is no longer as given. With None, stop watching."""
        if device is None:
            self._watched.pop(on_change, None)
        else:
            self._watched[on_change] = device

    async def look(self) -> None:
        watched = dict(self._watched)
        ids = list({device.id for device in watched.values()})
        now = {device.id: (device.person, device.version) for device in await self._devices.with_ids(ids)}
        for on_change, device in watched.items():
            if now.get(device.id) != (device.person, device.version):
                on_change()

    async def keep_looking(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(Unavailable):
                await self.look()
