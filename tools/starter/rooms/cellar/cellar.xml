<DungeonLayout title="Cellar" dungeonData="../palettes/stone.xml" tune="cave">
  <RoomDefs>
    <RoomDef name="hall" roomFile="hall.txt"/>
    <RoomDef name="pool" roomFile="pool.txt"/>
  </RoomDefs>

  <!-- Cells are X,Y, from 0,0 at the top left of the floor to 13,9. -->
  <Room name="landing" roomDef="hall" northRoom="vault" eastRoom="den">
    <Door side="north" kind="locked"/>
    <Object name="stairs-up" at="3,7"/>
    <Portal to="glade/stairs" at="3,7"/>
    <Sign at="8,0">The slimes have the key.</Sign>
  </Room>

  <Room name="den" roomDef="pool">
    <Door side="west" kind="shutter"/>
    <Actor name="slime" at="10,2"/>
    <Actor name="slime" at="10,7"/>
    <Trigger name="key" when="cleared" lasting="true" do="drop key 6,4; secret"/>
  </Room>

  <Room name="vault" roomDef="hall">
    <Actor name="skeleton" at="2,4"/>
    <Chest item="boomerang" at="6,1"/>
  </Room>
</DungeonLayout>
