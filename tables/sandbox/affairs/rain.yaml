affairs:
  - "The Stolen Rain // rain jars // A weather-witch of {@here} kept this country’s rains in three jars, and let them out as they were needed. At her death her three pupils ran off with one each, and came to bad ends. No rain has fallen for [ten|twelve|fifteen] weeks, and hungry things are leaving their old ranges. // Opened together on the witch’s roof, the jars restore the seasons. // The stores of {@here} give out: food costs five times as much, and half the people take to the road. // The ditches round {@here} dry up, and its cattle are sold for their hides. // Grass fires ring {@here}, and food there doubles in price."

tokens:
  - "{?rain jars}the jar of drizzle // waters one hex when uncorked, once a week // The eldest pupil, urged on by {@traitor}, tried to sell it here, and was not paid."
  - "{?rain jars}the jar of fog // hides everything within a bowshot for an hour, once a day // The second pupil, urged on by {@traitor}, fled under its cover, and fell in at the entrance."
  - "{?rain jars}the jar of thunder // looses a bolt (3d6), once a week // The youngest pupil, urged on by {@traitor}, came to rob this place, and held the jar the wrong way round."

traitors:
  - "{?rain jars}corn dealer // a famine // gives the poor a crust each morning, and offers to store any rain jar; {@traitor.he} is the traitor. // {@traitor}, the corn dealer, talked the pupils into the theft, having first bought up all the grain. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} gives up the grain, which puts off the disaster by a week, and tells the old lore. // Unless unmasked, {@traitor} has the common granary of {@here} set alight, and bread there doubles in price for a week."

traitor rumours:
  - "{?rain jars}Somebody in {@there} bought every sack of grain, the week before the witch died."

home troubles:
  - "{?rain jars}the rain brought back // The witch’s cottage stands empty by [a dead garden|a dry pond]. {@keeper}, who guards the common store, says that it will run out on {@last day}; {@person.first} offers {@offer} a jar."

home rooms:
  - "{?rain jars}1 // The witch’s cottage // A ladder leads through a hatch to a steep roof, twenty feet up, where three sockets for the jars face north. Every pan in the place is set out to catch drips. // H3..L7 // wood // J3 ladder, H3..H4 bed, L3 cauldron, L5..L6 shelves, H6 table // J7 south door"
  - "{?rain jars}2 // The corn dealer’s barn // It looks nearly empty, but is shorter inside than out. {@proof} behind the sacks is a false wall, and behind that a year’s grain. // B3..F7 // straw // B3..F3 sacks, B6 hay, E5 cart // D7 south double"
  - "{?rain jars}3 // The corn dealer’s shop // {@traitor.first} is the only person here who is getting fatter. “Dreadful weather. I pray for rain every night, I assure you.” // {front room}"
  - "{?rain jars}4 // Counting room // The door is locked. {@proof} a ledger, kept with 120 gp, lists a payment to each of the three pupils, and the price that bread will reach. // {back room}"
  - "{?rain jars}5 // The inn // {@witness}, who was courting one of the pupils, weeps into a dry mug. {@proof} given any news of the pupil’s fate, {@witness.he} tells who put them up to it. // {inn room}"

last foes:
  - "{?rain jars}harpy"

endings:
  - "{?rain jars}The jars must be carried up to the roof of the cottage (1), and held open for six rounds, with a bearer to each. {@who}, grown fat on the drought’s dead, come down to snatch them. From the third round a gale blows, and anyone who is not roped must save or slide off for d6 damage. // The witch always whistled as she poured; whoever does so turns the gale against anything that flies. // Each jar that is opened on the roof puts off the disaster by a week. // It rains for three days. The jars refill each year and need a keeper, who has the witch’s house, 500 gp a year, and every farmer’s opinion."

affair wants:
  - "{?rain jars}farmer // one wet day // is watching the [barley|flax] die, and pays {@reward} to have any rain jar opened here."

traces:
  - "{?rain jars}{byname} Mere // The drought has emptied a mere, and bared a sunken [punt|cart] with {finds}; the crust breaks under armour (save or take {mishap})."
  - "{?rain jars}{byname} Green // One acre is green, for a pupil of the witch spilt a little of {@token} here; {a} {trade} guards the spot, and for {food} tells where the jar went."
  - "{?rain jars}{byname} Dancers // Farmers are about to drown {a} {trade} in their last trough, to bring rain. Any rain jar, or a good speech, stops them; the victim knows where {@token} went."
  - "{?rain jars}{byname} Cloud // A small, thirsty cloud has come down, and lies panting in a field. Given three skins of water it follows the party, and will drop one lightning bolt (3d6) on request."
  - "{?rain jars}{byname} Grave // One of the witch’s pupils is buried here, and the grave is wet. Asked kindly at night, the pupil tells the old lore, and who paid for the theft."
  - "{?rain jars}{byname} Carts // Three carts of grain, covered as hay, are bound for {@traitor}. The carters will look away for 10 gp, and any settlement would give 100 gp for the load."

stirrings:
  - "{?rain jars}{?talks}The drought bites here: {@chief.first} pays {@price} a skin for water, up to [ten|twenty] skins."
  - "{?rain jars}{?beast}The drought has parched {@foes.the}: a [bucket|skin] of water buys ten minutes’ peace."

affair doings:
  - "{?rain jars}{?talks}parched, and offering {finds} for one skin of water"
