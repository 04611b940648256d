"""From a snapshot of a room to HTML. It sees the game only through a viewer's view."""
