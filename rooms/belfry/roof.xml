<!-- What the Snuffer's roof draws. -->
<DungeonData tileset="snuffer">
  <TilePalette>
    <Tile char=":" tile="sky"/>
    <Tile char="1" tile="cloud-1"/>
    <Tile char="2" tile="cloud-2"/>
    <Tile char="3" tile="cloud-3"/>
    <Tile char="4" tile="cloud-4"/>
    <Tile char="5" tile="streak-1"/>
    <Tile char="6" tile="streak-2"/>
    <Tile char="g" tile="glow"/>
    <Tile char="(" tile="glow-west"/>
    <Tile char=")" tile="glow-east"/>
    <Tile char="." tile="floor"/>
    <Tile char="-" tile="coping"/>
    <Tile char="7" tile="corner-east"/>
    <Tile char="&lt;" tile="kerb-west"/>
    <Tile char=">" tile="kerb-east"/>
    <Tile char="_" tile="sill"/>
    <Tile char="L" tile="sill-west"/>
    <Tile char="J" tile="sill-east"/>
    <Tile char="[" tile="plank-west"/>
    <Tile char="]" tile="plank-east"/>

    <Tile char="M" object="snuffer-parapet" tile="floor"/>
    <Tile char="W" object="snuffer-parapet-west" tile="floor"/>
    <Tile char="E" object="snuffer-parapet-east" tile="floor"/>
    <Tile char="{" object="snuffer-parapet" tile="plank-west"/>
    <Tile char="}" object="snuffer-parapet" tile="plank-east"/>
    <Tile char="w" object="snuffer-coping" tile="coping"/>
    <Tile char="*" object="snuffer-lamp-lit" tile="floor"/>
    <Tile char="F" object="snuffer-stove" tile="floor"/>
    <Tile char="A" object="snuffer-bell-north-west" tile="floor"/>
    <Tile char="B" object="snuffer-bell-north-east" tile="floor"/>
    <Tile char="C" object="snuffer-bell-south-west" tile="floor"/>
    <Tile char="D" object="snuffer-bell-south-east" tile="floor"/>
  </TilePalette>
</DungeonData>
