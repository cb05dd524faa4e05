<!-- The Cinder Forge's ice house. -->
<DungeonData tileset="forge-ice" base="../palettes/volcano.xml">
  <TilePalette>
    <Tile char="1" tile="fitting-1"/>
    <Tile char="2" tile="fitting-2"/>
    <Tile char="3" tile="fitting-3"/>
    <Tile char="4" tile="fitting-4"/>
    <Tile char="i" object="ice"/>
    <Tile char="I" object="forge-ice-block"/>
    <Tile char="-" object="forge-draught"/>
    <Tile char="_" object="plate"/>
  </TilePalette>
</DungeonData>
