<!--
  The Cinder Forge is one production line. Its belt runs clockwise round a ring of twelve rooms, or backward after a
  throw of any reverser. The party comes in at its end, where the great key should be, and has to make one.

                                         magazine ~ ram
            cold-store ~ ice-house       post       treadmill
    cubby ~ flues   ~    icedock > furnace > draught > mould
                         hopper                        anvil    ~ range     ~ ashpit
    fuse  ~ masterpiece  gantry    bellows ~ flame     coaldock ~ coal-hole ~ backstop
    slagheap ~ points ~  store   < dispatch < fettling < quench
                                   porch  ~ strongroom

  Station   Wants                From       Mended, it also
  Furnace   Coal, and a flame    coaldock   Melts ice, burns the pattern, and dries a wet one
  Quench    Ice                  icedock    Soaks coal and the pattern
  Mould     The pattern, dry     store
  Hopper    A bomb

  Each of the goods is kept just upstream of the station that spoils it, and what is spoiled goes back to its bars.

  The order of discoveries: the belt goes all the way round, and takes along whatever is put on it. A station that works
  spoils the next delivery; but a ring has two ways to everywhere. The pattern is spoiled both ways, and yet wet wood
  does not burn: send it back through the quench, and then forward through the fire. Last, the ore, which sticks three
  times: a flame melts it in `draught`, a bomb opens its flask in `mould`, and the sword finishes it on the `anvil`.

  The keys are in `cold-store` and `backstop`. Either will do for the Ram's wing, and the other opens the pattern shop.
  The first line of each room's file says what the room is for. The objects are in data/objects/forge*.toml.
