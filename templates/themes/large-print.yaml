# Larger type and darker lettering. Text and tables run on to more pages.
extends: default
sizes: {body: 14, table: 12, label: 8}
colours:
  ink: black
  muted: "#30363d"
  town: black
  space_name: "#30363d"
  area_name: "#524b57"
