# What the rooms of a stocked dungeon hold. A job replaces any table by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

# Creatures. {one|several} agrees with {@foe}.
stock chore:
  - "[gutting|salting|skinning] [a heap of blind fish|a brace of rats|a stolen goat]"
  - "[sorting|picking through|trying on] the belongings of a dead {stock trade}"
  - "[hacking|chipping|prying] at the [wall|floor] with [a crowbar|a blunt axe|bent spoons] in search of gold"
  - "[painting|scratching] a [flattering|lopsided] portrait of {@boss} on the wall{?member}{!seat}"
  - "[binding|poulticing] a wounded {stock part} with a dirty rag"
  - "[practising|rehearsing] [a war cry|a speech of surrender|a ballad] [badly|over and over]"
  - "[casting|reading] [knucklebones|entrails|candle wax] to learn [who will die next|where the gold is|whether to run]"
  - "{?foe.several}[dicing|arm-wrestling|drawing straws] for a looted {stock trinket}"
  - "{?foe.several}[arguing|coming to blows] over [a lost {stock tool}|whose watch it is|the last of the {stock food}]"
  - "{?foe.several}holding a trial over a missing {stock garment}, [with no judge|for want of better sport]"
  - trying to [prise open|shift|see behind] {@tomb} with [a crowbar|a spear|a table leg]
  - "[throwing knives|flicking pebbles|spitting] at {@statue}"
  - "[tapping|sounding|sniffing at] {@cask} in hope of {stock drink}"
  - "[fishing in|lowering a hook into] {@well} for a dropped {stock trinket}"
  - "[tearing up|puzzling over] [a book|a ledger] from {@shelf}"
  - "[dozing on|hunting fleas in|slitting open] {@bed}"
  - "[leaving|stealing] an offering of {stock food} at {@altar}"

stock stance:
  - "{@foe.they} will [look the other way|keep the peace|swap news] for [{stock food}|{stock drink}|{a} {stock tool}|a pair of boots]."
  - "{@foe.they} {takes|take} the party for [hired help|envoys|new recruits|pedlars], and {starts|start} [giving orders|complaining about the pay|asking for {stock drink}]."
  - "{?member}At the first [blow|sight of steel|spell], {@foe.they} {runs|run} for {@den}, [shouting|banging a pot|blowing a whistle]."
  - "{?member}{@foe.they} {is|are} sick of [{@boss.first}|short rations|the dark], and will [change sides|spy for the party|desert] for [{@fee}|a hot meal|a promise of work]."
  - "{?member}{@foe.they} {has|have} orders to bring [strangers|anyone armed|any spellcaster] to {@boss.first} in {@den}, [by force if need be|unharmed|blindfolded]."
  - "{@foe.they} {demands|demand} a toll of [a coin a leg|a day’s rations|a flask of oil], and {fights|fight} only if [laughed at|refused twice|{@foe.they} {has|have} the numbers]."
  - "{?member}{?rival.talks}{@foe.they} {thinks|think} that {@rival} sent the party, and {attacks|attack} unless won over by hearing {@rival.boss} [cursed|mocked|called a thief]."
  - "{@foe.they} {is|are} [too absorbed|too tired] to notice anyone who [keeps to the wall|hides the light|goes barefoot], but {fights|fight} [hard|dirty|to the last] if startled."
  - "{@foe.they} {challenges|challenge} the party’s [biggest|loudest|best-dressed] member to [wrestle|a drinking bout|dice], with [a day’s truce|10 gp] as the stake."
  - "{@foe.they} {wants|want} to [buy|borrow] [a lantern|a helmet|a rope|a mirror], and {offers|offer} [{stock food}|a warning of the nearest trap|{a} {stock tool}] for it."
  - "{?member}{@foe.they} should be on watch, and will [stay out of any fight|give away the password (“{@password}”, which gets a stranger safely to {@den})|hand over {@fee}] to keep {@boss.first} from [hearing of it|finding out]."
  - "{@foe.they} {is|are} [plagued by lice|sick from spoilt food|running a fever], and will [swear friendship|give {a} {stock tool}|keep quiet] for [any remedy|a bottle of anything|a convincing prayer]."

room folk:
  - "{@foe} {is|are} {stock chore}. {stock stance}"

room talkers:
  - "{@foe} [{crouches|crouch}|{stoops|stoop}|{broods|brood}] over [the remains of {a} {stock trade}|a heap of {stock junk}|a cracked mirror]. {stock bargain}"
  - "{@foe} {is|are} [reciting|muttering] [a list of names|an old grievance] [in the dark|to the wall|over a stolen {stock garment}]. {stock bargain}"
  - "{@foe} {lies|lie} [hidden|in wait] [beside the way in|in the darkest corner], with an empty [purse|jewel box] left out as bait. {stock bargain}"
  - "{@foe} {is|are} [wearing|tearing up|sniffing at] the clothes of a dead {stock trade}. {stock bargain}"

stock bargain:
  - "{@foe.they} will [spare the party|answer one question|hold off for {stock while}] for [a cup of blood|a night’s company|fresh meat|a lock of hair]."
  - "{@foe.they} {asks|ask} [politely|hoarsely|over and over] for [one of the party|the lantern|news of the sun], and {attacks|attack} [at the third refusal|if lied to|when backs are turned]."
  - "{@foe.they} {loves|love} [jokes|flattery|gossip|music], and {forgets|forget} to [attack|be hungry] for as long as [it lasts|the party can keep it up]."
  - "{?member}{@foe.they} {resents|resent} {@boss.first}, and will [turn traitor|stay out of any fight] for [first pick of the dead|{@fee}|an oath of silence]."
  - "{@foe.they} {goes|go} for [the light|the holiest|the weakest] first, and {offers|offer} to [fight once for the party|answer three questions] [when losing|in return for mercy]."
  - "{@foe.they} {claims|claim} to be [under a curse|a prisoner here|harmless], and {begs|beg} to [come along|be led outside], meaning to strike [at the first rest|in the next fight]."

room mindless:
  - "{@foe} {stands|stand} [against the wall|facing the way in|stock still], [furred with dust|hung with cobwebs|in rags of livery]. {stock orders}"
  - "{@foe} {lies|lie} [in a heap|face down|as if dead] under [a drift of dust|a rotten cloth|some {stock junk}]. {stock orders}"
  - "{@foe} {goes|go} through the motions of [sweeping|serving a meal|drilling|digging], [over and over|very slowly|without a sound]. {stock orders}"
  - "{@foe} {paces|pace} [a groove in the floor|from wall to wall|a tight circle], [dragging a chain|ringing a bell|trailing a rotten cloak]. {stock orders}"
  - "{@foe} [{kneels|kneel}|{stoops|stoop}|{keeps|keep} watch] over [a dead {stock trade}|a dropped {stock tool}|an empty dish]. {stock orders}"

