# docker compose up          one server and Postgres, at http://localhost:8000
# docker compose up public   servers and Postgres behind Caddy, which gets a certificate for TABLEE_DOMAIN
# docker compose up proxy    several servers and Postgres behind nginx, with TLS (see docs/hosting.md)
name: tablee

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    database:
      condition: service_healthy

x-settings: &settings
  TABLEE_DATABASE_URL: postgresql://tablee@database/tablee
  PGPASSWORD: ${POSTGRES_PASSWORD:-tablee}
  TABLEE_PUBLIC_URL: ${TABLEE_PUBLIC_URL:-}
  TABLEE_TRUSTED_PROXIES: ${TABLEE_TRUSTED_PROXIES:-}
  TABLEE_KEEP_DAYS: ${TABLEE_KEEP_DAYS:-}
  TABLEE_METRICS: ${TABLEE_METRICS:-}
  TABLEE_RATE_LIMITS: ${TABLEE_RATE_LIMITS:-}
  TABLEE_SOCKET_COMPRESSION: ${TABLEE_SOCKET_COMPRESSION:-}
  TABLEE_PUSH_ORIGINS: ${TABLEE_PUSH_ORIGINS:-}

services:
  app:
    <<: *server
    environment: *settings
    ports: ["${TABLEE_PORT:-8000}:8000"]

  # No port is published: only the other containers reach it.
  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tablee}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP: while it first sets itself up, Postgres already answers on its local socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablee]
      interval: 2s
      retries: 30

  servers:
    <<: *server
    profiles: [proxy, public]
    environment:
      <<: *settings
      # They publish no port, so only nginx or Caddy calls them, and each overwrites every X-Forwarded header.
      TABLEE_TRUSTED_PROXIES: "*"
    deploy:
      replicas: ${TABLEE_SERVERS:-2}

  proxy:
    image: nginx:stable-alpine
    profiles: [proxy]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ${TABLEE_CERTIFICATES:-./deploy/certificates}:/etc/nginx/certificates:ro
    depends_on:
      servers:
        condition: service_healthy
        restart: true # nginx looks the servers' addresses up only as it starts

  public:
    image: caddy:2-alpine
    profiles: [public]
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      TABLEE_DOMAIN: ${TABLEE_DOMAIN:-}
    # The shell asks for the name. If Compose did, the other profiles would need one too.
    command:
      - sh
      - -c
      - |
        : "$${TABLEE_DOMAIN:?put a line like TABLEE_DOMAIN=games.example.org into .env}"
        exec caddy run --config /etc/caddy/Caddyfile
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      servers:
        condition: service_healthy

volumes:
  database:
  certificates:
