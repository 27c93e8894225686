# What is at stake. The name of an affair's three things, as in {?silver bells}, marks in any table what is true of it
# alone, and {?own affair} what will do for one of the user's.

# A title // the three things // what is going on // what all three together can do // what happens on the last day
# // two omens on the way to it.
# It opens with the settlement where play starts, and all three things lie elsewhere.
affairs:
  - "The Sleeper’s Bells // silver bells // Something vast sleeps under this country, kept quiet by three silver bells that are rung once a year at {@here}. [Two|Three|Four] months ago the bells vanished from their belfry, and the day for ringing passed in silence. Now [wells slop over|dogs will not lie down|cracks cross the fields], and every creature in the wild is restless. // Rung together in their belfry, the bells put the sleeper back to sleep. // The sleeper turns over: an earthquake throws down half of {@here}, and opens new ways into every dungeon. // The sleeper stirs: chimneys fall in {@here}, and wandering monsters come on 2 in 6 tonight. // A chasm opens across {@here}, and swallows a stable; something below is breathing."
  - "The Empty Seat // crown pieces // The last [margrave|duchess|prince] of this country died [at table|out hunting|in the bath] with no heir. A careful judge broke the crown in three and sent the pieces away for safety, but none arrived. By old law, whoever brings it whole to {@here} rules the country; if nobody does, the claim passes to a foreign emperor. // Whoever sits on the throne in the mended crown is the lawful ruler. // The claim passes to the emperor, whose army arrives to garrison {@here} and seize a third of everything. // With no ruler to stop them, toll keepers set up outside {@here}, and take 5 gp a head. // The emperor’s surveyors reach {@here}, and chalk billets on the doors."
  - "The Long Lease // seals // The founders of {@here} leased their land from a devil for [three|five] hundred years, and the term is nearly up. The lease can be renewed only under its three seals, which vanished from the charter chest this year. The devil’s measurer, a polite [clerk|old man|child] in {colour}, has begun measuring the houses. // Whoever sets all three seals to the lease renews it, and may write in any tenant’s name. // The devil takes possession: everyone still in {@here} at dawn is bound to [seven|nine] years’ service. // The measurer nails a notice to quit on every door in {@here}. // The devil visits {@here}, dines at the inn, and offers the party 1,000 gp for any one seal."
  - "The Stolen Rain // rain jars // A weather-witch of {@here} kept this country’s rains in three jars, and let them out as they were needed. At her death her three pupils ran off with one each, and came to bad ends. No rain has fallen for [ten|twelve|fifteen] weeks, and hungry things are leaving their old ranges. // Opened together on the witch’s roof, the jars restore the seasons. // The stores of {@here} give out: food costs five times as much, and half the people take to the road. // The ditches round {@here} dry up, and its cattle are sold for their hides. // Grass fires ring {@here}, and food there doubles in price."
  - "The Paymaster’s Keys // vault keys // A beaten army left its pay, 10,000 gp, in a vault under {@here} that no [pick|spell|ram] has marked. Three officers fled with a key each, and none got far. Now the survivors are marching back for their money, and mean to dig for it with no care for what stands on top. // The three keys, turned together, open the vault, so that the army can be paid or robbed. // The army’s survivors, two hundred strong, arrive to dig for the vault, and pull down {@here} to do it. // More treasure hunters crowd into {@here}, and beds and tools there double in price. // The army’s quartermaster rides into {@here}, and offers the party a tenth of the pay for the keys."
  - "The Hunt Returns // black horns // Every sixty years a dead king hunts this country, and people are the game. Three black horns, kept at {@here}, can call off the hunt, but their case was found empty [last month|at the yearly dusting]. The sixty years are up, and hoofprints have appeared on the roofs. // Blown together before the dead king, the horns end the hunt for good, or set it on any quarry that the blowers name. // The hunt rides: each night for a week it takes d6 people, starting in {@here}. // Hounds are heard over {@here}, and no hireling there will go out after dark. // The hunt’s outriders take one person from {@here}, and leave a spur on the pillow."
  - "The Saint in Pieces // relics // The bones of {saint} kept [the spotted plague|the grey cough|the sweating death] from this country for centuries. This year the saint’s skull, hand and heart were stolen from their casket at {@here}, and sold. The buyers were robbed in their turn, and the first [three|four|five] cases have just been hidden in a [barn|loft|cellar]. // Laid together in their casket, the relics end the sickness, and raise one dead person of the bearer’s choosing. // The sickness breaks loose in {@here}: one in four dies, and no other settlement will admit a traveller. // The first of the sick dies in {@here}, and the secret is out. // Thirty are sick in {@here}: whoever sleeps there must save or catch it."
  - "The Failing Wards // ward lamps // Three lamps on a tower at {@here} kept the worst of the wild at bay for [two|three|four] centuries. They were stolen in one night, and the glow that they left is fading. The lairs in this book grow bolder each week, and something larger is waiting for the dark. // Relit together on their tower, the lamps keep every monster out of all the settlements on the map. // The last glow fades, and the wild breaks into {@here}; from now on, wandering monsters come twice as often, and indoors too. // Tracks circle {@here} in the night, and its outlying farms are abandoned. // A wandering monster walks into {@here} at noon, and carries off a child."
  - "The Wizard’s Will // brass tablets // The wizard {women} of {@here} has died, leaving a locked house full of wonders to whoever collects three brass tablets, which she hid in the worst places she knew. The will was read aloud [at the fair|in every inn|by a talking crow]. Inside the house her furnace burns untended, and it is getting [louder|hotter]. // Laid together in the furnace door, the tablets put out the fire and make the house their bearer’s. // The wizard’s furnace bursts, and leaves a glass crater where a third of {@here} stood. // Every piece of iron in {@here} turns to point at the wizard’s door. // Burning slates rain on {@here}, and the houses nearest the wizard’s are emptied."
  - "The Dragon’s Due // golden eggs // A dragon from beyond the map left three golden eggs in the care of {@here}, in return for [fifty|eighty|a hundred] years of peace. Last month the eggs in the nest were found to be painted stones. Word has come that the dragon is on her way to see them hatch. // Back in their nest, the eggs earn the dragon’s favour, and one wish that is within her power. // The dragon arrives, taps the painted stones, and burns {@here} to the ground. // A shepherd reaches {@here} with news of burnt towns along the dragon’s road. // The dragon is seen far off from {@here}, resting on her journey, and a quarter of the people flee."
  - "The Broken Truce // oath rings // Three oath rings, kept at {@here}, have held the settlers and the wild folk back from open war for [sixty|ninety] years, whatever their raids and feuds. The rings vanished during a feast, and each side blames the other. The truce must be sworn again at the coming moot, and cannot be sworn without them. // Whoever brings all three to the moot stone dictates the next truce, and every faction is bound by it. // The moot at {@here} meets without the rings and ends in murder: from now on, every band in the wild attacks settlers on sight. // A pedlar from the wild is beaten in {@here}: −1 to reactions at every lair. // Farms burn outside {@here}, and each side takes hostages."
  - "The Door Ajar // iron nails // Under {@here} is a door to the land of the dead, once held shut by three iron nails as long as swords. Someone drew them [last month|six weeks ago] and sold them, and they have passed from hand to hand. The door now stands [a finger’s breadth|two inches] open, and [whispering|frost|grave mist] comes through. // Driven home, the nails shut the door for ever; whoever holds all three may first call one person back through it. // The door swings wide: {@here} is abandoned in a night, and the dead move in. // The door under {@here} opens by another hand’s breadth, and the wells freeze. // The dead of {@here} are seen at their own windows, and one sleeper follows them down."

# Each of the three: its name // what it does by itself, which follows the name // how it came to its dungeon.
tokens:
  - "{?silver bells}the treble bell // puts d6 listeners to sleep, once a day (save) // A tinker bought it from {@traitor}, rang it at an inn, and was robbed of it as he slept."
  - "{?silver bells}the tenor bell // calms any beast that hears it, for ten minutes // A drover bought it from {@traitor} for his lead ox, and the ox was stolen and eaten here."
  - "{?silver bells}the bass bell // shakes down ten feet of wall, once a week // A tomb robber bought it from {@traitor} to break in here, and did not come out."
  - "{?crown pieces}the crown’s band // gives its bearer’s followers +2 morale // The knight who carried it was ambushed at a spot that only {@traitor} knew."
  - "{?crown pieces}the crown’s arch // makes one spoken order binding, once a day (save) // It travelled in a barrel of herring, until {@traitor} told robbers which barrel."
  - "{?crown pieces}the crown’s ruby // darkens when its holder is lied to // The nun who carried it saw it darken as {@traitor} gave her directions, and did not know why."
  - "{?seals}the founders’ seal // locks any door that it stamps, until dawn // {@traitor} dropped it down a hole, not knowing that anyone lived below."
  - "{?seals}the witness’s seal // burns through any paper that bears a lie // {@traitor} gave it to a forger, who found it useless and paid it as a toll here."
  - "{?seals}the devil’s seal // makes a written promise binding for a week // {@traitor} sold it to a moneylender, who came here to collect a debt."
  - "{?rain jars}the jar of drizzle // waters one hex when uncorked, once a week // The eldest pupil, urged on by {@traitor}, tried to sell it here, and was not paid."
  - "{?rain jars}the jar of fog // hides everything within a bowshot for an hour, once a day // The second pupil, urged on by {@traitor}, fled under its cover, and fell in at the entrance."
  - "{?rain jars}the jar of thunder // looses a bolt (3d6), once a week // The youngest pupil, urged on by {@traitor}, came to rob this place, and held the jar the wrong way round."
  - "{?vault keys}the colonel’s key // opens any common lock, once a day // The colonel took a short cut that {@traitor} had recommended, and was dragged here."
  - "{?vault keys}the paymaster’s key // tugs toward any gold within thirty feet // The paymaster followed its tugging down here, alone."
  - "{?vault keys}the chaplain’s key // grows hot within ten feet of a trap // The chaplain’s horse, lamed by {@traitor}, threw him within sight of the entrance."
  - "{?black horns}the rousing horn // wakes every sleeper within a mile, and brings a wandering monster // {@traitor} gave it to a drunken carter, who tried it within earshot of this place."
  - "{?black horns}the chasing horn // doubles the party’s pace for an hour, once a day // {@traitor} sold it to a smuggler, who was fast, but not fast enough."
  - "{?black horns}the death horn // forces foes to check morale, once a day // {@traitor} left it at the entrance by night, as a gift."
  - "{?relics}the saint’s skull // answers one question a day with yes or no // A gambler bought it from {@traitor}, and forgot to ask it whether the road was safe."
  - "{?relics}the saint’s hand // cures one sick person a day // A quack bought it from {@traitor}, and was fetched here to treat a toothache."
  - "{?relics}the saint’s heart // beats aloud within sixty feet of the undead // A grave robber bought it from {@traitor}, and its beating gave him away."
  - "{?ward lamps}the red lamp // keeps beasts ten feet off, and burns a flask of oil an hour // {@traitor} sold it to a trapper, who learnt here that it stops only beasts."
  - "{?ward lamps}the white lamp // keeps the undead ten feet off, and burns a flask of oil an hour // {@traitor} sold it to a tomb robber, who ran out of oil."
  - "{?ward lamps}the green lamp // shows whatever is invisible or disguised within ten feet // {@traitor} could not bear what it showed in the mirror, and threw it down here."
  - "{?brass tablets}the tablet of air // lets its reader float for a minute, once a day // The wizard lodged it in the roof, and it took a tower of shoulders to get it down."
  - "{?brass tablets}the tablet of fire // lights or puts out any one fire in sight, once a day // The wizard came to dinner here uninvited, and left it under her plate."
  - "{?brass tablets}the tablet of stone // opens a crawlway through a yard of rock, once a week // The wizard sank it in a wall, with one corner showing, and it was chipped out last week."
  - "{?golden eggs}the warm egg // keeps all within ten feet safe from cold // {@traitor} sold it to a fur trader, who was tracked here by the steam."
  - "{?golden eggs}the singing egg // hums a minute before any ambush // {@traitor} sold it to a merchant, who was deaf."
  - "{?golden eggs}the cracked egg // spits fire (2d6) when shaken, once a day // {@traitor} dropped it, took fright, and paid a carter to lose it; the carter lost it here."
  - "{?oath rings}the settlers’ ring // wins its wearer a free bed in any settlement // {@traitor} planted it here, so that the wild folk would be blamed."
  - "{?oath rings}the wild folk’s ring // wins its wearer a hearing at any lair that talks // {@traitor} gave it to a pedlar, who got his hearing here, and then a beating."
  - "{?oath rings}the judge’s ring // tightens when its wearer hears a false oath // It nearly cost {@traitor} a finger, and went into a load of spearheads that was sold here."
  - "{?iron nails}the lintel nail // holds shut any door that it is driven into // {@traitor} sold it to a miser, whose cart was robbed on the way home."
  - "{?iron nails}the threshold nail // scratches a line that the undead cannot cross until dawn // {@traitor} sold it to a tomb robber, who was killed here by the living."
  - "{?iron nails}the hinge nail // serves as a sword +1, and is always cold // {@traitor} sold it to a young hero, whose first adventure was here."
  - "{?own affair}the one marked with {a} {emblem} // has no power by itself // {@traitor} sold it to {a} {trade}, who was robbed of it."

