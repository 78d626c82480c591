"""Names and extents in; places, region outlines and map layers out. Nothing here knows rules or paper."""
