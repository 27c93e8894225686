# Three ways to begin: a heading // the words.
first jobs:
  - "A plea // {@person}, {@role} of {@here}, finds the party at [breakfast|the pump|the stable door], and wants {@want}.[ The reward is {@pay}.|{!pay}] That means a journey to {@there}, {@way}. The neighbours lend [a mule|a tent|a lantern], and beg the party to start today."
  - "In debt // The party owes {@fee} at the inn in {@here}. The innkeeper will clear the slate in return for helping {@person}, {a} {@role} who wants {@want}.[ There is a reward of {@pay} as well.|{!pay}] The job leads to {@there}, {@way}."
  - "Overheard // In {@here}, two [bravos|drovers|sellswords] are [loudly|drunkenly] planning to cheat {@person}, {a} {@role} who wants {@want}. The party can get the work[, and its {@pay},|{!pay}] by speaking first. The job leads to {@there}, {@way}, and the pair will follow, hoping to claim the credit."

first delves:
  - "A dying thief // {a} {trade} staggers into {@here} {hour}, [arrow-shot|poisoned|bleeding], and presses a sketch on the party before dying. It shows the way to {@there}, {@way}, and says that {@quarry} is inside.[ Rivals from {@hunters} are already on their way there.|{!hunters}]"
  - "A letter // A carrier brings one of the party a note from {a} [aunt|uncle|old captain]: “I have traced {@quarry} to {@there}. Tell nobody.” The place is {@way} of {@here}.[ The seal has been lifted, and the carrier admits to showing the note to {@hunters}.|{!hunters}]"
  - "At the door // Start at the entrance of {@there}, {@way} of {@here}, with torches lit. On a pedlar’s tip, the neighbours have clubbed together to send the party for {@quarry}.[ Rivals from {@hunters} are after it too.|{!hunters}] Ask each player [what they stand to lose at home|what they promised to bring back]."

first meetings:
  - "{?away}An offer // An envoy of {@patron} [buys the party supper|stops the party in the street|wakes the party] in {@here}, with {@fee} as a gift. Their leader, {@chief}, would like a word about the {@tokens} at {@there}, {@way}; the password is “{@password}”. {@traitor} is listening, and warns the party not to get involved."
  - "{?away}Mistaken // In {@here} a stranger says “{@password}”, takes the party for agents of {@patron}, and hands over {@fee} to be carried to their leader, {@chief}, at {@there}, {@way}. Delivering the money earns an offer of work. The two real agents arrive within the hour, and come looking for it."
  - "{?away}A prisoner // The people of {@here} have caught a [scout|courier|recruiter] of {@patron}, and fear reprisals. They offer {@reward} to have the prisoner returned with an apology to {@there}, {@way}, and to learn what its leader, {@chief}, intends. Kindly treated, the prisoner tells the password, “{@password}”."
  - "{!away}An offer // {@chief} of {@patron} sends for the party in {@here}, hands over {@fee} and the password, “{@password}”, and asks for help in finding the {@tokens}. {@traitor} is listening, and warns the party not to get involved."
