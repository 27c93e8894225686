# The tables of a mapless crawl. A job replaces any of them by name, with `tables:`.
# A table is rolled on a d6 unless it says otherwise, and a plain list has a side for each entry.

# ---- Tables that the player rolls on. The rules go by the number rolled for climate, elevation and cover.

climate:
  dice: d10
  0-1: tropical
  2: subtropical
  3: warm
  4: temperate
  5: cool
  6: subarctic
  7-9: arctic
elevation:
  dice: d10
  0-1: sea level
  2: low
  3: 600 ft
  4: 1,200 ft
  5: 2,500 ft
  6: 5,000 ft
  7-9: above the trees
cover:
  dice: d10
  0-1: jungle
  2: forest
  3: light woods
  4: prairie
  5: scrub
  6: arid
  7-9: very arid
terrain:
  dice: d10
  0: rocky
  1: cliff
  2: wetter
  3: thicker
  4: flat
  5: lower
  6: sandy
  7: mountain
  8: higher
  9: rolling
landmark:
  dice: d10
  0: rubble
  1: boulders
  2: dome
  3: tunnel
  4: face
  5: hut
  6: settlement
  7: pit
  8: keep
  9: graveyard

events:
  dice: d12
  1: Foul weather. It comes on in the afternoon. Shelter and lose a day, or go on, and pass a test or be hurt.
  2: A false trail. It was made by animals, for their own reasons. Pass a test or lose a day.
  3: Bad footing. A stone turns under you. Pass a test or be hurt.
  4: Thieves in the night. They are small, and have chewed through your pack. Lose d3 days’ food.
  5: Hunters. There are d6, far from home and empty-handed. Roll on {moods}.
  6: A hunting beast. It is the largest that this land can feed. Roll on {moods}.
  7: A trader. Her pack is taller than she is, and she has not spoken for a month. Roll on {moods}.
  8: Exiles. There are 2d6, carrying the door of their old hall. Roll on {moods}.
  9: Something dead. It is walking the other way, with a purpose. Roll on {moods}.
  10: An old camp. Whoever made it meant to come back. Roll on {finds}.
  11: Easy game. It has never seen a person before. Gain d3 days’ food.
  12: A short cut. For once it is one. Save a day of this route.

# ---- The words of the entries. Each result of the five d10 tables above has a table of its name here.
# No phrase comes twice until its table is used up. {Braces} roll another table and put its words in.
# Where a table here has them, {n} is a number, {one|several} is chosen by that number, and {it} is the thing meant.

tropical:
  - The sun stands straight overhead at noon, and leather grows a green fur in a week.
  - It is hot before dawn here, and night falls like a dropped lid.
subtropical:
  - The summers are long and heavy, and winter is only a few weeks of rain.
  - Nobody here has seen frost, and sensible people sleep through the afternoon.
warm:
  - The days are warm, the nights are kind, and a cloak is mostly for sitting on.
  - This is warm country, loud with crickets for most of the year.
temperate:
  - There are four honest seasons here, sometimes in one day.
  - The weather is mild and changeable, and is what people talk about.
cool:
  - The air is cool even at midsummer, and mornings begin in mist.
  - This is cool country, where the wind has an edge and the geese leave early.
subarctic:
  - Summer lasts six weeks here, and a spade meets frozen ground all year.
  - Snow lies in the hollows for nine months, and the sun never climbs far.
arctic:
  - The cold is a thing that you lean against, and green lights walk in the night sky.
  - Here breath freezes in the scarf, and the sun rolls along the horizon when it comes at all.
sea level:
  - The land lies no higher than the sea, and there are shells in the soil.
  - All the land lies at sea level, under an enormous sky.
low:
  - The land lies low, and water is in no hurry to leave it.
  - This is lowland, where a tall man on a horse is a landmark.
600 ft:
  - The land stands some six hundred feet up, in broad, easy shelves.
  - The land lies about six hundred feet above the sea, high enough to catch a breeze.
1,200 ft:
  - This is upland, twelve hundred feet above the sea, cut by steep little valleys.
  - The land stands twelve hundred feet up, and you can watch weather coming for an hour.
2,500 ft:
  - This is a high country, two and a half thousand feet up, where clouds drag their hems.
  - The land is a plateau, two and a half thousand feet above the sea.
5,000 ft:
  - At five thousand feet the light is hard, and far things look near.
  - The land stands five thousand feet up, and newcomers stop often to admire the view.
