# How the creatures of a stocked dungeon act by their kind, and what lies between its first two groups, which is one
# `tie`. docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

# The last sentence of the history. Its conditions say whom each tie suits.
dungeon ties:
  - "{?tie.siege}{!weaker}{?rival.folk}{?rival.several}{stock now} {@band} {@band is|are} trying to starve out {@rival}, who [were here first|have nowhere else to go]."
  - "{?tie.tribute}{!weaker}{stock now} {@band} {@band lords|lord} it over {@rival}, whose tribute is [overdue|late again]."
  - "{?tie.suit}{!unlike}{stock now} {@band} and {@rival} are at war over [an offer of marriage|an unwanted courtship]."
  - "{?tie.hostage}{?rival.folk}{?rival.several}{stock now} only a hostage [keeps|stops] {@rival} from [falling on|attacking] {@band}."
  - "{?tie.usurper}{?band.several}{?rival.several}[Later|For years afterwards] {@rival} ruled here, until {@band} [seized power|took the best rooms]."
  - "{?tie.god}{?band.several}{?rival.several}{stock now} {@band} and {@rival} both worship {@builder.first}, and [fight over|cannot agree on] the proper way to do it."
  - "{?tie.leaving}{?rival.several}{stock now} {@band} {@band claims|claim} the whole place, and {@rival} are [secretly|quietly] packing to leave."
  - "{?tie.blame}{stock now} {@band} and {@rival} are [feuding|at war] over a theft that neither side committed."

stock now:
  [now, today, these days]

# Each side’s want and quarrel. The `chief` is the first group.
dungeon plots:
  - "{?tie.siege}{?chief}{@boss.he} has had the food of {@rival} [carried off to|hidden in] {@prize.room}, and [expects|awaits] a surrender. Anyone caught [feeding|helping] them is an enemy, but whoever [talks|frightens] {@rival.boss} into giving up earns {@fee}."
  - "{?tie.siege}{!chief}Their stores are [nearly gone|running low], and in {stock few} days they must storm {@rival.den} or starve. For the {@prize} in {@prize.room}, or a week’s rations, {@boss.first} {stock reward}."
  - "{?tie.tribute}{?chief}{@boss.he} has demanded {a} {@prize} from {@rival.boss}, who claims to have [lost|mislaid] it. {@boss.he} will pay {@fee} to [collectors|bailiffs] who come back with it, or with its owner in [chains|a sack]."
  - "{?tie.tribute}{!chief}{@boss.he} has hidden the {@prize} in {@prize.room}, under the very nose of {@rival.boss}. {@boss.he} needs strangers to take a [forgery|cheap copy] to {@rival.den}, where a close look will expose it, and {stock reward}."
  - "{?tie.suit}{?chief}{@boss.he} has refused {stock few} times to marry {@rival.boss}, and has had the latest gift thrown into {@prize.room}. {@boss.he} will pay {@fee} to anyone who stops the [serenades|poems|bouquets] for good."
  - "{?tie.suit}{!chief}{@boss.he} [adores|pines for] {@rival.boss}, and takes every [raid|insult] for encouragement. {@boss.he} wants the {@prize} fetched from {@prize.room} and offered again, and {stock reward}. The answer will be no, and breaking it [gently|kindly] wins an ally, while [mockery|a smirk] starts a fight."
  - "{?tie.hostage}{?chief}{@boss.he} keeps the {@prize} of {@rival.boss} in {@prize.room}, and is sick of the prisoner’s [complaints|appetite|advice]. {@boss.he} would pay {@fee} for a [better|quieter|younger|less hungry] [hostage|captive] from {@rival.den}."
  - "{?tie.hostage}{!chief}{@boss.he} dares not [strike|lift a finger] while {@boss.his} {@prize} is held in {@prize.room}. For a rescue {@boss.he} {stock reward}, and {stock few} days later {@boss.he} storms {@rival.den}."
  - "{?tie.usurper}{?chief}{@boss.he} came here as the [guest|bodyguard|steward|ally] of {@rival.boss}, and [took over|seized power] [in one night|during a feast|during a fever]. {@boss.he} will pay {@fee} to [have|see] the [old|deposed|fallen] ruler [give up the claim|escorted into exile|kneel in public]."
  - "{?tie.usurper}{!chief}{@boss.he} once ruled [every room|the whole place], and still [issues decrees|hands out titles|holds court] [as if nothing had changed|from a bucket|every morning]. The followers of {@rival.boss} would [change sides|kneel] on seeing {@boss.him} with the {@prize} from {@prize.room}, so for that {@boss.he} {stock reward}."
  - "{?tie.god}{?chief}{@boss.he} teaches that {@builder.first} [is only asleep|must be fed daily|hates whistling], and calls {@rival} heretics. {@boss.he} will pay {@fee} for any [writing|relic] that seems to prove it, and cannot spot a forgery."
  - "{?tie.god}{!chief}{@boss.he} preaches that {@builder.first} [speaks through the drips|will return as {a} {@badge}|lives in the moon]. A [miracle|wonder] staged with the {@prize} from {@prize.room} would convert everyone but {@rival.boss}, and for that {@boss} {stock reward}."
  - "{?tie.leaving}{?chief}{@boss.he} wants {@rival} to go, but not to take their [savings|belongings], and will pay {@fee} to learn when they mean to [slip away|leave]."
  - "{?tie.leaving}{!chief}{@boss.he} means to lead them out in {stock few} days, but not without the {@prize}, which a thief [hid|left] in {@prize.room}. For that, and a [diversion|rearguard] on the night, {@boss.he} {stock reward}."
  - "{?tie.blame}{?chief}{@boss.he} and {@rival.boss} swore peace on {a} {@prize}, which vanished [that night|within the week]. {@boss.he} will pay {@fee} for [a confession|a thorough search of {@rival.den}]."
  - "{?tie.blame}{!chief}{@boss.he} [swears|believes] that {@rival.boss} hid the {@prize} as an excuse for war, and for the truth {stock reward}. [In fact,|As it happens,] rats dragged it to {@prize.room}, and [proof of that|showing it to both sides] would end the feud."

dungeon plot wanderers:
  - "{?tie.siege}{!chief}{@foe}, [scraping moss off the walls|stalking a mouse], and ready to [desert|tell all] for a meal."
  - "{?tie.tribute}{?chief}{!seat}{@foe} on the way to [threaten|squeeze] {@rival}, and glad to [hire|pay] some extra muscle at 5 gp a head."
  - "{?tie.suit}{!chief}{!seat}{@foe} with a [poem|pie|bouquet] for {@rival.boss}, and offering 10 gp to anyone who dares to deliver it."
  - "{?tie.hostage}{!chief}{@foe}, [creeping|tiptoeing|edging] towards {@prize.room} with a file in a [loaf|pudding], and begging the party to take it the rest of the way."
  - "{?tie.usurper}{!chief}{@foe}, [proclaiming|chalking up] {@boss} as the rightful ruler, and friendly to anyone who [cheers|agrees]."
  - "{?tie.god}{@foe}, [parading|censing] a [straw|clay] image of {@builder.first}, and hostile to anyone who does not kneel."
  - "{?tie.leaving}{!chief}{@foe}, [smuggling out|staggering under] a load of bedding, and offering 10 gp for the party’s silence."
  - "{?tie.blame}{!seat}{@foe}, demanding to search every [pack|bag] for the {@prize}, and [friendly|apologetic] afterwards."

# In place of the usual doing and stance, once each. `is` tells the kind.
room habits:
  - "{?member}{!seat}{?tie.siege}{?chief}{?folk}{@foe} {is|are} frying [bacon|onions|sausages] taken from {@rival}. {@foe.they} {demands|demand} the party’s rations too, to keep them from the enemy, but will take [an oath|a bribe of 10 gp] instead."
  - "{?member}{!seat}{?tie.tribute}{!chief}{@foe} {is|are} [gilding|painting] [pebbles|buttons] to pad out the tribute. For 10 gp in real coin, {@foe.they} will [admit|reveal] where the real {@prize} is hidden ({@prize.room})."
  - "{?member}{!seat}{?tie.suit}{?chief}{@foe} {is|are} [shredding|giggling over] a sack of love letters from {@rival.boss}. Anyone who claims to bring [another|a new one] is [marched|waved through] to {@den}."
  - "{?member}{!seat}{?tie.hostage}{?chief}{@foe} {is|are} putting off taking [gruel|supper] to the hostage in {@prize.room}, who [bites|throws things]. {@foe.they} would [gladly|gratefully] let a stranger do it."
  - "{?member}{!seat}{?tie.usurper}{?chief}{@foe} {is|are} [whispering|drinking] a toast to {@rival.boss}, the old ruler. Caught at it, {@foe.they} will [do one favour|stay out of any fight] to keep it from {@boss.first}."
  - "{?member}{!seat}{?tie.leaving}{!chief}{@foe} hastily {sits|sit} on a half-packed [trunk|bundle]. {@foe.they} will give {@fee} for directions to any empty [cave|ruin|cellar], and {attacks|attack} anyone who threatens to tell {@rival.boss}."
  - "{?is.kobold}{@foe} {squeaks|squeak} [threats|insults] from behind a teetering stack of [pots|slates|firewood]. If charged, {@foe.they} {pulls|pull} a string that [topples|spills] it for {@sting}, but [praise for|a question about] the [knots|design|balance] wins a [parley|truce]."
  - "{?is.kobold}{@foe} {works|work} a dragon puppet of [sacking|hide|wicker], roaring through a [funnel|jug] for {stock food}. Those who [play along|bow to it|tremble] are left in peace, but a [laugh|sneer|yawn] brings a hail of [stones|darts|crockery]."
  - "{?is.goblin}{!seat}{@foe} {is|are} [pulling faces in|preening in|squinting into] a stolen [mirror|pan lid|tray|breastplate]. {@foe.they} {attacks|attack} a smaller party, but {grovels|grovel} to any other, and will sell the password (“{@password}”) for {stock food}."
  - "{?is.goblin}{@foe} {runs|run} a stall of {stock junk}, with one good {stock tool} for [3|5] gp. While a customer [haggles|browses], a [hook on a line|small hand] goes for the purse, and gets it on 2 in 6."
  - "{?is.orc}{@foe} {is|are} [butting|punching] a [sandbag|side of beef] to get ready for the next challenge. {@foe.they} will obey for a day anyone who wins a bout of [wrestling|bare fists], and {robs|rob} a loser of [boots|weapons]."
  - "{?is.orc}{@foe} {is|are} [notching|blacking] clubs for a night raid on a [farm|mill], and {wants|want} recruits. [Those who join|Volunteers|Any who sign on] may [come and go|pass freely], but must march in {stock few} days or be hunted as deserters."
  - "{?is.hobgoblin}{@foe} {stands|stand} guard behind a [chalk line|row of shields], with a [register|slate] of all who pass. Visitors who state their business and [leave a weapon|wear a numbered tag] get an hour’s pass, and the rest are arrested."
  - "{?is.hobgoblin}{@foe} {is|are} timing a roped {stock trade}, who is digging a [latrine|drain] with a [spoon|trowel]. The captive’s release costs {@fee} or a stronger digger, and comes with a [receipt|signed discharge]."
  - "{?is.hobgoblin}{@foe} {is|are} [drilling|marching on the spot] with great [precision|pride]. A parade-ground bellow of “[About turn|Ground arms]” is obeyed for one round, after which {@foe.they} {advances|advance} in good order."
  - "{?is.gnoll}{@foe} {giggles|giggle} in the dark, throwing the sound [from wall to wall|behind the party]. {@foe.they} {runs|run} down anyone who [bolts|strays], but {parleys|parley} with a party that [stands back to back|laughs louder]."
  - "{?is.gnoll}{@foe} {is|are} cracking the bones of a [mule|pony|fallen packmate]. Promised the dead of both sides, {@foe.they} will trail the party to its next fight, and then [turn on|finish off] whichever side is losing."
  - "{?is.bugbear}{@foe} {waits|wait} without a sound beside the way in, betrayed only by [a smell of wet fur|one hairy toe]. {@foe.they} {drops|drop} a sack over the last to [enter|leave], and {asks|ask} {@fee} in ransom."
  - "{?is.bugbear}{@foe} {is|are} practising creeping up on a [goose|hen|tethered goat]. Anyone who can touch the animal unheard ([1|2] in 6, out of armour) is treated as a [master|teacher], and anyone else as the next exercise."
  - "{?is.bandit}{@foe} {is|are} [spelling out|blotting] a ransom note for a gagged {stock trade}, whose family can raise {@fee}. {@foe.they} would take half of that [now|in cash] to be spared the [writing|bother]."
  - "{?is.bandit}{@foe} {is|are} [admiring|improving] a wanted poster that offers {@fee} for the gang. {@foe.they} {asks|ask} for a tenth of the party’s coin, but would rather have [a pardon|honest work], and {runs|run} if hurt."
  - "{?is.cultist}{@foe} {offers|offer} the party [soup|warm milk|honey cakes] and a [blanket|place to rest], smiling all the while. Those who accept must save or sleep, and wake an hour later, [garlanded|painted] and bound for the rite."
  - "{?is.cultist}{@foe} {is|are} chanting round a [willing|beaming] {stock trade}, who has not been told how the rite ends. [One wrong response|A sneeze] means starting again, and the victim bolts if shown the [knife|last page]."
  - "{?is.berserker}{@foe} {is|are} [chewing shield leather|brewing toadstools] to work up a rage, which comes in {stock few} rounds. Until then, a good [boast|tale of battle] turns the fight into a [feast|drinking bout]."
  - "{?is.berserker}{@foe} {is|are} singing a [death song|dirge], ashamed of having outlived a [battle|friend]. {@foe.they} {begs|beg} to be led against something terrible, and failing that {makes|make} do with the party."
  - "{?is.ghoul}{@foe} {is|are} [sucking|licking] the last of a [shin|rib], and {eyes|eye} the [plumpest|palest] visitor while talking. Meat buys a turn of good manners for each ration, and a [whole corpse|dead mule] buys a day."
  - "{?is.ghoul}{@foe} {has|have} laid a [cloth|napkin] beside a paralysed {stock trade}, and {is|are} waiting for the meat to [ripen|die]. {@foe.they} would swap this dinner for anything [bigger|larger] that is already dead."
  - "{?is.wight}{@foe} {is|are} [counting|sorting|laying out] grave goods, and always {comes|come} out one {stock trinket} short. [Any such thing|A replacement] buys [peace|passage], but whoever [takes|pockets] so much as a [bead|pin|penny] is followed every night."
  - "{?is.wight}{@foe} {asks|ask} in a [dry|faint|hollow] whisper [who rules now|what year it is|whether it is still winter], and {holds|hold} out [cold|grey|frosted] hands. [A minute’s clasp|Warming them|A handshake] does {@sting} and earns a true answer about this place, while [drawing back|a refusal] is an insult."
  - "{?is.wererat}{@foe}, in the shape of [{a ragged beggar|ragged beggars}|{a pilgrim|pilgrims}|{a rat-catcher|rat-catchers}], {offers|offer} to keep watch while the party [sleeps|rests]. {@foe.they} {flinches|flinch} from silver, and would [be gone|slip away] within the hour with every [purse|ring|ration]."
  - "{?is.wererat}{@foe} {is|are} hearing reports from a [queue|ring] of rats, and can repeat all that the party has said [here|underground]. {@foe.they} {sells|sell} [news|word] of any room for 10 gp, and {refuses|refuse} [silver|to touch silver|silver with a shudder]."
  - "{?is.doppelganger}{?foe.lone}{@foe} wears the face of {a} {stock trade}, and begs to be rescued, but has forgotten to [blink|breathe]. The plan is to replace the first of the party who is [left alone|out of sight]."
  - "{?is.doppelganger}{@foe} {has|have} copied the party’s [leader|tallest member], but with left and right swapped, and {cries|cry} “[Impostor|Seize that thing]” first. Once found out, {@foe.they} will buy peace with [a night’s watch|a day’s spying]."
  - "{?is.troglodyte}{@foe} {stands|stand} flat against the rock and {matches|match} its colour, but the stink [makes eyes water|is unmistakable]. {@foe.they} {leaps|leap} on whoever shows the most steel, and can be bought off with [a knife|any iron tool]."
  - "{?is.troglodyte}{@foe} {is|are} [wallowing in|stirring] a heap of rotten [fish|weed]. Anyone who rolls in it is taken for kin, and cannot [surprise|sneak up on] anything else for {stock while}."
  - "{?is.lizard man}{@foe} {lies|lie} on [heated stones|warm ashes], too cold to move at more than half speed. A gift of [fuel|lamp oil] makes {@foe.them} friendly, but dousing the warmth is never forgiven."
  - "{?is.lizard man}{@foe} {is|are} turning one [leathery|speckled] egg in a basket of wet [moss|reeds]. {@foe.they} {hisses|hiss} the party away from it, and would agree to anything if it were [seized|in danger]."
  - "{?is.harpy}{@foe} {sings|sing} from a high ledge, above a bed of [sharpened bones|broken glass]. Listeners with unstopped ears must save or walk into it for {@sting}, but [heckling|a rival tune] turns the song to a squabble."
  - "{?is.harpy}{@foe} {is|are} [preening|moulting] overhead, decked in stolen [ribbons|wigs|spoons]. {@foe.they} {snatches|snatch} whatever shines, but will leave the party alone for a [comb|mirror] and a compliment."
  - "{?is.imp}{?foe.lone}{@foe}, unseen but for a [smell of sulphur|floating quill], offers to [scout any room|fetch any key] for a signature. The small print, which a lens reveals, gives {@foe.them} the signer’s [shadow|voice] for a year."
  - "{?is.imp}{?foe.lone}{@foe} whispers to each visitor that another has been [stealing|cheating] from the common purse. Called by a [pet name|title of honour], {@foe.they} must appear, and {@foe.they} never breaks the letter of a bargain."
  - "{?is.ogre}{@foe} {is|are} [salting|peppering] a sack that [wriggles|shouts], for there is {a} {stock trade} inside. {@foe.they} will trade it for anything that looks like more meat, and cannot count past [two|three]."
  - "{?is.ogre}{?foe.lone}{@foe} is [howling|groaning] with toothache, and clubs whoever makes a noise. Drawing the tooth takes [a rope|tongs] and a save against a bite of {@sting}, and wins help in one fight."
  - "{?is.skeleton}{@foe} {keeps|keep} guard with [rusty|notched] swords at the salute, still obeying an order to stop anyone who [runs|carries a sack|bares a blade]. An old [placard|notice] gives the order, and {@foe.they} will obey any change that is written on it."
  - "{?is.skeleton}{@foe} {lies|lie} in pieces, which [twitch|slide together] when a light comes near. {@foe.they} {takes|take} {stock few} rounds to assemble, and cannot fight without a skull."
  - "{?is.zombie}{@foe} {is|are} walking into the wall, towards the sound of [a drip|a mouse|a cricket]. {@foe.they} {turns|turn} on any louder noise, and will follow it [through fire|into any trap]."
  - "{?is.zombie}{@foe} {drags|drag} at a [rotten|fraying] tether, with arms held out towards the living. The party can keep out of reach, but the rope parts after {stock few} rounds of [lantern light|talk]."

