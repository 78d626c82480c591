# The heaps' rusty ore.
colours:
  rock: "#8a5340"
  rock_high: "#a8735a"
  stone_edge: "#40261e"
  scree: "#a58c80"
