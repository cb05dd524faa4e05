<!-- What the Mill's loft and roof draw. -->
<DungeonData tileset="mill-loft">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="=" tile="paving"/>
    <Tile char="," tile="rubble"/>
    <Tile char="~" tile="liquid"/>
    <Tile char="#" tile="pillar"/>
    <Tile char="k" tile="sacks"/>
    <Tile char="T" tile="barrel"/>
    <Tile char="[" tile="bin-left"/>
    <Tile char="]" tile="bin-right"/>
    <Tile char="x" object="mill-shaft"/>
    <Tile char="p" object="pot"/>
    <Tile char="b" object="block"/>
    <Tile char="c" object="chest"/>
    <Tile char="F" object="font"/>
    <Tile char="e" object="stairs-down"/>

    <Tile char="o" tile="hole" object="mill-loft-hatch"/>
    <Tile char="O" tile="hole"/>
    <Tile char="d" object="mill-loft-stairs"/>
    <Tile char="H" object="mill-head-sluice"/>
    <Tile char="g" object="mill-gauge"/>
    <Tile char="G" object="mill-gear"/>
    <Tile char="h" object="mill-hoist"/>
    <Tile char="&gt;" object="mill-belt-east"/>
    <Tile char="&lt;" object="mill-belt-west"/>

    <Tile char=":" object="mill-drips"/>
    <Tile char="i" object="mill-lamp"/>
    <Tile char="I" object="mill-switch-lamp"/>
    <Tile char="y" object="mill-weed"/>
    <Tile char="n" object="mill-nest"/>
  </TilePalette>
</DungeonData>
