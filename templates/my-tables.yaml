# Tables for a pointcrawl. Every roll needs one entry, and no roll may have two.

# A table is rolled on a d6 unless it says otherwise.
region types:
  1-3: marsh, forest, plains
  4-5: forest, marsh, hills
  6: plains, marsh, forest

# A few words before the first full stop are printed in bold. {Braces} send the player to another table.
marsh inhabitants:
  dice: 2d6
  2-4: The drowned. There are d6, walking home along the bottom of the dyke.
  5-8: Eel catchers. There are d3, who will not be out after dark. Roll on {omens}.
  9-11: A lantern bearer. She has no feet, and offers to show you the way.
  12: "The black dog. It is the size of a calf: do not look at it twice."

# A plain list has one side of the die for each entry.
omens:
  - Every frog stops at once.
  - A bell rings under the water.
  - Your reflection is a moment late.
  - The reeds bend against the wind.
