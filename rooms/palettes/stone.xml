<!-- What each colour of a room's picture, or character of its text, stands for. -->
<DungeonData tileset="stone">
  <TilePalette>
    <Tile color="#FFFFFF" char="." tile="floor"/>
    <Tile color="#C0C0C0" char="=" tile="paving"/>
    <Tile color="#C0C080" char="," tile="rubble"/>
    <Tile color="#000000" char="o" tile="hole"/>
    <Tile color="#0000FF" char="~" tile="liquid"/>

    <Tile color="#808080" char="#" tile="pillar"/>
    <Tile color="#008080" char="T" tile="statue"/>
    <Tile color="#FF8000" char="*" tile="brazier"/>
    <Tile color="#800080" char="[" tile="tomb-left"/>
    <Tile color="#FF00FF" char="]" tile="tomb-right"/>

    <!-- An object stands on `floor` unless another tile is named. -->
    <Tile color="#804000" char="p" object="pot"/>
    <Tile color="#00FFFF" char="b" object="block"/>
    <Tile color="#404040" char="x" object="cracked"/>
    <Tile color="#800000" char="^" object="spikes"/>
    <Tile color="#00FF00" char="s" object="switch"/>
    <Tile color="#FFFF00" char="c" object="chest"/>
    <Tile color="#000080" char="d" object="stairs-down"/>
    <Tile color="#8080FF" char="u" object="stairs-up"/>
    <Tile color="#C08040" char="P" object="pot" tile="paving"/>
    <Tile color="#0080FF" char="B" object="block" tile="paving"/>
    <Tile color="#008000" char="S" object="switch" tile="paving"/>
    <Tile color="#808000" char="C" object="chest" tile="paving"/>
    <Tile color="#400080" char="D" object="stairs-down" tile="paving"/>
  </TilePalette>
</DungeonData>
