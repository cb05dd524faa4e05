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
    <Hint when="not bombs" nudge="That boulder has a crack in it, and a chest behind it."
          answer="Come back with bombs. For now, cross the belts and go north."/>
    <Hint until="taken 13,3" nudge="You passed a cracked boulder on your way in."
          answer="Bomb the boulder on the east side, and open the chest."/>
  </Room>

  <Room name="dispatch" northRoom="anvil" eastRoom="strongroom" westRoom="ashpit">
    <Door side="east" kind="cracked"/>
    <Door side="west" kind="sealed"/>
    <Sign at="10,3">No one outwalks a blue belt. Hit the lever. HIT it, Joan, it is not a kitten.</Sign>
    <Trigger when="entered" needs="forge-west-loop" do="open west"/>
    <Hint when="not forge-west-loop" nudge="Nobody outwalks a blue belt. Change its mind."
          answer="Strike the lever on the east side. Walk north from beside it, and ride the belt west to the door."/>
    <Hint when="bombs, not beat-bellows" nudge="The east wall has seen better days."
          answer="Bomb the crack in the east wall, for Greta's savings. Bomb the boulder for a short way north, which is
                  the way on."/>
  </Room>

  <Room name="strongroom">
    <Sign at="7,4" dialogue="forge-strongroom"/>
    <Item name="hoard" at="5,5"/>
    <Hint until="taken 5,5" nudge="These belts are only slow, and the vents take turns."
          answer="Walk against the belts: north, east, south, and west to the chest. Wait on the plain stones, and cross
                  each vent just after it burns."/>
  </Room>

  <Room name="anvil" northRoom="quench" eastRoom="coal-hole" westRoom="tip">
    <Door side="east" kind="locked"/>
    <Door side="north" needs="bombs"/>
    <Sign at="9,6" dialogue="forge-anvil"/>
    <Sign at="3,3">Ring for the bridge. The gong is deaf to anything quieter than a bomb.</Sign>
    <Trigger name="bridge" when="switches" needs="bombs" lasting="true"
             do="put bridge 6,2; put bridge 7,2; put bridge 6,3; put bridge 7,3; put forge-gong-rung 2,0; secret"/>
    <Solution>2,4 bombs north; 2,4 wait north; 2,4 wait north</Solution>
    <Hint when="not bombs, not forge-west-loop" nudge="The gong wants a bomb, and the east door wants a key."
          answer="Go west, and follow that wing round to the south. The key for the east door is at its end."/>
    <Hint when="not bombs" nudge="The gong can wait. The lock need not."
          answer="Unlock the east door with the key from the ash pit. The Anvil Ram has the bombs, at the north end of
                  that wing."/>
    <Hint until="fired bridge" nudge="A chute goes to the gong. It does not say what it may carry."
          answer="Stand at the foot of the chute in the north-west, face north, and lay a bomb on it. The gong lowers a
                  bridge."/>
  </Room>

  <!-- The west wing: belts, vents and the first key. -->

  <Room name="tip" westRoom="flues">
    <Door side="west" kind="shutter"/>
    <Sign at="13,2">Slag goes down the tip. If it gets up and walks, it is still slag.</Sign>
    <Actor name="slag-golem" at="7,3"/>
    <Actor name="slag-golem" at="3,7"/>
    <Hint until="cleared" nudge="Slag goes down the tip, and these are slag."
          answer="Knock each golem onto a belt with your sword, and it rides into the pit. Arrows and fire do nothing.
                  The west door opens when both are gone."/>
  </Room>

  <Room name="flues" southRoom="sorting" westRoom="cubby">
    <Door side="west" kind="cracked"/>
    <Sign at="13,2">The vents blush before they spit. And who hung my good apron by that draughty west wall?</Sign>
    <Hint when="not forge-west-loop" nudge="The vents burn in order. Walk behind the fire."
          answer="Go north, and follow the wave of fire west. Go south, and ride the belt east, holding back at each
                  vent until it has burnt. The crack in the west wall needs bombs."/>
    <Hint when="not bombs" nudge="There is a draught from the west wall."
          answer="Come back with bombs, and lay one at the crack. The Anvil Ram has them, east of the great anvil."/>
    <Hint when="not beat-bellows" nudge="There is a draught from the west wall."
          answer="Follow the wave of fire west, and bomb the crack in the wall. There is a piece of heart beyond. The
                  way on is north of the great anvil."/>
  </Room>

  <Room name="cubby">
    <Sign at="13,2" dialogue="forge-cubby"/>
    <Item name="heart-piece" at="12,3" needs="bow"/>
    <Trigger name="prize" when="switches" needs="bow, bombs" lasting="true" do="put chest 12,3; secret"/>
    <Solution>11,1 bombs west; 11,9 wait north; 11,9 wait north; 11,9 bow west; 11,9 wait north; 11,9 wait north; 11,9 wait north</Solution>
    <Hint until="fired prize" nudge="The post is slow, and an arrow is not."
          answer="Lay a bomb on the chute in the north. Go to the south end of the ledge, level with the target. Shoot
                  west as the bomb comes to the end of its ride."/>
    <Hint until="taken 12,3" nudge="Thinking pays."
          answer="Open the chest by the sign."/>
  </Room>

  <Room name="sorting" southRoom="nest">
    <Door side="south" needs="bow"/>
    <Item name="map" at="0,1"/>
    <Item name="purse" at="13,9"/>
    <Hint when="not forge-west-loop" nudge="The lever in the middle can be seen from only one side."
          answer="Ride east, step south until you are level with the middle lever, and shoot west. Ride back west, past
                  the door, to the chest with the map. Then ride south and east to the way out."/>
    <Hint until="taken 0,1" nudge="There is a chest at the wrong end of the first belt."
          answer="From the north door, ride east, and shoot west at the middle lever. Ride back west, past the door, to
                  the chest."/>
    <Hint until="taken 13,9" nudge="One corner of this room is on the way to nowhere."
          answer="From the north door, ride east, and shoot west at the middle lever. Ride south, and lift the east pot.
                  The lever there takes you back."/>
  </Room>

  <Room name="nest" eastRoom="range">
    <Door side="east" kind="shutter"/>
    <Actor name="salamander" at="2,6"/>
    <Actor name="salamander" at="0,3"/>
    <Actor name="salamander" at="8,9"/>
    <Item name="heart" at="12,9"/>
    <Hint until="cleared" nudge="Running rings round people is tiring work."
          answer="Get out of the ring of fire before it closes, and strike the salamander while it pants. Fire does not
                  hurt them. The east door opens when all are gone."/>
  </Room>

  <Room name="range" northRoom="ashpit">
    <Sign at="0,6">Three in one ride opens the door. Joan's best is two and a crucible.</Sign>
    <Trigger name="door" when="switches" needs="bow" lasting="true" do="open north; secret"/>
    <Solution>2,4 bow north; 5,5 bow south; 9,5 bow south</Solution>
    <Hint until="fired door" nudge="Three in one ride. The pillars show where two of them are."
          answer="At the west end of the belt, shoot north at the first target. As you ride, shoot south between each
                  pair of pillars."/>
  </Room>

  <Room name="ashpit">
    <Door side="south" kind="one-way"/>
    <Actor name="cinder" at="1,1"/>
    <Actor name="cinder" at="5,1"/>
    <Actor name="cinder" at="8,0"/>
    <Actor name="cinder" at="9,2"/>
    <Item name="heart" at="0,6"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 6,3; open east; set forge-west-loop; secret"/>
    <Hint until="fired prize" nudge="They take being hit very badly."
          answer="Shoot each cinder from afar, and get behind a pillar before it bursts. A key drops when all four are
                  gone."/>
    <Hint until="taken 6,3" nudge="Something was left in the ashes."
          answer="Pick up the key, north of the middle. It fits the door east of the great anvil."/>
  </Room>

  <!-- The east wing: the Anvil Ram, and the bombs. -->

  <Room name="coal-hole" northRoom="post" eastRoom="backstop" dark="true">
    <Door side="north" kind="sealed"/>
    <Actor name="cinder" at="7,4"/>
    <Actor name="cinder" at="8,8"/>
    <Item name="purse" at="13,8" needs="bombs"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true"
             do="open east; put forge-lamp-kept 0,0; put forge-lamp-kept 13,0; put forge-lamp-kept 11,9; secret"/>
    <Trigger when="entered" needs="forge-east-loop" do="open north"/>
    <Hint until="fired door" nudge="Three lamps glow in the corners. The paving is safe, and the belts are not."
          answer="Fill the lantern at the brazier by the west door. Light the lamps in the north-west, north-east and
                  south-east. Keep to the paved cross, and cross each belt briskly: it leans toward a pit."/>
    <Hint when="bombs" until="taken 13,8" nudge="Nobody hides coal behind a boulder."
          answer="Bomb the boulder in the south-east, and lift the pot behind it."/>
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
    <Hint until="taken 11,1" nudge="One crate is the bridge. The other is something to lean on."
          answer="Push the south crate east onto the blue belt. Push the other south once, then east across the belt,
                  until it is below the west end of the chest's ledge. Push it north into the lava."/>
    <Hint when="not bombs" nudge="That key has not far to go."
          answer="Unlock the north door. The Anvil Ram is two rooms on."/>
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
    <Hint until="fired won" nudge="The floor goes round. Let them be the ones to stand on it."
          answer="Fight from the firm edge. Shoot cinders from afar, and strike salamanders as they pant. Golems come
                  next: use the sword. The north door opens after them."/>
  </Room>

  <Room name="ram" westRoom="magazine">
    <Door side="south" kind="shutter"/>
    <Door side="west" kind="cracked"/>
    <Sign at="9,8" dialogue="forge-ram"/>
    <Actor name="anvil-ram" at="6.5,2"/>
    <Item name="bombs" at="6,4" needs="beat-anvil-ram"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,4; drop heart 7,5; secret"/>
    <Hint when="not beat-anvil-ram" nudge="Strike while the iron is hot."
          answer="Lead its charge over a burning vent. Or let it crash into a wall, and strike it with a burning blade.
                  Any blow hurts while it glows. When it leaps, keep clear of the sparks."/>
    <Hint until="taken 6,4" nudge="It was sitting on something loud."
          answer="Open the chest in the middle of the room. The bombs are in it."/>
    <Hint when="not forge-east-loop" nudge="There is no west door. Yet."
          answer="Lay a bomb at the crack in the west wall, and step well back."/>
  </Room>

  <Room name="magazine" southRoom="post">
    <Sign at="8,3">Three gongs, one bang. A blast takes in the eight flagstones around it, and your eyebrows.</Sign>
    <Actor name="slag-golem" at="2,4"/>
    <Item name="purse" at="0,8"/>
    <Trigger name="door" when="switches" lasting="true" do="open south; secret"/>
    <Solution>7,3 bombs west; 7,6 wait north; 6,3 bombs west; 7,6 wait north</Solution>
    <Hint until="fired door" nudge="One spot is next to all three gongs, and something is sitting on it."
          answer="Bomb your way west. Bomb the boulder among the gongs, then lay a bomb just where it stood. One bomb
                  also does for the golem."/>
    <Hint until="taken 0,8" nudge="There are boulders here that are in nobody's way."
          answer="Bomb the boulder in the south-west corner, and open the chest."/>
  </Room>

  <Room name="post">
    <Door side="north" kind="one-way"/>
    <Sign at="11,0">A fuse holds its breath while it rides. Read the chute to its END before you post anything.</Sign>
    <Item name="key" at="13,8"/>
    <Trigger name="prize" when="switches" lasting="true"
             do="put chest 13,8; put forge-gong-rung 1,6; open south; set forge-east-loop; secret"/>
    <Solution>9,1 bombs south; 9,1 wait north; 9,1 wait north; 9,1 wait north; 9,1 wait north</Solution>
    <Hint until="fired prize" nudge="Start at the gong, and read the chute backwards."
          answer="Lay a bomb on the eastmost chute, from the north bank. It rides to the gong."/>
    <Hint until="taken 13,8" nudge="There is a parcel for you."
          answer="Open the chest in the south-east. Its key fits the west door of the room beyond the great anvil's
                  bridge."/>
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
    <Hint until="fired door" nudge="The first bomb goes the wrong way, and that is the right way."
          answer="Lay a bomb on the chute, and it clears the boulder in the south-east. Shoot south at the lever behind
                  it. Lay a second bomb, which rides to the gong."/>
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
    <Hint until="cleared" nudge="They will stand at the end of a chute and wait for the post."
          answer="Stand at a chute until a golem lines up with you, and lay a bomb on it. Or go round by the vents, and
                  use the sword. Shoot the cinder from afar."/>
    <Hint until="taken 0,8" nudge="One pot has a boulder all to itself."
          answer="Bomb the boulder in the south-west corner, and lift the pot behind it."/>
  </Room>

  <Room name="kiln" northRoom="fuse" dark="true">
    <Sign at="4,8">Four lamps, all at once. A tidy smith clears her path BEFORE she lights anything.</Sign>
    <Trigger name="door" when="switches" needs="lantern" lasting="true"
             do="open north; put forge-lamp-kept 1,1; put forge-lamp-kept 12,1;
                 put forge-lamp-kept 1,8; put forge-lamp-kept 12,8; secret"/>
    <Solution>
      6,2 bombs east; 6,6 wait north; 1,7 bombs north; 3,7 wait north; 3,7 wait north
      5,8 use south; 1,7 use south; 1,2 use north; 1,2 use north; 12,2 use north; 12,7 use south
    </Solution>
    <Hint until="fired door" nudge="Clear the path first. Then go the way that the belts go."
          answer="Bomb the boulder by the north door. Lay a bomb on the west belt, which takes it to the other. Take
                  fire from a brazier, and light the lamps at a run: south-west, north-west, north-east, south-east."/>
  </Room>

  <Room name="fuse" eastRoom="foundry">
    <Door side="south" kind="one-way"/>
    <Sign at="8,8">This used to take two of us: one to ride, and one to wait a moment and then thump the lever.</Sign>
    <Solution>3,3 bombs south; 10,2 wait north; 12,2</Solution>
    <Hint when="not forge-north-loop"
          nudge="You need a friend to hit the lever a moment after you leave. A short-tempered one."
          answer="Leave the lever as you found it. Lay a bomb next to it, and at once ride the lower belt east. Step
                  off, and north to the gate. The blast throws the lever, and the gate drops."/>
  </Room>

  <Room name="foundry" southRoom="masterpiece">
    <Door side="south" kind="shutter"/>
    <Actor name="slag-golem" at="11,2"/>
    <Actor name="slag-golem" at="12,7"/>
    <Actor name="salamander" at="13,4"/>
    <Actor name="cinder" at="9,1"/>
    <Actor name="cinder" at="11,8"/>
    <Item name="heart" at="0,8"/>
    <Hint until="cleared" nudge="Those belts could run the other way, and there is a pit in the middle."
          answer="Strike a lever, and knock golems onto the belts, or bomb them. Shoot the cinders from afar, and strike
                  the salamander as it pants. The south door opens when all are gone."/>
  </Room>

  <Room name="masterpiece">
    <Sign at="5,1" dialogue="forge-masterpiece"/>
    <Item name="boss-key" at="13,7"/>
    <Trigger name="prize" when="switches" lasting="true"
             do="put chest 13,7; put forge-gong-rung 10,6; open south; set forge-north-loop; secret"/>
    <Solution>9,1 bombs south; 9,1 wait north; 9,1 use east; 9,1 wait north; 9,1 use east; 9,1 wait north; 9,1 wait north; 9,1 wait north</Solution>
    <Hint until="fired prize" nudge="Three sets of blue points. The middle one disagrees with the others."
          answer="With the lever as you found it, lay a bomb on the chute. Strike the lever once the bomb is past the
                  first blue points. Strike it again once the bomb has turned east at the second."/>
    <Hint until="taken 13,7" nudge="A masterpiece deserves a prize."
          answer="Open the chest on the east side. The great key fits the skull door, south and then east."/>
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
    <Hint when="not beat-bellows" nudge="It swallows whatever comes up the chute."
          answer="Lay a bomb on the belt below the Bellows. If that chute runs toward you, strike a lever first. When it
                  bursts and comes down, use the sword. Keep off the vents when they glow."/>
    <Hint until="taken 6,6" nudge="It has coughed something up."
          answer="Pick up the heart vessel. Then cross the new bridge to the north door."/>
  </Room>

  <Room name="flame">
    <Actor name="forge-flame" at="6.5,1.5" when="not forge-flame"/>
    <Actor name="captive-greta" at="4,4" when="not forge-flame"/>
    <Actor name="captive-joan" at="9,3" when="not forge-flame"/>
    <Hint when="not forge-flame" nudge="It has been kept hot for you."
          answer="Walk up to the flame, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="forge-flame" nudge="The forge can mind itself now."
        answer="The way out is two rooms south of the great anvil."/>
  <Hint when="beat-bellows" nudge="There is a bridge where the lava was."
        answer="The flame is north of the Bellows, three rooms north of the great anvil."/>
  <Hint when="forge-north-loop" nudge="A great key wants a great door."
        answer="Take the great key from its chest. The skull door is one room north of the great anvil. The trough
                beside it heals."/>
  <Hint when="forge-east-loop" nudge="There was a gong by the great anvil, and you are louder now."
        answer="Send a bomb up the chute by the great anvil, and cross the bridge. Unlock the west door, and follow that
                wing round. The great key is at its end."/>
  <Hint when="bombs" nudge="The Ram's pen has a weak wall."
        answer="Bomb the west wall of the Ram's pen. Go through, and then south, ringing the gongs. That wins a key, and
                opens the way back."/>
  <Hint when="forge-west-loop" nudge="A key, and the great anvil has a lock beside it."
        answer="Unlock the door east of the great anvil. A second key is two rooms east. The Anvil Ram is two rooms
                north of that, and it has the bombs."/>
  <Hint nudge="Big Prudence has three more doors, and only one will let you by."
        answer="The great anvil is two rooms north of the way in. Go west from it, then south, then east. The first key
                is at the end of that loop."/>
</DungeonLayout>
