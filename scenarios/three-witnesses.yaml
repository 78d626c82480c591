# Triangulate with Recon, on flat hexes, in city blocks.
encounter: triangulate
title: Three Witnesses
seed: last-tram
map: {grid: hex-flat, columns: 28, rows: 18}
terrain: {style: city, density: sparse}
deployment: south-north
recon:
  sites:
    - {name: The night watchman, notes: "For a promise of protection, he admits that he lent her a key."}
    - {name: The traffic camera, notes: A Systems check recovers four seconds of her boarding the last tram.}
    - {name: The tram driver, notes: "He is only frightened. He remembers where she rang the bell, but not which way she went."}
enemy_knows: no
retreat: 5
follow_on: fortify
party:
  - {name: Kestrel, speed: 5}
  - {name: Anvil, speed: 3}
  - {name: Wisp, speed: 4}
story: |
  The defector went to ground in the old quarter an hour before the curfew. Three witnesses each saw a
  part of where she ran. The militia is going **door to door**.
enemies:
  - {name: Militia walker, count: 4, hp: 10, notes: "They search too, and head for any site that the PCs have visited."}