# Where one of them lies: the words in the key // those in the room of the dungeon's chief.
holdings:
  - "{?room}{@chief.first} keeps {@token} in room {@room}. // {@token} hangs from the roof in a cage, on a chain whose winch squeals. It {@power}. {@chief.first} has the padlock’s key, and would trade it for [the defeat of {@rival}|{!rival}{@bounty}]."
  - "{?room}In room {@room} is {@token}, one of the three {@tokens}. // {@token} is in the leftmost of three like caskets, at which {@chief.first} keeps glancing; the others hold scorpions (d4 damage). It {@power}. {@chief.he} would give it up to whoever [drives out {@rival}|{!rival}pays {@bounty}]."
  - "{?room}One of the three {@tokens}, {@token}, is in room {@room}. // {@token} stands on a heap of offerings, and its keepers must check morale if it is seized. It {@power}. {@chief.first} would stake it on a single combat[, or swap it for {@rival} in chains|{!rival}]."
  - "{?room}Room {@room} holds {@token}, one of the three {@tokens}. // {@token} is under {@chief.first}’s bedding, tied to a string of cowbells that a patient thief can cut. It {@power}. {@chief.he} will part with it only [when {@rival} is dead or gone|{!rival}for {@bounty}]."
  - "{?room}The prize is {@token}, in room {@room}. // {@token} lies at the bottom of a tub of leeches (d4 damage to a bare arm; salt kills them). It {@power}. {@chief.first} would hand it over for [the surrender of {@rival}|{!rival}{@bounty}]."
  - "{!room}One of the {@tokens}, {@token}, lies {hiding place}."

