encounter: triangulate
title: Black Box
seed: halcyon-two
theme: themes/basalt.yaml
map: {grid: hex}
terrain:
  setting: snow
  kinds:
    - {name: Steam vent, symbol: "1", cover: soft, dangerous: yes, look: crater}
    - {name: Mirror, symbol: "2", height: 1, look: dish}
  drawing: |
    .....................:........
    .::..22....O..O......:........
    .:^..22..//../.....^^^..O.....
    .^^........./......^^./.....O.
    .^^^.....O.........^^../......
    .....................O.......~
    ......O.....................~~
    ..../...1....O~~~..O1//~...~~.
    ..../..../.~~:~O~~~~~~~~O~~~O.
    .O///.../.~:ZZZ:.22~~~~~~~~...
    ../O.....~~:ZZZ::22..:~~~~....
    ../....22~...:/......~1~22....
    ........~1.......1.........O..
    ..O.O.~~......O.....ZZZZ......
    ~~.1.~~~...//...C:::ZZZZ::....
    ~~~~~~//........../.ZZZZ:.....
    1.~~~22......:::.../..:::...O.
    .O...22O...O.^^^.O............
    .:O........O..^^.......^^../..
    ......................^^^....O
  levels: |
    333333333332211111111122222222
    333333333322211111111122222222
    003333333222211111111112222200
    033333332222111111111112220000
    033303222211111111111111111000
    000002222111110011101111110000
    000002221111100000100110010000
    000002211100000000000000000000
    000001111000000000000000000000
    000001110000000000000000000000
    000111100000000000000000000000
    000110000000000000000000000000
    000000000001111111110000000000
    000000000111111111111111000000
    000000000111111111111111000000
    000000001112222211111111000000
    000000011122222222211111100200
    000000111122222222222222202233
    000000111222222222222222222233
    000001111222222222222222222333
  features:
    - {at: "M10:O11", label: Halcyon's hub}
    - {at: "U14:X16", label: Service module}
    - {at: "F2:G3", label: Mirror}
    - {at: W12, label: Steam vent}
objective: {from_adz: 15}
enemy_knows: no
follow_on: {sitrep: transport, duration: short}
next: 3-harbour-lights.yaml
story: |
  The plane sets you down at the mouth of a black lava gorge. Halcyon's mirrors lie along the frozen river, still ticking
  as they cool, and the recorder is somewhere among them, under a metre of new snow. Steam vents roar in the dark.

  There are **other tracks** ahead of yours, and whoever made them brought cutting torches.
notes: |
  If *Falling Star* was lost, the marksman is there from round 1. A **steam vent** is dangerous terrain: pass an Engineering check, or take 5 energy. **When a PC first handles the recorder,** read:

  > It is orange, the size of a coffin, and warm. It plays its last minute. “Tromsø desk, Holt here, sending your numbers,
  > Director Varga. Wait. That isn't dimming.” Then another voice, very calm: “Core away. Holt has my frequency.”

  **Get it out,** and the party has **evidence**; lose 1 day if a mech is left behind. **Otherwise** the Company checks it and
  burns it, and the party must trace the salvagers' pay to Tromsø: lose 2 days.
enemies:
  - name: Company salvager
    count: 2
    role: Striker
    tier: 1
    hp: 15
    stats:
      {Speed: 5, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 5, Save: 10, Checks: "+1", Cutting torch: "+1, threat 1, 5 energy and 2 burn"}
    notes: They Boost down the gorge, and close with whoever Searched last.
  - name: Winch crawler
    role: Controller
    tier: 1
    size: 2
    hp: 16
    stats:
      {Speed: 3, Evasion: 7, E-Defense: 8, Armor: 2, Heat: 8, Sensors: 10, Save: 12, Checks: "+1", Grapnel: "+1, range 8, 2 kinetic; Hull save or be pulled 4 spaces"}
    notes: Drags mechs into the vents, and away from the recorder.
  - name: Marksman
    role: Artillery
    tier: 1
    hp: 10
    arrives: 3
    from: north
    stats:
      {Speed: 4, Evasion: 10, E-Defense: 8, Armor: 0, Heat: 6, Sensors: 15, Save: 11, Checks: "+1", Long rifle: "+2, range 20, 8 kinetic, AP, loading"}
    notes: Keeps to the northern rim, even after the find, and fires every other round.
  - name: Second shift
    count: 2
    role: Striker
    tier: 1
    hp: 15
    arrives: 4
    from: south
    notes: More salvagers, with the same figures. They go straight for the recorder, if it is found.
