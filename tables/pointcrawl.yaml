# The tables of a pointcrawl. A job replaces any of them by name, with `tables:`.
# A table is rolled on a d6 unless it says otherwise, and a plain list has a side for each entry.
# A few words before the first full stop are the entry’s name. {Braces} send the player to another table.

# The dominant, secondary and minor terrain.
region types:
  1: marsh, plains, forest
  2: forest, plains, marsh
  3: plains, forest, hills
  4: hills, forest, plains
  5: forest, hills, mountains
  6: mountains, hills, desert

# Each leads to a table for every terrain, and for road, crossing and settlement.
encounters:
  1: places
  2-3: hazards
  4-6: inhabitants

# A region’s name is one of these, then a word for its dominant terrain.
region names:
  [Adder, Alder, Amber, Anvil, Ashen, Badger, Barrow, Beacon, Beggar’s, Bellman’s, Bitter, Black, Bramble, Bride’s,
   Briar, Broken, Candle, Carrion, Cinder, Cold, Copper, Corbie, Crooked, Cuckoo, Curlew, Drover’s, Dun, Elder,
   Ember, Fallow, Far, Fiddler’s, Flint, Fool’s, Foxglove, Friar’s, Gallows, Giant’s, Glimmer, Goshawk, Grey, Hag’s,
   Hallow, Harrow, Hart, Hazel, Hermit’s, Heron, Hollow, Honey, Hungry, Iron, Juniper, Kestrel, King’s, Lantern, Lark,
   Lonely, Long, Magpie, Marten, Midsummer, Miser’s, Mourning, Nettle, Old, Orphan’s, Otter, Owl, Pedlar’s, Pilgrim’s,
   Piper’s, Queen’s, Ragged, Raven, Reaver’s, Red, Rook, Rowan, Sallow, Shepherd’s, Silent, Sleeping, Sorrel, Starling,
   Tansy, Teasel, Thistle, Thorn, Thunder, Tinker’s, Vixen, Weeping, Whistling, White, Widow’s, Winter, Wolf, Wren,
   Yarrow]
marsh names: [Fen, Mire, Marsh, Slough, Sedges, Levels]
plains names: [Plain, Meads, Lea, Reach, Vale, Acres]
forest names: [Wood, Forest, Weald, Chase, Holt, Thickets]
hills names: [Downs, Hills, Fells, Wolds, Knolls, Ridges]
mountains names: [Peaks, Crags, Horns, Heights, Teeth, Spires]
desert names: [Sands, Waste, Dunes, Barrens, Pans, Flats]

marsh places:
  1: The Drowned Belfry. Only its top storey clears the water. The bell rope leads down, and is taut.
  2: The Eel Wife’s Stilts. A hut on twelve-foot legs. She gives d6 days’ smoked eel for a secret.
  3: The Plank Way. Black oak, laid before anyone’s grandmother. Follow it to save a day of this path.
  4: The Peat Sleeper. A tanned body in a cutting, one fist shut. Prise it open and roll on {finds}.
  5: The Stranded Barge. A royal pleasure boat, miles from deep water, its table laid for nine.
  6: The Sweet Eye. One round, clear pool in all this brown. Bathing in it mends a hurt.
marsh hazards:
  1: Quaking ground. The green lawn is a lid. Pass a test, or leave d3 days’ food in the mud.
  2: Fog. It rises at noon and the reeds all look alike. Pass a test or lose a day.
  3: Midges. They find every gap in your clothes. Nobody sleeps, so take your next test twice and keep the worse.
  4: Marsh fever. It begins as a chill behind the eyes. Rest for a day, or be hurt.
  5: Rising water. You wake on an island the size of a cart. Lose a day, or swim on, and pass a test or be hurt.
  6: Corpse lights. They bob ahead like a friend’s lantern. Follow, and lose a day but roll on {finds}.