stock orders:
  - "{@foe.they} {attacks|attack} [whoever speaks|whoever draws a blade|anyone who touches anything], but [{ignores|ignore} the rest|{gives|give} up after {stock few} rounds]."
  - "{@foe.they} {lets|let} anyone [enter|come in], but {attacks|attack} whoever leaves without [bowing|dropping a coin|putting out the light], as [a scrawl on the wall|a chalk drawing] warns."
  - "{@foe.they} {goes|go} for the [brightest light|loudest noise|nearest warm body], and can be [led off|drawn away|kept busy] with a [thrown torch|rolled pot|decoy]."
  - "{@foe.they} {obeys|obey} [one|the first] [shouted|whispered] order given in the name of {@builder}, and otherwise {attacks|attack} [after a count of ten|at three paces]."
  - "{@foe.they} {tries|try} to [seize|march off|pin down] [one intruder|the last to enter|the tallest intruder], and {lets|let} go if the victim [plays dead|goes limp|drops all weapons]."
  - "{@foe.they} {attacks|attack} everyone but those who [go bareheaded|crawl|walk backwards|carry a tool], as [a scrawl on the wall|a chalk drawing] shows."

room animals:
  - "{@foe} {is|are} [feeding on|picking over|tugging at] [a dead {stock trade}|a dead [goat|dog|mule]|a stolen [ham|cheese|loaf]]. {stock instinct}"
  - "{!flies}{@foe} {has|have} made a nest of [{stock junk}|shredded cloth|hair and rags] [by the wall|in the driest spot]. {stock instinct}"
  - "{@foe} {lies|lie} [torpid|gorged|half asleep] [just inside the way in|in the warmest spot|among some {stock junk}]. {stock instinct}"
  - "{@foe} {lurks|lurk} [in the shadows|out of the light], given away by [droppings|a rank smell|a faint rustle|fresh tracks|a half-eaten {stock garment}]. {stock instinct}"
  - "{@foe} {is|are} [scrabbling|scraping|worrying] at a [crack|hole] where [a rat|a lizard|someone’s cat] has [hidden|gone to ground]. {stock instinct}"
  - "{!flies}{@foe} {guards|guard} a [squirming|hungry] brood [behind some {stock junk}|in a hollow of the floor|on a heap of rags]. {stock instinct}"
  - "{?flies}{@foe} {roosts|roost} [overhead|on a ledge], above a [crust|heap] of droppings. {stock instinct}"

stock instinct:
  - "{@foe.they} {attacks|attack} [anyone who comes within ten feet|whoever carries food|anyone who is bleeding], but {shrinks|shrink} from [fire|loud noise|smoke]."
  - A [thrown|dropped] [piece|lump|scrap] of fresh meat keeps {@foe.them} busy for [a minute|a turn|{stock few} rounds].
  - "{@foe.they} {goes|go} for [the lantern|the packs|the legs|the last in line], and {flees|flee} [when first hurt|from a brandished torch|with the first mouthful]."
  - Anyone who [moves slowly|keeps to the wall|shows no light] is [ignored|left alone|safe], but [running|a shout|clinking mail] brings {@foe.them} on.
  - "If given [two|three] rations of fresh meat, {@foe.they} will [trail after the party|leave the party alone] for {stock while}; otherwise {@foe.they} {attacks|attack}."
  - "{@foe.they} {makes|make} a [din|racket|commotion] if [disturbed|attacked], and on [2|3] in 6 this brings someone from {@den}.{?band.talks}{!staged}"
  - "{@foe.they} {attacks|attack} [on sight|at once|without warning], and [an alchemist|a showman|a scholar] would pay {@fee} for [a live specimen|one unmarked carcass]."
  - "{@foe.they} {hunts|hunt} by [scent|smell], and will chase [a thrown ration|a bloody rag|a worn shirt] [anywhere|out of the room]."

room growths:
  - "{@foe} {is|are} [spread over|slowly digesting|rooted in] the remains of {a} {stock trade}, whose {stock tool} [is untouched|sticks out]. {stock creeping}"
  - "{@foe} {passes|pass} for [part of the wall|a patch of damp|a heap of rubbish], but the floor nearby is [oddly clean|bleached|bare of dust]. {stock creeping}"
  - "{@foe} [{quivers|quiver}|{swells|swell}|{stirs|stir}] [just inside the way in|against the far wall], smelling of {stock smell}. {stock creeping}"

stock creeping:
  - "{@foe.they} {creeps|creep} towards [warmth|light|footsteps], and {recoils|recoil} from [salt|vinegar|flame|strong drink]."
  - "{@foe.they} {strikes|strike} at whatever [comes nearest|moves first], and [a pole|a thrown ration] will draw the blow."
  - "{@foe.they} {follows|follow} [slowly|silently|doggedly] for {stock while}, and {catches|catch} up [at the first rest|whenever the party stops to search]."

room courts:
  - "{?foe.several}{?folk}{@foe} are {stock chore}. The [loudest|idlest|biggest|oldest|best dressed] of them is their {@boss.title}, {@boss}, who [bullies the rest|finds fault with the rest|keeps an eye on the way in|will not be hurried]. {stock audience}"
  - "{?foe.several}{@foe} are here, including their {@boss.title}, {@boss}, who is {stock ruling}. {stock audience}"
  - "{?foe.several}{@foe} [live|lodge] here, and their {@boss.title}, {@boss}, is {stock ruling}. {stock audience}"
  - "{?foe.lone}{@boss}, {@foe}, is [brooding over|picking through|counting] [a heap of {stock junk}|the belongings of {a} {stock trade}]. {stock audience}"
  - "{?foe.lone}This is the den of {@boss}, {@foe}, who is [gnawing|sniffing at|hoarding] some {stock food}. {stock audience}"

stock ruling:
  - "[judging|settling|enjoying] a quarrel over [loot|rations|a bed|a wager|a blanket|the night watch]"
  - "[sharing out|weighing|hiding] the [pack|purse|boots] of a dead {stock trade}"
  - "[trying on|admiring|mending] a [looted|stolen] [robe|helmet|suit of mail]"
  - "boasting of once having beaten {a} {stock trade}"
  - "[studying|puzzling over] a [torn|stained|stolen] map, upside down"
  - "[bawling out|demoting|interrogating] one of the others over a lost {stock tool}"

