encounter: homing
title: Falling Star
seed: halcyon-one
zone: Iceland
start: Reykjavík
next: 2-black-box.yaml
story: |
  You watched Halcyon come down, as everyone did: a line of white fire from one horizon to the other.
  This morning a fishing boat picked up its **flight recorder**, calling faintly from somewhere in Iceland.

  Ash has ruined the plane's direction finder, and the snow is burying the signal deeper by the hour.
notes: |
  On turn 4 a Tern Company survey plane offers to "share readings", and asks for yours first. If the party
  agrees, the enemy starts the next scenario one move closer. **If time runs out,** a shepherd reports the
  crater next morning: lose 1 day.
