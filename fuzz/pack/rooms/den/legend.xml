<DungeonData tileset="stone" base="../palettes/stone.xml">
  <TilePalette><Tile color="#102030" char="_" object="plate" tile="paving"/></TilePalette>
</DungeonData>