stock audience:
  - "{@boss.he} hears out anyone who [brings a gift|kneels|leaves all weapons outside|speaks ill of {@rival.boss}], and [attacks|turns on|robs] anyone who [interrupts|draws steel]."
  - "{@boss.he} would rather [hire|use|recruit] the party than fight, but first wants [a hostage|an oath on iron|a trial of strength|{a} {stock garment} as a pledge]."
  - "{@boss.he} opens with [threats|boasts|a long complaint], but [bargains|sues for peace] as soon as [blood is drawn|magic is shown]."
  - "{@boss.he} demands [{@fee}|the best weapon in sight|a day’s labour] as the price of [peace|safe conduct], and [attacks if refused|keeps the bargain|sulks if refused]."
  - "{@boss.he} [greets|welcomes] the party as [long-awaited envoys|tribute bearers|hired killers], and turns [savage|cold|sly] if [corrected|laughed at]."
  - "{@boss.he} offers [single combat|a game of dice|a wrestling match], with [safe passage|{@fee}] as the prize, and [cheats|loses badly|honours the result]."
  - "{@boss.he} [talks|haggles|stalls] for as long as it takes to [get behind the party|size up the party|learn who sent the party], then [offers work|asks {@fee} for peace|strikes if the odds look good]."

room lairs:
  - "{?foe.several}{@foe} [gather|wait] amid a litter of {stock junk}, and the one [in front|at the back] is {@boss}. [{?mindless}{stock orders}|{?animal}{stock instinct}|{?growth}{stock creeping}]"
  - "{?foe.lone}{@foe}, the one called {@boss}, [waits|lies|lurks] amid a litter of {stock junk}. [{?mindless}{stock orders}|{?animal}{stock instinct}|{?growth}{stock creeping}]"

room dragons:
  - "{@foe}, far too strong for a fair fight, [hears every footstep|smells the party at once|misses nothing]. It spares anyone who [praises it well|brings it {a} {stock fine} trifle|tells it news], and notices the loss of a single coin [within the hour|in {stock few} turns]."
  - "{@foe}, [old|fat|half blind] and deadly, has grown too large to leave. It will give {@fee} for [a live goat|a cure for toothache|an hour’s good talk], and [burns|eats] [thieves|bores]."

room spiders:
  - "{@foe} [waits|hangs|sits] [at the hub|in the thick of it], beside a wrapped {stock trade} who [still kicks|is still breathing|has {stock while} to live]. Any tug on the web [brings the spider|draws an attack], and fire [clears the web in a round|frees the victim but burns for {@sting}]."

# A warning, what the trap does, and a way past it.
room traps:
  - "{?built}[Small holes|Rows of holes] [pock|line] the wall at [knee|chest|neck] height. A plate in the marked square fires [darts|bolts|glass needles]: save or take {@hurt}. {stock plate}"
  - "{?built}A [groove|slot] in the ceiling is [bright with wear|dark with grease|edged with hair]. Weight on the marked square releases [a scythe|an axe|a spiked beam]: save or take {@hurt}. {stock plate}"
  - "{?built}The marked square is [scorched|sooty|blistered], and smells of [lamp oil|sulphur|burnt hair]. Treading there looses a [jet|sheet|gout] of flame: save or take {@hurt}, and lose any [scrolls|rope|dry food]. {stock plate}"
  - "{?built}One ceiling block has [no mortar|a fresh crack|a dark stain] round it, and the floor below is [chipped|starred|dented]. It drops on whoever [crosses|stands in] the marked square: save or take {@hurt} and be pinned by one [leg|arm]. {stock plate}"
  - "{?built}Dead [flies|mice|moths] lie round a [vent|grating|nozzle] in the floor. A step on the marked square puffs out gas, and whoever fails a save {stock bane}. [A wet cloth over the face|Holding the breath|Wax in the vent] is [proof against it|protection enough]."
  - "{?built}{!side}The marked square [sounds hollow|has clean edges|is free of dust], and {a} [torn|bloody] {stock garment} is caught at its rim. It [tips|drops|swings] open over [spikes|broken pots|old bones]: save or fall for {@hurt}. {stock plate}"
  - "{?built}{a} {stock metal} [plate|strip] in the marked square [hums|makes hair stand up|is ringed with dead beetles]. It shocks anyone [in metal armour|with wet boots|holding steel] for {@hurt}. [A dropped chain|A thrown spike] [earths|disarms] it for {stock while}."
  - "{?built}A carved {stock emblem} [stares at|gapes at|leans over] the marked square, where the stone is [pitted|bleached|eaten away]. It [spits|sprays] acid at whoever stands there: save or take {@sting} and lose [a shield|a boot|a pack strap]. [A rag|A candle end|A lump of clay] [in its mouth|down its throat] stops it."
  - "{?built}The marked square is [glossy|tacky|oddly clean], with one {stock garment} stuck fast to it. The glue holds a walker for {stock few} turns, unless the [boots|shoes] are left behind. [Spirits|Hot oil|Vinegar] will [loosen|melt] the glue [at once|in a round]."
  - "{?built}A [hairline slit|thin slot] runs along the wall at ankle height, above a [brown stain|sliced {stock garment}]. A [blade|wire|saw] sweeps the marked square when it is trodden on: save or take {@sting} and limp for {stock while}. {stock plate}"
  - "A [gut|horsehair|thin] tripwire [glints|sags|gathers dust] across the marked square. It looses a [bolt|barbed bolt|rusty bolt] from a crossbow [wedged|hidden] by the wall: save or take {@hurt}. {stock wire}"
  - "[Pots|Bones|Cowbells] hang in the shadows overhead, from a cord that [crosses|is pegged across] the marked square. They fall with a [din|crash|clatter] that [is heard in {@den} and |]calls for a wandering roll. {stock wire}"
  - A [noose|loop of rope] lies under [dust|loose grit] in the marked square. It hoists its catch by the ankle, [spilling every pocket|cracking the head for {@sting}], and leaves it [ten|eight] feet up. {stock wire}
  - "A weighted net [bulges|sags|is slung] overhead, and a [peg|stake] holds its line in the marked square. A step there [drops|looses|releases] the net: save or be [tangled|pinned|enmeshed] for {stock few} rounds. {stock wire}"
  - "What looks like {a} {stock fine} {stock trinket} lies [all alone|too neatly] in the marked square. Moving it pulls a thread that drops [a log|a basket of rocks|a bag of scrap iron]: save or take {@hurt}. The bait is painted lead, and [a pole|a thrown boot] springs the trap safely."
  - "[Iron|Rusty|Blackened] teeth [show|glint] through [loose grit|a scatter of rags] in the marked square. They belong to a bear trap, which [snaps|closes] for {@hurt}, and takes [two people|a crowbar] to open. Once sprung with a [pole|stone], the trap can be [carried off|reset elsewhere|sold for 10 gp]."
  - "A clay pot is [balanced|wedged] overhead, and [leaks|dribbles] on to the marked square. A line there tips out [quicklime|lye|ground pepper]: save or take {@sting} and be blind for [a turn|{stock few} rounds]. {stock wire}"
  - "{?wild}A [charred|cracked|bowed] pit prop stands in the marked square, under a [bulging|ticking|sagging] roof. A [brush|nudge] against it brings down [rocks|a slab|a ton of shale]: save or take {@hurt}. It can be [pulled from afar with a rope|braced with a spear|passed by crawling]."
  - "{?wild}[Pale|Swollen] puffballs [crowd|cover] the marked square, round a dead [bat|rat|fox]. They burst if trodden on, and whoever breathes the spores and fails a save {stock bane}. [A wet blanket|A splash of water|Burning oil] makes them [safe|harmless]."
  - "{?wild}Flames [shrink|turn blue|stretch] near the marked square, where a crack [hisses|bubbles|whistles]. A [lantern|torch|candle] carried [over it|within a pace of it] [fires|sets off] the gas, doing {@hurt} to all within ten feet. [Clay|A wet cloak|A wad of rag] [stops|plugs] the crack for {stock while}."
  - "{?wild}{!side}The marked square is [smooth|level] mud, with {a} {stock garment} lying on top. It [swallows|sucks down|takes] a walker to the [knee|waist|chest] at once, and wholly in {stock few} rounds. [A rope and two haulers|A plank|Lying flat and shedding the pack] will [get a victim out|save a victim]."
  - "{?wild}[Fallen|Broken] stone spikes litter the marked square, and more hang above it, [cracked|loose] at the root. Any [shout|heavy step] there brings them down: save or take {@hurt}. [A thrown rock|A long pole] brings them all down safely."
  - "{?built}{a} {stock metal} face in the wall has its [mouth open|cheeks puffed], and the dust before it is blown into [ridges|a fan]. A step on the marked square makes the face [blow out every flame|spit grit for {@sting}|spray a dye that marks the victim as a thief for {stock few} days]. {stock plate}"
  - "{?built}[Four|Six] small sockets, [black with grease|scraped bright], ring the marked square. Bars [spring up|shoot up] round whoever stands there, and hold until [two people bend them|an hour’s filing cuts them]. {stock plate}"
  - "{?built}{!lava}{!furnace}Frost [rims|furs|whitens] the marked square, where a rat lies [frozen stiff|frozen in mid stride]. A [glyph|rune] under the rime freezes whoever steps there for {@hurt}, and [bursts|cracks] any flask. [A torch|Hot water|A handful of embers] [melts|spoils] it for {stock while}."
  - "{?wild}[Pale|Sticky|Glowing] threads hang over the marked square, with [a bat|{stock few} moths|{a} {stock garment}] caught in them. They [cling|wind] to whoever walks through: save or be [hauled up|held fast] and take {@sting} each turn. [A flame|A swung blade|Salt] makes them [shrivel|draw back] at once."
  - "{?wild}The marked square is [wet|crusted yellow|warm], and a hole in it [gurgles|steams|knocks] before it blows. Every [minute|few rounds] it scalds anyone there for {@hurt}. [Counting the beats|Watching two blasts] [gives|shows] a safe moment, and a [big stone|wedged shield] stops it for {stock while}."

