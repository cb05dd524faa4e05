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
  </Room>

  <Room name="glimmer" dark="true" northRoom="geode" westRoom="peal" eastRoom="stope">
    <Door side="west" kind="sealed"/>
    <Door side="east" needs="lantern"/>
    <Sign at="5,7">Give a crystal a clout and it shines a while. This door likes two at once.</Sign>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Trigger when="entered" needs="mine-west-loop" do="open west"/>
    <Solution>4,7 boomerang north; 11,3 boomerang north</Solution>
  </Room>

  <Room name="geode" dark="true" northRoom="cabin" westRoom="warren" eastRoom="tramway">
    <Door side="south" kind="one-way"/>
    <Door side="east" kind="locked"/>
    <Door side="north" needs="lantern"/>
    <Sign at="5,8" dialogue="mine-geode"/>
  </Room>

  <!-- The west wing: crystals, the map and the first key. -->

  <Room name="warren" dark="true" westRoom="ledges">
    <Door side="west" kind="shutter"/>
    <Sign at="11,3">Moles. When the ground shakes, be somewhere else. They dig straight at you, and never look out for a shaft.</Sign>
    <Actor name="mole" at="6,1"/>
    <Actor name="mole" at="3,8"/>
    <Actor name="mole" at="4,5"/>
  </Room>

  <Room name="ledges" dark="true" southRoom="butts">
    <Sign at="13,6">I never put a foot here without ringing a crystal first. That is why I still have two. Hob.</Sign>
    <Item name="map" at="0,0"/>
  </Room>

  <Room name="butts" dark="true" eastRoom="peal">
    <Sign at="9,0">Three marks, out there somewhere. No floor where you want to stand? That's what tubs are for.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open east; secret"/>
    <Solution>
      4,2 bow south; 8,2 bow south
      12,5 push south; 12,6 push south; 12,7 bow west; 12,7 push south; 12,9 bow west
    </Solution>
  </Room>

  <Room name="peal" dark="true">
    <Door side="west" kind="one-way"/>
    <Sign at="2,6">Big ones ring long and little ones short. I do the three little ones without moving my feet. Hob.</Sign>
    <Item name="key" at="12,1"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true"
             do="put chest 12,1; open east; set mine-west-loop; secret"/>
    <Solution>1,1 bow north; 8,5 bow north; 8,5 bow west; 8,5 bow south</Solution>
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
  </Room>

  <Room name="haunt" dark="true" southRoom="sidings" northRoom="sump">
    <Door side="west" kind="one-way"/>
    <Door side="south" kind="shutter"/>
    <Door side="north" kind="locked"/>
    <Sign at="1,3">Eyes with nobody behind them: shades. No use hitting them in the dark. Stand by a light and let them come.</Sign>
    <Actor name="shade" at="10,2"/>
    <Actor name="shade" at="11,7"/>
    <Actor name="shade" at="11,4"/>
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
  </Room>

  <Room name="knocker" dark="true" westRoom="lamproom">
    <Door side="south" kind="shutter"/>
    <Door side="west" kind="shutter"/>
    <Actor name="knocker" at="10,3"/>
    <Item name="lantern" at="7,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 7,4; put pit-fire 5,1; put pit-fire 8,1; drop heart 7,6; secret"/>
    <Solution>6,1 bow west; 6,1 bow east; 6,8 bow east; 6,8 bow west</Solution>
  </Room>

  <Room name="lamproom" dark="true" southRoom="flutter">
    <Sign at="11,3">Lamp room. Burn the webs, light all three. A flame will jump a gap if you stand at the edge.</Sign>
    <Item name="purse" at="12,1" needs="lantern"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="open south; secret"/>
    <Solution>
      7,2 lantern north; 10,2 lantern east; 11,2 lantern east; 12,2 use north
      4,1 lantern west; 2,1 lantern west; 3,7 lantern west
    </Solution>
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
  </Room>

  <Room name="relay" dark="true" southRoom="reckoning">
    <Sign at="2,3">Doris's sister. Willing, but she never flies further than she must.</Sign>
    <Actor name="wickfly" at="6,4"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true" do="open south; secret"/>
    <Solution>
      9,8 lantern east; 2,1 lantern west; 2,8 lantern west; 10,8 lantern east
      6,5 lantern north; 6,5 wait north; 6,5 wait north
    </Solution>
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
  </Room>

  <Room name="queen" dark="true" northRoom="flame">
    <Door side="north" kind="shutter" needs="lantern"/>
    <Actor name="moth-queen" at="6.5,2"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,4; put pit-fire 5,1; put pit-fire 8,1"/>
    <Solution>5,7 wait west; 4,7 lantern west; 9,7 lantern east; 7,5 wait north</Solution>
  </Room>

  <Room name="flame">
    <Actor name="mine-flame" at="6.5,2" when="not mine-flame"/>
    <Actor name="captive-hob" at="4,3" when="not mine-flame"/>
    <Actor name="captive-tansy" at="9,3" when="not mine-flame"/>
  </Room>

  <!-- The secret, behind the webs near the way in. -->

  <Room name="stope" dark="true" below="grotto">
    <Sign at="1,3">Old stope. It's a soft landing, whichever hole you pick. It isn't the same landing.</Sign>
    <Entrance name="shaft" at="3,1"/>
    <Actor name="shade" at="12,5"/>
    <Actor name="mole" at="5,8"/>
  </Room>

  <Room name="grotto">
    <Portal at="2,1" to="mine/shaft"/>
    <Item name="heart-piece" at="12,3" needs="lantern"/>
    <Item name="purse" at="7,8"/>
    <Solution>11,3 push south</Solution>
  </Room>
</DungeonLayout>
