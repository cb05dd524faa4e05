<!--
  The Chapel Crypt is one lamp. The carpet up its nave is the wick, and the altar is where the flame stands.
  The only fire is the porch light. It is carried candle by candle, and each stays lit as the way back.

                        flame
    web  ~ reckoning    warden
    echo ~ gallery    ~ vigil     belfry  ~ guardroom
    toss ~ lure       ~ well    ~ scales  ~ pulpit
    ford ~ haunt      ~ urns    ~ reliquary weights
                        stairs

  State                          Flag                   What changes
  The porch light is taken in    crypt-kindled          The nave opens as far as the chasm that cuts the wick
  The west great candle burns    crypt-west-loop        That wing's candles catch, and Ann's west lantern opens
  The east great candle burns    crypt-east-loop        The same in the east. The wings are done in either order
  Both far candles burn          crypt-wick             The wick is mended and catches; the stone turns gold
  The reckoning is solved        crypt-north-loop       The great key

  The order of discoveries: candles open doors; fire burns webs, and snufflings want it; the way on is cut. In the
  west, gusts and water put a blade out, but the stream will carry what cannot be carried through it. In the east, a
  spin and a pot throw fire, and then the boomerang does. At the chasm, the carpet is a wick. In the north, the
  boomerang fetches fire, and lights what is behind cover.

  Each wing is a loop, whose last door opens with its flag. Either key fits `pulpit` or `reliquary`.
  The first line of each room's file says what the room is for. The objects are in data/objects/crypt.toml.
