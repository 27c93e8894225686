# People's names, for dungeons, sandboxes and the crawls' quests. The dice deal from these lists, so they are frozen.

people: ["[{?female}{women}|{!female}{men}] {surnames}"]

women:
  [Ada, Agnes, Ailith, Aldith, Alis, Amice, Annis, Arlette, Avice, Averil, Barbary, Beatrix, Berta, Bethan, Blanche,
   Bridget, Bronwen, Bryony, Carys, Cecily, Clarice, Clemence, Colette, Constance, Damaris, Delphine, Dilys, Dorcas,
   Ebba, Edith, Effie, Elfrid, Elspeth, Emmot, Enid, Esme, Estrild, Eva, Felice, Fenella, Flora, Freda, Gerda, Gilda,
   Ginevra, Godith, Greta, Grizel, Gunnild, Gwen, Hawise, Hedda, Helewise, Hester, Hilda, Honor, Ida, Idony, Ilse, Inga,
   Isaut, Jacoba, Jennet, Joan, Jolenta, Judith, Juliana, Katrin, Keziah, Kinborough, Lavinia, Lettice, Liesl, Linnet,
   Lucasta, Mabel, Magda, Marget, Marian, Mathild, Mavis, Meriel, Millicent, Mirabel, Morwen, Muriel, Nan, Nerys, Nesta,
   Nicola, Odile, Olwen, Oriel, Orla, Osyth, Parnel, Petra, Philippa, Prudence, Rachel, Ragnild, Rhoda, Richenda,
   Rohese, Rosamund, Ruth, Sabina, Sanchia, Sibyl, Sidony, Sunniva, Tabitha, Tamsin, Thea, Thora, Tilda, Una, Ursula,
   Verity, Wenna, Wilmot, Winifred, Yolande, Ysolde, Zillah]

men:
  [Abel, Adam, Ailwin, Alaric, Alban, Ambrose, Amis, Anselm, Arnold, Aubrey, Baldwin, Barnaby, Bartle, Basil, Bede,
   Benet, Bevis, Blaise, Bram, Cadoc, Caleb, Caspar, Clement, Colm, Conrad, Crispin, Cuthbert, Denzil, Dickon, Drogo,
   Dunstan, Eamon, Edmund, Edric, Elias, Ellis, Emery, Eustace, Everard, Ewan, Fabian, Fergus, Finlo, Fulke, Gamel,
   Gawen, Gervase, Gideon, Giles, Godric, Gregor, Griffith, Guy, Hamo, Harald, Hob, Hugh, Humphrey, Idris, Ingram, Ivo,
   Jasper, Jethro, Jocelyn, Jonas, Jory, Jude, Kenelm, Kester, Lambert, Lanfranc, Leofric, Lewin, Lucan, Madoc, Magnus,
   Martin, Matthias, Maurice, Miles, Mungo, Nathan, Ned, Niall, Noll, Norbert, Odard, Oliver, Osbert, Oswin, Otho, Owain,
   Pascoe, Peregrine, Piers, Quentin, Rafe, Ranulf, Reuben, Reynold, Robin, Roderick, Rollo, Rufus, Samson, Saul, Serlo,
   Silas, Simeon, Swithin, Talbot, Theobald, Thurstan, Tobias, Torold, Tristram, Ughtred, Urian, Valentine, Vincent,
   Walter, Warin, Wat, Wilfred, Wymond, Zachary]

