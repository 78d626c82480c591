"""The bundled scenarios and packs."""
