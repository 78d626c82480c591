encounter: homing
title: Falling Star
seed: halcyon-one
zone: Iceland
start: Reykjavík
rival: {name: the Tern Company's plane, arrives: 11}
rule: {step: fit}
tables: 2
next: 2-black-box.yaml
story: |
  The orbital mirror **Halcyon** kept the northern seas open until it fell, nine days ago. Now the ice is coming south. The
  Harbour Union has a spare, but cannot steer it without Halcyon's lost mind, the **governor**. Find it. Every day counts.

  Your one lead is the **flight recorder**, calling from somewhere in Iceland. Ash has ruined your plane's direction finder,
  and the Tern Company, whose icebreakers are making a fortune, has a plane **in the air already**.
events:
  - turn: 2
    text: The cloud tears open. A scar of melted snow runs dead straight across the lava, and is gone again.
    effect: bearing
  - turn: 4
    text: >-
      “Cargo flight, this is Director Varga of the Tern Company. Cold work! Go home, and I will double your fee.”
      While she waits for your answer, something howls across your frequency.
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
  “Tern Four to base,” says the radio, not even in code. “We have the gorge. Send the cutting crew.” You can only
  follow their lights down.
notes: |
  Each turn is half an hour. If they take Varga's offer, she laughs: she was only keeping them talking. **If the hunt is lost,** lose 1 day, and in *Black Box* the marksman is there from
  the first round.