above the trees:
  - The land lies far above the common tree line, where water boils before it is hot.
  - This is the roof of the world, above the common tree line, and every breath is a short measure.
jungle:
  - Jungle covers it, storey upon storey, and the ground is in dusk all day.
  - The jungle is so thick that a path closes in a week.
forest:
  - Old forest covers it, and a squirrel could cross it without coming down.
  - It is all forest, with trunks like the pillars of a hall.
light woods:
  - Light woods are scattered over it, with long glades between.
  - The trees stand well apart, as though somebody had planted a park and died.
prairie:
  - Grass covers it, waist-high, and the wind goes over it in waves.
  - It is open prairie, where you burn dung or eat cold.
scrub:
  - Grey scrub covers it, and every bush has thorns, a smell, or both.
  - Nothing grows above your shoulder, and all of it catches your sleeve.
arid:
  - It is arid, and each tuft keeps a jealous distance from the next.
  - Rain comes twice a year, and the dry gullies remember it.
very arid:
  - It is bare as a plate, and there are grown people who have not seen rain.
  - Almost nothing grows, and what dies here keeps for ever.
# For trees in a land that is too cold or too high for them.
unlikely trees:
  - By rights no tree should live here, but the ground is warm to the hand.
  - The trees have no business in such a place. They are black-needled, and grow a ring in a lifetime.
large water:
  - A great water lies along one side, with no farther shore.
  - You are never long out of hearing of a great grey water.
icebergs:
  - Icebergs go by on it like a slow procession.
  - Icebergs ground in its shallows, and groan all night.
glacier:
  - A glacier hangs on the skyline, blue in its cracks.
  - A glacier has come down from the heights, pushing a hill of gravel before it.
edge:
  - After so many months, the country has changed around you.
  - You have worn out a pair of boots, and come to the edge of the land you knew.
  - There are new stars at night now, and you have come to the edge of the land.
  - Somewhere in the last week you passed the last place that had a name.
  - The birds here sing tunes that you do not know. You have reached the edge.
  - You stopped counting days long ago, but this morning even the air smells foreign.
new land:
  - A whole new land opens from here.
  - Beyond lies another country, as wide as the one behind you.
  - From here on, it is a different land.

rocky:
  - The ground turns to broken stone, which rings underfoot.
  - Ribs of grey rock break through the soil, all leaning one way.
  - You pick your way over slabs, split as neatly as loaves.
  - Here the land has worn through to the bone, and every step has to be chosen.
  - Flints lie so thickly that there is nowhere to sit down.
  - Loose rock slides and clatters, announcing you for a mile.
cliff:
  - A cliff rises ahead, banded red and white like bacon.
  - The land stops at a cliff, and birds are flying below your feet.
  - You walk for an hour in the shadow of an overhanging cliff.
  - A wall of rock runs across the country, and returns your cough a moment late.
  - The way creeps along the foot of a cliff, among things that have fallen off it.
  - A single ledge takes you down the face of a streaked black cliff.
wetter:
  - The ground softens, and your footprints darken behind you.
  - You smell damp earth long before you reach it.
  - Moss takes over here, in a green so bright that it looks wet, and is.
  - Rushes stand in tufts, and the tracks of many animals draw together.
  - A low mist marks a stretch of sodden ground.
  - Your boots begin to suck at every step.
thicker:
  - Whatever grows in this land grows thicker here.
  - The growth closes in, until you are walking with an arm before your face.
  - Something in the soil agrees with the thorns, which stand twice their usual height.
  - Stems crowd together here, and small things run away through them.
  - You wade into rank growth, and come out stuck all over with burrs.
  - Creepers have tied everything here to everything else.
flat:
  - The ground is as level as a threshing floor.
  - The land flattens, until a dropped apple would not know which way to roll.
  - You cross a flat so even that it seems to have been made for something.
  - For miles there is neither rise nor dip, and you seem to walk on the spot.
  - This was a lake bed once, and it has kept the level.
  - The going is flat and easy, and you catch yourself humming.
lower:
  - The land sinks into a wide bowl, and the wind passes overhead.
  - You go down all morning, into air that is still and close.
  - The way drops into a hollow, where evening comes an hour early.
  - The ground falls by steps, like seats around an arena.
  - You come down into a trough of land, where every sound seems near.
  - A long slope lets you down into a valley with no river in it.
