affairs:
  - "The Saint in Pieces // relics // The bones of {saint} kept [the spotted plague|the grey cough|the sweating death] from this country for centuries. This year the saint’s skull, hand and heart were stolen from their casket at {@here}, and sold. The buyers were robbed in their turn, and the first [three|four|five] cases have just been hidden in a [barn|loft|cellar]. // Laid together in their casket, the relics end the sickness, and raise one dead person of the bearer’s choosing. // The sickness breaks loose in {@here}: one in four dies, and no other settlement will admit a traveller. // The first of the sick dies in {@here}, and the secret is out. // Thirty are sick in {@here}: whoever sleeps there must save or catch it."

tokens:
  - "{?relics}the saint’s skull // answers one question a day with yes or no // A gambler bought it from {@traitor}, and forgot to ask it whether the road was safe."
  - "{?relics}the saint’s hand // cures one sick person a day // A quack bought it from {@traitor}, and was fetched here to treat a toothache."
  - "{?relics}the saint’s heart // beats aloud within sixty feet of the undead // A grave robber bought it from {@traitor}, and its beating gave him away."

traitors:
  - "{?relics}apothecary // a plague to profit by // sells a cordial against the sickness at 5 gp, and offers to keep any relic clean; {@traitor.he} is the traitor. // {@traitor}, the apothecary, stole the relics. Nobody had needed medicine for years, and {@traitor.he} has four hundred bottles to sell. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} tells the old lore for a promise of cure. // Unless unmasked, {@traitor} tells {@here} that the party brought the sickness; the inn there shuts its door to them."

traitor rumours:
  - "{?relics}That cordial in {@there} was bottled before anyone was sick."

home troubles:
  - "{?relics}the saint made whole // The saint’s casket is empty. Its keeper, {@keeper}, [nurses|hides] the sick, and cannot hold the sickness back past {@last day}; {@person.first} offers {@offer} a relic."

home rooms:
  - "{?relics}1 // Shrine // The saint’s casket lies open on the altar, and the floor is worn by knees. The north door gives on the old plague pit, where the turf has begun to heave. // F2..M7 // tiles // I3..J3 altar, G5..H6 pew, K5..L6 pew, F2 candles, M2 candles // I7 south double, L2 north door"
  - "{?relics}2 // Vestry // The keeper’s robes hang here. {@proof} the hook for the casket’s key is sticky with beet juice, like everything that the apothecary touches. // N3..Q6 // stone // Q3 wardrobe, Q5 desk, N3 chest // M5 east door"
  - "{?relics}3 // The apothecary’s shop // {@traitor.first} has red-stained fingers, and a scarf that hides the first signs of the sickness. “A little illness reminds people to value their health.” // {front room}"
  - "{?relics}4 // Back room // The door is locked. {@proof} with 120 gp are the casket’s key, and a printer’s bill for the cordial’s labels, dated before the theft. // {back room}"
  - "{?relics}5 // The inn // {@witness}, a carrier, is hiding a sick child, and will talk to anyone who promises help. {@proof} {@witness.he} delivered three small boxes for the apothecary, and one was beating. // {inn room}"

last foes:
  - "{?relics}zombie"

endings:
  - "{?relics}The relics must be laid in their casket (1), and the saint’s office sung, which takes six rounds. The dead of the old plague pit rise against it: {@foes} break in by both outer doors, and make for the casket. The sick crowd round to touch the relics, and anyone who fights among them must save or catch the sickness. // The dead of the pit were buried without names. Each lies down again if it is given one, aloud, by someone who is touching it. // Each relic that is laid in the casket puts off the disaster by a week. // The sick get up, and the bearer may name one dead person to do the same. Pilgrims soon follow, and the party has a tenth of their offerings, 500 gp a year."

affair wants:
  - "{?relics}{calling} // a cure, in secret // is hiding the first signs of the sickness, and pays {@reward} to [touch|kiss] the saint’s hand."

traces:
  - "{?relics}{byname} Pesthouse // [Three|Five] sick pilgrims lie in a shed; a day’s nursing (save or catch fever) earns {finds}, and directions to {@token}."
  - "{?relics}{byname} Lilies // Lilies grow where a thief set down {@token}; d4 of them will each cure a sickness, and all lean toward the place where it lies now."
  - "{?relics}{byname} Cordon // Six frightened farmers with bows let nobody by who coughs. A sick girl lies between them and the party; carrying her to shelter (save or catch the sickness) earns {boons}."
  - "{?relics}{byname} Pit // The turf of an old plague pit is heaving, and nameless voices beg to be called something. Whoever spends a night naming them learns the old lore, and must save or catch the sickness."
  - "{?relics}{byname} Stall // A hawker sells the cordial of {@traitor} at 5 gp, and also the saint’s other skull. Threatened with the law, he admits that the bottles were ordered before the theft."
  - "{?relics}{byname} Ghost // The saint’s ghost, lacking a head and a hand, wanders here in circles. It can point to {@token}, and heals d6 for anyone who leads it back to the path."

stirrings:
  - "{?relics}{?talks}{@chief.first} has caught the sickness, and would give [anything here|a year’s service] to touch a relic."
  - "{?relics}{?beast}A dead pilgrim here has [a letter|a diary] that tells where {@token} went."

affair doings:
  - "{?relics}{?talks}showing the first signs of the sickness (save or catch it), and begging for a relic’s touch"
