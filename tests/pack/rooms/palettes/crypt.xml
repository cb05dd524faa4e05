<!-- Entries added here take the place of those in stone.xml with the same colour or character. -->
<DungeonData tileset="crypt" base="stone.xml">
  <TilePalette>
  </TilePalette>
</DungeonData>
