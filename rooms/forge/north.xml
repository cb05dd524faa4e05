<!-- The ring from the furnace to the mould. -->
<DungeonData tileset="forge-north" base="line.xml">
  <TilePalette>
    <Tile char="0" tile="furnace-0"/>
    <Tile char="1" tile="furnace-1"/>
    <Tile char="2" tile="furnace-2"/>
    <Tile char="3" tile="furnace-3"/>
    <Tile char="4" tile="furnace-4"/>
    <Tile char="5" tile="furnace-5"/>
    <Tile char="6" tile="furnace-6"/>
    <Tile char="7" tile="furnace-7"/>
    <Tile char="8" tile="furnace-8"/>
    <Tile char="B" tile="furnace-11"/>
    <Tile char="9" object="furnace-9"/>
    <Tile char="A" object="furnace-10"/>
    <Tile char="G" tile="mould-0"/>
    <Tile char="H" tile="mould-1"/>
    <Tile char="I" tile="mould-2"/>
    <Tile char="J" tile="mould-3"/>
    <Tile char="M" tile="mould-5"/>
    <Tile char="K" object="mould-4"/>
    <Tile char="k" object="forge-hob"/>
    <Tile char="s" object="forge-stoker" tile="liquid"/>
    <Tile char="F" object="forge-fire"/>
    <Tile char="z" object="forge-chill"/>
    <Tile char="u" object="forge-crucible" tile="liquid"/>
    <Tile char="m" object="forge-press"/>
    <Tile char="n" object="forge-pour" tile="liquid"/>
    <Tile char="-" object="forge-draught"/>
    <Tile char="w" tile="fan"/>
    <Tile char="C" tile="coal-sign"/>
    <Tile char="P" tile="pattern-sign"/>
  </TilePalette>
</DungeonData>
