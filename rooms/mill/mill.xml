<!--
  The Drowned Mill is one tank of water, three floors deep, with a wheel in the middle. The party comes in at the top,
  drains its way down to the only fire, and then has to float that fire all the way back up.

  Roof      Loft                          Stone floor                             Cellar
  flame     drying  ~ hatch ~ strongroom  roundabout ~ basin ~ hopper ~ butts                    sump
  eel       rafters ~ crown ~ headgate    leat   ~   wheel   ~ stones   king      kiln  ~ pit  ~ vaults
  lucam     bins  ~ landing ~ sacks       scales ~ tailgate ~ scullery ~ granary  drain   foot ~ ebb     den
                    porch                                                                        causeway

  mill-water  Dry                   The wheel                            What floats is
  high        The loft              Drowned                              In the loft's hatches
  middle      And the stone floor   Drives the hoist, belts and race     In the stone floor's
  low         And the cellar        Still                                On the floor, in the light of a hatch

  The head sluice, in `headgate`, floods or drains the stone floor. The tail sluice, in `tailgate`, does the same for
  the cellar, and takes the bow. The one in `kiln` only floods. Paddles and winches move the water of their own room.

  The order of discoveries: what floats is a bridge. The water can be let out, and the bridges go down with it. Light
  on a floor means a hatch above, so a crate that is left there will rise. The hoist to the roof is tied up in a nest,
  and every way up is too wet for a flame. The fire is in the cellar, in a tub; and a tub floats.

  Two things must be brought up, in either order or on one tide:
    The fire       kiln, up to leat, by the race through roundabout to basin, up to hatch, and by lamps to crown
    A third crate  sump, up to hopper, over the other two, and up to strongroom, for the great key
  Both arrive in the north of the loft, which takes a crate from `stones`.

  The keys are in `bins`, `basin` and `causeway`. Any will do for `king`. `kiln` takes another, or a jump from `leat`;
  and `drain` holds only a charm.
  The first line of each room's file says what the room is for. The objects are in data/objects/mill*.toml.
