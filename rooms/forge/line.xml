<!-- The Cinder Forge's ring. Letters a to h are the belt's corners. -->
<DungeonData tileset="forge-west" base="../palettes/volcano.xml">
  <TilePalette>
    <Tile char="^" object="line-north"/>
    <Tile char="&gt;" object="line-east"/>
    <Tile char="v" object="line-south"/>
    <Tile char="&lt;" object="line-west"/>
    <Tile char="N" object="grate-north" tile="liquid"/>
    <Tile char="E" object="grate-east" tile="liquid"/>
    <Tile char="S" object="grate-south" tile="liquid"/>
    <Tile char="W" object="grate-west" tile="liquid"/>
    <Tile char="a" object="line-east-south"/>
    <Tile char="b" object="line-south-west"/>
    <Tile char="c" object="line-west-north"/>
    <Tile char="d" object="line-north-east"/>
    <Tile char="e" object="line-north-west"/>
    <Tile char="f" object="line-east-north"/>
    <Tile char="g" object="line-south-east"/>
    <Tile char="h" object="line-west-south"/>
    <Tile char="L" object="reverser-left"/>
    <Tile char="O" object="boulder" tile="rubble"/>
  </TilePalette>
</DungeonData>