-->
<DungeonLayout title="Chapel Crypt" dungeonData="legend.xml" tune="crypt">
  <RoomDefs>
    <RoomDef name="stairs" roomFile="stairs.txt"/>
    <RoomDef name="urns" roomFile="urns.txt"/>
    <RoomDef name="well" roomFile="well.txt"/>
    <RoomDef name="vigil" roomFile="vigil.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
    <RoomDef name="lure" roomFile="lure.txt" dungeonData="washing.xml"/>
    <RoomDef name="hideaway" roomFile="hideaway.txt" dungeonData="washing.xml"/>
    <RoomDef name="toss" roomFile="toss.txt" dungeonData="washing.xml"/>
    <RoomDef name="ford" roomFile="ford.txt" dungeonData="washing.xml"/>
    <RoomDef name="haunt" roomFile="haunt.txt" dungeonData="washing.xml"/>
    <RoomDef name="scales" roomFile="scales.txt" dungeonData="chantry.xml"/>
    <RoomDef name="pulpit" roomFile="pulpit.txt" dungeonData="chantry.xml"/>
    <RoomDef name="weights" roomFile="weights.txt" dungeonData="chantry.xml"/>
    <RoomDef name="guardroom" roomFile="guardroom.txt" dungeonData="chantry.xml"/>
    <RoomDef name="belfry" roomFile="belfry.txt" dungeonData="chantry.xml"/>
    <RoomDef name="reliquary" roomFile="reliquary.txt" dungeonData="chantry.xml"/>
    <RoomDef name="gallery" roomFile="gallery.txt" dungeonData="chantry.xml"/>
    <RoomDef name="echo" roomFile="echo.txt" dungeonData="chantry.xml"/>
    <RoomDef name="web" roomFile="web.txt" dungeonData="chantry.xml"/>
    <RoomDef name="reckoning" roomFile="reckoning.txt" dungeonData="chantry.xml"/>
    <RoomDef name="warden" roomFile="warden.txt" dungeonData="warden.xml"/>
  </RoomDefs>

  <Mood when="crypt-wick or crypt-north-loop" voices="7"/>
  <Mood when="boomerang, crypt-kindled, not crypt-armed" voices="3" effects="crypt-dimmed"/>
  <Mood when="crypt-west-loop, crypt-east-loop" voices="5" effects="crypt-waking"/>
  <Mood when="crypt-west-loop or crypt-east-loop" voices="4" effects="crypt-stirring"/>
  <Mood voices="3" effects="crypt-cold"/>

  <!-- The way in. -->

  <Room name="stairs" northRoom="urns">
    <Entrance name="stairs" at="2,0" facing="south"/>
    <Portal at="2,0" to="road/crypt"/>
    <Sign at="4,2">Please wipe your feet. The carpet is four hundred years old, and smells of oil. Odo.</Sign>
    <Item name="purse" at="12,2" needs="boomerang"/>
    <Trigger when="entered" needs="not crypt-entered" do="say crypt-title"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; set crypt-kindled"/>
    <Trigger when="entered" needs="crypt-wick"
             do="put wick-west-lit 6,0; put wick-east-lit 7,0; put wick-west-lit 6,1; put wick-east-lit 7,1;
                 put wick-west-lit 6,2; put wick-east-lit 7,2; put wick-west-lit 6,3; put wick-east-lit 7,3;
                 put wick-west-lit 6,4; put wick-east-lit 7,4; put wick-west-lit 6,5; put wick-east-lit 7,5;
                 put wick-west-lit 6,6; put wick-east-lit 7,6; put wick-west-lit 6,7; put wick-east-lit 7,7;
                 put wick-west-lit 6,8; put wick-east-lit 7,8; put wick-west-lit 6,9; put wick-east-lit 7,9"/>
    <Hint until="fired door" nudge="One light is burning here, and two are not."
          answer="Strike the candles beside the stairs, and your blade catches. Strike both tall candles by the north
                  door before it goes out."/>
    <Hint when="boomerang" until="taken 12,2" nudge="Somebody dropped a purse where nobody could get it."
          answer="Stand at the brink, level with the purse, and throw the boomerang east."/>
  </Room>

  <Room name="urns" northRoom="well" eastRoom="reliquary" westRoom="haunt" dark="true">
    <Door side="south" kind="one-way"/>
    <Door side="west" when="crypt-west-loop"/>
    <Hidden object="wick-west" at="6,6"/>
    <Hidden object="wick-east" at="7,6"/>
    <Actor name="skeleton" at="3,1"/>
    <Actor name="skeleton" at="11,4" when="boomerang"/>
    <Actor name="snuffling" at="10,1"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Trigger name="bell" when="changed 13,0" needs="boomerang" lasting="true" do="open east; put bell-rung 13,0; drop purse 10,0; secret"/>
    <Trigger when="entered" needs="crypt-wick"
             do="put wick-west-lit 6,0; put wick-east-lit 7,0; put wick-west-lit 6,1; put wick-east-lit 7,1;
                 put wick-west-lit 6,2; put wick-east-lit 7,2; put wick-west-lit 6,3; put wick-east-lit 7,3;
                 put wick-west-lit 6,4; put wick-east-lit 7,4; put wick-west-lit 6,5; put wick-east-lit 7,5;
                 put wick-west-lit 6,6; put wick-east-lit 7,6; put wick-west-lit 6,7; put wick-east-lit 7,7;
                 put wick-west-lit 6,8; put wick-east-lit 7,8; put wick-west-lit 6,9; put wick-east-lit 7,9"/>
    <Hint until="fired door" nudge="Light whatever you pass. Then you never have far to go back."
          answer="Bring fire from the stairs. Burn the webs in the north-west and the north-east, and light the tall
                  candle behind each."/>
    <Hint when="boomerang" until="fired bell" nudge="There is a bell here that you could not reach before."
          answer="Throw the boomerang at the bell in the north-east corner. The east door opens."/>
  </Room>

  <Room name="well" northRoom="vigil" eastRoom="scales" westRoom="lure">
    <Door side="south" kind="one-way"/>
    <Door side="north" needs="boomerang, crypt-west-loop, crypt-east-loop"/>
    <Sign at="8,7" dialogue="crypt-founder"/>
    <Actor name="bat" at="4,1" when="not crypt-west-loop or not crypt-east-loop"/>
    <Actor name="bat" at="9,1" when="not crypt-west-loop or not crypt-east-loop"/>
    <Trigger name="west-lantern" when="entered" needs="crypt-west-loop" lasting="true"
             do="hold; wait 24; sound toll; put ann-lantern-lit 1,2; wait 40"/>
    <Trigger name="east-lantern" when="entered" needs="crypt-east-loop" lasting="true"
             do="hold; wait 24; sound toll; put ann-lantern-lit 12,2; wait 40"/>
    <Trigger name="west-bell" when="changed 1,0" needs="boomerang, crypt-west-loop" lasting="true"
             do="shake 20 and sound rattle; put span-west 6,3; put span-east 7,3"/>
    <Trigger name="east-bell" when="changed 12,0" needs="boomerang, crypt-east-loop" lasting="true"
             do="shake 20 and sound rattle; put span-west 6,2; put span-east 7,2"/>
    <Trigger name="wick" when="switches" needs="crypt-west-loop, crypt-east-loop, boomerang" lasting="true"
             do="hold; tune off; wait 50; spawn wick-fire 6,9; face hero wick-fire and sound burn; wait 30;
                 run wick-fire 6.5,8.5; put wick-west-lit 6,9; put wick-east-lit 7,9;
                 run wick-fire 6.5,7.5; put wick-west-lit 6,8; put wick-east-lit 7,8;
                 run wick-fire 6.5,4.5; put wick-west-lit 6,5; put wick-east-lit 7,5;
                 run wick-fire 6.5,3.5; put wick-west-lit 6,4; put wick-east-lit 7,4;
                 run wick-fire 6.5,2.5; put wick-west-lit 6,3; put wick-east-lit 7,3;
                 run wick-fire 6.5,1.5; put wick-west-lit 6,2; put wick-east-lit 7,2;
                 run wick-fire 6.5,0.5; put wick-west-lit 6,1; put wick-east-lit 7,1;
                 run wick-fire 6.5,-1; put wick-west-lit 6,0; put wick-east-lit 7,0;
                 vanish wick-fire; set crypt-wick; effect crypt-catching and fanfare great-lamp and shake 30; wait 120;
                 tune back"/>
    <Solution>1,4 boomerang north; 12,4 boomerang north</Solution>
    <Hint when="boomerang, crypt-west-loop" until="fired west-bell" nudge="Ann's west lantern is open, and a candle is behind it."
          answer="Stand at the brink below the west lantern, and throw the boomerang north through it."/>
    <Hint when="crypt-east-loop" until="fired east-bell" nudge="Ann's east lantern is open, and a candle is behind it."
          answer="Stand at the brink below the east lantern, and throw the boomerang north through it."/>
  </Room>

  <!-- The west wing: wind and water, and the stream that carries the flame through both. -->

  <Room name="lure" westRoom="toss">
    <Stairs at="3,0" down="hideaway"/>
    <Actor name="pallbearer" at="2,4.5"/>
    <Actor name="bat" at="7,2"/>
    <Trigger name="door" when="switches" lasting="true" do="open west; secret"/>
    <Hint until="fired door" nudge="Even a stone face has to breathe in."
          answer="Cross each lane just as its gust drops, or dash. Light the candles in the middle, and then both by
                  the west door. Hit the one with the lid from behind."/>
    <Hint when="crypt-west-loop, not crypt-race" nudge="One of these draughts has no face behind it."
          answer="Dash north into the loose bricks, or throw an urn at them. There are stairs beneath."/>
  </Room>

  <Room name="hideaway">
    <Sign at="5,3" dialogue="crypt-hideaway"/>
    <Item name="hoard" at="10,4"/>
    <Item name="heart" at="0,5"/>
    <Trigger name="race" when="switches" lasting="true"
             do="put taper-lit 0,8; put taper-lit 13,8; drop heart-piece 7,8; set crypt-race; secret"/>
    <Solution>4,8 dash east; 1,2 use north; 1,8 use west; 2,8 dash east; 11,8; 12,8 use east</Solution>
    <Hint until="fired race" nudge="Both tapers at once. Walking is for funerals."
          answer="Dash through the loose bricks. Light one taper, dash to the other, and light that. Or let a partner
                  strike you to share your fire, and take one each."/>
  </Room>

  <Room name="toss" southRoom="ford">
    <Door side="east" kind="one-way"/>
    <Hidden object="stream-south" at="0,0"/>
    <Hidden object="stream-east" at="0,1"/>
    <Hidden object="stream-east" at="1,1"/>
    <Hidden object="stream-slack" at="2,1"/>
    <Actor name="slime" at="9,7"/>
    <Actor name="bat" at="9,0"/>
    <Trigger name="door" when="changed 11,0" lasting="true" do="put stepping-stone 7,2"/>
    <Trigger name="second-stone" when="changed 0,5" lasting="true" do="put stepping-stone 6,2"/>
    <Trigger name="boats" when="changed 3,0" lasting="true" do="set crypt-boats; secret"/>
    <Solution>12,4 use north; 11,3 use north; 10,7 use east; 2,5 use west</Solution>
    <Hint when="not crypt-west-loop" until="fired boats" nudge="Those boats have wicks. You would need dry feet to get to their candle."
          answer="Throw an urn at each switch: one is north, one is west. Carry fire over the two stones, and light
                  the tall candle. Then follow the boats."/>
  </Room>

  <Room name="ford" eastRoom="haunt">
    <Item name="map" at="0,7"/>
    <Trigger name="vent" when="covered 10,3" lasting="true" do="set crypt-vent; secret"/>
    <Solution>
      4,5 push south; 5,7 push west; 4,7 push west
      12,7 push west; 10,8 push north; 7,8 push east; 8,8 push east
      10,9 push north; 10,8 push north; 10,7 push north; 10,6 push north; 10,5 push north
    </Solution>
    <Hint when="not crypt-west-loop" until="fired vent" nudge="Somebody should put something in that mouth."
          answer="Push the east stone west once, then north into the deep water. Push the middle stone east, then north
                  over it, up to the stone face."/>
    <Hint until="taken 0,7" nudge="A stone in a hole is as good as a floor."
          answer="Push the west stone south once, then west into the pit. If it has gone astray, step out and
                  in again."/>
  </Room>

  <Room name="haunt" dark="true">
    <Actor name="phantom" at="10,5"/>
    <Actor name="snuffling" at="12,2"/>
    <Item name="heart" at="10,9"/>
    <Trigger name="prize" when="changed 10,0" lasting="true"
             do="set crypt-west-loop; say crypt-great-candle; drop key 6,4"/>
    <Hint when="not crypt-landing" until="fired prize" nudge="No blade stays lit through that water. What else comes this way?"
          answer="Light the tall candle at the head of the stream, two rooms back. Block the stone mouth in the room
                  between. A boat will bring the flame here."/>
    <Hint until="fired prize" nudge="The flame has landed. It has a few steps more to go."
          answer="Take fire from the landing. Burn the webs in the north-east, and light the great candle."/>
    <Hint until="taken 6,4" nudge="Something fell when the candle caught."
          answer="Pick up the key in the middle of the room, and leave by the east door."/>
  </Room>

  <!-- The east wing: three ways to throw fire. -->

  <Room name="scales" northRoom="belfry" eastRoom="pulpit" southRoom="reliquary">
    <Door side="north" when="crypt-east-loop"/>
    <Door side="south" kind="locked"/>
    <Sign at="10,2" dialogue="crypt-whirl"/>
    <Actor name="skeleton" at="3,7" when="boomerang"/>
    <Actor name="skeleton" at="10,7" when="boomerang"/>
    <Trigger name="door" when="switches" lasting="true"
             do="put taper-lit 7,3; put taper-lit 5,5; put taper-lit 9,5; put taper-lit 7,7; open east; secret"/>
    <Solution>3,3 use north; 7,5 spin north</Solution>
    <Hint until="fired door" nudge="All four at once, from the middle. A swing can be held."
          answer="Light your blade and stand between the tapers. Swing, keep A down until the blade glints, and let go."/>
  </Room>

  <Room name="pulpit" northRoom="guardroom" southRoom="weights">
    <Door side="west" kind="one-way"/>
    <Door side="north" kind="locked"/>
    <Door side="south" kind="shutter"/>
    <Actor name="mage" at="11.5,4.5"/>
    <Actor name="skeleton" at="5,7"/>
    <Item name="heart" at="2,9"/>
    <Hint until="cleared" nudge="He would not care for a taste of his own sermon."
          answer="Face the mage, and swing once, just as his orb reaches you. Or go round by the south."/>
  </Room>

  <Room name="weights">
    <Item name="key" at="6,4"/>
    <Trigger when="changed 7,9" do="shake 20 and sound rattle"/>
    <Trigger name="prize" when="switches" lasting="true" do="put chest 6,4; secret"/>
    <Solution>
      4,1 use north; 1,3 use south; 2,3 use south; 7,6 use south
      4,2 push west; 2,1 push south; 2,2 push south; 2,3 push south
      9,2 push east; 11,1 push south; 11,2 push south; 11,5
    </Solution>
    <Hint until="fired prize" nudge="Two plates and a candle. Two stones, a pot of oil and you. One stone is no weight."
          answer="Light the pot above the west plate, lift it, and throw it at the south candle. Push the west stone
                  onto that plate. Push the east stone east, then south into the pit. Cross, and stand on the last
                  plate."/>
    <Hint until="taken 6,4" nudge="That chest was not there before."
          answer="Open the chest. Its key fits any small lock in the crypt."/>
  </Room>

  <Room name="guardroom" westRoom="belfry" dark="true">
    <Actor name="snuffling" at="2,2"/>
    <Actor name="snuffling" at="11,2"/>
    <Actor name="skeleton" at="6.5,2"/>
    <Item name="boomerang" at="6,1"/>
    <Trigger when="switches" do="set crypt-tomb"/>
    <!-- Triggers are tried in order, so the guard is in before the prize looks for foes. -->
    <Trigger name="second-wave" when="cleared" needs="crypt-tomb, not crypt-guards"
             do="spawn pallbearer 4,5; spawn mage 11,4; spawn skeleton 9,7"/>
    <Trigger name="prize" when="cleared" needs="crypt-tomb" lasting="true"
             do="put chest 6,1; drop heart 7,2; open west; set crypt-guards; secret"/>
    <!-- A scene waits for the hero to lower the boomerang, and the room is dimmed until it has played. -->
    <Trigger when="entered" needs="boomerang, not crypt-armed" do="say crypt-armed"/>
    <Hint until="fired prize" nudge="Somebody important is buried here, and would like a light."
          answer="Light both tall candles by the north wall, and beat everyone. Dash through the one with the lid,
                  and hit his back."/>
    <Hint when="not boomerang" nudge="They were guarding something."
          answer="Open the chest by the north wall, and then go west."/>
  </Room>

  <Room name="belfry">
    <Door side="east" kind="one-way"/>
    <Trigger name="bell" when="changed 3,4" needs="boomerang" lasting="true"
             do="set crypt-east-loop; say crypt-great-candle; spawn bat 1,3; spawn bat 1,5"/>
    <Solution>7,4 boomerang west</Solution>
    <Hint when="boomerang" until="fired bell" nudge="It is made of wood, and those candles are in its way."
          answer="Light the candles at the end of the pier. Throw the boomerang west through them with B."/>
  </Room>

  <Room name="reliquary" dark="true">
    <Door side="west" kind="one-way"/>
    <Actor name="ghost" at="10,8"/>
    <Actor name="ghost" at="2,4"/>
    <Actor name="ghost" at="12,4.5"/>
    <Item name="heart-vessel" at="13,4"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 13,4; put candles-lit 13,3; secret"/>
    <Hint until="fired prize" nudge="Ghosts slip away from cold steel."
          answer="Light the candles, and keep your blade burning. Fire hurts a ghost even when it fades."/>
  </Room>

  <!-- Beyond the chasm: the great key, the Warden and the flame. -->

  <Room name="vigil" northRoom="warden" westRoom="gallery">
    <Door side="north" kind="boss"/>
    <Sign at="11,5" dialogue="crypt-font"/>
    <Item name="heart" at="2,9"/>
    <Item name="heart" at="11,9"/>
    <Trigger when="entered" needs="not crypt-wick" do="set crypt-wick"/>
  </Room>

  <Room name="gallery" northRoom="reckoning" westRoom="echo">
    <Door side="north" when="crypt-north-loop"/>
    <Item name="heart" at="7,9" needs="boomerang"/>
    <Actor name="mage" at="3,8.5"/>
    <Actor name="mage" at="10,8.5"/>
    <Trigger name="fetched" when="changed 1,4" lasting="true" do="remove 1,3; remove 1,4; remove 1,5"/>
    <Solution>7,4 boomerang east; 7,4; 4,2 use north; 2,4 use west</Solution>
    <Hint until="fired fetched" nudge="What goes out and comes back need not come back cold."
          answer="Light the candles by the east door. Go round through the draught, and throw the boomerang across the
                  pit at them. Catch it, and burn the webs."/>
  </Room>

  <Room name="echo" northRoom="web">
    <Trigger name="bell" when="changed 2,4" needs="boomerang" lasting="true" do="open north; secret"/>
    <!-- The last step is taken while the boomerang is still in the air. -->
    <Solution>11,4 use north; 5,3 use west; 5,3 boomerang west; 5,6</Solution>
    <Hint until="fired bell" nudge="It comes back to where you are, not to where you were."
          answer="Light the candles at the brink, and throw the boomerang west through them. Walk south while it is in
                  the air. It comes home through the tall candle."/>
  </Room>

  <Room name="web" eastRoom="reckoning" dark="true">
    <Door side="south" kind="one-way"/>
    <Actor name="spider" at="7,2"/>
    <Actor name="spider" at="2,3"/>
    <Actor name="ghost" at="11,2"/>
    <Item name="heart" at="3,9"/>
    <Trigger when="changed 0,4" needs="not crypt-stubs" do="spawn snuffling 2,7"/>
    <Trigger when="changed 4,0" needs="not crypt-stubs" do="spawn snuffling 2,2"/>
    <Trigger when="changed 10,0" needs="not crypt-stubs" do="spawn snuffling 12,2"/>
    <Trigger name="door" when="switches" lasting="true"
             do="put taper-lit 0,4; put taper-lit 4,0; put taper-lit 10,0; open east; set crypt-stubs; secret"/>
    <Hint until="fired door" nudge="Three stubs, behind three webs. Somebody keeps putting them out."
          answer="Burn the webs in the west and the north, and light the stub behind each. Swat the snufflings, so
                  that all three burn at once."/>
  </Room>

  <Room name="reckoning">
    <Door side="west" kind="one-way"/>
    <Item name="boss-key" at="5,8"/>
    <Trigger name="bell" when="changed 13,0" do="put bridge 10,3; put bridge 11,3; put bridge 10,4; put bridge 11,4"/>
    <Trigger name="prize" when="switches" needs="boomerang" lasting="true"
             do="put chest 5,8; set crypt-north-loop; secret"/>
    <Solution>
      0,5 use south; 2,4 push north; 1,2 push east; 2,2 push east; 1,2; 2,2 push east
      0,5 use south; 5,3 use south; 9,0 use east; 9,0 boomerang east
      8,2 push west; 7,2 push west; 6,2 push west; 5,2 push west; 4,2 push west; 3,2 push west
      0,5 use south; 2,1 use north; 1,1 use north; 13,4 use south; 13,3
    </Solution>
    <Hint until="fired prize" nudge="Nothing here is new. Make a way east, and end with fire in your arms."
          answer="Push the near stone north, then east into the pit. Throw through fire at the north candle. Push the
                  far stone to the west plate. Throw a lit pot at the south candle, and stand on the east plate."/>
    <Hint until="taken 5,8" nudge="All that work, and you would leave the chest?"
          answer="Open the chest by the south door. The great key fits the skull, two rooms on."/>
  </Room>

  <Room name="warden" northRoom="flame" effects="warden-warmed">
    <Door side="north" kind="shutter"/>
    <Actor name="bone-warden" at="6.5,1.5"/>
    <Item name="heart" at="0,4"/>
    <Item name="heart" at="13,4"/>
    <Trigger when="entered" needs="not warden-met, not beat-bone-warden" do="say warden-hall"/>
    <Trigger when="changed 6,6"
             do="put warden-candle-fallen 1,5; put warden-candle-fallen 12,5; put warden-candle-fallen 4,7; put warden-candle-fallen 9,7"/>
    <Trigger name="prize" when="cleared" lasting="true"
             do="put warden-wick-west 6,9; put warden-wick-east 7,9; put warden-wick-west 6,8; put warden-wick-east 7,8;
                 put warden-wick-west 6,7; put warden-wick-east 7,7; put warden-wick-west 6,6; put warden-wick-east 7,6;
                 put warden-wick-west 6,5; put warden-wick-east 7,5; put warden-wick-west 6,4; put warden-wick-east 7,4;
                 remove 6,3; remove 7,3; drop heart-vessel 6,4"/>
    <Trigger when="cleared" needs="beat-bone-warden" do="spawn warden-asleep 4,3"/>
    <Solution>1,9 use west; 1,6 use north; 4,6 use south; 9,6 use south; 12,6 use north</Solution>
    <Hint when="not beat-bone-warden" nudge="He minds his beard, hates candles, and never looks where he bites."
          answer="Take fire from a corner, dodge his breath, and strike his beard. In the dark, light all four candles.
                  Let his head bite a wall, then hit it."/>
  </Room>

  <Room name="flame">
    <Actor name="flame" at="6.5,1" when="not crypt-flame"/>
    <Actor name="captive-chief" at="4,3" when="not crypt-flame"/>
    <Actor name="captive-sexton" at="9,2" when="not crypt-flame"/>
    <Actor name="captive-child" at="4,6" when="not crypt-flame"/>
    <Actor name="captive-shopkeeper" at="3,5" when="not crypt-flame"/>
    <Actor name="captive-miller" at="10,4" when="not crypt-flame"/>
    <Trigger when="entered" needs="not crypt-found" do="say crypt-found"/>
    <Hint when="not crypt-flame" nudge="It will not come to anyone else."
          answer="Walk up to the flame on the altar, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="crypt-flame" nudge="The dead have nothing more that you need."
        answer="The stairs are in the southmost room."/>
  <Hint when="beat-bone-warden" nudge="He was guarding a door."
        answer="The flame is in the room north of the Warden's hall."/>
  <Hint when="crypt-north-loop" nudge="A great key wants a great door."
        answer="Take the great key from its chest. The skull door is one room north of the chasm."/>
  <Hint when="crypt-wick" nudge="The wick runs under a door with a skull on it."
        answer="Cross the chasm and go west. The great key is at the end of that loop."/>
  <Hint when="crypt-west-loop, crypt-east-loop" nudge="Ember Ann has both her lanterns back."
        answer="Go to the statue, and throw the boomerang north through each lantern."/>
  <Hint when="crypt-east-loop" nudge="Ann has two lanterns, and one is still shut."
        answer="Take fire west from the statue, and follow the stream to the great candle."/>
  <Hint when="crypt-west-loop" nudge="Ann has two lanterns, and one is still shut."
        answer="Take fire east from the statue. Past the mage, unlock the north door. There is a key to his south."/>
  <Hint nudge="Ann has a lantern for each wing, and each wing has a great candle."
        answer="Take fire west or east from the statue, whichever you like, and light every candle on the way."/>
</DungeonLayout>