sandy:
  - The soil gives way to sand, which is soon in the bread.
  - Pale sand lies in drifts, stitched with the tracks of beetles.
  - You labour through sand that gives back half of every step.
  - A tongue of black sand has pushed across the country here.
  - The ground is fine red sand, and the wind rubs out your trail as you make it.
  - Sand squeaks underfoot, white as salt.
mountain:
  - A mountain has been growing ahead of you, and now it has half the sky.
  - You come in under a mountain with a cloud snagged on it.
  - One mountain stands by itself here, like a guest who came on the wrong day.
  - The ground tilts, and becomes the foot of a split-headed mountain.
  - A mountain shoulders across the way, grey with scree.
  - You lose the sun early, behind a mountain shaped like a molar.
higher:
  - The land climbs to a broad shelf, from which you can see yesterday’s camp.
  - You go up all day, over one false summit after another.
  - The way mounts a long ridge, and the wind is waiting at the top.
  - Your ears click as you come up on to higher ground.
  - A stiff climb brings you out on a height, with hawks at eye level.
  - The ground swells up into a great whaleback.
rolling:
  - The land rolls like a slow sea, and hides things in its troughs.
  - You cross one round hill after another, each the twin of the last.
  - The country lies in folds, like a blanket kicked off.
  - Low hills rise and fall, so that you see the way ahead in instalments.
  - It is all gentle ups and downs here, and by evening your knees have counted them.
  - Cloud shadows slide over a country of smooth, low knolls.
pond:
  - A pond lies here, ringed with green, and the water is good.
  - There is a pool of sweet water, with a heron’s footprints round it.
  - A small, deep pond holds a piece of the sky.
no pond:
  - There is no pool, but a hole dug to the elbow fills with water.
  - No pond has formed, though an hour’s digging would find water.
  - There is water just under the surface, for anyone who will dig.
  - Animals have scraped for water here, and you could do the same.
spring:
  - A spring bubbles up, making the sand dance.
  - Somebody has left a horn cup beside a spring.
  - A spring runs from a crack, cold enough to hurt your teeth.
stream:
  - A stream comes down from higher ground, and hurries on to lower.
  - A brook crosses on its way downhill, talking to itself.
  - A thread of a stream leaves the high ground here.
thicket:
  - A thicket stands across the way {it}, as tight as a basket.
  - To the {it} the thorns have knitted into a wall.
  - The way {it} goes into a thicket, and does not seem to come out.
volcano:
  - Smoke leans from its summit, and there is ash on your sleeve.
  - It is a volcano, and at night the underside of the clouds is red.
  - It mutters now and then, and the air smells of bad eggs.

rubble:
  - A great building has fallen here, and lies in a heap of squared stones.
  - You come to a mound of rubble, with a doorstep in front of it.
  - Broken masonry covers an acre, and some of it still has paint on.
  - Here is a pile of carved blocks, each bearing a few letters of one long word.
  - Something tall was pulled down here. The ropes are still round the stones.
  - Roof tiles crunch underfoot, and then you are among the ruins.
statues:
  - "{n} {statue stands|statues stand} in the wreck, with {its|their} back{|s} to you."
  - "{n} headless {statue holds|statues hold} out {a hand|their hands} for something."
  - "{n} {statue has|statues have} sunk to the waist, and {seems|seem} to be wading."
  - "{n} stone {queen looks|queens look} on, without surprise."
pillars:
  - "{n} {pillar holds|pillars hold} up nothing."
  - Birds have nested on {n} fluted {pillar|pillars}.
  - "{n} {pillar is|pillars are} still upright, scorched on one side."
  - The wind hums round {n} cracked {pillar|pillars}.
fallen towers:
  - "{n} {tower lies|towers lie} full length, like {a felled tree|felled trees}."
  - You can walk through {n} fallen {tower|towers}, along the inside of the wall.
  - The stairs of {n} toppled {tower|towers} now lead sideways.
  - "{n} {tower has|towers have} come down, and spilled {its|their} bells."
boulders:
  - "{n} {boulder|boulders} as big as {a barn stands|barns stand} here, of a stone that you have seen nowhere else."
  - You come to {n} round {boulder|boulders}, at the end of {a long groove|long grooves} in the ground.
  - "{n} great {boulder sits|boulders sit} here, furred with orange lichen."
  - Somebody has tied a rope round {n} huge {boulder|boulders}, as if to stop {it|them} from straying.
  - Ahead {is|are} {n} grey {boulder|boulders}, which you took at first for {a sleeping ox|sleeping oxen}.
  - "{n} tall {boulder is|boulders are} rubbed smooth at the height of a very large animal’s shoulder."
