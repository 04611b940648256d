"""What the sockets of pages and of the JSON interface share: a connection, and reading messages."""
