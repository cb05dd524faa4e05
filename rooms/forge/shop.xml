<!-- The Cinder Forge's pattern shop. Chutes run as the digits lie on a keypad. -->
<DungeonData tileset="forge-shop" base="../palettes/volcano.xml">
  <TilePalette>
    <Tile char="a" tile="fitting-1"/>
    <Tile char="e" tile="fitting-2"/>
    <Tile char="R" tile="fitting-3"/>
    <Tile char="U" tile="fitting-4"/>
    <Tile char="6" object="forge-chute-east" tile="liquid"/>
    <Tile char="2" object="forge-chute-south" tile="liquid"/>
    <Tile char="4" object="forge-chute-west" tile="liquid"/>
    <Tile char="A" object="forge-points-east" tile="liquid"/>
    <Tile char="F" object="forge-points-east-or-south" tile="liquid"/>
    <Tile char="I" object="forge-points-west-or-north" tile="liquid"/>
    <Tile char="L" object="forge-lever"/>
    <Tile char="G" object="forge-gong"/>
    <Tile char="O" object="boulder" tile="rubble"/>
  </TilePalette>
</DungeonData>
