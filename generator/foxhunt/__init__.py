"""Foxhunt prints hidden-target encounters for tabletop games. Scripts start at `foxhunt.api`."""
