// boardgame.io on loopback, in memory or with `--database URL` on Postgres.
const { parseArgs } = require("node:util");
const { Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");
const { Garcon } = require("./game.js");

const { values } = parseArgs({ options: { database: { type: "string" }, port: { type: "string" } } });
const db = values.database && new PostgresStore(values.database, { logging: false });
const host = "127.0.0.1";

// Asked for before its memory is read, so that garbage is not held against it.
process.on("SIGUSR2", () => gc());

Server({ games: [Garcon], origins: [Origins.LOCALHOST], db })
  .run({ port: { host, port: Number(values.port) } })
  .then(({ appServer }) => console.log(`The peer is open at http://${host}:${appServer.address().port}`));
