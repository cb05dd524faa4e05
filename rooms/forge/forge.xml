<DungeonLayout dungeonData="../palettes/stone.xml" tune="forge">
  <RoomDefs><RoomDef name="gate" roomFile="gate.txt"/></RoomDefs>
  <Room name="gate">
    <Portal at="6,9" to="caldera/forge"/>
    <Actor name="forge-flame" at="6.5,1" when="not forge-flame"/>
  </Room>
</DungeonLayout>
