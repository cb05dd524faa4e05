<!-- The ring from the anvil to the quench. -->
<DungeonData tileset="forge-east" base="line.xml">
  <TilePalette>
    <Tile char="0" tile="great-anvil-0"/>
    <Tile char="1" tile="great-anvil-1"/>
    <Tile char="2" tile="great-anvil-2"/>
    <Tile char="3" tile="great-anvil-3"/>
    <Tile char="4" tile="great-anvil-4"/>
    <Tile char="5" tile="great-anvil-5"/>
    <Tile char="6" tile="great-anvil-6"/>
    <Tile char="7" tile="great-anvil-7"/>
    <Tile char="G" object="quench-west-0"/>
    <Tile char="H" object="quench-west-1"/>
    <Tile char="I" object="quench-west-2"/>
    <Tile char="J" object="quench-east-0"/>
    <Tile char="K" object="quench-east-1"/>
    <Tile char="M" object="quench-east-2"/>
    <Tile char="A" object="forge-anvil" tile="liquid"/>
    <Tile char="q" object="forge-quench"/>
    <Tile char="i" tile="ice-sign"/>
    <Tile char="m" object="forge-coal-bars"/>
    <Tile char="+" object="forge-trough"/>
  </TilePalette>
</DungeonData>
