CREATE TABLE clock (
  id INTEGER NOT NULL,
  play BIGINT NOT NULL,
  wall BIGINT NOT NULL,
  resumed BIGINT NOT NULL,
  PRIMARY KEY (id)
);
CREATE TABLE codes (
  code VARCHAR(32) NOT NULL,
  PRIMARY KEY (code)
);
CREATE TABLE servers (
  id VARCHAR(32) NOT NULL,
  seen_at BIGINT NOT NULL,
  PRIMARY KEY (id)
);
CREATE TABLE tables (
  code VARCHAR(32) NOT NULL,
  watch VARCHAR(32) NOT NULL,
  PRIMARY KEY (code),
  UNIQUE (watch)
);
CREATE TABLE entries (
  code VARCHAR(32) NOT NULL,
  seq INTEGER NOT NULL,
  nonce BIGINT NOT NULL,
  stored_at BIGINT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (code, seq),
  FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE presence (
  code VARCHAR(32) NOT NULL,
  server VARCHAR(32) NOT NULL,
  members TEXT NOT NULL,
  strangers INTEGER NOT NULL,
  PRIMARY KEY (code, server),
  FOREIGN KEY(server) REFERENCES servers (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO alembic_version VALUES ('0001');
