<!--
  The Gloam Mine is one railway, and its only fire is the cart. The line is broken in the great cavern below, where the
  Moth Queen has hauled up three spans; each is let down from the end of a gallery that the cart cannot enter.

                     bobbin ~ relay                                    North ledge
                              nest                               ledges ~ goaf       East ledge
    pumps ~ scale    halt   ~ perch                                       choke ~ pocket
    sump  ~ flume    loom                                                 blower
    drips ~ tipple = parting = cutting = hearth = viaduct = crossover = bank ~ sidings
    West ledge                 grotto    glimmer            haunt  ~  warren ~ peal
            brink  ~ queen  ~  flame  ~  adit               lamproom ~ knocker

  Points   Are in    Their levers           Send a cart
  Blue     hearth    hearth                 East by the lower line to bank, or by the upper to haunt
  Red      hearth    hearth, bank, haunt    From the east into hearth's stub, or on west
  Yellow   parting   bank, parting          From the east on to tipple, or north to halt
  White    cutting   cutting, by arrow      From the east on to parting, or south to grotto

  A bell at each stop calls the cart, so that nobody is stranded. A blow from behind sends it off empty.

  The order of discoveries: a struck tub rolls. The cart is a ride, a light and a fire. A lever here decides where it
  ends three rooms on. The cage shows the broken line. Water bars every gallery, and the lantern carries fire through
  water. To go west, first go east. Each gallery comes out in the same cave, and they are all mending one line.

  Gallery    From     Its three flames are                          And then
  Firedamp   bank     Spent by the room, if the gas does the work   A fight that one would end, and a secret
  Wet        tipple   Put out by water, unless the way is dry       The cart, sent on empty, holds the gate and is the last fire
  Nursery    halt     Handed to the wickfly                         She burns what she flies through

  The keys are in `sidings` and `peal`. Either will do for `knocker`, and the other opens the firedamp gallery.
  The first line of each room's file says what the room is for. The objects are in data/objects/mine*.toml.
