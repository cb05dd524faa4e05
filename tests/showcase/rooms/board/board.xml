<DungeonLayout title="Showpieces" dungeonData="../palettes/stone.xml">
  <RoomDefs>
    <RoomDef name="shore" roomFile="shore.txt"/>
    <RoomDef name="cliff" roomFile="cliff.txt" dungeonData="cliff.xml"/>
    <RoomDef name="furnace" roomFile="furnace.txt"/>
  </RoomDefs>

  <Mood when="not beat-stove" effects="storm"/>
  <Mood effects="daybreak"/>

  <Room name="shore" eastRoom="cliff" effects="ripples glitter">
    <Entrance name="in" at="2,4.5" facing="east"/>
    <Item name="sword" at="5,4"/>
  </Room>

  <Room name="cliff" eastRoom="furnace" effects="clouds"/>

  <Room name="furnace">
    <Actor name="stove" at="6.5,1"/>
    <Trigger name="done" when="cleared" lasting="true" do="set board-done"/>
    <Trigger name="onward" when="entered" needs="scenes-done, board-done" do="wait 90; go state"/>
  </Room>
</DungeonLayout>
