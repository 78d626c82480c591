encounter: triangulate
title: Harbour Lights
seed: halcyon-three
map: {grid: square}
terrain:
  setting: snow
  kinds:
    - {name: harbour ice, symbol: "~", difficult: yes, look: water}
    - {name: boathouse, symbol: "1", height: 2, look: house}
  drawing: |
    TT..NN.==.NN.TT.NN.==..TT...
    T...NN.==.NN....NN.==.NN....
    ..TT...==....%%%...==.NN....
    .BBBB_.==.NN.%F%.N.==.......
    .BBBB_.==.NN.%%%.N.==_BBB_T.
    .BBBB__==__________==_BBB_..
    _______==___V______==_______
    ============================
    ==========V===========V=====
    ________X____KK_____________
    _____BB___J__KK__X___11_11_1
    _WWW_BB______________11_11_1
    _WWW___________X____________
    ~~~~__~~~~~~__~~~~~~~~~~~~_~
    ~SS~__SS~~~~__SSS~~~~~~~~~_~
    ~SS~__SS~~~~__SSS~~~SSSS~~_~
    ~SS~__SS~~~~__SSS~~~~~~~~~_~
    ~SS~~~SS~~~~X_SSS~~~~~~~~___
    ~~~~~~~~~~~~~~SSS~~~~~~~~_H_
    ~~~~~~~~~~~~~~~~~~~~~~~~~___
  features:
    - {at: "B4:E6", height: 4, label: Halcyon Control}
    - {at: "O15:Q19", label: The last ferry}
    - {at: "V11:W12", label: Boathouses}
    - {at: "B12:D13", label: Fish plant}
    - {at: O4, label: Market square}
deployment:
  allied: A7:C10
  enemy: Z1:AB4
  ingress:
    - {at: "AA7:AB10", name: Bridge}
    - {at: "I19:K20", name: Ice}
objective: X12
recon:
  sites:
    - {name: The control room, at: F5, notes: "Her locker is empty, but for a child's drawing of a little house with a boat in it."}
    - {name: The harbour mast, at: Z18, notes: "Its log has her last call. It was made from the waterfront, east of the ferry."}
    - {name: Her brother's house, at: M4, notes: He leaves soup for her by the quay road. Persuade him that you are not the Company.}
    - {name: The ticket office, at: H12, notes: "She bought a ticket south, and a tin of lamp oil, and never went aboard."}
enemy_knows: no
follow_on: fortify
next: 4-white-noise.yaml
story: |
  Tromsø is half empty, and the last ferry is frozen to its pier. Ingrid Holt, the controller who sent the order, has not
  been seen for nine days. She alone knows the **core's frequency**, and the Company has stopped paying her and started
  hunting her. Four places in the harbour each know a part of where she is.
notes: |
  **When she is found,** read:

  > Between two boathouses, a door opens a hand's width. “They told me one per cent,” she says. “For a week. I can
  > send you the frequency, but it will take a while, and they will hear me do it.”

  The Fortify's objects are her relays. **On a Retreat,** she gets the number to a newspaper before they take her: lose 1 day.
enemies:
  - name: Company security
    count: 4
    role: Striker
    tier: 1
    hp: 10
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 8, Save: 10, Checks: "+1", Carbine: "+1, range 8, 4 kinetic"}
    notes: They work in pairs, and stand on the nearest site that is not yet done.
  - name: Riot frame
    role: Controller
    tier: 1
    size: 2
    hp: 18
    arrives: 3
    from: Bridge
    stats:
      {Speed: 3, Evasion: 6, E-Defense: 8, Armor: 2, Heat: 8, Sensors: 8, Save: 12, Checks: "+2", Water cannon: "+1, line 6, 2 kinetic, knockback 3"}
    notes: Hoses mechs off the quay and onto the ice.
