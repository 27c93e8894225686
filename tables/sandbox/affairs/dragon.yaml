affairs:
  - "The Dragon’s Due // golden eggs // A dragon from beyond the map left three golden eggs in the care of {@here}, in return for [fifty|eighty|a hundred] years of peace. Last month the eggs in the nest were found to be painted stones. Word has come that the dragon is on her way to see them hatch. // Back in their nest, the eggs earn the dragon’s favour, and one wish that is within her power. // The dragon arrives, taps the painted stones, and burns {@here} to the ground. // A shepherd reaches {@here} with news of burnt towns along the dragon’s road. // The dragon is seen far off from {@here}, resting on her journey, and a quarter of the people flee."

tokens:
  - "{?golden eggs}the warm egg // keeps all within ten feet safe from cold // {@traitor} sold it to a fur trader, who was tracked here by the steam."
  - "{?golden eggs}the singing egg // hums a minute before any ambush // {@traitor} sold it to a merchant, who was deaf."
  - "{?golden eggs}the cracked egg // spits fire (2d6) when shaken, once a day // {@traitor} dropped it, took fright, and paid a carter to lose it; the carter lost it here."

traitors:
  - "{?golden eggs}treasurer // the theft buried in ashes // is loudest in demanding justice, and offers to lock up any egg; {@traitor.he} is the traitor. // {@traitor}, the treasurer, made off with the eggs to cover gambling debts. {@traitor.he} would rather see the place burn than be named to the dragon. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} begs not to be named to the dragon, and tells the old lore. // Unless unmasked, {@traitor} has a goose girl of {@here} locked up for the theft, to be handed to the dragon."

traitor rumours:
  - "{?golden eggs}Somebody in {@there} bought a pot of gold paint, and has nothing gilded to show for it."

home troubles:
  - "{?golden eggs}the eggs back in their nest // Paint is [flaking|peeling] from the stones in the nest. Its keeper, {@keeper}, has a scorched letter naming {@last day} for the visit; {@person.first} offers {@offer} an egg."

home rooms:
  - "{?golden eggs}1 // Nest house // It has no roof, so that the dragon can look in. Three painted stones lie in a bed of wool between braziers, which the keeper still dares not let go out. // F2..M7 // sand // I4..J5 eggs, G3 brazier, L3 brazier, G6 brazier, L6 brazier // I7 south double"
  - "{?golden eggs}2 // Treasury // The chests hold gravel under a layer of coin. {@proof} the accounts list “gold paint, one pot” in the treasurer’s hand. // N3..Q6 // stone // P3..Q3 chest, Q5 desk, N3 shelves // M5 east locked"
  - "{?golden eggs}3 // The treasurer’s parlour // {@traitor.first} wears gloves to hide gilded nails, and rattles dice in one pocket. “Somebody must hang for this, and quickly.” // {front room}"
  - "{?golden eggs}4 // Bedroom // The door is locked. {@proof} under the bed are 120 gp, a sheaf of gaming debts, and a fourth stone, badly painted. // {back room}"
  - "{?golden eggs}5 // The inn // {@witness}, a card sharp, talks to anyone who can win a hand. {@proof} the treasurer owed {@witness.him} a fortune, and paid it all last month. // {inn room}"

last foes:
  - "{?golden eggs}cultist and dragon"

endings:
  - "{?golden eggs}Once all three are in the nest (1) they begin to hatch, and the {@master} comes at the next dawn. Six rounds before she lands, {@who}, who long to see the place burn, rush the nest with hammers; an egg breaks at the second blow. The dragon is far too strong to fight. She counts the eggs, and then asks whether they have been safe all this time; a lie costs the liar’s hair, and the wish. // If all her eggs are whole, the dragon forgives any fault that is confessed before she asks. // With two eggs she lets the people leave before she burns the houses. With one, she spares only the children. // She grants one wish that strength or gold can meet. One hatchling has seen a member of the party first, and will not be parted from its new parent."

affair wants:
  - "{?golden eggs}goldsmith // a forgery delivered in secret // has gilded a [swan’s|goose’s] egg, and pays {@reward} to have it tried on the dragon; she will not be fooled."

traces:
  - "{?golden eggs}{byname} Scorch // The dragon’s herald, a talking [lizard|raven], rests in a burnt ring; [flattery|fresh meat] persuades it to put off her visit by three days."
  - "{?golden eggs}{byname} Nest // Someone who was carrying {@token} slept in this heap of [fleeces|bracken], and left {finds}; a hound could follow the scent to where the egg lies now."
  - "{?golden eggs}{byname} Scale // One of the dragon’s scales, shed long ago, serves a family as a roof. It would make a shield that halves fire, and they will part with it for a new roof (40 gp)."
  - "{?golden eggs}{byname} Pyre // Six pilgrims in orange are oiling themselves, to be ready for the dragon. They boast of friends who will smash the eggs at the nest, and can be talked into going home."
  - "{?golden eggs}{byname} Widow // A very old woman was a child when the eggs were left, and saw a man lie to the dragon. She tells the old lore for a ride to somewhere safer."
  - "{?golden eggs}{byname} Quarry // Someone has been chipping egg-shaped stones here, and left a glove marked with the name of {@traitor}. The quarryman wants 10 gp for it, and will tell its owner who asked."

stirrings:
  - "{?golden eggs}{?talks}{@chief.first} hopes to hatch a dragon, and [offers|promises] {@bounty} for any golden egg."
  - "{?golden eggs}{?beast}Nothing here will [attack|go near] anyone who carries a golden egg, or smells of one."

affair doings:
  - "{?golden eggs}{?talks}digging a shelter against the dragon, and selling places in it at 10 gp"
