# What a stocked dungeon is, who holds it, and who walks its passages. A job replaces any table by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

dungeon titles:
  - The {stock title words} {stock title places}
  - The {stock title words} {stock title places}
  - The {stock title places} of the {stock title words} {stock title beasts}
  - The {stock title places} of {@builder}
  - "{@builder.first}’s [Folly|Last Work|Undoing|Retreat]"
  - The {stock title places} [under|beneath|below] {stock title beasts} [Hill|Crag|Moor|Tor]

stock title words:
  [Hollow, Sunless, Broken, Whispering, Bitter, Crooked, Shuttered, Rusted, Pale, Hungry, Forsaken, Salt, Brazen,
   Silent, Weeping, Ninth, Blind, "{?fall.flood}Drowned", "{?fall.fire}Ashen", "{?fall.curse}Accursed",
   "{?fall.quake}Riven", "{?fall.plague}Fevered"]
stock title beasts:
  [Heron, Boar, Raven, Toad, Stag, Moth, Adder, Hound, Owl, Ram, Wolf, Hare, Bell, Lantern, Crown]

stock title places:
  - "{!place.caves}{!place.mine}{!place.crypts}{!place.maze}{!place.house}[Halls|Vaults|Cellars|Undercroft|Galleries|Chambers]"
  - "{?place.caves}[Caves|Caverns|Deeps|Grottoes|Hollows]"
  - "{?place.mine}[Delvings|Workings|Deeps]"
  - "{?place.crypts}[Crypts|Tombs|Catacombs|Vaults]"
  - "{?place.maze}[Maze|Labyrinth|Windings]"
  - "{?place.house}[House|Hall|Lodge]"

dungeon holders:
  - "{dungeon ties}"
  - "{!tie}{stock now} {@band} {@band holds|hold} the best rooms, but {@band has|have} yet to [drive out|get rid of] {@rival}."
  - "{!tie}{?rival}{!rival.talks}Lately {@band} moved in, and [disturbed|stirred up|woke] {@rival}."
  - "{!rival}Now {@band} {@band has|have} [moved in|made a home of the place|taken the place over], and {@band means|mean} to stay."

stock look:
  - "wears {@builder.first}’s old [hat|cloak|gloves]"
  - has lost [an eye|an ear|two fingers]
  - carries {a} [tame|stuffed|dead] [toad|newt|hare|raven] everywhere
  - "[smells|reeks] of {stock smell}"
  - is hung with stolen [keys|buckles|medals]
  - "{?rival.talks}bears a [scar|bite mark] from {@rival.boss}"
  - "has taken to wearing {@builder.first}’s {@badge} badge"
  - wears a necklace of [nails|forks|teeth|candle ends]
  - "is never without a [cudgel|whetstone|pipe]"
  - "wears a [dented|looted] helmet"

stock manner:
  - sniffs everything that is offered
  - laughs before every threat
  - cannot refuse a wager
  - believes any flattery
  - repeats the last word of every sentence
  - is terrified of [mirrors|geese|owls|dogs]
  - never forgets a name
  - misquotes proverbs
  - consults a pair of dice on everything
  - haggles over everything
  - weeps at music
  - trusts whoever spoke last
  - answers every question with another
  - shouts every word
  - claims to be the heir of {@builder}
  - counts everything aloud

stock mark:
  - "{?mindless}wears [a rusted crown|a chain of office|a captain’s sash|a torn plume]"
  - "{?mindless}[drags a length of chain|carries a dead lantern|is run through by a spear]"
  - "{!mindless}is [half as big again as most|bleached white|scarred all over]"
  - "{!mindless}[trails a broken chain|carries a snapped spear in its side|wears a broken collar]"

dungeon nicknames:
  - Old [Rattle|Scratch|Patience|Hob|Grumble|Misery|Clatter|Nobody]
  - "[Long|Grey|Black|Mad|Slow] [Tom|Meg|Jack|Nan|Ned]"

dungeon leaders:
  - "{?talks}{?foe.several}[Their {@boss.title} is|They follow|They answer to|They obey] {@boss} ({@den}), who {@look}[{?staged}|{!staged}, and {stock manner}]."
  - "{?talks}{?foe.lone}This is {@boss}, who {@look}[{?staged}|{!staged}, and {stock manner}]."
  - "{!talks}{?foe.several}The [foremost|first] of them {stock mark}, and is known to [looters|the locals|trappers] as {@boss} ({@den})."
  - "{!talks}{?foe.lone}[Looters|The locals|Trappers] call it {@boss}, and it {stock mark}."

stock reward:
  - "will [pay|give] {@fee}"
  - "{!staged}offers {@fee} and [safe passage|a safe place to sleep]"
  - "{?foe.several}{?folk}will lend [a fighter|a porter] for [a day|a week]"
  - "{?folk}will give a [ring|buckle|bracelet] worth {@fee}"