marsh inhabitants:
  1: Reed cutters. There are d6, in a flat boat, and they never speak above a whisper.
  2: A leech gatherer. She stands thigh-deep, being her own bait, and knows every cure but one.
  3: A mud crocodile. That log was on the other bank a moment ago.
  4: Frog folk. A party of 2d6, with bone gigs, carrying a drowned man home to his people.
  5: An outlaw. He has hidden here for eleven years, and has not heard of the pardon.
  6: A grey heron. It is as tall as a door, and looks at your buckles as if they were fish.

plains places:
  dice: d12
  1: The Nine Dancers. A ring of leaning stones. Count them twice and you get ten.
  2: The Lone Elm. Travellers nail messages to it. One, quite fresh, has your name on it.
  3: The Rusted Field. Helmets lie in the grass like molehills. Dig for a day and roll on {finds}.
  4: The Deep Well. There is no house for miles, but the bucket is wet.
  5: The Sailing Wagon. It lies on its side, mast snapped. Mend it with a test, and save a day.
  6: The Horse Mound. Forty skulls on poles face outward. Wolves will not come inside the ring.
  7: The Idle Windmill. Its sails turn only in a calm. The flour in the bin is d6 days’ food.
  8: The Door in the Grass. An oak door lies flat in its frame, with a stair going down behind it.
  9: The Bee Village. Sixty straw hives and no keeper. Pass a test for d6 days’ food, or be hurt.
  10: The Burnt Circle. Nothing has grown here for a century, and snow will not lie on it.
  11: The Fair Ground. Empty booths in rows, waiting for midsummer. Coins, 2d6 of them, lie in the turf.
  12: The Long Furrow. It is ten feet deep and dead straight. The plough stands at the end of it.
plains hazards:
  1: Grass fire. A brown line on the horizon, and hares running past. Outrun it with a test, or be hurt.
  2: Thunderstorm. You are the tallest thing for miles. Lie flat and lose a day, or go on, and pass a test or be hurt.
  3: Stampede. You feel it in your feet first. Pass a test to reach a gully, or be hurt.
  4: Burrows. The ground is riddled with them. Pass a test, or turn an ankle and lose a day.
  5: Hail. The stones are as big as eggs. They hurt anyone without a shield, and fell a day’s food in birds.
  6: A steady wind. It is at your back from dawn to dusk. Save a day of this path.
plains inhabitants:
  1: Horse herders. There are 2d6, who think that anyone on foot must be ill or in disgrace.
  2: Wild dogs. A pack of 2d6 trots level with you, just out of bowshot.
  3: A surveyor. She is pegging out the streets of a city that nobody has agreed to build.
  4: An aurochs bull. Old, black and turned out of his herd, he wants this stretch of grass.
  5: Deserters. There are d6, sharing one horse and the regiment’s strongbox, but not its key.
  6: A walking scarecrow. It asks, by pointing, the way to any field that needs it.

forest places:
  dice: d12
  1: The Hollow Oak. It has a hearth, a shelf and room for four. A night here mends a hurt.
  2: The Antler Gate. An arch of shed antlers, twice your height. No tracks pass through it.
  3: The Green Chapel. Yews have grown through its windows. Somebody still trims the lamp.
  4: The Cold Kilns. The charcoal burners left in mid-meal. Search their huts and roll on {finds}.
  5: The Wild Orchard. Pears in rows, among oaks three centuries old. Gather d6 days’ food.
  6: The Hanged Armour. Seven suits turn slowly from one bough. Six are empty.
  7: The Rag Spring. Every twig is tied with cloth. Leave a strip, and take your next failed test again.
  8: The King’s Lodge. Its roof is down, but the cellar stair has been swept.
  9: The Rope Town. Walkways sag between the crowns, and every ladder has been pulled up.
  10: The White Glade. The trees, the grass and the deer are all the colour of milk.
  11: The Axe in the Beech. The trunk has closed round it. Free it with a test, and sell it for 4d6 coins.
  12: The Root Stair. A fallen giant has torn up the lid of something, and steps go down.