dome:
  - A dome rises ahead, as smooth as an egg.
  - You come to a low dome, a hundred paces round.
  - What you took for the rising moon is the top of a dome.
  - A dome squats here, with no window that you can see.
  - All the tracks hereabouts bend to avoid a great dome.
  - Here stands a dome, with a dead fire on the very top.
wooden dome:
  - It is made of planks, like a ship turned over.
  - It is shingled all over in silver-grey wood.
  - It is woven from whole tree trunks.
built dome:
  - Its stones are fitted so closely that a hair would not go between.
  - Masons built it, and each signed a stone.
  - It is laid in rings of dressed stone, each a little darker than the last.
natural dome:
  - It is living rock, peeling in shells like an onion.
  - No hand made it. It is one blister of granite.
  - It is natural stone, and warm long after sunset.
  - Only the weather has ever worked on this stone.
tunnel:
  - A tunnel opens here, just too low to walk into with dignity.
  - You find the mouth of a tunnel, propped with old timbers.
  - A round tunnel goes into the ground, its sides polished by something’s passing.
  - Cart ruts lead to the mouth of a tunnel. None of them is deeper coming out.
  - A brick arch, all alone, turns out to be the start of a tunnel.
  - At dusk bats pour out of the ground, and show you a tunnel.
tunnel down:
  - It slants down, out of the light.
  - A pebble rolls down it for a good while.
  - Its floor slopes down, and is slick.
  - It leads downward, and your voice does not come back.
  - It dips steeply after the first few yards.
tunnel up:
  - It slants up, into the heart of the slope.
  - Oddly, it climbs, and a trickle of grit runs out of it.
face:
  - A face three times your height is carved in an outcrop, with its eyes shut.
  - A stone face looks up out of the ground, as if its owner were floating.
  - You round a rock, and it has a face. It seems about to sneeze.
  - A huge carved face frowns at the way you came.
  - Somebody has cut a child’s face in the rock, twenty feet from chin to brow.
  - A giant face smiles from a crag, with swallows nesting in its nostrils.
painted face:
  - Its lips have been painted red, and not long ago.
  - It is painted blue, as high as a person can reach.
  - Flakes of gold and green paint cling in its creases.
bare face:
  - If it was ever painted, the weather has had it all.
  - The stone is bare, and streaked below the eyes.
  - It has no colour but that of the rock.
  - Lichen has given it a beard.
hut:
  - A hut of {it} stands by itself, with its back to the wind.
  - You almost walk past a low hut of {it}.
  - Here is a round hut of {it}, with a string of skulls, all rabbits’, over the door.
  - A crooked hut of {it} leans on a prop.
  - A line of white pebbles leads to a hut of {it}.
  - Somebody has built a hut of {it} here, as far as possible from everybody else.
hut people:
  - "{n} {person lives|people live} here, and {has|have} been watching you for some time."
  - It is home to {n} {trapper|trappers}, busy with a hide.
  - "{n} old {woman sits|women sit} outside, plucking something."
  - "{n} {herder shares|herders share} it with a goat."
  - "{n} {runaway lives|runaways live} here, and {asks|ask} who sent you."
empty hut:
  - Nobody lives here. A bowl on the floor is full of dust.
  - It is abandoned, and the door has been tied shut from outside.
  - It stands empty, with a tally on the doorpost that stops at ninety.
settlement:
  - You come to {it}, huddled round its well.
  - Here is {it}, where no street runs straight.
  - A leaning signpost welcomes you to {it}.
  - The path widens, and becomes the main street of {it}.
  - Ahead lie the roofs of {it}, all sloping the same way.
  - You reach {it}, where every door is painted with an eye.
home:
  - This is {it}, your home, where you know which dogs bite.
  - And here is {it}, where you were born, and have looked at the horizon for long enough.
  - Then comes {it}, your home, where everybody has already told you not to go.
houses:
  - Its houses are of {it}.
  - It is built of {it}.
  - The builders had {it}, and used nothing else.
  - Everything in it, down to the hen coops, is of {it}.
  - Its dwellings are made of {it}, much patched.
