encounter: triangulate
title: The Governor
seed: halcyon-five
map: {grid: hex-flat, columns: 32, rows: 20}
terrain: {style: industrial, setting: snow, seed: ore-works}
deployment: surrounded
decoy: {markers: 12, real: 2}
enemy_knows: yes
follow_on: |
  **Then put it together.** A mech lifts a half as a quick action, and is Slowed while it carries one. When the two
  halves end a round in adjacent spaces, the governor wakes, takes over every Company frame, and sits them down
  in the snow. The PCs win.
story: |
  You drop into the middle of the ore works, and the signal splits into **twelve**. The Company has copied
  the governor's voice into a dozen crates, and all of them are begging for help. Two hold the halves of
  the real core. The rest hold scrap and a loudspeaker. Then the floodlights come on, all round you.
notes: |
  A decoy pleads, and then loops. **For a real half,** read:

  > This one is not begging. “Wind north-east, six to gale eight,” it says quietly. “Snow. Clearing from the south.”

  **On a Retreat,** the ransom is paid: lose 3 days. Either way, read the ending from the tally.
enemies:
  - name: Company security
    count: 3
    role: Defender
    tier: 1
    hp: 12
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 8, Save: 10, Checks: "+1", Carbine: "+1, range 8, 4 kinetic"}
    notes: Each guards a marker as if it were real.
  - name: Signals van
    role: Support
    tier: 1
    hp: 8
    arrives: 2
    stats:
      {Speed: 5, Evasion: 9, E-Defense: 12, Heat: 6, Sensors: 15, Save: 12, Checks: "+1", Static: "+2 tech, 2 heat and Impaired"}
    notes: Keeps out of sight, and jams whoever Searched last.
  - name: Icebreaker frame
    role: Striker
    tier: 1
    size: 3
    hp: 30
    arrives: 3
    stats:
      {Speed: 3, Evasion: 6, E-Defense: 7, Armor: 2, Heat: 10, Sensors: 8, Save: 12, Checks: "+2", Ram: "+2, threat 2, 7 kinetic, knockback 2"}
    notes: Director Varga pilots it, and acts twice a round. She never attacks a mech beside a real marker, which gives it away.
