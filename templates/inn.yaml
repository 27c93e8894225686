# A building of two storeys. With `outside`, a plan stands on open ground, and gets windows in its outer walls.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: dungeon
    title: The Drowned Bell
    battlemaps: whole      # each storey at an inch to a square
    plan:
      - outside: plains
        rooms:
          - {at: B6..K12, name: Taproom, text: Carters sit by the fire. Nobody takes the table by the stairs., creatures: {commoner: 6}}
          - {at: B2..F5, name: Kitchen, floor: stone, text: The cook feeds one more than there are guests.}
          - {at: G2..I5, name: Store, floor: stone, text: The trapdoor has a new bolt on this side.}
          - {at: J2..K5, name: Landlord's room, text: His ledger shows the blue room paid for a year.}
          - {at: L4..P12, name: Stable, floor: straw, text: One horse is still wet from the river., creatures: {horse: 3}}
        entrance: F12 south
        doors:
          F12 south: double
          C5 south: arch
          F3 east: door
          J5 south: locked
          D2 north: door
          N12 south: double
          K9 east: door
        things:
          D7..G7: {type: bar, facing: south}
          D6..G6: {type: cask, facing: south}
          B9..B10: hearth
          E10: table
          C11: table
          G10: table
          I11..J11: long table
          I12..J12: bench
          I10..J10: bench
          I8: table
          K6..K8: {type: stairs, to: 2, facing: south}
          B2..B3: oven
          D4..E4: long table
          E2..F2: counter
          B5: cauldron
          G2..I2: barrels
          I4..I5: sacks
          H4: trapdoor
          K2..K3: bed
          J2: desk
          K5: chest
          O5..P10: {type: stall, facing: west}
          L4..M4: hay
          L6: trough
          L11: barrels
      - outside: plains
        rooms:
          - {at: [B7..K8, K6], name: Landing, text: Wet footprints lead to the blue room.}
          - {at: B2..E6, name: Blue room, floor: carpet, text: The bed is made. Under it lies a church bell wrapped in weed.}
          - {at: F2..J6, name: Common bedroom, text: A bed costs two pence.}
          - {at: B9..D12, name: Front room, text: A wool merchant has barred his door., creatures: {merchant: 1}}
          - {at: E9..G12, name: Middle room, text: Free.}
          - {at: H9..K12, name: Best room, text: Five shillings with a bath.}
        doors:
          D6 south: locked
          H6 south: door
          C8 south: door
          F8 south: door
          I8 south: door
        things:
          K6..K8: {type: stairs, to: 1, facing: south}
          B2..C3: double bed
          E2: wardrobe
          B6: chest
          E4: desk
          F2..J3: bed
          F6: chest
          J6: chest
          B11..B12: bed
          D12: chest
          E11..E12: bed
          G12: desk
          J11..K12: double bed
          H12: tub
          K9: wardrobe
