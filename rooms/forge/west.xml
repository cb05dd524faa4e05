<!-- The ring from dispatch to the hopper. -->
<DungeonData tileset="forge-west" base="line.xml">
  <TilePalette>
    <Tile char="0" tile="hopper-0"/>
    <Tile char="1" tile="hopper-1"/>
    <Tile char="2" tile="hopper-2"/>
    <Tile char="3" tile="hopper-3"/>
    <Tile char="4" tile="hopper-4"/>
    <Tile char="5" tile="hopper-5"/>
    <Tile char="(" tile="great-lock-0"/>
    <Tile char=")" tile="great-lock-1"/>
    <Tile char="H" tile="pigeonhole"/>
    <Tile char="K" tile="key-plate"/>
    <Tile char="t" object="forge-tray"/>
    <Tile char="i" object="forge-ice-bars"/>
    <Tile char="m" object="forge-pattern-bars"/>
  </TilePalette>
</DungeonData>
