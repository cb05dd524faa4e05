<!-- What the Bellows' hall draws. -->
<DungeonData tileset="bellows">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="-" tile="kerb"/>
    <Tile char="_" tile="pit-dark"/>
    <Tile char="b" tile="pit-brick"/>
    <Tile char="I" tile="pit-chain"/>
    <Tile char="J" tile="pit-hook"/>
    <Tile char="R" tile="pit-rag"/>
    <Tile char="g" tile="pit-glow"/>
    <Tile char="T" object="bellows-throat" tile="pit-dark"/>
    <Tile char="G" object="bellows-gullet" tile="pit-dark"/>
    <Tile char="U" object="bellows-lip" tile="pit-glow"/>
    <Tile char="^" object="bellows-belt"/>
    <Tile char="&gt;" object="bellows-west-belt"/>
    <Tile char="&lt;" object="bellows-east-belt"/>
    <Tile char=";" object="bellows-vent"/>
    <Tile char="*" object="bellows-brazier"/>
    <Tile char="C" object="bellows-bunker"/>
    <Tile char="L" object="bellows-hood"/>
  </TilePalette>
</DungeonData>
