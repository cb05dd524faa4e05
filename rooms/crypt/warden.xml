<!-- What the Bone Warden's hall draws. -->
<DungeonData tileset="warden">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="," tile="rubble"/>
    <Tile char="-" tile="ledge"/>
    <Tile char="(" tile="spine-west"/>
    <Tile char=")" tile="spine-east"/>
    <Tile char="[" tile="spine-west" object="warden-bones"/>
    <Tile char="]" tile="spine-east" object="warden-bones"/>
    <Tile char="{" tile="wick-west"/>
    <Tile char="}" tile="wick-east"/>
    <Tile char="1" tile="wick-west" object="warden-mark"/>
    <Tile char="x" object="warden-bones"/>
    <Tile char="*" object="warden-fire"/>
    <Tile char="i" object="warden-candle"/>
    <Tile char="P" tile="ledge" object="pot"/>
  </TilePalette>
</DungeonData>