settlement wall:
  - "{it} runs all round it."
  - It keeps behind {it}.
  - There is one gate, in {it}.
watchtowers:
  - "{n} {watchtower looks|watchtowers look} out over the country."
  - Above it {stands|stand} {n} {watchtower|watchtowers}.
  - "{n} {watchtower leans|watchtowers lean} over the roofs."
  - Crows keep the watch from {n} {tower|towers}.
  - It has put up {n} {watchtower|watchtowers}, against something.
homecoming:
  - You could walk these paths in your sleep.
  - You have come this way a thousand times, and it never changes.
  - Your feet know every yard of this.
home folk:
  - Some {n} people live here, and you are related to too many of them.
  - Its {n} people expect you back by supper.
  - Of its {n} people, one has come to see you off.
townsfolk:
  - Some {n} people live here, and most have come out to look.
  - It has {n} people, who are getting ready for a feast.
  - Its {n} people are not speaking to each other, over a matter of a pig.
  - About {n} people live here, and all wear the same kind of hat.
  - It is home to {n} people, who ring a bell at dusk and count themselves.
  - Its {n} people are proud of their cheese, and will watch you eat it.
empty settlement:
  - Nobody lives here now. The washing is still on the lines.
  - It is abandoned, and every door has been taken off and carried away.
  - The people are gone, and the cats have the look of owners.
buildings:
  - It has {it}.
  - You can make out {it}.
  - Among the roofs you see {it}.
  - A walk round it shows you {it}.
pit:
  - A pit opens at your feet, {n} feet deep and perfectly round.
  - You come to a shaft {n} feet deep, with a broken windlass beside it.
  - The ground has fallen in here, leaving a pit of {n} feet.
  - A ring of stakes warns you of a pit, which goes down {n} feet.
  - Here is a square pit, {n} feet deep, and no sign of what was dug out of it.
  - Cold air spills over the lip of a pit {n} feet deep.
handholds:
  - Handholds are cut in its side, a little too far apart.
  - Iron staples go down the wall like a ladder.
  - Its sides are cracked enough to climb.
no handholds:
  - Its sides are sheer, so you would need a rope.
  - There is nothing to hold on to. It is a rope or a fall.
  - The walls bell outward, and only a rope would get you back.
  - Without a rope, the climb will be a gamble.
keep:
  - A square keep of {it} commands the way.
  - You come under the eye of a tall, thin keep of {it}.
  - A keep of {it} stands on a mound, guarding nothing that you can see.
  - Here is a squat keep of {it}, with its door twelve feet from the ground.
  - An old keep of {it} has been burnt once and mended twice.
  - A keep of {it} rises ahead, with a cold beacon on its roof.
keep wall:
  - An outer wall encloses it, with a dry ditch.
  - A wall goes round it, set with rusty hooks.
  - It stands inside a wall that was meant for something larger.
keep towers:
  - "{n} {tower flanks|towers flank} it."
  - It has {n} {tower|towers}, slit for bows.
  - "{n} {tower stands|towers stand} by, hung with old shields."
  - Jackdaws wheel round its {n} {tower|towers}.
heroes:
  - It is held by {n} {hero|heroes} of a war that you never heard of{it}.
  - "{n} grey {champion keeps|champions keep} it{it}."
  - "{n} famous monster-{slayer has|slayers have} retired here{it}."
  - The banner is that of {n} outlawed {knight|knights}, who {lives|live} here{it}.
  - "{n} young {hero has|heroes have} just won it at dice, and moved in{it}."
empty keep:
  - Nobody holds it. The gate bangs in the wind.
  - It is abandoned, and its flag has worn down to the hem.
  - No one answers your hail but pigeons.
graveyard:
  - Here {n} graves lie in rows, all facing the way you are going.
  - You come to a burial ground of {n} graves, each with a bowl set on it.
  - Markers lean over {n} graves, and every one gives the same year.
  - A low bank encloses {n} graves, and one hole.
  - Little bells on sticks tinkle over {n} graves.
  - There are {n} graves here, and somebody has been weeding them.
barrows:
  - "{n} sealed {barrow humps|barrows hump} the ground behind."
  - At the far end {is|are} {n} long {barrow|barrows}, stopped with clay.
  - "{n} {barrow stands|barrows stand} apart, still sealed."
  - The great folk have {n} sealed {barrow|barrows} to themselves.
