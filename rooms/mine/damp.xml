<!-- The Gloam Mine's firedamp gallery. -->
<DungeonData tileset="mine-damp" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="%" tile="pillar"/>
    <Tile char="w" object="mine-web"/>
    <Tile char="*" object="pit-fire" tile="brazier"/>
    <Tile char="1" tile="fitting-1"/>
    <Tile char="2" tile="fitting-2"/>
    <Tile char="3" tile="fitting-3"/>
    <Tile char="4" tile="fitting-4"/>
    <Tile char="D" object="davy-stub"/>
    <Tile char="F" tile="fissure"/>
    <Tile char="G" object="gas"/>
    <Tile char="y" object="gas-over-hole" tile="hole"/>
  </TilePalette>
</DungeonData>
