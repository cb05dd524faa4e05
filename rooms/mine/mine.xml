<!--
  The Gloam Mine. The first line of each room's file says what the room is for.

    blackdamp ~ relay       flame
    nest        reckoning   queen     lamproom ~ knocker
    perch     ~ wicks     ~ cabin     flutter    sump
    ledges    ~ warren    ~ geode   ~ tramway  ~ haunt
    butts     ~ peal      ~ glimmer ~ stope      sidings
                            adit      (grotto, below the stope)

  Each of its three wings is a loop, whose last door sets a flag that opens it from the other side too.
-->
<DungeonLayout title="Gloam Mine" dungeonData="legend.xml" tune="mine">
  <RoomDefs>
    <RoomDef name="adit" roomFile="adit.txt"/>
    <RoomDef name="glimmer" roomFile="glimmer.txt"/>
    <RoomDef name="geode" roomFile="geode.txt"/>
    <RoomDef name="warren" roomFile="warren.txt"/>
    <RoomDef name="ledges" roomFile="ledges.txt"/>
    <RoomDef name="butts" roomFile="butts.txt"/>
    <RoomDef name="peal" roomFile="peal.txt"/>
    <RoomDef name="tramway" roomFile="tramway.txt"/>
    <RoomDef name="haunt" roomFile="haunt.txt"/>
    <RoomDef name="sidings" roomFile="sidings.txt"/>
    <RoomDef name="sump" roomFile="sump.txt"/>
    <RoomDef name="knocker" roomFile="knocker.txt"/>
    <RoomDef name="lamproom" roomFile="lamproom.txt"/>
    <RoomDef name="flutter" roomFile="flutter.txt"/>
    <RoomDef name="cabin" roomFile="cabin.txt"/>
    <RoomDef name="wicks" roomFile="wicks.txt"/>
    <RoomDef name="perch" roomFile="perch.txt"/>
    <RoomDef name="nest" roomFile="nest.txt"/>
    <RoomDef name="blackdamp" roomFile="blackdamp.txt"/>
    <RoomDef name="relay" roomFile="relay.txt"/>
    <RoomDef name="reckoning" roomFile="reckoning.txt"/>
    <RoomDef name="queen" roomFile="queen.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
    <RoomDef name="stope" roomFile="stope.txt"/>
    <RoomDef name="grotto" roomFile="grotto.txt"/>
  </RoomDefs>

  <!-- The way in. -->

  <Room name="adit" northRoom="glimmer">
    <Entrance name="adit" at="7,9"/>
    <Portal at="7,9" to="quarry/mine"/>
    <Sign at="5,3">Gloam Mine. Mind your head, mind your feet, and follow the glowcaps. They know where the floor is. Hob.</Sign>
    <Item name="purse" at="11,2" needs="lantern"/>
    <Solution>9,2 lantern east; 10,2 use east</Solution>
    <Hint when="not lantern" nudge="That chest is behind webs, and you have nothing to burn them with."
          answer="Come back with the lantern. For now, follow the rails north."/>
    <Hint until="taken 11,2" nudge="You walked past a chest on your way in."
          answer="Burn the webs in the north-east with the lantern, and open the chest."/>
  </Room>

  <Room name="glimmer" dark="true" northRoom="geode" westRoom="peal" eastRoom="stope">
    <Door side="west" kind="sealed"/>
    <Door side="east" needs="lantern"/>
    <Sign at="5,7">Give a crystal a clout and it shines a while. This door likes two at once.</Sign>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Trigger when="entered" needs="mine-west-loop" do="open west"/>
    <Solution>4,7 boomerang north; 11,3 boomerang north</Solution>
    <Hint until="fired door" nudge="Two crystals, and one of them is across the water."
          answer="Strike the crystal west of the rails. While it shines, stand on the shore below the one in the
                  north-east, and throw the boomerang north."/>
    <Hint when="lantern, not beat-moth-queen" nudge="Spiders do not spin across a solid wall."
          answer="Burn the webs on the east side. The old stope is behind them, and it hides a piece of heart. The way
                  on is north."/>
  </Room>

  <Room name="geode" dark="true" northRoom="cabin" westRoom="warren" eastRoom="tramway">
    <Door side="south" kind="one-way"/>
    <Door side="east" kind="locked"/>
    <Door side="north" needs="lantern"/>
    <Sign at="5,8" dialogue="mine-geode"/>
    <Hint when="lantern, not mine-north-loop" nudge="The Old Lady has cobwebs in her hair."
          answer="Burn the webs north of the great crystal, and go through to Hob's cabin. Its west door takes the key
                  from the room of four lamps."/>
  </Room>

  <!-- The west wing: crystals, the map and the first key. -->

  <Room name="warren" dark="true" westRoom="ledges">
    <Door side="west" kind="shutter"/>
    <Sign at="11,3">Moles. When the ground shakes, be somewhere else. They dig straight at you, and never look out for a shaft.</Sign>
    <Actor name="mole" at="6,1"/>
    <Actor name="mole" at="3,8"/>
    <Actor name="mole" at="4,5"/>
    <Hint until="cleared" nudge="They come up where you were. Be where you were not."
          answer="When the ground shakes, step away. Strike each mole before it digs in again, or knock it down a shaft.
                  The west door opens when all are gone."/>
  </Room>

  <Room name="ledges" dark="true" southRoom="butts">
    <Sign at="13,6">I never put a foot here without ringing a crystal first. That is why I still have two. Hob.</Sign>
    <Item name="map" at="0,0"/>
    <Hint until="taken 0,0" nudge="The straight way is a step short. Ring a crystal, and see."
          answer="Strike the crystals for light. Go north, west along the top, and south to the door. For the map, turn
                  west two thirds of the way down, and follow the thin ledge north."/>
    <Hint when="not mine-west-loop" nudge="The straight way is a step short. Ring a crystal, and see."
          answer="From the east door, go north, west along the top, and then south to the other door."/>
  </Room>

  <Room name="butts" dark="true" eastRoom="peal">
    <Sign at="9,0">Three marks, out there somewhere. No floor where you want to stand? That's what tubs are for.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open east; secret"/>
    <Solution>
      4,2 bow south; 8,2 bow south
      12,5 push south; 12,6 push south; 12,7 bow west; 12,7 push south; 12,9 bow west
    </Solution>
    <Hint until="fired door" nudge="Three targets. The last can only be seen from the water."
          answer="From one step west of the sign, shoot south. Push the tub south twice, and shoot west from behind it.
                  Push it into the water, stand on it, and shoot west again."/>
  </Room>

  <Room name="peal" dark="true">
    <Door side="west" kind="one-way"/>
    <Sign at="2,6">Big ones ring long and little ones short. I do the three little ones without moving my feet. Hob.</Sign>
    <Item name="key" at="12,1"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true"
             do="put chest 12,1; open east; set mine-west-loop; secret"/>
    <Solution>1,1 bow north; 8,5 bow north; 8,5 bow west; 8,5 bow south</Solution>
    <Hint until="fired prize" nudge="The big one keeps. The little ones can all be seen from one spot."
          answer="Strike the big crystal in the north-west. Hurry round by the east to the middle of the paved island.
                  From there, shoot north, west and south."/>
    <Hint until="taken 12,1" nudge="That peal was rung for something."
          answer="Open the chest in the north-east. Its key fits the door east of the great crystal."/>
  </Room>

  <!-- The east wing: lamp carts, shades and the lantern. -->

  <Room name="tramway" dark="true" eastRoom="haunt" northRoom="flutter" southRoom="stope">
    <Door side="south" needs="lantern"/>
    <Door side="north" kind="sealed"/>
    <Sign at="2,3">Lamp cart to the end of the line, then yourself on the other plate. No riding.</Sign>
    <Trigger name="door" when="switches" lasting="true" do="open east; secret"/>
    <Trigger when="entered" needs="mine-east-loop" do="open north"/>
    <Solution>
      2,5 push east; 3,5 push east; 4,5 push east; 5,5 push east
      6,5 push east; 7,5 push east; 8,5 push east; 9,5 push east
      11,6 push north; 11,5 push north; 11,4 push north; 12,7
    </Solution>
    <Hint until="fired door" nudge="Two plates, and only one of you. The cart has nothing else to do."
          answer="Push the lamp cart east to the turntable, and then north onto the plate. Stand on the other plate, in
                  the south-east."/>
  </Room>

  <Room name="haunt" dark="true" southRoom="sidings" northRoom="sump">
    <Door side="west" kind="one-way"/>
    <Door side="south" kind="shutter"/>
    <Door side="north" kind="locked"/>
    <Sign at="1,3">Eyes with nobody behind them: shades. No use hitting them in the dark. Stand by a light and let them come.</Sign>
    <Actor name="shade" at="10,2"/>
    <Actor name="shade" at="11,7"/>
    <Actor name="shade" at="11,4"/>
    <Hint until="cleared" nudge="They are only brave in the dark."
          answer="Stand by the fire or the lamp cart, and strike each shade when the light shrinks it. The south door
                  opens when all are gone."/>
    <Hint when="not lantern" nudge="One door is locked, and one has just opened."
          answer="The key for the north door is in the sidings, to the south."/>
  </Room>

  <Room name="sidings" dark="true">
    <Sign at="9,1">Lamp carts stop at an edge. Tubs go in. If you make a muddle, step out and in again.</Sign>
    <Item name="key" at="1,8"/>
    <Trigger name="prize" when="switches" lasting="true" do="put chest 1,8; secret"/>
    <Solution>
      4,5 push east; 6,6 push north
      10,2 push south; 10,3 push south
      11,5 push west; 10,5 push west; 9,5 push west; 8,5 push west; 7,5 push west; 6,5 push west; 5,5 push west; 4,5 push west
      2,4 push south
      6,3 push south; 7,5 push west; 6,5 push west; 5,5 push west; 4,5 push west
      2,6 push north; 2,5 push north; 2,4 push north; 2,3 push north; 2,8
    </Solution>
    <Hint until="fired prize" nudge="The tub has to go first, and the cart is parked in its way."
          answer="Push the cart east once, and north off the rails. Push the tub south to the rails, west to the corner,
                  and south into the gap. Bring the cart to the corner, and push it north to its plate. Stand on the
                  south plate."/>
    <Hint until="taken 1,8" nudge="The shunter is owed a wage."
          answer="Open the chest in the south-west. Its key fits the north door of the room that you came from."/>
  </Room>

  <Room name="sump" dark="true" northRoom="knocker">
    <Door side="north" kind="shutter" needs="bow"/>
    <Sign at="4,8">Took me all morning to light these. If you see a moth sit down on one, shoot it.</Sign>
    <Sign at="9,8" dialogue="mine-knocker"/>
    <Actor name="moth" at="0,1"/>
    <Actor name="moth" at="13,1"/>
    <Actor name="moth" at="13,7"/>
    <Item name="heart" at="2,8"/>
    <Item name="heart" at="11,8"/>
    <Hint until="cleared" nudge="A moth sits very still to put out a lamp."
          answer="Line up with a lit lamp, and shoot each moth as it settles there. The north door opens when all three
                  are gone."/>
  </Room>

  <Room name="knocker" dark="true" westRoom="lamproom">
    <Door side="south" kind="shutter"/>
    <Door side="west" kind="shutter"/>
    <Actor name="knocker" at="10,3"/>
    <Item name="lantern" at="7,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 7,4; put pit-fire 5,1; put pit-fire 8,1; drop heart 7,6; secret"/>
    <Solution>6,1 bow west; 6,1 bow east; 6,8 bow east; 6,8 bow west</Solution>
    <Hint when="not beat-knocker" nudge="Four heaps, four crystals, and very weak eyes."
          answer="When he comes up, shoot or strike the crystal in the corner nearest him. Hit him while he is dazzled.
                  Step off the marks where rocks will fall, and keep clear when he rolls."/>
    <Hint until="taken 7,4" nudge="He had something of Hob's."
          answer="Open the chest in the middle of the room. The lantern is in it."/>
  </Room>

  <Room name="lamproom" dark="true" southRoom="flutter">
    <Sign at="11,3">Lamp room. Burn the webs, light all three. A flame will jump a gap if you stand at the edge.</Sign>
    <Item name="purse" at="12,1" needs="lantern"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="open south; secret"/>
    <Solution>
      7,2 lantern north; 10,2 lantern east; 11,2 lantern east; 12,2 use north
      4,1 lantern west; 2,1 lantern west; 3,7 lantern west
    </Solution>
    <Hint when="not lantern" nudge="A lamp room, and you with nothing to light them."
          answer="The lantern is in the Knocker's chest, in the room to the east."/>
    <Hint until="fired door" nudge="Three lamps. A flame does not mind a little water."
          answer="Burn the webs with the lantern. Light the lamp in the north-west. Light the north and south-west ones
                  from the water's edge."/>
    <Hint until="taken 12,1" nudge="Somebody has webbed up two perfectly ordinary pots."
          answer="Burn the webs in the north-east, and lift the east pot."/>
  </Room>

  <Room name="flutter" dark="true">
    <Door side="north" kind="one-way"/>
    <Sign at="9,1">More moths. Every lamp I light, out comes another. They do sit lovely and still to put it out, mind.</Sign>
    <Actor name="moth" at="3,5"/>
    <Trigger when="changed 3,2" needs="not mine-east-loop" do="spawn moth 11,8"/>
    <Trigger when="changed 10,2" needs="not mine-east-loop" do="spawn moth 2,8"/>
    <Trigger when="changed 3,7" needs="not mine-east-loop" do="spawn moth 11,1"/>
    <Trigger when="changed 10,7" needs="not mine-east-loop" do="spawn moth 2,1"/>
    <Item name="key" at="6,3" needs="lantern"/>
    <Trigger name="prize" when="switches" needs="lantern" lasting="true"
             do="put chest 6,3; open south; set mine-east-loop; secret"/>
    <Hint until="fired prize" nudge="Every lamp hatches a moth. There are only so many moths."
          answer="Light one lamp at a time, and kill the moth that comes to settle on a lamp. Relight any that go out,
                  until all four burn at once."/>
    <Hint until="taken 6,3" nudge="Now that you can see, look."
          answer="Open the chest north of the pool. Its key fits the west door of Hob's cabin."/>
  </Room>

  <!-- The north wing: candles, the wickfly and the great key. -->

  <Room name="cabin" northRoom="queen" westRoom="wicks">
    <Door side="north" kind="boss"/>
    <Door side="west" kind="locked"/>
    <Sign at="11,4" dialogue="mine-kettle"/>
    <Sign at="4,1" dialogue="mine-queen"/>
    <Item name="hoard" at="12,0"/>
    <Item name="heart" at="1,8"/>
    <Solution>12,2 dash north</Solution>
    <Hint until="taken 12,0" nudge="Hob is tidy. So why is there rubble under that rock?"
          answer="Dash north into the cracked rock in the north-east corner, or throw a pot at it. His savings are
                  behind it. His kettle heals."/>
  </Room>

  <Room name="wicks" dark="true" northRoom="reckoning" westRoom="perch">
    <Door side="north" kind="sealed"/>
    <Sign at="12,6">All four alight, please. The stubs don't last, so sweep up before you start.</Sign>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="open west; secret"/>
    <Trigger when="entered" needs="mine-north-loop" do="open north"/>
    <Solution>
      10,8 lantern west; 9,8 lantern west; 8,8 lantern west; 7,8 lantern west; 6,8 lantern west; 5,8 lantern west
      3,1 lantern east; 8,1 lantern east; 11,1 lantern east; 2,1 lantern west; 3,8 lantern south; 11,8 lantern south
    </Solution>
    <Hint until="fired door" nudge="Tall candles last. Stubs do not, so make them neighbours."
          answer="First burn every web, above all those in the south crawl. Light the two tall candles in the north.
                  Then light one stub, run through the crawl, and light the other."/>
  </Room>

  <Room name="perch" dark="true" northRoom="nest">
    <Door side="east" kind="one-way"/>
    <Door side="north" needs="lantern"/>
    <Sign at="9,4" dialogue="mine-wickfly"/>
    <Actor name="wickfly" at="4,5"/>
    <Trigger name="planks" when="switches" needs="lantern" lasting="true"
             do="put bridge 6,2; put bridge 7,2; put bridge 6,3; put bridge 7,3; secret"/>
    <Solution>
      5,5 lantern west; 5,5 wait west; 5,5 wait west; 5,5 wait west
      5,5 lantern west; 5,5 wait west; 5,5 wait west
    </Solution>
    <Hint until="fired planks" nudge="You cannot fly. Somebody here can."
          answer="Use the lantern on the wickfly, and she lights a candle. As soon as she is home, do it again. Planks
                  cross the chasm when both burn."/>
  </Room>

  <Room name="nest" dark="true" northRoom="blackdamp">
    <Door side="north" kind="shutter"/>
    <Sign at="8,7">Web will bear a spider or a lamplighter. It won't bear a flame. Think before you step.</Sign>
    <Actor name="spider" at="3,2"/>
    <Actor name="spider" at="10,2"/>
    <Actor name="spider" at="2,5"/>
    <Actor name="spider" at="11,4"/>
    <Actor name="spider" at="6.5,3"/>
    <Item name="heart" at="1,8" needs="lantern"/>
    <Hint until="cleared" nudge="They are standing on something that burns. So may you be."
          answer="Keep to the rock, and burn the web from under each spider. Or step out of its line, and strike as it
                  passes. The north door opens when all are gone."/>
  </Room>

  <Room name="blackdamp" dark="true" eastRoom="relay">
    <Door side="east" kind="shutter"/>
    <Sign at="4,8">One lamp. The shades want it out, and the moths are happy to oblige.</Sign>
    <Actor name="shade" at="2,2"/>
    <Actor name="shade" at="6.5,1"/>
    <Actor name="shade" at="1,5"/>
    <Actor name="moth" at="3,1"/>
    <Actor name="moth" at="10,1"/>
    <Actor name="mole" at="8,2"/>
    <Item name="heart" at="1,8"/>
    <Hint until="cleared" nudge="One lamp, and everybody has an opinion about it."
          answer="Light the lamp in the middle, and stay by it. Kill the moths as they settle, and strike the shades
                  that its light shrinks. Step away when the ground shakes, and hit the mole."/>
  </Room>

  <Room name="relay" dark="true" southRoom="reckoning">
    <Sign at="2,3">Doris's sister. Willing, but she never flies further than she must.</Sign>
    <Actor name="wickfly" at="6,4"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="open south; secret"/>
    <Solution>
      9,8 lantern east; 2,1 lantern west; 2,8 lantern west; 10,8 lantern east
      6,5 lantern north; 6,5 wait north; 6,5 wait north
    </Solution>
    <Hint until="fired door" nudge="She goes to the nearest cold candle. Leave her only one."
          answer="Burn the webs first. Light the north-west, south-west and south-east candles yourself. Then use the
                  lantern on the wickfly, and she takes the far one."/>
  </Room>

  <Room name="reckoning" dark="true">
    <Door side="north" kind="one-way"/>
    <Sign at="8,2">Crystal, candle, shard and both plates. I keep the great key here because I can never do it either. Hob.</Sign>
    <Actor name="wickfly" at="10,2"/>
    <Item name="boss-key" at="8,5"/>
    <Trigger name="prize" when="switches" needs="lantern, bow" lasting="true"
             do="put chest 8,5; open south; set mine-north-loop; secret"/>
    <Solution>
      12,3 lantern south; 5,1 push south; 5,2 push south; 5,5 lantern west
      9,2 lantern east; 6,5 bow west; 5,3 push south; 12,7 bow south; 12,7 wait south
    </Solution>
    <Hint until="fired prize" nudge="The cart's plate is in your line of fire. Slow things first, quick things last."
          answer="Burn the east web. Push the cart south twice, and burn the web by its plate. Light the wickfly. Shoot
                  west at the crystal, then push the cart onto its plate. Stand on the east plate, and shoot south."/>
    <Hint until="taken 8,5" nudge="Hob never got this far. Do not waste it."
          answer="Open the chest in the middle. The great key fits the north door of Hob's cabin."/>
  </Room>

  <Room name="queen" dark="true" northRoom="flame">
    <Door side="north" kind="shutter" needs="lantern"/>
    <Actor name="moth-queen" at="6.5,2"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,4; put pit-fire 5,1; put pit-fire 8,1"/>
    <Solution>5,7 wait west; 4,7 lantern west; 9,7 lantern east; 7,5 wait north</Solution>
    <Hint when="not beat-moth-queen" nudge="Crown or no crown, she is a moth."
          answer="Light a lamp, step back, and strike her when she lands on it. Once she is singed she blows out the
                  first lamp, so light two. Her ring of dust misses anyone squarely beside her."/>
    <Hint until="taken 6,4" nudge="She has left you something."
          answer="Pick up the heart vessel in the middle of the room. The flame is through the north door."/>
  </Room>

  <Room name="flame">
    <Actor name="mine-flame" at="6.5,2" when="not mine-flame"/>
    <Actor name="captive-hob" at="4,3" when="not mine-flame"/>
    <Actor name="captive-tansy" at="9,3" when="not mine-flame"/>
    <Hint when="not mine-flame" nudge="It is shy, after so long under a helmet."
          answer="Walk up to the flame, and press A."/>
  </Room>

  <!-- The secret, behind the webs near the way in. -->

  <Room name="stope" dark="true" below="grotto">
    <Sign at="1,3">Old stope. It's a soft landing, whichever hole you pick. It isn't the same landing.</Sign>
    <Entrance name="shaft" at="3,1"/>
    <Actor name="shade" at="12,5"/>
    <Actor name="mole" at="5,8"/>
    <Hint when="not beat-moth-queen" nudge="Three holes, and one has glowcaps all round it."
          answer="Burn through the webs to the north-east, and drop down the ringed hole. It lands by a piece of heart.
                  The other two holes land near a purse."/>
  </Room>

  <Room name="grotto">
    <Portal at="2,1" to="mine/shaft"/>
    <Item name="heart-piece" at="12,3" needs="lantern"/>
    <Item name="purse" at="7,8"/>
    <Solution>11,3 push south</Solution>
    <Hint until="taken 12,3" nudge="That ledge has glowcaps round it. So has a hole upstairs."
          answer="Take the stairs in the north-west. Burn through the webs to the north-east, and drop down the ringed
                  hole. Open the chest, and push the tub south to get off."/>
    <Hint until="taken 7,8" nudge="There is more than one chest down here."
          answer="Open the chest on the south shore. To get off the ledge, push the tub south into the water."/>
    <Hint nudge="A tub floats about as well as a bridge."
          answer="To get off the ledge, push the tub south into the water. The stairs are in the north-west."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="mine-flame" nudge="The shift is over."
        answer="The way out is two rooms south of the great crystal."/>
  <Hint when="beat-moth-queen" nudge="She was not hanging about there for the view."
        answer="The flame is north of the Queen's chamber, which is north of Hob's cabin."/>
  <Hint when="mine-north-loop" nudge="A great key wants a great door, and Hob has one in his cabin."
        answer="Take the great key from its chest. Hob's cabin is north of the great crystal, and the Queen is north of
                that. Have some tea first."/>
  <Hint when="mine-east-loop" nudge="There were webs north of the Old Lady."
        answer="Burn the webs north of the great crystal. In Hob's cabin, unlock the west door, and follow that wing
                round. The great key is at its end."/>
  <Hint when="lantern" nudge="A new lantern wants trying on some lamps."
        answer="Go west from the Knocker, and then south, lighting every lamp. That wins a key, and opens the way
                back."/>
  <Hint when="mine-west-loop" nudge="The Knocker has Hob's lantern, away east."
        answer="Unlock the door east of the great crystal, and follow the rails to the shades. A second key is south of
                them. The Knocker is two rooms north of them."/>
  <Hint nudge="The Old Lady has three more doors, and only one will let you by."
        answer="The great crystal is two rooms north of the way in. Go west from it, then south, then east. The first
                key is at the end of that loop."/>
</DungeonLayout>
