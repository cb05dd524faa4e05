<DungeonData tileset="tools" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="F" object="fire-bowl"/>
    <Tile char="L" object="way-lamp"/>
    <Tile char="i" object="candle"/>
    <Tile char="w" object="web"/>
    <Tile char=":" object="draught"/>
    <Tile char="R" object="rune"/>
  </TilePalette>
</DungeonData>
