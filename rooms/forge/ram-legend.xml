<!-- What the Anvil Ram's pen draws. -->
<DungeonData tileset="ram" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="*" object="ram-brazier"/>
    <Tile char="U" tile="crucible"/>
    <Tile char="w" object="ram-coals-west"/>
    <Tile char="e" object="ram-coals-east"/>
    <Tile char="m" object="ram-middle" tile="paving"/>
    <Tile char="d" object="ram-deep"/>
    <Tile char="n" object="ram-water-north"/>
    <Tile char="s" object="ram-water"/>
    <Tile char="a" object="ram-water-west"/>
    <Tile char="b" object="ram-water-east"/>
    <Tile char="c" object="ram-water-south-west"/>
    <Tile char="f" object="ram-water-south-east"/>
  </TilePalette>
</DungeonData>
