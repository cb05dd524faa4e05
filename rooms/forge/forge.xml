<!--
  The Cinder Forge. The first line of each room's file says what the room is for.

            fuse     ~ foundry       flame
            kiln       masterpiece   bellows    magazine  ~ ram
            slagheap ~ points      ~ quench     post        treadmill
    cubby ~ flues    ~ tip         ~ anvil    ~ coal-hole ~ backstop
            sorting    ashpit      ~ dispatch ~ strongroom
            nest     ~ range         porch

  Each of its three wings is a loop, whose last door sets a flag that opens it from the other side too.
-->
<DungeonLayout title="Cinder Forge" dungeonData="legend.xml" tune="forge">
  <RoomDefs>
    <RoomDef name="porch" roomFile="porch.txt"/>
    <RoomDef name="dispatch" roomFile="dispatch.txt"/>
    <RoomDef name="anvil" roomFile="anvil.txt"/>
    <RoomDef name="tip" roomFile="tip.txt"/>
    <RoomDef name="flues" roomFile="flues.txt"/>
    <RoomDef name="cubby" roomFile="cubby.txt"/>
    <RoomDef name="sorting" roomFile="sorting.txt"/>
    <RoomDef name="nest" roomFile="nest.txt"/>
    <RoomDef name="range" roomFile="range.txt"/>
    <RoomDef name="ashpit" roomFile="ashpit.txt"/>
    <RoomDef name="coal-hole" roomFile="coal-hole.txt"/>
    <RoomDef name="backstop" roomFile="backstop.txt"/>
    <RoomDef name="treadmill" roomFile="treadmill.txt"/>
    <RoomDef name="ram" roomFile="ram.txt"/>
    <RoomDef name="magazine" roomFile="magazine.txt"/>
    <RoomDef name="post" roomFile="post.txt"/>
    <RoomDef name="quench" roomFile="quench.txt"/>
    <RoomDef name="points" roomFile="points.txt"/>
    <RoomDef name="slagheap" roomFile="slagheap.txt"/>
    <RoomDef name="kiln" roomFile="kiln.txt"/>
    <RoomDef name="fuse" roomFile="fuse.txt"/>
    <RoomDef name="foundry" roomFile="foundry.txt"/>
    <RoomDef name="masterpiece" roomFile="masterpiece.txt"/>
    <RoomDef name="strongroom" roomFile="strongroom.txt"/>
    <RoomDef name="bellows" roomFile="bellows.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
  </RoomDefs>

  <!-- The way in. -->

  <Room name="porch" northRoom="dispatch">
    <Entrance name="start" at="6,9" facing="north"/>
    <Portal at="6,9" to="caldera/forge"/>
    <Sign at="4,7">The belts are for ingots. If you must ride them, tuck your scarf in. Greta.</Sign>
    <Item name="purse" at="13,3" needs="bombs"/>
  </Room>

  <Room name="dispatch" northRoom="anvil" eastRoom="strongroom" westRoom="ashpit">
    <Door side="east" kind="cracked"/>
    <Door side="west" kind="sealed"/>
    <Sign at="10,3">No one outwalks a blue belt. Hit the lever. HIT it, Joan, it is not a kitten.</Sign>
    <Trigger when="entered" needs="forge-west-loop" do="open west"/>
  </Room>

  <Room name="strongroom">
    <Sign at="7,4" dialogue="forge-strongroom"/>
    <Item name="hoard" at="5,5"/>
  </Room>

  <Room name="anvil" northRoom="quench" eastRoom="coal-hole" westRoom="tip">
    <Door side="east" kind="locked"/>
    <Door side="north" needs="bombs"/>
    <Sign at="9,6" dialogue="forge-anvil"/>
    <Sign at="3,3">Ring for the bridge. The gong is deaf to anything quieter than a bomb.</Sign>
    <Trigger name="bridge" when="switches" needs="bombs" lasting="true"
             do="put bridge 6,2; put bridge 7,2; put bridge 6,3; put bridge 7,3; put forge-gong-rung 2,0; secret"/>
    <Solution>2,4 bombs north; 2,4 wait north; 2,4 wait north</Solution>
  </Room>

  <!-- The west wing: belts, vents and the first key. -->

  <Room name="tip" westRoom="flues">
    <Door side="west" kind="shutter"/>
    <Sign at="13,2">Slag goes down the tip. If it gets up and walks, it is still slag.</Sign>
    <Actor name="slag-golem" at="7,3"/>
    <Actor name="slag-golem" at="3,7"/>
  </Room>

  <Room name="flues" southRoom="sorting" westRoom="cubby">
    <Door side="west" kind="cracked"/>
    <Sign at="13,2">The vents blush before they spit. And who hung my good apron by that draughty west wall?</Sign>
  </Room>

  <Room name="cubby">
    <Sign at="13,2" dialogue="forge-cubby"/>
    <Item name="heart-piece" at="12,3" needs="bow"/>
    <Trigger name="prize" when="switches" needs="bow, bombs" lasting="true" do="put chest 12,3; secret"/>
    <Solution>11,1 bombs west; 11,9 wait north; 11,9 wait north; 11,9 bow west; 11,9 wait north; 11,9 wait north; 11,9 wait north</Solution>
  </Room>

  <Room name="sorting" southRoom="nest">
    <Door side="south" needs="bow"/>
    <Item name="map" at="0,1"/>
    <Item name="purse" at="13,9"/>
  </Room>

  <Room name="nest" eastRoom="range">
    <Door side="east" kind="shutter"/>
    <Actor name="salamander" at="2,6"/>
    <Actor name="salamander" at="0,3"/>
    <Actor name="salamander" at="8,9"/>
    <Item name="heart" at="12,9"/>
  </Room>

  <Room name="range" northRoom="ashpit">
    <Sign at="0,6">Three in one ride opens the door. Joan's best is two and a crucible.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open north; secret"/>
    <Solution>2,4 bow north; 5,5 bow south; 9,5 bow south</Solution>
  </Room>

  <Room name="ashpit">
    <Door side="south" kind="one-way"/>
    <Actor name="cinder" at="1,1"/>
    <Actor name="cinder" at="5,1"/>
    <Actor name="cinder" at="8,0"/>
    <Actor name="cinder" at="9,2"/>
    <Item name="heart" at="0,6"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 6,3; open east; set forge-west-loop; secret"/>
  </Room>

  <!-- The east wing: the Anvil Ram, and the bombs. -->

  <Room name="coal-hole" northRoom="post" eastRoom="backstop" dark="true">
    <Door side="north" kind="sealed"/>
    <Actor name="cinder" at="7,4"/>
    <Actor name="cinder" at="8,8"/>
    <Item name="purse" at="13,8" needs="bombs"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true"
             do="open east; put lamp-burning 0,0; put lamp-burning 13,0; put lamp-burning 11,9; secret"/>
    <Trigger when="entered" needs="forge-east-loop" do="open north"/>
  </Room>

  <Room name="backstop" northRoom="treadmill">
    <Door side="west" kind="one-way"/>
    <Door side="north" kind="locked"/>
    <Sign at="1,7">You can't shove a crate with the floor running off under you. Not without a backstop.</Sign>
    <Item name="key" at="11,1"/>
    <Solution>
      3,6 push east; 4,6 push east; 4,3 push south
      3,5 push east; 4,5 push east; 5,5 push east; 6,5 push east; 7,5 push east; 8,5 push east
      10,6 push north; 10,5 push north
    </Solution>
  </Room>

  <Room name="treadmill" northRoom="ram">
    <Door side="north" kind="shutter"/>
    <Actor name="salamander" at="1,3" when="not forge-treadmill"/>
    <Actor name="salamander" at="12,3" when="not forge-treadmill"/>
    <Actor name="cinder" at="7,4" when="not forge-treadmill"/>
    <Item name="heart" at="0,1"/>
    <Item name="heart" at="13,1"/>
    <!-- Triggers are tried in order, so the second wave is in before the last one looks for foes. -->
    <Trigger name="second-wave" when="cleared" needs="not forge-treadmill"
             do="spawn slag-golem 0,3; spawn slag-golem 13,3; spawn cinder 6,4"/>
    <Trigger name="won" when="cleared" lasting="true" do="set forge-treadmill"/>
  </Room>

  <Room name="ram" westRoom="magazine">
    <Door side="south" kind="shutter"/>
    <Door side="west" kind="cracked"/>
    <Sign at="9,8" dialogue="forge-ram"/>
    <Actor name="anvil-ram" at="6.5,2"/>
    <Item name="bombs" at="6,4" needs="beat-anvil-ram"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,4; drop heart 7,5; secret"/>
  </Room>

  <Room name="magazine" southRoom="post">
    <Sign at="8,3">Three gongs, one bang. A blast takes in the eight flagstones around it, and your eyebrows.</Sign>
    <Actor name="slag-golem" at="2,4"/>
    <Item name="purse" at="0,8"/>
    <Trigger name="door" when="switches" lasting="true" do="open south; secret"/>
    <Solution>7,3 bombs west; 7,6 wait north; 6,3 bombs west; 7,6 wait north</Solution>
  </Room>

  <Room name="post">
    <Door side="north" kind="one-way"/>
    <Sign at="11,0">A fuse holds its breath while it rides. Read the chute to its END before you post anything.</Sign>
    <Item name="key" at="13,8"/>
    <Trigger name="prize" when="switches" lasting="true"
             do="put chest 13,8; put forge-gong-rung 1,6; open south; set forge-east-loop; secret"/>
    <Solution>9,1 bombs south; 9,1 wait north; 9,1 wait north; 9,1 wait north; 9,1 wait north</Solution>
  </Room>

  <!-- Beyond the bridge: the great key, the Bellows and the flame. -->

  <Room name="quench" northRoom="bellows" westRoom="points">
    <Door side="north" kind="boss"/>
    <Door side="west" kind="locked"/>
    <Sign at="11,5" dialogue="forge-trough"/>
    <Sign at="4,1" dialogue="forge-bellows"/>
    <Item name="heart" at="2,8"/>
    <Item name="heart" at="12,8"/>
  </Room>

  <Room name="points" northRoom="masterpiece" westRoom="slagheap">
    <Door side="north" kind="sealed"/>
    <Actor name="salamander" at="3,2"/>
    <Trigger name="door" when="switches" needs="bombs" lasting="true" do="open west; put forge-gong-rung 2,9; secret"/>
    <Trigger when="entered" needs="forge-north-loop" do="open north"/>
    <Solution>
      6,5 bombs south; 6,5 wait north; 6,5 wait north; 11,5 bow south
      6,5 bombs south; 6,5 wait north; 6,5 wait north; 6,5 wait north
    </Solution>
  </Room>

  <Room name="slagheap" northRoom="kiln">
    <Door side="east" kind="one-way"/>
    <Door side="north" kind="shutter"/>
    <Actor name="slag-golem" at="3,3"/>
    <Actor name="slag-golem" at="3,6"/>
    <Actor name="slag-golem" at="2,5"/>
    <Actor name="cinder" at="5,8"/>
    <Item name="heart" at="12,0"/>
    <Item name="purse" at="0,8"/>
  </Room>

  <Room name="kiln" northRoom="fuse" dark="true">
    <Sign at="4,8">Four lamps, all at once. A tidy smith clears her path BEFORE she lights anything.</Sign>
    <Trigger name="door" when="switches" needs="lantern" lasting="true"
             do="open north; put lamp-burning 1,1; put lamp-burning 12,1; put lamp-burning 1,8; put lamp-burning 12,8; secret"/>
    <Solution>
      6,2 bombs east; 6,6 wait north; 1,7 bombs north; 3,7 wait north; 3,7 wait north
      1,7 lantern south; 1,2 lantern north; 12,2 lantern north; 12,7 lantern south
    </Solution>
  </Room>

  <Room name="fuse" eastRoom="foundry">
    <Door side="south" kind="one-way"/>
    <Sign at="8,8">This used to take two of us: one to ride, and one to wait a moment and then thump the lever.</Sign>
    <Solution>3,3 bombs south; 10,2 wait north; 12,2</Solution>
  </Room>

  <Room name="foundry" southRoom="masterpiece">
    <Door side="south" kind="shutter"/>
    <Actor name="slag-golem" at="11,2"/>
    <Actor name="slag-golem" at="12,7"/>
    <Actor name="salamander" at="13,4"/>
    <Actor name="cinder" at="9,1"/>
    <Actor name="cinder" at="11,8"/>
    <Item name="heart" at="0,8"/>
  </Room>

  <Room name="masterpiece">
    <Sign at="5,1" dialogue="forge-masterpiece"/>
    <Item name="boss-key" at="13,7"/>
    <Trigger name="prize" when="switches" lasting="true"
             do="put chest 13,7; put forge-gong-rung 10,6; open south; set forge-north-loop; secret"/>
    <Solution>9,1 bombs south; 9,1 wait north; 9,1 use east; 9,1 wait north; 9,1 use east; 9,1 wait north; 9,1 wait north; 9,1 wait north</Solution>
  </Room>

  <Room name="bellows" northRoom="flame">
    <Door side="north" kind="shutter" needs="bombs"/>
    <Actor name="bellows" at="3,1"/>
    <Trigger name="prize" when="cleared" lasting="true"
             do="drop heart-vessel 6,6; put bridge 6,1; put bridge 7,1; put bridge 6,2; put bridge 7,2;
                 put bridge 6,3; put bridge 7,3; put bridge 6,4; put bridge 7,4"/>
    <!-- Each belt is tried before and after a throw of the lever. -->
    <Solution>
      2,5 bombs east; 2,5 wait north; 1,6 use west; 2,5 bombs east
      11,5 bombs west; 11,5 wait north; 12,6 use east; 11,5 bombs west
    </Solution>
  </Room>

  <Room name="flame">
    <Actor name="forge-flame" at="6.5,1.5" when="not forge-flame"/>
    <Actor name="captive-greta" at="4,4" when="not forge-flame"/>
    <Actor name="captive-joan" at="9,3" when="not forge-flame"/>
  </Room>
</DungeonLayout>
