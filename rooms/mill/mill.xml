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
    <RoomDef name="eel" roomFile="eel.txt" dungeonData="eel.xml"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
  </RoomDefs>

  <!-- The way in. -->

  <Room name="porch" northRoom="ebb">
    <Entrance name="start" at="6.5,8"/>
    <Portal at="6,9" to="weir/mill"/>
    <Portal at="7,9" to="weir/mill"/>
    <Sign at="11,5" dialogue="mill-porch"/>
    <Hint when="not mill-west-loop" nudge="There is a floor under that water, and Marian keeps a lever for it."
          answer="Strike the lever beside the sign, and walk north over the cobbles. The lever on the far side is for
                  the way out."/>
  </Room>

  <Room name="ebb" northRoom="wheel" eastRoom="toll" westRoom="cistern">
    <Door side="west" kind="sealed"/>
    <Sign at="4,8">Water let out of one place turns up in another. Stand on the boards and throw something. M.</Sign>
    <Trigger name="target" when="switches" needs="bow" lasting="true" do="open east; put target-hit 12,0; secret"/>
    <Trigger when="entered" needs="mill-west-loop" do="open west"/>
    <Hint when="not mill-west-loop" nudge="One ford is always wet. Be on neither when they change their minds."
          answer="Cross to the boards in the middle. Stand below the lever in the north-west, and throw the boomerang
                  north at it. The north ford drains."/>
    <Hint when="bow" until="fired target" nudge="Somebody has hung a target where no boomerang will do."
          answer="Stand on the middle boards, below the target in the north-east corner, and shoot north. The east door
                  opens."/>
  </Room>

  <Room name="wheel" northRoom="pond" eastRoom="crates" westRoom="shallows">
    <Door side="east" kind="locked"/>
    <Door side="north" needs="bow"/>
    <Sign at="10,4" dialogue="mill-wheel"/>
    <Hint when="not bow, not mill-west-loop" nudge="One way wants a bow, and one wants a key. That leaves one."
          answer="The winch must wait for the bow. Go west, and follow that wing round to the south. The key for the
                  east door is at its end."/>
    <Hint when="not bow" nudge="The winch wants a bow, and the rats have it."
          answer="Unlock the east door with the key from the room where the crabs drowned. The Rat King has the bow,
                  east and then north."/>
    <Hint when="not mill-north-loop" nudge="That winch has had a bull's-eye on it all along."
          answer="Stand on the east side, below the winch, and shoot north. The ford west of the wheel drains. Cross it
                  to the north door."/>
  </Room>

  <Room name="toll">
    <Door side="west" kind="one-way"/>
    <Sign at="1,3">The toll box. Green targets spring back, so hit all four in one breath. Go with the flow. M.</Sign>
    <Item name="hoard" at="8,4" needs="bow"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true" do="put chest 8,4; secret"/>
    <Solution>2,2 bow east; 3,2 bow north; 11,3 bow south; 11,7 bow west</Solution>
    <Hint until="fired prize" nudge="Four targets, and a current that calls on each in turn."
          answer="From the north-west corner of the current, shoot east and north. Ride it east, and shoot south down
                  its east side. At the next corner, shoot west. Be quick."/>
    <Hint until="taken 8,4" nudge="The toll is paid, and for once it is paid to you."
          answer="Step off the current into the middle, and open the chest."/>
  </Room>

  <!-- The west wing: currents, the map and the first key. -->

  <Room name="shallows" westRoom="race">
    <Door side="west" kind="shutter"/>
    <Sign at="12,3">Crabs again. A blade is no use till they have had their snap. A jar works any time. M.</Sign>
    <Actor name="lock-crab" at="3,1"/>
    <Actor name="lock-crab" at="6,1.5"/>
    <Hint until="cleared" nudge="A crab is all shell, until it has had its say."
          answer="Let a crab snap, step aside, and strike while it is spent. Or throw a jar at it, which works at any
                  time. The west door opens when both are gone."/>
  </Room>

  <Room name="race" southRoom="spillway">
    <Sign at="10,3">Nobody walks up a mill race. Dunstan has tried twice. Turn it round. M.</Sign>
    <Actor name="pike" at="8,5"/>
    <Item name="purse" at="5,5" needs="boomerang"/>
    <Solution>5,8 boomerang north</Solution>
    <Hint when="not mill-west-loop" nudge="Two races, and they never both run your way."
          answer="Strike the lever in the north-east, and ride the race west. Strike the lever in the north-west, and
                  ride the other race south to the door."/>
    <Hint until="taken 5,5" nudge="There is money on that island, and no way to walk to it."
          answer="Stand on the south bank, below the purse, and throw the boomerang north. The levers turn the races
                  that take you there."/>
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
    <Hint until="cleared" nudge="The trough has a drain at one end, and the crabs are at the other."
          answer="Strike either lever, and the current washes the crabs down the drain. Lure the last one into the
                  trough, or strike it after it snaps."/>
  </Room>

  <Room name="eddies">
    <Item name="map" at="4,3"/>
    <Sign at="6,9">If the ford is wet, you came round the wrong way. I generally do. M.</Sign>
    <Hint until="taken 4,3" nudge="The ford is only dry for those who go round backwards."
          answer="Strike the lever by the door, and ride round to the south landing. Walk north to the dry board. Throw
                  the boomerang east at the lever, and cross to the chest. Throw from that board again to leave."/>
  </Room>

  <Room name="cistern">
    <Actor name="lock-crab" at="4,1"/>
    <Actor name="lock-crab" at="4,8"/>
    <Actor name="lock-crab" at="5,5"/>
    <Trigger name="second-wave" when="cleared" needs="not mill-west-loop"
             do="spawn mill-rat 12,1; spawn mill-rat 12,8; spawn mill-rat 1,1; spawn mill-rat 1,8"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 7,4; open east; set mill-west-loop; secret"/>
    <Hint until="fired prize" nudge="Look at what they are standing on. Now look at the levers."
          answer="Stay on the strip in the middle, and strike a lever while your foes are on the cobbles. They drown.
                  Rats follow the crabs, and swim no better."/>
    <Hint until="taken 7,4" nudge="Something was left when the tide went out."
          answer="Pick up the key in the middle of the room. It fits the east door by the great wheel."/>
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
    <Hint until="fired planks" nudge="Only one of these three channels never drains. Save the crate for that."
          answer="Strike the north-west lever, and push the crate east to the middle. Strike the lever there, and push
                  the crate on into the deep channel. Cross it, and tread on the switch."/>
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
    <Hint until="cleared" nudge="Rats are braver when they can get behind you."
          answer="Put your back to the sacks, and strike them as they come. The south door opens when all are gone."/>
    <Hint when="not bow" nudge="The King's door is locked, and he is not the sort to leave a key under the mat."
          answer="The key for the north door is in the room to the south. The floury tracks lead to a secret, but that
                  needs the bow."/>
    <Hint when="not beat-wheel-eel" nudge="Those floury tracks go under a crate, and do not come out."
          answer="Push the crate in the south-east to the east, and take the stairs. When you are done there, the way on
                  is north from the great wheel."/>
  </Room>

  <Room name="cellar">
    <Sign at="1,3" dialogue="mill-cellar"/>
    <Item name="heart-piece" at="10,6" needs="bow"/>
    <Item name="purse" at="9,8" needs="bow"/>
    <Trigger name="planks" when="switches" needs="bow" lasting="true" do="put bridge 2,4"/>
    <Solution>2,3 bow east; 2,5; 8,5</Solution>
    <Hint when="not bow" nudge="Nell's den is locked with a winch."
          answer="Only an arrow shifts it. Come back with the bow, which the Rat King has, north of the granary."/>
    <Hint until="fired planks" nudge="An arrow takes its time. You need not."
          answer="Stand just north of the single patch of cobbles, and shoot east at the winch. Walk south at once,
                  before the arrow lands. Then go east, and tread on the switch."/>
    <Hint until="taken 10,6" nudge="Nell will never know."
          answer="Open the chest on the island. If the ford is wet, shoot the winch again from beside the sign."/>
    <Hint until="taken 9,8" nudge="Nell does not keep all her savings in one place."
          answer="Lift the west jar of the two on the island."/>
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
    <Hint until="taken 1,7" nudge="You need somewhere dry to stand at the bend. Bring it with you."
          answer="Push the crate east, in line with the flooded path. Strike the east lever, and push the crate south
                  until it sinks. Stand on it, and throw the boomerang east. Walk west to the chest."/>
  </Room>

  <Room name="king" westRoom="butts">
    <Door side="west" kind="shutter"/>
    <Actor name="rat-king" at="12,4.5"/>
    <Item name="bow" at="12,4"/>
    <Trigger when="entered" do="say rat-king-hall"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 12,4; drop heart 12,5; secret"/>
    <Solution>4,8 wait south; 4,8 boomerang south; 9,8 boomerang south</Solution>
    <Hint when="not beat-rat-king" nudge="A millstone is a poor sort of boat."
          answer="Strike a lever as he crosses the sunken bed, then hit him while he sprawls. Once he leaps, stand on the
                  bed, dodge, and flood it while his stone is stuck."/>
    <Hint until="taken 12,4" nudge="The King has left something in his will."
          answer="Open the chest by the east wall. The bow is in it."/>
  </Room>

  <Room name="butts">
    <Sign at="11,3">Nell's range. Choose the bow on the pause screen. A lever with a bull's-eye is a winch, and only an arrow shifts it. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open south; set mill-east-loop; secret"/>
    <Solution>10,7 bow west; 7,4 bow north; 1,4 bow north; 10,5 bow west</Solution>
    <Hint when="not bow" nudge="A range is no use without a bow."
          answer="The bow is in the Rat King's chest, in the room to the east."/>
    <Hint until="fired door" nudge="Three targets, and one is hiding behind a gate."
          answer="Shoot west at the two targets on the west side. Shoot north at the winch. Cross the drained ford, and
                  shoot north through the open gate."/>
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
    <Hint until="cleared" nudge="A pike is a poor swimmer on cobbles."
          answer="From the south path, shoot east at the winch, and finish the three stranded pike. The one in the
                  south-west stays afloat: shoot it when it comes up to spit."/>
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
    <Hint when="not mill-north-loop" nudge="Each island can see a winch. The last has a crate in its eye."
          answer="Take the north cobbles, and push the crate west. Go back, shoot west at the far winch, and cross.
                  Shoot south, and follow the cobbles round to the west island. Shoot north, and cross."/>
  </Room>

  <Room name="flume" northRoom="gates">
    <Sign at="13,3">Passengers will please shoot as they go by. Miss, and you come round again. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open north; secret"/>
    <Hint until="fired door" nudge="The race slackens here and there. Look to the side when it does."
          answer="Shoot north at the north-east target as you step on. From the north landing, shoot south at the middle
                  one. Ride on, and shoot west and then south as you pass the other two."/>
  </Room>

  <Room name="gates" eastRoom="hoppers">
    <Door side="south" kind="one-way"/>
    <Sign at="5,6">Green targets spring back. All three at once, please. I start on the left, and I run. M.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open east; secret"/>
    <Solution>1,3 bow north; 6,5 bow east; 6,3 bow north; 11,3 bow east; 11,3 bow north</Solution>
    <Hint until="fired door" nudge="Left to right, with a lever between each and the next."
          answer="Shoot the west target. Run to the middle, shoot the lever there, and then the middle target. Cross the
                  east ford, strike the lever there, and shoot the east target."/>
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
    <Hint until="fired prize" nudge="The lanes end in drains, and a drain is not fussy."
          answer="Let the lanes drag crabs and rats down the drains, or strike a crab after it snaps. The levers turn
                  the lanes. Shoot the pike in the north when it comes up to spit."/>
    <Hint until="taken 8,3" nudge="They dropped something."
          answer="Pick up the key, just north of the east lever. It fits the east door of the kitchen, next door."/>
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
    <Hint until="fired planks" nudge="The rat keeps good time. Dance with him."
          answer="Go round by the south and east, one stretch each time that the water changes, and wait on the boards
                  between. Tread on the switch by the north door. If the rat is gone, shoot the levers and the winch
                  yourself."/>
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
    <Hint until="fired prize" nudge="The crate belongs on the far plate. You belong where you can shoot."
          answer="Push the crate south once, drain the ford, and push it over. Go back, flood the ford, and ride the
                  race. Push the crate north to its plate. Use the levers to reach the west plate. From it, shoot south,
                  then west."/>
    <Hint until="taken 6,1" nudge="All that, and you would leave the chest?"
          answer="Open the chest in the north. The great key fits the skull door in the kitchen, south and then west."/>
  </Room>

  <Room name="eel" northRoom="flame" effects="eel-ripples">
    <Door side="north" kind="shutter" needs="bow"/>
    <Actor name="wheel-eel" at="6.5,2"/>
    <Item name="heart" at="5,9"/>
    <Item name="heart" at="8,9"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,8"/>
    <!-- Beside the landing, or the checker would have to follow the tide to reach it. -->
    <Trigger when="cleared" needs="beat-wheel-eel" do="spawn eel-bootlace 8,7"/>
    <Solution>3,8 bow north; 10,8 bow north</Solution>
    <Hint when="not beat-wheel-eel" nudge="It goes to a lot of trouble to put those tubs out."
          answer="Shoot through the burning tub as the Eel rises behind it, then strike it while it is stranded. Once it
                  swells, wait behind the fire, and shoot when its mouth is open."/>
    <Hint until="taken 6,8" nudge="The Eel had swallowed more than water."
          answer="Pick up the heart vessel by the south door. The flame is through the north door."/>
  </Room>

  <Room name="flame">
    <Actor name="mill-flame" at="6.5,2" when="not mill-flame"/>
    <Actor name="captive-marian" at="4,3" when="not mill-flame"/>
    <Actor name="captive-nell" at="9,3" when="not mill-flame"/>
    <Hint when="not mill-flame" nudge="It has been kept dry for you, at some trouble."
          answer="Walk up to the flame, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="mill-flame" nudge="Nothing is left here but the damp."
        answer="The way out is in the southmost room, two south of the great wheel."/>
  <Hint when="beat-wheel-eel" nudge="The Eel was lying in front of a door."
        answer="The flame is north of the Eel's race, which is north of the kitchen."/>
  <Hint when="mill-north-loop" nudge="The kitchen has two locks. The small one comes first."
        answer="The kitchen is two rooms north of the great wheel. Unlock its east door, and go on north for the great
                key. That fits the skull door in the kitchen. The broth there heals."/>
  <Hint when="bow" nudge="You have walked past a winch more than once."
        answer="Shoot the winch by the great wheel, and go north. From the pike ponds go west, and follow that wing
                round to the kitchen. Its last room has a key."/>
  <Hint when="mill-west-loop" nudge="A key, and the great wheel has a lock beside it."
        answer="Unlock the door east of the great wheel, and go on to the granary. A second key is south of that. The
                Rat King is north of it, and he has the bow."/>
  <Hint nudge="Everything here goes round the great wheel. Only one way is open."
        answer="The great wheel is two rooms north of the way in. Go west from it, then south, then east. The first key
                is at the end of that loop."/>
</DungeonLayout>
