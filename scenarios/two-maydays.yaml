# Homing for Traveller: two signals, one of them false, and a rival who wants the real one.
encounter: homing
title: Two Maydays
seed: salvage-rights
genre: space
system: {name: traveller, skill: Electronics}
zone: {region: Tasmania, offshore: 30 km, name: The Southern Reserve}
start: Hobart
rule: {step: fit}
beacons: [random, decoy]
rival: the salvage tug Magpie
jobs: yes
linger: yes
events:
  - {turn: 3, effect: bearing}
  - turn: 7
    text: The *Magpie*'s captain calls to offer you a tenth share if you go home now. While he talks, he jams you.
    effect: no-reading
  - {at: Launceston, shown: yes, effect: true-range}
party:
  - {name: Sensor operator, skill: 3}
  - {name: Pilot, skill: 2}
story: |
  A courier's lifeboat has come down on Old Earth, in a nature reserve the size of a small country. Whoever reaches it
  first has **salvage rights**, over the cargo and over the passenger.

  An hour ago there was one distress call. Now there are two.
