<!-- The Gloam Mine's wet gallery. -->
<DungeonData tileset="mine-wet" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="%" tile="pillar"/>
    <Tile char="g" object="mine-glowcap"/>
    <Tile char="k" object="mine-crystal"/>
    <Tile char="w" object="mine-web"/>
    <Tile char="*" object="pit-fire" tile="brazier"/>
    <Tile char="1" tile="fitting-1"/>
    <Tile char="2" tile="fitting-2"/>
    <Tile char="3" tile="fitting-3"/>
    <Tile char="4" tile="fitting-4"/>
    <Tile char="!" object="rail-lamp" tile="liquid"/>
    <Tile char="D" object="davy-lamp"/>
    <Tile char="i" object="mine-drip"/>
    <Tile char="v" object="mine-valve"/>
    <Tile char="a" object="mine-fall"/>
    <Tile char="z" object="mine-fall-dry"/>
  </TilePalette>
</DungeonData>
