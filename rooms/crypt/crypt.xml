<!--
  The Chapel Crypt. The first line of each room's file says what the room is for.

                        flame
    web  ~ reckoning    warden
    echo ~ gallery    ~ vigil     belfry  ~ guardroom
    toss ~ lure       ~ well    ~ scales  ~ pulpit
    ford ~ haunt      ~ urns    ~ reliquary weights
                        stairs

  Each of its three wings is a loop, whose last door sets a flag that opens it from the other side too.
-->
<DungeonLayout title="Chapel Crypt" dungeonData="legend.xml" tune="crypt">
  <RoomDefs>
    <RoomDef name="stairs" roomFile="stairs.txt"/>
    <RoomDef name="urns" roomFile="urns.txt"/>
    <RoomDef name="well" roomFile="well.txt"/>
    <RoomDef name="lure" roomFile="lure.txt"/>
    <RoomDef name="hideaway" roomFile="hideaway.txt"/>
    <RoomDef name="toss" roomFile="toss.txt"/>
    <RoomDef name="ford" roomFile="ford.txt"/>
    <RoomDef name="haunt" roomFile="haunt.txt"/>
    <RoomDef name="reliquary" roomFile="reliquary.txt"/>
    <RoomDef name="scales" roomFile="scales.txt"/>
    <RoomDef name="pulpit" roomFile="pulpit.txt"/>
    <RoomDef name="weights" roomFile="weights.txt"/>
    <RoomDef name="guardroom" roomFile="guardroom.txt"/>
    <RoomDef name="belfry" roomFile="belfry.txt"/>
    <RoomDef name="vigil" roomFile="vigil.txt"/>
    <RoomDef name="gallery" roomFile="gallery.txt"/>
    <RoomDef name="echo" roomFile="echo.txt"/>
    <RoomDef name="web" roomFile="web.txt"/>
    <RoomDef name="reckoning" roomFile="reckoning.txt"/>
    <RoomDef name="warden" roomFile="warden.txt" dungeonData="warden.xml"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
  </RoomDefs>

  <!-- The way in. -->

  <Room name="stairs" northRoom="urns">
    <Entrance name="stairs" at="2,0" facing="south"/>
    <Portal at="2,0" to="road/crypt"/>
    <Sign at="4,2">Mourners, please tread on both round stones. The door is shy.</Sign>
    <Item name="purse" at="12,2" needs="boomerang"/>
    <Trigger name="door" when="switches" lasting="true" do="open north"/>
    <Solution>5,8; 8,8; 9,2 boomerang east</Solution>
    <Hint until="fired door" nudge="The floor by the south wall is not quite flat."
          answer="Step on both round stones at the south end of the carpet. The north door opens."/>
  </Room>

  <Room name="urns" northRoom="well" eastRoom="reliquary" westRoom="haunt">
    <Door side="south" kind="one-way"/>
    <Door side="west" kind="sealed"/>
    <Sign at="9,8">Lift an urn with A, and throw it with A. They are empty. Mostly.</Sign>
    <Hidden object="switch" at="2,0"/>
    <Actor name="skeleton" at="4,3"/>
    <Actor name="skeleton" at="9,3"/>
    <Trigger name="door" when="switches" lasting="true" do="open north"/>
    <Trigger name="bell" when="changed 13,0" needs="boomerang" lasting="true" do="open east; put bell-rung 13,0; secret"/>
    <Trigger when="entered" needs="crypt-west-loop" do="open west"/>
    <Solution>2,1 use north; 2,1 use north; 10,0 boomerang east</Solution>
    <Hint until="fired door" nudge="Who lays a path that leads to nothing but an urn?"
          answer="Follow the paving to the urn in the north-west. Lift it with A. Step on the switch."/>
    <Hint when="boomerang" until="fired bell" nudge="There is a bell here that you could not reach before."
          answer="Throw the boomerang at the bell in the north-east corner. The east door opens."/>
  </Room>

  <Room name="well" northRoom="vigil" eastRoom="scales" westRoom="lure">
    <Door side="south" kind="one-way"/>
    <Door side="east" kind="locked"/>
    <Door side="north" needs="boomerang"/>
    <Sign at="8,7" dialogue="crypt-founder"/>
    <Trigger name="west-bell" when="changed 1,1" needs="boomerang" lasting="true"
             do="put bridge 6,3; put bridge 7,3; put bell-rung 1,1; secret"/>
    <Trigger name="east-bell" when="changed 12,1" needs="boomerang" lasting="true"
             do="put bridge 6,2; put bridge 7,2; put bell-rung 12,1; secret"/>
    <Solution>1,4 boomerang north; 12,4 boomerang north</Solution>
    <Hint when="boomerang" until="fired west-bell" nudge="Ember Ann has two bells, and you have a long arm now."
          answer="Ring both bells with the boomerang, from the brink. Each lays half a bridge."/>
    <Hint when="boomerang" until="fired east-bell" nudge="Ember Ann has two bells, and you have a long arm now."
          answer="Ring both bells with the boomerang, from the brink. Each lays half a bridge."/>
    <Hint when="not crypt-west-loop, not boomerang"
          nudge="Nothing that you have will ring those bells. There are other doors."
          answer="Go west, and round, for a key. It opens the east door of this room."/>
  </Room>

  <Room name="reliquary">
    <Door side="west" kind="one-way"/>
    <Actor name="ghost" at="10,1"/>
    <Actor name="ghost" at="10,8"/>
    <Actor name="ghost" at="12,4.5"/>
    <Item name="heart-vessel" at="13,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 13,4; secret"/>
    <Hint until="fired prize" nudge="Ghosts do not mind water. They do mind a bent stick."
          answer="Hit each ghost with the boomerang while it is solid. Beat all three."/>
  </Room>

  <!-- The west wing: pits, and the first key. -->

  <Room name="lure" westRoom="toss">
    <Door side="west" kind="shutter"/>
    <Sign at="11,2">
      Mind the drop. The old bones never do.

      And whoever keeps throwing urns at the cracked pillar: there is nothing under it.
    </Sign>
    <Stairs at="3,0" down="hideaway"/>
    <Actor name="skeleton" at="7,3"/>
    <Actor name="skeleton" at="7,6"/>
    <Actor name="skeleton" at="8,4.5"/>
    <Solution>12,1 use north; 3,2 use north</Solution>
    <Hint until="cleared" nudge="The old bones come straight at you, whatever is in between."
          answer="Keep the pit between you and the skeletons. They walk in, and the west door opens."/>
  </Room>

  <Room name="hideaway">
    <Sign at="5,3" dialogue="crypt-hideaway"/>
    <Item name="hoard" at="10,4"/>
    <Item name="heart" at="1,6"/>
  </Room>

  <Room name="toss" southRoom="ford">
    <Sign at="9,6">The floor fell in, so I open this door with an urn. Don't tell the families. Odo.</Sign>
    <Trigger name="door" when="switches" lasting="true" do="open south; secret"/>
    <Solution>5,1 use north; 4,2 use west; 6,1 use north; 10,3 use north</Solution>
    <Hint until="fired door" nudge="A switch does not care what lands on it."
          answer="Lift an urn, line up with a switch across the pit, and throw. Do both: one is to the west, and one is
                  in the north-east."/>
  </Room>

  <Room name="ford" eastRoom="haunt">
    <Door side="north" kind="one-way"/>
    <Door side="east" kind="shutter"/>
    <Sign at="9,1">Lean on a stone and it moves. If it goes astray, step out and in again.</Sign>
    <Sign at="11,6">Green, yellow, red: step aside! Strike a phantom only while it rests.</Sign>
    <Item name="map" at="0,7"/>
    <Solution>6,1 push south; 6,5 push south; 7,7 push west; 6,7 push west; 5,7 push west; 1,7 use west</Solution>
    <Hint until="taken 0,7" nudge="A stone in a hole is as good as a floor."
          answer="Push the first stone south into the water, and walk over it. The way on is east. For the chest, push
                  the second stone south once, then west into the pit. If one goes astray, step out and in again."/>
  </Room>

  <Room name="haunt">
    <Actor name="phantom" at="8,4.5"/>
    <Item name="heart" at="12,9"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop key 6,4; open east; set crypt-west-loop; secret"/>
    <Hint until="fired prize" nudge="Even a phantom has to get its breath back."
          answer="Step aside when it lunges, and strike while it lies panting. It has a key."/>
    <Hint until="taken 6,4" nudge="It dropped something."
          answer="Pick up the key in the middle of the room, and leave by the east door."/>
  </Room>

  <!-- The east wing: plates, and the boomerang. -->

  <Room name="scales" northRoom="belfry" eastRoom="pulpit">
    <Door side="north" kind="sealed"/>
    <Sign at="4,3">Both plates at once. A stone weighs about as much as a lamplighter.</Sign>
    <Actor name="skeleton" at="4,7" when="boomerang"/>
    <Actor name="skeleton" at="7,7" when="boomerang"/>
    <Trigger name="door" when="switches" lasting="true" do="open east; secret"/>
    <Trigger when="entered" needs="crypt-east-loop" do="open north"/>
    <Solution>7,2 push east; 8,2 push east; 10,7</Solution>
    <Hint until="fired door" nudge="Two plates, and only one of you. Who else here is heavy?"
          answer="Push the stone east onto the north plate. Then stand on the south one."/>
  </Room>

  <Room name="pulpit" northRoom="guardroom" southRoom="weights">
    <Door side="west" kind="one-way"/>
    <Door side="north" kind="locked"/>
    <Door side="south" kind="shutter"/>
    <Actor name="mage" at="11,4"/>
    <Item name="heart" at="0,0"/>
    <Hint until="cleared" nudge="He feels very safe behind that pit."
          answer="Throw urns at the mage, or go round the south end of the pit and use your sword."/>
  </Room>

  <Room name="weights">
    <Item name="key" at="6,4"/>
    <Trigger name="prize" when="switches" lasting="true" do="put chest 6,4; secret"/>
    <Solution>
      2,3 use south; 7,6 use south
      4,2 push west; 2,1 push south; 2,2 push south; 2,3 push south
      9,2 push east; 11,1 push south; 11,2 push south; 11,5
    </Solution>
    <Hint until="fired prize" nudge="Two plates and a switch. Two stones, an urn and you. One stone is no weight."
          answer="Lift the urn above the west plate, and throw it south at the switch. Push the west stone west, then
                  south onto that plate. Push the east stone east, then south into the pit. Cross it, and stand on the
                  last plate."/>
    <Hint until="taken 6,4" nudge="That chest was not there before."
          answer="Open the chest. Its key fits the north door of the room that you came from."/>
  </Room>

  <Room name="guardroom" westRoom="belfry">
    <Door side="west" kind="shutter"/>
    <Actor name="skeleton" at="4,2"/>
    <Actor name="skeleton" at="9,2"/>
    <Actor name="skeleton" at="11,4"/>
    <Actor name="skeleton" at="6.5,3"/>
    <Item name="boomerang" at="6,1"/>
    <!-- Triggers are tried in order, so the second wave is in before the prize looks for foes. -->
    <Trigger name="second-wave" when="cleared" needs="not crypt-guards"
             do="spawn mage 4,1; spawn mage 9,1; spawn skeleton 12,5"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,1; drop heart 7,2; set crypt-guards; secret"/>
    <Hint until="fired prize" nudge="They have left urns and pits lying about. Careless."
          answer="Beat both waves. Throw urns, knock foes into the corners, and take the mages first."/>
    <Hint when="not boomerang" nudge="They were guarding something."
          answer="Open the chest by the north wall, and then go west."/>
  </Room>

  <Room name="belfry">
    <Sign at="8,3">Ring for the short way back. Not with an urn, please: clay only clunks.</Sign>
    <Trigger name="bell" when="changed 2,4" needs="boomerang" lasting="true"
             do="open south; set crypt-east-loop; put bell-rung 2,4; spawn bat 1,1; spawn bat 3,0; spawn bat 1,8; secret"/>
    <Solution>6,4 boomerang west</Solution>
    <Hint when="boomerang" until="fired bell" nudge="Clay only clunks. What else can you throw?"
          answer="Face the bell from the edge of the water, and throw the boomerang with B."/>
  </Room>

  <!-- Beyond the chasm: the great key, the Warden and the flame. -->

  <Room name="vigil" northRoom="warden" westRoom="gallery">
    <Door side="north" kind="boss"/>
    <Sign at="11,5" dialogue="crypt-font"/>
    <Sign at="4,1" dialogue="crypt-warden"/>
    <Item name="heart" at="2,9"/>
    <Item name="heart" at="11,9"/>
  </Room>

  <Room name="gallery" northRoom="reckoning" westRoom="echo">
    <Door side="north" kind="sealed"/>
    <Door side="west" kind="locked"/>
    <Item name="key" at="7,9" needs="boomerang"/>
    <Actor name="mage" at="3,9"/>
    <Actor name="mage" at="10,9"/>
    <Trigger when="entered" needs="crypt-north-loop" do="open north"/>
    <Solution>7,6 boomerang south</Solution>
    <Hint when="boomerang" until="taken 7,9" nudge="What goes out and comes back need not come back empty."
          answer="Stand at the brink above the key, and throw the boomerang south. Then go west."/>
  </Room>

  <Room name="echo" northRoom="web">
    <Sign at="8,6">
      What you throw comes back to where you are, not where you were.

      Throw past, then step across.
    </Sign>
    <Trigger name="bell" when="changed 2,4" needs="boomerang" lasting="true" do="open north; put bell-rung 2,4; secret"/>
    <!-- The second step is taken while the boomerang is still in the air. -->
    <Solution>5,3 boomerang west; 5,6</Solution>
    <Hint until="fired bell" nudge="The bell is only shielded from the front, and you are not nailed down."
          answer="Throw the boomerang west, so that it passes just north of the bell. Walk south while it is in the air.
                  It comes home through the back of the bell."/>
  </Room>

  <Room name="web" eastRoom="reckoning">
    <Door side="south" kind="one-way"/>
    <Door side="east" kind="shutter"/>
    <Actor name="spider" at="6,1"/>
    <Actor name="spider" at="2,3"/>
    <Actor name="spider" at="9,1"/>
    <Actor name="phantom" at="3,1"/>
    <Item name="heart" at="12,0"/>
    <Hint until="cleared" nudge="A spider that is running does not look where it is going."
          answer="Line up with a spider across the pit, and in it runs. Hit the phantom as it rests."/>
  </Room>

  <Room name="reckoning">
    <Item name="boss-key" at="5,8"/>
    <Trigger name="bell" when="changed 13,0" do="put bridge 10,3; put bridge 11,3; put bridge 10,4; put bridge 11,4"/>
    <Trigger name="prize" when="switches" needs="boomerang" lasting="true"
             do="put chest 5,8; open south; set crypt-north-loop; secret"/>
    <Solution>
      2,4 push north; 1,2 push east; 2,2 push east
      9,0 boomerang east
      8,2 push west; 7,2 push west; 6,2 push west; 5,2 push west; 4,2 push west; 3,2 push west
      1,1 use north; 13,4 use south; 13,3
    </Solution>
    <Hint until="fired prize" nudge="Nothing here is new. Make a way east, and end with an urn in your arms."
          answer="Push the near stone north, then east into the pit. Cross, and ring the bell with the boomerang. Push
                  the far stone west to the plate. Carry an urn over the bridge, throw it south at the switch, and stand
                  on the east plate."/>
    <Hint until="taken 5,8" nudge="All that work, and you would leave the chest?"
          answer="Open the chest by the south door. The great key fits the skull, two rooms on."/>
  </Room>

  <Room name="warden" northRoom="flame" effects="warden-warmed">
    <Door side="north" kind="shutter"/>
    <Actor name="bone-warden" at="6.5,1.5"/>
    <Item name="heart" at="0,4"/>
    <Item name="heart" at="13,4"/>
    <Trigger when="entered" needs="not warden-met, not beat-bone-warden" do="say warden-hall"/>
    <Trigger name="prize" when="cleared" lasting="true"
             do="put warden-wick-west 6,9; put warden-wick-east 7,9; put warden-wick-west 6,8; put warden-wick-east 7,8;
                 put warden-wick-west 6,7; put warden-wick-east 7,7; put warden-wick-west 6,6; put warden-wick-east 7,6;
                 put warden-wick-west 6,5; put warden-wick-east 7,5; put warden-wick-west 6,4; put warden-wick-east 7,4;
                 remove 6,3; remove 7,3; drop heart-vessel 6,4"/>
    <Trigger when="cleared" needs="beat-bone-warden" do="spawn warden-asleep 4,3"/>
    <Solution>1,9 use west; 1,6 use north; 4,6 use south; 9,6 use south; 12,6 use north</Solution>
    <Hint when="not beat-bone-warden" nudge="He is very careful of that beard, and he does not care for candles."
          answer="Take fire from a corner, dodge his breath, and strike his beard. In the dark, light all four candles.
                  Let his head bite a wall, then hit it."/>
  </Room>

  <Room name="flame">
    <Actor name="flame" at="6.5,2" when="not crypt-flame"/>
    <Actor name="captive-chief" at="4,2" when="not crypt-flame"/>
    <Actor name="captive-sexton" at="9,2" when="not crypt-flame"/>
    <Actor name="captive-child" at="4,5" when="not crypt-flame"/>
    <Actor name="captive-shopkeeper" at="3,4.5" when="not crypt-flame"/>
    <Actor name="captive-miller" at="10,4" when="not crypt-flame"/>
    <Trigger when="entered" needs="not crypt-found" do="say crypt-found"/>
    <Hint when="not crypt-flame" nudge="It will not come to anyone else."
          answer="Walk up to the flame at the north end, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="crypt-flame" nudge="The dead have nothing more that you need."
        answer="The stairs are in the southmost room."/>
  <Hint when="beat-bone-warden" nudge="He was guarding a door."
        answer="The flame is in the room north of the Warden's hall."/>
  <Hint when="crypt-north-loop" nudge="A great key wants a great door."
        answer="Take the great key from its chest. The skull door is one room north of the chasm."/>
  <Hint when="boomerang" nudge="You have passed bells that you could not ring."
        answer="Ring Ember Ann's two bells, and cross. The great key is west, and round."/>
  <Hint when="crypt-west-loop" nudge="There was a lock by Ember Ann."
        answer="Unlock the door east of the statue. Past the mage, go south for a key, then north."/>
  <Hint nudge="Every wing of this place is a loop. Try the one that is not locked."
        answer="Go north to the statue, then west, south and east again. There is a key at the end."/>
</DungeonLayout>
