"""The key that all servers sign with. It is made when it is first wanted, and kept in the database."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from sqlalchemy import select

from app.store.database import Database
from app.store.schema import push_keys

if TYPE_CHECKING:
    from app.push.client import Client


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._client: Client | None = None
        self._loading = asyncio.Lock()

    async def client(self) -> "Client":
        """A client that signs with the key. Raises `Unavailable`."""
        async with self._loading:
            if self._client is None:
                await asyncio.to_thread(import_module, "app.push.client")  # too slow for the event loop
                from app.push.client import Client

                self._client = Client(await self._stored(or_else=Client.new_private_key()))
            return self._client

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()

    async def _stored(self, or_else: str) -> str:
        """If several servers make a key at once, the first to store it wins."""
        new = self._database.insert(push_keys).values(id=1, private_key=or_else)
        await self._database.run(new.on_conflict_do_nothing())
        key: str = (await self._database.run(select(push_keys.c.private_key)))[0][0]
        return key