# After a habit, in a leader’s room.
room leaders:
  - "{?foe.several}{?talks}Their {@boss.title}, {@boss}, [is one of them|is among them|does the talking], and [will bargain if offered a gift|calls off any fight that goes badly|hears out anyone who speaks of {@rival}]."
  - "{?foe.several}{!talks}The [foremost|first] of them is [called|known as] {@boss}."
  - "{?foe.lone}[This is|The name of this one is] {@boss}."

# A `staged` chief’s doings are told by the campaign.
room chiefs:
  - "{?foe.several}{@foe} [live|lodge|are|are quartered|have settled|keep house] here, [including|among them] their {@boss.title}, {@boss}."
  - "{?foe.several}[This is the seat|These are the quarters|This is the home] of {@foe}, [among them|including] {@boss}, their {@boss.title}."
  - "{?foe.lone}This is the [den|lair|home] of {@boss}, {@foe}."

stock kin look:
  - "{?is.ghoul}[wears a shroud as a napkin|picks {@boss.his} teeth with a coffin nail]"
  - "{?is.wight}[rattles with tarnished arm rings|wears the coins that once closed {@boss.his} eyes]"
  - "{?is.doppelganger}wears the face of {a} {stock trade} on most days"
  - "{?is.wererat}has [a rat in each sleeve|whiskers in either shape]"
  - "{?is.harpy}has [gilded talons|stolen rings on every claw]"
  - "{?is.mimic}likes best to be {a} [chest|wardrobe|armchair]"