surnames:
  [Applegarth, Arkle, Ashby, Attwater, Bagshaw, Barley, Bellows, Birtle, Blackett, Blount, Bodkin, Bracken, Brimble,
   Budge, Burdock, Cantle, Carbery, Catchpole, Chaffin, Clay, Cobb, Colley, Corbet, Crake, Cresset, Crouch, Culpin,
   Dace, Darnel, Dimmock, Dowse, Drabble, Dunnock, Eames, Elphick, Fairlie, Farthing, Fennel, Fettle, Finch, Flaxman,
   Foyle, Frith, Furlong, Gammage, Gannet, Garland, Gaunt, Gedge, Gimlet, Goodale, Gosling, Grice, Gudgeon, Hackett,
   Halfpenny, Harbottle, Haskett, Hatch, Hemlock, Hobday, Hogben, Huckle, Inchbald, Ingle, Jessop, Jolliffe, Keel, Kemp,
   Kettle, Kidd, Knapp, Lacey, Lamprey, Larkin, Latch, Ledger, Loach, Lovell, Lusk, Madder, Mallow, Marl, Maybrick,
   Medlar, Mellish, Mudge, Nance, Nettleship, Noakes, Nutley, Oddie, Orrin, Osier, Pagett, Parfitt, Peascod, Pettifer,
   Pike, Pinnock, Plover, Pollard, Prowse, Quarles, Quill, Rackham, Raikes, Ransome, Reddle, Rudd, Sable, Salter,
   Scrope, Sedley, Shrike, Skerritt, Sloe, Snell, Sparrow, Spurling, Starkey, Strake, Swale, Tallow, Tarrant, Teague,
   Thrupp, Tolliver, Trask, Trundle, Tunnock, Umber, Upjohn, Varley, Veitch, Vetch, Voyle, Wagstaff, Warrender, Welkin,
   Whitlow, Wicken, Winnow, Woolgar, Wragg, Yapp, Yelland, Youle]

monster names: ["{monster name starts}{monster name ends} {epithets}"]

monster name starts:
  [Ag, Az, Bal, Bog, Brak, Brul, Chag, Dag, Dorg, Drub, Eg, Fang, Fesk, Gar, Gash, Ghul, Gnar, Gor, Grib, Grum, Hask,
   Hrod, Ig, Jag, Kaz, Korg, Krel, Lug, Mag, Morg, Mur, Nag, Narg, Nib, Og, Orz, Pog, Quag, Rask, Ruk, Shar, Skab, Skir,
   Slud, Snag, Sog, Thrum, Tusk, Ug, Ulg, Vark, Vesh, Vor, Warg, Wort, Yag, Yez, Zag, Zib, Zur]

monster name ends: [a, ak, ash, at, ek, el, en, esh, ik, il, im, ith, ix, ob, ok, ol, oth, ra, ub, uk, ul, um, ur, ush]

epithets:
  [Ashmouth, Blackgum, Bonepicker, Brasstooth, Cinderfoot, Coldhand, Crookback, Crowbait, Dogbiter, Eight-Toes, Flintjaw,
   Gallowglass, Greymuzzle, Half-Ear, Hollowcheek, Ironbelly, Lackluck, Longshanks, Milk-Eye, Mudfoot, Nine-Scars,
   No-Nose, Oathbreaker, One-Eye, Pinchpenny, Ragcloak, Redhand, Rustnail, Saltlick, Skinflint, Slowblood, Sootface,
   Splitlip, Stonegut, Threefingers, Twice-Hanged, Wolftooth, Yellowfang, the Bald, the Bitten, the Burnt, the Cold,
   the Cunning, the Damp, the Elder, the Fat, the Gaunt, the Glum, the Grey, the Hoarse, the Lame, the Last, the Lean,
   the Loud, the Lucky, the Mild, the Pale, the Patient, the Proud, the Quiet, the Red, the Shorn, the Sleepless,
   the Sly, the Sour, the Tall, the Thirsty, the Unwashed, the Vain, the Younger]

# For folk who are neither people nor brutes.
fair names:
  ["{fair first names} [Fernshade|Duskwalker|Reedsong|Dawnfoot|Thornhair|Rainborn|Longstride|Ninetales|Greenbough|Stillwater|Mossback|Quickstep]"]
fair first names:
  [Aelis, Brannith, Caelo, Dathe, Eirel, Faelan, Gwyll, Halcy, Ilvane, Iorel, Kessa, Lathe, Lirien, Maelo, Nerith,
   Nyrre, Oriath, Peveril, Quillon, Rhuan, Saeth, Sylvane, Tavish, Thessel, Ullin, Vael, Wyndle, Xanthe, Yrre, Zephyr]