dungeon errands:
  - "{@boss.he} has been robbed of {a} {@prize}, which the thief [hid|dropped] in {@prize.room}. For its [quiet|discreet] return {@boss.he} {stock reward}."
  - "{@boss.he} has [dreamt|been told] that the {@prize} in {@prize.room} [brings luck|wards off the dead], and for it {stock reward}."

dungeon wants:
  - "{?folk}{!staged}{@boss.he} needs a healer for [a rotten tooth|an old wound|a racking cough], and in return {stock reward}."
  - "{?talks}{@boss.he} wants [to be made a knight|a portrait painted|a song made in {@boss.his} honour], and in return {stock reward}."
  - "{?talks}{@boss.he} wants [a deed to this place|a pardon|a treaty with the nearest village], [real or forged|with a seal on it], and in return {stock reward}."
  - "{?folk}{@boss.he} wants {stock few} good [swords|crossbows|mail shirts] before the next fight, and in return {stock reward}."
  - "{?talks}{?undead}{@boss.he} wants [news of {@boss.his} descendants|{@boss.his} name cut on a proper gravestone|one living guest at table each night], and in return {stock reward}."
  - "{?mindless}Whatever else {@foe.they} {is|are} doing, {@foe.they} {stands|stand} [aside|to attention|still] for a turn for anyone who [shows {@builder.first}’s badge, {a} {@badge}|gives a soldier’s salute]."
  - "{?mindless}{@foe.they} {seeks|seek} only [to finish a last duty|to be relieved of duty], and will [stand still|kneel] for a turn at the sound of {stock sound}."
  - "{!talks}{!mindless}{@foe.they} {wants|want} [food|warmth|quiet], and will follow a trail of {stock food} [anywhere|into any trap|as far as the daylight]."
  - "{?folk}{@boss.he} wants [a priest|a fiddler|a cook] for [a wedding|a birthday|a feast] in {stock few} days, and in return {stock reward}."
  - "{?talks}{!staged}{@boss.he} wants the next party of [treasure hunters|tax collectors|pilgrims] [led here|sent away|robbed], and in return {stock reward}."

dungeon quarrels:
  - "{?talks}{?rival.talks}{@boss.he} owes {@rival.boss} [{@fee}|a year’s {stock drink}], and would rather [kill than pay|hire killers than pay|fight than admit it]."
  - "{?talks}{?rival.talks}{@boss.he} [fears|expects] an attack by {@rival}, and will pay {@fee} to anyone who [spies out|counts the heads in|starts a fire in] {@rival.den}."
  - "{!chief}{?talks}{?rival.talks}{@boss.he} suspects [every stranger|anyone with a lantern] of spying for {@rival.boss}, until shown [a trophy|something stolen] from {@rival.den}."
  - "{?talks}{!rival.talks}{@boss.he} [dreads|hates|has twice been routed by] {@rival}, and will pay {@fee} to see {@rival.den} [cleared|emptied|walled up]."
  - "{!talks}{@foe.they} [{attacks|attack}|{goes|go} for|{hunts|hunt}] {@rival} [on sight|before anyone else|at any chance], and will follow anyone who carries [a rag|a boot] from {@rival.den}."
  - "{!talks}{@foe.they} will not share the place with {@rival}, and if [driven|lured|led] to {@rival.den} would [fight to the death|start a fight that cripples both sides]."
  - "{?talks}{?rival.several}{!rival.talks}{@boss.he} [wants|means] to use {@rival} as unpaid guards, and will pay {@fee} to have them [lured|herded] from {@rival.den} to the way in."

