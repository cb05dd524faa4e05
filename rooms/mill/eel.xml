<!-- What the Mill's rooms draw besides the usual. -->
<DungeonData tileset="water" base="../palettes/water.xml">
  <TilePalette>
    <!-- Scenery. -->
    <Tile char="k" tile="sacks"/>
    <Tile char="G" tile="gear"/>
    <Tile char="f" tile="foam"/>
    <Tile char="(" tile="table-left"/>
    <Tile char=")" tile="table-right"/>
    <Tile char="F" object="font"/>
    <Tile char="1" tile="wheel-1"/>
    <Tile char="2" tile="wheel-2"/>
    <Tile char="3" tile="wheel-3"/>
    <Tile char="4" tile="wheel-4"/>
    <Tile char="5" tile="wheel-5"/>
    <Tile char="6" tile="wheel-6"/>
    <Tile char="7" tile="wheel-7"/>
    <Tile char="8" tile="wheel-8"/>
    <Tile char="9" tile="wheel-9"/>
    <Tile char="0" tile="wheel-10"/>
    <Tile char="a" tile="wheel-11"/>
    <Tile char="i" tile="wheel-12"/>

    <!-- Water, as it is before any sluice is thrown. -->
    <Tile char="w" object="flood"/>
    <Tile char="_" object="bed"/>
    <Tile char="^" object="current-north"/>
    <Tile char="&gt;" object="current-east"/>
    <Tile char="v" object="current-south"/>
    <Tile char="&lt;" object="current-west"/>

    <!-- Machinery. -->
    <Tile char="L" object="sluice"/>
    <Tile char="Y" object="mill-winch"/>
    <Tile char="g" object="mill-gate"/>
    <Tile char="j" object="mill-gate-open"/>
    <Tile char="t" object="target"/>
    <Tile char="@" object="plate"/>

    <!-- The Wheel Eel's arena. -->
    <Tile char="e" object="mill-deep-east"/>
    <Tile char="W" object="mill-paddle-west"/>
    <Tile char="E" object="mill-paddle-east"/>
  </TilePalette>
</DungeonData>