# Three ways to begin: a heading // the words.
first jobs:
  - "A plea // {@person}, {@role}, finds the party at [breakfast|the pump|the stable door] in {@here}, and wants {@want}[, for {@pay}|{!pay}]. That means a journey to {@there}, {@way}. The neighbours lend [a mule|a tent|a lantern], and beg the party to start today."
  - "In debt // The party owes {@fee} at the inn in {@here}. The innkeeper will clear the slate if they help {@person}, {@role}, who wants {@want}[, and pays {@pay} besides|{!pay}]. The answer is at {@there}, {@way}."
  - "Overheard // In {@here}, two [bravos|drovers|sellswords] are [loudly|drunkenly] planning to cheat {@person}, {@role}, who wants {@want}[ and offers {@pay}|{!pay}]. The party can get the work by speaking first. It lies at {@there}, {@way}, and the pair will follow, to snatch the credit."

first delves:
  - "A dying thief // {a} {trade} staggers into {@here} {hour}, [arrow-shot|poisoned|bleeding], and presses a sketch on the party before dying. It shows the way to {@there}, {@way}, and says that {@quarry} is inside.[ A party of {@hunters} is already on its way there.|{!hunters}]"
  - "An inheritance // One of the party is left a [sword|lantern|compass] by {a} [aunt|uncle|old captain], with a note: “I have traced {@quarry} to {@there}. Tell nobody.” The place is {@way} of {@here}.[ The messenger has sold a copy of the note to {@hunters}.|{!hunters}]"
  - "At the door // Start at the entrance of {@there}, {@way} of {@here}, with torches lit. The people of that settlement have lent the party its gear, to fetch {@quarry} from inside.[ A party of {@hunters} is close behind.|{!hunters}] Ask each player [what they stand to lose at home|what they promised to bring back]."

