<!-- The mine's look. Entries here are added to those in stone.xml, or take the place of one with the same character. -->
<DungeonData tileset="mine" base="stone.xml">
  <TilePalette>
    <Tile color="#FF8000" char="*" object="pit-fire" tile="brazier"/>
    <Tile char="-" tile="rail-across"/>
    <Tile char="|" tile="rail-along"/>
    <Tile char="+" tile="turntable"/>
    <Tile char="%" tile="ore"/>
    <Tile char="Q" tile="cocoon"/>
    <Tile char="g" object="mine-glowcap"/>
    <Tile char="k" object="mine-crystal"/>
    <Tile char="l" object="pit-lamp"/>
    <Tile char="h" object="mine-spoil"/>
    <Tile char="w" object="mine-web"/>
  </TilePalette>
</DungeonData>
