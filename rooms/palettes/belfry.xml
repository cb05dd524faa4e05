<!-- Entries added here take the place of those in stone.xml with the same colour or character. -->
<DungeonData tileset="belfry" base="stone.xml">
  <TilePalette>
    <Tile color="#FF8000" char="*" object="belfry-brazier" tile="brazier"/>
  </TilePalette>
</DungeonData>