-->
<DungeonLayout title="Gloam Mine" dungeonData="line.xml" tune="mine">
  <RoomDefs>
    <RoomDef name="adit" roomFile="adit.txt"/>
    <RoomDef name="hearth" roomFile="hearth.txt"/>
    <RoomDef name="viaduct" roomFile="viaduct.txt"/>
    <RoomDef name="crossover" roomFile="crossover.txt"/>
    <RoomDef name="bank" roomFile="bank.txt"/>
    <RoomDef name="haunt" roomFile="haunt.txt"/>
    <RoomDef name="cutting" roomFile="cutting.txt"/>
    <RoomDef name="grotto" roomFile="grotto.txt"/>
    <RoomDef name="parting" roomFile="parting.txt"/>
    <RoomDef name="tipple" roomFile="tipple.txt"/>
    <RoomDef name="flume" roomFile="flume.txt"/>
    <RoomDef name="scale" roomFile="scale.txt"/>
    <RoomDef name="loom" roomFile="loom.txt"/>
    <RoomDef name="halt" roomFile="halt.txt"/>
    <RoomDef name="brink" roomFile="brink.txt"/>
    <RoomDef name="glimmer" roomFile="glimmer.txt" dungeonData="legend.xml"/>
    <RoomDef name="sidings" roomFile="sidings.txt" dungeonData="legend.xml"/>
    <RoomDef name="warren" roomFile="warren.txt" dungeonData="legend.xml"/>
    <RoomDef name="peal" roomFile="peal.txt" dungeonData="legend.xml"/>
    <RoomDef name="knocker" roomFile="knocker.txt" dungeonData="knocker-legend.xml"/>
    <RoomDef name="ledges" roomFile="ledges.txt" dungeonData="legend.xml"/>
    <RoomDef name="queen" roomFile="queen.txt" dungeonData="chase.xml"/>
    <RoomDef name="flame" roomFile="flame.txt" dungeonData="legend.xml"/>
    <RoomDef name="lamproom" roomFile="lamproom.txt" dungeonData="wet.xml"/>
    <RoomDef name="drips" roomFile="drips.txt" dungeonData="wet.xml"/>
    <RoomDef name="sump" roomFile="sump.txt" dungeonData="wet.xml"/>
    <RoomDef name="pumps" roomFile="pumps.txt" dungeonData="wet.xml"/>
    <RoomDef name="perch" roomFile="perch.txt" dungeonData="nursery.xml"/>
    <RoomDef name="nest" roomFile="nest.txt" dungeonData="nursery.xml"/>
    <RoomDef name="relay" roomFile="relay.txt" dungeonData="nursery.xml"/>
    <RoomDef name="bobbin" roomFile="bobbin.txt" dungeonData="nursery.xml"/>
    <RoomDef name="blower" roomFile="blower.txt" dungeonData="damp.xml"/>
    <RoomDef name="choke" roomFile="choke.txt" dungeonData="damp.xml"/>
    <RoomDef name="pocket" roomFile="pocket.txt" dungeonData="damp.xml"/>
    <RoomDef name="goaf" roomFile="goaf.txt" dungeonData="damp.xml"/>
  </RoomDefs>

  <Mood when="mine-span-west, mine-span-north, mine-span-east" voices="8"/>
  <Mood when="mine-span-west or mine-span-north, mine-span-west or mine-span-east, mine-span-north or mine-span-east" voices="7"/>
  <Mood when="mine-span-west or mine-span-north or mine-span-east" voices="6"/>
  <Mood when="lantern" voices="5"/>
  <Mood voices="3"/>

  <!-- The way in. -->

  <Room name="adit" northRoom="glimmer">
    <Entrance name="adit" at="6,9"/>
    <Portal at="6,9" to="quarry/mine"/>
    <Sign at="9,5" dialogue="mine-adit"/>
    <Object name="ore-tub" at="3,3"/>
    <Hidden object="rail-ew" at="3,3"/>
    <Item name="purse" at="11,8"/>
    <Trigger when="entered" needs="not mine-entered" do="say mine-title"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Solution>2,3 use east; 2,3 wait east</Solution>
    <Hint until="fired door" nudge="The treadle wants a weight, and you are not the only one here."
          answer="Stand west of the tub, and strike it."/>
    <Hint when="lantern" until="taken 11,8" nudge="You walked past a chest on your way in."
          answer="Burn the webs in the south-east, and open the chest."/>
  </Room>

  <Room name="glimmer" dark="true" northRoom="hearth">
    <Door side="south" kind="one-way"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Solution>4,7 boomerang north; 11,3 boomerang north</Solution>
    <Hint until="fired door" nudge="Two crystals, and one of them is across the water."
          answer="Strike the crystal in the south-west. While it shines, stand on the shore below the one in the
                  north-east, and throw the boomerang north."/>
  </Room>

  <!-- The east of the line, and the lantern. -->

  <Room name="hearth" eastRoom="viaduct" westRoom="cutting">
    <Door side="south" kind="one-way"/>
    <Door side="west" when="mine-west-open"/>
    <Object name="fire-cart" at="6,7"/>
    <Hidden object="rail-ns" at="6,7"/>
    <Sign at="3,7" dialogue="mine-hearth"/>
    <Object name="rail-lamp" at="1,0" needs="lantern"/>
    <Trigger name="gate" when="changed 1,0" needs="lantern" lasting="true" do="say mine-west-opens"/>
    <Hint when="lantern" until="fired gate" nudge="That lamp was out of reach before."
          answer="Fill the lantern at the cart. Walk through the water in the north-west, press B, and strike the lamp."/>
  </Room>

  <Room name="viaduct" dark="true" eastRoom="crossover">
    <Hidden object="rail-ew" at="10,4"/>
    <Hidden object="rail-ew" at="8,7"/>
    <Hint when="not lantern" nudge="You are sitting in a fire." answer="Face the web, and swing. Then press the way to go."/>
  </Room>

  <Room name="crossover" dark="true" eastRoom="bank" southRoom="haunt"/>

  <Room name="bank" eastRoom="sidings" northRoom="blower">
    <Door side="north" kind="locked" needs="lantern"/>
    <Entrance name="cage" at="9,4" facing="south"/>
    <Entrance name="east-chute" at="2,2" facing="south"/>
    <Portal at="10,5" to="cavern/cage"/>
    <Sign at="11,8" dialogue="mine-kettle"/>
    <Sign at="4,7" dialogue="mine-levers"/>
    <Item name="hoard" at="12,0"/>
    <Solution>12,2 dash north</Solution>
    <Hint when="mine-span-west, mine-span-north, mine-span-east, not beat-moth-queen" nudge="These rails end in a lift."
          answer="Step onto the iron plate east of where the cart stops, and the cage takes you down."/>
    <Hint when="lantern, not mine-span-east" nudge="Water, and then webs. You have something for that now."
          answer="Fill the lantern at the cart. Go north through the water, press B, and burn the webs. The door takes
                  a key."/>
    <Hint until="taken 12,0" nudge="Hob is tidy. So why is there rubble under that rock?"
          answer="Dash north into the cracked rock in the north-east corner. His savings are behind it."/>
  </Room>

  <Room name="sidings" dark="true">
    <Item name="key" at="12,8"/>
    <Trigger name="prize" when="switches" lasting="true" do="put chest 12,8; secret"/>
    <Solution>
      9,5 push west; 7,6 push north
      3,2 push south; 3,3 push south
      2,5 push east; 3,5 push east; 4,5 push east; 5,5 push east; 6,5 push east; 7,5 push east; 8,5 push east; 9,5 push east
      11,4 push south
      7,3 push south; 6,5 push east; 7,5 push east; 8,5 push east; 9,5 push east
      11,6 push north; 11,5 push north; 11,4 push north; 11,3 push north; 11,8
    </Solution>
    <Hint until="fired prize" nudge="The tub has to go first, and the lamp cart is parked in its way."
          answer="Push the cart west once, and north off the rails. Push the tub south to the rails, east to the corner,
                  and south into the gap. Bring the cart to the corner, and push it north to its plate. Stand on the
                  south plate."/>
    <Hint until="taken 12,8" nudge="The shunter is owed a wage." answer="Open the chest in the south-east."/>
  </Room>

  <Room name="haunt" dark="true" eastRoom="warren">
    <Door side="east" kind="shutter"/>
    <Actor name="shade" at="2,6" when="not mine-haunt-laid"/>
    <Actor name="shade" at="11,7" when="not mine-haunt-laid"/>
    <Actor name="shade" at="11,2" when="not mine-haunt-laid"/>
    <Item name="heart" at="1,1"/>
    <Item name="map" at="3,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 3,4; set mine-haunt-laid; secret"/>
    <Hint until="fired prize" nudge="They are only brave in the dark."
          answer="Stand by the cart, and strike each shade when the light shrinks it. A burning blade hurts them anywhere."/>
  </Room>

  <Room name="warren" dark="true" eastRoom="peal" southRoom="knocker">
    <Door side="east" kind="shutter"/>
    <Door side="south" kind="locked"/>
    <Sign at="9,8" dialogue="mine-knocker"/>
    <Item name="heart" at="1,1"/>
    <Item name="heart" at="12,8"/>
    <Actor name="mole" at="6,1"/>
    <Actor name="mole" at="9,4"/>
    <Actor name="mole" at="5,6"/>
    <Hint until="cleared" nudge="They come up where you were. Be where you were not."
          answer="When the ground shakes, step away. Strike each mole before it digs in again, or knock it down a shaft."/>
    <Hint when="not lantern" nudge="There is more than one key in this mine."
          answer="One is through the east door. The other is east of the cage, at the end of the lower line."/>
  </Room>

  <Room name="peal" dark="true">
    <Item name="key" at="12,1"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true" do="put chest 12,1; secret"/>
    <Solution>1,1 bow north; 8,5 bow north; 8,5 bow west; 8,5 bow south</Solution>
    <Hint until="fired prize" nudge="The big one keeps. The little ones can all be seen from one spot."
          answer="Strike the big crystal in the north-west. Hurry round by the east to the middle of the paved island.
                  From there, shoot north, west and south."/>
    <Hint until="taken 12,1" nudge="That peal was rung for something." answer="Open the chest in the north-east."/>
  </Room>

  <Room name="knocker" dark="true" westRoom="lamproom">
    <Door side="west" kind="shutter"/>
    <Actor name="knocker" at="10,3"/>
    <Item name="lantern" at="9,4"/>
    <Trigger when="entered" do="say knocker-stope"/>
    <Trigger name="prize" when="cleared" lasting="true"
             do="put chest 9,4; put knocker-crystal-free 1,1; put knocker-crystal-free 12,1; put knocker-crystal-free 1,8;
                 put knocker-crystal-free 12,8; put knocker-crystal-free 8,4; drop heart 8,5; secret"/>
    <Solution>7,1 bow east; 7,1 bow west; 7,8 bow west; 9,8 bow west; 9,8 bow east</Solution>
    <Hint when="not beat-knocker" nudge="Such big eyes. And he can hardly watch the points with his hands over them."
          answer="Strike the crystal nearest him, then hit him. Once he rides, throw the lever, and ring the south-east
                  crystal just before he passes it."/>
    <Hint until="taken 9,4" nudge="He had something of Hob's."
          answer="Open the chest inside the rails. The lantern is in it."/>
  </Room>

  <Room name="lamproom" dark="true" northRoom="haunt">
    <Door side="north" when="mine-lamproom"/>
    <Item name="purse" at="9,9"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-lamproom; secret"/>
    <Hint when="not lantern" nudge="A lamp room, and you with nothing to carry a light in."
          answer="The lantern is in the Knocker's chest, in the room to the east."/>
    <Hint until="fired door" nudge="A blade gets wet. A lantern does not."
          answer="Strike the stove to fill the lantern. Behind each fall of water, press B, and strike the lamp."/>
    <Hint until="taken 9,9" nudge="There is a fourth fall, and no lamp behind it."
          answer="Take a flame behind the water in the south-east. Burn the web, and lift the pot."/>
  </Room>

  <!-- The firedamp gallery. -->

  <Room name="blower" northRoom="choke">
    <Door side="north" when="mine-blower"/>
    <Sign at="9,7" dialogue="mine-firedamp"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-blower; secret"/>
    <Solution>5,8 lantern west; 5,8 use west; 5,8 wait west; 5,8 wait west</Solution>
    <Hint until="fired door" nudge="Hob would not approve."
          answer="Stand clear of the gas, light your blade with the lantern, and strike the gas."/>
  </Room>

  <Room name="choke" northRoom="goaf" eastRoom="pocket">
    <Door side="north" kind="shutter"/>
    <Door side="east" needs="lantern"/>
    <Actor name="spider" at="3,2" when="not mine-span-east"/>
    <Actor name="spider" at="10,2" when="not mine-span-east"/>
    <Actor name="mole" at="4,5" when="not mine-span-east"/>
    <Actor name="mole" at="9,4" when="not mine-span-east"/>
    <Actor name="slime" at="6,3" when="not mine-span-east"/>
    <Actor name="slime" at="7,5" when="not mine-span-east"/>
    <Hint until="cleared" nudge="They are all standing in it."
          answer="Light the gas from the edge, and it burns whatever is in it. Or save the flame, and use the sword."/>
  </Room>

  <Room name="pocket">
    <Item name="glow-worm" at="8,4"/>
  </Room>

  <Room name="goaf" westRoom="ledges">
    <Door side="west" when="mine-goaf"/>
    <Hidden object="gas" at="6,4"/>
    <Hidden object="gas" at="10,3"/>
    <Hidden object="gas" at="8,6"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-goaf; secret"/>
    <Solution>
      5,4 push east; 11,3 push west; 10,3 push west; 8,7 use north; 8,7 use south
      7,7 lantern west; 7,7 use west; 7,7 wait west; 7,7 wait west
    </Solution>
    <Hint until="fired door" nudge="Trace the gas to each lamp first. Fire needs only one way round a ring."
          answer="Push the middle tub east once, and the east tub west twice. Lift the pot. Then stand clear, and light
                  the gas. Leaving the room puts the tubs back."/>
  </Room>

  <Room name="ledges" dark="true">
    <Entrance name="east-stairs" at="6,8" facing="north"/>
    <Portal at="6,9" to="cavern/east"/>
    <Item name="hoard" at="0,0"/>
    <Hint until="taken 0,0" nudge="The straight way is a step short. Ring a crystal, and see."
          answer="Strike the crystals for light. Go north, west along the top, and south to the stairs. For the chest, turn
                  west two thirds of the way down, and follow the thin ledge north."/>
  </Room>

  <!-- The west of the line. -->

  <Room name="cutting" dark="true" westRoom="parting" southRoom="grotto">
    <Hint when="mine-west-open" nudge="A branch goes south, and its lever is right in front of you."
          answer="As the cart comes in from the east, shoot straight ahead."/>
  </Room>

  <Room name="grotto">
    <Item name="heart-piece" at="3,2"/>
    <Solution>9,6 push west; 8,6 push west; 7,6 push west; 6,6 push west</Solution>
    <Hint until="taken 3,2" nudge="A tub floats about as well as a bridge."
          answer="Push the tub west into the water. Cross it with a flame, and burn the web."/>
  </Room>

  <Room name="parting" dark="true" westRoom="tipple" northRoom="loom"/>

  <!-- The wet gallery. -->

  <Room name="tipple" northRoom="flume" westRoom="drips">
    <Door side="west" when="mine-weighed"/>
    <Entrance name="west-chute" at="3,8" facing="east"/>
    <Hint when="not mine-span-west" nudge="The gate is up while the cart is on the weighbridge. Does it need you?"
          answer="Fill the lantern. Then stand south of the cart, and strike it, so that it goes north by itself."/>
  </Room>

  <Room name="flume" dark="true" northRoom="scale">
    <Item name="purse" at="1,1" needs="lantern"/>
  </Room>

  <Room name="drips" northRoom="sump">
    <Door side="north" when="mine-drips"/>
    <Actor name="lock-crab" at="6,2"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-drips; secret"/>
    <Solution>
      6,5 push south; 6,6 push south; 7,8 push west; 6,8 push west; 5,8 push west
      9,8 lantern east; 9,8 use east; 3,8; 1,7; 1,2 use north
    </Solution>
    <Hint until="fired door" nudge="Two lamps need not cost two flames."
          answer="Push the tub south, and west into the stream. Light the south lamp, cross the tub, and run north along
                  the wall to the other."/>
  </Room>

  <Room name="sump" dark="true" northRoom="pumps" eastRoom="flume">
    <Door side="north" kind="shutter"/>
    <Actor name="shade" at="2,3" when="not mine-span-west"/>
    <Actor name="shade" at="10,1" when="not mine-span-west"/>
    <Actor name="shade" at="6,2" when="not mine-span-west"/>
    <Actor name="moth" at="3,1" when="not mine-span-west"/>
    <Trigger name="lamp" when="changed 4,3" needs="lantern" lasting="true" do="set mine-sump-lit"/>
    <Hint until="cleared" nudge="Light is free here, if you ring for it."
          answer="Strike a crystal, stand by it, and hit each shade that its light shrinks."/>
    <Hint when="not mine-sump-lit" nudge="That lamp has no gauze on it."
          answer="Light the lamp in the water. It gives back three flames for one."/>
  </Room>

  <Room name="pumps" eastRoom="scale">
    <Door side="east" when="mine-pumps"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-pumps; secret"/>
    <Solution>1,6 lantern south; 1,6 use south; 10,1 use north; 6,4 use south; 3,1 lantern north; 3,1 use north</Solution>
    <Hint until="fired door" nudge="The valve can be struck on the run, or from across the room."
          answer="Light the south-west lamp and dash to the north-east one. Strike the valve, and light the third. The lamp in
                  the room to the south fills the lantern."/>
  </Room>

  <Room name="scale">
    <Entrance name="west-stairs" at="12,6" facing="north"/>
    <Portal at="12,8" to="cavern/west" needs="lantern"/>
    <Solution>3,5 bow east</Solution>
    <Hint when="mine-pumps, not mine-span-west" nudge="You sent the fire on ahead."
          answer="Shoot east through the cart, to light the lamp. Fill the lantern there, and burn the web."/>
    <Hint when="not mine-span-west" nudge="That gate went up as you stopped. It has a twin."
          answer="Ride back two rooms south, get off, and strike the cart so that it comes here by itself."/>
  </Room>

  <!-- The nursery. -->

  <Room name="loom" dark="true" northRoom="halt">
    <Hidden object="rail-ew" at="5,7"/>
    <Hidden object="rail-ns" at="1,5"/>
    <Hidden object="rail-ew" at="5,2"/>
    <Actor name="moth" at="11,4"/>
    <Actor name="moth" at="3,4"/>
  </Room>

  <Room name="halt" eastRoom="perch">
    <Entrance name="north-chute" at="2,7" facing="east"/>
    <Sign at="9,6" dialogue="mine-wickfly"/>
  </Room>

  <Room name="perch" dark="true" northRoom="nest">
    <Door side="north" needs="lantern"/>
    <Actor name="wickfly" at="9,5"/>
    <Trigger name="planks" when="switches" needs="lantern" lasting="true"
             do="put bridge 6,2; put bridge 7,2; put bridge 6,3; put bridge 7,3; secret"/>
    <Solution>
      8,5 lantern east; 8,5 use east; 8,5 wait east; 8,5 wait east; 8,5 wait east
      8,5 lantern east; 8,5 use east; 8,5 wait east; 8,5 wait east
    </Solution>
    <Hint until="fired planks" nudge="You cannot fly. Somebody here can."
          answer="Touch the wickfly with a burning blade, and she lights a candle. As soon as she is home, do it again."/>
  </Room>

  <Room name="nest" dark="true" northRoom="relay">
    <Door side="north" kind="shutter"/>
    <Actor name="spider" at="3,2" when="not mine-span-north"/>
    <Actor name="spider" at="10,2" when="not mine-span-north"/>
    <Actor name="spider" at="2,5" when="not mine-span-north"/>
    <Actor name="spider" at="11,4" when="not mine-span-north"/>
    <Actor name="spider" at="6.5,3" when="not mine-span-north"/>
    <Hint until="cleared" nudge="They are standing on something that burns. So may you be."
          answer="Keep to the rock, and burn the web from under each spider. Or save the flame: step out of its line, and
                  strike as it passes."/>
  </Room>

  <Room name="relay" dark="true" westRoom="bobbin">
    <Door side="west" when="mine-relay"/>
    <Actor name="wickfly" at="6,4"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="set mine-relay; secret"/>
    <Solution>
      9,8 lantern east; 9,8 use east; 10,8 use east; 10,8 use east; 2,8 use west; 2,8 use west; 2,1 use west; 2,1 use west
      6,5 use north; 6,5 wait north; 6,5 wait north
    </Solution>
    <Hint until="fired door" nudge="She goes to the nearest cold candle. Leave her only one."
          answer="Light the north-west, south-west and south-east candles yourself. Then give the wickfly a flame, and
                  she takes the far one."/>
  </Room>

  <Room name="bobbin" dark="true">
    <Entrance name="north-stairs" at="1,8" facing="east"/>
    <Portal at="1,7" to="cavern/north" needs="lantern"/>
    <Actor name="wickfly" at="10,5"/>
    <Trigger name="planks" when="switches" needs="lantern" lasting="true"
             do="put bridge 2,8; put bridge 3,8; put bridge 4,8; secret"/>
    <Solution>
      11,5 push west; 10,5 push west; 9,5 push west; 7,4 push south; 7,5 push south; 7,6 wait south
      7,6 lantern south; 7,6 use south; 7,6 wait south; 7,6 wait south
    </Solution>
    <Hint until="fired planks" nudge="She flies straight from her perch to the candle, and she is on fire."
          answer="Push the perch into line with the candle and both cocoons. Then give her a flame."/>
  </Room>

  <!-- Beyond the cavern. -->

  <Room name="brink" eastRoom="queen">
    <Entrance name="brink" at="2,5" facing="east"/>
    <Portal at="1,5" to="cavern/far"/>
    <Sign at="8,2" dialogue="mine-flask"/>
  </Room>

  <Room name="queen" eastRoom="flame" effects="queen-halt">
    <Door side="east" kind="shutter" needs="lantern"/>
    <Actor name="moth-queen" at="6,1"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 7,6"/>
    <Solution>3,6 use west; 7,5 use north; 10,5 lantern north; 12,5 use north; 5,5 wait north</Solution>
    <Hint when="not beat-moth-queen" nudge="Crown or no crown, she is a moth."
          answer="Light a lamp from the cart, and strike her as she basks. Once she puts the cart out, light your blade
                  from the lantern, step aside from her clap, and strike. When she burns, chase her."/>
    <Hint until="taken 7,6" nudge="She has left her fare."
          answer="Pick up the heart vessel on the middle wagon. The flame is through the east door."/>
  </Room>

  <Room name="flame" eastRoom="adit">
    <Door side="east" kind="one-way"/>
    <Actor name="captive-hob" at="6.5,2.5" when="not mine-flame"/>
    <Actor name="mine-flame" at="6.5,2.5" when="not mine-flame"/>
    <Actor name="hob-helmet" at="6.5,2.5" when="not mine-flame"/>
    <Actor name="captive-tansy" at="9.5,3" when="not mine-flame"/>
    <Hint when="not mine-flame" nudge="That is no candle on Hob's helmet."
          answer="Walk up to Hob, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="mine-flame" nudge="The shift is over."
        answer="The way out is two rooms south of where the fire cart is kept."/>
  <Hint when="beat-moth-queen" nudge="She was not hanging about there for the view."
        answer="The flame is east of the Queen's train, beyond the cavern."/>
  <Hint when="mine-span-west, mine-span-north, mine-span-east" nudge="The long trestle starts under the east end of the line."
        answer="Take the cage down, at the east end of the lower line, and ride the cart across the cavern."/>
  <Hint when="lantern, not mine-west-open" nudge="There was a cold lamp where you first found the cart."
        answer="Ride back to where the cart is kept, and take a flame behind the water in the north-west."/>
  <Hint when="lantern, not mine-span-east" nudge="Three spans hang in the cavern. One gallery begins by the cage."
        answer="Ride the lower line east, and go north through the water. Its key is east of the cage, or east of the
                moles. Keep one flame for the rope at the end."/>
  <Hint when="lantern, not mine-span-west" nudge="The red points only face a cart that is coming from the east."
        answer="At the cage, put the red lever to the right and the yellow to the left. Then ride west, to the end."/>
  <Hint when="lantern" nudge="There is a branch in the west that you have not taken."
        answer="At the cage, put both levers to the right. Then ride west, and the line turns north."/>
  <Hint nudge="Two lines go east, and the blue lever picks one."
        answer="The Knocker has Hob's lantern. Put the blue lever to the right, ride to the end, and go east and south."/>
</DungeonLayout>
