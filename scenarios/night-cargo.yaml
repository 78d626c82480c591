# Triangulate with Decoy, in a harbour, and then a run for the boat.
encounter: triangulate
title: Night Cargo
seed: slack-water
map: {grid: square}
terrain: harbour
decoy: {markers: 9, area: 3}
objective: {from_adz: 8}
enemy_knows: no
follow_on: {sitrep: transport, duration: short}
party:
  - {name: Kestrel, sensors: 10, speed: 5}
  - {name: Anvil, sensors: 5, speed: 3, size: 2}
  - {name: Wisp, sensors: 15, speed: 4, size: 1/2}
story: >
  The union's treasurer has been posted out of the country in a crate, alive and furious. **Nine crates** were given the
  same label, two of them are already afloat, and the tide turns in a few minutes.
notes: |
  When the real crate is found, read:

  > It has been knocking for some time. “If that is the stevedores,” says a voice, “I know what you are paid.”
enemies:
  - name: Dock loader
    count: 4
    role: Defender
    tier: 1
    hp: 14
    stats: {Speed: 3, Evasion: 6, E-Defense: 8, Armor: 1, Heat: 8, Save: 11, Forks: "+1, threat 2, 4 kinetic, knockback 2"}
    notes: They shove mechs towards the water.
