# A pack: a campaign of five linked scenarios that uses both encounters, Decoy and Recon.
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

  **The truth.** Halcyon did not fail. The Tern Company, which owns the only icebreakers in the north,
  paid a controller to bring it down. The governor saw what was coming, and split its escape capsule
  in two: a flight recorder that proves the crime, and the core itself. The Company means to destroy
  the first and ransom the second.

  **Running it.** The five scenarios take three or four evenings. Each Homing hunt ends at a battle map.
  Defeat never ends the campaign; it costs the party **days**, and each scenario's notes say how many.
  Keep the tally where the players can see it, and read the ending from it:

  - **0 to 2 days lost:** the mirror is up before the ice reaches a single harbour.
  - **3 to 5 days lost:** the northern ports are evacuated, and will be rebuilt.
  - **6 or more:** the thaw comes, but the Company has already signed a ten-year contract. There is a
    sequel in that.
defaults:
  party:
    - {name: Kestrel, skill: 3, sensors: 10, speed: 5}
    - {name: Anvil, skill: 0, sensors: 5, speed: 3}
    - {name: Wisp, skill: 2, sensors: 10, speed: 4}
scenarios:
  - 1-falling-star.yaml
  - 2-black-box.yaml
  - 3-harbour-lights.yaml
  - 4-white-noise.yaml
  - 5-the-governor.yaml