# Where a trap is all that a room has.
room trap leavings:
  - "A [dropped|split|beaded|fat] [purse|pouch] with {@fee} lies just where the trap would catch anyone who [stooped|reached] for it."
  - "{a} {stock trade}’s pack lies at the very edge of the trap, and can be [dragged|hooked] clear safely on 3 in 6. [It holds|Inside are] {a} {stock tool} and a healing draught (1d6 hit points)."
  - "{?band.folk}{@band} {@band keeps|keep} a [jar|bag|box] with {@fee} in plain sight beside the trap, as [bait|a lure] for thieves."
  - "The last victim’s [hand|glove|sleeve] lies by the trap, with a [ring|bracelet] worth {@fee} [glinting|showing] on it."
  - "One of {@builder.first}’s [cups|candlesticks|dishes], worth {@fee}, [stands|gleams] just [beyond|behind] the trap."

stock plate:
  - "[A wedge|An iron spike|A dagger] [driven into|jammed in] the edge of the square [locks|disarms] the trap."
  - The trap [resets|rewinds] in [a minute|a turn|{stock few} rounds], with [a ticking|a rattle of chain|a groan] in the wall.
  - "Anything lighter than [a child|a dog|a full pack] [fails to set it off|can cross safely|is safe]."
  - "[A plank|A shield|A ladder] laid [across|over] the square [lets the party cross it safely|bridges it safely]."
  - "A catch [inside|behind|under] a [carved {stock emblem}|loose stone] [by the way in|low on the wall] [turns the trap off|locks the trap]."
  - The trap will work [once|twice|three times] more, and [a thrown pack|a rolled stone|a hard jab with a pole] will [spring it|set it off].

stock wire:
  - The line can be [stepped over|cut|tied off] by anyone who [looks for it|holds a light low|probes ahead].
  - "[A pole|A thrown boot|A long stick] springs the trap [safely|from a distance|with no harm done], and the party can then [set it again|move it elsewhere|take twenty feet of cord]."
  - "{?band.folk}{@band} {@band keeps|keep} the trap [in order|in repair], and {@band comes|come} to [check|inspect] it [daily|twice a day|every other day].{!sealed}"
  - The trap’s maker has marked the safe side with [a chalk cross|a scratched arrow|a knotted rag|a smear of soot|a peg|three pebbles].

# For the traps that the plan shows before it is stocked.
room pits:
  - "{?undermined}The marked floor is only [a crust|a skin|a lid] of [dried mud|rotten boards|dust and cobweb], and [quivers|sounds hollow|sags]. It [breaks|gives way|caves in] over a drop of [ten|fifteen|twenty] feet on to [rocks|rubble|bare stone]: save or take {@hurt}. {stock pit bottom}"
  - "{!side}{!undermined}{?built}The marked floor [sounds hollow|rocks a little|is ringed by a hairline crack], and a [cold|foul] draught rises from it. It [drops|tips|spills] a walker [ten|fifteen|twenty] feet on to [spikes|rubble|broken pots|old bones|bare rock|upturned scythes]: save or take {@hurt}. {stock pit bottom}"
  - "{!side}{!undermined}{?built}[Scratches|Fingernail marks|Scuffs|Footprints] [end at|run up to] the edge of the marked floor, beside {a} [dropped|torn] {stock garment}. It [tips|folds|pivots|splits] under [a walker|any weight|the second to cross] and [shuts again|latches overhead|resets with a click]: save or fall for {@hurt}. {stock pit bottom}"
  - "{!side}{?wild}A mat of [reeds|hide|sticks], [strewn with grit|smeared with clay|too tidy to be natural], covers the marked square. [Under it|Ten feet down|In the hole below] are [stakes|sharpened bones|flint blades|antlers], [smeared with dung|hardened in fire|set in clay]: save or fall for {@hurt}. {stock pit bottom}"
  - "{?side}[Rust stains|Small holes|Dark spots] [dot|ring|speckle] the marked floor. [Iron|Barbed|Bone|Glass] spikes [spring|stab|shoot] up [under any weight|at the second step|a foot high]: save or take {@hurt}. A [purse|ring|buckle] worth {@fee} [lies|glints] among them. {stock plate}"

