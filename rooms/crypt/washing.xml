<!-- What the Crypt's west wing draws besides the usual. -->
<DungeonData tileset="washing">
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
    <Tile char="b" object="block"/>
    <Tile char="C" object="chest"/>
    <Tile char="S" object="switch"/>
    <Tile char="x" object="cracked"/>
    <Tile char="w" object="west-candles"/>
    <Tile char="G" object="west-great-candle"/>
    <Tile char="l" object="long-taper"/>
    <Tile char="V" tile="vent"/>
    <Tile char="'" object="crypt-draught"/>
    <Tile char="g" object="gust-calm"/>
    <Tile char="h" object="gust-blowing"/>
    <Tile char="-" object="crypt-shallows"/>
    <Tile char="v" object="stream-south"/>
    <Tile char="D" object="deep-stream"/>
    <Tile char="&gt;" object="stream-east"/>
    <Tile char="B" object="candle-boat"/>
    <Tile char="L" object="boat-slip"/>
    <Tile char="&quot;" object="ford-draught"/>
    <Tile char="X" object="ford-crossing"/>
    <Tile char="J" object="boat-landing"/>
    <Tile char="j" object="landing-candles"/>
  </TilePalette>
</DungeonData>