-->
<DungeonLayout title="Drowned Mill" dungeonData="loft.xml" tune="mill">
  <RoomDefs>
    <RoomDef name="porch" roomFile="porch.txt"/>
    <RoomDef name="landing" roomFile="landing.txt"/>
    <RoomDef name="bins" roomFile="bins.txt"/>
    <RoomDef name="sacks" roomFile="sacks.txt"/>
    <RoomDef name="headgate" roomFile="headgate.txt"/>
    <RoomDef name="crown" roomFile="crown.txt"/>
    <RoomDef name="strongroom" roomFile="strongroom.txt"/>
    <RoomDef name="hatch" roomFile="hatch.txt"/>
    <RoomDef name="drying" roomFile="drying.txt"/>
    <RoomDef name="rafters" roomFile="rafters.txt"/>
    <RoomDef name="lucam" roomFile="lucam.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
    <RoomDef name="stones" roomFile="stones.txt" dungeonData="floor.xml"/>
    <RoomDef name="wheel" roomFile="wheel.txt" dungeonData="floor.xml"/>
    <RoomDef name="tailgate" roomFile="tailgate.txt" dungeonData="floor.xml"/>
    <RoomDef name="scales" roomFile="scales.txt" dungeonData="floor.xml"/>
    <RoomDef name="scullery" roomFile="scullery.txt" dungeonData="floor.xml"/>
    <RoomDef name="granary" roomFile="granary.txt" dungeonData="floor.xml"/>
    <RoomDef name="den" roomFile="den.txt" dungeonData="floor.xml"/>
    <RoomDef name="king" roomFile="king.txt" dungeonData="floor.xml"/>
    <RoomDef name="butts" roomFile="butts.txt" dungeonData="floor.xml"/>
    <RoomDef name="hopper" roomFile="hopper.txt" dungeonData="floor.xml"/>
    <RoomDef name="leat" roomFile="leat.txt" dungeonData="floor.xml"/>
    <RoomDef name="roundabout" roomFile="roundabout.txt" dungeonData="floor.xml"/>
    <RoomDef name="basin" roomFile="basin.txt" dungeonData="floor.xml"/>
    <RoomDef name="foot" roomFile="foot.txt" dungeonData="cellar.xml"/>
    <RoomDef name="pit" roomFile="pit.txt" dungeonData="cellar.xml"/>
    <RoomDef name="kiln" roomFile="kiln.txt" dungeonData="cellar.xml"/>
    <RoomDef name="drain" roomFile="drain.txt" dungeonData="cellar.xml"/>
    <RoomDef name="ebb" roomFile="ebb.txt" dungeonData="cellar.xml"/>
    <RoomDef name="causeway" roomFile="causeway.txt" dungeonData="cellar.xml"/>
    <RoomDef name="vaults" roomFile="vaults.txt" dungeonData="cellar.xml"/>
    <RoomDef name="sump" roomFile="sump.txt" dungeonData="cellar.xml"/>
    <RoomDef name="eel" roomFile="eel.txt" dungeonData="eel.xml"/>
  </RoomDefs>

  <Mood when="mill-kindled" voices="8"/>
  <Mood when="mill-water = middle" voices="6"/>
  <Mood when="mill-water = low" voices="4"/>
  <Mood voices="3"/>

  <!-- The loft, at high water. -->

  <Room name="porch" northRoom="landing">
    <Entrance name="start" at="6.5,8"/>
    <Portal at="6,9" to="weir/mill"/>
    <Portal at="7,9" to="weir/mill"/>
    <Sign at="10,6" dialogue="mill-porch"/>
    <Trigger when="entered" needs="not mill-entered" do="say mill-title"/>
  </Room>

  <Room name="landing" below="tailgate" northRoom="crown" eastRoom="sacks" westRoom="bins">
    <Stairs at="4,8" down="tailgate" arrive="1,1"/>
    <Object name="mill-pallet" at="6,6"/>
    <Hidden object="mill-loft-hatch" at="6,6"/>
    <Object name="mill-pallet" at="7,6"/>
    <Hidden object="mill-loft-hatch" at="7,6"/>
    <Actor name="mill-rat" at="3,2"/>
    <Actor name="mill-rat" at="10,1"/>
  </Room>

  <Room name="bins" below="scales">
    <Object name="mill-crate" at="7,3"/>
    <Object name="mill-crate" at="3,7"/>
    <Item name="key" at="1,2"/>
    <Trigger name="key" when="changed 1,2" lasting="true" do="set mill-bins"/>
    <Solution>
      8,3 push west; 7,3 push west; 6,3 push west
      2,7 push east; 3,7 push east; 4,7 push east; 6,8 push north; 6,7 push north; 6,6 push north; 6,5 push north
      7,3 push west; 6,3 push west; 5,3 push west
    </Solution>
    <Hint when="mill-water = high" until="taken 1,2" nudge="You came in over something that floats."
          answer="Push one crate into the hatch, and the other over it. If a crate is stuck or missing, choose Restart
                  this room, in the room where it is."/>
    <Hint until="taken 1,2" nudge="There is nothing here for a crate to float on."
          answer="Come back when the water is high. The head sluice is in the east of the loft."/>
  </Room>

  <Room name="sacks" northRoom="headgate">
    <Door side="north" kind="shutter"/>
    <Actor name="lock-crab" at="10,4"/>
    <Actor name="lock-crab" at="8,6"/>
    <Actor name="mill-rat" at="11,1"/>
    <Actor name="mill-rat" at="11,8"/>
    <Hint until="cleared" nudge="A crab has to rest after a snap."
          answer="Let a crab snap, step aside, and strike while its claws are down. A thrown jar works at any time."/>
  </Room>

  <Room name="headgate" below="stones" northRoom="strongroom" westRoom="crown">
    <Door side="west" kind="one-way"/>
    <Door side="north" needs="mill-north-crate"/>
    <Entrance name="washed-up" at="8,5" facing="south"/>
    <Stairs at="11,6" down="stones" arrive="12,8"/>
    <Object name="mill-pallet" at="6,7"/>
    <Hidden object="mill-loft-hatch" at="6,7"/>
    <Object name="mill-pallet" at="7,7"/>
    <Hidden object="mill-loft-hatch" at="7,7"/>
    <Trigger name="drained" when="entered" needs="mill-water != high" lasting="true"
             do="hold; shake 90 and wait 100; sound wheel-creak and shake 20; wait 30"/>
    <Hint until="fired drained" nudge="All this water is being held in by something."
          answer="Strike the red sluice by the east wall."/>
  </Room>

  <Room name="crown" westRoom="rafters">
    <Door side="west" needs="mill-kindled"/>
    <Actor name="wheel-crown" at="6.5,1.5" when="mill-water = high"/>
    <Actor name="wheel-crown-turning" at="6.5,1.5" when="mill-water = middle"/>
    <Actor name="wheel-crown-still" at="6.5,1.5" when="mill-water = low"/>
    <Entrance name="hoist-foot" at="4,5" facing="south"/>
    <Entrance name="hoist-top" at="11,8" facing="north"/>
    <Portal at="4,5" to="mill/hoist-head" needs="mill-water = middle, mill-hoist-free"/>
    <Portal at="11,8" to="mill/hoist-bottom" needs="mill-water = middle"/>
    <Sign at="8,4" dialogue="mill-hoist"/>
    <Trigger name="door" when="entered" needs="mill-water != high" lasting="true" do="open east"/>
    <Trigger name="nest" when="changed 3,4" needs="mill-kindled" lasting="true" do="set mill-hoist-free"/>
    <Trigger name="blaze" when="entered" needs="mill-hoist-free" lasting="true"
             do="hold; effect mill-kindling and sound fire-ring and shake 40; remove 3,4; remove 4,4; remove 3,5; sound burn and wait 16;
                 remove 3,6; remove 5,4; sound burn and wait 16; remove 4,6; remove 5,5; sound screech and wait 30; sound hoist and wait 50;
                 secret"/>
    <Hint when="mill-kindled, not mill-hoist-free" nudge="Straw, string and ninety years of dust."
          answer="Bring fire through the west door, and strike the nest."/>
  </Room>

  <!-- The stone floor, at middle water. Its first trigger is for a partner who is there when it drowns. -->

  <Room name="stones" northRoom="hopper" southRoom="scullery" westRoom="wheel">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Object name="mill-crate" at="5,5"/>
    <Actor name="mill-rat" at="2,1"/>
    <Actor name="mill-rat" at="9,1"/>
    <Trigger name="east" when="covered 7,2" lasting="true" do="set mill-north-crate"/>
    <Trigger name="west" when="covered 6,2" lasting="true" do="set mill-north-crate"/>
    <Solution>5,6 push north; 5,5 push north; 10,4 wait north; 10,4 wait north; 10,4 push north; 11,2 push west; 10,2 push west; 9,2 push west</Solution>
    <Hint when="not mill-north-crate" nudge="Those pallets were upstairs a moment ago. What is over the other pool of light?"
          answer="Push the crate into the light by the north door. At high water it will float up, and bridge the north
                  hatch of the room above."/>
  </Room>

  <Room name="wheel" southRoom="tailgate" westRoom="leat">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Actor name="wheel-hub-turning" at="6.5,1.5" when="mill-water = middle"/>
    <Actor name="wheel-hub" at="6.5,1.5" when="mill-water != middle"/>
    <Entrance name="hoist-bottom" at="11,8" facing="north"/>
    <Portal at="11,8" to="mill/hoist-top" needs="mill-water = middle"/>
    <Sign at="3,6" dialogue="mill-wheel"/>
  </Room>

  <Room name="tailgate" eastRoom="scullery" westRoom="scales">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Entrance name="washed-upstairs" at="10,3" facing="south"/>
    <Stairs at="12,2" down="foot" arrive="12,1"/>
    <Actor name="pike" at="3,7.5" when="mill-water = middle"/>
    <Actor name="pike" at="11,7.5" when="mill-water = middle"/>
    <Trigger name="drained" when="entered" needs="mill-water = low" lasting="true"
             do="hold; shake 90 and wait 100; sound slam and shake 12"/>
    <Hint when="not bow" nudge="That sluice has a bull's-eye on it."
          answer="It takes an arrow. The rats have the bow, two rooms east and then north."/>
    <Hint until="fired drained" nudge="That sluice has a bull's-eye on it."
          answer="Shoot the sluice in the south wall. The stairs in the north-east come out of the water."/>
  </Room>

  <Room name="scales">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Item name="map" at="7,1" needs="mill-bins"/>
    <Trigger name="prize" when="switches" needs="mill-bins" lasting="true" do="put chest 7,1; secret"/>
    <Solution>
      3,2 push south; 3,3 push south; 3,4 push south
      3,3 push east; 4,3 push east; 5,3 push east; 6,3 push east; 8,2 push south; 8,3 push south; 8,4 push south; 11,2
    </Solution>
    <Hint until="fired prize" nudge="Three plates. What is over that pool of light?"
          answer="The two crates of the room above drop in here. Push each onto a plate, and stand on the third."/>
  </Room>

  <Room name="scullery" eastRoom="granary">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Door side="east" kind="shutter"/>
    <Actor name="lock-crab" at="3,3"/>
    <Actor name="lock-crab" at="4,7"/>
    <Actor name="lock-crab" at="5,5"/>
    <Actor name="lock-crab" at="12,7"/>
    <Hint until="cleared" nudge="These crabs cannot swim. Nobody has asked them to."
          answer="Strike a paddle while the crabs stand on the cobbles, and you do not."/>
  </Room>

  <Room name="granary" northRoom="king">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Door side="north" kind="locked"/>
    <Stairs at="12,7" down="den" arrive="1,1"/>
    <Actor name="mill-rat" at="9,4"/>
    <Actor name="mill-rat" at="11,3"/>
    <Actor name="mill-rat" at="11,6"/>
    <Actor name="mill-rat" at="8,5"/>
    <Actor name="mill-rat" at="12,5"/>
    <Solution>11,7 push east</Solution>
    <Hint when="not bow" nudge="The King is not the sort to leave a key under the mat."
          answer="One key is in the south-west of the loft. Another is at the end of the race: go west from the wheel,
                  north, and east."/>
    <Hint when="not mill-den" nudge="Those floury tracks go under a bale, and do not come out."
          answer="Push the bale in the south-east to the east, and take the stairs."/>
  </Room>

  <Room name="den">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Sign at="1,3" dialogue="mill-den"/>
    <Item name="heart-piece" at="10,6" needs="bow"/>
    <Item name="purse" at="9,8" needs="bow"/>
    <Trigger name="planks" when="switches" needs="bow" lasting="true" do="put bridge 2,4; set mill-den"/>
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

  <Room name="king" northRoom="butts">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Door side="north" kind="shutter"/>
    <Actor name="rat-king" at="12,4.5"/>
    <Item name="bow" at="12,4"/>
    <Trigger when="entered" do="say rat-king-hall"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 12,4; drop heart 12,5; secret"/>
    <Solution>4,8 wait south; 4,8 boomerang south; 9,8 boomerang south</Solution>
    <Hint when="not beat-rat-king" nudge="A millstone is a poor sort of boat."
          answer="Strike a paddle as he crosses the sunken bed, then hit him while he sprawls. Once he leaps, stand on the
                  bed, dodge, and flood it while his stone is stuck."/>
    <Hint until="taken 12,4" nudge="The King has left something in his will."
          answer="Open the chest by the east wall. The bow is in it."/>
  </Room>

  <Room name="butts" westRoom="hopper">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Door side="west" when="mill-range"/>
    <Actor name="bat" at="9,1"/>
    <Actor name="bat" at="4,2"/>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="set mill-range; secret"/>
    <Solution>6,5 bow north; 8,7 bow east; 5,4 bow east; 1,4 bow north</Solution>
    <Hint when="bow" until="fired door" nudge="Three targets, and one of them is shy."
          answer="Put the bow on B. Shoot the targets to the north and the east. Shoot the winch, which lifts the gate,
                  and then the target behind that."/>
  </Room>

  <Room name="hopper" below="sump" westRoom="basin">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Object name="mill-crate" at="8,2"/>
    <Object name="mill-crate" at="10,3"/>
    <Trigger name="crate" when="covered 2,2" lasting="true" do="set mill-key-crate"/>
    <Solution>
      9,2 push west; 8,2 push west; 7,2 push west
      10,4 push north; 11,2 push west; 10,2 push west; 9,2 push west; 8,2 push west; 7,2 push west; 6,2 push west
      5,2 push west; 4,2 push west
    </Solution>
    <Hint when="not mill-third-crate" until="fired crate" nudge="Two crates make the bridge. That leaves none to go over it."
          answer="There is a third in the cellar, right below. Push it into the light by the north wall there, and it
                  comes up the chute when the cellar floods."/>
    <Hint until="fired crate" nudge="Two to be the bridge, and one to cross it."
          answer="At middle water, push two crates into the gap. Push the third over them, into the light. If one
                  is stuck, choose Restart this room."/>
  </Room>

  <!-- The race, which the tub goes down. -->

  <Room name="leat" below="kiln" northRoom="roundabout">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Entrance name="spring" at="11,8" facing="west"/>
    <Hidden object="mill-leat-west" at="2,8" needs="mill-tub-in-light"/>
    <Actor name="pike" at="3,5" when="mill-water = middle"/>
    <Trigger name="weed" when="changed 2,8" needs="mill-tub-in-light" lasting="true" do="set mill-leat-clear; secret"/>
    <Hint when="mill-tub-in-light" until="fired weed" nudge="The fire is right beside the weed. It only wants a push."
          answer="At middle water, stand east of where the tub came up, and shoot west. The arrow catches as it goes through."/>
  </Room>

  <Room name="roundabout" eastRoom="basin">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Actor name="pike" at="1,2" when="mill-water = middle"/>
    <Actor name="heron" at="6,4" when="not mill-race-open"/>
    <Trigger name="points" when="switches" needs="mill-leat-clear" lasting="true" do="set mill-race-open; secret"/>
    <Solution>8,6 bow east; 11,7 bow north; 4,4 bow west</Solution>
    <Hint when="mill-leat-clear" until="fired points" nudge="It will be round again in a moment."
          answer="Strike the tub as it passes, and light the lamp on the bank. Shoot north through that lamp. Then, from
                  the island, shoot at the west lamp just as the tub crosses your line."/>
  </Room>

  <Room name="basin">
    <Trigger when="entered" needs="mill-water = high" do="say mill-washed-to-loft"/>
    <Door side="east" kind="shutter"/>
    <Item name="key" at="9,8"/>
    <Actor name="lock-crab" at="9,4" when="not mill-basin-won"/>
    <Actor name="lock-crab" at="6,7" when="not mill-basin-won"/>
    <Actor name="mill-rat" at="11,2" when="not mill-basin-won"/>
    <Actor name="mill-rat" at="11,7" when="not mill-basin-won"/>
    <Actor name="mill-rat" at="5,6" when="not mill-basin-won"/>
    <Object name="mill-dock" at="6,4" needs="mill-race-open"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put mill-gate-open 9,7; set mill-basin-won; secret"/>
    <Hint until="taken 9,8" nudge="That key is well guarded."
          answer="Beat every crab and rat, and the gate lifts."/>
  </Room>

  <!-- The cellar, at low water. Its first trigger is for a partner who is there when it drowns. -->

  <Room name="foot" northRoom="pit" eastRoom="ebb">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Actor name="slime" at="3,5"/>
    <Actor name="slime" at="6,7"/>
    <Actor name="slime" at="5,3"/>
    <Actor name="lock-crab" at="2,7"/>
  </Room>

  <Room name="pit" eastRoom="vaults" westRoom="kiln">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Actor name="wheel-foot" at="6.5,1.5"/>
    <Sign at="10,6" dialogue="mill-pit"/>
    <Hint when="not mill-tub-in-light" nudge="A key would do. So would a way in from above."
          answer="There is a key in the south-east of the cellar. Or go to the room west of the wheel, one floor up, and jump
                  down its hatch."/>
  </Room>

  <Room name="kiln" southRoom="drain">
    <Trigger when="entered" needs="mill-water != low" do="say mill-kiln-drowns"/>
    <Door side="east" kind="locked"/>
    <Door side="south" kind="locked"/>
    <Object name="mill-tub" at="3,3"/>
    <Hidden object="mill-kiln-floor" at="3,3"/>
    <Actor name="snuffling" at="1,7"/>
    <Actor name="lock-crab" at="4,7"/>
    <Trigger name="tub" when="covered 9,8" lasting="true" do="set mill-tub-in-light; secret"/>
    <Solution>
      3,2 push south; 2,4 push east; 3,4 push east; 4,4 push east; 5,4 push east; 6,4 push east
      8,3 push south; 8,4 push south; 8,5 push south; 7,7 push east; 9,6 push south
    </Solution>
    <Hint until="fired tub" nudge="No blade will get this fire upstairs. What else goes up, in this mill?"
          answer="Push the tub into the pool of light in the south-east. If it is stuck, choose Restart this room."/>
    <Hint when="not mill-leat-clear" nudge="It is a wooden tub."
          answer="With the tub in the light, strike the sluice in the north wall."/>
  </Room>

  <Room name="drain">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Trigger name="prize" when="switches" needs="bow" lasting="true" do="drop millers-thumb 10,2; secret"/>
    <Solution>5,0 use west; 5,0 use west; 6,2 use south; 6,2 bow south; 6,2 wait south; 4,2 use west; 2,8 bow east</Solution>
    <Hint until="fired prize" nudge="Shoot first, and mind the paddle afterward."
          answer="Bring fire from the kiln for the lamp. Light the near rushlight, and shoot south through it. Strike the
                  paddle, run down the ford, and shoot east through the second."/>
  </Room>

  <Room name="ebb" northRoom="vaults" southRoom="causeway">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Hint nudge="You cannot be on both fords at once. Where can you be?"
          answer="Stand on the island, and throw the boomerang east at the paddle."/>
  </Room>

  <Room name="causeway">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Item name="key" at="1,7"/>
    <Solution>
      1,1 push east; 2,1 push east; 3,1 push east; 4,1 push east; 5,1 push east; 6,1 push east; 7,1 push east; 8,1 push east
      11,2 boomerang east
      10,0 push south; 10,1 push south; 10,2 push south; 10,3 push south; 10,4 push south; 10,5 push south
      10,7 boomerang east; 2,7 use west
    </Solution>
    <Hint until="taken 1,7" nudge="You need somewhere dry to stand at the bend. Bring it with you."
          answer="Push the bale east, in line with the flooded path. Strike the east paddle, and push the bale south
                  until it sinks. Stand on it, and throw the boomerang east. Walk west to the chest."/>
  </Room>

  <Room name="vaults" northRoom="sump">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Door side="north" kind="shutter"/>
    <Item name="hoard" at="12,8" needs="lantern"/>
    <Actor name="spider" at="9,3"/>
    <Actor name="lock-crab" at="7,4"/>
    <Actor name="bat" at="12,2"/>
    <Actor name="bat" at="3,1"/>
    <Hint until="taken 12,8" when="lantern" nudge="A lantern keeps its fire dry."
          answer="Go through the drips in the south-east, and burn the weed with the lantern."/>
  </Room>

  <Room name="sump">
    <Trigger when="entered" needs="mill-water != low" do="say mill-washed-upstairs"/>
    <Object name="mill-crate" at="7,7"/>
    <Trigger name="crate" when="covered 7,1" lasting="true" do="set mill-third-crate"/>
    <Solution>7,8 push north; 7,7 push north; 7,6 push north; 7,5 use east; 7,5 push north; 7,4 push north; 7,3 push north</Solution>
    <Hint until="fired crate" nudge="A crate does not mind getting wet."
          answer="Push the crate north, right into the water. Strike the paddle from the island, and push it on across
                  the dry bed, into the light."/>
  </Room>

  <!-- The north of the loft, at high water again. -->

  <Room name="strongroom" below="hopper" westRoom="hatch">
    <Sign at="4,3" dialogue="mill-strongroom"/>
    <Item name="boss-key" at="2,0" needs="mill-key-crate, mill-third-crate"/>
    <Actor name="spider" at="10,3"/>
    <Actor name="spider" at="4,4"/>
    <Actor name="bat" at="11,1"/>
    <Hint when="not mill-key-crate" nudge="Look at the floor below this hatch."
          answer="It is the pool of light in the north-west of the room below. Leave a crate there, and raise the water."/>
    <Hint until="taken 2,0" nudge="The crate is waiting downstairs."
          answer="Raise the water with the head sluice, cross the crate, and open the chest."/>
  </Room>

  <Room name="hatch" below="basin" westRoom="drying">
    <Door side="west" when="mill-kindled"/>
    <Actor name="snuffling" at="1,2" when="mill-tub-moored, not mill-kindled"/>
    <Actor name="snuffling" at="3,8" when="mill-tub-moored, not mill-kindled"/>
    <Actor name="mill-rat" at="3,3"/>
    <Actor name="mill-rat" at="4,7"/>
    <Trigger name="lamps" when="switches" needs="mill-tub-moored, mill-race-open" lasting="true" do="say mill-kindles"/>
    <Hint when="mill-tub-moored" until="fired lamps" nudge="It has come a long way. Give it something to do."
          answer="At high water the tub floats up here. Strike it, and light all four lamps."/>
    <Hint until="fired lamps" nudge="Four lamps, and a hatch that is waiting for a delivery."
          answer="The fire is in the west of the cellar. Float its tub up, and see it down the race to the room below this."/>
  </Room>

  <Room name="drying" southRoom="rafters">
    <Door side="south" when="mill-dried"/>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="set mill-dried; secret"/>
    <Solution>7,3 push north</Solution>
    <Hint until="fired door" nudge="An arrow cannot turn a corner, but a fire can."
          answer="Light the near lamp, and push the bale out of its row. Shoot west through the lamp. Then go along the
                  north wall, and shoot south through the second."/>
  </Room>

  <Room name="rafters">
    <Door side="east" kind="shutter"/>
    <Actor name="mill-rat" at="1,3"/>
    <Actor name="mill-rat" at="1,6"/>
    <Actor name="mill-rat" at="6,8"/>
    <Actor name="mill-rat" at="11,7"/>
    <Actor name="spider" at="6.5,6"/>
    <Actor name="snuffling" at="4,8"/>
  </Room>

  <!-- The roof, by the hoist. -->

  <Room name="lucam" below="crown" northRoom="eel">
    <Door side="north" kind="boss"/>
    <Entrance name="hoist-head" at="3,5" facing="east"/>
    <Portal at="3,5" to="mill/hoist-foot"/>
    <Sign at="11,2" dialogue="mill-broth"/>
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
    <Actor name="flour-bin" at="6.5,2" when="not mill-bin-open, not mill-flame"/>
    <Actor name="mill-flame" at="6.5,2" when="not mill-bin-open, not mill-flame"/>
    <Actor name="flour-bin-open" at="6.5,2" when="mill-bin-open or mill-flame"/>
    <Actor name="mill-flame-loose" at="6.5,1.5" when="mill-bin-open, not mill-flame"/>
    <Actor name="captive-marian" at="6.5,1" when="not mill-flame"/>
    <Actor name="captive-nell" at="9,4" when="not mill-flame"/>
    <Hint when="not mill-flame" nudge="It has been kept dry for you, at some trouble."
          answer="Walk up to the flour bin that Marian is sitting on, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="mill-flame" nudge="The mill can manage without you now."
        answer="The way out is in the south of the loft. Stairs lead there from the room south of the wheel."/>
  <Hint when="beat-wheel-eel" nudge="The Eel had its back to a door."
        answer="Take the hoist to the roof. The flame is north of the Eel's tank."/>
  <Hint when="mill-hoist-free, mill-key-crate" nudge="The hoist runs when the wheel does."
        answer="At high water, take the great key from the north-east of the loft. Then bring the water to the middle, and
                take the hoist that was in the nest."/>
  <Hint when="mill-hoist-free" nudge="The door in the roof will want a great key."
        answer="It is in the north-east of the loft, beyond a hatch. Go to the room below that, and get a crate into the light."/>
  <Hint when="mill-kindled" nudge="The fire is upstairs. The nest is three rooms from it."
        answer="At high water, go north from the head sluice and west. Take the fire on, west, south and east."/>
  <Hint when="mill-tub-moored, not mill-north-crate" nudge="The tub will come up in the north of the loft. How will you?"
        answer="In the room below the head sluice, push the crate into the empty light. Then raise the water."/>
  <Hint when="mill-tub-moored" nudge="The tub is sitting in a pool of light."
        answer="Raise the water with the head sluice, and go north and west."/>
  <Hint when="mill-tub-in-light" nudge="Somebody should see that tub home."
        answer="Flood the cellar. The tub comes up west of the wheel. Clear its way north, and then east."/>
  <Hint when="mill-water = low" nudge="Something down there is still warm."
        answer="At low water, take the stairs south of the wheel. Go north, and west to the kiln."/>
  <Hint when="bow" nudge="There is a floor under this one, and a sluice with a bull's-eye."
        answer="Shoot the sluice in the room south of the wheel."/>
  <Hint when="mill-water = middle" nudge="The rats have something that you need."
        answer="On the stone floor, go to the south-east corner. The door north of it takes a key."/>
  <Hint nudge="Most of this mill is under your feet."
        answer="From the first hall go east, and then north. Strike the sluice."/>
</DungeonLayout>
