affairs:
  - "The Wizard’s Will // brass tablets // The wizard {women} of {@here} has died, leaving a locked house full of wonders to whoever collects three brass tablets, which she hid in the worst places she knew. The will was read aloud [at the fair|in every inn|by a talking crow]. Inside the house her furnace burns on, and it is getting [louder|hotter]. // Laid together in the furnace door, the tablets put out the fire and make the house their bearer’s. // The wizard’s furnace bursts, and leaves a glass crater where a third of {@here} stood. // Every piece of iron in {@here} turns to point at the wizard’s door. // Burning slates rain on {@here}, and the houses nearest the wizard’s are emptied."

tokens:
  - "{?brass tablets}the tablet of air // lets its reader float for a minute, once a day // The wizard lodged it in the roof, and it took a tower of shoulders to get it down."
  - "{?brass tablets}the tablet of fire // lights or puts out any one fire in sight, once a day // The wizard came to dinner here uninvited, and left it under her plate."
  - "{?brass tablets}the tablet of stone // opens a crawlway through a yard of rock, once a week // The wizard sank it in a wall, with one corner showing, and it was chipped out last week."

traitors:
  - "{?brass tablets}housekeeper to the wizard // the house destroyed // serves tea to all seekers, and offers to mind any tablet; {@traitor.he} is the traitor. // {@traitor}, the wizard’s housekeeper, was left nothing after forty years. {@traitor.he} feeds the furnace every night, through the coal chute. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused and then promised a room for life, {@traitor.he} stops stoking, which puts off the disaster by a week, and tells the old lore. // Unless unmasked, {@traitor} tips a cask of pitch into the wizard’s furnace, and smoke hides {@here} for three days."

traitor rumours:
  - "{?brass tablets}Coal is still being delivered to the wizard’s house in {@there}; who signs for it?"

home troubles:
  - "{?brass tablets}the wizard’s house made safe // The wizard’s locked house [hums|smokes] day and night. Her executor, {@keeper}, reckons that it will burst on {@last day}; {@person.first} offers {@offer} a tablet."

home rooms:
  - "{?brass tablets}1 // The wizard’s hall // The door opens only to all three tablets. Through the windows can be seen sixty feet of scorched tiles, some crouching statues, and the white-hot furnace. // B3..M6 // tiles // M4..M5 furnace, D3 statue, G3 statue, J3 statue, G6 statue, J6 statue // C6 south locked"
  - "{?brass tablets}2 // Coal shed // A chute, too small for a person, runs through the wall to the furnace. {@proof} the shovel is warm every morning, and the footprints are of carpet slippers. // N3..Q6 // earth // N3..O3 rubble, Q3..Q4 sacks, N5 grate // P6 south door"
  - "{?brass tablets}3 // The housekeeper’s kitchen // {@traitor.first} wears blackened slippers, and has sent away all the good china. “Forty years, and she left the spoons to the crow.” // {front room}"
  - "{?brass tablets}4 // Bedroom // The door is locked. {@proof} a diary, kept with 120 gp, counts the sacks of coal still needed, and ends “Then let her see”. // {back room}"
  - "{?brass tablets}5 // The inn // {@witness}, the coal carrier, is owed 20 gp, and will talk to whoever pays it. {@proof} the order book shows ten sacks a week since the funeral, signed for by the housekeeper. // {inn room}"

last foes:
  - "{?brass tablets}gargoyle"

endings:
  - "{?brass tablets}The furnace is at the far end of the hall (1). {@foes} wake among the statues, and the heat does 1 damage each round. Each tablet takes a round to fit, and they must go in as stone, fire, air; one that is out of turn is spat back for d6 damage. // The wizard’s guards were told never to harm a servant, and take anyone with an apron and a coal scuttle for one. The order of the tablets is that of lighting a stove: hearth, flame, draught. // Each tablet that is dropped down the coal chute (2) damps the furnace for a week, and is then coughed out again. // The house holds 3,000 gp, a library and a talking crow. It also has a cellar door that the will does not mention."

affair wants:
  - "{?brass tablets}wizard’s pupil // the inheritance // was left out of the will, knows the old lore of the wizard’s house, and trades it for a [look at|rubbing of] any brass tablet."

traces:
  - "{?brass tablets}{byname} Bust // {a} {metal} bust of the dead wizard insults passers-by; whoever [answers in rhyme|insults it back] is told where {@token} lies."
  - "{?brass tablets}{byname} Cinder // A piece of the wizard’s roof fell here, and is still hot; wrapped in wet cloth it is worth [40|60] gp, and bare hands take {mishap}."
  - "{?brass tablets}{byname} Crow // The wizard’s crow sits on a post, and corrects everyone’s grammar. For something shiny worth 20 gp it tells the old lore; for an insult it tells {@faction} where the party is."
  - "{?brass tablets}{byname} Heirs // Three of the wizard’s nephews have been turned to brass from the waist down, by a false tablet. Dragging them to a settlement earns 60 gp, and their notes on {@token}."
  - "{?brass tablets}{byname} Door // A back door of the wizard’s house stands here in a field, miles from the rest, and glowing. It opens on a pantry with {wonders}; each round inside does d4 damage, and finding it takes d4 rounds."
  - "{?brass tablets}{byname} Pit // Colliers are working day and night on an order from {@traitor}. For 30 gp they will lose a week’s deliveries, which puts off the disaster by two days."

stirrings:
  - "{?brass tablets}{?talks}{@chief.first} saw where the wizard took {@token}, and tells for [{@fee}|a keg of {drink}]."
  - "{?brass tablets}{?beast}A would-be heir died here, with [notes|a map] showing where {@token} lies."

affair doings:
  - "{?brass tablets}{?talks}chasing a hot roof slate that hops like a frog, and is worth 30 gp"
