# The starter set of counters for a black and white printer. Heroes have a white rim, and foes a black one.
seed: 1977
generator: 1
paper: letter          # or a4
style: bw              # or outline, to colour them in yourself

jobs:
  - kind: counters
    name: counters-bw
    set: starter       # or heroes, monsters, markers, all
    size: 1in          # one cell of your battlemap

    # Fronts and backs on one side of the paper, to fold and glue:
    # backs: slain
    # duplex: fold
