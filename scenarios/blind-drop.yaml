# Triangulate on pointy hexes, in forest.
encounter: triangulate
title: Blind Drop
seed: pine-needle
map: {grid: hex, columns: 30, rows: 20}
terrain: forest
enemy_knows: yes
follow_on: transport
party:
  - {name: Kestrel, sensors: 10, speed: 5}
  - {name: Anvil, sensors: 3, speed: 3}
  - {name: Wisp, sensors: 15, speed: 4}
story: |
  The supply drop missed its mark by two valleys and came down in forest country with its strobe dead. Only the
  short-range transponder still answers. **A month of medicine** is in that canister, and the raiders who
  shot at it saw it fall.
notes: |
  The raiders want the cargo, not a fight. They break off once half of them are down.
enemies:
  - {name: Raider skirmisher, count: 3, notes: Starts in the EDZ and keeps to the woods.}
  - {name: Raider hauler, count: 1, notes: Arrives by an ingress zone in round 3.}
