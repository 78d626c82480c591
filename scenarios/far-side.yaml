# Triangulate at an outpost on an airless moon, and then a last stand.
encounter: triangulate
title: Far Side
seed: earthshine
terrain: {style: outpost, setting: lunar}
enemy_knows: no
follow_on: fortify
party:
  - {name: Kestrel, sensors: 10, speed: 5}
  - {name: Anvil, sensors: 5, speed: 3, size: 2}
  - {name: Wisp, sensors: 15, speed: 4, size: 1/2}
story: |
  The listening post went quiet on Tuesday. Its crew of six are in a **buried shelter** with nine hours of air, tapping
  on a pipe. Whatever they overheard, someone has come a long way to make sure that they do not repeat it.
notes: |
  The Fortify's objects are the shelter's air lines. Hold them until the lander is down.
enemies:
  - name: Unmarked hopper
    count: 3
    role: Striker
    tier: 1
    hp: 10
    stats: {Speed: 6, Evasion: 10, E-Defense: 8, Heat: 6, Save: 11, Needler: "+1, range 8, 4 kinetic"}
    notes: They follow the PCs, and let them do the finding.
  - name: Mortar crawler
    role: Artillery
    tier: 1
    size: 2
    hp: 16
    arrives: 4
    stats: {Speed: 2, Evasion: 6, E-Defense: 8, Armor: 2, Heat: 8, Save: 11, Mortar: "+1, range 15, blast 1, 4 explosive"}
