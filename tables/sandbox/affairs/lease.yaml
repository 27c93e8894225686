affairs:
  - "The Long Lease // seals // The founders of {@here} leased their land from a devil for [three|five] hundred years, and the term is nearly up. The lease can be renewed only under its three seals, which vanished from the charter chest this year. The devil’s measurer, a polite [clerk|old man|child] in {colour}, has begun measuring the houses. // Whoever sets all three seals to the lease renews it, and may write in any tenant’s name. // The devil takes possession: everyone still in {@here} at dawn is bound to [seven|nine] years’ service. // The measurer nails a notice to quit on every door in {@here}. // The devil visits {@here}, dines at the inn, and offers the party 1,000 gp for any one seal."

tokens:
  - "{?seals}the founders’ seal // locks any door that it stamps, until dawn // {@traitor} dropped it down a hole, not knowing that anyone lived below."
  - "{?seals}the witness’s seal // burns through any paper that bears a lie // {@traitor} gave it to a forger, who found it useless and paid it as a toll here."
  - "{?seals}the devil’s seal // makes a written promise binding for a week // {@traitor} sold it to a moneylender, who came here to collect a debt."

traitors:
  - "{?seals}rent collector // a freehold of {@traitor.his} own // urges calm, and offers to look after any seal; {@traitor.he} is the traitor. // {@traitor}, the rent collector, got rid of the seals. The devil has promised {@traitor.him} the best house in the place, for ever. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused and shown the flaw in the devil’s promise, {@traitor.he} changes sides and tells the old lore. // Unless unmasked, {@traitor} sells a forged seal to the people of {@here}, and they stop paying for real ones for a week."

traitor rumours:
  - "{?seals}There is one house in {@there} that the measurer has never measured."

home troubles:
  - "{?seals}the lease renewed // The notary {@keeper} shows [anyone|all comers] the lease, which ends on {@last day}. The devil’s measurer cannot be harmed, and answers truly about the lease, but no more; {@person.first} offers {@offer} a seal."

home rooms:
  - "{?seals}1 // Charter hall // The lease, nine feet long, is unrolled on the table, and the ink of its last date is still wet. The measurer sleeps here, standing up. // F2..M7 // wood // H4..K4 long table, F2..F4 shelves, M2 lectern, H6..K6 bench, M7 brazier // I7 south double"
  - "{?seals}2 // Strongroom // The charter chest stands open. {@proof} its lock is unharmed, and the book on the desk shows that only the rent collector has borrowed the key. // N3..Q6 // stone // Q3 chest, Q5 desk, N3..O3 shelves // M5 east door"
  - "{?seals}3 // The rent collector’s parlour // {@traitor.first} is choosing curtains for a much larger house. “I am sure that the new landlord will be perfectly reasonable.” // {front room}"
  - "{?seals}4 // Bedroom // The door is locked. {@proof} a hatbox holds 120 gp and the devil’s promise, which smells of sulphur, and says nothing about the house having a roof. // {back room}"
  - "{?seals}5 // The inn // {@witness}, a failed forger, will talk for a hot dinner. {@proof} {@witness.he} saw the rent collector with all three seals, and was asked what they would fetch. // {inn room}"

last foes:
  - "{?seals}imp and devil"

endings:
  - "{?seals}The lease must be read aloud in the hall (1), which takes six rounds, and then sealed. The devil’s bailiffs, {@who}, snatch at the seals, the ink and the reader’s spectacles, and any slip in the reading means starting again. The {@master} comes in the third round, and will not fight unless struck; he offers each of the party a wish for walking away. // By a clause on the back, the devil must withdraw his bailiffs from any house where he has accepted a meal, and he cannot refuse one that is offered politely. // Each seal that is set to the lease adds a week to its term. // The party may write in any tenant, rent free, for a century. The devil bears no grudge, and has work for people who read small print."

affair wants:
  - "{?seals}{calling} // a name on the lease // has a [sister|mother] living on the leased land, and pays {@reward} to have her struck off the lease."

traces:
  - "{?seals}{byname} Pegs // The devil’s pegs and {colour} string mark out a future [palace|kennel]; pulling them all up puts off the disaster by a day, and brings {ailment}."
  - "{?seals}{byname} Terms // The lease is cut into {a} {stone} slab; an hour’s reading, of the back as well as the front, gives the old lore."
  - "{?seals}{byname} Plot // A field has already been repossessed: it is now a square black hole, with a cow hanging in the air above it. Roping her out (save or take {mishap}) earns {finds}."
  - "{?seals}{byname} Office // An imp at a desk sells exemptions from the lease, at a year of life each. They are valid, and a bored question about the small print gets the old lore."
  - "{?seals}{byname} Founders // The founders’ graves have been numbered in chalk, and the founders are sitting up to complain. For a promise to keep them out of the devil’s hands, they tell where {@token} lies."
  - "{?seals}{byname} Movers // A family is dragging its house off the leased land on rollers, and it slides back each night. For a day’s hauling they tell that the measurer skips the house of {@traitor}."

stirrings:
  - "{?seals}{?talks}The devil’s measurer has called here too, so {@chief.first} gives seekers of the seals [a meal|a bed] and directions to {@token}."
  - "{?seals}{?beast}The measurer’s lost rod lies here; [returning|ransoming] it buys three more days on the lease."

affair doings:
  - "{?seals}{?talks}pulling up the devil’s measuring pegs, and offering 1 gp for each that the party pulls"
