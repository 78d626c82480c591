encounter: triangulate
title: Black Box
seed: halcyon-two
map: {grid: hex, columns: 30, rows: 20}
terrain:
  style: canyon
  setting: snow
  seed: basalt
  kinds:
    - {name: steam vent, cover: soft, dangerous: yes, look: crater}
  features:
    - {kind: wreck, at: ["M10:O11"], label: Wreckage}
    - {kind: rubble, at: [L10, P11, L11, P10, N12, N9]}
    - {kind: steam vent, at: [I8, R13, U8, W12, J13]}
enemy_knows: no
follow_on: transport
next: 3-harbour-lights.yaml
story: |
  The plane sets you down at the mouth of a lava gorge. Pieces of Halcyon lie in it, still ticking as they cool, and
  the recorder is somewhere near, under a metre of new snow. Steam vents roar in the dark.

  There are **other tracks** ahead of yours, and whoever made them brought cutting torches.
notes: |
  **When it is found,** read:

  > It is orange, the size of a coffin, and warm. As you touch it, it starts to play its last minute: a woman's voice,
  > reading out numbers, and then saying “Wait, that isn't dimming.”

  The order came from a control desk in Tromsø. **On a Retreat,** the salvagers burn the recorder, and the party must
  trace their pay there instead: lose 2 days.
enemies:
  - name: Company salvager
    count: 3
    role: Striker
    tier: 1
    hp: 12
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 5, Save: 10, Checks: "+1", Torch: "+1, threat 1, 4 energy and 1 burn"}
    notes: They dig at random, and rush any mech that hears Near or Close. Once it is found, they go for its carrier.
  - name: Marksman
    role: Artillery
    tier: 1
    hp: 10
    arrives: 3
    from: north
    stats:
      {Speed: 4, Evasion: 10, E-Defense: 8, Heat: 6, Sensors: 15, Save: 11, Checks: "+1", Long rifle: "+2, range 20, 7 kinetic, loading"}
    notes: Climbs the nearest ledge and stays there. Leaves once the salvagers are down.
