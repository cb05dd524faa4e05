<!-- What the Mill's stone floor draws. -->
<DungeonData tileset="mill-floor">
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
    <Tile char="s" object="switch"/>
    <Tile char="@" object="plate"/>
    <Tile char="t" object="target"/>
    <Tile char="u" object="stairs-up"/>

    <Tile char="o" tile="hole" object="mill-floor-hatch"/>
    <Tile char="l" tile="hole" object="mill-chute"/>
    <Tile char="O" tile="hole" object="mill-spring"/>
    <Tile char="'" object="mill-floor-light"/>
    <Tile char="D" object="mill-dock"/>
    <Tile char="d" object="mill-floor-stairs"/>
    <Tile char="w" object="mill-channel"/>
    <Tile char="X" object="mill-tail-sluice"/>
    <Tile char="g" object="mill-gauge"/>
    <Tile char="G" object="mill-gear"/>
    <Tile char="1" object="mill-stone-1"/>
    <Tile char="2" object="mill-stone-2"/>
    <Tile char="3" object="mill-stone-3"/>
    <Tile char="4" object="mill-stone-4"/>
    <Tile char="h" object="mill-hoist"/>
    <Tile char="&gt;" object="mill-belt-east"/>

    <!-- The race: deep, and shallow where it is crossed. -->
    <Tile char="A" object="mill-leat-north"/>
    <Tile char="E" object="mill-leat-east"/>
    <Tile char="S" object="mill-leat-south"/>
    <Tile char="W" object="mill-leat-west"/>
    <Tile char="P" object="mill-leat-points"/>
    <Tile char="^" object="mill-ford-north"/>
    <Tile char="}" object="mill-ford-east"/>
    <Tile char="{" object="mill-ford-west"/>

    <!-- What a paddle or a winch turns, in its own room. -->
    <Tile char="L" object="sluice"/>
    <Tile char="Y" object="mill-winch"/>
    <Tile char="f" object="flood"/>
    <Tile char="_" object="bed"/>
    <Tile char="q" object="mill-gate"/>

    <Tile char=":" object="mill-drips"/>
    <Tile char="i" object="mill-lamp"/>
    <Tile char="I" object="mill-switch-lamp"/>
    <Tile char="y" object="mill-weed"/>
  </TilePalette>
</DungeonData>
