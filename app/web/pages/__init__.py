"""For browsers: pages, and the socket that keeps them current."""
