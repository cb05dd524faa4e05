<DungeonLayout title="Den" dungeonData="legend.xml" startingRoom="hall" tune="title" enemy="slime" seed="3">
  <RoomDefs>
    <RoomDef name="hall" roomFile="hall.txt" dataFile="marks.txt"/>
    <RoomDef name="bare" roomFile="bare.png"/>
  </RoomDefs>
  <DataPalette><Hidden color="#00FF00" char="s" object="switch"/></DataPalette>
  <Room name="hall" northRoom="vault" eastRoom="lair" dark="true">
    <Door side="north" kind="locked"/>
    <Entrance name="in" at="6.5,4.5" facing="north"/>
    <Portal to="yard/stairs" at="3,7" needs="sword"/>
    <Sign at="6,3">Mind the imp.</Sign>
    <Trigger name="key" when="switches" lasting="true" do="drop key 6,6; put pot 2,2; secret"/>
    <Solution>3,4; 5,4 push north; 2,2 boomerang east</Solution>
  </Room>
  <Room name="vault" roomDef="bare">
    <Chest item="boss-key" at="6,1"/>
    <Stairs at="3,4" down="cellar" arrive="9,2"/>
  </Room>
  <Room name="cellar" roomDef="bare">
    <Item name="heart-piece" at="2,2"/>
    <Object name="block" at="4,4"/>
    <Trigger when="covered 5,4" do="spawn slime 1,1; say poor; remove 4,4"/>
  </Room>
  <Room name="lair" roomDef="bare">
    <Door side="west" kind="boss"/>
    <Actor name="imp" at="9,4" when="not beat-imp"/>
  </Room>
</DungeonLayout>
