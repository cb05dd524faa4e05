<DungeonLayout dungeonData="../palettes/stone.xml" tune="mine">
  <RoomDefs><RoomDef name="gate" roomFile="gate.txt"/></RoomDefs>
  <Room name="gate">
    <Portal at="6,9" to="quarry/mine"/>
    <Actor name="mine-flame" at="6.5,1" when="not mine-flame"/>
  </Room>
</DungeonLayout>
