"""Each figure is a function from a bench to what it measured there."""
