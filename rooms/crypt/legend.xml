<!-- What the Crypt's nave draws besides the usual. -->
<DungeonData tileset="nave">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="=" tile="paving"/>
    <Tile char="," tile="rubble"/>
    <Tile char="o" tile="hole"/>
    <Tile char="~" tile="liquid"/>
    <Tile char="#" tile="pillar"/>
    <Tile char="T" tile="statue"/>
    <Tile char="[" tile="tomb-left"/>
    <Tile char="]" tile="tomb-right"/>
    <Tile char="p" object="pot"/>
    <Tile char="%" tile="wall-top"/>
    <Tile char="W" tile="wall-face"/>
    <Tile char="N" tile="niche"/>
    <Tile char="*" object="candles-lit"/>
    <Tile char="i" object="door-candle"/>
    <Tile char="m" object="cobweb"/>
    <Tile char="u" object="stairs-up"/>
    <Tile char="y" object="nave-candles"/>
    <Tile char="(" object="wick-west"/>
    <Tile char=")" object="wick-east"/>
    <Tile char="{" object="wick-west-lit"/>
    <Tile char="}" object="wick-east-lit"/>
    <Tile char="L" object="ann-lantern"/>
    <Tile char="A" object="crypt-bell"/>
    <Tile char="F" object="font"/>
    <Tile char="+" tile="window"/>
    <Tile char="Q" tile="altar-west"/>
    <Tile char="R" tile="altar-east"/>
    <Tile char="1" tile="founder-north-west"/>
    <Tile char="2" tile="founder-north-east"/>
    <Tile char="3" tile="founder-south-west"/>
    <Tile char="4" tile="founder-south-east"/>
  </TilePalette>
</DungeonData>
