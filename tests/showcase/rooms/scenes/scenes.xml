<DungeonLayout title="Playhouse" dungeonData="../palettes/stone.xml" tune="cave">
  <RoomDefs><RoomDef name="bare" roomFile="bare.txt"/></RoomDefs>

  <Room name="foyer" roomDef="bare" northRoom="boards">
    <Entrance name="in" at="6,7" facing="north"/>
    <Door side="north" kind="sealed"/>
    <Object name="switch" at="3,3"/>
    <Object name="stairs-up" at="1,8"/>
    <Portal to="green" at="1,8"/>
    <Trigger name="curtain" when="switches" lasting="true"
      do="face hero 6.5,0; shake 30 and sound push; open north; wait 20; secret"/>
  </Room>

  <Room name="boards" roomDef="bare">
    <Actor name="tragedian" at="6.5,2"/>
    <Trigger name="onward" when="entered" needs="scenes-done" do="wait 30; go board"/>
  </Room>
</DungeonLayout>
