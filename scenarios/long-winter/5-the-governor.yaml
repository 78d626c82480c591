encounter: triangulate
title: The Governor
seed: halcyon-five
map: {grid: hex-flat, columns: 32, rows: 20}
terrain: {style: industrial, seed: ore-works}
decoy: {markers: 12, real: 2}
retreat: 5
enemy_knows: yes
follow_on: |
  **Then hold on:** the two halves must be carried to the same space, and kept safe there for one round.
story: |
  The signal leads to a shut-down ore works, and there it splits into **twelve**. The Company has copied
  the governor's voice into a dozen crates, and all of them are begging for help. Two hold the halves of
  the real core. The rest hold scrap and a loudspeaker.
notes: |
  Voice each decoy as it is revealed: it pleads, then loops. The real halves only give the forecast,
  *"clearing from the south"*. **On a Retreat,** the ransom is paid: lose 3 days. Then read the ending from the tally.
enemies:
  - {name: Company security, count: 4, notes: Two guard decoys as if they were real.}
  - {name: Icebreaker frame, count: 1, notes: "The director pilots it, and will not fire towards a real marker."}
