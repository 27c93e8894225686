affairs:
  - "The Empty Seat // crown pieces // The last [margrave|duchess|prince] of this country died childless [this year|six weeks ago]. A careful judge broke the crown in three and sent the pieces away for safety, but all were lost on the road. By old law, whoever wears the whole crown on the throne at {@here} rules the country; if nobody comes forward in time, the claim passes to a foreign emperor. // Whoever sits on the throne in the mended crown is the lawful ruler. // The claim passes to the emperor, whose army arrives to garrison {@here} and seize a third of everything. // Robbers who call themselves toll keepers set up outside {@here}, and take 5 gp a head. // The emperor’s surveyors reach {@here}, and chalk billets on the doors."

tokens:
  - "{?crown pieces}the crown’s band // gives its bearer’s followers +2 morale // The knight who carried it was ambushed on a route that {@traitor} had betrayed."
  - "{?crown pieces}the crown’s arch // makes one spoken order binding, once a day (save) // It travelled in a barrel of herring, until {@traitor} told robbers which barrel."
  - "{?crown pieces}the crown’s ruby // darkens when its holder is lied to // The nun who carried it saw it darken as {@traitor} gave her directions, and did not know why."

traitors:
  - "{?crown pieces}steward of the old court // the emperor on the throne // offers to lock any crown piece in the old strongroom, and wears new boots; {@traitor.he} is the traitor. // {@traitor}, steward of the old court, is in the emperor’s pay, and told robbers which ways the pieces would go. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} buys {@traitor.his} life with the old lore. // Unless unmasked, {@traitor} proclaims in {@here} that the party stole the crown pieces; prices there double for it."

traitor rumours:
  - "{?crown pieces}Who in {@there} is spending foreign gold, when nobody has been paid?"

home troubles:
  - "{?crown pieces}a lawful ruler // The old court’s hall stands [shuttered|unswept]. The herald {@keeper} guards the empty throne, and warns that the claim lapses on {@last day}; {@person.first} offers {@offer} for each piece."

home rooms:
  - "{?crown pieces}1 // Throne hall // The throne is under a dust sheet, and a cushion waits for the crown. The benches are being let, by the seat, to those who want to see who comes. // B3..M6 // tiles // B4..B5 throne, C3 brazier, C6 brazier, F3..H3 bench, J3..L3 bench, J6..L6 bench // G6 south double"
  - "{?crown pieces}2 // Smithy // The smith will rivet the crown for nothing, and boast of it for life. {@proof} the steward paid for a horseshoe with a foreign gold piece, which is nailed over the forge. // N3..Q6 // earth // P3..Q3 furnace, P5 anvil, N3 rack // O6 south arch"
  - "{?crown pieces}3 // The steward’s parlour // {@traitor.first} is learning a foreign tongue from a phrase book, and hides it badly. “One only wants good government, whoever provides it.” // {front room}"
  - "{?crown pieces}4 // Study // The door is locked. {@proof} in the desk are 120 gp and the emperor’s letters, which thank the steward for three routes. // {back room}"
  - "{?crown pieces}5 // The inn // {@witness}, a robber with a bad conscience, is drinking away {@witness.his} share. {@proof} if promised a pardon, {@witness.he} tells how the steward drew the gang a map. // {inn room}"

last foes:
  - "{?crown pieces}hobgoblin"

endings:
  - "{?crown pieces}Riveting the pieces takes six rounds at the smithy (2), and the crown must then cross the square (6) to the throne (1). The emperor’s hirelings, {@who}, bar the way in two ranks, and each faction has an agent in the crowd, who snatches at the crown once (save to keep it). The law does not say who must wear it, so the party had better have agreed. // By a forgotten custom, whoever carries the crown on a cushion, bareheaded and unarmed, is under a curse of protection: any blow aimed at the bearer falls on the striker. // Each piece that is shown in the hall puts off the emperor’s claim by a week. // The ruler has 3,000 gp a year in tolls, and every quarrel in this book to settle. Each faction asks for its goal within the week, and the emperor sends a wedding proposal."

affair wants:
  - "{?crown pieces}pretender // a crown // claims descent from the old line, on [forged|doubtful] papers, and promises a manor for each crown piece."

traces:
  - "{?crown pieces}{byname} Assize // With no ruler to appoint a judge, [six|nine] farmers are about to hang an innocent {trade}; if saved, the prisoner can say where {@token} lies."
  - "{?crown pieces}{byname} Throne // The old rulers were acclaimed on this {stone} seat; whoever sits on it sees where {@token} lies, and is seen by its holder."
  - "{?crown pieces}{byname} Ambush // A bearer of {@token} was killed here, and his ghost still stands in the road, asking who betrayed him. Told the right name, he gives up his sword (+1)."
  - "{?crown pieces}{byname} Realm // A miller has crowned himself, and takes 1 gp from all who cross his field. His twelve subjects would desert to anyone who shows a real crown piece, and serve as porters."
  - "{?crown pieces}{byname} Billet // Two of the emperor’s surveyors are drawing a fortress here. Their papers name {@traitor} as a friend; they can be robbed, or bribed with 50 gp to lose a week."
  - "{?crown pieces}{byname} Nurse // The old ruler’s nurse keeps a cottage full of baby clothes. She remembers the last coronation, and tells the old lore to anyone who will sit through her stories for a day."

stirrings:
  - "{?crown pieces}{?talks}{@chief.first} will back any claimant to the crown who promises [a pardon|a title|land]."
  - "{?crown pieces}{?beast}A dead herald here carries [a note|a map] of where {@token} went."

affair doings:
  - "{?crown pieces}{?talks}carrying a pot-metal crown and a baby, and demanding that all kneel to the true heir"
