<!-- What the Forge Flame's room draws besides the usual. -->
<DungeonData tileset="volcano" base="../palettes/volcano.xml">
  <TilePalette>
    <Tile char="U" tile="crucible"/>
    <Tile char="{" tile="great-anvil-north-0"/>
    <Tile char="(" tile="great-anvil-north-1"/>
    <Tile char=")" tile="great-anvil-north-2"/>
    <Tile char="}" tile="great-anvil-north-3"/>
    <Tile char="q" tile="great-anvil-south-0"/>
    <Tile char="r" tile="great-anvil-south-1"/>
    <Tile char="w" tile="great-anvil-south-2"/>
    <Tile char="y" tile="great-anvil-south-3"/>
  </TilePalette>
</DungeonData>
