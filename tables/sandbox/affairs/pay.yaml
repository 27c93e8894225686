affairs:
  - "The Paymaster’s Keys // vault keys // A beaten army left its pay, 10,000 gp, under {@here}, in a vault that nobody has been able to break into. Three officers fled with a key each, and all came to grief. Now the survivors are marching back for their money, and mean to dig for it with no care for what stands on top. // The three keys, turned together, open the vault, so that the army can be paid or robbed. // The army’s survivors, two hundred strong, arrive to dig for the vault, and pull down {@here} to do it. // More treasure hunters crowd into {@here}, and beds and tools there double in price. // The army’s quartermaster rides into {@here}, and offers the party a fifth of the pay for the keys."

tokens:
  - "{?vault keys}the colonel’s key // opens any common lock, once a day // The colonel took a short cut that {@traitor} had recommended, and was dragged here."
  - "{?vault keys}the paymaster’s key // tugs toward any gold within thirty feet // The paymaster followed its tugging down here, alone."
  - "{?vault keys}the chaplain’s key // grows hot within ten feet of a trap // The chaplain’s horse, lamed by {@traitor}, threw him within sight of the entrance."

traitors:
  - "{?vault keys}ostler // the pay for {@traitor.him}self // salutes by habit, and offers to hide any vault key in the hayloft; {@traitor.he} is the traitor. // {@traitor}, the ostler, is a deserter who sent the officers astray. {@traitor.he} means to take the keys from whoever finds them, and be gone before the army comes. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} trades the old lore for a day’s start. // Unless unmasked, {@traitor} searches the packs of every guest at the inn of {@here}, and takes any vault key."

traitor rumours:
  - "{?vault keys}Someone in {@there} who claims never to have served stands just like a soldier."

home troubles:
  - "{?vault keys}the vault emptied // Treasure hunters [crowd|camp in] the old barracks, over the vault. Its doorkeeper, {@keeper}, hears that the old army arrives on {@last day}; {@person.first} offers {@offer} a key."

home rooms:
  - "{?vault keys}1 // Old barracks // Thirty treasure hunters sleep here among broken picks, and follow anyone who looks lucky. They are commoners, and can be hired at 1 gp a day. // B3..K7 // wood // B3..G3 bedroll, B6 table, D7 pick, H7 barrels, J3 rubble // F7 south double"
  - "{?vault keys}2 // Vault porch // Steps go down to a seamless iron door with three keyholes, under the eyes of four stone generals. {@proof} fresh wax in each keyhole is mixed with mule hair and saddle soap. // L2..Q7 // stone // L5 stairs, N2 statue, P2 statue, N7 statue, P7 statue, Q4 chains // K5 east door"
  - "{?vault keys}3 // The ostler’s harness room // {@traitor.first} stands to attention when startled, and keeps one sleeve buttoned over an army tattoo. “Me? Never marched a step.” // {front room}"
  - "{?vault keys}4 // Bedroom // The door is locked. {@proof} the chest holds 120 gp, the colonel’s spurs, and a plan for loading four mules with coin. // {back room}"
  - "{?vault keys}5 // The inn // {@witness}, once the army’s drummer, begs here, and will talk for a pair of boots. {@proof} {@witness.he} knows the ostler as the sergeant who saddled the officers’ horses. // {inn room}"

last foes:
  - "{?vault keys}animated armour"

endings:
  - "{?vault keys}The keys must be held turned in the vault door (2) for six rounds while the bolts draw back. {@foes} march out through the walls, and attack whoever holds a key. Once the door is open, the treasure hunters (1) rush it, and must be cowed, bought or barred out. The coin takes four mules to carry. // The suits of armour are the army’s own, and stand to attention for anyone who shouts its last watchword, “Home by harvest”. // The army will wait outside for a week for each key that it is given, and then hunt the others itself. // If the army is paid, its captain, a one-armed woman who has buried half her company, gives the party a fifth, and twenty veterans stay to follow it. If it is robbed, two hundred soldiers have the party’s description, and never give up."

affair wants:
  - "{?vault keys}veteran // back pay // served in the beaten army, knows its last watchword (the old lore), and will fight for a [tenth|twentieth] of the pay."

traces:
  - "{?vault keys}{byname} Halt // The officer who carried {@token} camped here, and left {finds}; a [diary|letter] in the ashes tells which way he went, and whom he blamed: {@traitor}."
  - "{?vault keys}{byname} Picket // [Three|Four] scouts of the beaten army are camped here; a keg of {drink} buys their watchword (the old lore), but they report anyone who asks about keys."
  - "{?vault keys}{byname} Retreat // The beaten army’s dead lie along a mile of track, and rise at dusk to ask if they have been paid. A gold piece lays each to rest; the tenth tells the old lore."
  - "{?vault keys}{byname} Gun // A siege bombard is stuck here, with one charge. It would blow in any dungeon’s wall, but not the vault; hauling it takes four mules, and firing it does 2d6 to the gunner on 2 in 6."
  - "{?vault keys}{byname} Wives // Twenty camp followers are waiting here for the pay, with hungry children. For a week’s food they describe the sergeant who deserted, and who is now called {@traitor}."
  - "{?vault keys}{byname} Colours // The army’s flag hangs at the top of a dead tree (save or take {mishap}). Whoever returns it can have the army wait a week, and be called a comrade."

stirrings:
  - "{?vault keys}{?talks}{@chief.first} saw the officers flee, and for {@fee} tells where {@token} [went|lies]."
  - "{?vault keys}{?beast}An officer’s [servant|groom] died here, with orders that show where {@token} went."

affair doings:
  - "{?vault keys}{?talks}selling a false vault key for 30 gp, and believing it real"
