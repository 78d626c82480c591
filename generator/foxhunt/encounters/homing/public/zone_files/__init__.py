"""Search zones drawn in other programs: GeoJSON, KML and shapefiles become polygons in lon and lat."""
