<DungeonLayout dungeonData="../palettes/stone.xml" tune="belfry">
  <RoomDefs><RoomDef name="gate" roomFile="gate.txt"/></RoomDefs>
  <Room name="gate">
    <Portal at="6,9" to="summit/belfry"/>
    <Actor name="belfry-flame" at="6.5,1" when="not belfry-flame"/>
  </Room>
</DungeonLayout>
