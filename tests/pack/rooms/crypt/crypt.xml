<DungeonLayout title="Crypt" dungeonData="legend.xml" tune="cave">
  <RoomDefs>
    <RoomDef name="porch" roomFile="bare.txt"/>
    <RoomDef name="lair" roomFile="bare.txt"/>
  </RoomDefs>

  <Room name="porch" northRoom="lair" eastRoom="store">
    <Entrance name="in" at="6,7" facing="north"/>
    <Trigger name="welcome" when="entered" needs="not welcomed" do="say welcome"/>
    <Object name="stairs-up" at="1,1"/>
    <Portal to="glade" at="1,1"/>
    <Object name="stairs-down" at="12,1"/>
    <Portal to="undercroft" at="12,1"/>
  </Room>

  <Room name="store" roomDef="porch" dark="true">
    <Object name="block" at="2,4"/>
    <Object name="block" at="2,5"/>
    <Object name="pot" at="1,3"/>
    <Item name="heart" at="5,5"/>
    <Actor name="bat" at="10,2"/>
    <Actor name="mage" at="10,7"/>
  </Room>

  <Room name="lair">
    <Actor name="warden" at="6.5,2.5"/>
    <Trigger name="prize" when="cleared" lasting="true" do="drop heart-vessel 6,4"/>
  </Room>
</DungeonLayout>
