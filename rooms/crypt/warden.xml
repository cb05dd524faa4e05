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
    <Tile char="1" object="warden-seal"/>
    <Tile char="2" tile="seal-north-east"/>
    <Tile char="3" tile="seal-south-west"/>
    <Tile char="4" tile="seal-south-east"/>
    <Tile char="x" object="warden-bones"/>
    <Tile char="*" object="warden-fire"/>
    <Tile char="i" object="warden-candle"/>
    <Tile char="P" tile="ledge" object="pot"/>
  </TilePalette>
</DungeonData>
