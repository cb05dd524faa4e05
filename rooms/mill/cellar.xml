<!-- What the Mill's cellar draws. -->
<DungeonData tileset="mill-cellar">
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
    <Tile char="u" object="stairs-up"/>

    <Tile char="'" object="mill-cellar-light"/>
    <Tile char="+" object="mill-kiln-floor"/>
    <Tile char="K" object="mill-kiln-sluice"/>
    <Tile char="g" object="mill-gauge"/>
    <Tile char="1" tile="kiln-1"/>
    <Tile char="2" tile="kiln-2"/>
    <Tile char="3" object="mill-kiln-west"/>
    <Tile char="4" object="mill-kiln-east"/>

    <!-- What a paddle turns, in its own room. -->
    <Tile char="L" object="sluice"/>
    <Tile char="f" object="flood"/>
    <Tile char="_" object="bed"/>
    <Tile char="Q" object="mill-gate-open"/>

    <Tile char=":" object="mill-drips"/>
    <Tile char="i" object="mill-lamp"/>
    <Tile char="r" object="mill-rushlight"/>
    <Tile char="y" object="mill-weed"/>
  </TilePalette>
</DungeonData>