-->
<DungeonLayout title="Cinder Forge" dungeonData="legend.xml" tune="forge">
  <RoomDefs>
    <RoomDef name="dispatch" roomFile="dispatch.txt" dungeonData="west.xml"/>
    <RoomDef name="store" roomFile="store.txt" dungeonData="west.xml"/>
    <RoomDef name="gantry" roomFile="gantry.txt" dungeonData="west.xml"/>
    <RoomDef name="hopper" roomFile="hopper.txt" dungeonData="west.xml"/>
    <RoomDef name="icedock" roomFile="icedock.txt" dungeonData="west.xml"/>
    <RoomDef name="fettling" roomFile="fettling.txt" dungeonData="west.xml"/>
    <RoomDef name="furnace" roomFile="furnace.txt" dungeonData="north.xml"/>
    <RoomDef name="draught" roomFile="draught.txt" dungeonData="north.xml"/>
    <RoomDef name="mould" roomFile="mould.txt" dungeonData="north.xml"/>
    <RoomDef name="anvil" roomFile="anvil.txt" dungeonData="east.xml"/>
    <RoomDef name="coaldock" roomFile="coaldock.txt" dungeonData="east.xml"/>
    <RoomDef name="quench" roomFile="quench.txt" dungeonData="east.xml"/>
    <RoomDef name="porch" roomFile="porch.txt"/>
    <RoomDef name="strongroom" roomFile="strongroom.txt"/>
    <RoomDef name="range" roomFile="range.txt"/>
    <RoomDef name="flues" roomFile="flues.txt"/>
    <RoomDef name="cubby" roomFile="cubby.txt"/>
    <RoomDef name="coal-hole" roomFile="coal-hole.txt"/>
    <RoomDef name="backstop" roomFile="backstop.txt"/>
    <RoomDef name="ashpit" roomFile="ashpit.txt"/>
    <RoomDef name="treadmill" roomFile="treadmill.txt"/>
    <RoomDef name="magazine" roomFile="magazine.txt"/>
    <RoomDef name="post" roomFile="post.txt"/>
    <RoomDef name="slagheap" roomFile="slagheap.txt"/>
    <RoomDef name="fuse" roomFile="fuse.txt"/>
    <RoomDef name="cold-store" roomFile="cold-store.txt" dungeonData="ice.xml"/>
    <RoomDef name="ice-house" roomFile="ice-house.txt" dungeonData="ice.xml"/>
    <RoomDef name="points" roomFile="points.txt" dungeonData="shop.xml"/>
    <RoomDef name="masterpiece" roomFile="masterpiece.txt" dungeonData="shop.xml"/>
    <RoomDef name="ram" roomFile="ram.txt" dungeonData="ram-legend.xml"/>
    <RoomDef name="bellows" roomFile="bellows.txt" dungeonData="bellows-hall.xml"/>
    <RoomDef name="flame" roomFile="flame.txt" dungeonData="flame.xml"/>
  </RoomDefs>

  <Mood when="forge-poured" voices="8"/>
  <Mood when="forge-furnace, forge-quench, forge-mould" voices="7"/>
  <Mood when="forge-furnace, forge-quench" voices="6"/>
  <Mood when="forge-furnace or forge-quench" voices="5"/>
  <Mood when="forge-coal-free or forge-ice-free" voices="4"/>
  <Mood voices="3"/>

  <Room name="porch" northRoom="dispatch" eastRoom="strongroom">
    <Door side="east" kind="cracked"/>
    <Trigger when="entered" needs="not forge-entered" do="say forge-title"/>
    <Entrance name="start" at="6,9" facing="north"/>
    <Portal at="6,9" to="caldera/forge"/>
    <Sign at="4,7">The belts are for ingots. If you must ride them, tuck your scarf in. Greta.</Sign>
    <Item name="purse" at="13,2" needs="bombs"/>
    <Hint when="not bombs" nudge="That boulder has a crack in it, and a chest behind it."
          answer="Come back with bombs. For now, cross the belts and go north."/>
    <Hint until="taken 13,2" nudge="You passed a cracked boulder on your way in."
          answer="Bomb the boulder on the east side, and open the chest."/>
  </Room>

  <!-- The ring, clockwise from its end. -->

  <Room name="dispatch" northRoom="bellows" westRoom="store" eastRoom="fettling">
    <Door side="north" kind="boss"/>
    <Sign at="8,2" dialogue="forge-dispatch"/>
    <Object name="forge-tray" at="7,5" needs="forge-furnace, forge-quench, forge-mould, bombs"/>
    <Trigger name="key" when="entered" needs="forge-key-cast" lasting="true"
             do="hold; sound chime and wait 30; drop boss-key 7,3; secret"/>
    <Hint when="forge-key-cast" until="taken 7,3" nudge="That is a very good key."
          answer="Pick up the great key, and open the north door."/>
  </Room>

  <Room name="store" northRoom="gantry" westRoom="points">
    <Door side="west" kind="locked"/>
    <Object name="forge-pattern" at="10,6"/>
    <Trigger name="receipt" when="entered" needs="forge-mould" lasting="true" do="say forge-pattern-receipt"/>
    <Sign at="8,7" dialogue="forge-store"/>
    <Hint when="forge-pattern-free, not forge-mould" nudge="Fire one way, water the other. What does each do to wood, and in which order?"
          answer="Reverse the belt, and push the pattern onto it. Once the quench has soaked it, run the belt forward.
                  The furnace then only dries it."/>
  </Room>

  <Room name="gantry" northRoom="hopper">
    <Actor name="cinder" at="9,3"/>
    <Actor name="cinder" at="3,8"/>
  </Room>

  <Room name="hopper" northRoom="icedock">
    <Object name="forge-ore" at="6,5"/>
    <Actor name="salamander" at="10,2" when="not forge-mould"/>
    <Actor name="salamander" at="3,7" when="not forge-mould"/>
  </Room>

  <Room name="icedock" eastRoom="furnace" westRoom="flues" northRoom="ice-house">
    <Door side="north" when="forge-ice-free"/>
    <Object name="forge-ice" at="6,7"/>
    <Trigger name="receipt" when="entered" needs="forge-quench" lasting="true" do="say forge-ice-receipt"/>
    <Hint when="forge-ice-free, not forge-quench" nudge="The furnace is next door. It is not the only way round."
          answer="Push the ice onto the belt. If the furnace is lit, strike the great lever first, so that the belt runs
                  the other way."/>
  </Room>

  <Room name="furnace" eastRoom="draught">
    <Object name="forge-hob" at="5,5" needs="forge-coal-free"/>
    <Object name="forge-stoker" at="6,5" needs="forge-coal-free"/>
    <Object name="forge-fire" at="7,5" needs="forge-coal-free"/>
    <Sign at="10,7" dialogue="forge-furnace"/>
    <Trigger name="lit" when="entered" needs="forge-furnace" lasting="true" do="say forge-furnace-roars"/>
    <Hint when="forge-coaled, not forge-furnace" nudge="Coal does not light itself."
          answer="Strike the scuttle with a burning blade. Nothing can pass it until then."/>
  </Room>

  <Room name="draught" eastRoom="mould" northRoom="post">
    <Door side="north" when="forge-post"/>
    <Actor name="snuffling" at="5,7"/>
    <Actor name="snuffling" at="6,2"/>
    <Hint when="forge-chilled, not forge-poured" nudge="Metal that has gone cold wants heating again."
          answer="When an ingot sticks in the crucible, stand in the lee beside it, light your blade from the lantern,
                  and strike."/>
  </Room>

  <Room name="mould" southRoom="anvil" northRoom="treadmill">
    <Door side="north" kind="locked"/>
    <Object name="forge-press" at="3,5" needs="forge-pattern-free"/>
    <Actor name="slag-golem" at="11,6" when="forge-poured, not forge-on-anvil"/>
    <Trigger name="pressed" when="entered" needs="forge-mould" lasting="true" do="secret"/>
    <Hint when="forge-poured, not forge-on-anvil" nudge="You have seen cracks like those before."
          answer="Lay a bomb beside the flask."/>
  </Room>

  <Room name="anvil" southRoom="coaldock">
    <Sign at="10,6" dialogue="forge-anvil"/>
    <Sign at="12,7" dialogue="forge-trough"/>
    <Hint when="forge-on-anvil, not forge-key-cast" nudge="You have a hammer of sorts."
          answer="Strike the hot key three times with your sword."/>
  </Room>

  <Room name="coaldock" southRoom="quench" eastRoom="coal-hole">
    <Object name="forge-coal" at="8,2"/>
    <Trigger name="receipt" when="entered" needs="forge-coaled" lasting="true" do="say forge-coal-receipt"/>
    <Actor name="salamander" at="10,7" when="not forge-coal-free"/>
    <Hint when="forge-coal-free, not forge-coaled" nudge="The quench is next door. It is not the only way round."
          answer="Push the coal onto the belt. If the quench is full, strike the great lever first, so that the belt
                  runs the other way."/>
  </Room>

  <Room name="quench" westRoom="fettling">
    <Object name="forge-quench" at="7,2" needs="forge-ice-free"/>
    <Trigger name="filled" when="entered" needs="forge-quench" lasting="true" do="secret"/>
  </Room>

  <Room name="fettling">
    <Actor name="slag-golem" at="7,3" when="not forge-fettled"/>
    <Actor name="slag-golem" at="9,7" when="not forge-fettled"/>
    <Item name="map" at="6,6"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,6; set forge-fettled; secret"/>
    <Hint until="fired prize" nudge="Slag goes down the tip, and these are slag."
          answer="Knock each golem into a pit with your sword. A chest with the map appears."/>
  </Room>

  <!-- The ice. -->

  <Room name="flues" northRoom="cold-store" westRoom="cubby">
    <Door side="west" kind="cracked"/>
    <Hint when="not forge-ice-free" nudge="The vents burn in order. Walk behind the fire."
          answer="Go south, and follow the wave of fire west. Go north, and ride the belt east, holding back at each
                  vent until it has burnt."/>
    <Hint when="bombs, not beat-bellows" nudge="There is a draught from the west wall."
          answer="Lay a bomb at the crack in the west wall. There is a piece of heart beyond."/>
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

  <Room name="cold-store" eastRoom="ice-house">
    <Door side="east" kind="shutter"/>
    <Actor name="salamander" at="2,4" when="not forge-ice-free"/>
    <Actor name="salamander" at="10,3" when="not forge-ice-free"/>
    <Actor name="salamander" at="7,1" when="not forge-ice-free"/>
    <Item name="key" at="6,4"/>
    <Hint until="taken 6,4" nudge="Somebody has put a key on ice."
          answer="Melt the ice in the middle with a burning blade. The east door opens when the salamanders are gone."/>
  </Room>

  <Room name="ice-house">
    <Hidden object="ice" at="6,2"/>
    <Hidden object="ice" at="8,5"/>
    <Trigger name="release" when="covered 2,7" lasting="true" do="say forge-ice-freed"/>
    <Solution>
      6,1 lantern south; 6,1 use south; 2,2 push east; 7,5 lantern east; 7,5 use east; 8,1 push south
      9,6 lantern south; 9,6 use south; 9,7 push west
    </Solution>
    <Hint until="fired release" nudge="The sledge has two corners to turn, and needs something to stop it at each."
          answer="Melt the two blocks that stand on the ice. Push the sledge east, then south. Melt the block east of
                  it, and push it west. Leaving the room brings the ice back."/>
  </Room>

  <!-- The coal. -->

  <Room name="coal-hole" eastRoom="backstop" dark="true">
    <Actor name="cinder" at="7,4"/>
    <Actor name="cinder" at="8,8"/>
    <Item name="purse" at="13,8" needs="bombs"/>
    <Trigger name="door" when="switches" needs="lantern" lasting="true"
             do="open east; put forge-lamp-kept 0,0; put forge-lamp-kept 13,0; put forge-lamp-kept 11,9; secret"/>
    <Hint until="fired door" nudge="Three lamps glow in the corners. The paving is safe, and the belts are not."
          answer="Fill the lantern at the brazier by the west door. Light the lamps in the north-west, north-east and
                  south-east. Keep to the paved cross, and cross each belt briskly: it leans toward a pit."/>
    <Hint when="bombs" until="taken 13,8" nudge="Nobody hides coal behind a boulder."
          answer="Bomb the boulder in the south-east, and lift the pot behind it."/>
  </Room>

  <Room name="backstop" northRoom="ashpit">
    <Door side="west" kind="one-way"/>
    <Item name="key" at="11,1"/>
    <Solution>
      3,6 push east; 4,6 push east; 4,3 push south
      3,5 push east; 4,5 push east; 5,5 push east; 6,5 push east; 7,5 push east; 8,5 push east
      10,6 push north; 10,5 push north
    </Solution>
    <Hint until="taken 11,1" nudge="Nobody can push from a fast belt, unless something holds them there."
          answer="Push the south block east onto the belt, where it is a backstop. Push the other south and east, across
                  the belt, and then north into the melt. Cross it to the key."/>
  </Room>

  <Room name="ashpit" westRoom="range">
    <Door side="west" kind="shutter"/>
    <Actor name="cinder" at="12,1" when="not forge-coal-free"/>
    <Actor name="cinder" at="8,1" when="not forge-coal-free"/>
    <Actor name="cinder" at="5,0" when="not forge-coal-free"/>
    <Actor name="cinder" at="4,2" when="not forge-coal-free"/>
    <Item name="heart" at="13,6"/>
    <Hint until="cleared" nudge="They take being hit very badly."
          answer="Shoot each cinder from afar, and get behind a pillar before it bursts."/>
  </Room>

  <Room name="range" westRoom="anvil">
    <Door side="west" when="forge-coal-free"/>
    <Item name="purse" at="0,6"/>
    <Trigger name="release" when="switches" needs="bow" lasting="true" do="say forge-coal-freed"/>
    <Solution>11,4 bow north; 8,5 bow south; 4,5 bow south</Solution>
    <Hint until="fired release" nudge="Three in one ride. The pillars show where two of them are."
          answer="At the east end of the belt, shoot north at the first target. As you ride, shoot south between each
                  pair of pillars."/>
  </Room>

  <!-- The Anvil Ram, and the bombs. -->

  <Room name="treadmill" northRoom="ram">
    <Door side="north" kind="shutter"/>
    <Actor name="salamander" at="1,3" when="not forge-treadmill"/>
    <Actor name="salamander" at="12,3" when="not forge-treadmill"/>
    <Actor name="cinder" at="7,4" when="not forge-treadmill"/>
    <Item name="heart" at="0,1"/>
    <Item name="heart" at="13,1"/>
    <Trigger name="won" when="cleared" lasting="true" do="set forge-treadmill"/>
    <Hint until="fired won" nudge="The floor goes round. Let them be the ones to stand on it."
          answer="Fight from the firm edge. Shoot cinders from afar, and strike salamanders as they pant."/>
  </Room>

  <Room name="ram" westRoom="magazine">
    <Door side="south" kind="shutter"/>
    <Door side="west" kind="cracked"/>
    <Actor name="anvil-ram" at="6.5,3.5"/>
    <Actor name="ram-kettle" at="9,5" when="beat-anvil-ram"/>
    <Item name="bombs" at="6,3" needs="beat-anvil-ram"/>
    <Trigger when="entered" do="say ram-pen"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,3; drop heart 7,4; secret"/>
    <Solution>2,7 use west; 2,7 wait north; 2,7 use west; 2,7 wait north; 11,7 use east; 11,7 wait north;
              11,7 use east; 11,7 wait north</Solution>
    <Hint when="not beat-anvil-ram" nudge="Strike while the iron is hot."
          answer="Stand so that it charges or lands on the coals, and hit it before it reaches the water. When the wheel
                  falls flat, heat it with a burning blade."/>
    <Hint until="taken 6,3" nudge="It was sleeping on something loud."
          answer="Open the chest by the pool. The bombs are in it."/>
  </Room>

  <Room name="magazine" southRoom="post">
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
    <Item name="purse" at="13,8"/>
    <Trigger name="prize" when="switches" lasting="true"
             do="put chest 13,8; put forge-gong-rung 1,6; set forge-post; secret"/>
    <Solution>9,1 bombs south; 9,1 wait north; 9,1 wait north; 9,1 wait north; 9,1 wait north</Solution>
    <Hint until="fired prize" nudge="Start at the gong, and read the chute backwards."
          answer="Lay a bomb on the eastmost chute, from the north bank. It rides to the gong."/>
  </Room>

  <!-- The pattern. -->

  <Room name="points" northRoom="masterpiece" westRoom="slagheap">
    <Door side="north" when="forge-pattern-free"/>
    <Trigger name="door" when="switches" needs="bombs" lasting="true" do="open west; put forge-gong-rung 2,9; secret"/>
    <Solution>
      6,5 bombs south; 6,5 wait north; 6,5 wait north; 11,5 bow south
      6,5 bombs south; 6,5 wait north; 6,5 wait north; 6,5 wait north
    </Solution>
    <Hint until="fired door" nudge="The first bomb goes the wrong way, and that is the right way."
          answer="Lay a bomb on the chute, and it clears the boulder in the south-east. Shoot south at the lever behind
                  it. Lay a second bomb, which rides to the gong."/>
  </Room>

  <Room name="slagheap" northRoom="fuse">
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

  <Room name="fuse" eastRoom="masterpiece">
    <Solution>3,3 bombs south; 10,2 wait north; 12,2</Solution>
    <Hint when="not forge-pattern-free"
          nudge="You need a friend to hit the lever a moment after you leave. A short-tempered one."
          answer="Leave the lever as you found it. Lay a bomb next to it, and at once ride the lower belt east. Step
                  off, and north to the gate. The blast throws the lever, and the gate drops."/>
  </Room>

  <Room name="masterpiece">
    <Sign at="8,1" dialogue="forge-masterpiece"/>
    <Trigger name="release" when="switches" needs="bombs" lasting="true" do="put forge-gong-rung 3,6; say forge-pattern-freed"/>
    <Solution>4,1 bombs south; 4,1 wait north; 4,1 use west; 4,1 wait north; 4,1 use west; 4,1 wait north; 4,1 wait north; 4,1 wait north</Solution>
    <Hint until="fired release" nudge="Three sets of blue points. The middle one disagrees with the others."
          answer="With the lever as you found it, lay a bomb on the chute. Strike the lever once the bomb is past the
                  first blue points, and again once it has turned west at the second."/>
  </Room>

  <!-- Greta's savings, and the middle of the ring. -->

  <Room name="strongroom">
    <Sign at="7,4" dialogue="forge-strongroom"/>
    <Item name="hoard" at="5,5"/>
    <Hint until="taken 5,5" nudge="These belts are only slow, and the vents take turns."
          answer="Walk against the belts: north, east, south, and west to the chest. Wait on the plain stones, and cross
                  each vent just after it burns."/>
  </Room>

  <Room name="bellows" eastRoom="flame">
    <Door side="east" kind="shutter" needs="bombs"/>
    <Actor name="bellows" at="6.5,2"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,6"/>
    <Solution>4,8 use south; 4,8 bombs east; 3,5 use north; 0,6 use south; 4,6 bombs east</Solution>
    <Hint when="not beat-bellows" nudge="It never looks at what it eats."
          answer="Lay a bomb on a belt as it breathes in, then strike. When it bars its mouth, set a coal bunker alight,
                  and strike the hot iron. When it only blows, strike a lever before you lay the bomb."/>
    <Hint until="taken 6,6" nudge="It has coughed something up."
          answer="Pick up the heart vessel on the belts. The flame is through the east door."/>
  </Room>

  <Room name="flame">
    <Actor name="forge-flame" at="8.5,1.5" when="not forge-flame"/>
    <Actor name="captive-greta" at="11,4" when="not forge-flame"/>
    <Actor name="captive-joan" at="3,2" when="not forge-flame"/>
    <Actor name="joan-candle" at="4,3" when="not forge-flame"/>
    <Hint when="not forge-flame" nudge="It is waiting to be asked nicely."
          answer="Walk up to the anvil, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="forge-flame" nudge="The works can run without you now."
        answer="The way out is south of the great door."/>
  <Hint when="beat-bellows" nudge="The Bellows was blowing on something."
        answer="The flame is east of the Bellows, which is north of the way in."/>
  <Hint when="forge-key-cast" nudge="Finished work comes off at the end of the line."
        answer="The great key is in the room north of the way in, and so is its door."/>
  <Hint when="forge-furnace, forge-quench, forge-mould" nudge="Every station works. All that the line lacks is ore."
        answer="Run the belt clockwise. In the west of the ring, bomb the boulder by the hopper, and push the ore onto
                the belt. Follow it, and deal with it wherever it sticks."/>
  <Hint when="forge-pattern-free, not forge-mould" nudge="The mould is blank, and there is a pattern for it."
        answer="The pattern is one room west of the great door. Send it backward until it is
                soaked, and then forward through the furnace."/>
  <Hint when="forge-coal-free, not forge-furnace" nudge="The furnace has a picture of what it wants."
        answer="Send the coal, from the east of the ring, to the furnace in the north. Keep it out of the water, and
                then light it."/>
  <Hint when="forge-ice-free, not forge-quench" nudge="The quench has a picture of what it wants."
        answer="Send the ice, from the north-west corner, to the quench in the south-east. Keep it away from the
                fire."/>
  <Hint when="not forge-ice-free" nudge="The ice is behind bars, and its house is next door."
        answer="Go west from the ring's north-west corner, and follow that way round. There is a key on the way."/>
  <Hint when="not forge-coal-free" nudge="The coal is behind bars, and its hole is next door."
        answer="Go east from the east side of the ring, and follow that way round. There is a key on the way."/>
  <Hint when="not bombs" nudge="Something is stamping about, north of the mould."
        answer="Unlock the north door of the ring's north-east corner. One key is in the ice house, and one beyond the
                coal-hole."/>
  <Hint nudge="The pattern's bars are worked from the pattern shop."
        answer="In the ring's south-west corner, bomb the boulders and unlock the door. One key is in the ice house,
                and one beyond the coal-hole."/>
</DungeonLayout>
