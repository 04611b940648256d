"""Tables play through sockets while their servers and their database are mistreated."""
