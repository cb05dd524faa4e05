<!-- The Gloam Mine's old workings, which have no line. -->
<DungeonData tileset="mine" base="../palettes/mine.xml">
  <TilePalette>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="K" object="mine-crystal-switch"/>
    <Tile char="j" object="mine-shard"/>
    <Tile char="_" object="plate"/>
    <Tile char="m" object="lamp-cart" tile="rail-across"/>
  </TilePalette>
</DungeonData>
