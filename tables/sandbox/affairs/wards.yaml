affairs:
  - "The Failing Wards // ward lamps // Three lamps on a tower at {@here} kept the worst of the wild at bay for [two|three|four] centuries. They were stolen in one night, and the glow that they left is fading. Things creep closer each night, and something larger is waiting for the dark. // Relit together on their tower, the lamps need no more oil, and restore the wards. // The last glow fades, and the wild breaks into {@here}; from then on, wandering monsters come twice as often, and indoors too. // Tracks circle {@here} in the night, and its outlying farms are abandoned. // A wandering monster walks into {@here} at noon, and carries off a child."

tokens:
  - "{?ward lamps}the red lamp // keeps beasts ten feet off, and burns a flask of oil an hour // {@traitor} sold it to a trapper, who learnt here that it stops only beasts."
  - "{?ward lamps}the white lamp // keeps the undead ten feet off, and burns a flask of oil an hour // {@traitor} sold it to a tomb robber, who ran out of oil."
  - "{?ward lamps}the green lamp // shows whatever is invisible or disguised within ten feet // {@traitor} sold it to a customs officer, who came here looking for smugglers."

traitors:
  - "{?ward lamps}lamplighter // revenge on the neighbours // claims to have been knocked out by the thieves, and offers to trim any ward lamp; {@traitor.he} is the traitor. // {@traitor}, the lamplighter, took the lamps. After thirty years of climbing the tower, {@traitor.he} had been refused a pension. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused and then given an apology and a pension, {@traitor.he} changes sides and tells the old lore. // Unless unmasked, {@traitor} spitefully waters all the oil in {@here}; a lamp filled with it goes out on 3 in 6 each hour."

traitor rumours:
  - "{?ward lamps}The lamplighter of {@there} wore the bandage over the other ear yesterday."

home troubles:
  - "{?ward lamps}the wards relit // Three empty brackets on the lamp tower still glow [faintly|at night]. {@keeper}, who measures the glow, says that it will die on {@last day}; {@person.first} offers {@offer} a lamp."

home rooms:
  - "{?ward lamps}1 // Lamp tower // A stair winds fifty feet to an open platform with three brackets. The outer wall is rough enough to climb, and has new claw marks halfway up. // H3..L7 // stone // I3..K5 spiral stairs, L7 barrels, H7 chains // J7 south door"
  - "{?ward lamps}2 // Oil store // There is oil for a year. {@proof} the window by which the thieves are said to have come in has an old, unbroken cobweb across it. // D4..G7 // earth // D4..F4 cask, D6..D7 barrels // G6 east door"
  - "{?ward lamps}3 // The lamplighter’s kitchen // {@traitor.first} has ruined knees, and a bandage with no bruise under it. “Thirty years, and not one of them ever looked up.” // {front room}"
  - "{?ward lamps}4 // Bedroom // The door is locked. {@proof} under the bed are three purses of 40 gp, each tied with a different buyer’s string. // {back room}"
  - "{?ward lamps}5 // The inn // {@witness}, who keeps the night watch, fears losing the post, and talks only if promised secrecy. {@proof} {@witness.he} saw the lamplighter carry the lamps down, and thought it was for cleaning. // {inn room}"

last foes:
  - "{?ward lamps}bugbear and troll"

endings:
  - "{?ward lamps}The lamps must be hung on the open top of the tower (1) after dark, and lit in turn from one flame, which takes two rounds each. {@who} come up the stair and the outer wall to put them out. Behind them is the {@master} that has been waiting for the wards to fail; it heals 3 hit points a round, reaches the top in the fifth round, and flees as soon as all three are burning. // A flame that is carried from a hearth where a child sleeps cannot be blown out, and keeps the troll at bay for two rounds. // Each lamp that is hung on the tower puts off the disaster by a week. // The wards are stronger than ever, and no monster can enter any settlement on the map. The party is given the tower and 500 gp a year, and must keep the lamps safe."

affair wants:
  - "{?ward lamps}herder // one safe night // has lost [half|a third of] the flock since the lamps were stolen, and pays {@reward} for a week’s loan of the red ward lamp."

traces:
  - "{?ward lamps}{byname} Wardstone // This {stone} pillar is an outpost of the wards; a flask of oil burnt on it gives one safe night, and the flame leans toward {@token}."
  - "{?ward lamps}{byname} Farm // A family is loading its cart, for things have circled the farm since the lamps were stolen; an escort to any settlement earns {finds} and {lessons}."
  - "{?ward lamps}{byname} Prints // Footprints a yard long pace up and down here, nearer to the settlements each night. Whoever lies in wait sees the troll, which will talk for a goat, and boasts of the day when it will come."
  - "{?ward lamps}{byname} Dark // A patch of night, an acre wide, stays here all day, and is growing. In the middle a child is calling; getting there and back takes a ward lamp, or a rope and a save. The child’s parents pay 50 gp."
  - "{?ward lamps}{byname} Chandler // The old woman who made the lamps’ wicks has barred herself in. For a night’s guard, with a roll for wandering monsters at 3 in 6, she tells the old lore."
  - "{?ward lamps}{byname} Moths // Moths as big as hats, which used to circle the lamps, cling starving to a tree. Fed on lamp oil, they fly toward {@token}, and will smother any other light on the way."

stirrings:
  - "{?ward lamps}{?talks}{@chief.first} hates the wards, and pays {@reward} to see a ward lamp [smashed|sunk]."
  - "{?ward lamps}{?beast}{@foes.the} shrink{@foes s|} from any [red|coloured] light, as from a ward lamp."

affair doings:
  - "{?ward lamps}{?talks}fleeing from something huge that follows at a walk, and that turns back from any fire"
