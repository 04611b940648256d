FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/tablee UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The libraries first: their layer is reused until the lock file changes.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home tablee && install -d -o tablee /data
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH \
    TABLEE_HOST=0.0.0.0 \
    TABLEE_PORT=8000 \
    TABLEE_GUESS_ADDRESS=off \
    TABLEE_DATABASE_URL=sqlite:////data/tablee.sqlite3
USER 10001
VOLUME /data
EXPOSE 8000
# PORT is where `tablee --platform` listens.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD for port in $PORT $TABLEE_PORT; do \
        python -c "import http.client; c = http.client.HTTPConnection('127.0.0.1:$port'); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)" && exit 0; \
    done; exit 1
CMD ["tablee"]
