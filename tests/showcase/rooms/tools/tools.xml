<DungeonLayout title="Tools and fire" dungeonData="legend.xml">
  <RoomDefs>
    <RoomDef name="gap" roomFile="gap.txt"/>
    <RoomDef name="range" roomFile="range.txt"/>
    <RoomDef name="hearth" roomFile="hearth.txt"/>
    <RoomDef name="dark" roomFile="dark.txt"/>
    <RoomDef name="draughts" roomFile="draughts.txt"/>
  </RoomDefs>

  <Room name="gap" eastRoom="range">
    <Entrance name="in" at="2,4.5" facing="east"/>
    <Item name="feather" at="4,2"/>
    <Item name="hand-mirror" at="11,7" needs="feather"/>
    <Door side="east" needs="feather"/>
  </Room>

  <Room name="range" eastRoom="hearth">
    <Door side="east" kind="switch" needs="rod"/>
    <Actor name="hexer" at="9,7"/>
    <Trigger name="rod" when="cleared" needs="hand-mirror" lasting="true" do="drop rod 4,4"/>
  </Room>

  <Room name="hearth" eastRoom="dark">
    <Item name="wax-seal" at="1,1"/>
    <Actor name="snuffling" at="11,8"/>
    <Trigger name="lit" when="entered" needs="lamps-lit >= 2" lasting="true" do="open east"/>
  </Room>

  <!-- It has no fire of its own. -->
  <Room name="dark" eastRoom="draughts" dark="true">
    <Door side="west" kind="one-way"/>
    <Door side="east" kind="shutter"/>
    <Actor name="murk" at="5,7"/>
  </Room>

  <!-- No blade crosses the draughts alight. -->
  <Room name="draughts">
    <Item name="storm-lantern" at="2,7"/>
    <Object name="way-lamp" at="11,3" needs="storm-lantern"/>
    <Item name="little-bell" at="4,8"/>
    <Item name="purse" at="12,8"/>
    <Trigger name="done" when="entered" needs="lamps-lit >= 3" lasting="true" do="set tools-done"/>
  </Room>
</DungeonLayout>
