# The manual's pictures. Redraw them all with: cargo run --release --example pictures
#
# Each job becomes docs/pictures/NAME.png: its first piece if it makes `png`, or its first page if it makes
# `png-pages`. A name that ends in `-p3` takes page 3, and loses that ending. Names that start with `part-` are put
# together into other pictures by examples/pictures.rs.
seed: 1977
dpi: 110
formats: [png-pages]

jobs:
  - {kind: hexmap, name: hexmap, seed: 7}
  - {kind: hexmap, name: hexmap-large, columns: 52, rows: 34, dpi: 130}
  - {same_as: hexmap, name: hexmap-outline, style: outline}
  - {kind: lairs, name: lairs, columns: 5, rows: 20, dpi: 80}
  - {kind: tiles, name: tiles, seed: 5203, assemble: {columns: 4, rows: 3}, print: [1, 2]}
  - {same_as: tiles, name: tiles-laid, print: [map], formats: [png], dpi: 170}
  - {kind: tiles, name: tiles-rivers, size: 2.5in, edges: [plains, river, road], count: 9}
  - {kind: battlemap, name: battlemap, exits: [north, east]}
  - {kind: battlemap, name: battlemap-forest, scene: forest}
  - {kind: dungeon, name: rooms, method: rooms, print: [map]}
  - {kind: geomorphs, name: geomorphs, count: 2}
  - {kind: geomorphs, name: geomorphs-side, view: side, count: 2}
  - {kind: dungeon, name: dungeon, title: The Sunken Abbey, print: [map], dpi: 150}
  - {kind: dungeon, name: dungeon-side, title: The Long Way Down, view: side, print: [map], dpi: 150}
  - {kind: pointcrawl, name: pointcrawl, dpi: 150}
  - {kind: mapless, name: mapless-p3}
  - {kind: bestiary, name: bestiary}
  - {kind: counters, name: counters}
  - {kind: counters, name: counters-army, source: ../templates/army.csv, shape: square, size: 0.75in, bleed: 1mm}
  - {kind: tiles, name: part-colour, seed: 4, count: 1, edges: [copse, river, road], features: 1, formats: [png], dpi: 80}
  - {same_as: part-colour, name: part-primary, style: primary}
  - {same_as: part-colour, name: part-bw, style: bw}
  - {same_as: part-colour, name: part-outline, style: outline}
  - {kind: counters, name: part-dragon, pieces: [{figure: dragon, hexes: 7}], formats: [svg, json]}
  - {kind: battlemap, name: part-ground, columns: 9, rows: 9, exits: [south, east], formats: [svg]}
  - kind: counters
    name: part-party
    pieces: [{figure: knight}, {figure: dwarf}, {figure: wizard}, {figure: elf}, {figure: orc}, {figure: goblin}]
    formats: [svg]
