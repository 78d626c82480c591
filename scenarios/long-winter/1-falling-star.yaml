encounter: homing
title: Falling Star
seed: halcyon-one
zone: Iceland
start: Reykjavík
rival: {name: the Tern Company's plane, arrives: 11}
tables: 2
next: 2-black-box.yaml
story: |
  You watched Halcyon come down, as everyone did: a line of white fire from one horizon to the other.
  This morning a fishing boat picked up its **flight recorder**, calling faintly from somewhere in Iceland.

  Ash has ruined your plane's direction finder, and a Tern Company survey plane took off **ten minutes before you**.
events:
  - turn: 2
    text: The cloud tears open. A scar of melted snow runs dead straight across the lava, and is gone again.
    effect: bearing
  - turn: 4
    text: >-
      “Cargo flight, this is Tern Four. Cold work! Shall we share readings?” His are a lie, and while he
      talks, something on his wing howls across your frequency.
    effect: no-reading
  - turn: 6
    text: Ice is growing on the wings as you watch. Somebody has to go out on the ramp with a hammer.
    effect: short-move
  - turn: 8
    text: The new wind comes off the pack ice like a shove in the back. The old plane has never gone so fast.
    effect: long-move
  - at: Sauðárkrókur
    shown: yes
    text: A schoolteacher has had her whole class timing the signal on crystal sets. They have checked their sums twice.
    effect: true-range
found: |
  The needle hits its stop. Below you a black gorge steams in the snow, and half a kilometre of Halcyon's
  silver skin hangs from its rim like washing. There is just room to land.
lost: |
  “Tern Four to base,” says the radio, not even in code. “We have it. Send the cutting crew.” By the time you have
  followed their lights to the gorge, it is morning.
notes: |
  Each turn is half an hour. **If the hunt is lost,** lose 1 day, and in *Black Box* the marksman is there from
  the first round.
