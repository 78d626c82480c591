# A Lancer campaign at licence level 2: two hunts and three fights, in a pack.
title: The Long Winter
author: the Foxhunt project
licence: MIT
format: 1
blurb: >
  The weather engine that kept the northern seas open has fallen out of orbit. Three mechs, one old
  cargo plane and a broken direction finder go north to find its heart before the ice does.
introduction: |
  For sixty years the orbital mirror **Halcyon** has kept the northern ports free of ice. Nine days ago
  it broke up and fell. The sea is freezing southward at forty kilometres a day, and two million people
  live in its path. A spare mirror is ready for launch, but it cannot be steered without Halcyon's
  governor, a thinking core that has spent six decades learning the weather.

  **The truth.** Halcyon did not fail. **Director Varga** of the Tern Company, which owns the only icebreakers in the
  north, paid a controller, **Ingrid Holt**, to dim it, and gave her the numbers that brought it down. The governor
  saw what was coming, and threw out two things: a flight recorder that proves the crime, and its own core. Varga means
  to destroy the first and ransom the second. The party works for the Harbour Union.

  **The party.** It is written for three pilots at **licence level 2**, against tier 1 enemies. Kestrel, Anvil and Wisp
  stand in for yours: use the line with the same Sensors, or give Foxhunt your own party. For each further pilot, add one of the first
  enemy listed. Pilots rest between scenarios, and have a Full Repair after *Harbour Lights*. In a hunt, they roll 2D6 and add 3
  for a fitting trigger, such as Investigate or Hack or Fix, or else nothing.

  **Running it.** The five scenarios take four evenings. Text in *italics* in a tinted box is for reading aloud, and so is a hunt's running order. The hunts'
  ranging tables are at the back of this book. Defeat never ends the campaign, and the Union repairs a wrecked mech; defeat costs
  **days**, and each scenario's notes say how many. Keep the tally where the players can see it.

  **The ending.** Read the passage for the tally:

  > **0 to 2 days.** At noon a second sun rises over the Barents Sea, and every gutter in Tromsø starts to drip. The
  > governor reads out the shipping forecast, and then, unasked, your names.

  > **3 or more.** The light comes back to empty harbours. The people went south in buses, and most will
  > return. The governor has kept a list of every boat that the ice took, and asks you to read it with it.

  Then read the first of these that is true:

  > **The ransom was paid.** The ports have signed ten years of their trade over to the Company. The governor is polite
  > about it. It remembers the order word for word, and wonders what you are doing next.

  > **The party has evidence.** Varga's trial opens in May. It rains all day, exactly as forecast.

  > **It has none.** The inquiry blames a solar flare. Varga sends you a card every winter.
defaults:
  party:
    - {name: Kestrel, skill: 3, sensors: 10, speed: 5}
    - {name: Anvil, skill: 0, sensors: 5, speed: 3, size: 2}
    - {name: Wisp, skill: 3, sensors: 15, speed: 4, size: 1/2}
scenarios:
  - 1-falling-star.yaml
  - 2-black-box.yaml
  - 3-harbour-lights.yaml
  - 4-white-noise.yaml
  - 5-the-governor.yaml
