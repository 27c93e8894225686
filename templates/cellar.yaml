# A small dungeon of your own. A square is a column's letter and a row's number, and B2..F5 is a block of them.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: dungeon
    title: Under the Mill
    numbering: margin      # letters and numbers round your map
    battlemaps: none       # each: every room at an inch to a square. whole: one poster
    # reveal: [1..3]       # the players' map shows only these rooms
    plan:
      rooms:
        - at: B2..G6
          name: Mill cellar
          floor: stone
          text: The flour sacks are slit. Small white footprints lead east, and one set ends at the south wall.
        - at: K2..P6
          name: Guard room
          text: They dice for the miller's boots. One runs for the shrine at the first loud noise.
          creatures: {goblin: 4}
        - at: T1..Z7
          shape: round
          name: Well
          text: A key hangs on the rope, ten feet down. It opens the shrine.
        - at: K10..Q16
          shape: octagon
          name: Shrine
          floor: tiles
          text: The miller is tied to the altar. He knows about the hidden store.
          creatures: {hobgoblin: 1, goblin: 2}
        - at: [U11..Z15, S14..X19, W17..AB20]
          shape: cave
          name: Den
          text: It sleeps by the pool, on 300 gold pieces and a good helmet.
          creatures: {giant toad: 1}
        - at: B9..F12
          name: Hidden store
          floor: wood
          text: Brandy worth 200 gold pieces, on which no duty was paid.
      passages:
        - [H4, J4]
        - [Q4, S4]
        - [N7, N9]
        - [W8, W10]
        - [D7, D8]
        - [R12, T12]
      doors:
        G4 east: door
        P4 east: arch
        N9 south: locked
        W7 south: portcullis
        D6 south: secret
        Q12 east: secret
      things:
        B2..C2: sacks
        F2..G2: barrels
        G6: crates
        M2..P2: bed
        L5: table
        K2: chest
        O5: brazier
        P6: weapon rack
        W4: well
        N8: pit
        N15: {type: altar, facing: north}
        L12: pillar
        P12: pillar
        L14: brazier
        P14: brazier
        X18..Y19: water
        Y20..AB20: water
        Z19..AB19: water
        U16: coins
        Y12: bones
        T18: mushrooms
        B10..B12: cask
        F12: chest
      entrance: B4 west
