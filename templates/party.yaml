# Five heroes who can be told apart: as counters, as tokens for a virtual tabletop, and as paper miniatures.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: counters
    name: party
    shape: round
    backs: slain
    formats: [pdf, tokens]
    pieces: &party
      - {figure: fighter, label: Aldric, skin: fair, hair: short blond, headgear: helmet, armour: mail}
      - {figure: fighter, label: Bryn, sex: female, skin: pale, hair: red braids, headgear: none, weapon: axe}
      - {figure: fighter, label: Kofi, skin: dark, hair: curly, headgear: circlet, armour: plate, cloak: crimson}
      - {figure: archer, label: Mei, skin: tan, hair: long black, headgear: hood, cloak: darkgreen}
      - {figure: wizard, label: Osric, hair: bald grey, headgear: none}

  - kind: counters
    name: party-standees
    shape: standee
    pieces: *party