mausoleums:
  - "{n} stone {mausoleum stands|mausoleums stand} among them, sealed with lead."
  - There {is|are} also {n} {mausoleum|mausoleums}, barred on the outside.
  - Stone hounds guard {n} sealed {mausoleum|mausoleums}.

ways:
  - by a line of cairns
  - along a game trail
  - by a sunken lane
  - along a dry watercourse
  - by old wheel ruts
  - the way the crows fly at dusk
  - along the top of a dyke
  - by a path marked with rags
  - over broken paving
  - along a fallen wall
  - by a drove road
  - towards a thread of smoke
  - by a row of rotten posts
  - through a narrow gully
  - along a stony spine
  - after a stranger’s footprints
  - by notched marker stones
  - with the wind on your cheek
  - along an empty ditch
  - by a pilgrims’ track
  - towards a notch in the skyline
  - by a trail of old campfires
  - past a row of skulls on poles
  - along a goat track
  - by a causeway, much sunk
  - towards a glint at sunrise
  - where something heavy was dragged
  - by arrows scratched on stones
  - over trackless ground
  - by a path that comes and goes

# ---- Searches.

rubble search:
  - You roll aside every block that two hands can shift.
  - You follow a line of carved leaves from stone to stone.
  - You turn over stones until your nails are broken.
  - You work across the ruin, tapping and listening.
  - You crawl into every gap that will take your shoulders.
  - You pace out the old walls, and guess where the cellars were.
boulders search:
  - You scrape away the moss, looking for the marks of tools.
  - You watch where a spilled cup of water goes to under the rock.
  - You dig where stone meets earth, on hands and knees.
  - You lie on your side and push a stick into every hollow under the rock.
  - You cut a lever, and put your weight on it.
  - You trickle dust along the base of the rock, and watch for a draught.
dome search:
  - You pace round the dome both ways, and get different answers.
  - You hum against the dome, and move along until the note changes.
  - You go round the dome, knocking as you go.
  - You climb the dome, and work down it in a spiral.
  - You put your ear to the dome in twenty places.
  - You clear the drifted dirt from the rim of the dome.
tunnel search:
  - You go along the tunnel, paying out string.
  - You crawl the last stretch of the tunnel on your elbows.
  - You follow the tunnel, with one hand on the wall.
  - You count three hundred paces into the tunnel.
  - You go in until the daylight behind you is the size of a coin.
  - You make a torch, and take it to the tunnel’s end.
face search:
  - You put an arm up each stone nostril, as far as the shoulder.
  - You run your fingers along every wrinkle of the great face.
  - You climb the face, using the lip as a step.
  - You feel in the ears of the stone face, with apologies.
  - You look where the face is looking, and then behind it.
  - You press each of the great stone teeth in turn.
hut search:
  - You probe the floor of the hut with a skewer.
  - You look under everything in the hut, and put most of it back.
  - You go over the hut from smoke hole to floor.
  - You shift the bedding, the woodpile and the hearthstone.
  - You stamp about, listening for a hollow sound.
  - The hut takes ten minutes to search, so you do it again properly.
settlement search:
  - You follow the drains, which know more than the streets do.
  - You count windows from outside, and then rooms from inside.
  - You try every lane and yard in the place.
  - You spend the day looking behind things and under stairs.
  - You look for the oldest walls, and follow them down.
  - You notice which corners the rats run to.
pit search:
  - You go round the floor of the pit with a candle stub.
  - At the foot of the pit, you wait for your eyes to open.
  - You go down into the pit, and stand on things that crack.
  - From the bottom of the pit, the sky is very small.
  - You reach the floor of the pit in a shower of grit.
  - You sift through all that has ever fallen into the pit.
keep search:
  - You take every stair in the keep that goes downward.
  - You thump the keep’s lowest floor with a pole, yard by yard.
  - You find your way down to the keep’s cellars.
  - You measure the keep inside and out, and compare the figures.
  - You go round the footings of the keep, prodding.
  - You lower a candle down the keep’s well.
graveyard search:
  - You check which markers have been moved, and put back.
  - You go among the graves with your hat off and your eyes down.
  - You walk the rows, reading what can be read.
  - You probe between the graves, as gently as you can.
  - You look for a grave that is more worn than its neighbours.
  - You search among the dead until the light goes.
# For a landmark of your own.
other search:
  - You search the place from end to end.
  - You go over the ground a yard at a time.
  - You look everywhere twice.
