"""The stages of build_atlas.py. Lengths are in degrees and areas in square degrees, unless names say otherwise."""
