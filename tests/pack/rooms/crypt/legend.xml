<!-- What the Crypt's rooms draw besides the usual. -->
<DungeonData tileset="crypt" base="../palettes/crypt.xml">
  <TilePalette>
    <Tile char="_" object="plate" tile="paving"/>
    <Tile char="A" object="bell"/>
    <Tile char="F" object="font"/>
    <Tile char="(" tile="runner-west"/>
    <Tile char=")" tile="runner-east"/>
    <Tile char="1" tile="founder-north-west"/>
    <Tile char="2" tile="founder-north-east"/>
    <Tile char="3" tile="founder-south-west"/>
    <Tile char="4" tile="founder-south-east"/>
  </TilePalette>
</DungeonData>
