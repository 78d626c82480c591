encounter: triangulate
title: Black Box
seed: halcyon-two
map: {grid: hex, columns: 30, rows: 20}
terrain: {style: canyon, seed: basalt}
retreat: 8
enemy_knows: no
follow_on: transport
next: 3-harbour-lights.yaml
story: |
  The plane sets you down at the mouth of a lava gorge. The recorder is in there, under a metre of new
  snow, and steam from the vents hides everything past a stone's throw. There are **other tracks**
  ahead of yours, and whoever made them brought cutting torches.
notes: |
  The recorder holds the order that brought Halcyon down, sent from a control desk in Tromsø. **On a
  Retreat,** the salvagers burn it, and the party must trace their pay to Tromsø instead: lose 2 days.
enemies:
  - {name: Company salvager, count: 3, notes: "They dig at random, and rush any mech that gets Close."}
  - {name: Marksman, count: 1, notes: Arrives in round 3 and climbs the nearest ridge.}
