# Triangulate in a desert canyon, against a short clock.
encounter: triangulate
title: Dry Thunder
seed: cloudburst
terrain: canyon
duration: short
party:
  - {name: Kestrel, sensors: 10, speed: 5}
  - {name: Anvil, sensors: 5, speed: 3, size: 2}
  - {name: Wisp, sensors: 15, speed: 4, size: 1/2}
story: |
  A surveyor's rover lies buried by a rockfall, with the surveyor inside it and her **rescue tag** still chirping. The claim
  jumpers who brought the cliff down are coming back to be sure. It is raining in the mountains, and the **flood is on its way**.
notes: |
  Each round, the thunder is nearer. When the rover is found, read:

  > A boot kicks out the windscreen. “Take the samples first,” says the surveyor. “No. I have thought about it. Me first.”

  On a Retreat, the flood digs her out, and she is found next day in a tree, with opinions.
enemies:
  - name: Claim jumper
    count: 3
    role: Striker
    tier: 1
    hp: 12
    stats: {Speed: 5, Evasion: 10, E-Defense: 8, Heat: 6, Save: 10, Rivet gun: "+1, range 8, 5 kinetic"}
    notes: They hold the ledges, and run when the water comes.
  - name: Blaster
    role: Controller
    tier: 1
    hp: 14
    arrives: 2
    stats: {Speed: 3, Evasion: 7, E-Defense: 8, Armor: 1, Heat: 8, Save: 12, Mining charge: "range 5, blast 1; Agility save or 4 explosive and Prone"}
    notes: Aims at mechs that stand under a cliff.