chamber:
  - A panel of it gives, and lets you into a chamber full of echoes.
  - A crack widens into a cave, with red hands printed on the roof.
  - There is a hidden room inside, with one chair in it.
empty chamber:
  - It goes no farther, but would be a dry place to sleep.
  - There is no other way out of it, and nothing in it but {small change}.
  - You sound its walls and floor, and they are solid.
pass:
  - High on the mountain, goats show you a pass.
  - Behind a spur of the mountain you find a pass, one mule wide.
  - A flight of worn steps turns out to lead right over the mountain.
no pass:
  - Every gully on the mountain ends in a wall. There is no pass.
  - You try the mountain too, and are turned back three times. There is no pass.
  - As for the mountain, not even the goats cross it.
  - The mountain has no pass, only places that look like one from below.
entrance under:
  - Under {it} there {is a hole|are holes} that no animal made.
  - The ground rings hollow beneath {it}, and you soon have it open.
  - You find {a slab|slabs} with {an iron ring|iron rings} under {it}.
  - A draught leads you to {a gap|gaps} beneath {it}.
  - Steps go down from under {it}.
  - When you dig beneath {it}, the earth runs away inward.
  - Below {it} you uncover {the top of an arch|the tops of arches}.
  - Your stick goes in under {it}, and you hear it land.
entrance in:
  - In {it} you find {a trapdoor|trapdoors}, nailed down.
  - There {is a false wall|are false walls} in {it}.
  - "{A flagstone tilts|Flagstones tilt} in {it}."
  - Inside {it}, a stair goes down farther than it has any need to.
  - In {it} {a patch|patches} in the floor {lifts|lift} out.
  - Scrape marks in {it} lead you to {a hidden door|hidden doors}.
entrance behind:
  - Behind the face there is a passage, where the throat would be.
  - The mouth opens, with a sound like a millstone.
  - One eye swings inward on a pivot.
entrance at the end:
  - At the far end is a door, with the hinges on your side.
  - A grating bars the way, and one bar has been filed through.
  - Where it seems to end, it turns, and there are stairs.
entrance at the bottom:
  - A low arch opens in one side, which could not be seen from above.
  - Under the rubbish is a bronze hatch.
  - What you are standing on is the top step of a stair.
one entrance:
  - The air from below smells of {smells}.
  - From far down comes a sound like {sounds}.
  - Just inside, somebody has left {leavings}.
several entrances:
  - The nearest opening smells of {smells}.
  - From one of the openings comes a sound like {sounds}.
  - Just inside the first opening, somebody has left {leavings}.
smells: [wet iron, candles just put out, a stable, cloves, old rain, baking bread, low tide, singed hair]
sounds:
  - slow sweeping
  - a chain being paid out
  - dice in a cup
  - someone trying not to cough
  - a great many bees
  - a lullaby
  - a door closing, over and over
  - oars
leavings:
  - a pair of boots, side by side
  - the end of a ball of string
  - a saucer of milk
  - a chalk arrow, pointing out
  - five packs, and the bones of a mule
  - a lamp, still warm
  - a list of names, all but one struck through
  - a broken spade
nothing:
  - There is no way down, and a lizard has watched you prove it.
  - You find a button.
  - All that you get for it is a torn sleeve.
  - Somebody has scratched “Nothing here” low down, and was right.
  - It is just what it seems, which is rare enough.
  - You disturb a family of mice, and nothing older.
  - One hollow sound raises your hopes, but it is a buried pot.
  - You find the marks of an earlier search, as thorough as yours.
  - Nothing is hidden here but {small change}.
  - The day’s whole profit is {small change}.
  - No door, no stair. You do turn up {small change}.
  - You are about to give up when you find {small change}. Then you give up.
  - By evening you know the place well, and it has no secrets.
  - There is a crack that looks promising, and goes in four inches.
  - You find a child’s wooden horse, and stand it where it can see.
  - Whatever was here has been taken, and the hole neatly filled.
  - It is all solid, as your knuckles can swear.
  - You come away with cobwebs in your hair and nothing in your hands.
  - You find {small change}, and nothing to go with it.
  - A toad has the only hiding place, and is keeping it.
small change:
  - three coins in a rotten glove
  - a jar of nuts, good for a day’s food
  - a whetstone, worth a coin
  - five coins, stacked
  - a tin brooch, worth two coins
  - a hunter’s cache, with two days’ food
