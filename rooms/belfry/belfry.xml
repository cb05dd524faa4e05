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
    <RoomDef name="clock" roomFile="clock.txt"/>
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
    <RoomDef name="lantern" roomFile="lantern.txt"/>
    <RoomDef name="flame" roomFile="flame.txt"/>
  </RoomDefs>

  <!-- The ground floor: sliding. -->

  <Room name="porch" northRoom="ringing" eastRoom="vault">
    <Entrance name="porch" at="6,9" facing="north"/>
    <Portal at="6,9" to="summit/belfry"/>
    <Door side="east" kind="cracked"/>
    <Sign at="5,8" dialogue="belfry-porch"/>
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
  </Room>

  <Room name="rink" northRoom="hail">
    <Actor name="bat" at="1,2"/>
    <Actor name="bat" at="3,8"/>
  </Room>

  <Room name="hail" eastRoom="curling">
    <Door side="east" kind="locked"/>
    <Actor name="hailstone" at="4,1"/>
    <Actor name="hailstone" at="9,2"/>
    <Actor name="hailstone" at="1,4"/>
    <Item name="map" at="6,3"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,3; secret"/>
  </Room>

  <Room name="thaw" northRoom="cellar">
    <Sign at="0,3" dialogue="belfry-thaw"/>
    <Item name="key" at="12,9" needs="lantern"/>
    <Solution>7,5 lantern south; 12,6 lantern south; 12,8 use south</Solution>
  </Room>

  <Room name="curling">
    <Sign at="0,7" dialogue="belfry-curling"/>
    <Trigger name="door" when="covered 8,6" lasting="true" do="open south; secret"/>
    <Solution>1,2 push east; 4,8 push north; 3,2 push east; 8,1 push south</Solution>
  </Room>

  <Room name="cellar">
    <Sign at="7,4" dialogue="belfry-cellar"/>
    <Item name="key" at="11,1" needs="belfry-butts"/>
    <Item name="purse" at="13,8" needs="belfry-butts"/>
    <Stairs at="2,8" up="sieve" arrive="2,9"/>
    <Trigger name="stairs" when="entered" needs="belfry-butts" lasting="true" do="put stairs-up 2,8"/>
    <Trigger name="key-pen" when="changed 10,3" needs="belfry-butts" lasting="true" do="remove 10,4; secret"/>
    <Trigger name="gold-pen" when="changed 12,6" needs="belfry-butts" lasting="true" do="remove 11,6; secret"/>
  </Room>

  <Room name="vault">
    <Item name="hoard" at="1,0" needs="bombs"/>
    <Sign at="2,7" dialogue="belfry-vault"/>
    <Stairs at="11,7" up="tracery" arrive="1,7"/>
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
  </Room>

  <Room name="crust" below="porch" eastRoom="tracery">
    <Sign at="8,1" dialogue="belfry-crust"/>
    <Item name="purse" at="4,9"/>
  </Room>

  <Room name="tracery" below="vault" northRoom="butts">
    <Sign at="2,3" dialogue="belfry-tracery"/>
    <Trigger name="door" when="switches" lasting="true" do="open north; secret"/>
    <Solution>3,5; 4,5; 4,6; 5,6; 5,4; 4,4; 4,2; 6,2; 6,4; 7,4; 7,5; 6,5; 6,6; 8,6; 8,5; 9,5; 9,2; 8,2; 8,3; 7,3; 7,0</Solution>
  </Room>

  <Room name="butts" northRoom="sieve">
    <Door side="south" kind="one-way"/>
    <Sign at="8,9" dialogue="belfry-butts"/>
    <Trigger name="doors" when="switches" needs="bow" lasting="true" do="open north; open west; set belfry-butts; secret"/>
    <Solution>4,6 push north; 4,2 bow east; 3,1 push east; 8,0 push south; 8,7 bow east</Solution>
  </Room>

  <Room name="sieve" below="cellar">
    <Door side="south" kind="one-way"/>
    <Sign at="9,9" dialogue="belfry-sieve"/>
  </Room>

  <Room name="guard" northRoom="perch">
    <Door side="north" kind="shutter"/>
    <Actor name="frost-knight" at="2,4"/>
    <Actor name="frost-knight" at="5,6"/>
    <Item name="heart-piece" at="0,7" needs="grapple, bombs, belfry-hoisted-twice"/>
    <Trigger name="pen" when="changed 0,9" needs="belfry-hoisted-twice" lasting="true" do="remove 3,8; secret"/>
  </Room>

  <Room name="perch" eastRoom="clock">
    <Door side="east" kind="locked"/>
    <Sign at="8,9" dialogue="belfry-perch"/>
    <Sign at="12,7" dialogue="belfry-clock"/>
    <Actor name="gargoyle" at="0,5"/>
    <Actor name="gargoyle" at="4,0"/>
    <Actor name="gargoyle" at="9,0"/>
    <Item name="heart" at="1,8"/>
  </Room>

  <Room name="clock">
    <Actor name="clock-jack" at="8.5,4.5"/>
    <Item name="grapple" at="6,2"/>
    <Trigger when="entered" needs="not belfry-met-jack" do="say belfry-jack"/>
    <Trigger name="prize" when="cleared" lasting="true" do="put chest 6,2; drop heart 7,2; secret"/>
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
  </Room>

  <Room name="armoury" northRoom="snowloft">
    <Door side="north" kind="shutter"/>
    <Sign at="12,3" dialogue="belfry-armoury"/>
    <Actor name="frost-knight" at="2,3"/>
    <Actor name="frost-knight" at="5,5"/>
    <Actor name="frost-knight" at="2,7"/>
    <Item name="heart" at="1,8"/>
  </Room>

  <Room name="snowloft" below="guard" northRoom="tether" dark="true">
    <Trigger name="doors" when="switches" needs="lantern" lasting="true" do="open north; open east; set belfry-snowloft; secret"/>
    <Solution>11,7 lantern west; 11,3 lantern north; 3,2 lantern west; 2,8 bombs west</Solution>
  </Room>

  <Room name="tether">
    <Door side="south" kind="one-way"/>
    <Item name="key" at="13,0" needs="grapple"/>
  </Room>

  <Room name="floes" northRoom="sledge">
    <Door side="north" needs="grapple"/>
    <Item name="purse" at="5,8" needs="grapple"/>
    <Trigger name="way-back" when="reached 6,1" needs="grapple" lasting="true"
             do="put bridge 6,2; put bridge 6,3; put bridge 6,4; put bridge 5,4; put bridge 4,4; put bridge 3,4; put bridge 2,4"/>
    <!-- Following a solution keeps partners by the door, and off the ice that the leader needs. -->
    <Solution>4,8 use east; 6,1</Solution>
  </Room>

  <Room name="sledge" northRoom="eyrie">
    <Door side="north" needs="bombs, lantern"/>
    <Sign at="9,9" dialogue="belfry-sledge"/>
    <Trigger name="shortcut" when="reached 7,0" needs="bombs, lantern" lasting="true"
             do="put bridge 6,1; put bridge 7,1; open west; set belfry-sledge; secret"/>
    <Solution>
      7,5 lantern north; 9,3 bombs west; 12,3 wait west
      11,8 push north; 12,3 push west; 3,2 push south; 2,6 push east; 7,7 push north; 7,0
    </Solution>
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
  </Room>

  <Room name="mooring">
    <Sign at="12,7" dialogue="belfry-mooring"/>
    <Trigger name="door" when="reached 6,8" needs="grapple" lasting="true"
             do="put bridge 8,8; put bridge 9,8; open south; secret"/>
    <Solution>11,2 push west; 3,1 push south; 2,8 push east; 10,8 grapple west</Solution>
  </Room>

  <!-- The top: the Snuffer and the last flame. -->

  <Room name="crown" northRoom="lantern">
    <Door side="north" kind="boss"/>
    <Sign at="10,6" dialogue="belfry-hearth"/>
    <Sign at="4,1" dialogue="belfry-crown"/>
    <Item name="heart" at="1,6"/>
    <Item name="heart" at="1,7"/>
  </Room>

  <Room name="lantern" northRoom="flame" dark="true">
    <Door side="north" kind="shutter" needs="grapple, lantern, bombs"/>
    <Actor name="snuffer" at="6.5,3"/>
    <Object name="belfry-hush" at="6,0"/>
    <Trigger when="entered" needs="not belfry-met-snuffer" do="say snuffer-greeting"/>
    <Trigger when="changed 3,3" needs="not belfry-heard-dark" do="say snuffer-dark"/>
    <Trigger when="changed 5,1" needs="not belfry-heard-shut" do="say snuffer-shut"/>
    <Trigger when="changed 8,1" do="say snuffer-spent"/>
    <Trigger when="changed 6,0" do="say snuffer-farewell"/>
    <Trigger name="after" when="cleared" lasting="true" do="say snuffer-gone; secret"/>
    <Solution>4,3 lantern west; 9,3 lantern east; 9,7 lantern east; 4,7 lantern west</Solution>
  </Room>

  <Room name="flame">
    <Actor name="belfry-flame" at="6.5,1.5" when="not belfry-flame"/>
    <Actor name="captive-ysolde" at="4,2.5" when="not belfry-flame"/>
  </Room>
</DungeonLayout>
