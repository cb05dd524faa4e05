<!-- Four machines in a row, each of which reaches past its own room. -->
<DungeonLayout title="Engine house" dungeonData="legend.xml">
  <RoomDefs>
    <RoomDef name="bare" roomFile="bare.txt"/>
    <RoomDef name="hall" roomFile="hall.txt"/>
    <RoomDef name="loft" roomFile="loft.txt"/>
    <RoomDef name="yard" roomFile="yard.txt"/>
    <RoomDef name="chasm" roomFile="chasm.txt"/>
    <RoomDef name="works" roomFile="works.txt"/>
    <RoomDef name="foundry" roomFile="foundry.txt"/>
    <RoomDef name="cellar" roomFile="cellar.txt"/>
  </RoomDefs>

  <!-- The crate goes into the basin, and the water floats it up into the gap in the loft. -->
  <Room name="hall" westRoom="sluice">
    <Entrance name="in" at="4,7"/>
    <Object name="crate" at="7,4"/>
    <Stairs at="2,1" up="loft"/>
    <Trigger when="covered 9,4" lasting="true" do="set crate-in-basin; secret"/>
    <Solution>6,4 push east; 7,4 push east</Solution>
  </Room>
  <Room name="sluice" roomDef="bare">
    <Object name="wheel" at="3,4"/>
  </Room>
  <Room name="loft" below="hall" eastRoom="yard">
    <Door side="east" when="water = high" needs="crate-in-basin"/>
  </Room>

  <!-- The points are set in one room, and the cart takes them in the next. -->
  <Room name="yard" eastRoom="chasm">
    <Object name="cart" at="4,4"/>
    <Hidden object="rail-across" at="4,4"/>
    <Object name="points-lever" at="4,1"/>
  </Room>
  <Room name="chasm" eastRoom="works"/>

  <!-- The belt takes the ore through the doorway to the mould. -->
  <Room name="works" eastRoom="foundry">
    <Object name="ore" at="6,4"/>
    <Hidden object="line" at="6,4"/>
    <Object name="belt-lever" at="6,1"/>
  </Room>
  <Room name="foundry" eastRoom="cellar">
    <Object name="mould" at="5,4"/>
    <Door side="east" when="ingot-cast"/>
  </Room>

  <!-- The beam goes north through the doorway, and up to the lens. -->
  <Room name="cellar" northRoom="gallery">
    <Object name="arc-lamp" at="1,2"/>
    <Object name="mirror" at="7,2"/>
  </Room>
  <Room name="gallery" roomDef="bare" eastRoom="end">
    <Object name="periscope" at="7,2"/>
    <Stairs at="2,1" up="lantern"/>
    <Object name="crate" at="10,7"/>
    <Object name="weighbridge" at="11,7"/>
    <Door side="east" when="lens-lit, weighed"/>
    <Solution>9,7 push east</Solution>
  </Room>
  <Room name="lantern" roomDef="bare">
    <Object name="lens" at="7,2"/>
  </Room>
  <Room name="end" roomDef="bare">
    <Trigger when="entered" do="set state-done"/>
    <Trigger name="onward" when="entered" needs="scenes-done, state-done" do="wait 30; go tools"/>
    <!-- For a partner who comes in after that scene. -->
    <Object name="stairs-up" at="11,4"/>
    <Portal to="tools" at="11,4" needs="scenes-done, state-done"/>
  </Room>
</DungeonLayout>
