<DungeonData tileset="cliff">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="-" tile="sky"/>
    <Tile char="(" tile="cloud-left"/>
    <Tile char=")" tile="cloud-right"/>
    <Tile char="/" tile="hill-left"/>
    <Tile char="|" tile="hill-right"/>
  </TilePalette>
</DungeonData>