forest hazards:
  1: Windfall. A gale has laid the trees across each other for miles. Pass a test or lose a day.
  2: A poacher’s pit. The leaves ahead lie too evenly. Pass a test or be hurt.
  3: Your own tracks. That is the same split birch again. Pass a test or lose a day.
  4: Hornets. The nest was in the log you sat on. Be hurt, or run and drop a day’s food.
  5: Mushrooms. They are very like the good kind. Pass a test for d3 days’ food, or be hurt.
  6: Silence. Every bird stops at once, and something tall goes by. Hide for a day, or meet it and roll on {moods}.
forest inhabitants:
  1: A wild sow. She has d6 striped young, and you are standing between them.
  2: Foresters. There are d3, in green, who want to see what is in your bag.
  3: Wolves. There are 2d6, thin from a hard season. One wears the remains of a collar.
  4: A swineherd. He is nine years old, and gives orders like a general.
  5: Goblin truffle hunters. There are 2d6, and a captive alderman on a leash does the sniffing.
  6: The moss woman. She asks you to carry an acorn to the next region, and to tell nobody.

hills places:
  dice: d12
  1: The Chalk Giant. He is cut in the turf, pointing. Last year he pointed the other way.
  2: The Cold Beacon. The wood is stacked and tarred. Light it, and d6 riders come by morning.
  3: The Seven Barrows. Six have been robbed. The diggers’ tools lie outside the seventh.
  4: The Tin Working. A low, dripping gallery. Knock, and something deeper in knocks back.
  5: The Triple Rampart. Sheep graze a fort made for thousands. Dig for a day and roll on {finds}.
  6: The Rocking Stone. It weighs as much as a house, and nods once for yes when asked a question.
  7: The Swallow Hole. A whole brook pours into the hillside. Iron rungs go down beside it.
  8: The Shepherds’ Bothy. Dry bracken, peat and d3 days’ oatmeal. Custom says to leave a coin.
  9: The Unfinished King. He lies on his back in a quarry, forty feet long, still joined at the spine.
  10: The Petrifying Well. Hats, gloves and one kneeling man have all turned to stone in its drip.
  11: The Wall to Nowhere. It climbs three hills and stops. Walk its top to save a day of this path.
  12: The Old Vine Terraces. One press house is still locked. The jar inside is worth 3d6 coins.
hills hazards:
  1: Low cloud. You come down into the wrong valley. Pass a test or lose a day.
  2: Landslip. The path ends in raw clay. Go round and lose a day, or cross, and pass a test or be hurt.
  3: A beck in spate. It was ankle-deep this morning. Pass a test, or it takes d3 days’ food.
  4: An old shaft. Brambles have roofed it over. Pass a test or be hurt, then roll on {finds}.
  5: Sleet. It comes sideways, all day. Shelter and lose a day, or eat two days’ food to keep warm.
  6: Music underground. You sit down to listen for a moment. Lose d3 days, but mend every hurt.
hills inhabitants:
  1: A shepherd. She is three ewes short, and has found a footprint that she could lie down in.
  2: Cattle raiders. There are 2d6, driving home a herd that they say was their grandfather’s.
  3: A hill giant. He is building a dry-stone wall, and has used part of a church.
  4: Lead miners. There are d6, grey to the eyes, who have just walled something up.
  5: A barrow ghost. It wants to know who won the battle, and takes bad news badly.
  6: A pedlar. Her mule carries rope, salt and needles, and decides where they both go.

mountains places:
  1: The Hospice of the Bell. Three monks ring all night in bad weather. A stay mends every hurt.
  2: The Knotted Bridge. Grass rope spans the gorge. Cross with a test to save a day, or be hurt.
  3: The Blue Caravan. Twelve mules and their drivers stand in the ice. Chip for a day and roll on {finds}.
  4: The Shut Gate. Bronze doors in a cliff, sixty feet high. The small one at the bottom is ajar.
  5: The Smoking Pools. Hot water steps down the snow in basins, and somebody has left a towel.
  6: The Empty Eyrie. The nest is made of roof beams. A piece of its eggshell is worth 4d6 coins.
