<!-- What the Wheel Eel's tank draws. -->
<DungeonData tileset="tank">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="-" tile="brink"/>
    <Tile char="#" tile="tank-side"/>
    <Tile char="(" tile="steps-west"/>
    <Tile char=")" tile="steps-east"/>
    <Tile char="p" object="pot"/>
    <Tile char=":" object="eel-planks"/>
    <Tile char="_" object="eel-brink"/>
    <Tile char="P" object="eel-pipe"/>
    <Tile char="~" object="eel-sump"/>
    <Tile char="1" object="eel-slope-1"/>
    <Tile char="2" object="eel-slope-2"/>
    <Tile char="3" object="eel-slope-3"/>
    <Tile char="4" object="eel-slope-4"/>
    <Tile char="b" object="eel-slope-beach"/>
    <Tile char="W" object="eel-tub-west"/>
    <Tile char="E" object="eel-tub-east"/>
    <Tile char="w" object="eel-stand-west"/>
    <Tile char="e" object="eel-stand-east"/>
    <Tile char="m" object="eel-middle"/>
    <Tile char="[" object="eel-end-west"/>
    <Tile char="]" object="eel-end-east"/>
    <Tile char="{" object="eel-ambush-west"/>
    <Tile char="}" object="eel-ambush-east"/>
  </TilePalette>
</DungeonData>
