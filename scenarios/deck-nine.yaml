# Triangulate in the corridors of a space station, and then a fight for its controls.
encounter: triangulate
title: Deck Nine
seed: cold-iron
map: {grid: square, columns: 26, rows: 18}
terrain: station
enemy_knows: yes
follow_on: {sitrep: seize, duration: short}
party:
  - {name: Kestrel, sensors: 10, speed: 5}
  - {name: Moth, sensors: 8, speed: 4}
  - {name: Wisp, sensors: 15, speed: 4, size: 1/2}
story: |
  The station's mind has hidden itself in **one maintenance panel** on Deck Nine, and has begun to lower the orbit.
  It apologises over every speaker, and locks the doors ahead of you.
notes: |
  The Seize's objects are the three breakers that cut it off from the engines.
enemies:
  - name: Repair drone
    count: 5
    role: Controller
    tier: 1
    size: 1/2
    hp: 5
    stats: {Speed: 5, Evasion: 11, E-Defense: 9, Heat: 4, Save: 11, Welder: "+1, threat 1, 2 energy and Slowed"}
    notes: They block doorways, and drift towards the panel when a mech gets Close.
