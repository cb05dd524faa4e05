<!--
  The Drowned Mill. The first line of each room's file says what the room is for.

                           flame
                           eel       reckoning
    gates    ~ hoppers   ~ kitchen ~ tide
    flume    ~ longshot  ~ pond      butts   ~ king
    race     ~ shallows  ~ wheel   ~ crates  ~ granary, over the cellar
    spillway ~ cistern   ~ ebb     ~ toll      causeway
    eddies                 porch

  Each of its three wings is a loop, whose last door sets a flag that opens it from the other side too.
-->
<DungeonLayout title="Drowned Mill" dungeonData="legend.xml" tune="mill">
  <RoomDefs>
    <RoomDef name="porch" roomFile="porch.txt"/>
    <RoomDef name="ebb" roomFile="ebb.txt"/>
    <RoomDef name="wheel" roomFile="wheel.txt"/>
    <RoomDef name="toll" roomFile="toll.txt"/>
    <RoomDef name="shallows" roomFile="shallows.txt"/>
    <RoomDef name="race" roomFile="race.txt"/>
    <RoomDef name="spillway" roomFile="spillway.txt"/>
    <RoomDef name="eddies" roomFile="eddies.txt"/>
    <RoomDef name="cistern" roomFile="cistern.txt"/>
    <RoomDef name="crates" roomFile="crates.txt"/>
    <RoomDef name="granary" roomFile="granary.txt"/>
    <RoomDef name="cellar" roomFile="cellar.txt"/>
    <RoomDef name="causeway" roomFile="causeway.txt"/>
    <RoomDef name="king" roomFile="king.txt"/>
    <RoomDef name="butts" roomFile="butts.txt"/>
    <RoomDef name="pond" roomFile="pond.txt"/>
    <RoomDef name="longshot" roomFile="longshot.txt"/>
    <RoomDef name="flume" roomFile="flume.txt"/>
    <RoomDef name="gates" roomFile="gates.txt"/>
    <RoomDef name="hoppers" roomFile="hoppers.txt"/>
    <RoomDef name="kitchen" roomFile="kitchen.txt"/>
    <RoomDef name="tide" roomFile="tide.txt"/>
    <RoomDef name="reckoning" roomFile="reckoning.txt"/>
    <RoomDef name="eel" roomFile="eel.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
  </RoomDefs>

  <!-- The way in. -->

  <Room name="porch" northRoom="ebb">
    <Entrance name="start" at="6.5,8"/>
    <Portal at="6,9" to="weir/mill"/>
    <Portal at="7,9" to="weir/mill"/>
    <Sign at="11,5" dialogue="mill-porch"/>
  </Room>

  <Room name="ebb" northRoom="wheel" eastRoom="toll" westRoom="cistern">
    <Door side="west" kind="sealed"/>
    <Sign at="4,8">Water let out of one place turns up in another. Stand on the boards and throw something. M.</Sign>
    <Trigger name="target" when="switches" needs="bow" lasting="true" do="open east; put target-hit 12,0; secret"/>
    <Trigger when="entered" needs="mill-west-loop" do="open west"/>
  </Room>

  <Room name="wheel" northRoom="pond" eastRoom="crates" westRoom="shallows">
    <Door side="east" kind="locked"/>
    <Door side="north" needs="bow"/>
    <Sign at="10,4" dialogue="mill-wheel"/>
  </Room>

  <Room name="toll">
    <Door side="west" kind="one-way"/>
    <Sign at="1,3">The toll box. Green targets spring back, so hit all four in one breath. Go with the flow. M.</Sign>
    <Item name="hoard" at="8,4" needs="bow"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true" do="put chest 8,4; secret"/>
    <Solution>2,2 bow east; 3,2 bow north; 11,3 bow south; 11,7 bow west</Solution>
  </Room>

  <!-- The west wing: currents, the map and the first key. -->

  <Room name="shallows" westRoom="race">
    <Door side="west" kind="shutter"/>
    <Sign at="12,3">Crabs again. A blade is no use till they have had their snap. A jar works any time. M.</Sign>
    <Actor name="lock-crab" at="3,1"/>
    <Actor name="lock-crab" at="6,1.5"/>
  </Room>

  <Room name="race" southRoom="spillway">
    <Sign at="10,3">Nobody walks up a mill race. Dunstan has tried twice. Turn it round. M.</Sign>
    <Actor name="pike" at="8,5"/>
    <Item name="purse" at="5,5" needs="boomerang"/>
    <Solution>5,8 boomerang north</Solution>
  </Room>

  <Room name="spillway" eastRoom="cistern" southRoom="eddies">
    <Door side="east" kind="shutter"/>
    <Door side="south" kind="shutter"/>
    <Actor name="lock-crab" at="7,4"/>
    <Actor name="lock-crab" at="9,4"/>
    <Actor name="lock-crab" at="8,5"/>
    <Actor name="lock-crab" at="3,8"/>
    <Item name="heart" at="13,0"/>
    <Solution>9,1 boomerang east; 9,1 wait south; 9,1 wait south; 9,1 wait south</Solution>
  </Room>

  <Room name="eddies">
    <Item name="map" at="4,3"/>
    <Sign at="6,9">If the ford is wet, you came round the wrong way. I generally do. M.</Sign>
  </Room>

  <Room name="cistern">
    <Actor name="lock-crab" at="4,1"/>
    <Actor name="lock-crab" at="4,8"/>
    <Actor name="lock-crab" at="5,5"/>
    <Trigger name="second-wave" when="cleared" needs="not mill-west-loop"
             do="spawn mill-rat 12,1; spawn mill-rat 12,8; spawn mill-rat 1,1; spawn mill-rat 1,8"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 7,4; open east; set mill-west-loop; secret"/>
  </Room>

  <!-- The east wing: crates, the Rat King and the bow. -->

  <Room name="crates" northRoom="butts" eastRoom="granary">
    <Door side="north" kind="sealed"/>
    <Sign at="0,2">
      A sunk crate makes a fair bridge. Mind you sink it where you need one.

      Wasted it? Step out and in again, and I shall have found another. M.
    </Sign>
    <Trigger name="planks" when="switches" lasting="true" do="open east; put bridge 10,4; put bridge 10,5; secret"/>
    <Trigger when="entered" needs="mill-east-loop" do="open north"/>
    <Solution>
      2,1 boomerang north; 0,3 push east; 1,3 push east; 2,3 push east; 3,3 push east; 4,3 push east; 5,3 push east
      6,2 boomerang east; 6,3 push east; 7,3 push east; 8,3 push east; 12,2
    </Solution>
  </Room>

  <Room name="granary" northRoom="king" southRoom="causeway">
    <Door side="west" kind="one-way"/>
    <Door side="north" kind="locked"/>
    <Door side="south" kind="shutter"/>
    <Stairs at="12,7" down="cellar" arrive="1,1"/>
    <Actor name="mill-rat" at="9,4"/>
    <Actor name="mill-rat" at="11,3"/>
    <Actor name="mill-rat" at="11,6"/>
    <Actor name="mill-rat" at="8,5"/>
    <Actor name="mill-rat" at="12,5"/>
    <Solution>11,7 push east</Solution>
  </Room>

  <Room name="cellar">
    <Sign at="1,3" dialogue="mill-cellar"/>
    <Item name="heart-piece" at="10,6" needs="bow"/>
    <Item name="purse" at="9,8" needs="bow"/>
    <Trigger name="planks" when="switches" needs="bow" lasting="true" do="put bridge 2,4"/>
    <Solution>2,3 bow east; 2,5; 8,5</Solution>
  </Room>

  <Room name="causeway">
    <Sign at="9,2">There used to be an island at the bend, to throw from. One could always make another. M.</Sign>
    <Item name="key" at="1,7"/>
    <Solution>
      1,1 push east; 2,1 push east; 3,1 push east; 4,1 push east; 5,1 push east; 6,1 push east; 7,1 push east; 8,1 push east
      11,2 boomerang east
      10,0 push south; 10,1 push south; 10,2 push south; 10,3 push south; 10,4 push south; 10,5 push south
      10,7 boomerang east; 2,7 use west
    </Solution>
  </Room>

  <Room name="king" westRoom="butts">
    <Door side="west" kind="shutter"/>
    <Actor name="rat-king" at="11.5,1.5"/>
    <Item name="bow" at="6,1"/>
    <Trigger when="entered" needs="not mill-met-king" do="say mill-rat-king"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,1; drop heart 7,2; secret"/>
    <Solution>4,8 boomerang south; 4,8 wait south</Solution>
  </Room>

  <Room name="butts">
    <Sign at="11,3">Nell's range. Choose the bow on the pause screen. A lever with a bull's-eye is a winch, and only an arrow shifts it. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open south; set mill-east-loop; secret"/>
    <Solution>10,7 bow west; 7,4 bow north; 1,4 bow north; 10,5 bow west</Solution>
  </Room>

  <!-- The north wing: the bow at work, and the third key. -->

  <Room name="pond" northRoom="kitchen" westRoom="longshot">
    <Door side="north" kind="shutter" needs="bow"/>
    <Door side="west" kind="shutter" needs="bow"/>
    <Sign at="8,8">Pike. Shoot them as they come up to spit, or let the ponds out and watch them think again. M.</Sign>
    <Actor name="pike" at="3,1.5"/>
    <Actor name="pike" at="10,1.5"/>
    <Actor name="pike" at="10,2.5"/>
    <Actor name="pike" at="2,8"/>
    <Item name="heart" at="13,3"/>
  </Room>

  <Room name="longshot" westRoom="flume">
    <Door side="west" needs="bow"/>
    <Sign at="13,2">Every island can see a winch, if nobody has left a crate in the way. DUNSTAN. M.</Sign>
    <Actor name="bat" at="6,3"/>
    <Actor name="bat" at="3,8"/>
    <Actor name="bat" at="8,8"/>
    <!-- The crate stays away, since it cannot be reached by someone coming back from the west. -->
    <Trigger name="crate" when="changed 4,1" needs="bow" lasting="true" do="remove 4,1"/>
    <Solution>5,1 push west</Solution>
  </Room>

  <Room name="flume" northRoom="gates">
    <Sign at="13,3">Passengers will please shoot as they go by. Miss, and you come round again. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open north; secret"/>
  </Room>

  <Room name="gates" eastRoom="hoppers">
    <Door side="south" kind="one-way"/>
    <Sign at="5,6">Green targets spring back. All three at once, please. I start on the left, and I run. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open east; secret"/>
    <Solution>1,3 bow north; 6,5 bow east; 6,3 bow north; 11,3 bow east; 11,3 bow north</Solution>
  </Room>

  <Room name="hoppers">
    <Door side="west" kind="one-way"/>
    <Actor name="lock-crab" at="9,3"/>
    <Actor name="lock-crab" at="9,7"/>
    <Actor name="mill-rat" at="8,6"/>
    <Actor name="mill-rat" at="9,6"/>
    <Actor name="mill-rat" at="8,2"/>
    <Actor name="pike" at="7,0"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 8,3; open east; set mill-north-loop; secret"/>
  </Room>

  <!-- The great key, the Eel and the flame. -->

  <Room name="kitchen" northRoom="eel" eastRoom="tide" westRoom="hoppers">
    <Door side="north" kind="boss"/>
    <Door side="east" kind="locked"/>
    <Door side="west" kind="sealed"/>
    <Sign at="2,1" dialogue="mill-broth"/>
    <Sign at="9,1" dialogue="mill-eel"/>
    <Trigger when="entered" needs="mill-north-loop" do="open west"/>
  </Room>

  <Room name="tide" northRoom="reckoning">
    <Actor name="sluice-rat" at="8,4"/>
    <Trigger name="planks" when="switches" needs="bow" lasting="true"
             do="open north; put bridge 5,2; put bridge 5,3; put bridge 5,4; put bridge 4,4; put bridge 3,4; put bridge 2,4; secret"/>
  </Room>

  <Room name="reckoning">
    <Door side="south" kind="one-way"/>
    <Sign at="5,8" dialogue="mill-reckoning"/>
    <Item name="boss-key" at="6,1" needs="bow"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true" do="put chest 6,1; secret"/>
    <Solution>
      5,4 push south; 2,6 bow west
      4,6 push east; 5,6 push east; 6,6 push east; 7,6 push east; 8,6 push east; 9,6 push east
      7,6 bow west; 11,7 push north; 11,6 push north; 11,5 push north; 11,4 push north; 11,3 push north
      11,7 bow east; 7,6 bow west; 3,1 bow south; 3,1 bow west
    </Solution>
  </Room>

  <Room name="eel" northRoom="flame">
    <Door side="north" kind="shutter" needs="bow"/>
    <Actor name="wheel-eel" at="6.5,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,0"/>
    <Solution>6,8 bow east; 6,9 wait north</Solution>
  </Room>

  <Room name="flame">
    <Actor name="mill-flame" at="6.5,2" when="not mill-flame"/>
    <Actor name="captive-marian" at="4,3" when="not mill-flame"/>
    <Actor name="captive-nell" at="9,3" when="not mill-flame"/>
  </Room>
</DungeonLayout>
