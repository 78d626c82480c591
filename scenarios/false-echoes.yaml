# Triangulate with Decoy, on squares, in an industrial plant.
encounter: triangulate
title: False Echoes
seed: cooling-tower
map: {grid: square, columns: 30, rows: 22}
terrain: industrial
decoy: {markers: 10, real: 1}
duration: short
enemy_knows: yes
follow_on: seize
party:
  - {name: Kestrel, sensors: 8, speed: 5}
  - {name: Anvil, sensors: 5, speed: 3}
story: |
  The stolen reactor core is somewhere in the refinery. The thieves have wired **nine dummies** to give off
  the same signature, and a shuttle is on its way to collect the real one.
enemies:
  - {name: Sentry frame, count: 4, notes: "They start on markers C, F, H and J, and hold them whether real or not."}
