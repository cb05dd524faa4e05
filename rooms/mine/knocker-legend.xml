<!-- What the Knocker's stope draws. Each rail is named by the way that his tub leaves it. -->
<DungeonData tileset="knocker" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="k" object="knocker-crystal"/>
    <Tile char="h" object="knocker-heap"/>
    <Tile char="x" object="knocker-landing"/>
    <Tile char="e" object="knocker-rail-east"/>
    <Tile char="s" object="knocker-rail-south"/>
    <Tile char="w" object="knocker-rail-west"/>
    <Tile char="n" object="knocker-rail-north"/>
    <Tile char="E" object="knocker-bend-east"/>
    <Tile char="S" object="knocker-bend-south"/>
    <Tile char="W" object="knocker-bend-west"/>
    <Tile char="N" object="knocker-bend-north"/>
    <Tile char="Y" object="knocker-points"/>
    <Tile char="/" object="knocker-lever"/>
    <Tile char="B" object="knocker-buffer"/>
  </TilePalette>
</DungeonData>
