"""Alembic's entry point. The server runs it as it starts, on a connection of its own."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
