<DungeonData tileset="state">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="o" tile="hole"/>
    <Tile char="#" tile="pillar"/>
    <Tile char="~" object="basin"/>
    <Tile char="-" object="rail-across"/>
    <Tile char="|" object="rail-along"/>
    <Tile char="+" object="points"/>
    <Tile char="=" object="trestle" tile="hole"/>
    <Tile char="&gt;" object="line"/>
  </TilePalette>
</DungeonData>
