"""A Homing scenario's settings. `hunt` has the whole of it."""
