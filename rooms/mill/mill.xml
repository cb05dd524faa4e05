<DungeonLayout dungeonData="../palettes/stone.xml" tune="mill">
  <RoomDefs><RoomDef name="gate" roomFile="gate.txt"/></RoomDefs>
  <Room name="gate">
    <Portal at="6,9" to="weir/mill"/>
    <Actor name="mill-flame" at="6.5,1" when="not mill-flame"/>
  </Room>
</DungeonLayout>
