<!--
  The Frost Belfry. The first line of each room's file says what the room is for.

    Ground floor                  Second floor                  Third floor                     Top
                                                                                                flame
    hail ~ curling   cellar       perch ~ clock   sieve         tether     mooring ~ eyrie      lantern
    rink ~ ringing ~ thaw         guard ~ loft  ~ butts         snowloft ~ frame   ~ sledge     crown
           porch   ~ vault                crust ~ tracery       armoury  ~ posts   ~ floes

  The great bell sits on the stairs in the middle of each floor, and that floor's winch hoists it to the next.
  A key, a piece of heart and the great key lie in pens that are entered only from the floor above.
-->
<DungeonLayout title="Frost Belfry" dungeonData="legend.xml" tune="belfry">
  <RoomDefs>
    <RoomDef name="porch" roomFile="porch.txt"/>
    <RoomDef name="ringing" roomFile="ringing.txt"/>
    <RoomDef name="rink" roomFile="rink.txt"/>
    <RoomDef name="hail" roomFile="hail.txt"/>
    <RoomDef name="thaw" roomFile="thaw.txt"/>
    <RoomDef name="curling" roomFile="curling.txt"/>
    <RoomDef name="cellar" roomFile="cellar.txt"/>
    <RoomDef name="vault" roomFile="vault.txt"/>
    <RoomDef name="loft" roomFile="loft.txt"/>
    <RoomDef name="crust" roomFile="crust.txt"/>
    <RoomDef name="tracery" roomFile="tracery.txt"/>
    <RoomDef name="butts" roomFile="butts.txt"/>
    <RoomDef name="sieve" roomFile="sieve.txt"/>
    <RoomDef name="guard" roomFile="guard.txt"/>
    <RoomDef name="perch" roomFile="perch.txt"/>
    <RoomDef name="clock" roomFile="clock.txt" dungeonData="clock-legend.xml"/>
    <RoomDef name="frame" roomFile="frame.txt"/>
    <RoomDef name="posts" roomFile="posts.txt"/>
    <RoomDef name="armoury" roomFile="armoury.txt"/>
    <RoomDef name="snowloft" roomFile="snowloft.txt"/>
    <RoomDef name="tether" roomFile="tether.txt"/>
    <RoomDef name="floes" roomFile="floes.txt"/>
    <RoomDef name="sledge" roomFile="sledge.txt"/>
    <RoomDef name="eyrie" roomFile="eyrie.txt"/>
    <RoomDef name="mooring" roomFile="mooring.txt"/>
    <RoomDef name="crown" roomFile="crown.txt"/>
    <RoomDef name="lantern" roomFile="lantern.txt" dungeonData="roof.xml"/>
    <RoomDef name="flame" roomFile="flame.txt" dungeonData="roof.xml"/>
  </RoomDefs>

  <!-- The ground floor: sliding. -->

  <Room name="porch" northRoom="ringing" eastRoom="vault">
    <Entrance name="porch" at="6,9" facing="north"/>
    <Portal at="6,9" to="summit/belfry"/>
    <Door side="east" kind="cracked"/>
    <Sign at="5,8" dialogue="belfry-porch"/>
    <Hint when="not belfry-hoisted-once" nudge="The way on is straight ahead. The crack in the east wall takes one turn."
          answer="Slide north from the boards for the way on. For the crack, slide north into the pillar in the west
                  half of the ice, then east. Lay a bomb there."/>
  </Room>

  <Room name="ringing" northRoom="curling" eastRoom="thaw" westRoom="rink">
    <Door side="north" kind="one-way"/>
    <Sign at="10,6" dialogue="belfry-bell"/>
    <Sign at="5,0" dialogue="belfry-first-winch"/>
    <Stairs at="6,3" up="loft" arrive="3,8"/>
    <Trigger name="hoist" when="entered" needs="belfry-hoisted-once" lasting="true"
             do="remove 5,2; remove 6,2; remove 7,2; remove 8,2;
                 remove 5,3; put stairs-up 6,3; remove 7,3; remove 8,3;
                 remove 5,4; remove 6,4; remove 7,4; remove 8,4; secret"/>
    <Hint when="not belfry-hoisted-once" nudge="The winch is behind the bell. So is a door."
          answer="Fetch the key from the room to the east. Then go west, north, and east through the lock. That room's
                  south door leads to the winch. Face it, and press A."/>
  </Room>

  <Room name="rink" northRoom="hail">
    <Actor name="bat" at="1,2"/>
    <Actor name="bat" at="3,8"/>
    <Hint when="not belfry-hoisted-once" nudge="Work backwards: which pillar stops you below the north door?"
          answer="From the north half of the east door, slide west, south, west, north, east and north. To get back,
                  start from the east half of the north door: south, east, north, east, south."/>
  </Room>

  <Room name="hail" eastRoom="curling">
    <Door side="east" kind="locked"/>
    <Actor name="hailstone" at="4,1"/>
    <Actor name="hailstone" at="9,2"/>
    <Actor name="hailstone" at="1,4"/>
    <Item name="map" at="6,3"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,3; secret"/>
    <Hint until="fired prize" nudge="Hit a hailstone, and you have two. Try something warmer."
          answer="Strike a brazier first: a burning blade finishes a hailstone whole, as does a bomb. A chest with the
                  map appears when all are gone."/>
    <Hint until="taken 6,3" nudge="The hail has left something behind."
          answer="Open the chest for the map. The key for the east door is in the room east of the fallen bell."/>
  </Room>

  <Room name="thaw" northRoom="cellar">
    <Sign at="0,3" dialogue="belfry-thaw"/>
    <Item name="key" at="12,9" needs="lantern"/>
    <Solution>0,5 use south; 7,5 lantern south; 7,5 use south; 12,6 lantern south; 12,6 use south; 12,8 use south</Solution>
    <Hint until="taken 12,9" nudge="Two swings of a burning blade, and no more. Other blocks are brakes."
          answer="Fill the lantern at the brazier. From the landing's east edge, slide north, east, south, and melt the
                  block below you. Slide south, east, north, west, south, east. Melt the block below you, and slide
                  south."/>
  </Room>

  <Room name="curling">
    <Sign at="0,7" dialogue="belfry-curling"/>
    <Trigger name="door" when="covered 8,6" lasting="true" do="open south; secret"/>
    <Solution>1,2 push east; 4,8 push north; 3,2 push east; 8,1 push south</Solution>
    <Hint until="fired door" nudge="The first stone is only there to stop the second."
          answer="Push the north stone east. Push the south stone north, then east until it meets the first. Walk round
                  by the north wall, and push it south into the ring."/>
    <Hint when="not belfry-hoisted-once" nudge="You are behind the bell at last."
          answer="Go through the south door, face the winch, and press A."/>
  </Room>

  <Room name="cellar">
    <Sign at="7,4" dialogue="belfry-cellar"/>
    <Item name="key" at="11,1" needs="belfry-butts"/>
    <Item name="purse" at="13,8" needs="belfry-butts"/>
    <Stairs at="2,8" up="sieve" arrive="2,9"/>
    <Trigger name="stairs" when="entered" needs="belfry-butts" lasting="true" do="put stairs-up 2,8"/>
    <Trigger name="key-pen" when="changed 10,3" needs="belfry-butts" lasting="true" do="remove 10,4; secret"/>
    <Trigger name="gold-pen" when="changed 12,6" needs="belfry-butts" lasting="true" do="remove 11,6; secret"/>
    <Hint when="not belfry-butts" nudge="These pens have no doors. Where does the snow get in?"
          answer="They are entered from above. Hoist the bell, and on the second floor go south, east, and north
                  twice."/>
    <Hint until="taken 11,1" nudge="Snow lies under the holes that matter."
          answer="In the room above, from the north-west corner of the landing, slide north, west, south, east, north,
                  west and south. Open the chest, and tread on the switch to get out."/>
    <Hint until="taken 13,8" nudge="There is snow in the other pen, too."
          answer="In the room above, from the north-west corner of the landing, slide north, east and south. Open the
                  chest, and tread on the switch to get out."/>
  </Room>

  <Room name="vault">
    <Item name="hoard" at="1,0" needs="bombs"/>
    <Sign at="2,7" dialogue="belfry-vault"/>
    <Stairs at="11,7" up="tracery" arrive="1,7"/>
    <Hint until="taken 1,0" nudge="Ysolde has put something by, on the porch side of the wall."
          answer="The chest is reached by bombing the east wall of the porch. If you fell in here, take the stairs in
                  the south-east, and try the panes again."/>
  </Room>

  <!-- The second floor: thin ice, falling on purpose, and the grapple. -->

  <Room name="loft" below="ringing" northRoom="clock" eastRoom="butts" southRoom="crust" westRoom="guard">
    <Door side="north" kind="shutter"/>
    <Door side="east" kind="sealed"/>
    <Sign at="9,7" dialogue="belfry-loft"/>
    <Sign at="0,2" dialogue="belfry-second-winch"/>
    <Item name="boss-key" at="13,0" needs="belfry-hoisted-thrice"/>
    <Stairs at="7,3" up="frame" arrive="10,7"/>
    <Trigger name="hoist" when="entered" needs="belfry-hoisted-twice" lasting="true"
             do="remove 5,2; remove 6,2; remove 7,2; remove 8,2;
                 remove 5,3; remove 6,3; put stairs-up 7,3; remove 8,3;
                 remove 5,4; remove 6,4; remove 7,4; remove 8,4; secret"/>
    <Trigger when="entered" needs="belfry-butts" do="open east"/>
    <Hint when="grapple, not belfry-hoisted-twice" nudge="There is a post beside that winch."
          answer="Stand one step in from the west door, and grapple north. Face the winch, and press A. Grapple south to
                  get back, and take the stairs."/>
    <Hint when="belfry-hoisted-thrice" until="taken 13,0" nudge="The counterweight has been lifted off something."
          answer="On the floor above, drop through the hole east of the winch. Open the chest, and grapple south to get
                  out."/>
  </Room>

  <Room name="crust" below="porch" eastRoom="tracery">
    <Sign at="8,1" dialogue="belfry-crust"/>
    <Item name="purse" at="4,9"/>
    <Hint when="not belfry-butts" nudge="Thin ice bears anyone who knows where they are going."
          answer="Without stopping, go west, south, east, and north to the island. Rest. Then go east, south, east, and
                  north to the door. A branch south, just before the island, leads to a purse."/>
    <Hint until="taken 4,9" nudge="One strip of thin ice goes nowhere useful. Or does it?"
          answer="From the north door, go west, south and east along the thin ice. Take the branch south to the
                  chest."/>
  </Room>

  <Room name="tracery" below="vault" northRoom="butts">
    <Sign at="2,3" dialogue="belfry-tracery"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Solution>3,5; 4,5; 4,6; 5,6; 5,4; 4,4; 4,2; 6,2; 6,4; 7,4; 7,5; 6,5; 6,6; 8,6; 8,5; 9,5; 9,2; 8,2; 8,3; 7,3; 7,0</Solution>
    <Hint until="fired door" nudge="Every pane once. Do the west side first, and keep the middle of the top for last."
          answer="From the first pane: south 1, east 1, north 2, west 1, north 2, east 2, south 2, east 1, south 1, west
                  1, south 1, east 2, north 1, east 1, north 3, west 1, south 1, west 1, and north to the door."/>
  </Room>

  <Room name="butts" northRoom="sieve">
    <Door side="south" kind="one-way"/>
    <Sign at="8,9" dialogue="belfry-butts"/>
    <Trigger name="doors" when="switches" needs="bow" lasting="true" do="open north; open west; set belfry-butts; secret"/>
    <Solution>4,6 push north; 4,2 bow east; 3,1 push east; 8,0 push south; 8,7 bow east</Solution>
    <Hint until="fired doors" nudge="Send the stone ahead, and stop behind it. Twice."
          answer="Push the stone north from the snow, follow it, and shoot east. Slide west, north and east, and push it
                  east. Slide east and north, and push it south from the landing. Follow it, and shoot east."/>
  </Room>

  <Room name="sieve" below="cellar">
    <Door side="south" kind="one-way"/>
    <Sign at="9,9" dialogue="belfry-sieve"/>
    <Hint when="not grapple" nudge="The hole that you want is the hardest to fall into."
          answer="From the north-west corner of the landing, slide north, west, south, east, north, west and south. You
                  land by the key. For a purse, slide north, east and south instead."/>
  </Room>

  <Room name="guard" northRoom="perch">
    <Door side="north" kind="shutter"/>
    <Actor name="frost-knight" at="2,4"/>
    <Actor name="frost-knight" at="5,6"/>
    <Item name="heart-piece" at="0,7" needs="grapple, bombs, belfry-hoisted-twice"/>
    <Trigger name="pen" when="changed 0,9" needs="belfry-hoisted-twice" lasting="true" do="remove 3,8; secret"/>
    <Hint until="cleared" nudge="All shield in front. The ice goes round the back."
          answer="Step aside from a knight's thrust, and strike his side or back. A bomb also gets past the shield. The
                  north door opens when both are gone."/>
    <Hint when="not belfry-hoisted-twice" nudge="That piece of heart has a rope over it, and no door."
          answer="It is reached from the third floor, later. The way on is north, with the key from the cellar. For
                  that, go south from the bell on this floor."/>
    <Hint until="taken 0,7" nudge="That piece of heart has a rope over it, and no door."
          answer="In the dark room above, bomb the boulder in the south-west, and drop through the hole. Tread on the
                  switch to get out."/>
  </Room>

  <Room name="perch" eastRoom="clock">
    <Door side="east" kind="locked"/>
    <Sign at="8,9" dialogue="belfry-perch"/>
    <Actor name="gargoyle" at="0,5"/>
    <Actor name="gargoyle" at="4,0"/>
    <Actor name="gargoyle" at="9,0"/>
    <Item name="heart" at="1,8"/>
    <Hint when="not belfry-butts" nudge="The door at the end of all this is locked."
          answer="The key is in the cellar. From the bell on this floor, go south, east, and north twice, and drop
                  through the right hole."/>
    <Hint when="not grapple" nudge="Gargoyles are only stone when you are close."
          answer="Shoot the gargoyles from afar. Hurry over the thin ice, west, north, east and south, and rest on the
                  floor between. The east door takes the key from the cellar."/>
  </Room>

  <Room name="clock">
    <Actor name="clock-jack" at="6,0.5"/>
    <Actor name="jack-hand" at="6,1" when="not beat-clock-jack"/>
    <Item name="grapple" at="6,2"/>
    <Trigger when="entered" do="say jack-dial"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,2; drop heart 7,2; secret"/>
    <Trigger when="cleared" do="spawn jack-at-post 6,0; spawn jack-hand-at-six 6,1"/>
    <Solution>1,8 use west; 5,5 use east; 6,6 lantern north; 6,6 use north; 7,5 lantern west; 7,5 use west; 6,4 wait south</Solution>
    <Hint when="not jack-thawed, not beat-clock-jack" nudge="He hops the hand without looking. What if it came early?"
          answer="Take fire from a brazier, and melt the ice in the middle of the dial. The hand speeds up and trips him:
                  strike while he is down. It hurts only as it moves, so cross it between ticks."/>
    <Hint when="not beat-clock-jack" nudge="Now he is as quick as the clock. What if it came late?"
          answer="When he strikes the hour, keep the hot middle of the dial between you. His ice slows the hand, and it
                  trips him. At five o'clock, dodge and count: he runs down after the fifth stroke."/>
    <Hint until="taken 6,2" nudge="Jack is back at his post, and has left you something."
          answer="Open the chest under the twelve. The grapple is in it."/>
  </Room>

  <!-- The third floor: the grapple, with everything else. -->

  <Room name="frame" below="loft" northRoom="mooring" eastRoom="sledge" southRoom="posts" westRoom="snowloft">
    <Door side="north" kind="one-way"/>
    <Door side="east" kind="sealed"/>
    <Door side="west" kind="sealed"/>
    <Sign at="4,7" dialogue="belfry-frame"/>
    <Sign at="10,0" dialogue="belfry-third-winch"/>
    <Stairs at="6,3" up="crown" arrive="6,8"/>
    <Trigger name="hoist" when="entered" needs="belfry-hoisted-thrice" lasting="true"
             do="remove 5,2; remove 6,2; remove 7,2; remove 8,2;
                 remove 5,3; put stairs-up 6,3; remove 7,3; remove 8,3;
                 remove 5,4; remove 6,4; remove 7,4; remove 8,4; remove 12,1; secret"/>
    <Trigger when="entered" needs="belfry-snowloft" do="open west"/>
    <Trigger when="entered" needs="belfry-sledge" do="open east"/>
  </Room>

  <Room name="posts" eastRoom="floes" westRoom="armoury">
    <Door side="east" kind="locked" needs="grapple"/>
    <Door side="west" needs="grapple"/>
    <Item name="purse" at="11,7" needs="grapple"/>
    <Hint when="not belfry-sledge" nudge="The way on is a spiral. It starts by going the wrong way."
          answer="From just inside the north door, grapple west, then south. From the south end of that ledge, grapple
                  east, then north. From the island's south corners, grapple west or east. Go west first, for the
                  key."/>
    <Hint until="taken 11,7" nudge="The gold is round the other way."
          answer="From just inside the north door, grapple east, then south, and open the chest."/>
  </Room>

  <Room name="armoury" northRoom="snowloft">
    <Door side="north" kind="shutter"/>
    <Sign at="12,3" dialogue="belfry-armoury"/>
    <Actor name="frost-knight" at="2,3"/>
    <Actor name="frost-knight" at="5,5"/>
    <Actor name="frost-knight" at="2,7"/>
    <Item name="heart" at="1,8"/>
    <Hint until="cleared" nudge="You cannot get behind them. Could their shields come to you?"
          answer="Grapple each knight to hook his shield away, and then strike or shoot him. The north door opens when
                  all three are gone."/>
  </Room>

  <Room name="snowloft" below="guard" northRoom="tether" dark="true">
    <Trigger name="doors" when="switches" needs="lantern" lasting="true" do="open north; open east; set belfry-snowloft; secret"/>
    <Solution>
      6,9 use west; 11,7 lantern west; 11,7 use west; 11,3 lantern north; 11,3 use north
      3,2 lantern west; 3,2 use west; 2,8 bombs west
    </Solution>
    <Hint until="fired doors" nudge="Each lamp is the brake that stops you beside it."
          answer="Take fire by the south door. From its west half, slide north, east, south and west, and light the lamp.
                  Slide north, and light the next. Slide west, north and west, and light the last."/>
    <Hint when="not belfry-sledge" nudge="The key is to the north. And why is there a rope by that boulder?"
          answer="From the last lamp, slide north, east and north for the key's room. From below the north-east lamp,
                  slide west, south, west, south and west. Bomb the boulder, and drop in for a piece of heart."/>
    <Hint when="not beat-snuffer" nudge="Why is there a rope by that boulder?"
          answer="From below the north-east lamp, slide west, south, west, south and west. Bomb the boulder, and drop in
                  for a piece of heart."/>
  </Room>

  <Room name="tether">
    <Door side="south" kind="one-way"/>
    <Item name="key" at="13,0" needs="grapple"/>
    <Hint until="taken 13,0" nudge="Stop in line with a post, and the water is no matter."
          answer="From the north row of the landing, slide west, north, west and north. Grapple north. Slide east, north
                  and east. Grapple east. Slide south, east, north and east, and open the chest."/>
    <Hint when="not belfry-sledge" nudge="This key is for the room with the spiral of posts."
          answer="Slide west, south and east, and grapple south. Slide west and south to the landing. The lock is in the
                  room south of the bell, on its east side."/>
  </Room>

  <Room name="floes" northRoom="sledge">
    <Door side="north" needs="grapple"/>
    <Item name="purse" at="5,8" needs="grapple"/>
    <Trigger name="way-back" when="reached 6,1" needs="grapple" lasting="true"
             do="put bridge 6,2; put bridge 6,3; put bridge 6,4; put bridge 5,4; put bridge 4,4; put bridge 3,4; put bridge 2,4"/>
    <!-- Following a solution keeps partners by the door, and off the ice that the leader needs. -->
    <Solution>4,8 use east; 6,1</Solution>
    <Hint until="fired way-back" nudge="Know the next post before you swing. There is no time to look."
          answer="From the middle of the west ledge, grapple east. Then at once south, east and north. Step west and
                  north on the thin ice, and grapple west."/>
    <Hint until="taken 5,8" nudge="A chest takes a hook as well as a post does."
          answer="From the east edge of the west ledge, grapple south, and at once east to the chest. Grapple north and
                  west to get back."/>
  </Room>

  <Room name="sledge" northRoom="eyrie">
    <Door side="north" needs="bombs, lantern"/>
    <Sign at="9,9" dialogue="belfry-sledge"/>
    <Trigger name="shortcut" when="reached 7,0" needs="bombs, lantern" lasting="true"
             do="put bridge 6,1; put bridge 7,1; open west; set belfry-sledge; secret"/>
    <Solution>
      5,9 use west; 7,5 lantern north; 7,5 use north; 9,3 bombs west; 12,3 wait west
      11,8 push north; 12,3 push west; 3,2 push south; 2,6 push east; 7,7 push north; 7,0
    </Solution>
    <Hint until="fired shortcut" nudge="The stone goes round in a spiral. Two things are in its way, and two are brakes."
          answer="Melt the ice block in line with the north door, and bomb the boulder. Leave the other ice. Push the
                  stone north, west, south, east, and north into the moat. The bare patches help you to get behind
                  it."/>
  </Room>

  <Room name="eyrie" westRoom="mooring">
    <Door side="west" kind="shutter"/>
    <Actor name="frost-knight" at="6.5,1"/>
    <Actor name="frost-knight" at="12,5"/>
    <Actor name="hailstone" at="10,1"/>
    <Item name="heart" at="2,8"/>
    <!-- Triggers are tried in order, so the second wave is in before the prize looks for foes. -->
    <Trigger name="second-wave" when="cleared" needs="not belfry-eyrie"
             do="spawn gargoyle 3,0; spawn gargoyle 10,0; spawn hailstone 7,4; spawn frost-knight 6,0"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart 6,7; set belfry-eyrie; secret"/>
    <Hint until="fired prize" nudge="Nothing here is new, and you have a tool for each."
          answer="Hook the knights' shields away with the grapple. Take a burning blade to the hailstones, and shoot the
                  gargoyles from afar. The west door opens after the second wave."/>
  </Room>

  <Room name="mooring">
    <Sign at="12,7" dialogue="belfry-mooring"/>
    <Trigger name="door" when="reached 6,8" needs="grapple" lasting="true"
             do="put bridge 8,8; put bridge 9,8; open south; secret"/>
    <Solution>11,2 push west; 3,1 push south; 2,8 push east; 10,8 grapple west</Solution>
    <Hint until="fired door" nudge="No post where you want one? That one is not nailed down."
          answer="Push the post west, and follow it. Slide south, west, north, east, north, east, south, east, and push
                  it south. Slide east, south, west, south, east, and push it east. Grapple it from the south-east
                  shore."/>
    <Hint when="not belfry-hoisted-thrice" nudge="One winch to go."
          answer="Go through the south door, face the winch, and press A."/>
  </Room>

  <!-- The top: the Snuffer and the last flame. -->

  <Room name="crown" northRoom="lantern">
    <Door side="north" kind="boss"/>
    <Sign at="10,6" dialogue="belfry-hearth"/>
    <Sign at="4,1" dialogue="belfry-crown"/>
    <Item name="heart" at="1,6"/>
    <Item name="heart" at="1,7"/>
  </Room>

  <Room name="lantern" northRoom="flame" effects="snuffer-wind snuffer-morning">
    <Door side="north" kind="shutter" needs="grapple, bow, lantern"/>
    <Actor name="snuffer" at="6.5,2.5"/>
    <Trigger when="entered" needs="not snuffer-roof, not beat-snuffer" do="say snuffer-roof"/>
    <Trigger name="after" when="cleared" lasting="true" do="remove 6,4; remove 7,4"/>
    <Solution>
      8,8 bow north; 10,8 use south; 9,7 use west; 10,6 use east; 7,6 use north; 6,7 use west; 2,7 use south; 2,6 use west
    </Solution>
    <Hint when="not beat-snuffer" nudge="He puts things out. What are you, again?"
          answer="Light all four lamps, and strike. Take fire to the iced bell, grapple his ring, and strike. In the dark,
                  light a middle lamp from the lantern, and shoot through it at his eyes. Last, light his wick."/>
  </Room>

  <Room name="flame" effects="belfry-turret belfry-guttered">
    <Actor name="belfry-saucer" at="6.5,4.4"/>
    <Actor name="belfry-flame" at="6.5,4.5" when="not belfry-flame"/>
    <Actor name="captive-ysolde" at="5.25,4.5" when="not belfry-flame"/>
    <Actor name="lamp-oil" at="8,2" when="not belfry-flame"/>
    <Actor name="little-hood" at="4,0" when="not belfry-flame"/>
    <Hint when="not belfry-flame" nudge="The last one. Do not hurry it."
          answer="Walk up to the flame, and press A."/>
  </Room>

  <!-- Where to go next, from a room with nothing left to do. -->

  <Hint when="belfry-flame" nudge="Great Agnes is home, and so should you be."
        answer="Take the stairs down to the ground floor. The way out is south of the room where the bell fell."/>
  <Hint when="beat-snuffer" nudge="Somebody has been waiting a long time."
        answer="Ysolde and the flame are north of the Snuffer's roof, at the top of the tower."/>
  <Hint when="belfry-hoisted-thrice" nudge="The counterweight was sitting on a hole."
        answer="Drop through the hole east of the third winch, and take the great key. Grapple south, and climb the
                stairs to the top. The hearth there heals."/>
  <Hint when="belfry-sledge" nudge="The last winch is behind the bell, so go round."
        answer="From the bell on the third floor, go east, north, west and south. Press A at the winch."/>
  <Hint when="belfry-snowloft" nudge="One key to find, and one lock on this floor."
        answer="The key is north of the dark room. It fits the east door of the room south of the bell. Go through, and
                then north."/>
  <Hint when="belfry-hoisted-twice" nudge="Agnes has gone up. Follow her."
        answer="Take the stairs to the third floor. From the bell, go south, west and north, and light the lamps in the
                dark room."/>
  <Hint when="grapple" nudge="The second winch is beside a post."
        answer="In the bell's room on the second floor, stand one step in from the west door, and grapple north. Press A
                at the winch."/>
  <Hint when="belfry-butts" nudge="The key is under your feet, and Old Jack is behind a lock."
        answer="Drop into the cellar from the room north of the targets, and take the key. Then from the bell on the
                second floor, go west, north and east. Old Jack has the grapple."/>
  <Hint when="belfry-hoisted-once" nudge="The next winch needs a grapple, and the grapple needs a key."
        answer="Take the stairs where the bell lay. On the second floor, go south, east, and north twice. One of the
                holes there is over the key."/>
  <Hint nudge="Great Agnes is sitting on the stairs. Each floor has a winch."
        answer="Fetch the key from the room east of the bell. From the bell, go west, north, east and south, and press A
                at the winch."/>
</DungeonLayout>
