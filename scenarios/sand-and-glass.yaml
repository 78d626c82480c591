# Triangulate in desert ruins, with a booklet for play with no GM.
encounter: triangulate
title: Sand and Glass
seed: noon-shadow
terrain: {style: ruins, setting: desert}
solo: yes
party:
  - {name: Surveyor, sensors: 15, speed: 4}
  - {name: Digger, sensors: 8, speed: 4}
story: |
  The temple is five thousand years old, and the signal from under it is in **last year's fleet code**. The sand is
  coming back over the dig, and the things that the sand had covered are standing up.
enemies:
  - name: Glass sentinel
    count: 2
    role: Striker
    tier: 1
    hp: 8
    stats: {Speed: 4, Evasion: 10, E-Defense: 6, Heat: 6, Save: 11, Lens: "+1, range 6, 4 energy"}
    notes: Moves towards the mech that Searched last, and attacks it if it can.
  - name: Late riser
    role: Striker
    tier: 1
    hp: 12
    arrives: 3
    stats: {Speed: 5, Evasion: 8, E-Defense: 6, Heat: 6, Save: 11, Shard: "+2, threat 1, 5 kinetic"}
    notes: Makes for the nearest mech.
