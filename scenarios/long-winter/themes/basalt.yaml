# The gorge's black rock.
colours:
  rock: "#4b4e57"
  rock_high: "#767b86"
  stone: "#62666f"
  stone_edge: "#1f2127"
  scree: "#8b8f98"