stock pit bottom:
  - "Through a [crack|gap|chink] a light shows a dead {stock trade} below, with {a} {stock tool} and {@fee}."
  - "The last victim’s [coins|savings] ({@fee}) [glint|shine|wink] up through a [crack|gap|chink]."
  - "The [ledge|rim] is [safe|sound|firm], and from it a [sword|helmet|flask] worth {@fee} can be seen through a gap."
  - "A [strap|cord] caught at the edge leads down to a [purse|satchel|pack] with {@fee}, but [snaps|parts] if it is pulled."

room furnished specials:
  - "{@statue} has a slot marked “[Alms|For luck|Remember me]”. A gold piece buys one reroll before dawn, once for each giver; shaking out the 2d6 gp inside makes it shout “Thief” for a turn."
  - "{@statue} turns on its base, [grinding loudly|with a squeal|at a touch]. Let go, it swings round to point [straight|unerringly] at the treasure in {@hoard}."
  - "{@statue} [complains|mutters|whimpers] of [=the cold|an itch|boredom]. If [=wrapped up|scratched|entertained] for a turn, it tells {stock lore}."
  - "{@statue} [copies|slowly takes on] the face of whoever [looks longest|touches it|speaks first]. The next [wound|curse|poison] meant for that person [cracks|strikes|ruins] the statue instead."
  - "Words on {@altar} offer to [move|shift] a wound. Two people who lay hands on it may pass any damage from one to the other, willing or not, {stock few} times in all."
  - Anything left on {@altar} for [a turn|an hour] is [turned to {stock metal}|mended|swapped for {a} {stock tool}]. It works {stock few} more times, and then the stone [splits|goes cold|crumbles].
  - A voice in {@well} asks for [a story|a name|{stock food}|a lit candle]. In return it [sends up {a} {stock tool}|tells {stock lore}].
  - "[Ten|Fifteen] feet down {@well}, a [ledge|hollow] holds a dead {stock trade}’s kit. It has {a} {stock tool}, and a potion whose drinker {stock boon}."
  - "The water in {@fountain} tastes of [iron|mint|smoke|pears], and a carving shows drinkers who do not know each other. A cupful heals 1d6 hit points once a day, and wipes out all memory of the last [hour|day]."
  - "{?ahead}{@fountain} [reflects|shows] not this room but {@den}, [as it is now|as it was an hour ago]. [A ripple|A dropped coin|A touch] on the water carries [a whisper|one word] there."
  - "[Rust|Poison|Any curse] washes off whatever is [dipped|left a turn] in {@fountain}. The water turns foul after {stock few} uses, and then whoever touches it {stock bane}."
  - "[Knocking|Scratching|Polite coughing] comes from {@tomb}. The corpse inside wants [to be turned over|the date|a drink of {stock drink}], and in return tells {stock lore}."
  - Whoever sits on {@throne} [{?ahead}hears all that is said in {@den}|is obeyed, once, by the next creature met|sees the room as it was in {@builder}’s day]. Getting up takes a save, and whoever fails it {stock bane}.
  - "[A gap|A smudge|A scuff] breaks {@sigil}. If it is mended with [chalk|blood|salt], a small spirit appears, and [fetches one thing|answers one question|carries one message] in return for being let go."
  - Whoever stands in {@sigil} and says the word written round it, “[Hence|Thither|Away]”, is sent to the treasure in {@hoard}, [alone|without any metal|with a loud bang]. It works {stock few} more times, and [only in one direction|never in reverse].
  - "{@shelf} holds {@builder}’s [diary|account book|letters], [swollen with damp|in a childish cipher]. [One page|A late entry] tells of the treasure in {@hoard}. A [scholar|collector] would pay {@fee} for the find."
  - A [quill|pen|stylus] on {@desk} writes by itself, [answering|replying to] whatever is written first. It knows [this place as it once was|{?traps}where the traps are|{?ahead}who is in {@den}], and has ink for {stock few} answers.
  - "{@anvil} rings [by itself|like a bell|a rising scale] when metal is near. A [broken|blunt] blade struck on it {stock few} times is [made whole|silvered for a day|+1 for one fight]."
  - "{@urn} [murmurs|rattles|is warm], for it holds the ashes of a [servant|steward|cook] who wants to be scattered [in sunlight|on running water|at a crossroads]. Whoever [promises|swears] to do it {stock boon}."
  - "{?skull}A skull here [talks|chatters|sings], and was {a} {stock trade}. It [{?traps}shrieks near traps|leads the way to the treasure in {@hoard}|can read any script], if it is carried and [flattered|given {stock drink}|never put in a bag]."
  - "{?bones}The bones [twitch|creep|rattle] towards each other, but lack a [jaw|thigh|hand]. Given [a peg|a stick|a spoon] in its place, they get up and [carry a torch|walk ahead|haul a pack] for {stock while}."
  - "A sleeper in {@bed} dreams of walking unseen through any [two|three] rooms of this place, and sees them truly. Waking takes [an hour|six turns], whatever happens meanwhile."
  - "{?ahead}{?crystal}One crystal holds [a moving picture|a tiny image] of {@den}, [as it is now|a minute late]. Broken off, it [goes on showing it|sheds a candle’s light] for {stock while}."
  - "{?crystal}The crystals [store|repeat] sounds, and give back [an old scream|a quarrel|a lullaby] when [stroked|tapped]. A shard will keep [ten words|one shout|one spoken spell] until it is broken."
  - "{@toadstool} has a [face|mouth], and speaks [very slowly|in a child’s voice|in puffs of spores]. For [a corpse|a pint of {stock drink}|a heap of dung] it tells {stock lore}."
  - "{?water}Something [pale|silver|quick] in the water [returns|throws back] whatever is dropped in, [cleaned|mended|tied in weed]. If fed {stock food}, it brings up {a} {stock fine} {stock trinket} worth {@fee} as well."
  - "{?candles}One candle burns [downwards|black|with a cold flame], and cannot be blown out. While it lasts ({stock few} turns), its light shows [{?secrets}secret doors|invisible things|old footprints]."
  - "{?mosaic}The star in the floor [turns|clicks round] underfoot, and its longest ray points to the treasure in {@hoard}."
  - A weapon in {@rack} [talks|grumbles|mutters], and longs to [see the sea|fight {@band}|be polished]. It is +1 while it is [humoured|praised daily], and [shouts|sulks at −1] when it is not.
  - "{?chains}The chains [stir|rise|rattle] when anyone lies, and [seize|lash] the liar for {@sting}. A [link|length] that is [filed|prised] off goes on [twitching at|warming to] lies for {stock few} days."

