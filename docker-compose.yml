# docker compose up          one server and Postgres, at http://localhost:8000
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
  TABLEE_KEEP_DAYS: ${TABLEE_KEEP_DAYS:-}
  TABLEE_METRICS: ${TABLEE_METRICS:-}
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
    profiles: [proxy]
    environment:
      <<: *settings
      # They publish no port, so only nginx calls them, and it overwrites every X-Forwarded header.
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

volumes:
  database:
