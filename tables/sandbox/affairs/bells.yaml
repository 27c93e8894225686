affairs:
  - "The Sleeper’s Bells // silver bells // Something vast sleeps under this country, kept quiet by three silver bells that are rung once a year at {@here}. [Two|Three|Four] months ago the bells vanished from their belfry, and the day for ringing passed in silence. Now [wells slop over|dogs will not lie down|cracks cross the fields], and every creature in the wild is restless. // Rung together in their belfry, the bells put the sleeper back to sleep. // The sleeper turns over: an earthquake throws down half of {@here}, and opens new ways into every dungeon. // The sleeper stirs: chimneys fall in {@here}, and wandering monsters come on 2 in 6 tonight. // A chasm opens across {@here}, and swallows a stable; something below is breathing."

tokens:
  - "{?silver bells}the treble bell // puts d6 listeners to sleep, once a day (save) // A tinker bought it from {@traitor}, rang it at an inn, and was robbed of it as he slept."
  - "{?silver bells}the tenor bell // calms any beast that hears it, for ten minutes // A drover bought it from {@traitor} for his lead ox, and the ox was stolen and eaten here."
  - "{?silver bells}the bass bell // shakes down ten feet of wall, once a week // A tomb robber bought it from {@traitor} to break in here, and did not come out."

traitors:
  - "{?silver bells}sexton // the sleeper woken // is hollow-eyed, and offers to keep any bell safe in the crypt; {@traitor.he} is the traitor. // {@traitor}, the sexton, sold the bells. The sleeper speaks in {@traitor.his} dreams, and has promised to spare {@traitor.him} alone. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} weeps with relief, and tells the old lore. // Unless unmasked, {@traitor} burns the bell ropes of {@here}; new ones take three days to twist."

traitor rumours:
  - "{?silver bells}Somebody in {@there} had a key to that belfry, and I know who is not sleeping."

home troubles:
  - "{?silver bells}the bells rung again // The belfry is empty, and leans further [daily|with each tremor]. {@keeper}, who counts the tremors, expects the worst on {@last day}; {@person.first} offers {@offer} a bell."

home rooms:
  - "{?silver bells}1 // Belfry // Three ladders rise thirty feet to three empty bell frames, and a crack in the floor breathes in and out. A rope lowered into it comes up chewed. // H3..L7 // stone // H3 ladder, J3 ladder, L3 ladder, J5 rubble, L6 chains // J7 south double"
  - "{?silver bells}2 // Crypt // Someone has been lying with an ear to the floor. {@proof} sacking behind the tomb bears the ring marks of three bells, and is stencilled with the sexton’s name. // D4..G7 // stone // D4..D5 tomb, F4 urns, D7 sacks, G4 candles // G6 east door"
  - "{?silver bells}3 // The sexton’s kitchen // {@traitor.first} has not slept in weeks, and jumps at every tremor. “Do you not think that it has slept long enough, poor thing?” // {front room}"
  - "{?silver bells}4 // Bedroom // The door is locked. {@proof} under the bed are a packed trunk, 120 gp, and three receipts for “scrap silver”. // {back room}"
  - "{?silver bells}5 // The inn // {@witness}, the pot scrubber, wants 10 gp and a promise of safety before speaking. {@proof} {@witness.he} saw the sexton wheel a clinking barrow out by night. // {inn room}"

last foes:
  - "{?silver bells}troglodyte"

endings:
  - "{?silver bells}The bells must be hung at the top of the ladders in the belfry (1), and rung for six rounds with a ringer to each. At the first stroke the crack gapes, and the sleeper’s worshippers climb out, two a round: {@who}. Every second round a tremor comes, and anyone on a ladder must save or fall for d6 damage. If a bell stops, the count starts again. // A lullaby, sung without a break, stills the tremors for as long as the singer is unhurt. // Each bell that is hung and rung puts off the disaster by a week. // The ringers are given the belfry and its tithe, 600 gp a year, and must be there every year to ring. The crack in the floor does not close, and there are steps in it."

affair wants:
  - "{?silver bells}{calling} // a child woken // has a child who [sleeps on|will not wake], dreaming the sleeper’s dreams; any silver bell would end it, for {@reward}."

traces:
  - "{?silver bells}{byname} Crack // A new crack breathes in and out with the sleeper; [twenty|thirty] feet down, reachable between breaths (save or take {mishap}), lies {finds}."
  - "{?silver bells}{byname} Slip // A tremor has buried a [hut|byre] with {a} {trade} inside; an hour’s digging earns {finds}, and directions to {@token}."
  - "{?silver bells}{byname} Eye // A round [pond|tarn|pool] has begun to [blink|weep|follow passers-by like an eye]. Whoever looks into it shares the sleeper’s dream, and learns where {@token} lies, but must save or sleepwalk toward the nearest crack every night for a week."
  - "{?silver bells}{byname} Ridge // A new ridge, warm and [ribbed|scaly|hairy], has risen across a [farm|pasture]. The farmer is cutting [steaks|slabs|strips] from it, and sells them at 1 gp; unless he is stopped, the disaster comes two days sooner."
  - "{?silver bells}{byname} Sleepers // A whole [hamlet|wedding party|caravan] lies asleep [in the open|where it stood], breathing in time. Any silver bell wakes them, and they give 50 gp; a looter finds 30 gp, and must save or lie down beside them for a day."
  - "{?silver bells}{byname} Hollow // Worshippers of the sleeper are drumming on the ground to wake it. Breaking their three drums puts off the disaster by two days; the six drummers are commoners, and very sure of their cause."

stirrings:
  - "{?silver bells}{?talks}The sleeper’s dreams keep {@chief.first} awake, so seekers of the bells are [heard out|offered a guide]."
  - "{?silver bells}{?beast}The sleeper’s tremors have unnerved {@foes.the}: any [bell|drum|loud noise] forces a morale check."

affair doings:
  - "{?silver bells}{?talks}sleepwalking, and speaking in the sleeper’s voice; it answers one question before the spell breaks"