room specials:
  - "{a} {stock metal} face in the wall asks for [a song|a joke|a story] that it has not heard. Once pleased, it tells {stock lore}. It repeats all that it hears to the next [passer-by|wanderer]."
  - The ghost of {a} {stock trade} [paces|sits|weeps] here, [looking for|asking after] a lost {stock trinket}. Given any such thing, it [fades|goes out like a lamp], but first tells {stock lore}.
  - An echo here answers questions [in another voice|in rhyme]. It tells the truth {stock few} times a day about [what lies in any one room|who is near|whether a plan is wise], and [lies|jeers|screams] after that.
  - "{?roomy}Things fall [upwards|slowly|sideways] in one corner, where [pebbles|bones] have gathered out of reach. Among them [is|floats] {a} {stock fine} {stock trinket} worth {@fee}."
  - A [mirror|sheet of polished {stock metal}] on the wall shows the room [an hour ago|a minute ahead|as it was when new]. Taken down, it works {stock few} more times, and is then worth {@fee}.
  - A [green|blue|white|violet] flame [floats|hangs|bobs] at head height, and follows whoever [whistles|feeds it oil|bows to it]. It gives light for {stock while}, but [squeals at the sight of blood|hides from any fight|is drawn to gold].
  - A hole in the wall, [an arm|a yard] deep, is labelled “[Fair exchange|Give and take|Trade]”. Whatever is put in is [snatched|drawn away], and {a} [{stock tool}|{stock garment}] is pushed back, or on 1 in 6 a gem worth {@fee}.
  - Sitting against the wall is [one of {@builder.first}’s servants|{!builder}a servant], [asleep|frozen in mid yawn] under [years|an inch] of dust. [A kiss|Salt on the tongue|Cold water] wakes a [willing|cross|talkative] witness, who can say what each room was once used for.
  - "{?ahead}{a} {stock metal} [speaking tube|funnel] in the wall carries sound both ways between here and {@den}. A [ghostly|commanding|familiar] voice might [scare off|draw out|fool] {@band}."
  - No sound can be made [here|within these walls], thanks to a stone {stock emblem} [the size of a fist|set in the roof]. Carried off, it silences ten feet around it for {stock while}.
  - A line of [ants|beetles|snails] spells out words on the [floor|wall], asking for [{stock food}|sugar|crumbs]. Once fed, they [spell out one true answer|draw a map of the two nearest rooms|lead the way to the treasure in {@hoard}].
  - "{a} {stock metal} lever in the wall is marked “[Do not|Only in need|Ask first]”. Pulling it [puts out every flame on this level|rings a bell in every room|{?traps}makes every trap on this level click aloud], and it [snaps off|resets in a day]."
  - A painted {stock figure} on the wall [holds out|offers] {a} {stock tool}, which can be taken and is real. The figure then [holds out an empty hand|waits, palm up], and whoever gives nothing back {stock bane}.
  - "{a} [stuffed|wooden|{stock metal}] {stock emblem} on a bracket [announces|insults|names] everyone who enters, [loudly|in verse]. It can be [carried off as a sentry|bribed with {stock food}|gagged], and is worth {@fee} to [an innkeeper|a showman]."
  - Frost [furs|covers] one wall, round {a} {stock metal} nail that does {@sting} to a bare hand. Drawn with [tongs|a thick glove], it will freeze [a pool hard enough to walk on|{?locks}a lock until it shatters|a blade until it shatters], {stock few} times in all.
  - An hourglass is [chained|bolted] to the wall, full of fine sand. While it runs (one turn), [wounds do not bleed|torches do not burn down|nothing wanders] on this level, but whoever turns it {stock bane}.

# Empty rooms.
room finds:
  - "A dead {stock trade} [sits|lies] against the wall, with {a} {stock tool} and a purse of {@fee}. The body is [swollen|crawling] with [grubs|mould], and whoever [searches|robs] it bare-handed must save or take {@sting}."
  - "{?ahead}{?band.folk}{?band.several}A bell pull marked “[Callers|Deliveries|Ring and wait]” hangs by the way in. Ringing brings an escort to {@den} in a turn, and ends any hope of surprise; the pull can be cut down for [thirty|sixty] feet of wire."
  - "{!sealed}[Fifty feet of rope and a lantern|A week’s food and a lantern] lie by the wall, with a note that says “[Needed|Please leave this] for the way out”. The owner, {a} {stock trade}, limps back in {stock few} days, and dies here if they are gone."
  - "{!sealed}A [thin|one-eyed|shivering] [cat|dog|goat] is sheltering here. If fed, it follows the party and [balks at|stops short of] every trap, but it [cries out|bolts noisily] whenever the party tries to hide."
  - "{a} {stock trade}’s [purse|satchel] hangs from a spike, with {@fee} and a letter that begs the finder to take the money to [a sick mother|a debtor’s prison|an orphan]. Whoever does so gains a friend who will [hide|house|vouch for] the party."
  - "[Dried peas|Nutshells|Bits of glass] have been [spread|scattered] across the floor as an alarm, round a [pouch|tin|jar] with {@fee}. Whoever crosses without [sweeping a path|going on hands and knees] is heard by the nearest creatures."
  - "{?ahead}{?band.folk}{?band.several}A [cloak|hood] of the kind that {@band} wear hangs here to dry. It would get its wearer as far as {@den}, but its owner [owes everyone money|is wanted for sleeping on watch]."
  - "{?band.folk}{?ahead}{!staged}A [tally|rota] [chalked|scratched] on the wall shows that {@band} {@band sleeps|sleep} [at noon|from dusk to midnight|at dawn], when {@den} has [one sentry|no sentry]."
  - "{?band.folk}{?band.several}{?ahead}A forgetful guard has [chalked|scratched] two passwords on the wall, “{stock passwords}” and “{@password}”. The first is [out of date|last week’s] and starts a fight with {@band}, but the second gets a stranger safely to {@den}."
  - "The strap of a pack hangs from a ledge [twelve|fifteen] feet up, and the pack holds {a} {stock tool} and {@fee}. The wall is [slick|crumbling], and a climber with no rope must save or fall for {@sting}."
  - "{?through}A stone over the way in is [loose|cracked through]. [A shove with a pole|A tug on a rope] would drop it on a pursuer for {@hurt}, and it falls by itself if there is a fight here."
  - "{?band.folk}{?rival.talks}{!tie}A [notice|placard|scrawl] from {@boss} offers {@fee} for [news of the plans of|a prisoner taken from] {@rival}, payable in {@den}."
  - "Someone has [started|abandoned] a tunnel here, [three|four] feet deep, and the corner of a box shows at its end. A turn’s digging frees {@fee}, but unless the roof is [propped|shored up] it falls on the digger for {@sting}."
  - "A [cheap|tin|wooden] [marker|memorial] names {a} {stock trade} who died here, and asks the finder to tell [a sister|a creditor|an innkeeper] in the nearest village, who would give {@fee} for the news."
  - "A [gem|garnet|pearl] worth {@fee} [glints|shines] at the back of a [crack|hole], an arm deep. [A scorpion|An adder|A centipede] lives there too, and does {@sting} to a [bare|groping] hand unless it is [smoked|lured] out."
  - "A healing draught (1d6 hit points) [lies|has been left] {stock nook}, beside a flask of [lye|lamp spirit] that looks just the same and does {@sting}. Only the draught smells of [honey|mint|aniseed]."

