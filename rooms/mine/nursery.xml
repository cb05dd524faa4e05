<!-- The Gloam Mine's nursery. -->
<DungeonData tileset="mine-nest" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="%" tile="pillar"/>
    <Tile char="g" object="mine-glowcap"/>
    <Tile char="w" object="mine-web"/>
    <Tile char="1" tile="fitting-1"/>
    <Tile char="2" tile="fitting-2"/>
    <Tile char="3" tile="fitting-3"/>
    <Tile char="4" tile="fitting-4"/>
    <Tile char="Q" tile="cocoon"/>
    <Tile char="i" object="mine-candle"/>
    <Tile char="r" object="wickfly-perch"/>
    <Tile char="n" object="silk-knot" tile="hole"/>
    <Tile char="W" object="mine-web-floor" tile="hole"/>
  </TilePalette>
</DungeonData>
