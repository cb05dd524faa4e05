<!-- What the Belfry's rooms draw besides the usual. -->
<DungeonData tileset="belfry" base="../palettes/belfry.xml">
  <TilePalette>
    <!-- A drop leads to the room below, and the sky leads nowhere. -->
    <Tile char="v" tile="drop"/>
    <Tile char=":" tile="sky"/>
    <Tile char="R" tile="rope"/>
    <Tile char="m" tile="mark"/>
    <Tile char="w" tile="sunken-mark"/>
    <Tile char="N" tile="lancet-top"/>
    <Tile char="n" tile="lancet-foot"/>
    <Tile char="(" tile="dial-north-west"/>
    <Tile char=")" tile="dial-north-east"/>
    <Tile char="{" tile="dial-south-west"/>
    <Tile char="}" tile="dial-south-east"/>

    <Tile char="-" object="ice"/>
    <Tile char="t" object="belfry-thin-ice"/>
    <Tile char="y" object="belfry-pane"/>
    <Tile char="I" object="belfry-serac"/>
    <Tile char="O" object="belfry-rock"/>
    <Tile char="V" object="boulder" tile="drop"/>
    <Tile char="K" object="belfry-weight" tile="drop"/>
    <Tile char="!" object="post"/>
    <Tile char="j" object="belfry-bollard"/>
    <Tile char="@" object="target"/>
    <Tile char="L" object="belfry-loft-lamp"/>
    <Tile char="W" object="belfry-winch"/>
    <Tile char="F" object="belfry-hearth"/>

    <Tile char="1" object="belfry-bell-1" tile="paving"/>
    <Tile char="2" object="belfry-bell-2" tile="paving"/>
    <Tile char="3" object="belfry-bell-3" tile="paving"/>
    <Tile char="4" object="belfry-bell-4" tile="paving"/>
    <Tile char="5" object="belfry-bell-5" tile="paving"/>
    <Tile char="6" object="belfry-bell-6" tile="paving"/>
    <Tile char="7" object="belfry-bell-7" tile="paving"/>
    <Tile char="8" object="belfry-bell-8" tile="paving"/>
    <Tile char="9" object="belfry-bell-9" tile="paving"/>
    <Tile char="A" object="belfry-bell-10" tile="paving"/>
    <Tile char="B" object="belfry-bell-11" tile="paving"/>
    <Tile char="C" object="belfry-bell-12" tile="paving"/>
  </TilePalette>
</DungeonData>