mountains hazards:
  1: Avalanche. A crack, and the whole slope shrugs. Pass a test, or be hurt and lose a day.
  2: Blizzard. You cannot see your own feet. Dig in, and lose d3 days.
  3: Thin air. Your head rings like a pan. Rest for a day, or be hurt.
  4: The ledge. It narrows to the width of a boot. Pass a test, or watch d6 days’ food fall.
  5: Rockfall. The sun loosens the ice, and stones come humming down. Pass a test or be hurt.
  6: A clear dawn. You can see the whole way laid out below you. Save a day of this path.
mountains inhabitants:
  1: Salt smugglers. There are d6, roped together, who would rather that you had not seen them.
  2: A snow cat. You have not seen it yet, but its prints are on top of your own.
  3: Dwarf prospectors. There are d6, tasting the gravel and arguing about the year.
  4: A hermit. He came up here to be asked great questions, and you are his first visitor.
  5: A griffon. It is teaching d3 fledglings to stoop, and needs something slow to practise on.
  6: A troll. It keeps the pass, and takes its toll in riddles that it has not heard before.

desert places:
  1: The Seven Palms. Sweet water, d6 days’ dates, and a truce that nobody has yet broken.
  2: The Glass Field. The sand is fused for a mile around one small, barefoot print.
  3: The Buried Street. Chimneys stand out of the dunes. Climb down one and roll on {finds}.
  4: The Whale. Its ribs give the only shade for a day’s walk. There is a harpoon among them.
  5: The Salt Court. A king and forty courtiers, carved in salt, licked faceless by wild asses.
  6: The Stepped Cistern. Nine flights lead down to a yard of green water, and a tenth goes under it.
desert hazards:
  1: Sandstorm. A brown wall, with lightning in it. Lose a day, and pass a test or be hurt.
  2: A dry well. There is a dead snake at the bottom. Pass a test to dig deeper, or be hurt.
  3: Mirage. The lake has boats on it. Pass a test or lose a day.
  4: Scorpion. It spent the cold night in your boot. Pass a test or be hurt.
  5: Flash flood. It rained somewhere else. Scramble from the gully with a test, or lose d6 days’ food.
  6: Singing dunes. They boom all night, and by dawn have moved. Roll on {finds} for what they bare.
desert inhabitants:
  1: A salt caravan. Its 2d6 drivers travel by night, and steer by a song.
  2: Jackals. There are 2d6, patient and polite, who expect you to die by Thursday.
  3: Veiled riders. There are d6, who own the next well and know how much you have drunk.
  4: A tomb robber. She is going back, by herself, to return something.
  5: A sand lion. It lies buried to the nostrils at the bottom of a very smooth hollow.
  6: A dust devil. It keeps pace with you, wearing a hat that it took from somebody.

road places:
  1: The Halfway Inn. A bed and supper cost 2 coins, and mend a hurt. Do not take the end room.
  2: The Gibbet. Its tenant is not dead yet, and says that there has been a mistake.
  3: The Wayside Shrine. Its box holds d6 coins. Add one, and take your next failed test again.
  4: The Lying Milestone. It gives the distance to a city that is on no map, and it is not far.
  5: The Overturned Coach. The horses and passengers are gone. Search it and roll on {finds}.
  6: The Crossroads Forge. The smith works only at night, and shoes things that are not horses.
road hazards:
  1: Mud. It is axle-deep, with a wagon stuck across it. Lose a day in helping, and earn d6 coins.
  2: A toll bar. The paint on it is still wet. Pay d6 coins, or pass a test to slip round.
  3: A turned signpost. Somebody thought it funny. Pass a test or lose a day.
  4: An army on the march. Lose a day while it passes, and d3 days’ food from your pack.
  5: A runaway cart. It is full of barrels, and you are downhill. Pass a test or be hurt.
  6: A lift. A carter wants someone to talk at. Save a day, and learn a great deal about turnips.
