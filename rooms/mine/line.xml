<!-- The Gloam Mine's rooms that have rails. -->
<DungeonData tileset="mine-line" base="../palettes/stone.xml">
  <TilePalette>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="%" tile="pillar"/>
    <Tile char="g" object="mine-glowcap"/>
    <Tile char="k" object="mine-crystal"/>
    <Tile char="w" object="mine-web"/>
    <Tile char="i" object="mine-drip"/>
    <Tile char="!" object="rail-lamp"/>
    <Tile char="F" object="mine-kettle"/>

    <Tile char="-" object="rail-ew"/>
    <Tile char="|" object="rail-ns"/>
    <Tile char="L" object="rail-ne"/>
    <Tile char="7" object="rail-sw"/>
    <Tile char="+" object="turntable"/>
    <Tile char="B" object="buffer"/>
    <Tile char="@" object="cart-bell"/>
    <Tile char="s" object="treadle"/>
    <Tile char="_" object="trestle-ew" tile="hole"/>
    <Tile char=":" object="trestle-ns" tile="hole"/>
    <Tile char="l" object="trestle-ne" tile="hole"/>
    <Tile char="j" object="trestle-nw" tile="hole"/>
    <Tile char="f" object="trestle-se" tile="hole"/>
    <Tile char="q" object="trestle-sw" tile="hole"/>
    <Tile char="X" object="trestle-crossing" tile="hole"/>

    <Tile char="1" object="points-red-turned"/>
    <Tile char="2" object="points-blue-turned"/>
    <Tile char="3" object="points-yellow-straight"/>
    <Tile char="4" object="points-white-straight"/>
    <Tile char="R" object="lever-red-left"/>
    <Tile char="E" object="lever-blue-left"/>
    <Tile char="Y" object="lever-yellow-left"/>
    <Tile char="W" object="lever-white-left"/>

    <Tile char="C" object="cage"/>
    <Tile char="S" tile="cage-step"/>
    <Tile char="H" tile="cage-frame"/>
    <Tile char="M" object="weighbridge"/>
    <Tile char="G" object="weigh-gate-shut"/>
    <Tile char="h" tile="chain"/>
  </TilePalette>
</DungeonData>