room furnished finds:
  - "{@crate} is packed with {stock junk}, round a [glass|porcelain] [bowl|lamp|figure] worth {@fee}, which breaks if the crate is [smashed|tipped out] or its bearer falls."
  - "A silvered [weapon|blade] worth {@fee} is jammed in {@rack}. Unless two people [ease|work] it out, the other weapons [crash|clatter] down on the taker for {@sting}."
  - "{@cask} has [a gallon|a few pints] of [good|excellent] {stock drink} left in it, which would fetch {@fee} or buy [a parley with|an hour’s truce with] {@band}.{?band.talks}"
  - "One [book|volume] on {@shelf} is worth {@fee}, but is all that holds up the shelf above. Unless something takes its place, the shelf [crashes|comes] down for {@sting}."
  - "Worn knee marks lead the eye to a [drawer|panel] in {@altar}, which hides {stock few} vials of holy water, each good for 1d8 damage to the undead. Force [smashes|breaks] them, but the catch opens for anyone who [kneels|presses both ends]."
  - "{@urn} [clinks|rattles], for there is {a} {stock fine} {stock trinket} worth {@fee} under the ashes inside. [Smashing|Upending] it raises a cloud, and all nearby must save or [cough|choke] for a turn."
  - "{?band.folk}{?band.several}{?ahead}{@band} {@band drinks|drink} from {@fountain}, so anyone who [waits|hides] nearby for an hour can [catch one alone|overhear the password, “{@password}”, which gets a stranger safely to {@den}]."
  - "Something [glints|shines] at the bottom of {@well}: {a} {stock fine} {stock trinket} worth {@fee}. The old rope [snaps|parts] under anyone in armour, who falls for {@hurt}."
  - "{?rubble}A [boot|strap|sleeve] sticks out of the rubble. A turn’s digging uncovers a dead {stock trade} with {@fee}, but on 2 in 6 [more rock falls|the heap slides] for {@sting}."
  - "{?rubble}A [seam|streak] of [silver|garnets|turquoise] worth {@fee} shows in one block of the rubble. Carrying the block takes two people, and breaking it up takes [an hour|a hammer] and spoils half."
  - "{?bones}The bones are those of {a} {stock trade}, whose {stock fine} {stock trinket} bears a name. It would sell for {@fee}, but the family would give twice that, and [ask how the party came by it|want the bones fetched too]."
  - "{?straw}{!sealed}The straw is [still warm|hollowed by a sleeper], and hides {@fee}; whoever sleeps here (roll a wanderer) is back in {stock few} turns, and [tracks|follows] any thief."
  - "{?crystal}One [loose|cracked] crystal, worth {@fee}, [holds up|props up] a cluster of others. Unless they are [padded|wedged] first, they fall for {@sting} on whoever [draws|pulls] it out."
  - "{@stalagmite} has grown round {a} {stock fine} {stock trinket} worth {@fee}. [Vinegar|Sour wine] frees it in a turn; a hammer is quicker, but [ruins|smashes] it on 3 in 6."
  - "{@bed} has {@fee} [sewn|stitched] into its mattress, which also holds [a needle|a fish hook] that does {@sting} to anyone who [gropes|feels] for the money instead of cutting it out."
  - "{?pick}The pick marks a seam where each hour’s work frees [ore|nuggets] worth {@fee}. After {stock few} hours the roof [falls|comes down] for {@hurt}."
  - "{?water}{a} {stock fine} {stock trinket} worth {@fee} lies [six|ten] feet down in the water, and a diver with no rope must save or be [caught in weed|seized by cramp] and take {@sting}."

room treasure:
  - "{?coins}[Raking|Sifting|Digging] through the loose coin turns up {@loot}."
  - "{!coins}{@loot}, [under some {stock junk} in|beneath the false bottom of] {@chest}."
  - "{!coins}{!chest}{!best}{stock bag} {stock nook} [holds|contains] {@loot}."
  - "{!coins}{!chest}{!best}[Hidden|Stowed] {stock nook} is {stock bag} with {@loot}."
  - "{!coins}{!chest}{?best}{@loot}, [in a pit under a slab that rings hollow|walled up behind fresh mortar|in a sack that is hoisted to the roof|in a box under a heap of old bones]."
  - "{!coins}{!chest}{!best}{@loot}, [wrapped|knotted|rolled] in {a} [old|torn|patched|mouldy|faded] [cloak|shirt|blanket] and [left|hidden] {stock nook}."

stock bag:
  ["a [leather|canvas|patched] bag", "{a} [iron|wooden|dented] box", an oilskin bundle, a wicker basket, a saddlebag, "a [tool|blanket] roll"]

room magic:
  - "[With the rest|In the same place] [is|lies] {@magic}."

# What makes a choice of a treasure that has no guard and no trap.
room catches:
  - "{?band.folk}{?band.several}One of {@band} has been [skimming|hiding] all this from {@boss.first}, checks it [daily|every night], and will [hunt a thief alone|do any favour to keep it secret]."
  - "{?band.talks}{@boss.first} has [left|planted] it all as [bait|a test of honesty], and will know the [notched|clipped|bent] coins at a glance."
  - "{!coins}[Drips of candle wax|Knee prints|Finger marks] give the place away, and a [thread|hair] across it leads to a [bell|rattle] that calls for a wandering roll."
  - "{!coins}A [chalk cross|scratched arrow] marks the spot, where [a scorpion|an adder] now lives, and does {@sting} to a hand that goes in before a stick."
  - "{!coins}[A corner|A strap|A gleam] shows, but everything is [wedged|stuck] fast, and freeing it takes [an hour|three turns]; [a hard pull|force] is quicker, but [spills|sends] a third of the coins down a crack."
  - "A note with the treasure says “[Counted|I will know|Back soon]”, and is signed by a [vengeful|well-armed] {stock trade}, who tracks down any taker in {stock few} days."
  - "The coins are [furred|dusted] with mould, and a dead [rat|mouse] lies by them. Anyone who [handles|gathers|counts] them before they are [scorched|washed|soaked in vinegar] must save or take {@hurt}."
  - "The ghost of {a} {stock trade} [points to it all|sits over it], asking that half go to [an orphan|a widow] in the nearest village, and [wails|sobs] all night beside anyone who keeps the lot."

