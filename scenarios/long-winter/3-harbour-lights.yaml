encounter: triangulate
title: Harbour Lights
seed: halcyon-three
map: {grid: square, columns: 28, rows: 20}
terrain: {style: city, seed: quayside}
deployment: corners
recon:
  sites: [The control room, The harbour mast, The controller's brother, The ticket office]
retreat: 9
enemy_knows: no
follow_on: fortify
next: 4-white-noise.yaml
story: |
  Tromsø is half empty and the harbour is solid ice. The controller who sent the order has not been
  seen for nine days. She is the only one who knows the **core's frequency**, and the Company has
  stopped paying her and started hunting her. Find out where she is hiding.
notes: |
  The desk shows her last shift; the mast, her last call; her brother took her food; the ticket office
  knows that she never left. She was told that the mirror would only be *dimmed*. **On a Retreat,** she
  posts the frequency to a newspaper before they take her: lose 1 day, and her testimony.
enemies:
  - {name: Company security, count: 4, notes: "They work in pairs, and head for the nearest site."}
  - {name: Riot frame, count: 1, notes: Arrives once two sites are done.}
