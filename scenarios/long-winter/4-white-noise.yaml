encounter: homing
title: White Noise
seed: halcyon-four
zone: {region: [Finnmark, Troms, "Lapland, Finland", Norrbotten], name: The far north}
start: Tromsø
clues: [Kiruna, Rovaniemi]
beacon: {moves: 30 km, every: 4}
rule: {step: fit}
tables: 2
linger: yes
next: 5-the-governor.yaml
story: |
  You tune to the frequency, and the static **says hello**. The governor is cold, frightened and very polite.
  It is in the back of a lorry, it does not know where, and the lorry **keeps moving on**.

  Two weather stations have risked a reading for you. After that you are on your own, in the polar night.
events:
  - turn: 1
    text: '“Tell me, did the *Solveig* get home to Vardø? I promised her a calm night.”'
  - turn: 2
    text: '“They have a drill, and a great many crates. I think they mean to copy me. Please do check your working.”'
    effect: extra-roll
  - turn: 3
    text: Green fire fills the sky from end to end, and the radio with it. When it fades, the governor is saying, “Oh, how lovely.”
    effect: no-reading
  - turn: 5
    text: '“We have stopped again. There is a crack in this crate, and I can see three stars. Read me your numbers.”'
    effect: truth
  - turn: 8
    text: '“I have started counting your engines'' beats. I find that I would rather not be wrong about this.”'
    effect: true-range
found: |
  One pair of headlamps, in all that dark. “Is that you overhead?” says the governor. “You sound just as I imagined.”
  You trail them to the gate of a dead ore works, where it says it again, in twelve voices.
lost: |
  “They have found my aerial,” says the governor. “Tomorrow will be cold, with—” Two days later the ransom note comes,
  with the address of an ore works.
notes: |
  Play the governor between turns: it gives faultless forecasts, and asks after particular fishing boats.
  **If time runs out,** lose 2 days.