# Clauses: signs of the nearest group, whose kind is `kin`.
room traces:
  - "{?band.folk}{@band} {@band has|have} hung [washing|onions|wet sacks] [across one corner|along the wall]"
  - "{?band.folk}{?rival.talks}{!tie.suit}a [chalk|charcoal] portrait of {@rival.boss} has been used for target practice"
  - "{?band.folk}{@band} {@band dumps|dump} [peelings|ashes|slops] by the way in"
  - "{?band.talks}the name of {@boss.first} is [daubed|scratched] over that of {@builder.first} on the wall"
  - "{?ahead}the tracks of {@band} [lead off|run] towards {@den}"
  - "{?ahead}{?band.several}{?band.talks}[voices|snatches of argument] carry faintly from {@den}"
  - "{?kin.kobold}tiny [snares|footprints] line the foot of the wall"
  - "{?kin.orc}the orcs have nailed up [split shields|dented helmets] as trophies"
  - "{?kin.hobgoblin}a hobgoblin [duty roster|list of punishments] is ruled on the wall"
  - "{?kin.bandit}[slit purses|emptied saddlebags] litter the floor"
  - "{?kin.cultist}the cultists have [painted|scratched] rows of [eyes|spirals] overhead"
  - "{?kin.ghoul}a [boot|belt] by the wall has been chewed to rags"
  - "{?kin.wererat}a rat [watches|counts] the party from a ledge"
  - "{?kin.doppelganger}clothes of {stock few} different sizes hang on pegs"
  - "{?kin.troglodyte}the stink of troglodyte clings to everything"
  - "{?kin.harpy}[greasy|lousy] feathers drift along the floor"