dungeon wanderers:
  - "{?folk}{!seat}{@foe}[ from {@home}|], [hunting for|calling for|setting snares for] a runaway [goat|piglet|ferret|goose] called [Duchess|Supper|Captain|Biscuit], and friendly to anyone who helps."
  - "{?folk}{!seat}{@foe} [on patrol|on watch|making the rounds][ from {@home}|], who {demands|demand} [the password (“{@password}”)|a toll of 1 gp a head] and [can be bluffed|{has|have} no stomach for a fight|will fight if refused]."
  - "{?folk}{!tie}{!seat}{@foe} [creeping|limping|running] back from a raid on {@rival}, with [a stolen {stock tool}|a bag of {stock food}|a captured {stock garment}], and [offering 10 gp to anyone who delays the pursuit|apt to take the party for pursuers]."
  - "{?folk}{!seat}{@foe}, [deserting|sneaking off|making for daylight] with [stolen [bedding|boots|candles|rope]|a bag of {stock food}], and ready to [describe {@home}|tell all about {@boss}] if allowed to go."
  - "{?folk}{!seat}{@foe}, drunk on {stock drink}, [singing|weeping|boasting] about [{@boss}|{@rival}|better days], and [ready|happy] to [answer any question|talk to anyone]."
  - "{?folk}{!seat}{@foe}, [limping|badly bruised|frightened by {stock sound}], and [willing to pay|offering|promising] [10 gp|a day’s food|a flask of oil|a good knife|three torches] for an escort to {@home}."
  - "{?folk}{!seat}{@foe} [stretching a tripwire|scattering caltrops|greasing the floor] to catch {@rival}, and [offering 5 gp for help|facing the other way|paying helpers in {stock food}]."
  - "{?talks}{!seat}{!staged}{@foe} with [a message|word|a note] from {@boss} for [the first strangers met|all intruders|any newcomers]: [come to {@home} and state your business|leave within the hour or be hunted|there is paid work in {@home}]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [following|keeping pace with|watching] the party from beyond the light, and asking for [names|news|a taste of blood|the date]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [mimicking|borrowing] the voice of [a lost child|a hurt {stock trade}|one of the party], to [lure someone away|see who answers]."
  - "{?talks}{!folk}{!seat}{@foe}, [dragging|carrying|searching] a dead {stock trade}, and [unwilling to share|ready to sell the boots|in a good mood]."
  - "{?talks}{?seat}{@boss}, {@foe}, [pacing the bounds|looking for a lost {stock trinket}|out for food], so that {@home} is empty for {stock few} turns."
  - "{?mindless}{@foe}[ from {@home}|], [marching|shuffling|pacing] an old round with [a dead lantern|an empty tray|a furled flag], and attacking anyone who does not [stand aside|fall in behind]."
  - "{?mindless}{@foe}[ from {@home}|], [dragging|carrying] a dead {stock trade}, whose purse still holds [2d6|3d6] gp."
  - "{?mindless}{@foe}[ from {@home}|], [standing stock still|facing the wall|lying in the passage] until [a light passes|someone speaks], and then attacking."
  - "{?mindless}{@foe}[ from {@home}|], [sweeping|scrubbing|dusting] the passage with [a bald broom|a rag], and attacking anyone who treads on the clean part."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [following|drawn by] the smell of [the party’s rations|blood|lamp oil], and [easily bought off with food|slow to give up]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [dragging|worrying at|feeding on] {a} {stock trade}’s pack, which still holds 2d6 gp."
  - "{?animal}{!seat}{@foe} [fleeing|bolting] from [something larger|smoke|a falling stone], straight [through|at|past] the party[ towards {@home}|]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [asleep|lying still|at rest] [across the passage|just round the corner], and roused by [any light|clinking mail|a raised voice]."
  - "{?growth}{@foe}[ from {@home}|], [inching|creeping] towards [warmth|the nearest light|the smell of food], with a gem worth 20 gp stuck to {@foe.them}."
  - "{?growth}{@foe}[ from {@home}|], spread over a dead {stock trade} whose purse (2d6 gp) is just within reach."
  - "{!talks}{?seat}{@foe}, the one called {@boss}, [prowling|ranging] far from {@home}, which is empty for {stock few} turns."
  - "{?talks}{?seat}{@boss}, {@foe}, [on the way to spy on|back from watching] {@rival}, and [glad of an ally|eager for news of {@rival.den}]."
  - "{?talks}{?seat}{@boss}, {@foe}, [asleep|sulking|brooding] [in the passage|against the wall], and [easily surprised|deaf to quiet feet]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [sniffing|casting about] for [the party’s trail|an escaped {stock trade}], and [thrown off by any strong smell|slowed by any dropped trinket]."
  - "{?talks}{!folk}{!seat}{?foe.lone}{@foe}[ from {@home}|], [wrapped in {a} {stock trade}’s cloak|hooded like a pilgrim] and asking, [hoarsely|too politely], for [the way out|a light|company]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [chasing|closing on] a [rat|bat|lizard|toad], and turning on anyone who [gets in the way|runs]."

dungeon leavings:
  - Each holds {stock junk} and, on [1|2] in 6, {a} {stock fine} {stock trinket} worth [2d6|3d6] gp.
  - Each has {stock junk} on top and, on [1|2] in 6, [3d6 gp|{a} {stock tool}|a flask of {stock drink}] underneath.

dungeon secret doors:
  - Each is marked by a small {stock emblem} [scratched|cut|painted] [at knee height|near the roof|beside it], and opens when that is [pressed|struck|rubbed].

dungeon portcullises:
  - Each is [rusted|warped|clogged with grit], and takes [two|three] people to lift; it rises with a [shriek|rumble|clatter] that ends any hope of surprise.
  - Each takes [two|three] people to lift, and [drops|crashes down|slides shut] again [at once|in a round|in a minute] unless it is [propped|wedged|spiked].

dungeon stuck doors:
  - Each gives to [a shoulder|a kick] on 2 in 6, or to a crowbar at once, and every failure [alerts|warns] whatever is beyond.

dungeon spare keys:
  - Where no room holds a door’s key, it lies [under a stone|on the lintel|in a crack] within reach of that door, and a turn’s search finds it.