road inhabitants:
  1: Pilgrims. There are 2d6, walking backwards so as never to turn from the shrine.
  2: Highway robbers. There are d6, and it is plainly the first day for one of them.
  3: A royal courier. Her horse is lame, and she will pay 2d6 coins for a day’s help in leading it.
  4: Players. There are d6 on a painted wagon, one short since the last town, and you are his size.
  5: A drover. He has three hundred geese in little tarred shoes, and the whole width of the road.
  6: A tax gatherer. He has d6 guards, and a list of things that are newly taxed.

crossing places:
  1: The Broken Arches. Five piers of an older bridge, with a hermit living on the third.
  2: The Boat Mill. It is moored in midstream. The miller sells food at two days for a coin.
  3: The Flood Post. Notches mark the great floods by year. The highest is dated next spring.
  4: The River God’s Step. Offerings glint under the water. Take 2d6 coins, and fail your next test.
  5: The Salmon Weir. Wicker traps, and nobody watching. Pass a test for d6 days’ food.
  6: The Eddy. All that the river steals ends up turning here. Fish in it and roll on {finds}.
crossing hazards:
  1: Flood. Whole trees are going by, and then a hen house. Nobody crosses, so lose d3 days.
  2: Rotten planks. One gives way in midstream. Pass a test, or be soaked and hurt.
  3: A long queue. A wedding and a funeral both claim to be first. Pay d3 coins or lose a day.
  4: Quarantine. There is said to be fever on your bank. Talk your way over with a test, or lose a day.
  5: A log drive. The timber strikes just as you are halfway. Pass a test, or lose d3 days’ food.
  6: A feast day. The river’s saint is being ducked. All cross free, and get a day’s food.
crossing inhabitants:
  1: Washerwomen. There are d6, who know everyone’s business from the state of their linen.
  2: A knight. He has vowed to fight all who cross, and hopes that you will say you are only looking.
  3: Bargees. There are d6, aground since Sunday with a cargo that is starting to hatch.
  4: A river horse. It stands dripping on the bank, saddled, and kneels. Mount, and pass a test to cross for nothing, or be hurt.
  5: Customs officers. There are two, one from each bank, and neither accepts the other’s stamp.
  6: An old pike. It is as long as a punt, and the locals call it Uncle.

settlement places:
  1: The Market Cross. Anything that you have found sells here for d6 coins more than it is worth.
  2: The Bath House. A coin buys hot water, the mending of a hurt, and all the gossip.
  3: The Pawnshop. For 2d6 coins you may have an unclaimed bundle. Roll on {finds}.
  4: The Bricked-up House. It has had no door for thirty years, and its chimney is smoking.
  5: The Mapmaker’s Loft. She pays a coin for each region that you have seen, and argues about all of them.
  6: The Old Crypt. The sexton lends a lantern for a coin, and asks for it in advance.
settlement hazards:
  1: A cutpurse. Somebody begs your pardon in the crowd. Pass a test or lose 2d6 coins.
  2: Fire. It starts at the baker’s. Pass a test in the bucket line to earn 2d6 coins, or be hurt.
  3: A likeness. The face on the reward notice is very like yours. Pass a test, or lose d3 days in the lock-up.
  4: A local law. Your hat is an offence here. Pay d6 coins, or spend a day in the stocks.
  5: A brawl. It comes out through the alehouse window. Pass a test or be hurt.
  6: A wedding. Strangers are lucky, and may not refuse. Lose a day, and gain d6 days’ food.
settlement inhabitants:
  1: The watch. There are d6, who want your name, your business and a drink.
  2: A merchant. She will pay 3d6 coins, on delivery, to have a warm box taken to the next settlement.
  3: Urchins. There are 2d6, who will guide you anywhere, by way of their aunt’s shop.
  4: A retired adventurer. He has one arm and half a map, and will sell the map for d6 coins. It saves a day of your next path.
  5: A preacher. She has named the day on which the rivers will join, and sells tickets for her raft at a coin each. Ferrymen take one as a fare.
  6: The reeve. Something is taking the dogs. He offers 4d6 coins, and would like it kept quiet.
