"""The server: tables, their live rooms, their storage, and the web application."""