# The one record of where the best treasure lies.
room leads:
  - "The scraps of a torn [map|letter|plan|will] [lie about|are scattered|lie in the dust|stir underfoot|lie in a corner]. Once [pieced|fitted|pasted] together, which takes [a turn|an hour|patience], they [reveal|describe|give away] the [hiding place|whereabouts] of the treasure in {@hoard}."
  - "Directions to the treasure in {@hoard} are [scratched|chalked|inked] [on the roof|high on the wall], [too small|too faint] to read from below. [The rock|The wall|The stone] is [slick|crumbling|greasy], and [a climber with no rope|anyone who climbs unroped] must save or fall for {@sting}."
  - "A [scorched|sodden|mouldy|brittle] [page|letter] lies by the wall, and [falls apart|crumbles] unless it is [lifted on a blade|read where it lies]. In it {@builder.first} tells [an heir|a steward|a sweetheart|a cousin|a partner] [how|where] to find the treasure in {@hoard}."
  - "A [notebook|wax tablet|pocket book] left by {a} {stock trade} [describes|tells of] the treasure in {@hoard}, in [mirror writing|a cramped hand] that takes a turn to read."
  - "{?band.folk}{?band.several}One of {@band} has [chalked|scratched|daubed] [directions to|a map of the way to] the treasure in {@hoard}, and hidden the work under [mud|soot|clay] that [water|a wet rag] will remove."
  - "{?fall.mutiny}Two of {@builder.first}’s servants lie long dead, each with a [knife|skewer] in the other’s ribs. The slate that they fought over tells of the treasure in {@hoard}, but snaps unless the fingers are [oiled|eased] open."

# After “tells”.
stock lore:
  - "of the treasure in {@hoard}"
  - "{!hoard}{?ahead}{?band.talks}who is in {@den}, and what {@boss.first} wants"
  - "{!hoard}{?ahead}{?band.folk}the password of {@band}, which is “{@password}”"
  - "{!hoard}{?traps}how to get past the nearest trap"
  - "{!hoard}what [waits|lies] in any one room that the party [picks|asks about]"

room poor chests:
  - "{?one}{@chest} holds [only|nothing but] {stock junk}[ and dust| and cobwebs|]."
  - "{!one}The chests here hold [only|nothing but] {stock junk}[ and dust| and cobwebs|]."

room prizes:
  - "{?sought.hostage}The {@prize} of {@seeker} ({@seeker.den}) hangs [from the roof|overhead] in a [net|basket|hammock], out of harm’s way. The [hostage|prisoner] is too [stiff|weak|proud] to walk, and [grumbles|gives directions|sings] loudly enough to double the wandering rolls."
  - "{?sought.siege}The {@prize} that {@seeker} ({@seeker.den}) needs is [slung|hung] from the roof, and takes two people to carry."
  - "{?sought.blame}The {@prize} that {@seeker} ({@seeker.den}) is accused of stealing [glints|shows] in a rats’ nest by the wall, covered in tooth marks."
  - "{?sought.tribute}The {@prize} lies {stock nook}, where {@seeker} ({@seeker.den}) [hid|left] it."
  - "{!sought.hostage}{!sought.siege}{!sought.blame}{!sought.tribute}The {@prize} that {@seeker} ({@seeker.den}) [wants|seeks] lies {stock nook}, and [a corner of its wrapping shows|scuff marks lead to it]."

room keys:
  - "{a} {@key}, for {@way}, [lies|is hidden] {stock nook}."
  - "{a} {@key}, which [opens|unlocks|fits] {@way}, [lies|is tucked] {stock nook}."
  - "{a} {@key} [hangs|dangles] from a [nail|spike|hook] [in plain sight|above head height|behind a cobweb], and [opens|unlocks|fits] {@way}."
  - "{?seat}{?band.talks}{@boss.first} [carries|keeps] the {@key} that [opens|unlocks|fits] {@way}."

room locks:
  - "{@way} {@way opens|open} to the {@key} ({@place}), or to [a lockpick|a thief’s tools|a bent wire and an hour|a turn with a crowbar|a turn’s noisy work with an axe]."
  - "{@way} {@way needs|need} the {@key} ({@place}), and [forcing|breaking] {@way it|them} takes [a crowbar|two turns|an axe|two strong people|a sledgehammer]."
  - "{!place}The {@key} for {@way} lies [under a stone|on the lintel|in a crack] just outside."

room clues:
  - A [chalk|charcoal|scratched] [sketch|plan|map] on the wall [marks|shows|rings] {@way}.
  - A [mason’s|builder’s|digger’s] [bill|note|tally], {stock nook}, [charges for|lists|mentions] {@way}.
  - "Inked on the [arm|cuff] of a dead {stock trade} are directions to {@way}."
  - A [note|message|warning] [cut|daubed] [over the way in|low on the wall] [tells of|points to|gives away] {@way}.
  - A [scrap|strip] of [vellum|hide|linen], {stock nook}, is headed “[Ours|Tell nobody|The quick way]”, and shows {@way}.
  - A [child’s|servant’s|sentry’s] [drawing|doodle], [in soot|in wax], shows someone [vanishing|slipping] through {@way}.
  - A [roof tile|slate|potsherd] {stock nook} is [scratched|scored] with directions to {@way}.

room secret doors:
  - A secret door in the {@wall} [opens|swings in|slides back] when {stock catch}.
  - "{stock tell} a secret door in the {@wall}, which [opens|unlatches] when {stock catch}."

stock tell:
  - "[A draught|A line of soot|A curved scrape|A hairline crack|A hollow sound] [betrays|gives away|marks]"

stock catch:
  - "{?built}{a} {stock metal} [hook|ring|stud] is [turned|pulled|pressed]"
  - "{?built}a carved {stock emblem} is [twisted|pushed in|pulled]"
  - a [loose|pale|worn] stone is [pressed|kicked|drawn out]
  - it is [pushed|shouldered|struck] [at one edge|by two people|three times]
  - "[a blade|a finger|a coin] is [slid|pushed] into a [slot|crack] beside it"
  - a hidden [cord|chain|peg] is [pulled|tugged|lifted]
