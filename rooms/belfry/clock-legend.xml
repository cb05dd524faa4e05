<!-- What Old Jack's room draws. -->
<DungeonData tileset="jack">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="," tile="rubble"/>
    <Tile char="#" tile="pillar"/>
    <Tile char="N" tile="lancet-top"/>
    <Tile char="n" tile="lancet-foot"/>
    <Tile char="!" tile="hour-bell"/>
    <Tile char="(" tile="wheel-north-west"/>
    <Tile char=")" tile="wheel-north-east"/>
    <Tile char="{" tile="wheel-south-west"/>
    <Tile char="}" tile="wheel-south-east"/>
    <Tile char="*" object="belfry-brazier" tile="brazier"/>
    <Tile char="/" object="jack-pawl-down"/>
    <Tile char="|" object="jack-bob"/>
    <Tile char="@" object="jack-arbor-iced" tile="face"/>

    <!-- What the hand sweeps on its way to each hour. -->
    <Tile char="1" object="jack-hour-1" tile="face"/>
    <Tile char="2" object="jack-hour-2" tile="face"/>
    <Tile char="3" object="jack-hour-3" tile="face"/>
    <Tile char="4" object="jack-hour-4" tile="face"/>
    <Tile char="5" object="jack-hour-5" tile="face"/>
    <Tile char="6" object="jack-hour-6" tile="face"/>
    <Tile char="7" object="jack-hour-7" tile="face"/>
    <Tile char="8" object="jack-hour-8" tile="face"/>
    <Tile char="9" object="jack-hour-9" tile="face"/>
    <Tile char="+" object="jack-hour-10" tile="face"/>
    <Tile char="-" object="jack-hour-11" tile="face"/>
    <Tile char="0" object="jack-hour-12" tile="face"/>

    <!-- The rim. -->
    <Tile char="A" tile="rim-3-1"/>
    <Tile char="B" tile="rim-4-1"/>
    <Tile char="C" tile="rim-5-1"/>
    <Tile char="D" tile="rim-6-1"/>
    <Tile char="E" tile="rim-7-1"/>
    <Tile char="F" tile="rim-8-1"/>
    <Tile char="G" tile="rim-9-1"/>
    <Tile char="H" tile="rim-2-2"/>
    <Tile char="I" tile="rim-3-2"/>
    <Tile char="J" tile="rim-4-2"/>
    <Tile char="K" tile="rim-5-2"/>
    <Tile char="L" tile="rim-8-2"/>
    <Tile char="M" tile="rim-9-2"/>
    <Tile char="O" tile="rim-10-2"/>
    <Tile char="P" tile="rim-2-3"/>
    <Tile char="Q" tile="rim-3-3"/>
    <Tile char="R" tile="rim-9-3"/>
    <Tile char="S" tile="rim-10-3"/>
    <Tile char="T" tile="rim-2-4"/>
    <Tile char="U" tile="rim-3-4"/>
    <Tile char="V" tile="rim-9-4"/>
    <Tile char="W" tile="rim-10-4"/>
    <Tile char="X" tile="rim-2-5"/>
    <Tile char="Y" tile="rim-10-5"/>
    <Tile char="Z" tile="rim-2-6"/>
    <Tile char="a" tile="rim-10-6"/>
    <Tile char="b" tile="rim-2-7"/>
    <Tile char="c" tile="rim-3-7"/>
    <Tile char="d" tile="rim-9-7"/>
    <Tile char="e" tile="rim-10-7"/>
    <Tile char="f" tile="rim-2-8"/>
    <Tile char="g" tile="rim-3-8"/>
    <Tile char="h" tile="rim-4-8"/>
    <Tile char="i" tile="rim-5-8"/>
    <Tile char="j" tile="rim-8-8"/>
    <Tile char="k" tile="rim-9-8"/>
    <Tile char="l" tile="rim-10-8"/>
    <Tile char="m" tile="rim-3-9"/>
    <Tile char="o" tile="rim-4-9"/>
    <Tile char="p" tile="rim-5-9"/>
    <Tile char="q" tile="rim-6-9"/>
    <Tile char="r" tile="rim-7-9"/>
    <Tile char="s" tile="rim-8-9"/>
    <Tile char="t" tile="rim-9-9"/>
  </TilePalette>
</DungeonData>
