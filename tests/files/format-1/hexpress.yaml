version: 1
generator: 1
seed: format one
paper: a4
formats: [json]
jobs:
  - {kind: tiles, count: 3, edges: [plains, forest, river, road], reroll: [2], assemble: {columns: 2, rows: 1}}
  - kind: hexmap
    columns: 9
    rows: 8
    lairs: true
    hexes: {B2: {feature: ruin, name: Fen Tower}}
    edits: {C4: desert}
    extend: [{east: 2}]
  - {kind: hexmap, name: spokes, method: spokes, columns: 5, rows: 5}
  - {kind: lairs, layout: list, count: 4}
  - {kind: geomorphs, count: 2}
  - {kind: dungeon, columns: 1, rows: 1, levels: 2}
  - {kind: dungeon, name: rooms, method: rooms, rooms: 3, resolve: true}
  - {kind: battlemap, columns: 6, rows: 7, scene: forest, resolve: true}
  - {kind: counters, pieces: [{figure: orc, count: 2}, {figure: dragon, hexes: 7}], backs: slain}
  - {kind: pointcrawl, columns: 2, rows: 2}
  - {kind: mapless, locales: 6}
