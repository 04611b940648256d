"""Keeping an open socket's identity current while devices are linked, signed out or forgotten.

It asks the database only after a sign that something changed, so a move never waits for it.
"""

from collections.abc import Callable

from starlette.websockets import WebSocket

from app.rooms.codes import key_of
from app.rooms.room import Room
from app.tables.commands.linking import knows
from app.tables.refusal import Unknown, require
from app.tables.sharing import main_key
from app.tables.table import Table
from app.web.identity import Identity, identity_at
from app.web.site import site_of


class IdentityFollower:
    def __init__(self, socket: WebSocket, wake: Callable[[], None]) -> None:
        self._socket, self._wake = socket, wake
        self._watcher = site_of(socket).people.watcher
        self._identity = Identity()
        self._keys: tuple[str, ...] = ()  # the one in use, and the secret's own
        self._standing: object = []
        self._was_member = self._device_changed = False

    def start(self, room: Room, identity: Identity) -> None:
        self._identity = identity
        if identity.secret and identity.key:
            self._keys = tuple({identity.key, key_of(room.code, identity.secret)})
        self._standing = self._standing_at(room.table)
        self._was_member = main_key(room.table, identity.key) in room.table.keys
        self._watcher.watch(identity.device, self._on_device_change)

    def stop(self) -> None:
        self._watcher.watch(None, self._on_device_change)

    def is_outdated(self, room: Room) -> bool:
        return self._device_changed or self._standing_at(room.table) != self._standing

    async def renew(self, room: Room) -> str | None:
        """The key to go on with. Raises a `Refusal` if the device was signed out, and lost its place."""
        if self._device_changed:
            self._device_changed = False
            await room.catch_up()  # another server may have changed the table's keys along with it
        was_linked_member = self._was_member and self._identity.device is not None
        self.start(room, await identity_at(self._socket, room, self._identity.secret))
        require(self._was_member or self._identity.device or not was_linked_member, "signed_out", Unknown)
        return main_key(room.table, self._identity.key)

    def _on_device_change(self) -> None:
        self._device_changed = True
        self._wake()

    def _standing_at(self, table: Table) -> object:
        return [(table.keys.get(key), knows(table, key), key in table.shared_devices) for key in self._keys]
