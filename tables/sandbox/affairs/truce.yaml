affairs:
  - "The Broken Truce // oath rings // Three oath rings, kept at {@here}, have held the settlers and the wild folk (every lair that talks) back from open war for [sixty|ninety] years, despite their raids and feuds. The rings vanished during a feast, and each side blames the other. The truce must be sworn again at the coming moot, and cannot be sworn without them. // Whoever brings all three to the moot stone dictates the next truce, which binds both peoples and every faction. // The moot at {@here} meets without the rings and ends in murder: from then on, every band in the wild attacks settlers on sight. // A pedlar from the wild is beaten in {@here}: −1 to reactions at every lair. // Farms burn outside {@here}, and each side takes hostages."

tokens:
  - "{?oath rings}the settlers’ ring // wins its wearer a free bed in any settlement // {@traitor} left it here to be found, so that the wild folk would be blamed."
  - "{?oath rings}the wild folk’s ring // wins its wearer a hearing at any lair that talks // {@traitor} gave it to a pedlar, who got his hearing here, and then a beating."
  - "{?oath rings}the judge’s ring // tightens when its wearer hears a false oath // {@traitor} tried it on, nearly lost a finger, and hid it in a load of spearheads that was sold here."

traitors:
  - "{?oath rings}spear maker // a war // preaches vigilance, and offers to keep any oath ring in {@traitor.his} strongbox; {@traitor.he} is the traitor. // {@traitor}, the spear maker, stole the rings. {@traitor.he} has six hundred spears in a barn, and orders from both sides. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} tells the old lore to escape hanging. // Unless unmasked, {@traitor} fires a hayrick at {@here}, and leaves an arrow of the wild folk beside it."

traitor rumours:
  - "{?oath rings}Somebody in {@there} was making spears by the hundred before the rings ever went."

home troubles:
  - "{?oath rings}the truce renewed // Youths [drill|sharpen scythes] at the moot stone. The lawspeaker {@keeper} can keep the peace only until the moot on {@last day}; {@person.first} offers {@offer} a ring."

home rooms:
  - "{?oath rings}1 // Moot hall // The moot stone, hollowed for three rings, stands between benches for the settlers and for the wild folk. A green tree grows up through the roof beside it. // F2..M7 // earth // I4 menhir, J3 tree, F3..F6 bench, M3..M6 bench // I7 south double"
  - "{?oath rings}2 // The spear maker’s barn // It is said to hold hay. {@proof} under the hay are six hundred spears, in two stacks, one labelled for each side. // N2..Q7 // straw // N2..Q2 hay, Q4..Q5 rack, N4..N5 rack // O7 south locked"
  - "{?oath rings}3 // The spear maker’s shop // {@traitor.first} has one black finger, from trying on the judge’s ring. “Nobody wants a war, but it is as well to be ready.” // {front room}"
  - "{?oath rings}4 // Counting room // The door is locked. {@proof} with 120 gp is an order book, in which both sides were promised spears before the rings vanished. // {back room}"
  - "{?oath rings}5 // The inn // {@witness}, who served at the feast, is suspected by everyone, and talks to whoever offers protection. {@proof} {@witness.he} saw the spear maker slip away with a clenched fist. // {inn room}"

last foes:
  - "{?oath rings}berserker"

endings:
  - "{?oath rings}The moot is called early once the rings are home, and the leader of every faction comes to the hall (1). Each ring must be put on and sworn upon, which takes two rounds. {@who}, paid to start a war, burst from the crowd, some dressed as settlers and some as wild folk. If any leader is killed, or the party draws first, the moot breaks up in blood. // Whoever breaks a green bough from the tree by the moot stone may strike without breaking the peace, and both sides will seize anyone at whom it is pointed. // Each ring that is laid on the moot stone puts off the moot by a week. // The party names three terms, which bind every faction for sixty years. Its members are also made judges of the truce, at 500 gp a year, and every feud in this book comes before them."

affair wants:
  - "{?oath rings}interpreter // the truce kept // has kin among the wild folk, is [spat at|shunned] for it, and will speak for any party that seeks the oath rings."

traces:
  - "{?oath rings}{byname} Trucestone // Settlers and wild folk left gifts for each other on this stone, which three youths are about to smash; stopping them gives +1 to reactions at every lair that talks."
  - "{?oath rings}{byname} Pack // A drunken carrier is burning his papers; one is a bill for spears by the hundred, signed by {@traitor} before the rings vanished, and he sells it for 20 gp."
  - "{?oath rings}{byname} Lovers // A settler girl and a goblin chief’s son are hiding here from both families. Getting them to a settlement unharmed shames both sides, and puts off the moot by three days."
  - "{?oath rings}{byname} Gibbet // Settlers are about to hang a kobold pedlar for the theft of the rings. If saved, he tells where {@token} is; if he dies, all reactions at lairs are at −1."
  - "{?oath rings}{byname} Elder // The last elder who saw the truce sworn is dying in a cave. For a promise to carry her bones to the moot, she tells the old lore."
  - "{?oath rings}{byname} Field // The dead of the last war stand in two ranks in the mist, a step nearer each day. Whoever walks between them unarmed (save or take {mishap}) is shown where {@token} lies."

stirrings:
  - "{?oath rings}{?talks}{@chief.first} reveres the oath rings, and [obeys|shelters] anyone who shows one."
  - "{?oath rings}{?beast}A dead envoy here carries [a letter|a report] that names {@traitor} as the thief of the rings."

affair doings:
  - "{?oath rings}{?talks}carrying new spears from {@traitor}, and glad to say who sold them"