first meetings:
  - "{?away}An offer // An envoy of {@patron} [buys the party supper|stops the party in the street|wakes the party] in {@here}, with {@fee} as a gift. {@chief} would like a word about the {@tokens} at {@there}, {@way}; the password is “{@password}”. {@traitor} is listening, and warns the party not to get involved."
  - "{?away}Mistaken // In {@here} a stranger says “{@password}”, takes the party for agents of {@patron}, and hands over {@fee} to be carried to {@chief} at {@there}, {@way}. Delivering it earns an offer of work. The two real agents arrive within the hour, and want it back."
  - "{?away}A prisoner // The people of {@here} have caught a [scout|courier|recruiter] of {@patron}, and dare not keep such a guest. They offer {@reward} to have the prisoner taken home to {@there}, {@way}, and to learn what {@chief} intends. Kindly treated, the prisoner tells the password, “{@password}”."
  - "{!away}An offer // {@chief} of {@patron} sends for the party in {@here}, gives them {@fee} and the password, “{@password}”, and asks them to look for the {@tokens}. {@traitor} is listening, and warns the party not to get involved."

# What wandering creatures are doing.
doings:
  - "{?talks}haggling with a pedlar over {a} {keepsake}, and glad of a second opinion"
  - "{?talks}[eating|counting|burying] a store of {food}, and easily surprised"
  - "{?talks}[questioning|bullying|arguing with] {a} {trade}, who appeals to the party"
  - "{?talks}[footsore|hungry|weary], and ready to trade rumour {@rumour} for supper"
  - "{?talks}{?homed}going home with a load of {goods}, and easily followed"
  - "{?talks}[hurt|beaten|robbed] by agents of {@faction}, and grateful for any healing"
  - "{?talks}{?rough}[setting|bored with] an ambush, and given away by [a sneeze|a glint of metal|startled birds]"
  - "{?talks}asking after {@token}, and paying 10 gp for news"
  - "{?talks}{!rough}[offering|hoping] to trade {goods} for {food}"
  - "{?talks}carrying a letter to {@faction}, with the password written on its cover"
  - "{?talks}{?rough}demanding [a toll of 2 gp a head|the party’s best boots|a day’s food], and open to a better joke"
  - "{?talks}{!rough}[lost|going in circles], and willing to pay 10 gp for directions to the nearest settlement"
  - "{?talks}{!undead}digging for treasure on a false tip, and apt to blame the next comer"
  - "{?tame}[grazing|browsing] in a trailing [halter|snare], and easily caught"
  - "{?beast}feeding on [spilt|stolen|abandoned] {food}, and easily passed while it lasts"
  - "{!talks}{!undead}[asleep|resting] across the path; going round costs an hour"
  - "{!talks}{!undead}fleeing from [a fire|hunters|something larger], straight at the party"
  - "{!talks}{!undead}tangled in [a net|a snare], whose owner pays 10 gp for help"
  - "{!talks}{?rough}[stalking|circling|closing on] {a} {trade}, who pays for a rescue with rumour {@rumour}"
  - "{!talks}{?rough}guarding a body, on which is {finds}"
  - "{!talks}[following|keeping pace with] the party until [driven off with fire|given the slip]"
  - "{!talks}{!undead}{?homed}[hurt|limping|scorched], and leaving a plain trail home"
  - "{!talks}{?rough}drawn by the party’s noise, and as easily drawn off by any other"
