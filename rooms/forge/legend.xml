<!-- The Cinder Forge's side rooms. -->
<DungeonData tileset="volcano" base="../palettes/volcano.xml">
  <TilePalette>
    <Tile char="^" object="belt-north"/>
    <Tile char="&gt;" object="belt-east"/>
    <Tile char="v" object="belt-south"/>
    <Tile char="&lt;" object="belt-west"/>
    <Tile char="E" object="forge-race-east"/>
    <Tile char="S" object="forge-race-south"/>
    <Tile char="W" object="forge-race-west"/>

    <!-- Chutes run as the digits lie on a keypad. -->
    <Tile char="8" object="forge-chute-north" tile="liquid"/>
    <Tile char="6" object="forge-chute-east" tile="liquid"/>
    <Tile char="2" object="forge-chute-south" tile="liquid"/>
    <Tile char="4" object="forge-chute-west" tile="liquid"/>

    <Tile char="L" object="forge-lever"/>
    <Tile char="|" object="forge-gate-up"/>
    <Tile char="_" object="forge-gate-down"/>
    <Tile char="O" object="boulder" tile="rubble"/>
    <Tile char="G" object="forge-gong"/>
    <Tile char="Q" object="forge-quick-gong"/>
    <Tile char="t" object="forge-target"/>
    <Tile char="l" object="forge-coal-lamp"/>

    <!-- Vents fire in this order, a second apart. -->
    <Tile char="f" object="forge-vent-first"/>
    <Tile char="g" object="forge-vent-second"/>
    <Tile char="h" object="forge-vent-third"/>

    <Tile char="U" tile="crucible"/>
    <Tile char="R" tile="crucible-in-lava"/>
  </TilePalette>
</DungeonData>
