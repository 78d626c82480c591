"""The globe and the grids: positions in, distances and shapes out."""
